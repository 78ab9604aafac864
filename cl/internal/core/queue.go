package core

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/errs"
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

	lane   *lane
	unkept atomic.Bool // it may have commands that the keeper has no event for
}

// NewQueue returns the state for a queue that Own or OwnRaw is about to fill,
// and the function that releases it.
func NewQueue() (*Queue, func(raw.CommandQueue) error) {
	q := &Queue{lane: new(lane)}
	q.Self = q
	q.unkept.Store(true)
	l := q.lane
	return q, func(id raw.CommandQueue) error {
		// Some drivers drain a queue to release it, which must not hold up the
		// goroutine that is about to finish a user event.
		release := func() error { return raw.ReleaseCommandQueue(id) }
		switch c := l.context; {
		case l.device.Faults.FreesBusySubDevice && !l.device.IsRoot():
			// PoCL frees a sub-device under its commands, whose threads touch it for a
			// moment even after they have ended. Context.Go keeps the devices.
			c.Go(func() {
				_ = raw.Finish(id)
				time.Sleep(sweepInterval)
				_ = release()
			})
		case !c.Gated() && !c.serial:
			return release()
		case c.serial:
			if g, err := l.try(release); g == nil {
				return err
			}
			c.Go(func() { _ = l.await(release) }) // Close has returned by then
		default:
			c.Go(func() { _ = release() })
		}
		return nil
	}
}

// Describe records what q was made with.
func (q *Queue) Describe(c *Context, id raw.CommandQueue, d *Device, properties uint64) {
	*q.lane, q.Device, q.Properties = lane{c, d, id}, d, properties
}

// ID returns the driver's handle.
func (q *Queue) ID() raw.CommandQueue { return raw.CommandQueue(q.Raw) }

// InOrder reports whether commands run in the order of their enqueueing.
func (q *Queue) InOrder() bool { return q.Properties&raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE == 0 }

// OnDevice reports whether only kernels can enqueue to q.
func (q *Queue) OnDevice() bool { return q.Properties&raw.QUEUE_ON_DEVICE != 0 }

// HoldHostQueue is Use for a queue that the host gives commands to.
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

// Flush submits the commands of q, which the caller has in use, and never waits
// for a user event.
func (q *Queue) Flush() error {
	flush := func() error { return raw.Flush(q.ID()) }
	if !q.Context.serial {
		return flush()
	}
	g, err := q.lane.try(flush)
	if g != nil {
		q.Hold()
		go func() {
			defer q.Drop()
			_ = q.lane.await(flush) // Flush has returned
		}()
	}
	return err
}

// Finish waits for the commands of q, which the caller has in use.
func (q *Queue) Finish(ctx context.Context) error {
	finish := func() error { return raw.Finish(q.ID()) }
	switch {
	case q.Context.serial:
		return q.aside(ctx, func() error { return q.lane.await(finish) })
	case ctx.Done() == nil && q.canBlock() && takeThread(q.Context):
		defer returnThread()
		return finish()
	}
	marker, err := Run(q, "clFinish", Async, true, Marker)
	if err != nil {
		return err
	}
	defer marker.Close() // the commands are what matters
	if err := marker.Wait(ctx); !errs.Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
		return err
	}
	// PoCL fails a marker at once, while earlier commands may still be running.
	return q.aside(ctx, finish)
}

// aside waits for f, which uses q, or for ctx.
func (q *Queue) aside(ctx context.Context, f func() error) error {
	var err error
	ended := make(chan struct{})
	q.Hold()
	go func() {
		err = f()
		q.Drop()
		close(ended)
	}()
	return await(ctx, ended, &err)
}

// canBlock reports whether waiting may be left to clFinish or to a blocking command.
// Behind a user event such a call may hold up other users of the queue, among them the
// one who would end that event. On Mesa 22 it returns early after someone's flush.
func (q *Queue) canBlock() bool {
	return !q.Context.serial && !q.Context.Gated() && !q.Device.Faults.BlocksTooBriefly
}

// maxBlocked bounds the calls that wait inside the driver, each on an OS thread.
// Further waiters park on the watcher, at some cost in latency.
const maxBlocked = 32

var blocked atomic.Int32

func takeThread(c *Context) bool {
	// A wait in another driver would keep its turn for too long; see serial.go.
	if blocked.Add(1) > maxBlocked || takingTurns.Load() && !c.serial {
		returnThread()
		return false
	}
	return true
}

func returnThread() { blocked.Add(-1) }

// QueueOf returns what lies behind a cl.Queue, or nil.
func QueueOf[H ~struct{ state **Queue }](h *H) *Queue {
	if self := State(h); self != nil {
		return *self
	}
	return nil
}
