package core

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// Every wait is a wait for one event, and has two parts. First the goroutine tries by
// itself, which is quickest:
//
//   - On a CPU it waits in the driver, which sleeps, if it can have a thread.
//   - Where the driver's wait would spin, as on GPUs, it polls for a moment.
//
// If that does not see the end, the goroutine parks, and the watcher wakes it.

const waitOp = "clWaitForEvents"

// pollFor is how long a goroutine polls by itself. It covers a small launch or transfer.
const pollFor = 60 * time.Microsecond

// threadBound counts the calls that wait inside a driver, each on an OS thread.
type threadBound struct {
	limit int32
	taken atomic.Int32
}

var (
	threads = threadBound{limit: 32}
	// Where a wait computes, one thread completes the driver's own; more would only spin.
	assistants = threadBound{limit: 1}
)

func (b *threadBound) take() bool {
	if b.taken.Add(1) > b.limit {
		b.give()
		return false
	}
	return true
}

func (b *threadBound) give() { b.taken.Add(-1) }

// onCPU reports whether polling for e would take a core from the device.
func (e *Event) onCPU() bool {
	d := e.Context.Devices[0]
	if e.Queue != nil {
		d = e.Queue.Device
	}
	return d.Type&raw.DEVICE_TYPE_CPU != 0
}

// The methods below need e held.

// Wait returns when e has ended, with its failure, or when ctx has, with its cause.
func (e *Event) Wait(ctx context.Context) error {
	_, err := e.wait(ctx, time.Now())
	return err
}

// WaitAll is Wait for all of events, and joins their failures.
func WaitAll(ctx context.Context, events []*Event) error {
	start := time.Now()
	for _, e := range events {
		if e.Queue != nil && !e.completed.Load() && !e.Queue.Device.Faults.RunsOnlyInWaits {
			_ = e.Queue.flush(e) // so that they run side by side; the wait tries again
		}
	}
	var failures []error
	for _, e := range events {
		ended, err := e.wait(ctx, start)
		if !ended {
			return err
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}

// wait is Wait for a caller who began at start. ctx may be nil.
func (e *Event) wait(ctx context.Context, start time.Time) (ended bool, err error) {
	var cancelled <-chan struct{}
	if ctx != nil {
		cancelled = ctx.Done()
	}
	if status, ok := e.tryAlone(start, cancelled != nil); ok {
		return true, Failure(waitOp, status)
	}
	o := e.awaitOutcome(start, true)
	select {
	case <-o.ended:
	case <-cancelled:
		if !o.isSet() { // an outcome goes before a ctx that has ended too
			return false, context.Cause(ctx)
		}
	}
	return true, o.err
}

// tryAlone is the first part of a wait. An error of the driver is left to the watcher.
func (e *Event) tryAlone(start time.Time, cancellable bool) (status int32, ended bool) {
	switch {
	case e.completed.Load():
		return raw.COMPLETE, true
	case e.User != nil || quirk.Serialised():
		return 0, false
	case !e.onCPU():
		return e.pollUntil(start.Add(pollFor))
	case e.Queue.Device.Faults.WaitComputes: // and would go on to later commands; see hasten
		return e.pollUntil(start.Add(pollFor / 2))
	case !cancellable && threads.take():
		defer threads.give()
		return e.block()
	}
	return e.look()
}

func (e *Event) look() (status int32, ended bool) {
	status, err := e.Status()
	return status, err == nil && status <= raw.COMPLETE
}

func (e *Event) pollUntil(deadline time.Time) (status int32, ended bool) {
	if e.Queue.flush(e) != nil {
		return 0, false
	}
	for {
		if status, ended = e.look(); ended || time.Until(deadline) < 0 {
			return status, ended
		}
	}
}

func (e *Event) block() (status int32, ended bool) {
	waitErr := e.waitInDriver()
	status, err := reportedStatus(e.ID())
	if err == nil {
		status, err = e.verdict(status, waitErr)
	}
	return status, err == nil && status <= raw.COMPLETE
}

// Ended returns a channel that is closed when e has ended.
func (e *Event) Ended() <-chan struct{} { return e.awaitOutcome(time.Now(), false).ended }

// awaitOutcome is the second part of a wait. All waiters of a handle share one watch. With
// renew, one that exists counts its age from start.
func (e *Event) awaitOutcome(start time.Time, renew bool) *outcome {
	if e.User != nil {
		e.watchUserEvent()
		return &e.User.outcome
	}
	e.watchOnce.Do(func() {
		e.outcome.ended, renew = make(chan struct{}), false
		e.watch = &watch{event: e, awaited: true, since: start, reached: e.outcome.set}
		watcher.add(e.watch)
	})
	if renew && !e.outcome.isSet() {
		watcher.recheck(e.watch, start)
	}
	return &e.outcome
}

// OnStatus holds e until it gets to status or fails, and then calls f on a goroutine of its own.
func (e *Event) OnStatus(status int32, f func(error)) {
	watcher.add(&watch{event: e, status: status, awaited: true, since: time.Now(), reached: func(err error) { go f(err) }})
}

// Watch holds e until it has ended, and then calls f with its failure. Nobody waits for
// that, so it may be late by an eighth of the command's time. f must not wait for an event.
func (e *Event) Watch(f func(error)) {
	watcher.add(&watch{event: e, since: time.Now(), reached: func(err error) {
		e.Hold()
		endings.add(func() {
			defer e.dropLater()
			f(err)
		})
	}})
}
