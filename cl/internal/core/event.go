package core

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/park"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// EventRef is the state of a cl.Event: one of an Event's handles.
type EventRef struct {
	Ref
	Event *Event // the Parent
}

// Event is the progress of a command, or a user event. It lives while it is held.
type Event struct {
	Ref
	Queue *Queue // the Parent, or held by it; nil for a user event
	first *Event // see ProfileFrom

	commandType uint32
	order
	watchers watchers
	ticket   driver.Ticket // set before it is submitted; zero if the driver never got the command

	stageNow atomic.Int32
	cause    error // of its failure; guarded by Context.mu until it has ended

	// Guarded by Context.mu.
	node
	command        *Command // while it is blocked or pending
	previous, next *Event   // in its queue's list of blocked or of pending events

	waiting  sync.Mutex // lets only one of e's waiters into the driver
	admitted park.Latch // see waiters
	ending   sync.Once
	doneOnce sync.Once
	done     chan struct{}

	standIn standIn
}

// stage is how far an event has got.
type stage int32

const (
	submitted stage = iota // the driver has its command, and nothing blocks that
	blocked                // its command is blocked, or it is an open user event
	ended
)

func (e *Event) stage() stage     { return stage(e.stageNow.Load()) }
func (e *Event) setStage(s stage) { e.stageNow.Store(int32(s)) }

func (e *Event) hasCompleted() bool { return e.stage() == ended && e.cause == nil }

// setOutcome ends e. It needs Context.mu.
func (e *Event) setOutcome(cause error) {
	e.cause = cause
	e.setStage(ended)
}

// finalStatus is the execution status of an event that has ended.
func (e *Event) finalStatus() int32 {
	if e.cause == nil {
		return raw.COMPLETE
	}
	code := failedWait
	errors.As(e.cause, &code)
	return int32(code)
}

// spareEvents lets a blocking call allocate nothing.
var spareEvents = sync.Pool{New: func() any { return new(Event) }}

// newEvent returns one for a command of q, held.
func newEvent(q *Queue, commandType uint32, o order) *Event {
	e := spareEvents.Get().(*Event)
	e.Queue, e.commandType, e.order = q, commandType, o
	e.ownWhileHeld(Resource{Kind: EventKind, Context: q.Context, Parent: &q.Ref})
	return e
}

func (c *Command) newEvent() *Event {
	e := newEvent(c.Queue, c.Operation.Type, c.order)
	e.watchers = c.watchers
	return e
}

var releaseEvent = Releaser(raw.ReleaseEvent)

// own takes over the driver's event of e's command.
func (e *Event) own(id raw.Event, place uint64) {
	e.ticket = driver.Ticket{Event: id, Place: place}
	e.Raw, e.Release = uintptr(id), releaseEvent
}

// dropAndReuse is Drop for an event that has had no handle.
func (e *Event) dropAndReuse() {
	if !e.dropIsLast() {
		return
	}
	e.releaseUnasked()
	if !e.wasBlocked { // else the graph may still point to it
		*e = Event{}
		spareEvents.Put(e)
	}
}

func dropAll(events []*Event) {
	for _, e := range events {
		e.Drop()
	}
}

// HoldEvent holds the event behind a handle, for the caller to drop.
func HoldEvent(h *EventRef, op string) (*Event, error) {
	if !RefOf(h).TryHold() {
		return nil, errs.Closed(op, EventKind)
	}
	defer h.Drop()
	h.Event.Hold()
	return h.Event, nil
}

// RetainEvent returns a new handle of id, and flushes its queue.
func RetainEvent(id raw.Event) (*EventRef, error) {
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
	e := newEvent(q, 0, order{})
	defer e.Drop()
	e.own(id, 0)
	return e.NewHandle(), nil
}

// The methods below need e held.

// NewHandle returns a handle for a user to close.
func (e *Event) NewHandle() *EventRef { return e.newHandle(nil) }

func (e *Event) newHandle(onClose func(uintptr) error) *EventRef {
	h := &EventRef{Event: e}
	h.Own(Resource{Kind: EventKind, Context: e.Context, Parent: &e.Ref, Release: onClose})
	return h
}

// Status returns the execution status, which is negative after a failure.
func (e *Event) Status() (int32, error) {
	if e.Queue == nil {
		e.syncWithStandIn()
	}
	switch e.stage() {
	case blocked:
		if e.Queue == nil {
			return raw.SUBMITTED, nil
		}
		return raw.QUEUED, nil
	case submitted:
		if !e.Queue.shared.HasCompleted(&e.ticket) {
			if status, err := driver.Status(e.ticket.Event); err != nil || status > raw.COMPLETE {
				return status, err
			}
		}
		e.conclude(func() error { return e.Queue.shared.Calls.Confirm(&e.ticket) })
	}
	return e.finalStatus(), nil
}

// Info is clGetEventInfo. It answers by itself for an event that the driver does not have.
func (e *Event) Info(key uint32, size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
	switch {
	case key == raw.EVENT_COMMAND_EXECUTION_STATUS:
		status, err := e.StatusForUser()
		query.Answer(status, size, value, sizeRet)
		return err
	case key == raw.EVENT_COMMAND_TYPE && e.commandType != 0: // the driver's may be of a marker in its place
		query.Answer(e.commandType, size, value, sizeRet)
	case e.stage() != blocked && e.ticket.Event != 0:
		return raw.GetEventInfo(e.ticket.Event, key, size, value, sizeRet)
	case key == raw.EVENT_CONTEXT:
		query.Answer(e.Context.ID, size, value, sizeRet)
	case key == raw.EVENT_REFERENCE_COUNT:
		query.Answer(uint32(1), size, value, sizeRet)
	case key == raw.EVENT_COMMAND_QUEUE && e.Queue == nil:
		query.Answer(raw.CommandQueue(0), size, value, sizeRet)
	case key == raw.EVENT_COMMAND_QUEUE:
		query.Answer(e.Queue.ID(), size, value, sizeRet)
	default:
		return &raw.Error{Op: "clGetEventInfo", Err: raw.Code(raw.INVALID_VALUE)}
	}
	return nil
}

// Profiled reports whether e may have times.
func (e *Event) Profiled() bool {
	return e.Queue != nil && e.Queue.Properties&raw.QUEUE_PROFILING_ENABLE != 0
}

// ProfilingInfo is clGetEventProfilingInfo.
func (e *Event) ProfilingInfo(key uint32, size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
	status, err := e.StatusForUser()
	if err != nil {
		return err
	}
	if status != raw.COMPLETE || !e.Profiled() {
		return errs.Refuse("clGetEventProfilingInfo", raw.PROFILING_INFO_NOT_AVAILABLE, "it needs a completed command of a queue with Profiling")
	}
	if e.first != nil && key != raw.PROFILING_COMMAND_END && key != raw.PROFILING_COMMAND_COMPLETE {
		return e.first.ProfilingInfo(key, size, value, sizeRet)
	}
	return raw.GetEventProfilingInfo(e.ticket.Event, key, size, value, sizeRet)
}

// ProfileFrom makes e's profile span several commands of its queue, from first's to its own. It must be
// called before a user has e.
func (e *Event) ProfileFrom(first *Event) {
	if e != first && e.Profiled() {
		first.Hold()
		e.Parent.Drop() // first holds the queue
		e.first, e.Parent = first, &first.Ref
	}
}

// Times is cl.Profile.
type Times struct{ Queued, Submitted, Started, Ended time.Duration }

// Times returns the four times of e's command, by ProfilingInfo.
func (e *Event) Times() (_ Times, err error) {
	read := func(key uint32) time.Duration {
		t, readErr := query.Scalar[time.Duration](query.Of((*Event).ProfilingInfo, e, key))
		err = cmp.Or(err, readErr)
		return t
	}
	times := Times{
		read(raw.PROFILING_COMMAND_QUEUED), read(raw.PROFILING_COMMAND_SUBMIT),
		read(raw.PROFILING_COMMAND_START), read(raw.PROFILING_COMMAND_END),
	}
	return times, err
}

// Control calls f with the driver's event, or with a stand-in if there is none. A blocked command is
// handed over first.
func (e *Event) Control(f func(raw.Event) error) error {
	if e.Queue != nil {
		defer e.Lend()
		if err := e.handOverNow(); err != nil {
			return err
		}
		if id := e.ticket.Event; id != 0 {
			return f(id)
		}
	}
	id, err := e.standInID()
	if err != nil {
		return err
	}
	defer e.followStandIn()
	return f(id)
}

// eventList is a doubly linked list through its events' own fields, so that it allocates nothing.
type eventList struct {
	first, last *Event
	length      int
}

func (l *eventList) push(e *Event) {
	if e.previous = l.last; l.last == nil {
		l.first = e
	} else {
		l.last.next = e
	}
	l.last = e
	l.length++
}

// holdAll returns the events, held.
func (l *eventList) holdAll() (events []*Event) {
	for e := l.first; e != nil; e = e.next {
		e.Hold()
		events = append(events, e)
	}
	return events
}

func (l *eventList) remove(e *Event) {
	if e.previous == nil {
		l.first = e.next
	} else {
		e.previous.next = e.next
	}
	if e.next == nil {
		l.last = e.previous
	} else {
		e.next.previous = e.previous
	}
	e.previous, e.next = nil, nil
	l.length--
}
