package driver

import (
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
)

// Queue is a cl_command_queue, and how far it has got.
//
// Goroutines take turns to enqueue and to flush, so that a command's place is the one that the
// driver gives it. Some drivers also break if two threads use a queue at once.
type Queue struct {
	ID                raw.CommandQueue
	Device            raw.DeviceID
	Ancestors         []raw.DeviceID // of a sub-device
	InOrder, OnDevice bool
	IsChecked         bool // by OPENCL_CHECK
	Calls             Calls

	// HandedOver counts the commands that the driver has behind an open user event.
	HandedOver atomic.Int32

	submitted, flushed, completed atomic.Uint64 // the place up to which commands have reached each stage

	turn        sync.Mutex
	turnWaiters atomic.Int32 // waiting for the turn
	flushOwed   atomic.Bool
}

// TakeTurn waits until nothing else enqueues to q or flushes it.
func (q *Queue) TakeTurn() {
	if !q.turn.TryLock() {
		q.turnWaiters.Add(1)
		q.turn.Lock()
		q.turnWaiters.Add(-1)
	}
}

// EndTurn undoes TakeTurn.
func (q *Queue) EndTurn() {
	q.turn.Unlock()
	_ = q.flushIfOwed() // the caller of Flush has returned, and cannot be told
}

// TurnIsWanted reports whether a goroutine waits in TakeTurn.
func (q *Queue) TurnIsWanted() bool { return q.turnWaiters.Load() > 0 }

// Flush has the device start on q's commands. It never waits for the turn, whose holder does the
// work instead.
func (q *Queue) Flush() error {
	q.flushOwed.Store(true)
	return q.flushIfOwed()
}

// FlushFor is Flush, unless t has been flushed.
func (q *Queue) FlushFor(t *Ticket) error {
	if t.Place <= q.flushed.Load() || q.HasCompleted(t) {
		return nil
	}
	return q.Flush()
}

func (q *Queue) flushIfOwed() (err error) {
	for ; q.flushOwed.Load() && q.turn.TryLock(); q.turn.Unlock() {
		q.flushOwed.Store(false)
		if err = q.Calls.Flush(); err == nil {
			q.flushed.Store(q.submitted.Load())
		}
	}
	return err
}

// NextPlace returns the place of a command that the driver has just taken. It is also called when package
// raw may have enqueued one.
func (q *Queue) NextPlace() uint64 { return q.submitted.Add(1) }

// NoteCompleted says that the commands up to this place have ended.
func (q *Queue) NoteCompleted(place uint64) {
	for known := q.completed.Load(); known < place && !q.completed.CompareAndSwap(known, place); {
		known = q.completed.Load()
	}
}

// HasCompleted reports whether t's command is known to have ended.
func (q *Queue) HasCompleted(t *Ticket) bool { return t.Place != 0 && t.Place <= q.completed.Load() }

// Unfinished counts the commands after the last that NoteCompleted knows of.
func (q *Queue) Unfinished() int64 {
	completed := q.completed.Load()
	return int64(q.submitted.Load() - completed)
}

// IsIdleFor reports whether c is known to have nothing to wait for.
func (q *Queue) IsIdleFor(c *Command) bool {
	return len(c.WaitList) == 0 && q.completed.Load() == q.submitted.Load()
}

// EnqueueMarker enqueues a marker that ends when c could start. It needs the turn.
func (q *Queue) EnqueueMarker(c *Command) (marker raw.Event, err error) {
	err = raw.EnqueueMarkerWithWaitList(q.ID, c.NumWait(), c.Waits(), &marker)
	return marker, err
}
