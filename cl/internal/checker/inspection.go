package checker

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/raw"
)

// An inspection reads some memory just before a launch and just after it, by commands of the same
// queue, and compares the two once all have ended. So the launch is still the program's own, and
// Enqueue still does not wait.
type inspection struct {
	command *command
	queue   *core.Queue // which the command holds until it has ended
	windows []*window
	bytes   int
	last    raw.Event // of the latest of its commands
	pinner  runtime.Pinner

	once    sync.Once
	finding error
}

// window is some memory that an inspection reads.
type window struct {
	of *access
	run
	purpose       purpose
	before, after []byte
	isDistrusted  bool // the host may have changed it meanwhile; guarded by Checker.mu
}

type purpose int

const (
	guard    purpose = iota // it is poisoned before the launch, and must stay so
	beside                  // it is next to the argument, and must not change
	inside                  // it is the argument
	download                // it is a download's source, read again to learn what the slice should hold
)

const (
	maxCompared  = 256 << 20 // of one argument
	maxSnapshots = 512 << 20 // of all launches that have not been compared yet
)

// planInspection returns nil if there is nothing to look at. It needs Checker.mu.
func (x *command) planInspection(c *core.Command) *inspection {
	in := &inspection{command: x, queue: c.Queue}
	inOrder := c.Queue.Context.RunsInOrder()
	for _, a := range x.accesses {
		m := a.memory
		isStable := !m.isShared && len(m.mappings) == 0
		switch {
		case m.root == 0 && m.pointer == nil || c.Queue.IsSharedWithC():
		case a.isArgument:
			const worthALook = 1 << 20 // up to this size a const argument is compared too, as a kernel may cast const away
			if a.isReadOnly && (a.mayWrite || a.view.size() <= worthALook) || a.mayWrite && !inOrder && !m.isScratch {
				if a.isCompared = isStable && a.view.size() <= maxCompared; a.isCompared {
					in.add(a, a.view, inside)
				}
			}
			if a.mayWrite {
				in.addSurroundings(a, isStable)
			}
		case isStable && c.Mode == core.Async && c.Host.Written && a.reads.size() == int(c.Host.Size) && len(a.reads) == 1 && c.Host.Size <= maxCompared:
			in.add(a, a.reads[0], download)
		}
	}
	if len(in.windows) == 0 {
		return nil
	}
	return in
}

// addSurroundings adds windows for the memory just before and after a, except what an argument lets the
// kernel write.
func (in *inspection) addSurroundings(a *access, isStable bool) {
	m := a.memory
	if in.areGuardsInUse(m) {
		return
	}
	var taken runs
	for _, b := range in.command.accesses {
		if b.memory == m && b.mayWrite {
			taken = union(taken, runs{b.view})
		}
	}
	for _, w := range in.windows {
		if w.of.memory == m && w.purpose != inside {
			taken = union(taken, runs{w.run})
		}
	}
	for _, r := range (run{a.view.from - GuardBefore, a.view.to + GuardAfter}).within(m.all).without(taken) {
		for _, outer := range r.without(runs{m.inner}) {
			in.add(a, outer, guard)
		}
		if isStable && !m.isScratch {
			in.add(a, r.within(m.inner), beside)
		}
	}
}

// areGuardsInUse reports whether another inspection may still look at m's guards when in would fill them. That
// happens only for shared memory, whose writers do not wait for each other's inspections. It needs Checker.mu.
func (in *inspection) areGuardsInUse(m *allocation) bool {
	x := in.command
	return m.isShared && slices.ContainsFunc(x.checker.inspections, func(other *inspection) bool {
		return (other.command.queue != x.queue || !x.afterAll) &&
			slices.ContainsFunc(other.windows, func(w *window) bool { return w.of.memory == m && w.purpose == guard })
	})
}

func (in *inspection) add(a *access, r run, p purpose) {
	if r.size() > 0 {
		in.windows, in.bytes = append(in.windows, &window{of: a, run: r, purpose: p}), in.bytes+2*r.size()
	}
}

// looksAt reports whether in, which may be nil, has a window of a.
func (in *inspection) looksAt(a *access) bool {
	return in != nil && slices.ContainsFunc(in.windows, func(w *window) bool { return w.of == a })
}

// distrust says that the host may change m before in has read it. It needs Checker.mu.
func (in *inspection) distrust(m *allocation) {
	for _, w := range in.windows {
		w.isDistrusted = w.isDistrusted || w.of.memory == m && w.purpose != guard
	}
}

// around calls submit between in's reads before and after the command. in may be nil. It needs Checker.mu.
func (in *inspection) around(c *core.Command, submit func() error) (err error) {
	if in == nil {
		return submit()
	}
	for i, w := range in.windows {
		switch w.purpose {
		case guard:
			w.before = fillOfGuard(w.run, w.of.scalarSize, byte(0x80|(17*in.command.serial+i)))
			err = cmp.Or(err, in.move(c, w, w.before, false))
		case beside, inside:
			w.before = make([]byte, w.size())
			err = cmp.Or(err, in.move(c, w, w.before, true))
		}
	}
	if err == nil && in.last != 0 {
		c.WaitList = append(c.WaitList, in.last)
	}
	if err == nil {
		err = submit()
	}
	if err != nil {
		c.Queue.Hold()
		go func() {
			defer in.queue.Drop()
			_ = in.queue.Flush() // the wait tries again
			_ = in.wait()
		}()
		return err
	}

	// The command has been submitted, so from here a failure only costs the inspection.
	c.WaitList = append(c.WaitList[:0], c.Event)
	for _, w := range in.windows {
		w.after = make([]byte, w.size())
		if in.move(c, w, w.after, true) != nil {
			w.isDistrusted = true
		}
	}
	k := in.command.checker
	in.bytes = max(in.bytes, maxSnapshots/maxUnseen) // which also bounds their number
	k.inspections = append(k.inspections, in)
	k.inspectedBytes.Add(int64(in.bytes))
	return nil
}

// move enqueues a transfer between w and host, behind c's wait list and in's last command.
func (in *inspection) move(c *core.Command, w *window, host []byte, toHost bool) (err error) {
	waits := slices.Clone(c.WaitList)
	if in.last != 0 {
		waits = append(waits, in.last)
	}
	m, p, size, n, first, done := w.of.memory, unsafe.Pointer(&host[0]), uintptr(len(host)), uint32(len(waits)), cval.First(waits), new(raw.Event)
	in.pinner.Pin(p)
	switch {
	case m.root != 0 && toHost:
		err = raw.EnqueueReadBuffer(c.ID(), m.root, raw.FALSE, uintptr(w.from), size, p, n, first, done)
	case m.root != 0:
		err = raw.EnqueueWriteBuffer(c.ID(), m.root, raw.FALSE, uintptr(w.from), size, p, n, first, done)
	case toHost:
		err = raw.EnqueueSVMMemcpy(c.ID(), raw.FALSE, p, unsafe.Add(m.pointer, w.from), size, n, first, done)
	default:
		err = raw.EnqueueSVMMemcpy(c.ID(), raw.FALSE, unsafe.Add(m.pointer, w.from), p, size, n, first, done)
	}
	if err != nil {
		return err
	}
	if in.last != 0 {
		_ = raw.ReleaseEvent(in.last) // the new event ends after it
	}
	in.last = *done
	return nil
}

// wait returns when in's commands have ended, and lets their memory go.
func (in *inspection) wait() (err error) {
	defer in.pinner.Unpin()
	if in.last == 0 {
		return nil
	}
	const tries = 3 // the commands use the memory until they end, so a wait that fails is tried again
	for range tries {
		if err = in.queue.WaitFor(in.last); err == nil {
			break
		}
	}
	_ = raw.ReleaseEvent(in.last) // nobody is left to tell
	return err
}

// finish waits for in, and compares its windows, once.
func (in *inspection) finish() error {
	in.once.Do(func() {
		err, k := in.wait(), in.command.checker
		k.mu.Lock()
		defer k.mu.Unlock()
		k.inspections = slices.DeleteFunc(k.inspections, func(other *inspection) bool { return other == in })
		k.inspectedBytes.Add(-int64(in.bytes))
		for _, w := range in.windows {
			if w.isDistrusted = w.isDistrusted || err != nil || w.purpose != guard && w.of.memory.isShared; !w.isDistrusted {
				in.finding = cmp.Or(in.finding, in.compare(w))
			} else if w.purpose == inside {
				w.of.isCompared = false
				w.of.memory.noteWritten(runs{w.run})
			}
			w.before, w.after = nil, nil
		}
	})
	return in.finding
}

// compare looks at what has changed in w, and returns any finding. It needs Checker.mu.
func (in *inspection) compare(w *window) error {
	x, a := in.command, w.of
	switch w.purpose {
	case download:
		x.slice.expect(w.after)
	case guard, beside:
		changed := differences(w.before, w.after, w.from, 1)
		if changed == nil {
			return nil
		}
		at := changed[0].from // the nearest to the argument
		if at < a.view.from {
			at = changed[len(changed)-1].to - 1
		}
		return found("%v wrote element %d of %s, which has %d", x, a.element(at), a.name, a.view.size()/a.elementSize)
	case inside:
		a.writes = differences(w.before, w.after, w.from, a.scalarSize)
		if a.touched = a.writes; a.scalarSize != a.elementSize && a.writes != nil {
			a.touched = differences(w.before, w.after, w.from, a.elementSize)
		}
		x.checker.countKept(x, (len(a.writes)+len(a.touched))*int(unsafe.Sizeof(run{})))
		if a.memory.noteWritten(a.touched); len(a.touched) >= maxRuns {
			a.memory.noteWritten(runs{w.run})
		}
		if a.isReadOnly {
			return x.refuseWriteToReadOnly(a)
		}
	}
	return nil
}

func (x *command) refuseWriteToReadOnly(a *access) error {
	changed := a.writes
	for _, b := range x.accesses { // another view may allow it
		if b.memory == a.memory && b.mayWrite && !b.isReadOnly {
			changed = intersection(changed, a.view.without(runs{b.view}))
		}
	}
	if changed == nil {
		return nil
	}
	return found("%v wrote element %d of %s, whose memory is memory.ReadOnly", x, a.element(changed[0].from), a.name)
}

// finishInspections finishes x's, and before that those of the earlier writers of its memory.
func (x *command) finishInspections() error {
	k := x.checker
	k.mu.Lock()
	own := x.inspection
	earlier := slices.DeleteFunc(slices.Clone(k.inspections), func(in *inspection) bool {
		return in.command.serial >= x.serial || !slices.ContainsFunc(in.windows, func(w *window) bool {
			// followWriters has made x wait for such an inspection, so it has ended.
			return w.purpose == inside && w.of.mayWrite && !w.of.memory.isShared && slices.ContainsFunc(x.accesses, func(a *access) bool { return a.memory == w.of.memory })
		})
	})
	k.mu.Unlock()
	for _, in := range earlier {
		_ = in.finish() // its finding is its own command's
	}
	if own == nil {
		return nil
	}
	return own.finish()
}

// boundSnapshots waits for the oldest launches while those under way have too much memory.
func (k *Checker) boundSnapshots() {
	for k.inspectedBytes.Load() > maxSnapshots {
		k.mu.Lock()
		if len(k.inspections) == 0 {
			k.mu.Unlock()
			return
		}
		oldest := k.inspections[0]
		k.mu.Unlock()
		_ = oldest.finish() // its finding is its own command's
	}
}
