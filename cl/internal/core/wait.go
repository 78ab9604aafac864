package core

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/cstdio"
	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

const waitOp = "clWaitForEvents"

// The methods here need e held.

// wait is the one way to wait. It returns e's failure as an error of op.
func (e *Event) wait(op string) error {
	if e.stage() == blocked {
		<-e.whenUnblocked()
	}
	if e.stage() == submitted {
		e.waitInDriver()
	}
	return failure(op, e.cause)
}

func (e *Event) waitInDriver() {
	sq := e.Queue.shared
	e.waiting.Lock()
	defer e.waiting.Unlock()
	if e.afterAll && !sq.HasCompleted(&e.ticket) {
		sq.waiters.enter(e)
		defer sq.waiters.leave(e)
	}
	e.await(driver.Urgent)
}

// await has the driver wait for e, which has been submitted, and ends it.
func (e *Event) await(u driver.Urgency) {
	e.conclude(func() error {
		sq := e.Queue.shared
		if sq.HasCompleted(&e.ticket) {
			return sq.Calls.Confirm(&e.ticket)
		}
		return sq.Calls.Wait(&e.ticket, u)
	})
}

// conclude calls wait, and then ends e, which has been submitted. wait must finish with the driver's Wait
// or Confirm: their clWaitForEvents is also what makes the command's writes visible to the host.
func (e *Event) conclude(wait func() error) {
	if e.stage() == ended {
		return
	}
	sq, cause := e.Queue.shared, e.waitForOutcome(wait)
	if cause == nil && e.afterAll {
		sq.NoteCompleted(e.ticket.Place)
		sq.endedOutOfOrder.Store(0)
		sq.endPendingBefore(e.ticket.Place)
	}
	cstdio.Flush()
	e.ending.Do(func() { sq.end(e, cause) })
}

// waitForOutcome waits, and returns the cause of e's failure. It has completed only if its status and
// clWaitForEvents both say so, since each misses a failure on some driver.
func (e *Event) waitForOutcome(wait func() error) error {
	// The command must be over before its memory is let go, so a wait that fails is tried again. Several
	// failures mean that the device is lost.
	const tries = 3
	for try := 1; ; try++ {
		waitErr := wait()
		status, statusErr := driver.Status(e.ticket.Event)
		switch err := cmp.Or(waitErr, statusErr); {
		case status < 0:
			return raw.Code(status)
		case errs.Is(waitErr, failedWait):
			return failedWait
		case err == nil && status == raw.COMPLETE || try == tries:
			return err
		}
	}
}

// waiters are the goroutines that wait for those commands of a queue that end in order. Only the one with
// the earliest command is let into the driver, and after it the next, so that a queue takes one thread. A
// newcomer whose command is earlier still is let in too, up to a limit that leaves threads for other
// queues.
type waiters struct {
	mu     sync.Mutex
	list   []waiter // by place
	inside int      // how many have been let in
}

type waiter struct {
	event    *Event
	isParked bool
}

func (w *waiters) find(e *Event) int {
	i, _ := slices.BinarySearchFunc(w.list, e.ticket.Place, func(w waiter, place uint64) int { return cmp.Compare(w.event.ticket.Place, place) })
	return i
}

func (w *waiters) enter(e *Event) {
	e.admitted.Shut()
	w.mu.Lock()
	w.list = slices.Insert(w.list, w.find(e), waiter{e, true})
	w.admitFirst()
	w.mu.Unlock()
	e.admitted.Wait()
}

func (w *waiters) leave(e *Event) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if i := w.find(e); i > 0 || len(w.list) == 1 {
		w.list = slices.Delete(w.list, i, i+1)
	} else {
		w.list[0], w.list = waiter{}, w.list[1:] // unlike slices.Delete, this copies nothing
	}
	w.inside--
	w.admitFirst()
}

func (w *waiters) admitFirst() {
	const mostInside = 8
	if len(w.list) > 0 && w.list[0].isParked && w.inside < mostInside {
		w.list[0].isParked = false
		w.inside++
		w.list[0].event.admitted.Open()
	}
}

// Wait returns e's failure, or nil, once e has ended. If ctx ends first, it returns ctx's cause.
func (e *Event) Wait(ctx context.Context) error {
	waiting := BeginOnHost()
	if !e.endsBefore(ctx) {
		return context.Cause(ctx)
	}
	return e.waitForUser(waitOp, waiting)
}

// endsBefore waits until e or ctx has ended, and reports whether e has. If ctx can never end, it returns
// true at once. It calls no driver, since any such call may block.
func (e *Event) endsBefore(ctx context.Context) bool {
	if ctx.Done() == nil {
		return true
	}
	select {
	case <-e.Done():
		return true
	case <-ctx.Done():
	}
	if s := e.stage(); s != submitted || !e.Queue.shared.HasCompleted(&e.ticket) {
		return e.stage() == ended
	}
	// e is known to have ended, as a later command has, and only the driver's confirmation is missing.
	// That is worth a short wait.
	select {
	case <-e.Done():
		return true
	case <-time.After(30 * time.Millisecond):
		return false
	}
}

// WaitAll is Wait for all of events, and joins their failures.
func WaitAll(ctx context.Context, events []*Event) error {
	for _, e := range events { // so that their queues run side by side
		if ctx.Done() != nil {
			e.Done()
		} else if e.stage() == submitted {
			_ = e.Queue.shared.FlushFor(&e.ticket) // the wait tries again
		}
	}
	var failures []error
	for _, e := range events {
		waiting := BeginOnHost()
		if !e.endsBefore(ctx) {
			return context.Cause(ctx)
		}
		failures = append(failures, e.waitForUser(waitOp, waiting))
	}
	return errors.Join(failures...)
}

// Closed is a channel that is closed.
var Closed = func() <-chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

// Done returns a channel that is closed when e has ended.
func (e *Event) Done() <-chan struct{} {
	switch {
	case e.stage() == ended:
		_ = e.seen() // a Wait gives the same error
		return Closed
	case e.Queue == nil:
		return e.whenUnblocked()
	}
	e.doneOnce.Do(func() {
		e.done = make(chan struct{})
		e.OnEnd(func(error) { close(e.done) })
	})
	return e.done
}

// OnEnd holds e until it has ended and f, which gets its failure on a goroutine of its own, has returned.
func (e *Event) OnEnd(f func(error)) {
	e.Hold()
	go func() {
		defer e.Drop()
		f(e.waitForUser(waitOp, HostSpan{}))
	}()
}

// OnStatus calls f, on a goroutine of its own, once e has got to status or failed.
func (e *Event) OnStatus(status int32, f func(error)) {
	e.Hold()
	go func() {
		err := e.waitForStatus(status)
		e.Drop()
		f(err)
	}()
}

func (e *Event) waitForStatus(status int32) error {
	if e.Queue == nil && status == raw.SUBMITTED && e.stage() == blocked {
		return nil
	}
	if e.Queue != nil && status != raw.COMPLETE { // OpenCL can wait only for the end, so poll
		<-e.whenUnblocked()
		reached := false
		pollUntilClosed(e.Done(), func() bool {
			driver.Threads.Enter()
			defer driver.Threads.Leave()
			now, err := e.Status()
			reached = err == nil && raw.COMPLETE < now && now <= status
			return reached
		})
		if reached {
			return nil
		}
	}
	return e.waitForUser(waitOp, HostSpan{})
}
