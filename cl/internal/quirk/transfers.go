package quirk

import (
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/raw"
)

// lateUploads is the workaround for UploadsEarly. Such a driver may take a write's data from the host
// before the commands ahead of it have run, whatever its wait list says. That matters if one of those is
// to store the data, so an upload is delayed if an unfinished download writes to its memory.
type lateUploads struct{ driver.Calls }

var downloads = struct {
	sync.Mutex
	running map[*driver.Command]driver.HostMemory
}{running: map[*driver.Command]driver.HostMemory{}}

func (u lateUploads) Delays(c *driver.Command) bool {
	return c.Host.Size > 0 && !c.Host.Written && isBeingWritten(c.Host) || u.Calls.Delays(c)
}

func isBeingWritten(h driver.HostMemory) bool {
	downloads.Lock()
	defer downloads.Unlock()
	const maxSearch = 1000 // a needless delay then costs less than the search
	if len(downloads.running) > maxSearch {
		return true
	}
	for _, d := range downloads.running {
		if a, b := uintptr(h.Start), uintptr(d.Start); max(a, b) < min(a+h.Size, b+d.Size) {
			return true
		}
	}
	return false
}

func (u lateUploads) Submit(c *driver.Command) error {
	err := u.Calls.Submit(c)
	if err == nil && c.Host.Written && !c.Blocks {
		downloads.Lock()
		defer downloads.Unlock()
		downloads.running[c] = c.Host
	}
	return err
}

func (u lateUploads) Ended(c *driver.Command) {
	if c.Host.Written && !c.Blocks {
		downloads.Lock()
		delete(downloads.running, c)
		downloads.Unlock()
	}
	u.Calls.Ended(c)
}

// lateLargeTransfers is the workaround for BlocksInLargeTransfers. NVIDIA's driver has room for 56 MiB of
// unfinished transfers with pageable memory. A call that needs more spins, with its queue's turn, for as
// long as the commands ahead of it run. So it is delayed until those have ended, and counts among
// driver.Threads while it copies.
type lateLargeTransfers struct {
	driver.Calls
	q *driver.Queue

	mu     sync.Mutex
	staged map[*driver.Command]uintptr
	total  uintptr
}

func pageableBytes(c *driver.Command) uintptr {
	if c.Host.OfDriver {
		return 0
	}
	return c.Host.Size
}

func (l *lateLargeTransfers) lacksRoom(c *driver.Command) bool {
	const room = 48 << 20
	l.mu.Lock()
	defer l.mu.Unlock()
	return pageableBytes(c) > 0 && l.total+pageableBytes(c) > room
}

func (l *lateLargeTransfers) Delays(c *driver.Command) bool {
	return l.lacksRoom(c) && !l.q.IsIdleFor(c) || l.Calls.Delays(c)
}

func (l *lateLargeTransfers) Submit(c *driver.Command) error {
	if pageableBytes(c) == 0 || c.Blocks {
		return l.Calls.Submit(c)
	}
	if l.lacksRoom(c) {
		driver.Threads.Enter()
		defer driver.Threads.Leave()
	}
	err := l.Calls.Submit(c)
	if err == nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.staged[c] = pageableBytes(c)
		l.total += pageableBytes(c)
	}
	return err
}

func (l *lateLargeTransfers) Ended(c *driver.Command) {
	l.mu.Lock()
	l.total -= l.staged[c]
	delete(l.staged, c)
	l.mu.Unlock()
	l.Calls.Ended(c)
}

// blockingTransfers is the workaround for SlowAsyncTransfers. On NVIDIA, a transfer with ordinary host
// memory takes 35 to 200 µs longer if it is not a blocking call, and a blocking call spins for as long as
// earlier commands run. So a transfer blocks in the driver only if those have ended, or end so soon that
// the extra time would still matter.
type blockingTransfers struct {
	driver.Calls
	q *driver.Queue
}

func (b blockingTransfers) Submit(c *driver.Command) error {
	if c.MayBlock && (b.q.IsIdleFor(c) || b.becomesIdleFor(c)) && driver.Threads.TryEnter() {
		defer driver.Threads.Leave()
		c.Blocks = true
	}
	return b.Calls.Submit(c)
}

// becomesIdleFor polls for a short while, and reports whether all that is ahead of c has ended. It keeps
// the queue's turn, so that nothing overtakes c, and gives up when another goroutine wants it. It leaves
// errors for c's own call to report.
func (b blockingTransfers) becomesIdleFor(c *driver.Command) bool {
	marker, err := b.q.EnqueueMarker(c)
	if err != nil {
		return false
	}
	defer raw.ReleaseEvent(marker) //nolint:errcheck // nobody is left to tell
	return b.Flush() == nil && poll{event: marker, turnOf: b.q, limit: 30 * time.Millisecond}.run(driver.Urgent) == raw.COMPLETE
}
