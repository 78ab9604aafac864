package core

import (
	"cmp"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/cstdio"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Event is the state of a cl.Event.
type Event struct {
	Ref
	Queue *Queue     // the Parent; nil for a user event
	User  *UserEvent // nil for a command

	place     uint64 // among its queue's commands; 0 if unknown
	completed atomic.Bool

	// For those who wait on the watcher.
	watchOnce sync.Once
	watch     *watch
	outcome   outcome
}

// outcome is how an event ended.
type outcome struct {
	ended chan struct{}
	err   error // set before ended is closed
}

func (o *outcome) set(err error) {
	o.err = err
	close(o.ended)
}

func (o *outcome) isSet() bool {
	select {
	case <-o.ended:
		return true
	default:
		return false
	}
}

var releaseEvent = Releaser(raw.ReleaseEvent)

// own takes over the event of a command in q, which the caller holds, and returns e.
func (e *Event) own(id raw.Event, q *Queue, place uint64, forUser bool) *Event {
	e.Queue, e.place = q, place
	res := Resource{Kind: EventKind, Raw: uintptr(id), Context: q.Context, Parent: &q.Ref, Release: releaseEvent}
	if forUser {
		e.Own(res)
	} else {
		e.OwnPrivately(res)
	}
	return e
}

// RetainEvent returns a new handle of id, and flushes its queue.
func RetainEvent(id raw.Event) (*Event, error) {
	if id == 0 {
		return nil, errs.Closed("FromRaw", EventKind)
	}
	queue, err := query.Scalar[raw.CommandQueue](query.Of(raw.GetEventInfo, id, raw.EVENT_COMMAND_QUEUE))
	if err != nil {
		return nil, err
	}
	if queue == 0 {
		return retainUserEvent(id)
	}
	q, err := RetainQueue(queue, true)
	if err != nil {
		return nil, err
	}
	defer q.Close() // the event holds it
	if err := q.Flush(); err != nil {
		return nil, err
	}
	if err := raw.RetainEvent(id); err != nil {
		return nil, err
	}
	return new(Event).own(id, q, 0, true), nil
}

func dropAll(events []*Event) {
	for _, e := range events {
		e.Drop()
	}
}

// ID returns the driver's handle.
func (e *Event) ID() raw.Event { return raw.Event(e.Raw) }

// The methods below need e held.

// Clone retains e in a new state.
func (e *Event) Clone() (*Event, error) {
	if err := raw.RetainEvent(e.ID()); err != nil {
		return nil, err
	}
	if e.User != nil {
		return e.Context.ownUserEvent(e.ID(), retained), nil
	}
	return new(Event).own(e.ID(), e.Queue, e.place, true), nil
}

// Status returns the execution status, which is negative after a failure.
func (e *Event) Status() (int32, error) {
	if e.completed.Load() {
		return raw.COMPLETE, nil
	}
	status, err := reportedStatus(e.ID())
	if err != nil || status != raw.COMPLETE || e.User != nil {
		return status, err
	}
	return e.verdict(status, e.waitInDriver())
}

func reportedStatus(id raw.Event) (int32, error) {
	return query.Scalar[int32](query.Of(raw.GetEventInfo, id, raw.EVENT_COMMAND_EXECUTION_STATUS))
}

func (e *Event) waitInDriver() error { return raw.WaitForEvents(1, (*raw.Event)(&e.Raw)) }

// verdict returns the true status of a command that has ended. It has completed only if its
// status and clWaitForEvents both say so, since each misses a failure on some driver. That
// call is also what makes the command's writes visible to the host.
func (e *Event) verdict(reported int32, waitErr error) (int32, error) {
	switch {
	case reported < 0:
	case errs.Is(waitErr, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST):
		return raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, nil
	case waitErr != nil:
		return reported, waitErr
	case reported == raw.COMPLETE:
		cstdio.Flush()
		e.Queue.line.Completed.Store(e.place)
		e.completed.Store(true)
	}
	return reported, nil
}

// Failure is the error of op when an event that it needs has this status. It is nil
// unless that is negative.
func Failure(op string, status int32) error {
	switch {
	case status >= 0:
		return nil
	case status == raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST:
		return &raw.Error{Op: op, Err: raw.Code(status)}
	}
	return &raw.Error{Op: op, Err: fmt.Errorf("%w: the event ended with %w",
		raw.Code(raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), raw.Code(status))}
}

// Profiled reports whether e may have times.
func (e *Event) Profiled() bool {
	return e.Queue != nil && e.Queue.Properties&raw.QUEUE_PROFILING_ENABLE != 0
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
