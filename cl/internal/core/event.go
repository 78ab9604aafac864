package core

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/raw"
)

// Event is the state of a cl.Event.
type Event struct {
	Ref
	Queue *Queue     // the Parent; nil for a user event or an adopted one
	User  *UserEvent // nil unless the binding made it as a user event

	gate      gate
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
	status, err := e.reportedStatus()
	if err != nil || status != raw.COMPLETE {
		return status, err
	}
	// Intel's driver calls a failed command complete; only a wait tells, and only a wait
	// is sure to make the command's writes visible.
	if err = e.waitInDriver(); Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
		return raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, nil
	}
	return status, err
}

func (e *Event) reportedStatus() (int32, error) {
	return Scalar[int32](Ask(raw.GetEventInfo, e.ID(), raw.EVENT_COMMAND_EXECUTION_STATUS))
}

func (e *Event) waitInDriver() error {
	err := raw.WaitForEvents(1, (*raw.Event)(&e.Raw))
	if err == nil {
		e.succeeded.Store(true)
	}
	return err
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
		t, readErr := Scalar[time.Duration](Ask(raw.GetEventProfilingInfo, e.ID(), key))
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
	if err = e.waitInDriver(); err == nil {
		return true, nil
	}
	if status, statusErr := e.reportedStatus(); statusErr == nil && status < 0 {
		return true, Failure("clWaitForEvents", status)
	}
	return Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), err
}

// Wait returns when the command has ended, with its failure, or when ctx has.
func (e *Event) Wait(ctx context.Context) error {
	if ctx.Done() == nil && e.gate.open() && takeThread() {
		ended, err := e.block()
		returnThread()
		if ended {
			return err
		}
	}
	select {
	case <-e.Ended():
		return e.outcome
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// Ended returns a channel that is closed when the command has ended.
func (e *Event) Ended() <-chan struct{} {
	e.watchOnce.Do(func() {
		e.ended = make(chan struct{})
		e.Watch(raw.COMPLETE, true, func(err error) {
			e.outcome = err
			close(e.ended)
		})
	})
	return e.ended
}

// UserEvent is what the handles of one user event share.
type UserEvent struct {
	Owner *Event // the handle whose Close fails an unfinished event

	mu       sync.Mutex
	finished bool
}

// NewUserEvent calls clCreateUserEvent.
func NewUserEvent(c *Context) (*Event, error) {
	id, err := raw.CreateUserEvent(c.ID)
	if err != nil {
		return nil, err
	}
	c.openUserEvents.Add(1)
	e := &Event{gate: make(gate)}
	e.User = &UserEvent{Owner: e}
	e.Own(e.resource(id, c))
	return e, nil
}

// Finish sets the status of a user event, once.
func (e *Event) Finish(status int32) error {
	const op = "clSetUserEventStatus"
	u := e.User
	if u == nil {
		kind, err := Scalar[uint32](Ask(raw.GetEventInfo, e.ID(), raw.EVENT_COMMAND_TYPE))
		if err != nil {
			return err
		}
		if kind != raw.COMMAND_USER {
			return Refuse(op, raw.INVALID_EVENT, "it is not a user event")
		}
		return raw.SetUserEventStatus(e.ID(), status)
	}

	u.mu.Lock()
	defer u.mu.Unlock()
	if u.finished {
		return Refuse(op, raw.INVALID_OPERATION, "the user event has already ended")
	}
	if status < 0 {
		e.Context.order.Lock()
		defer e.Context.order.Unlock()
	}
	if err := raw.SetUserEventStatus(e.ID(), status); err != nil {
		return err
	}
	u.finished = true
	e.Context.openUserEvents.Add(-1)
	close(e.gate)
	return nil
}

// FailIfOrphaned fails a user event that its owner is leaving unfinished, so
// that nothing waits for it for ever. e need not be in use.
func (e *Event) FailIfOrphaned() error {
	if e == nil || e.User == nil || e.User.Owner != e || e.gate.open() || !e.Use() {
		return nil
	}
	defer e.Done()
	if err := e.Finish(raw.INVALID_EVENT); !Is(err, raw.INVALID_OPERATION) {
		return err
	}
	return nil
}
