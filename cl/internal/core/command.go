package core

import (
	"context"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Mode says whether a command's caller waits for it.
type Mode bool

// The modes.
const (
	Async    Mode = false
	Blocking Mode = true
)

// Command is one command being enqueued. It is pooled, and lends heap space to
// arguments that would otherwise escape.
type Command struct {
	Op    string
	Queue *Queue
	Sizes [3][3]uintptr // origins, regions, work sizes
	Bytes [128]byte     // a fill pattern

	mode         Mode
	driverBlocks bool // the driver does the waiting
	record       bool
	kept         bool // by the context's keeper
	fence        bool // a marker or a barrier
	linger       bool // used and host are needed until the command ends
	used         []*Ref
	host         unsafe.Pointer
	after        []*Event
	waitList     []raw.Event
	event        raw.Event
}

var commands = sync.Pool{New: func() any { return new(Command) }}

// begin starts a command on q, which the caller has in use until end.
func begin(q *Queue, op string, mode Mode, record bool) *Command {
	c := commands.Get().(*Command)
	c.Op, c.Queue, c.mode, c.record = op, q, mode, record
	return c
}

// Use keeps r open while c is being enqueued. It must be of c's context.
func (c *Command) Hold(r *Ref, kind Kind) error {
	if !r.TryHold() {
		return errs.Closed(c.Op, kind)
	}
	c.keep(r)
	return c.Queue.Context.Owns(c.Op, r)
}

// Share is Use for an object of c's context that the caller has in use.
func (c *Command) HoldAgain(r *Ref) {
	r.Hold()
	c.keep(r)
}

func (c *Command) keep(r *Ref) {
	c.used = append(c.used, r)
	if r.Kind == SVMKind { // clSVMFree does not wait for commands
		c.linger = true
	}
}

// HoldToEnd keeps what c has in use until the command has ended.
func (c *Command) HoldToEnd() { c.linger = true }

// WaitByEvent marks a command whose C function has no blocking argument.
func (c *Command) WaitByEvent() { c.driverBlocks = false }

// HoldHost keeps the host memory at p in place until the command has ended.
func (c *Command) HoldHost(p unsafe.Pointer) {
	c.host, c.linger = p, true
	c.used = holdOwners(p, c.used)
}

// waitFor adds e to the wait list.
func (c *Command) waitFor(e *Event) error {
	if err := c.Hold(RefOf(e), EventKind); err != nil {
		return err
	}
	c.after, c.waitList = append(c.after, e), append(c.waitList, e.ID())
	return nil
}

// ID is the command_queue argument.
func (c *Command) ID() raw.CommandQueue { return c.Queue.ID() }

// Blocks is the blocking argument.
func (c *Command) Blocks() uint32 { return cval.Bool(c.driverBlocks) }

// NumWait is the num_events_in_wait_list argument.
func (c *Command) NumWait() uint32 { return uint32(len(c.waitList)) }

// WaitList is the event_wait_list argument.
func (c *Command) WaitList() *raw.Event { return cval.First(c.waitList) }

// Event is the event argument: NULL unless someone needs the event.
func (c *Command) Event() *raw.Event {
	if c.needsEvent() || c.kept {
		return &c.event
	}
	return nil
}

func (c *Command) needsEvent() bool {
	return c.record || !c.driverBlocks && (c.linger || c.mode == Blocking)
}

// Marker enqueues a command that does nothing.
func Marker(c *Command) error {
	c.fence = true
	return raw.EnqueueMarkerWithWaitList(c.ID(), c.NumWait(), c.WaitList(), c.Event())
}

// Barrier enqueues a marker that later commands wait for.
func Barrier(c *Command) error {
	c.fence = true
	return raw.EnqueueBarrierWithWaitList(c.ID(), c.NumWait(), c.WaitList(), c.Event())
}

// Skip stands in for a command that has no work, but may have an event.
func Skip(c *Command) error {
	if !c.record && len(c.after) == 0 {
		return nil
	}
	c.WaitByEvent()
	return Marker(c)
}

// submit has enqueue call the driver, sees the command through as far as c's
// mode asks, and returns its event if that is to be recorded.
func (c *Command) submit(enqueue func(*Command) error) (*Event, error) {
	ctx := c.Queue.Context
	gated := ctx.serial || ctx.Gated()
	// A blocking call does not report a failed wait list on every driver, and
	// must not wait while it holds ctx.order.
	if c.mode == Blocking && !gated && c.Queue.canBlock() && len(c.after) == 0 && takeThread(ctx) {
		defer returnThread()
		c.driverBlocks = true
	}
	c.kept = gated && ctx.keeper != nil
	gate, err := c.enqueue(gated, enqueue)
	if err != nil || c.event == 0 {
		return nil, err
	}

	e := &Event{Queue: c.Queue, gate: gate}
	if c.record {
		e.Own(e.resource(c.event, ctx))
	} else {
		e.Init(e.resource(c.event, ctx))
	}
	switch {
	case c.mode == Async && c.linger:
		c.handOver(e)
	case c.mode == Blocking && !c.driverBlocks:
		err = e.Wait(context.Background())
	}
	if err != nil || !c.record {
		_ = e.Close() // the command's own outcome is what matters
		return nil, err
	}
	return e, nil
}

func (c *Command) enqueue(gated bool, enqueue func(*Command) error) (gate, error) {
	ctx := c.Queue.Context
	if ctx.serial {
		ctx.order.Lock()
		defer ctx.order.Unlock()
	} else if gated {
		ctx.order.RLock()
		defer ctx.order.RUnlock()
	}
	for _, e := range c.after {
		status, err := c.prepareWait(e)
		if err == nil && status < 0 { // drivers hang on this, or run the command anyway
			err = Failure(c.Op, status)
		}
		if err != nil {
			return nil, err
		}
	}
	if ctx.keeper != nil {
		return nil, ctx.keeper.enqueue(c, enqueue)
	}
	if err := enqueue(c); err != nil || !ctx.serial {
		return nil, err
	}
	return c.Queue.lane.add(c), nil
}

// prepareWait returns the status of an event that c is to wait for. If that is in another
// queue it flushes it, which nothing else obliges that queue ever to do.
func (c *Command) prepareWait(e *Event) (int32, error) {
	status, err := e.Status()
	if err == nil && status == raw.QUEUED && e.Queue != nil && e.Queue != c.Queue && !e.Context.serial {
		err = e.Queue.Flush()
	}
	return status, err
}

// handOver passes what c has in use to the watcher, until e ends.
func (c *Command) handOver(e *Event) {
	used := c.used
	c.used = nil
	letGo := hold(c.host, used)
	for _, r := range used {
		r.Loans.note(e, true)
	}
	e.Watch(raw.COMPLETE, false, func(error) {
		for _, r := range used {
			r.Loans.note(e, false)
		}
		letGo()
	})
}

// end lets go of all that c still holds.
func (c *Command) end() {
	for _, r := range c.used {
		r.Drop()
	}
	clear(c.used)
	clear(c.after)
	c.used, c.after, c.waitList = c.used[:0], c.after[:0], c.waitList[:0]
	c.Queue, c.host, c.event, c.fence, c.linger, c.driverBlocks = nil, nil, 0, false, false, false
	commands.Put(c)
}

// Run is a whole command without a wait list, on a queue that the caller has in use.
func Run(q *Queue, op string, mode Mode, record bool, enqueue func(*Command) error) (*Event, error) {
	c := begin(q, op, mode, record)
	defer c.end()
	return c.submit(enqueue)
}

// Enqueue runs a user's command: on q, behind the events in after that are not
// nil, with its event stored in *done unless done is nil.
func Enqueue[E ~struct{ state *Event }](q *Queue, after []*E, done **E, op string, mode Mode, enqueue func(*Command) error) error {
	if err := HoldHostQueue(q, op); err != nil {
		return err
	}
	defer q.Drop()
	c := begin(q, op, mode, done != nil)
	defer c.end()
	for _, e := range after {
		if e != nil {
			if err := c.waitFor(State(e)); err != nil {
				return err
			}
		}
	}
	e, err := c.submit(enqueue)
	if e != nil {
		*done = Wrap[E](e)
	}
	return err
}
