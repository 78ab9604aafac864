package core

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/driver"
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

	shared *sharedQueue
}

// sharedQueue is what all handles of one cl_command_queue share: the order of its commands.
type sharedQueue struct {
	driver.Queue
	context *Context

	wasLent  atomic.Bool  // by Control
	rawUsers atomic.Int32 // counts those that may enqueue unseen: calls of Control under way, and C if it made the queue

	isForZeros      atomic.Bool
	endedOutOfOrder atomic.Int64 // commands that are known to have ended, though earlier ones are not

	mayBlockOrFail atomic.Bool // false only if it has no blocked commands and no failures; set under Context.mu
	waiters        waiters
	svm            heldSVM
	releasing      sync.Mutex
	forZeros       *Queue // held; guarded by the turn; see zeros.go

	// Guarded by Context.mu.
	handles int

	blocked eventList // oldest first; see blocked.go
	barrier *Event    // the latest blocked command that later ones wait for
	ready   []*Event

	failures *failures // see failure.go
	finished uint64    // the serial up to which a Finish has reported

	pending    eventList // see pending.go
	hasWaiter  bool      // waitForPending is running
	unreleased []*Ref    // see drop
}

// OwnQueue takes over the new queue id. The caller holds an object of c.
func OwnQueue(c *Context, id raw.CommandQueue, d *Device, properties uint64) *Queue {
	q := &Queue{Device: d, Properties: properties}
	q.Own(q.join(c, id, false))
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
		q.OwnPrivately(q.join(c, id, true))
	} else {
		q.Own(q.join(c, id, true))
	}
	q.shared.NextPlace() // C may have enqueued commands
	return q, nil
}

// join makes q one of the handles of id, and returns what it is to own.
func (q *Queue) join(c *Context, id raw.CommandQueue, isFromRaw bool) Resource {
	sq := &sharedQueue{context: c, failures: new(failures), Queue: driver.Queue{
		ID: id, Device: q.Device.ID(), Ancestors: q.Device.Ancestors, InOrder: q.InOrder(), OnDevice: q.OnDevice(),
		IsChecked: c.Checker != nil,
	}}
	if isFromRaw {
		sq.rawUsers.Add(1)
	}
	sq.Calls = quirk.ForQueue(&sq.Queue, &q.Device.Faults)
	c.mu.Lock()
	defer c.mu.Unlock()
	sq = cmp.Or(c.queues[id], sq)
	sq.handles++
	c.queues[id], q.Self, q.shared = sq, q, sq
	return Resource{Kind: QueueKind, Raw: uintptr(id), Context: c, Release: func(uintptr) error { return c.leave(sq) }}
}

// leave releases one handle's reference to the queue. Blocked commands hold their handle, so the last
// release never has to wait for a user event.
func (c *Context) leave(sq *sharedQueue) error {
	c.mu.Lock()
	sq.handles--
	last := sq.handles == 0
	if last {
		delete(c.queues, sq.ID)
	}
	c.mu.Unlock()
	if !last {
		return raw.ReleaseCommandQueue(sq.ID)
	}
	err := sq.Calls.Release()
	if q := sq.forZeros; q != nil && q.dropIsLast() {
		err = cmp.Or(err, q.release())
	}
	return err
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

// Control calls f with the driver's queue, which by then has all of q's commands. It refuses a queue
// that a failure has stopped, since f's commands would run on data that are not there.
func (q *Queue) Control(f func(raw.CommandQueue) error) error {
	sq := q.shared
	sq.wasLent.Store(true)
	sq.rawUsers.Add(1)
	defer sq.rawUsers.Add(-1)
	err := q.Context.handOver(func() []*Event { return []*Event{sq.blocked.last} })
	next := order{serial: math.MaxUint64, afterAll: sq.InOrder}
	q.Context.mu.Lock()
	err = cmp.Or(err, sq.refusal("Control", next, sq.failures.causeFor(next)))
	q.Context.mu.Unlock()
	if err != nil {
		return err
	}
	defer q.Lend()
	defer sq.NextPlace() // f may have enqueued commands
	return f(q.ID())
}

// Flush has the device start on those of q's commands that are not blocked.
func (q *Queue) Flush() error { return q.shared.Flush() }

const finishOp = "clFinish"

// Finish waits for the commands that q has now, and reports a failure of any of them.
func (q *Queue) Finish(ctx context.Context) (err error) {
	sq := q.shared
	q.Context.mu.Lock()
	unreported, serial, blocked := sq.failures, q.Context.serial, sq.blocked.holdAll()
	q.Context.mu.Unlock()

	q.Hold()
	marker, waiting := newCommand(q, Request{Operation: Marker, Bypasses: true}), BeginOnHost()
	marker.watch()
	defer waiting.End(finishOp, 0)
	if ctx.Done() == nil {
		err = sq.drain(ctx, marker, blocked)
	} else if _, err = withDeadline(ctx, func() (*Event, error) { return nil, sq.drain(ctx, marker, blocked) }); err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return cmp.Or(failure(finishOp, sq.report(unreported, serial)), err)
}

// drain does Finish's waiting, and takes over marker and the holds on blocked. It waits for the blocked
// commands, and through the marker for those that the driver has. Then it releases what they held. It
// avoids clFinish, which on some drivers also waits for later commands, and on others spins.
func (sq *sharedQueue) drain(ctx context.Context, marker *Command, blocked []*Event) error {
	defer dropAll(blocked)
	marker.Recorded = true
	end, err := marker.start()
	if err != nil {
		return err
	}
	defer end.dropAndReuse()
	if len(blocked) > 0 {
		_ = sq.Flush() // the marker's wait tries again
	}
	var late error
	for _, e := range slices.Backward(blocked) { // in order, the last one's wait covers all
		if !e.endsBefore(ctx) {
			return context.Cause(ctx)
		}
		_ = e.wait(finishOp) // Finish reports the failure, from sq.failures
		late = cmp.Or(late, e.seen())
	}
	defer sq.releaseDropped()
	return cmp.Or(end.waitForUser(finishOp, HostSpan{}), failure(finishOp, late))
}
