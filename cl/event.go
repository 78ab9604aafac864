package cl

import (
	"context"
	"runtime"
	"time"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// Event is the progress of one command, from [Queue.Record], or of the host's own work,
// from [NewUserEvent] (cl_event).
type Event core.Handle[core.EventRef]

// Status is how far a command has got (CL_EVENT_COMMAND_EXECUTION_STATUS). It falls as a
// command advances; a negative one is the [Code] of a failure.
type Status int32

// The stages of a command.
const (
	Queued    Status = raw.QUEUED    // CL_QUEUED
	Submitted Status = raw.SUBMITTED // CL_SUBMITTED
	Running   Status = raw.RUNNING   // CL_RUNNING
	Complete  Status = raw.COMPLETE  // CL_COMPLETE
)

var statusNames = map[Status]string{Queued: "CL_QUEUED", Submitted: "CL_SUBMITTED", Running: "CL_RUNNING", Complete: "CL_COMPLETE"}

// String returns the C name of s.
func (s Status) String() string {
	if s < 0 {
		return Code(s).Error()
	}
	return cval.EnumName(s, statusNames)
}

func init() {
	hook.ProfileFrom = func(last, first any) {
		core.State(last.(*Event)).Event.ProfileFrom(core.State(first.(*Event)).Event)
	}
}

// NewUserEvent makes an event by which commands can wait for the host (clCreateUserEvent). End it with
// [Event.Complete] or [Event.Fail]. If it is closed or collected first, it fails with [ErrInvalidEvent],
// so that nothing waits for it for ever. The commands that wait for it stay in Go until it ends. If the
// driver then refuses one, that error becomes the command's failure.
func NewUserEvent(c *Context) (*Event, error) {
	s, err := core.Hold(core.State(c), "clCreateUserEvent", core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return core.Wrap[Event](core.NewUserEvent(s.Context)), nil
}

// EventFromRaw returns a handle of an event that C or package raw made, for the caller to close
// (clRetainEvent). The command's queue, if it has one, must still be open; it is flushed.
func EventFromRaw(id raw.Event) (*Event, error) {
	s, err := core.RetainEvent(id)
	if err != nil {
		return nil, err
	}
	return core.Wrap[Event](s), nil
}

// with calls f with e held.
func (e *Event) with(op string, f func(*core.Event) error) error {
	s, err := core.HoldEvent(core.State(e), op)
	if err != nil {
		return err
	}
	defer s.Drop()
	return f(s)
}

// Clone returns a second handle of the same event, which must be closed separately (clRetainEvent).
// Closing the clone of a user event does not fail it.
func (e *Event) Clone() (clone *Event, err error) {
	err = e.with("clRetainEvent", func(s *core.Event) error {
		clone = core.Wrap[Event](s.NewHandle())
		return nil
	})
	return clone, err
}

// Complete ends a user event, so that the commands that wait for it may run
// (clSetUserEventStatus with CL_COMPLETE).
func (e *Event) Complete() error { return e.end(raw.COMPLETE) }

// Fail ends a user event with a negative code, and so fails the commands that wait for it
// (clSetUserEventStatus). Their queues stop until [Queue.Finish] has reported the failure.
func (e *Event) Fail(code Code) error {
	if code >= 0 {
		return errs.Invalid("clSetUserEventStatus", "the code is %d, and must be negative", code)
	}
	return e.end(int32(code))
}

func (e *Event) end(status int32) error {
	defer runtime.KeepAlive(e) // or its cleanup could fail it first
	return e.with("clSetUserEventStatus", func(s *core.Event) error { return s.End(status) })
}

// Status returns how far the command has got (CL_EVENT_COMMAND_EXECUTION_STATUS). Unlike
// waiting, it does not flush the queue.
func (e *Event) Status() (status Status, err error) {
	err = e.with("clGetEventInfo", func(s *core.Event) error {
		n, err := s.StatusForUser()
		status = Status(n)
		return err
	})
	return status, err
}

// Wait returns when the command has ended (clWaitForEvents). If it failed, the error matches
// both [ErrExecStatusErrorForEventsInWaitList] and the code with which the failure began.
func (e *Event) Wait() error { return e.WaitContext(context.Background()) }

// WaitContext is [Event.Wait] that gives up when ctx ends, and then returns ctx's cause. The command goes
// on, and still owns its slice: OpenCL cannot cancel it.
func (e *Event) WaitContext(ctx context.Context) error {
	const op = "clWaitForEvents"
	if ctx == nil {
		return errs.Invalid(op, "the context.Context is nil")
	}
	return e.with(op, func(s *core.Event) error { return s.Wait(ctx) })
}

// WaitAll waits until all of events have ended, even if some fail, and joins their failures.
// It skips nil ones, and gives up as [Event.WaitContext] does. Unlike with clWaitForEvents,
// the events may be of several contexts.
func WaitAll(ctx context.Context, events ...*Event) error {
	const op = "clWaitForEvents"
	if ctx == nil {
		return errs.Invalid(op, "the context.Context is nil")
	}
	states := make([]*core.Event, 0, len(events))
	for _, e := range events {
		if e == nil {
			continue
		}
		s, err := core.HoldEvent(core.State(e), op)
		if err != nil {
			return err
		}
		defer s.Drop()
		states = append(states, s)
	}
	return core.WaitAll(ctx, states)
}

// Done returns a channel that is closed when the command has ended, in success
// or in failure; [Event.Wait] then tells which. Like Wait, it flushes the queue. The
// channel outlives e. For a nil or closed e it is already closed, and Wait gives [ErrClosed].
func (e *Event) Done() <-chan struct{} {
	s, err := core.HoldEvent(core.State(e), "Done")
	if err != nil {
		return core.Closed
	}
	defer s.Drop()
	return s.Done()
}

// OnStatus has f run once, on a goroutine of its own, when the command has got to status
// or has failed, even if e is closed by then (clSetEventCallback). Its argument is the
// failure, or nil.
func (e *Event) OnStatus(status Status, f func(error)) error {
	const op = "clSetEventCallback"
	if f == nil || status < Complete || status > Submitted {
		return errs.Invalid(op, "it needs a function, and one of Submitted, Running and Complete")
	}
	return e.with(op, func(s *core.Event) error {
		s.OnStatus(int32(status), f)
		return nil
	})
}

// Profile holds a command's times on its device's clock.
type Profile struct {
	Queued    time.Duration // CL_PROFILING_COMMAND_QUEUED
	Submitted time.Duration // CL_PROFILING_COMMAND_SUBMIT
	Started   time.Duration // CL_PROFILING_COMMAND_START
	Ended     time.Duration // CL_PROFILING_COMMAND_END
}

// Duration returns how long the command ran.
func (p Profile) Duration() time.Duration { return p.Ended - p.Started }

// Profile returns when the command was queued, started and ended (clGetEventProfilingInfo). It must have
// completed, on a queue whose [QueueOptions] have Profiling. For a call that makes several commands, such
// as a sort, the profile spans from the first to the last.
func (e *Event) Profile() (p Profile, err error) {
	err = e.with("clGetEventProfilingInfo", func(s *core.Event) error {
		times, err := s.Times()
		p = Profile(times)
		return err
	})
	return p, err
}

// Control lends the driver's handle to f, for package raw or a C library (cl_event). It is valid until f
// returns. A command that still waits in Go for a user event is first given to the driver, as by
// [Queue.Control].
func (e *Event) Control(f func(raw.Event) error) error {
	h := core.State(e)
	if err := core.HoldForControl(core.RefOf(h), core.EventKind, f); err != nil {
		return err
	}
	defer h.Drop()
	return h.Event.Control(f)
}

// Close releases the event (clReleaseEvent). The command goes on; an unfinished user event
// fails.
func (e *Event) Close() error { return core.RefOf(core.State(e)).Close() }
