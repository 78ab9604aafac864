package core

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
)

// New memory is zero, but a fill would be wasted on memory whose first command overwrites it all. So the
// fill is put off until a command that needs the zeros is submitted. Each such command then waits for the
// fill. The fill runs on a queue of the binding's own, where no user's command is ahead of it.

// Zeros is the promise that one allocation starts as zeros. All views of that share it.
type Zeros struct {
	Size uintptr // of the allocation, in bytes
	// Fill zeroes the allocation. It has no operands: the driver keeps the memory while it runs.
	Fill *Operation

	isInitialized atomic.Bool // the memory has been filled or overwritten

	mu      sync.Mutex // locked after the turn of a user's queue, and before that of the fill's queue
	filling *Event     // held; nil unless the fill is under way
}

func (z *Zeros) needsFill() bool { return z != nil && !z.isInitialized.Load() }

// start starts the fill on q, unless it is under way or not needed. It returns its event, held, or nil.
func (z *Zeros) start(q *Queue) (*Event, error) {
	z.mu.Lock()
	defer z.mu.Unlock()
	if z.filling == nil && z.needsFill() {
		q.Hold()
		c := newCommand(q, Request{Operation: z.Fill, Bypasses: true}) // so that a failure stops no other fill
		c.Recorded, c.Detail = true, z
		c.watch()
		e, err := c.start()
		if err != nil {
			return nil, err
		}
		_ = q.Flush() // the wait tries again
		z.filling = e
		go z.awaitFill(e)
	}
	if z.filling != nil {
		z.filling.Hold()
	}
	return z.filling, nil
}

// awaitFill notes the end of the fill. After a failure, the next command starts another.
func (z *Zeros) awaitFill(e *Event) {
	defer e.Drop()
	err := e.wait(waitOp)
	z.mu.Lock()
	defer z.mu.Unlock()
	z.filling = nil
	z.isInitialized.Store(err == nil)
}

// addFillsToWaitList puts the fills that c needs in its wait list. It needs the turn.
func (c *Command) addFillsToWaitList() error {
	for i := range c.Operands {
		if z := c.Operands[i].Object.Zeros; z.needsFill() && c.Operands[i].Overwritten != z.Size {
			q, err := c.Queue.shared.queueForZeros(c.Queue.Device)
			if err != nil {
				return err
			}
			e, err := z.start(q)
			if err != nil {
				return err
			}
			c.addFill(e)
		}
	}
	return nil
}

// addFill puts the fill e, which may be nil, in c's wait list, and takes over the caller's hold on it.
func (c *Command) addFill(e *Event) {
	if e == nil {
		return
	}
	if c.fills = append(c.fills, e); !slices.Contains(c.WaitList, e.ticket.Event) {
		c.WaitList = append(c.WaitList, e.ticket.Event)
	}
}

// submitAfterZeros gives c to the driver, behind the fills that it needs. If c overwrites all of an
// allocation, that one needs no fill any more.
func (c *Command) submitAfterZeros() (err error) {
	if err := c.addFillsToWaitList(); err != nil {
		return err
	}
	for i := range c.Operands {
		z := c.Operands[i].Object.Zeros
		if !z.needsFill() || c.Operands[i].Overwritten != z.Size {
			continue
		}
		z.mu.Lock() // a fill that began now could run after c
		defer z.mu.Unlock()
		if z.filling != nil {
			z.filling.Hold()
			c.addFill(z.filling)
			break
		}
		if err = c.call(); err == nil {
			z.isInitialized.Store(true)
		}
		return err
	}
	return c.call()
}

// ZeroNow returns once r, which is held, needs no fill. It must be called before package raw can reach the
// memory, since a later fill would undo what that writes.
func (r *Ref) ZeroNow() error {
	if !r.Zeros.needsFill() {
		return nil
	}
	q, err := r.Context.holdQueueForZeros(r.Context.Devices[0])
	if err != nil {
		return err
	}
	defer q.Drop()
	e, err := r.Zeros.start(q)
	if e == nil {
		return err
	}
	defer e.Drop()
	return e.wait(r.Zeros.Fill.Name)
}

// queueForZeros returns the queue for the fills that sq's commands need, which sq holds from then on.
// It needs the turn.
func (sq *sharedQueue) queueForZeros(d *Device) (_ *Queue, err error) {
	if sq.forZeros == nil {
		sq.forZeros, err = sq.context.holdQueueForZeros(d)
	}
	return sq.forZeros, err
}

// queuesForZeros has a context's queue for each device. They are not held, or they would keep the context.
type queuesForZeros struct {
	sync.Mutex
	byDevice map[raw.DeviceID]*Queue
}

func (c *Context) holdQueueForZeros(d *Device) (*Queue, error) {
	all := &c.forZeros
	all.Lock()
	defer all.Unlock()
	if q := all.byDevice[d.ID()]; q != nil && q.holdUnlessReleased() {
		return q, nil
	}
	id, err := raw.CreateCommandQueue(c.ID, d.ID(), RecordingProperties())
	if err != nil {
		return nil, err
	}
	q := &Queue{Device: d}
	q.ownWhileHeld(q.join(c, id, false))
	q.shared.isForZeros.Store(true)
	if all.byDevice == nil {
		all.byDevice = map[raw.DeviceID]*Queue{}
	}
	all.byDevice[d.ID()] = q
	return q, nil
}
