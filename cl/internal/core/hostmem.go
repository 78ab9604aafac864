package core

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
)

// A slice of a mapping or of SVM is the driver's memory, which pinning does not
// keep. A transfer looks its slice up here and keeps the owner in use instead.
var lent struct {
	sync.RWMutex
	spans []span // by start
}

type span struct {
	start, end uintptr
	owner      *Ref
}

func compareStart(s span, address uintptr) int { return cmp.Compare(s.start, address) }

// RegisterHost records that size bytes at p are valid while owner is.
func RegisterHost(p unsafe.Pointer, size int, owner *Ref) {
	lent.Lock()
	defer lent.Unlock()
	i, _ := slices.BinarySearchFunc(lent.spans, uintptr(p), compareStart)
	lent.spans = slices.Insert(lent.spans, i, span{uintptr(p), uintptr(p) + uintptr(size), owner})
}

// UnregisterHost undoes RegisterHost.
func UnregisterHost(p unsafe.Pointer, owner *Ref) {
	lent.Lock()
	defer lent.Unlock()
	i, _ := slices.BinarySearchFunc(lent.spans, uintptr(p), compareStart)
	if n := slices.IndexFunc(lent.spans[i:], func(s span) bool { return s.owner == owner }); n >= 0 {
		lent.spans = slices.Delete(lent.spans, i+n, i+n+1)
	}
}

// holdOwners appends to used, in use, each open owner of the memory at p.
// Mappings may overlap, so there can be several.
func holdOwners(p unsafe.Pointer, used []*Ref) []*Ref {
	lent.RLock()
	defer lent.RUnlock()
	n, _ := slices.BinarySearchFunc(lent.spans, uintptr(p)+1, compareStart)
	for _, s := range lent.spans[:n] {
		if uintptr(p) < s.end && s.owner.TryHold() {
			used = append(used, s.owner)
		}
	}
	return used
}

// Hold keeps the host memory at p valid and in place until letGo is called.
func HoldHost(p unsafe.Pointer) (letGo func()) { return hold(p, holdOwners(p, nil)) }

func hold(p unsafe.Pointer, used []*Ref) (letGo func()) {
	var pinner runtime.Pinner
	if p != nil {
		pinner.Pin(p)
	}
	return func() {
		pinner.Unpin()
		for _, r := range used {
			r.Drop()
		}
	}
}

// Loans holds the events of the unfinished commands that a mapping must outlast.
type Loans struct {
	mu     sync.Mutex
	events map[*Event]bool // each is in use by the watcher
}

func (l *Loans) note(e *Event, pending bool) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.events == nil {
		l.events = map[*Event]bool{}
	}
	if l.events[e] = true; !pending {
		delete(l.events, e)
	}
}

// WaitForLoans adds those of l's commands that have not ended to c's wait list.
func (c *Command) WaitForLoans(l *Loans) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	for e := range l.events {
		status, err := c.prepareWait(e)
		if err != nil {
			return err
		}
		if status > raw.COMPLETE {
			c.HoldAgain(&e.Ref)
			c.after, c.waitList = append(c.after, e), append(c.waitList, e.ID())
		}
	}
	return nil
}
