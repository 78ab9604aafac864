package core

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
	"unsafe"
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

// HoldHost holds the host memory at p, which may be nil, valid and in place until drop is called.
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

// HoldHost holds the host memory at p valid and in place until the command has ended.
func (c *Command) HoldHost(p unsafe.Pointer) {
	c.holdToEnd = true
	c.pinner.Pin(p)
	for _, s := range holdSpans(p) {
		c.note(s.owner)
		if s.transfers != nil {
			c.CountAmong(s.transfers)
		}
	}
}

// Transfers is the commands that use a mapping's memory, which its unmap must outlast.
type Transfers struct {
	// A command has this for reading from before it is enqueued until it has an event, so
	// that none is overlooked in between.
	enqueuing sync.RWMutex

	mu     sync.Mutex
	events map[*Event]bool // each is held by its command
}

// CountAmong makes c one of t until it has ended.
func (c *Command) CountAmong(t *Transfers) {
	t.enqueuing.RLock()
	c.transfers, c.holdToEnd = append(c.transfers, t), true
}

func (c *Command) joinTransfers() {
	for _, t := range c.transfers {
		if c.event != nil {
			t.mu.Lock()
			if t.events == nil {
				t.events = map[*Event]bool{}
			}
			t.events[c.event] = true
			t.mu.Unlock()
		}
		t.enqueuing.RUnlock()
	}
}

func (c *Command) leaveTransfers() {
	for _, t := range c.transfers {
		t.mu.Lock()
		delete(t.events, c.event)
		t.mu.Unlock()
	}
	clear(c.transfers)
	c.transfers = c.transfers[:0]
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

// Wait returns when t's commands have ended. Their failures are for their own callers.
func (t *Transfers) Wait() {
	events, start := t.holdEvents(), time.Now()
	defer dropAll(events)
	for _, e := range events {
		_, _ = e.wait(context.Background(), start)
	}
}
