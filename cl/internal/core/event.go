package core

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Event is the state of a cl.Event.
type Event struct {
	Ref
	Queue *Queue     // the Parent; nil for a user event or an adopted one
	User  *UserEvent // nil unless the binding made it as a user event

	gate      gate // a user event's opens when it ends; see serial.go for the others
	succeeded atomic.Bool

	watchOnce sync.Once
	ended     chan struct{}
	outcome   error // set before ended is closed
}

var releaseEvent = Releaser(raw.ReleaseEvent)

func (e *Event) resource(id raw.Event, c *Context) Resource {
	return Resource{Kind: EventKind, Raw: uintptr(id), Context: c, Parent: RefOf(e.Queue), Release: releaseEvent}
}

// ID returns the driver's handle.
func (e *Event) ID() raw.Event { return raw.Event(e.Raw) }

// The methods below need e in use.

// Clone retains e in a new state.
func (e *Event) Clone() (*Event, error) {
	if err := raw.RetainEvent(e.ID()); err != nil {
		return nil, err
	}
	clone := &Event{Queue: e.Queue, User: e.User, gate: e.gate}
	clone.Own(clone.resource(e.ID(), e.Context))
	return clone, nil
}

// Status returns the execution status, which is negative after a failure.
func (e *Event) Status() (int32, error) {
	if e.succeeded.Load() {
		return raw.COMPLETE, nil
	}
	status, err := reportedStatus(e.ID())
	if err != nil || status != raw.COMPLETE {
		return status, err
	}
	// Intel's driver calls a failed command complete; only a wait tells, and only a wait
	// is sure to make the command's writes visible.
	if _, err = e.block(); errs.Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
		return raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, nil
	}
	return status, err
}

func reportedStatus(id raw.Event) (int32, error) {
	return query.Scalar[int32](query.Of(raw.GetEventInfo, id, raw.EVENT_COMMAND_EXECUTION_STATUS))
}

// Profiled reports whether e may have times. Of an adopted event, only the driver knows.
func (e *Event) Profiled() bool {
	return e.User == nil && (e.Queue == nil || e.Queue.Properties&raw.QUEUE_PROFILING_ENABLE != 0)
}

// Times is cl.Profile.
type Times struct{ Queued, Submitted, Started, Ended time.Duration }

// Times calls clGetEventProfilingInfo.
func (e *Event) Times() (_ Times, err error) {
	read := func(key uint32) time.Duration {
		t, readErr := query.Scalar[time.Duration](query.Of(raw.GetEventProfilingInfo, e.ID(), key))
		err = cmp.Or(err, readErr)
		return t
	}
	times := Times{
		read(raw.PROFILING_COMMAND_QUEUED), read(raw.PROFILING_COMMAND_SUBMIT),
		read(raw.PROFILING_COMMAND_START), read(raw.PROFILING_COMMAND_END),
	}
	return times, err
}

// Failure is the error of op when an event that it needs has a negative status.
func Failure(op string, status int32) error {
	if status == raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST {
		return &raw.Error{Op: op, Err: raw.Code(status)}
	}
	return &raw.Error{Op: op, Err: fmt.Errorf("%w: the event ended with %w",
		raw.Code(raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), raw.Code(status))}
}

// block waits inside the driver. Callbacks and clFinish do not tell of a failure
// on every driver; clWaitForEvents does. If it fails for a reason of its own,
// ended is false and the command may still be running.
func (e *Event) block() (ended bool, err error) {
	err = raw.WaitForEvents(1, (*raw.Event)(&e.Raw))
	// The status has the cause. Of a user event's failure, NVIDIA's wait says nothing.
	if err != nil || e.Queue == nil {
		if status, statusErr := reportedStatus(e.ID()); statusErr == nil && status < 0 {
			return true, Failure("clWaitForEvents", status)
		}
	}
	e.succeeded.Store(err == nil)
	return err == nil || errs.Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), err
}

// Wait returns when the command has ended, with its failure, or when ctx has.
func (e *Event) Wait(ctx context.Context) error {
	if e.User != nil {
		return await(ctx, e.gate, &e.User.outcome)
	}
	if ctx.Done() == nil && e.gate.open() && takeThread(e.Context) {
		ended, err := e.block()
		returnThread()
		if ended {
			return err
		}
	}
	return await(ctx, e.Ended(), &e.outcome)
}

func await(ctx context.Context, ended <-chan struct{}, outcome *error) error {
	select {
	case <-ended:
		return *outcome
	default: // an outcome goes before a ctx that has ended too
	}
	select {
	case <-ended:
		return *outcome
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Ended returns a channel that is closed when the command has ended.
func (e *Event) Ended() <-chan struct{} {
	if e.User != nil {
		return e.gate
	}
	e.watchOnce.Do(func() {
		e.ended = make(chan struct{})
		e.Watch(raw.COMPLETE, true, func(err error) {
			e.outcome = err
			close(e.ended)
		})
	})
	return e.ended
}
