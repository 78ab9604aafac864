package cl

import (
	"reflect"
	"slices"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
)

// Target says where and when a command runs. It is a [*Queue] or a [Step]. Commands refuse any other type,
// even one that embeds these.
type Target interface {
	// Parts returns the queue, the events to wait for, some of which may be nil,
	// and where to store the command's event, or nil. It serves code that
	// enqueues several commands as one.
	Parts() (q *Queue, after []*Event, done **Event)

	target()
}

// Step is a queue, together with the events that a command waits for and the place to store the command's
// own event (event_wait_list and event). [Queue.After] and [Queue.Record] make one.
type Step struct {
	queue *Queue
	after []*Event
	done  **Event
}

func (*Queue) target() {}
func (Step) target()   {}

// Parts implements [Target].
func (q *Queue) Parts() (queue *Queue, after []*Event, done **Event) { return q, nil, nil }

// Parts implements [Target].
func (s Step) Parts() (queue *Queue, after []*Event, done **Event) { return s.queue, s.after, s.done }

// After returns a target whose command waits for events, skipping nil ones. If one has already failed, the
// command is refused; if one fails later, so does the command. If an event belongs to another queue, that
// queue is flushed.
func (q *Queue) After(events ...*Event) Step { return Step{queue: q, after: events} }

// After returns s with more events to wait for.
func (s Step) After(events ...*Event) Step {
	if len(s.after) > 0 {
		events = slices.Concat(s.after, events)
	}
	return Step{s.queue, events, s.done}
}

// Record returns a target whose command stores its event in *done, for the caller
// to close. A command that returns an error leaves *done alone; otherwise an
// event that was there is overwritten, not closed.
func (q *Queue) Record(done **Event) Step { return Step{queue: q, done: done} }

// Record returns s with done as the place for its command's event.
func (s Step) Record(done **Event) Step { return Step{s.queue, s.after, done} }

// EnqueueMarker enqueues a command that does nothing, for the sake of its event
// (clEnqueueMarkerWithWaitList). The event ends once those in t's wait list have ended or, if the list is
// empty, once all earlier commands have. Even with a wait list, it may wait for earlier commands too.
func EnqueueMarker(t Target) error {
	return enqueueFence(t, core.Marker)
}

// EnqueueBarrier enqueues a marker that later commands wait for, even in an out-of-order
// queue (clEnqueueBarrierWithWaitList).
func EnqueueBarrier(t Target) error {
	return enqueueFence(t, core.Barrier)
}

func enqueueFence(t Target, fence *core.Operation) error {
	switch t.(type) {
	case *Queue, Step:
	case nil:
		return errs.Closed(fence.Name, core.QueueKind)
	default:
		return errs.NoTarget(fence.Name, reflect.TypeOf(t))
	}
	q, after, done := t.Parts()
	return core.Enqueue(core.QueueOf(q), after, done, core.Request{Operation: fence}, nil)
}
