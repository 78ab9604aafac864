package quirk

import (
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/alarm"
	"github.com/opencl/opencl/cl/raw"
)

// Workarounds is the seam between a context's commands and its driver. A sound driver's adds
// nothing to the C calls. Each workaround wraps that, and replaces only what its fault needs.
//
// The context is locked for all but ReleaseQueue, and what follows a command's HasTurn. It is locked
// exclusively for OpenQueue, EndUserEvent, Unblock, and a command that is Blocked.
type Workarounds interface {
	// OpenQueue comes before a queue's first command.
	OpenQueue(*Queue)
	// ReleaseQueue releases the reference of its last handle.
	ReleaseQueue(*Queue) error
	// Flush submits a queue's commands, and does not wait for a user event.
	Flush(Flush) error

	// BeforeEnqueue may add to a command's wait list, and set HasTurn. Unless it fails,
	// AfterEnqueue follows, even if nothing was enqueued.
	BeforeEnqueue(*Command) error
	AfterEnqueue(*Command)
	// ShouldBlock comes between those two, if the command HasTurn and its caller waits for it. It
	// reports whether that is best done in the driver.
	ShouldBlock(*Command) bool

	// EndUserEvent sets a user event's status. If that is negative, failing has the events of the
	// commands that it blocks, oldest first.
	EndUserEvent(id raw.Event, status int32, failing []raw.Event) error
	// Unblock says, once, that a command which was Blocked has failed or is free to run. Its
	// event is valid until then.
	Unblock(raw.Event)
}

// Queue describes a cl_command_queue.
type Queue struct {
	ID                raw.CommandQueue
	Context           raw.Context
	Device            raw.DeviceID
	Ancestors         []raw.DeviceID // of a sub-device
	Faults            *Faults
	InOrder, OnDevice bool

	// The commands so far, and the number of the one that was last seen to complete.
	Enqueued, Completed atomic.Uint64

	turn turn
}

// Command describes a command on its way to the driver.
type Command struct {
	Queue    *Queue
	WaitList []raw.Event
	Event    raw.Event // in AfterEnqueue; 0 if there is none, which means that a Blocked command was not enqueued

	// Blocked says that it cannot start before some user event has ended.
	Blocked bool
	// Behind has the unfinished commands that the queue's own order puts before it, as far as
	// they are known. Adding them to WaitList changes nothing on a sound driver.
	Behind []raw.Event

	// HasTurn says that nothing else gets into its queue before AfterEnqueue.
	HasTurn bool
}

// isIdle reports whether c seems to have nothing to wait for. That is only a hint: goroutines race
// to count, and package raw does not count at all.
func (c *Command) isIdle() bool {
	return len(c.WaitList) == 0 && c.Queue.Completed.Load() == c.Queue.Enqueued.Load()
}

// Flush describes a call of clFlush.
type Flush struct {
	Queue                        *Queue
	ContextBlocked, QueueBlocked bool      // whether it has an open user event, and a command behind one
	Runnable                     raw.Event // a command that is not blocked and needs the flush, or 0
}

// For returns the workarounds for a new context, whose driver has the faults f.
func For(f Faults) Workarounds {
	var w Workarounds = sound{}
	if f.FailsUnsafely {
		w = newOrderlyFailure(w, f.FreesFailedCommands)
	}
	if f.FreesBusySubDevice {
		w = keptSubDevices{w}
	}
	if f.NotThreadSafe {
		serialise()
	}
	if f.RunsOnlyInWaits {
		w = explicitRuns{w}
	}
	if f.WedgesOnQueueRelease {
		w = lateQueueRelease{w}
	}
	if f.CompletesInBatches {
		w = earlyFlush{w}
	}
	switch {
	case f.SlowAsyncTransfers:
		w = &blockingTransfers{queueTurns: queueTurns{w}, polls: !f.WaitComputes, alarm: alarm.New()}
	case f.SpinsAfterContention:
		w = queueTurns{w}
	}
	return w
}

type sound struct{}

func (sound) OpenQueue(*Queue)             {}
func (sound) ReleaseQueue(q *Queue) error  { return raw.ReleaseCommandQueue(q.ID) }
func (sound) Flush(f Flush) error          { return raw.Flush(f.Queue.ID) }
func (sound) BeforeEnqueue(*Command) error { return nil }
func (sound) AfterEnqueue(*Command)        {}
func (sound) ShouldBlock(*Command) bool    { return false }
func (sound) Unblock(raw.Event)            {}

func (sound) EndUserEvent(id raw.Event, status int32, _ []raw.Event) error {
	return raw.SetUserEventStatus(id, status)
}
