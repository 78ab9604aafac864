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

// addPending needs Context.mu.
func (l *line) addPending(e *Event, c *Command) {
	e.command = c
	e.Hold()
	l.pending.push(e)
	if !l.isWatched && c.Mode == Async {
		l.isWatched = true
		go l.watch()
	}
}

// endPending waits for l's oldest pending command, and ends it, for as long as there is one that is due.
func (l *line) endPending(u driver.Urgency, isDue func(*Event) bool) {
	for {
		l.context.mu.Lock()
		e := l.pending.first
		if e == nil || !isDue(e) {
			l.context.mu.Unlock()
			return
		}
		e.Hold()
		l.context.mu.Unlock()
		_ = l.FlushFor(&e.ticket) // the wait may be long in getting a thread
		e.await(u)
		e.Drop()
	}
}

// endPendingBefore ends the pending commands before this place that are known to have completed.
func (l *line) endPendingBefore(place uint64) {
	l.endPending(driver.Urgent, func(e *Event) bool { return e.ticket.Place < place && l.HasCompleted(&e.ticket) })
}

// watch ends l's pending commands, and returns when there are none.
func (l *line) watch() {
	for {
		nap()
		l.context.mu.Lock()
		newest, isIdle := l.context.serial, l.pending.first == nil
		l.isWatched = !isIdle
		l.context.mu.Unlock()
		if isIdle {
			return
		}
		l.endPending(driver.Relaxed, func(e *Event) bool { return e.serial <= newest })
	}
}

var (
	napping sync.Mutex
	naps    atomic.Uint64
)

// nap leaves short commands to their users' own waits. All queues share one sleep, and so one thread.
func nap() {
	before := naps.Load()
	napping.Lock()
	defer napping.Unlock()
	if naps.Load() == before {
		park.Sleep(time.Millisecond)
		naps.Add(1)
	}
}

// end gives a submitted event its outcome, once its command holds nothing any more.
func (l *line) end(e *Event, cause error) {
	ctx := l.context
	c := e.command // which changes only here once e is submitted
	if c != nil {
		c.leaveTransfers(e)
		c.discard()
		defer e.Drop()
	}
	ctx.mu.Lock()
	defer ctx.mu.Unlock()
	if c != nil {
		l.pending.remove(e)
		e.command = nil
	}
	// Some drivers run a command behind a failure, and call that a success.
	cause = cmp.Or(e.cause, cause, l.failures.stop(e.order))
	l.noteFailure(e.order, cause)
	e.setOutcome(cause)
}

// drop ends a command's hold on r. A driver's release may last as long as the queue's commands, so
// it is left to another goroutine, or to Finish if that comes first.
func (l *line) drop(r *Ref) {
	if !r.dropIsLast() {
		return
	}
	l.context.mu.Lock()
	defer l.context.mu.Unlock()
	if l.unreleased = append(l.unreleased, r); len(l.unreleased) == 1 {
		go inTurn(l.releaseDropped)
	}
}

// releaseDropped returns once all that l's commands have dropped so far is released.
func (l *line) releaseDropped() {
	l.releasing.Lock()
	defer l.releasing.Unlock()
	l.context.mu.Lock()
	unreleased := l.unreleased
	l.unreleased = nil
	l.context.mu.Unlock()
	for _, r := range unreleased {
		_ = r.release() // nobody asked for it
	}
}
