package quirk

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/alarm"
	"github.com/opencl/opencl/cl/raw"
)

// queueTurns is the workaround for SpinsAfterContention. Once two threads have enqueued to or
// flushed one queue at the same time, a thread of NVIDIA's driver spins until that queue is
// released. So they take turns.
type queueTurns struct{ Workarounds }

// turn is a queue's lock, whose holder can tell that it is wanted.
type turn struct {
	mu        sync.Mutex
	waiters   atomic.Int32
	poller    atomic.Pointer[alarm.Alarm] // the holder's, while it polls
	flushOwed atomic.Bool
}

func (t *turn) take() {
	if t.mu.TryLock() {
		return
	}
	t.waiters.Add(1)
	if a := t.poller.Load(); a != nil {
		a.Ring()
	}
	t.mu.Lock()
	t.waiters.Add(-1)
}

func (queueTurns) BeforeEnqueue(c *Command) error {
	c.Queue.turn.take()
	c.HasTurn = true
	return nil
}

func (queueTurns) AfterEnqueue(c *Command) {
	c.Queue.turn.mu.Unlock()
	_ = c.Queue.flushIfOwed() // whoever asked has left
}

// Flush leaves the work to the turn's holder, if there is one: a large transfer can keep it for as
// long as earlier commands run.
func (queueTurns) Flush(f Flush) error {
	f.Queue.turn.flushOwed.Store(true)
	return f.Queue.flushIfOwed()
}

func (q *Queue) flushIfOwed() (err error) {
	for t := &q.turn; t.flushOwed.Load() && t.mu.TryLock(); t.mu.Unlock() {
		t.flushOwed.Store(false)
		err = raw.Flush(q.ID)
	}
	return err
}

// blockingTransfers is the workaround for SlowAsyncTransfers. On NVIDIA, a transfer with ordinary
// host memory takes 35 to 200 µs longer if it is not a blocking call, and a blocking call spins for
// as long as earlier commands run. So a transfer blocks in the driver only if those have ended, or
// do so before that delay has ceased to matter.
//
// One goroutine of a context at a time polls for that. It has its queue's turn meanwhile, so that
// nothing overtakes it, and stops as soon as another wants the turn. On Intel's CPU runtime,
// polling would take a core from those commands.
type blockingTransfers struct {
	queueTurns
	polls   bool
	polling sync.Mutex
	alarm   *alarm.Alarm // guarded by polling
}

const transferPollFor = 30 * time.Millisecond

func (b *blockingTransfers) ShouldBlock(c *Command) bool { return c.isIdle() || b.becomesIdle(c) }

// becomesIdle leaves errors to the command itself.
func (b *blockingTransfers) becomesIdle(c *Command) bool {
	if !b.polls || !b.polling.TryLock() {
		return false
	}
	defer b.polling.Unlock()
	marker, err := enqueueMarker(c.Queue.ID, c.WaitList...)
	if err != nil {
		return false
	}
	defer release(marker)
	if raw.Flush(c.Queue.ID) != nil {
		return false
	}
	c.Queue.turn.poller.Store(b.alarm)
	defer c.Queue.turn.poller.Store(nil)
	for start := time.Now(); c.Queue.turn.waiters.Load() == 0 && time.Since(start) < transferPollFor; {
		if status := statusOf(marker); status <= raw.COMPLETE {
			return status == raw.COMPLETE
		}
		if delay := alarm.PollDelay(time.Since(start)); delay > 0 {
			b.alarm.Sleep(delay)
		}
	}
	return false
}

var svmTurn sync.Mutex

// LockSVM comes before clSVMAlloc and clSVMFree, and unlock after. It is the workaround for
// SVMAllocRaces.
func (f *Faults) LockSVM() (unlock func()) {
	if !f.SVMAllocRaces {
		return func() {}
	}
	svmTurn.Lock()
	return svmTurn.Unlock
}
