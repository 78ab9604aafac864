package core

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/park"
)

// A submitted command is pending while it holds something that the driver does not keep: host memory
// or SVM. Whoever sees that it has ended discards it. That is mostly a user's wait for it or for a
// later command. In case there is none, a queue with pending commands has a goroutine that waits.

// addPending makes c pending, with the event e. It needs Context.mu.
func (sq *sharedQueue) addPending(e *Event, c *Command) {
	e.command = c
	e.Hold()
	sq.pending.push(e)
	if !sq.hasWaiter && c.Mode == Async {
		sq.hasWaiter = true
		go sq.waitForPending()
	}
}

// endPending waits for sq's pending commands and ends them, oldest first, until one is not due.
func (sq *sharedQueue) endPending(u driver.Urgency, isDue func(*Event) bool) {
	for {
		sq.context.mu.Lock()
		e := sq.pending.first
		if e == nil || !isDue(e) {
			sq.context.mu.Unlock()
			return
		}
		e.Hold()
		sq.context.mu.Unlock()
		_ = sq.FlushFor(&e.ticket) // the wait flushes too, but may first have to wait for a thread
		e.await(u)
		e.Drop()
	}
}

// endPendingBefore ends the pending commands before this place that are known to have completed.
func (sq *sharedQueue) endPendingBefore(place uint64) {
	sq.endPending(driver.Urgent, func(e *Event) bool { return e.ticket.Place < place && sq.HasCompleted(&e.ticket) })
}

// waitForPending ends sq's pending commands, and returns when there are none.
func (sq *sharedQueue) waitForPending() {
	for {
		sleepBriefly()
		sq.context.mu.Lock()
		newest, isIdle := sq.context.serial, sq.pending.first == nil
		sq.hasWaiter = !isIdle
		sq.context.mu.Unlock()
		if isIdle {
			return
		}
		sq.endPending(driver.Relaxed, func(e *Event) bool { return e.serial <= newest })
	}
}

var (
	sleeping sync.Mutex
	sleeps   atomic.Uint64
)

// sleepBriefly gives users' own waits up to a millisecond in which to end short commands. All queues share
// one sleep, and so one thread.
func sleepBriefly() {
	before := sleeps.Load()
	sleeping.Lock()
	defer sleeping.Unlock()
	if sleeps.Load() == before {
		park.Sleep(time.Millisecond)
		sleeps.Add(1)
	}
}

// end discards the command of a submitted event, if it is pending, and then gives the event its outcome.
func (sq *sharedQueue) end(e *Event, cause error) {
	ctx := sq.context
	c := e.command // which changes only here once e is submitted
	if !sq.HasCompleted(&e.ticket) && e.ticket.Place != 0 {
		sq.endedOutOfOrder.Add(1)
	}
	if c != nil {
		if cause == nil {
			c.notePredecessorsCompleted()
		}
		cause = c.endWatched(cause)
		c.leaveTransfers(e)
		c.discard()
		defer e.Drop()
	}
	ctx.mu.Lock()
	defer ctx.mu.Unlock()
	if c != nil {
		sq.pending.remove(e)
		e.command = nil
	}
	// Some drivers run a command behind a failure, and call that a success.
	cause = cmp.Or(e.cause, cause, sq.failures.causeFor(e.order))
	sq.noteFailure(e.order, cause)
	e.setOutcome(cause)
}

// notePredecessorsCompleted is called when c has succeeded, which proves that its wait list has completed.
// For a queue that nobody waits for, that may be the only news of its progress.
func (c *Command) notePredecessorsCompleted() {
	for _, e := range c.after {
		if e.stage() == submitted && e.afterAll {
			e.Queue.shared.NoteCompleted(e.ticket.Place)
		}
	}
}

// drop ends a command's hold on r. If that was the last, the driver's release may block until the queue's
// commands have ended, so it is left to another goroutine, or to Finish if that comes first.
func (sq *sharedQueue) drop(r *Ref) {
	if !r.dropIsLast() {
		return
	}
	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	if sq.unreleased = append(sq.unreleased, r); len(sq.unreleased) == 1 {
		go releaseSerially(sq.releaseDropped)
	}
}

// releaseDropped returns once all that sq's commands have dropped so far is released.
func (sq *sharedQueue) releaseDropped() {
	sq.releasing.Lock()
	defer sq.releasing.Unlock()
	sq.context.mu.Lock()
	unreleased := sq.unreleased
	sq.unreleased = nil
	sq.context.mu.Unlock()
	for _, r := range unreleased {
		_ = r.release() // there is no caller to report an error to
	}
}
