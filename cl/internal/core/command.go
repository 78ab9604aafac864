package core

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// Mode says whether a command's caller waits for it.
type Mode bool

// The modes.
const (
	Async    Mode = false
	Blocking Mode = true
)

// Fence says how a command that does no work is ordered within its queue.
type Fence uint8

// The fences. Without a wait list, either waits for all earlier commands.
const (
	Marker  Fence = iota + 1
	Barrier       // later commands wait for it
)

// Request is what must be known of a command before its operands are.
type Request struct {
	Op      string
	Mode    Mode
	Cancel  context.Context // lets a Blocking caller give up; may be nil
	Fence   Fence           // 0 for a command that does work
	Outlast *Transfers      // more commands to wait for; may be nil
	Host    HostUse
}

// Command is the life of one command, blocking or not:
//
//  1. It holds its wait list.
//  2. The caller's function checks and holds its operands, and calls the driver.
//  3. A Blocking caller waits for its event.
//  4. It drops all that it holds: at once if it has ended or the driver needs none of
//     it, and otherwise when the watcher sees it end.
//
// It is pooled, and offers heap space to arguments that would otherwise escape.
type Command struct {
	Request
	Queue *Queue
	Sizes [3][3]uintptr // origins, regions, work sizes
	Bytes [128]byte     // a fill pattern

	call      quirk.Command // the arguments that a workaround may change
	after     []*Event
	held      []*Ref
	pinner    runtime.Pinner
	transfers []*Transfers // of the mappings that it holds
	entry     *entry       // in the queue's backlog
	event     *Event       // held; nil if nobody needs one
	spare     *Event       // one that nothing points to any more, so that a blocking call need not allocate

	isDownload    bool // it is among its context's downloads
	downloadIndex int  // there, guarded by their lock

	record      bool // the caller gets the event
	private     bool // that caller is the binding itself
	readLocked  bool // it has the context's lock for reading
	tracked     bool // it goes in the backlog
	shouldBlock bool // the driver may do the waiting
	blocks      bool // and does, as the C function has an argument for that
	holdToEnd   bool
	isLate      bool // it ends after its caller has left
}

var commands = sync.Pool{New: func() any { return new(Command) }}

// Enqueue runs a user's command: on q, behind the events in after that are not nil, with
// its event stored in *done unless done is nil. For a Fence, enqueue may be nil, and
// does not call the driver.
func Enqueue[E ~struct{ state *Event }](q *Queue, after []*E, done **E, r Request, enqueue func(*Command) error) error {
	if err := HoldHostQueue(q, r.Op); err != nil {
		return err
	}
	defer q.Drop()
	c := newCommand(q, r, done != nil)
	for _, handle := range after {
		if handle == nil {
			continue
		}
		if err := c.Hold(RefOf(State(handle)), EventKind); err != nil {
			c.end()
			return err
		}
		c.after = append(c.after, State(handle))
	}
	e, err := c.run(enqueue)
	if e != nil {
		*done = Wrap[E](e)
	}
	return err
}

// Run is Enqueue for the binding's own command, on a queue that the caller holds.
func Run(q *Queue, r Request, enqueue func(*Command) error) error {
	_, err := newCommand(q, r, false).run(enqueue)
	return err
}

func newCommand(q *Queue, r Request, record bool) *Command {
	c := commands.Get().(*Command)
	c.Request, c.Queue, c.record, c.private = r, q, record, false
	return c
}

// run takes c from step 2 on, and returns its event if that is to be recorded.
func (c *Command) run(enqueue func(*Command) error) (recorded *Event, err error) {
	var start time.Time
	if c.Mode == Blocking {
		start = time.Now()
	}
	if err = c.followHostWork(); err == nil {
		err = c.submit(enqueue)
	}
	c.joinTransfers()
	e := c.event
	if e == nil {
		c.end()
		return nil, err
	}

	ended := false
	if c.Mode == Blocking {
		ended, err = e.wait(c.Cancel, start)
	}
	if err == nil && c.record {
		recorded = e
	} else {
		_ = e.Close() // c still holds it, so this cannot fail
	}
	if !ended && (c.holdToEnd || c.tracked) {
		if c.isDownload = c.Host.download && c.Queue.Device.Faults.UploadsEarly; c.isDownload {
			c.Queue.Context.downloads.add(c)
		}
		e.Watch(c.endLate)
	} else {
		c.end()
	}
	return recorded, err
}

// submit is step 2, under the context's lock.
func (c *Command) submit(enqueue func(*Command) error) error {
	ctx := c.Queue.Context
	ctx.mu.RLock()
	if c.tracked = c.needsTracking(); !c.tracked {
		c.readLocked = true
		defer c.readUnlock()
		return c.submitLocked(enqueue)
	}
	ctx.mu.RUnlock()
	ctx.mu.Lock()
	defer ctx.mu.Unlock()
	if err := c.openBacklog(); err != nil {
		return err
	}
	return c.submitLocked(enqueue)
}

func (c *Command) readUnlock() {
	if c.readLocked {
		c.readLocked = false
		c.Queue.Context.mu.RUnlock()
	}
}

func (c *Command) submitLocked(enqueue func(*Command) error) error {
	if err := c.checkWaitList(); err != nil {
		return err
	}
	err := c.callDriver(enqueue)
	if err != errSkipped { //nolint:errorlint // it is never wrapped
		return err
	}
	if !c.record && len(c.after) == 0 {
		return nil
	}
	c.Fence = Marker
	return c.callDriver(nil)
}

var errSkipped = errors.New("the command has no work")

// Skip is the result of a command's function that finds no work to do. A marker stands
// in for the command if it has a wait list or an event.
func Skip(*Command) error { return errSkipped }

// checkWaitList refuses an event that has failed: drivers hang on it, or run the command
// anyway. It flushes the events' queues, which nothing else obliges them ever to do.
func (c *Command) checkWaitList() error {
	for _, e := range c.after {
		status, err := e.Status()
		switch {
		case err != nil:
		case status < 0:
			err = Failure(c.Op, status)
		case e.User != nil:
			e.watchUserEvent()
		case status == raw.QUEUED && e.Queue.line != c.Queue.line:
			err = e.Queue.flushLocked(e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// callDriver is the one way by which a command reaches the driver.
func (c *Command) callDriver(enqueue func(*Command) error) error {
	q, ctx := c.Queue, c.Queue.Context
	c.call = quirk.Command{Queue: &q.line.Queue, WaitList: c.call.WaitList[:0]}
	c.shouldBlock, c.blocks = false, false
	for _, e := range c.after {
		c.call.WaitList = append(c.call.WaitList, e.ID())
	}
	var blockers []*entry
	if c.tracked {
		blockers = c.findBlockers()
	}
	if err := ctx.workarounds.BeforeEnqueue(&c.call); err != nil {
		return err
	}
	// With no user event open, the turn does all that the lock would, and a long call then
	// holds up no other queue.
	if c.call.HasTurn && c.readLocked && len(ctx.blocked) == 0 {
		c.readUnlock()
		if c.Mode == Blocking && c.Fence == 0 && c.Cancel == nil && !quirk.Serialised() && threads.take() {
			defer threads.give()
			c.shouldBlock = ctx.workarounds.ShouldBlock(&c.call)
		}
	}
	var err error
	if enqueue != nil {
		err = enqueue(c)
	}
	switch {
	case err != nil:
	case c.Fence == Marker:
		err = raw.EnqueueMarkerWithWaitList(c.ID(), c.NumWait(), c.WaitList(), c.Event())
	case c.Fence == Barrier:
		err = raw.EnqueueBarrierWithWaitList(c.ID(), c.NumWait(), c.WaitList(), c.Event())
	}
	var place uint64
	if err == nil {
		place = q.line.Enqueued.Add(1)
	} else {
		c.call.Event = 0
	}
	ctx.workarounds.AfterEnqueue(&c.call)
	if err != nil {
		return err
	}

	if c.blocks {
		q.line.Completed.Store(place)
	}
	if c.call.Event != 0 {
		if c.event, c.spare = c.spare, nil; c.event == nil {
			c.event = new(Event)
		}
		c.event.own(c.call.Event, q, place, c.record && !c.private)
		c.event.Hold()
		if c.tracked {
			c.track(blockers)
		}
	}
	return nil
}

func (c *Command) endLate(error) {
	c.isLate = true
	c.end()
}

// end is step 4.
func (c *Command) end() {
	if c.entry != nil {
		c.Queue.Context.untrack(c.entry)
	}
	if c.isDownload {
		c.Queue.Context.downloads.remove(c)
		c.isDownload = false
	}
	if c.holdToEnd {
		c.leaveTransfers()
		c.pinner.Unpin()
	}
	for _, r := range c.held {
		if c.isLate {
			r.dropLater()
		} else {
			r.Drop()
		}
	}
	if e := c.event; e != nil && e.dropIsLast() { // never if c is late: its watch holds e
		e.releaseUnasked()
		if !c.record {
			*e, c.spare = Event{}, e
		}
	}
	clear(c.held)
	clear(c.after)
	c.held, c.after = c.held[:0], c.after[:0]
	c.Request, c.Queue, c.call.Queue, c.entry, c.event, c.holdToEnd, c.isLate = Request{}, nil, nil, nil, nil, false, false
	commands.Put(c)
}

// The methods below are for the function that enqueues c.

// Hold holds an operand, which must be open and of c's context.
func (c *Command) Hold(r *Ref, kind Kind) error {
	if !r.TryHold() {
		return errs.Closed(c.Op, kind)
	}
	c.note(r)
	return c.Queue.Context.Owns(c.Op, r)
}

// HoldAgain is Hold for an object of c's context that the caller holds.
func (c *Command) HoldAgain(r *Ref) {
	r.Hold()
	c.note(r)
}

func (c *Command) note(r *Ref) {
	c.held = append(c.held, r)
	if r.Kind == SVMKind { // clSVMFree, unlike a release, does not wait for commands
		c.holdToEnd = true
	}
}

// ID is the command_queue argument.
func (c *Command) ID() raw.CommandQueue { return c.Queue.ID() }

// Blocks is the blocking argument. It comes before Event.
func (c *Command) Blocks() uint32 {
	c.blocks = c.shouldBlock
	return cval.Bool(c.blocks)
}

// NumWait is the num_events_in_wait_list argument.
func (c *Command) NumWait() uint32 { return uint32(len(c.call.WaitList)) }

// WaitList is the event_wait_list argument.
func (c *Command) WaitList() *raw.Event { return cval.First(c.call.WaitList) }

// Event is the event argument: NULL unless someone needs the event.
func (c *Command) Event() *raw.Event {
	if c.record || c.tracked || !c.blocks && (c.holdToEnd || c.Mode == Blocking) {
		return &c.call.Event
	}
	return nil
}
