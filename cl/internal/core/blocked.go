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
	serial    uint64 // within the context, in the order of enqueueing
	afterAll  bool   // it waits for all earlier commands
	isBarrier bool   // later commands wait for it
	unfailing bool   // see Request
}

// node is an event's part in the graph.
type node struct {
	blockers   int      // how many of its predecessors are blocked
	dependents []*Event // those that count it among their blockers
	isReady    bool
	handedOver bool          // the driver has it already; see handover.go
	unblocked  chan struct{} // closed when it leaves the graph; nil if it was never in it
}

// admit gives c its serial. It refuses c behind a failure, and returns its event if it is blocked.
func (l *line) admit(c *Command) (*Event, error) {
	isFence := c.Operation == Marker || c.Operation == Barrier
	c.order = order{
		afterAll:  l.InOrder || isFence && len(c.after) == 0,
		isBarrier: !c.Unfailing && (l.InOrder || c.Operation == Barrier), unfailing: c.Unfailing,
	}
	if !c.Recorded && c.Mode == Async && !c.holdsToEnd && len(c.after) == 0 && !l.isHindered.Load() {
		return nil, nil // as most launches do: with no event, it needs no serial
	}
	l.context.mu.Lock()
	defer l.context.mu.Unlock()
	l.context.serial++
	c.serial = l.context.serial
	l.isHindered.Store(l.blocked.first != nil || l.failures.cause != nil)
	if cause := c.obstacle(); cause != nil {
		return nil, l.refusal(c, cause)
	}
	blockers := l.blockersOf(c)
	if len(blockers) == 0 && (!c.unfailing || l.blocked.first == nil) {
		return nil, nil
	}
	e := l.block(c)
	for _, b := range blockers {
		e.dependOn(b)
	}
	return e, nil
}

// blockersOf returns the blocked events that c comes right after. An unfailing command needs none,
// since it waits to be its queue's first.
func (l *line) blockersOf(c *Command) (blockers []*Event) {
	for _, e := range c.after {
		if e.stage() == blocked {
			blockers = append(blockers, e)
		}
	}
	switch {
	case c.unfailing:
	case c.afterAll:
		for e := l.blocked.last; e != nil; e = e.previous {
			if !e.unfailing {
				if blockers = append(blockers, e); e.afterAll {
					break
				}
			}
		}
	case l.barrier != nil:
		blockers = append(blockers, l.barrier)
	}
	return blockers
}

// block puts c in the graph, and returns its event, held.
func (l *line) block(c *Command) *Event {
	e := c.newEvent()
	e.Hold() // for the graph
	e.setStage(blocked)
	e.command, e.unblocked = c, make(chan struct{})
	l.blocked.push(e)
	l.isHindered.Store(true)
	l.context.inGo[e] = true
	if c.isBarrier {
		l.barrier = e
	}
	return e
}

func (e *Event) dependOn(blocker *Event) {
	e.blockers++
	blocker.dependents = append(blocker.dependents, e)
}

// blockForDelay is block for a command that nothing blocks, but that needsDelay.
func (l *line) blockForDelay(c *Command) *Event {
	l.context.mu.Lock()
	defer l.context.mu.Unlock()
	e := l.block(c)
	l.makeReady(e)
	return e
}

// leaveBlocked ends the turn in which e was blocked.
func (l *line) leaveBlocked(e *Event) {
	isImmediate := e.command.Immediate || l.isForeign
	e.command.joinTransfers(e)
	l.context.mu.Lock()
	isOnlyDelayed := e.isReady
	l.context.mu.Unlock()
	others := l.advance()
	l.EndTurn()
	advanceAll(others)
	if isImmediate {
		_ = e.handOverNow() // an error is the command's failure
	} else if isOnlyDelayed && l.wasLent.Load() {
		<-e.unblocked // or a command from package raw could overtake it, with no user event to explain that
	}
}

// delay blocks e, which has the turn, until a marker in its place has ended.
func (e *Event) delay() error {
	c, q := e.command, e.Queue
	id, err := q.line.EnqueueMarker(&c.Command)
	if err != nil {
		return err
	}
	marker := newEvent(q, raw.COMMAND_MARKER, order{afterAll: c.afterAll})
	marker.own(id, q.line.NextPlace())
	gate := newUserEvent(q.Context)
	gate.Hold() // for c

	q.Context.mu.Lock()
	c.after, c.delayed = append(c.after, gate), true
	e.isReady = e.isReady && slices.Contains(q.line.ready, e)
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

func (l *line) makeReady(e *Event) {
	e.isReady = true
	l.ready = append(l.ready, e)
}

// advanceAll submits or fails the ready commands of some held queues, and all that this makes ready.
func advanceAll(queues []*Queue) {
	for ; len(queues) > 0; queues = queues[1:] {
		l := queues[0].line
		l.TakeTurn()
		queues = append(queues, l.advance()...)
		l.EndTurn()
		queues[0].Drop()
	}
}

// advance submits or fails l's ready commands. It needs the turn, and returns the other queues in
// which that has made commands ready, held.
func (l *line) advance() (others []*Queue) {
	for {
		e, cause := l.nextReady()
		if e == nil {
			return others
		}
		c := e.command
		switch {
		case cause != nil || e.handedOver:
		case c.needsDelay():
			if cause = e.delay(); cause == nil {
				continue
			}
		default:
			cause = e.submit()
		}
		others = append(others, l.unblock(e, cause)...)
		_ = l.Flush() // at the end of the turn: the user's own may have come while e was blocked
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

// nextReady takes a ready command off l's list, and returns the reason if it is to fail.
func (l *line) nextReady() (e *Event, cause error) {
	l.context.mu.Lock()
	defer l.context.mu.Unlock()
	if e = l.blocked.first; e != nil && e.unfailing {
		return e, nil
	}
	if len(l.ready) == 0 {
		return nil, nil
	}
	e, l.ready[0] = l.ready[0], nil
	l.ready = l.ready[1:]
	if e.cause == nil {
		e.cause = e.command.obstacle()
	}
	return e, e.cause
}

// unblock takes e out of the graph, as submitted or with the cause of its failure. It returns the
// other queues in which that has made commands ready, held.
func (l *line) unblock(e *Event, cause error) []*Queue {
	c, ctx, inDriver := e.command, l.context, e.ticket.Event != 0
	isPending := inDriver && c.holdsToEnd
	if !isPending {
		c.leaveTransfers(e)
	}
	if e.handedOver {
		l.HandedOver.Add(-1)
	}

	ctx.mu.Lock()
	l.blocked.remove(e)
	delete(ctx.inGo, e)
	if l.barrier == e {
		l.barrier = nil
	}
	l.noteFailure(e.order, cause)
	if e.command = nil; isPending {
		l.addPending(e, c)
	}
	if e.cause = cause; inDriver {
		e.setStage(submitted)
	} else {
		e.setOutcome(cause)
	}
	queues := e.tellDependents(cause, l)
	ctx.mu.Unlock()

	if !isPending {
		c.discard()
	}
	close(e.unblocked)
	e.Drop()
	return queues
}

// tellDependents says that e blocks them no more, and fails them if there is a cause. It returns
// the queues, other than except, in which that has made commands ready, held.
func (e *Event) tellDependents(cause error, except *line) (queues []*Queue) {
	cause = spread(cause)
	for _, d := range e.dependents {
		if d.blockers--; d.isReady || cause == nil && d.blockers > 0 {
			continue
		}
		l := d.Queue.line
		d.cause = cause
		l.makeReady(d)
		if l != except && (len(queues) == 0 || queues[len(queues)-1].line != l) {
			d.Queue.Hold()
			queues = append(queues, d.Queue)
		}
	}
	e.dependents = nil
	return queues
}
