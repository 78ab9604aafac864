package core

import (
	"context"
	"math"
)

// Enqueue runs a user's command: on q, behind the events in after that are not nil, with its event stored
// in *done unless done is nil. Every command goes through these steps:
//
//  1. check, which may be nil, fills in the Command and calls no clEnqueue function.
//  2. start submits it, at once unless it is blocked; see blocked.go.
//  3. A Blocking caller waits for its event; see wait.go.
//  4. It is discarded: when it has ended if the driver needs what it holds, and otherwise at once.
func Enqueue[E ~struct{ state *EventRef }](q *Queue, after []*E, done **E, r Request, check func(*Command) error) error {
	if err := HoldHostQueue(q, r.Operation.Name); err != nil {
		return err
	}
	c := newCommand(q, r)
	c.Recorded = done != nil
	for _, handle := range after {
		if handle == nil {
			continue
		}
		e, err := HoldEvent(State(handle), c.Op)
		if err == nil {
			c.after = append(c.after, e)
			err = q.Context.Owns(c.Op, &e.Ref)
		}
		if err != nil {
			c.discard()
			return err
		}
	}
	e, err := c.checkAndRun(check)
	if e != nil {
		*done = Wrap[E](e.NewHandle())
		e.Drop()
	}
	return err
}

// Run is Enqueue for the binding's own command, on a queue that the caller holds.
func Run(q *Queue, r Request, check func(*Command) error) error {
	q.Hold()
	_, err := newCommand(q, r).checkAndRun(check)
	return err
}

// checkAndRun returns c's event, held, if that is to be recorded and there is no error.
func (c *Command) checkAndRun(check func(*Command) error) (recorded *Event, err error) {
	if check != nil {
		err = check(c)
	}
	if err != nil || c.skipped && !c.Recorded && len(c.after) == 0 {
		c.joinTransfers(nil)
		c.discard()
		return nil, err
	}
	if c.watch(); c.Cancel != nil && c.Cancel.Done() != nil {
		return withDeadline(c.Cancel, c.run)
	}
	return c.run()
}

// withDeadline calls run on another goroutine, since any call of a driver may block, and gives up
// on it when ctx ends.
func withDeadline(ctx context.Context, run func() (*Event, error)) (*Event, error) {
	type result struct {
		event *Event
		err   error
	}
	results := make(chan result)
	go func() {
		e, err := run()
		select {
		case results <- result{e, err}:
		case <-ctx.Done():
			if e != nil {
				e.Drop()
			}
		}
	}()
	select {
	case r := <-results:
		return r.event, r.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// run does steps 2 and 3 of [Enqueue].
func (c *Command) run() (recorded *Event, err error) {
	sq, op, mode, isRecorded := c.Queue.shared, c.Op, c.Mode, c.Recorded
	var waiting HostSpan
	if mode == Blocking {
		waiting = BeginOnHost()
	}
	e, err := c.start()
	if e == nil {
		if mode == Blocking { // the driver has done the waiting
			sq.endPendingBefore(math.MaxUint64)
		}
		return nil, err
	}
	if mode == Blocking {
		err = e.waitForUser(op, waiting)
	}
	if err == nil && isRecorded {
		return e, nil
	}
	e.dropAndReuse()
	return nil, err
}

// start takes over c, and submits, blocks or refuses it. It returns c's event, held, if there is one and no error.
func (c *Command) start() (e *Event, err error) {
	sq := c.Queue.shared
	if (c.Recorded || c.Mode == Blocking) && sq.svm.isInUse.Load() {
		sq.passSVMToMarker() // so that a wait for c also drops the queue's holds on SVM
	}
	err = c.flushPredecessors()
	if sq.TakeTurn(); err == nil {
		e, err = sq.admit(c)
	}
	if e == nil && err == nil {
		if needsDelay := c.prepare(); needsDelay {
			e = sq.blockForDelay(c)
		}
	}
	if e != nil {
		sq.endTurnAfterBlocking(e)
		return e, nil
	}

	if err == nil {
		c.MayBlock = c.Mode == Blocking && c.Operation.CanBlock
		if err = c.submit(); err == nil && c.Event != 0 {
			e = c.newEvent()
			e.own(c.Event, c.place)
		}
		if err == nil && c.usesSVM && !c.holdsToEnd {
			sq.holdSVM(c)
		}
	}
	c.joinTransfers(e)
	isPending := e != nil && c.holdsToEnd
	if isPending {
		sq.context.mu.Lock()
		sq.addPending(e, c)
		sq.context.mu.Unlock()
	}
	sq.EndTurn()
	if !isPending {
		c.discard()
	}
	return e, err
}

// flushPredecessors flushes the other queues whose commands c waits for, since those might otherwise never
// start. It also asks whether any such command from package raw has failed.
func (c *Command) flushPredecessors() (err error) {
	for _, e := range c.after {
		switch {
		case e.stage() != submitted:
		case e.ticket.Place == 0:
			_, err = e.Status()
		case e.Queue.shared != c.Queue.shared:
			err = e.Queue.shared.FlushFor(&e.ticket)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// prepare fills in the driver's part of c for submit, and reports whether a workaround needs c delayed. It
// needs the turn, and no event of c's wait list may still be waiting in Go.
func (c *Command) prepare() (needsDelay bool) {
	c.Type, c.WaitList = c.Operation.Type, c.WaitList[:0]
	for _, e := range c.after {
		// A user event has no ticket, and is left out: some drivers hang on one that has completed. After
		// a delay all events are left out, since the delay's marker has waited for them.
		if id := e.ticket.Event; id != 0 && !c.delayed {
			c.WaitList = append(c.WaitList, id)
		}
	}
	if !c.holdsToEnd || c.delayed || c.Bypasses {
		return false
	}
	_ = c.addFillsToWaitList() // so that the workarounds see the whole wait list; submit tries again
	return c.Queue.shared.Calls.Delays(&c.Command)
}

// submit is the one way by which a command reaches the driver. It follows prepare, in one turn.
func (c *Command) submit() error {
	sq := c.Queue.shared
	c.Awaited, c.Blocks, c.Event = c.Mode == Blocking || c.holdsToEnd, false, 0
	if err := c.submitAfterZeros(); err != nil {
		return err
	}
	if c.place = sq.NextPlace(); c.Event == 0 && c.EndsInCall() {
		c.notePredecessorsCompleted()
	}
	if c.EndsInCall() && (c.afterAll || len(c.WaitList) == 0) { // a call blocks only once all that is ahead has ended
		sq.NoteCompleted(c.place)
	} else if c.Event == 0 && c.EndsInCall() {
		sq.endedOutOfOrder.Add(1)
	}
	return nil
}
