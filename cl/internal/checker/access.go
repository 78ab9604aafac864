package checker

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// access is what a command does with one operand.
type access struct {
	memory *allocation
	name   string // of a kernel's parameter, or the operand's kind
	view   run    // the operand
	// The size in bytes of an element, and of the smallest part of one that can be written by itself.
	elementSize, scalarSize int

	// What it is sure to read and write. A kernel's reads cannot be seen, and its writes only if they
	// change something.
	reads, writes runs

	isArgument    bool
	mayWrite      bool // it is an argument, and not const
	isReadOnly    bool // by the memory's flags
	isFineGrained bool
	isCompared    bool // writes has all that the kernel changed
	touched       runs // writes, in whole elements
}

// element returns the index in the operand of the element at this offset of the allocation. The offset may
// be outside the operand.
func (a *access) element(at int) int {
	if at -= a.view.from; at < 0 {
		at -= a.elementSize - 1
	}
	return at / a.elementSize
}

func accessesOf(c *core.Command) (all []*access) {
	for i := range c.Operands {
		o := &c.Operands[i]
		if memory := allocationOf(o.Object); memory != nil {
			all = append(all, newAccess(c, i, memory))
		}
	}
	return all
}

func newAccess(c *core.Command, i int, memory *allocation) *access {
	o := &c.Operands[i]
	m := object.MemoryOf(o)
	a := &access{
		memory: memory, name: cmp.Or(o.Name, "the "+string(m.Kind)), view: run{m.Offset, m.Offset + m.Size},
		elementSize: m.Element.Size, scalarSize: cmp.Or(elem.Builtin{Scalar: m.Element.Scalar, Width: 1}.Size(), min(m.Element.Size&-m.Element.Size, 4)),
		isReadOnly: m.Flags&raw.MEM_READ_ONLY != 0, isFineGrained: m.Flags&raw.MEM_SVM_FINE_GRAIN_BUFFER != 0,
	}
	if m.Kind == core.ImageKind {
		if m.Parent != nil { // its pitches are not known here
			memory.share()
			return a
		}
		a.view, a.elementSize = memory.inner, m.PixelSize
	}
	part := a.view
	if o.Size > 0 {
		part = run{a.view.from + int(o.Offset), a.view.from + int(o.Offset+o.Size)}
	}
	var reached runs
	switch box, size := c.Boxes[min(i, 1)], [3]int{int(c.Region[0]), int(c.Region[1]), int(c.Region[2])}; {
	case c.Type == raw.COMMAND_NDRANGE_KERNEL:
		a.view, a.isArgument, a.mayWrite = part, true, o.Access&core.Writes != 0
		if a.elementSize = cmp.Or(o.ElementSize, a.elementSize); m.Kind == core.ImageKind {
			a.takeImageArgument(c, o, m)
		}
		return a
	case c.Type == raw.COMMAND_MIGRATE_MEM_OBJECTS || c.Type == raw.COMMAND_SVM_MIGRATE_MEM:
		return a
	case m.Kind == core.ImageKind:
		row := m.Extent[0] * m.PixelSize
		size[0] *= m.PixelSize
		reached = rowsOf(int(box.Origin[0])*m.PixelSize+(int(box.Origin[1])+int(box.Origin[2])*m.Extent[1])*row, size, row, row*m.Extent[1])
	case c.IsRect():
		reached = rowsOf(part.from, size, int(box.RowPitch), int(box.SlicePitch))
	default:
		reached = runs{part}
	}
	if o.Access&core.Writes != 0 {
		a.writes, a.touched = reached, reached
	} else if o.Access != 0 {
		a.reads = reached
	}
	return a
}

// takeImageArgument assumes that a launch with a work-item for each pixel writes them all.
func (a *access) takeImageArgument(c *core.Command, o *core.Operand, m *object.Memory) {
	global := c.Grid.Global
	covers := o.Access == core.Writes && c.Grid.Offset.N == 0
	for i, extent := range m.Extent {
		covers = covers && extent <= max(global.Values[i], 1)
	}
	if covers {
		a.writes, a.touched = runs{a.view}, runs{a.view}
	}
}

// The functions below need Checker.mu.

// followWriters has c wait for the last writer of each of its allocations, so that an inspection sees
// the changes of one kernel alone.
func (x *command) followWriters(c *core.Command) {
	for _, a := range x.accesses {
		if c.Queue.IsSharedWithC() { // it may wait for anything, even for a command that follows it here
			a.memory.share()
		}
		y := a.memory.lastWriter
		if y != nil && !a.memory.isShared && (y.queue != x.queue || !x.afterAll) && !slices.Contains(c.WaitList, y.done) {
			c.WaitList = append(c.WaitList, y.done)
		}
	}
}

// noteAccesses records what c, which has just been submitted, does to each of its allocations.
func (x *command) noteAccesses(c *core.Command) {
	if x.inspection != nil {
		x.done = x.inspection.last
	} else {
		x.done = c.Event
	}
	if raw.RetainEvent(x.done) != nil {
		x.done = 0
	}
	for _, a := range x.accesses {
		x.noteMapping(c, a)
		if x.isPoisoning && !a.memory.isShared {
			a.memory.written, a.memory.isPoisoned = nil, true
			x.checker.hasPoison.Store(true)
		} else if a.mayWrite && !a.isCompared {
			a.memory.noteWritten(runs{a.view})
		} else if len(a.writes) > 0 {
			a.memory.noteWritten(a.writes)
			if isUpload := c.Host.Size > 0 && !c.Host.OfDriver; isUpload && a.writes.size() == a.memory.inner.size() {
				a.memory.isPoisoned = false
			}
		}
		if x.done != 0 && (a.mayWrite || len(a.writes) > 0 || x.inspection.looksAt(a)) {
			a.memory.lastWriter = x
		}
	}
}

func (x *command) sharesMemoryWith(y *command) bool {
	if x.isPoisoning || y.isPoisoning {
		return false
	}
	return x.slice.racesWith(y.slice) || slices.ContainsFunc(x.accesses, func(a *access) bool {
		return slices.ContainsFunc(y.accesses, func(b *access) bool { return a.memory == b.memory && a.view.overlaps(b.view) })
	})
}

// findRace compares x, which has ended, with the earlier commands that nothing ordered before it.
func (x *command) findRace() error {
	for _, y := range x.unordered {
		if x.slice.racesWith(y.slice) {
			return found("race: %v and, enqueued later, %v use the same slice, and one writes it. %s", y, x, raceCure)
		}
		for _, a := range x.accesses {
			for _, b := range y.accesses {
				if a.memory != b.memory || a.memory.isScratch {
					continue
				}
				if err := cmp.Or(race(y, b, x, a), race(x, a, y, b)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

const raceCure = "Nothing orders them: give the later one the earlier one's event, as in q.After(e), or wait for that first"

// race returns a finding if the bytes that writer writes through w overlap those that other reads or
// writes through o.
func race(writer *command, w *access, other *command, o *access) error {
	verb, common := "writes", intersection(w.writes, o.writes)
	if common == nil {
		verb, common = "reads", intersection(w.writes, o.reads)
	}
	if common == nil && other.readsAllOf(o, w) {
		verb, common = "may read", intersection(w.writes, runs{o.view})
	}
	if common == nil {
		return nil
	}
	side := func(x *command, verb string, a *access) string {
		return fmt.Sprintf("%v %s element %d of %s", x, verb, a.element(common[0].from), a.name)
	}
	earlier, later := side(writer, "writes", w), side(other, verb, o)
	if other.serial < writer.serial {
		earlier, later = later, earlier
	}
	return found("race: %s, and, enqueued later, %s. %s", earlier, later, raceCure)
}

// readsAllOf reports whether the kernel x must have read, through its argument a, something that w writes.
// A kernel's reads cannot be seen, and it may read only part of an argument. So w must write more than
// half of the argument, including every byte of it that has ever held data.
func (x *command) readsAllOf(a, w *access) bool {
	writesThere := func(b *access) bool { return b.memory == a.memory && len(b.writes) > 0 }
	if !a.isArgument || a.mayWrite && !a.isCompared || slices.ContainsFunc(x.accesses, writesThere) {
		return false
	}
	view := runs{a.view}
	covered := intersection(w.touched, view).size()
	missed, slack := intersection(a.memory.written, view).size()-covered, 0
	if w.isArgument { // one element may get the value that it had
		slack = min(w.elementSize, covered-1)
	}
	return missed <= slack && 2*covered > a.view.size()
}
