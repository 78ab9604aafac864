package quirk

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/raw"
)

// blockingTransfers is the workaround for SlowAsyncTransfers. On NVIDIA, a transfer with ordinary
// host memory takes 35 to 95 µs longer if it is not a blocking call, and a blocking call spins for
// as long as earlier commands run. So a transfer blocks in the driver only when those have ended,
// or do so within the time of which that delay is 3%.
//
// One goroutine of a context at a time polls for that. Its command must not be overtaken
// meanwhile, so it stops as soon as another wants the same queue.
type blockingTransfers struct {
	Workarounds

	polling sync.Mutex // until the command is enqueued, or about to block
	poller  atomic.Pointer[Command]
	queue   atomic.Pointer[Queue] // the poller's
	wanted  atomic.Bool
}

const transferPollFor = 3 * time.Millisecond

func (b *blockingTransfers) BeforeEnqueue(c *Command) error {
	if b.queue.Load() == c.Queue {
		b.wanted.Store(true)
		b.polling.Lock()
		b.polling.Unlock() //nolint:staticcheck // it only waits for the poller
	}
	switch {
	case !c.MayBlock:
	case c.Idle:
		c.ShouldBlock = true
	case b.polling.TryLock():
		b.wanted.Store(false)
		b.poller.Store(c)
		b.queue.Store(c.Queue)
		if c.ShouldBlock = b.becomesIdle(c); c.ShouldBlock {
			b.stopPolling()
		}
	}
	return nil
}

// becomesIdle leaves errors to the command itself.
func (b *blockingTransfers) becomesIdle(c *Command) bool {
	marker, err := enqueueMarker(c.Queue.ID, c.WaitList...)
	if err != nil {
		return false
	}
	defer release(marker)
	if raw.Flush(c.Queue.ID) != nil {
		return false
	}
	for start := time.Now(); !b.wanted.Load() && time.Since(start) < transferPollFor; {
		if status := statusOf(marker); status <= raw.COMPLETE {
			return status == raw.COMPLETE
		}
	}
	return false
}

func (b *blockingTransfers) AfterEnqueue(c *Command) {
	if b.poller.Load() == c {
		b.stopPolling()
	}
}

func (b *blockingTransfers) stopPolling() {
	b.queue.Store(nil)
	b.poller.Store(nil)
	b.polling.Unlock()
}
