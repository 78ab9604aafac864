package core

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/driver"
)

// A slice of a mapping or of SVM is the driver's memory, which pinning does not
// keep. A transfer looks its slice up here, and holds the owner too.
var hostSpans struct {
	sync.RWMutex
	list []hostSpan // by start
}

type hostSpan struct {
	start, end uintptr
	owner      *Ref
	transfers  *Transfers // nil unless it is a mapping
}

func compareStart(s hostSpan, address uintptr) int { return cmp.Compare(s.start, address) }

// RegisterHost records that size bytes at p are valid while owner is held. transfers may be nil.
func RegisterHost(p unsafe.Pointer, size int, owner *Ref, transfers *Transfers) {
	hostSpans.Lock()
	defer hostSpans.Unlock()
	i, _ := slices.BinarySearchFunc(hostSpans.list, uintptr(p), compareStart)
	hostSpans.list = slices.Insert(hostSpans.list, i, hostSpan{uintptr(p), uintptr(p) + uintptr(size), owner, transfers})
}

// UnregisterHost undoes RegisterHost.
func UnregisterHost(p unsafe.Pointer, owner *Ref) {
	hostSpans.Lock()
	defer hostSpans.Unlock()
	i, _ := slices.BinarySearchFunc(hostSpans.list, uintptr(p), compareStart)
	if n := slices.IndexFunc(hostSpans.list[i:], func(s hostSpan) bool { return s.owner == owner }); n >= 0 {
		hostSpans.list = slices.Delete(hostSpans.list, i+n, i+n+1)
	}
}

// holdSpans holds and returns the open spans that contain p. Mappings may overlap, so there
// can be several.
func holdSpans(p unsafe.Pointer) (spans []hostSpan) {
	hostSpans.RLock()
	defer hostSpans.RUnlock()
	n, _ := slices.BinarySearchFunc(hostSpans.list, uintptr(p)+1, compareStart)
	for _, s := range hostSpans.list[:n] {
		if uintptr(p) < s.end && s.owner.TryHold() {
			spans = append(spans, s)
		}
	}
	return spans
}

// HoldHost keeps the host memory at p valid and in place until drop is called. p may be nil.
func HoldHost(p unsafe.Pointer) (drop func()) {
	var pinner runtime.Pinner
	if p != nil {
		pinner.Pin(p)
	}
	spans := holdSpans(p)
	return func() {
		pinner.Unpin()
		for _, s := range spans {
			s.owner.Drop()
		}
	}
}

// UseHost makes size bytes at p the host's side of c. They stay valid and in place until it has ended.
func (c *Command) UseHost(p unsafe.Pointer, size uintptr, access Access) {
	c.Host, c.holdsToEnd = driver.HostMemory{Start: p, Size: size, Written: access == Writes}, true
	c.pinner.Pin(p)
	for _, s := range holdSpans(p) {
		c.owners, c.Host.OfDriver = append(c.owners, s.owner), true
		if s.transfers != nil {
			c.CountAmong(s.transfers)
		}
	}
}

// Transfers is the commands that use a mapping's memory, which its unmap must outlast.
type Transfers struct {
	// A command read-locks this from its check until its event is in events, so that holdEvents cannot
	// miss it in between.
	enqueuing sync.RWMutex

	mu     sync.Mutex
	events map[*Event]bool // each is held by its command
}

// CountAmong makes c one of t's commands until it has ended. joinTransfers must follow.
func (c *Command) CountAmong(t *Transfers) {
	t.enqueuing.RLock()
	c.transfers, c.holdsToEnd = append(c.transfers, t), true
}

// joinTransfers completes CountAmong, by adding c's event e to each of its Transfers. e is nil if c has
// ended or was refused.
func (c *Command) joinTransfers(e *Event) {
	for _, t := range c.transfers {
		if e != nil {
			t.mu.Lock()
			if t.events == nil {
				t.events = map[*Event]bool{}
			}
			t.events[e] = true
			t.mu.Unlock()
		}
		t.enqueuing.RUnlock()
	}
}

func (c *Command) leaveTransfers(e *Event) {
	for _, t := range c.transfers {
		t.mu.Lock()
		delete(t.events, e)
		t.mu.Unlock()
	}
}

// holdEvents returns the events of t's commands, held.
func (t *Transfers) holdEvents() (events []*Event) {
	t.enqueuing.Lock()
	defer t.enqueuing.Unlock()
	t.mu.Lock()
	defer t.mu.Unlock()
	for e := range t.events {
		e.Hold()
		events = append(events, e)
	}
	return events
}

// Wait returns when t's commands have ended. It leaves their failures for their own callers to report.
func (t *Transfers) Wait() {
	for _, e := range t.holdEvents() {
		_ = e.waitForUser(waitOp, HostSpan{})
		e.Drop()
	}
}

// HandOver gives the driver those of t's commands that are blocked. If the driver refuses one, that command fails.
func (t *Transfers) HandOver() {
	for _, e := range t.holdEvents() {
		_ = e.handOverNow()
		e.Drop()
	}
}

// AfterTransfers makes c, an unmap of size bytes at p, wait for t's commands. A wait list cannot have
// those of another context, so the caller waits for them here. p is nil if the map has not reached the
// driver yet.
func (c *Command) AfterTransfers(t *Transfers, p unsafe.Pointer, size uintptr) {
	c.Host, c.holdsToEnd = driver.HostMemory{Start: p, Size: size, OfDriver: true}, true
	for _, e := range t.holdEvents() {
		if e.Context == c.Queue.Context {
			c.after = append(c.after, e)
			continue
		}
		_ = e.wait(waitOp) // a failure is for its own caller
		e.Drop()
	}
}
