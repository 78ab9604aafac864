package quirk

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/raw"
)

// queueTurns is the workaround for SpinsAfterContention. Once two threads have enqueued to or
// flushed one queue at the same time, a thread of NVIDIA's driver spins until that queue is
// released. So they take turns.
type queueTurns struct{ Workarounds }

// turn is a queue's lock, whose holder can tell that it is wanted.
type turn struct {
	mu      sync.Mutex
	waiters atomic.Int32
}

func (t *turn) take() {
	if !t.mu.TryLock() {
		t.waiters.Add(1)
		t.mu.Lock()
		t.waiters.Add(-1)
	}
}

func (t *turn) give() { t.mu.Unlock() }

func (queueTurns) BeforeEnqueue(c *Command) error {
	c.Queue.turn.take()
	return nil
}

func (queueTurns) AfterEnqueue(c *Command) { c.Queue.turn.give() }

func (q queueTurns) Flush(f Flush) error {
	f.Queue.turn.take()
	defer f.Queue.turn.give()
	return q.Workarounds.Flush(f)
}

// blockingTransfers is the workaround for SlowAsyncTransfers. On NVIDIA, a transfer with ordinary
// host memory takes 35 to 95 µs longer if it is not a blocking call, and a blocking call spins for
// as long as earlier commands run. So a transfer blocks in the driver only if those have ended, or
// do so within the time of which that delay is 3%.
//
// One goroutine of a context at a time polls for that. It has its queue's turn meanwhile, so that
// nothing overtakes it, and stops as soon as another wants the turn. On Intel's CPU runtime,
// polling would take a core from those commands.
type blockingTransfers struct {
	queueTurns
	polls   bool
	polling sync.Mutex
}

const transferPollFor = 3 * time.Millisecond

func (b *blockingTransfers) BeforeEnqueue(c *Command) error {
	err := b.queueTurns.BeforeEnqueue(c)
	c.ShouldBlock = c.MayBlock && (c.IsIdle() || b.becomesIdle(c))
	return err
}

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
	for start := time.Now(); c.Queue.turn.waiters.Load() == 0 && time.Since(start) < transferPollFor; {
		if status := statusOf(marker); status <= raw.COMPLETE {
			return status == raw.COMPLETE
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
