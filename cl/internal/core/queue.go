package core

import (
	"cmp"
	"container/list"
	"context"
	"time"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// Queue is the state of a cl.Queue.
type Queue struct {
	Ref
	// Self points here. A cl.Queue holds its address, which puts this state as
	// many pointers behind a *cl.Queue as behind a cl.Step: escape analysis
	// then leaves a Step and its wait list on the stack.
	Self       *Queue
	Device     *Device
	Properties uint64

	line *line
}

// line is what all handles of one cl_command_queue share: the order of its commands.
type line struct {
	quirk.Queue

	// Guarded by Context.mu; see backlog.go.
	handles     int
	backlog     list.List // of *entry
	blocked     int       // in the backlog
	barrier     *entry    // the latest, until it ends
	interrupted bool      // a user event has failed since the last command
	sawFailure  bool      // or ever
}

// OwnQueue takes over the new queue id. The caller holds an object of c.
func OwnQueue(c *Context, id raw.CommandQueue, d *Device, properties uint64) *Queue {
	q := &Queue{Device: d, Properties: properties}
	q.Own(q.join(c, id))
	return q
}

// RetainQueue returns a new handle of id. One that the binding makes for itself is
// private, and so is no leak.
func RetainQueue(id raw.CommandQueue, private bool) (*Queue, error) {
	if id == 0 {
		return nil, errs.Closed("FromRaw", QueueKind)
	}
	ask := func(key uint32) query.Func { return query.Of(raw.GetCommandQueueInfo, id, key) }
	c, err := holdContextOf(ask(raw.QUEUE_CONTEXT))
	if err != nil {
		return nil, err
	}
	defer c.drop() //nolint:errcheck // it releases only after another failure
	deviceID, deviceErr := query.Scalar[raw.DeviceID](ask(raw.QUEUE_DEVICE))
	properties, propertiesErr := query.Scalar[uint64](ask(raw.QUEUE_PROPERTIES))
	if err := cmp.Or(deviceErr, propertiesErr); err != nil {
		return nil, err
	}
	q := &Queue{Device: FindDevice(c.Devices, deviceID), Properties: properties}
	if q.Device == nil {
		return nil, errs.Refuse("FromRaw", raw.INVALID_DEVICE, "the queue's device is not one of its context's")
	}
	if err := raw.RetainCommandQueue(id); err != nil {
		return nil, err
	}
	if private {
		q.OwnPrivately(q.join(c, id))
	} else {
		q.Own(q.join(c, id))
	}
	q.NoteRawUse()
	return q, nil
}

// join makes q one of the handles of id, and returns what it is to own.
func (q *Queue) join(c *Context, id raw.CommandQueue) Resource {
	c.mu.Lock()
	defer c.mu.Unlock()
	l := c.lines[id]
	if l == nil {
		l = &line{Queue: quirk.Queue{
			ID: id, Context: c.ID, Device: q.Device.ID(), Ancestors: q.Device.Ancestors, Faults: &q.Device.Faults,
			InOrder: q.InOrder(), OnDevice: q.OnDevice(),
		}}
		c.lines[id] = l
		c.workarounds.OpenQueue(&l.Queue)
	}
	l.handles++
	q.Self, q.line = q, l
	return Resource{Kind: QueueKind, Raw: uintptr(id), Context: c, Release: func(uintptr) error { return c.leave(l) }}
}

// leave releases one handle's reference. Commands in the backlog hold their handle, so the
// last one never waits here for a user event.
func (c *Context) leave(l *line) error {
	c.mu.Lock()
	l.handles--
	last := l.handles == 0
	if last {
		delete(c.lines, l.ID)
	}
	c.mu.Unlock()
	if last {
		return c.workarounds.ReleaseQueue(&l.Queue)
	}
	return raw.ReleaseCommandQueue(l.ID)
}

// QueueOf returns what lies behind a cl.Queue, or nil.
func QueueOf[H ~struct{ state **Queue }](h *H) *Queue {
	if self := State(h); self != nil {
		return *self
	}
	return nil
}

// ID returns the driver's handle.
func (q *Queue) ID() raw.CommandQueue { return raw.CommandQueue(q.Raw) }

// InOrder reports whether commands run in the order of their enqueueing.
func (q *Queue) InOrder() bool { return q.Properties&raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0 }

// OnDevice reports whether only kernels can enqueue to q.
func (q *Queue) OnDevice() bool { return q.Properties&raw.QUEUE_ON_DEVICE != 0 }

// HoldHostQueue is Hold for a queue that the host gives commands to.
func HoldHostQueue(q *Queue, op string) error {
	if q == nil || !q.TryHold() {
		return errs.Closed(op, QueueKind)
	}
	if q.OnDevice() {
		q.Drop()
		return errs.Refuse(op, raw.INVALID_COMMAND_QUEUE, "only kernels can use an on-device queue")
	}
	return nil
}

// The methods below need q held.

// NoteRawUse says that package raw may have enqueued commands.
func (q *Queue) NoteRawUse() { q.line.Enqueued.Add(1) }

// Flush submits q's commands, and never waits for a user event.
func (q *Queue) Flush() error { return q.flush(nil) }

// flush is Flush on behalf of one command, unless e is nil.
func (q *Queue) flush(e *Event) error {
	q.Context.mu.RLock()
	defer q.Context.mu.RUnlock()
	return q.flushLocked(e)
}

func (q *Queue) flushLocked(e *Event) error {
	c := q.Context
	f := quirk.Flush{Queue: &q.line.Queue, ContextBlocked: len(c.blocked) > 0, QueueBlocked: q.line.blocked > 0}
	if e != nil && c.blocked[e.ID()] == nil {
		f.Runnable = e.ID()
	}
	return c.workarounds.Flush(f)
}

// Finish waits for the commands that q has now. clFinish would also wait for later ones on
// some drivers, and spin on others.
func (q *Queue) Finish(ctx context.Context) error {
	start := time.Now()
	place, err := q.waitForMarker(ctx, start, false)
	if place == 0 {
		return err
	}

	// After a user event's failure, the marker may have ended ahead of earlier commands.
	events, sawFailure := q.holdBacklog(place)
	if !sawFailure {
		return err
	}
	defer dropAll(events)
	for _, e := range events {
		if ended, err := e.wait(ctx, start); !ended {
			return err
		}
	}

	// A marker that completes shows that the failure was not the device's, and has stopped
	// spreading. It is worth a wait for later commands only where it may not have.
	const maxMarkers = 100
	for n := 0; n < maxMarkers && place != 0 && errs.Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST); n++ {
		if q.line.Enqueued.Load() != place && !q.Device.Faults.KeepsFailing {
			return nil
		}
		place, err = q.waitForMarker(ctx, start, true)
	}
	return err
}

// waitForMarker enqueues one, and waits unless it is blocked and that is a reason not to. It
// returns the marker's place if it has ended, and otherwise 0.
func (q *Queue) waitForMarker(ctx context.Context, start time.Time, unlessBlocked bool) (place uint64, err error) {
	c := newCommand(q, Request{Op: "clFinish", Fence: Marker}, true)
	c.private = true
	marker, err := c.run(nil)
	if err != nil {
		return 0, err
	}
	defer marker.Close() // the commands are what matters
	if unlessBlocked && marker.isBlocked() {
		return 0, nil
	}
	ended, err := marker.wait(ctx, start)
	if !ended {
		return 0, err
	}
	return marker.place, err
}
