// Package checker finds a program's mistakes as it runs on a real device. docs/debugging.md says what
// it sees.
//
//	checker.go     follows each command
//	order.go       which commands are ordered, by queues, events and the host's waits
//	memory.go      allocations, with their guards
//	access.go      what a command reads and writes, and when two race
//	inspection.go  looks at a launch's memory before and after it
//	slices.go      host memory that a transfer owns
//	poison.go      memory that nothing has written
//	crash.go       a kernel that kills the process
//	oclgrind.go    that simulator's own findings
package checker

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/callers"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/raw"
)

// Checker is the core.Checker of one context.
type Checker struct {
	log            *oclgrindLog // nil for any other driver
	hasPoison      atomic.Bool
	inspectedBytes atomic.Int64 // the memory that unfinished inspections take

	// mu guards all that follows, and the allocations. It is taken after a queue's turn.
	mu          sync.Mutex
	serial      int
	unseen      []*command // those whose end the program has not learnt, oldest first
	unseenBytes int        // the memory that those keep
	inspections []*inspection
	downloads   map[*ownedSlice]bool // that have not ended
	kept        *finding             // see IgnoredFinding
}

// command is the core.Watcher of one command.
type command struct {
	checker *Checker
	kernel  string // "" unless it is a launch
	op      string
	stack   callers.Stack

	// From Submit on.
	serial              int
	queue               raw.CommandQueue
	afterAll, isBarrier bool
	ancestors           big.Int // see order.go
	accesses            []*access
	slice               *ownedSlice
	inspection          *inspection
	unordered           []*command // the unseen commands that share memory with it and that it does not follow; until it has ended
	done                raw.Event  // its own, or that of its inspection; released when it has ended
	keptBytes           int        // while it is unseen
	isMap, isSeen       bool
	isPoisoning         bool  // it is a fill with poison, and not the program's command
	lateFinding         error // what Seen found
}

func (x *command) String() string {
	if x.kernel != "" {
		return fmt.Sprintf("kernel %s (%s)", x.kernel, x.stack.Line())
	}
	return fmt.Sprintf("%s (%s)", x.op, x.stack.Line())
}

// Watch implements core.Observer.
func (k *Checker) Watch(c *core.Command) core.Watcher {
	if c.ZeroedBytes() > 0 {
		return nil
	}
	k.boundSnapshots()
	x := &command{checker: k, op: c.Op, stack: callers.Current(), isPoisoning: c.Detail == Poisoning}
	if c.Operation.Type == raw.COMMAND_NDRANGE_KERNEL {
		x.kernel = c.Kernel
	}
	return x
}

// Submit implements core.Watcher.
func (x *command) Submit(c *core.Command, submit func() error) error {
	k := x.checker
	k.mu.Lock()
	defer k.mu.Unlock()
	x.accesses = accessesOf(c)
	x.findAncestors(c)
	if err := cmp.Or(x.refuseMapped(), x.refuseUnwritten()); err != nil {
		return &raw.Error{Op: c.Op, Err: k.remember(err)}
	}
	x.followWriters(c)
	x.inspection = x.planInspection(c)
	if err := x.inspection.around(c, func() error { return x.run(c, submit) }); err != nil {
		return err
	}
	x.noteAccesses(c)
	x.unordered = slices.DeleteFunc(slices.Clone(k.unseen), func(y *command) bool { return x.follows(y) || !x.sharesMemoryWith(y) })
	k.addUnseen(x)
	if x.slice != nil && x.slice.isWritten {
		k.downloads[x.slice] = true
	}
	return nil
}

// run submits c. It starts to watch c's slice and kernel first, since the driver may use them before the
// call returns.
func (x *command) run(c *core.Command, submit func() error) error {
	x.ownSlice(c)
	running.begin(x)
	err := submit()
	running.submitted(x, c, err)
	return err
}

// End implements core.Watcher.
func (x *command) End(c *core.Command, cause error) error {
	k := x.checker
	defer running.end(x)
	finding := x.finishInspections()
	if cause == nil && x.kernel != "" {
		finding = cmp.Or(k.log.findingFor(x), finding)
	}

	k.mu.Lock()
	defer k.mu.Unlock()
	x.slice.noteEnd()
	delete(k.downloads, x.slice)
	defer x.cleanUp()
	switch {
	case cause == nil:
		return k.remember(cmp.Or(finding, x.findRace(), x.findPoison(c)))
	case !errors.Is(cause, failedWait): // so the driver has failed x
		return running.blame(x, cause)
	}
	return cause
}

// cleanUp drops what x needed until its end.
func (x *command) cleanUp() {
	for _, a := range x.accesses {
		if a.memory.lastWriter == x {
			a.memory.lastWriter = nil
		}
	}
	if x.done != 0 {
		_ = raw.ReleaseEvent(x.done) // nobody is left to tell
	}
	x.unordered, x.done, x.inspection = nil, 0, nil
}

// Seen implements core.Watcher.
func (x *command) Seen() error {
	k := x.checker
	k.mu.Lock()
	defer k.mu.Unlock()
	if x.serial > 0 && !x.isSeen {
		k.forget(func(y *command) bool {
			if y != x && !x.follows(y) {
				return false
			}
			x.lateFinding = cmp.Or(x.lateFinding, y.checkSlice())
			return true
		})
	}
	return k.remember(x.lateFinding)
}

// Lend implements core.Checker.
func (k *Checker) Lend(r *core.Ref) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if r.Kind == core.QueueKind || r.Kind == core.EventKind { // C may order any commands, or wait for them
		k.forget(func(*command) bool { return true })
	} else if a := allocationOf(r); a != nil {
		a.share()
	}
}
