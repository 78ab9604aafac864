package core

import (
	"slices"

	"github.com/opencl/opencl/cl/raw"
)

// A command is blocked while it depends on an open user event, directly or through other blocked
// commands. It waits in Go, so that it can fail without the driver hearing of it: the
// specification leaves undefined what a driver does after a failure, and most break.
//
// Blocked commands and open user events make a graph, guarded by Context.mu. A command leaves it
// in two steps. It becomes ready when its last blocker has been submitted, or when any has failed.
// Whoever made it ready then takes its queue's turn, and submits or fails it.

// order is where a command stands in its queue.
type order struct {
	serial    uint64 // numbers the context's commands as they are enqueued; 0 if no failure concerns it; see admit
	afterAll  bool   // it waits for all earlier commands
	isBarrier bool   // later commands wait for it
}

// node is an event's part in the graph.
type node struct {
	blockers   int      // how many of its predecessors are blocked
	dependents []*Event // those that count it among their blockers
	isReady    bool
	wasBlocked bool
	handedOver bool          // the driver has it already; see handover.go
	unblocked  chan struct{} // made by whenUnblocked
}

// whenUnblocked returns a channel that is closed once e is not blocked. The first waiter makes it, since a
// channel made in a bubble of testing/synctest cannot be used outside that bubble.
func (e *Event) whenUnblocked() <-chan struct{} {
	if e.stage() != blocked {
		return Closed
	}
	e.Context.mu.Lock()
	defer e.Context.mu.Unlock()
	if e.stage() != blocked {
		return Closed
	}
	if e.unblocked == nil {
		e.unblocked = make(chan struct{})
	}
	return e.unblocked
}

// admit sets c's order, and decides whether it can be submitted now. It returns an error if c is behind a
// failure, c's event if it is blocked, and neither if it can go on. It needs the turn.
func (sq *sharedQueue) admit(c *Command) (*Event, error) {
	isFence := c.Operation == Marker || c.Operation == Barrier
	c.order = order{afterAll: sq.InOrder || isFence && len(c.after) == 0, isBarrier: sq.InOrder || c.Operation == Barrier}
	if c.Bypasses {
		return nil, nil
	}
	if !c.Recorded && c.Mode == Async && !c.holdsToEnd && len(c.after) == 0 && !sq.mayBlockOrFail.Load() {
		return nil, nil // as most launches do: with no event, it needs no serial
	}
	c.holdsToEnd = c.holdsToEnd || c.usesSVM
	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	sq.context.serial++
	c.serial = sq.context.serial
	sq.mayBlockOrFail.Store(sq.blocked.first != nil || sq.failures.cause != nil)
	if cause := c.priorFailure(); cause != nil {
		return nil, sq.refusal(c.Op, c.order, cause)
	}
	blockers := sq.blockersOf(c)
	if len(blockers) == 0 {
		return nil, nil
	}
	e := sq.block(c)
	for _, b := range blockers {
		e.dependOn(b)
	}
	return e, nil
}

// blockersOf returns the blocked events that c depends on directly, by its wait list or its queue's order.
func (sq *sharedQueue) blockersOf(c *Command) (blockers []*Event) {
	for _, e := range c.after {
		if e.stage() == blocked {
			blockers = append(blockers, e)
		}
	}
	switch {
	case c.afterAll:
		for e := sq.blocked.last; e != nil; e = e.previous {
			if blockers = append(blockers, e); e.afterAll {
				break
			}
		}
	case sq.barrier != nil:
		blockers = append(blockers, sq.barrier)
	}
	return blockers
}

// block puts c in the graph, and returns its event, held.
func (sq *sharedQueue) block(c *Command) *Event {
	e := c.newEvent()
	e.Hold() // for the graph
	e.setStage(blocked)
	e.command, e.wasBlocked = c, true
	sq.blocked.push(e)
	sq.mayBlockOrFail.Store(true)
	if c.isBarrier {
		sq.barrier = e
	}
	return e
}

func (e *Event) dependOn(blocker *Event) {
	// Before the list grows, remove the commands that have failed for another cause. They would pile up
	// behind an event that stays open.
	if list := blocker.dependents; len(list) == cap(list) {
		list = slices.DeleteFunc(list, func(d *Event) bool { return d.isReady })
		blocker.dependents = slices.Grow(list, len(list))
	}
	e.blockers++
	blocker.dependents = append(blocker.dependents, e)
}

// blockForDelay is block for a command that nothing blocks, but that a workaround delays.
func (sq *sharedQueue) blockForDelay(c *Command) *Event {
	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	e := sq.block(c)
	sq.makeReady(e)
	return e
}

// endTurnAfterBlocking ends the turn in which e became blocked. It then hands e over if it cannot wait in Go.
func (sq *sharedQueue) endTurnAfterBlocking(e *Event) {
	needsHandover := e.command.NeedsHandover || sq.rawUsers.Load() > 0
	e.command.joinTransfers(e)
	sq.context.mu.Lock()
	waitsForNoUserEvent := e.isReady
	sq.context.mu.Unlock()
	others := sq.advance()
	sq.EndTurn()
	advanceAll(others)
	if needsHandover {
		_ = e.handOverNow() // an error is the command's failure
	} else if waitsForNoUserEvent && sq.wasLent.Load() {
		<-e.whenUnblocked() // otherwise a command from package raw could overtake e, although e waits for no user event
	}
}

// delay keeps e blocked until all that it waits for has ended. It enqueues a marker in e's place, and
// makes e depend on a user event that ends with the marker. It needs the turn.
func (e *Event) delay() error {
	c, q := e.command, e.Queue
	id, err := q.shared.EnqueueMarker(&c.Command)
	if err != nil {
		return err
	}
	marker := newEvent(q, raw.COMMAND_MARKER, order{afterAll: c.afterAll})
	marker.own(id, q.shared.NextPlace())
	gate := newUserEvent(q.Context)
	gate.Hold() // for c

	q.Context.mu.Lock()
	c.after, c.delayed = append(c.after, gate), true
	// If advance has taken e off the list, the gate makes it ready again.
	e.isReady = e.isReady && slices.Contains(q.shared.ready, e)
	e.dependOn(gate)
	q.Context.mu.Unlock()
	go func() {
		defer marker.Drop()
		defer gate.Drop()
		_ = marker.wait(waitOp)
		_ = gate.End(marker.finalStatus()) // nobody is left to tell
	}()
	return nil
}

func (sq *sharedQueue) makeReady(e *Event) {
	e.isReady = true
	sq.ready = append(sq.ready, e)
}

// advanceAll submits or fails the ready commands of some held queues, and all that this makes ready.
func advanceAll(queues []*Queue) {
	for ; len(queues) > 0; queues = queues[1:] {
		sq := queues[0].shared
		sq.TakeTurn()
		queues = append(queues, sq.advance()...)
		sq.EndTurn()
		queues[0].Drop()
	}
}

// advance submits or fails sq's ready commands. It needs the turn, and returns the other queues in
// which that has made commands ready, held.
func (sq *sharedQueue) advance() (others []*Queue) {
	for {
		e, cause := sq.nextReady()
		if e == nil {
			return others
		}
		c := e.command
		switch {
		case cause != nil || e.handedOver:
		case c.prepare(): // it needs a delay
			if cause = e.delay(); cause == nil {
				continue
			}
		default:
			cause = e.submit()
		}
		others = append(others, sq.unblock(e, cause)...)
		_ = sq.Flush() // deferred to the end of the turn; the user may have flushed while e was blocked
	}
}

// submit is Command.submit for a blocked command. Other commands may be waiting for its event.
func (e *Event) submit() error {
	c := e.command
	c.Recorded, c.MayBlock = true, false
	if err := c.submit(); err != nil {
		return err
	}
	e.own(c.Event, c.place)
	return nil
}

// nextReady takes a ready command off sq's list, and returns the reason if it is to fail.
func (sq *sharedQueue) nextReady() (e *Event, cause error) {
	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	if len(sq.ready) == 0 {
		return nil, nil
	}
	e, sq.ready[0] = sq.ready[0], nil
	sq.ready = sq.ready[1:]
	if e.cause == nil {
		e.cause = e.command.priorFailure()
	}
	return e, e.cause
}

// unblock takes e out of the graph, as submitted or with the cause of its failure. It returns the
// other queues in which that has made commands ready, held.
func (sq *sharedQueue) unblock(e *Event, cause error) []*Queue {
	c, ctx, inDriver := e.command, sq.context, e.ticket.Event != 0
	isPending := inDriver && c.holdsToEnd
	if !isPending { // discard it first, so that all it held is dropped by the time a waiter wakes
		ctx.mu.Lock()
		e.command = nil
		ctx.mu.Unlock()
		c.leaveTransfers(e)
		c.discard()
	}
	if e.handedOver {
		sq.HandedOver.Add(-1)
	}

	defer e.Drop()
	ctx.mu.Lock()
	defer ctx.mu.Unlock()
	sq.blocked.remove(e)
	if sq.barrier == e {
		sq.barrier = nil
	}
	sq.noteFailure(e.order, cause)
	if isPending {
		sq.addPending(e, c)
	}
	if e.cause = cause; inDriver {
		e.setStage(submitted)
	} else {
		e.setOutcome(cause)
	}
	return e.tellDependents(cause, sq)
}

// tellDependents wakes e's waiters, tells its dependents that it blocks them no more, and fails them if
// there is a cause. It returns the queues, other than except, in which that has made commands ready, held.
func (e *Event) tellDependents(cause error, except *sharedQueue) (queues []*Queue) {
	if e.unblocked != nil {
		close(e.unblocked)
	}
	cause = spread(cause)
	for _, d := range e.dependents {
		if d.blockers--; d.isReady || cause == nil && d.blockers > 0 {
			continue
		}
		sq := d.Queue.shared
		d.cause = cause
		sq.makeReady(d)
		if sq != except && (len(queues) == 0 || queues[len(queues)-1].shared != sq) {
			d.Queue.Hold()
			queues = append(queues, d.Queue)
		}
	}
	e.dependents = nil
	return queues
}
