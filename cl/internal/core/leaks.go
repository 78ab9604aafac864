package core

import (
	"cmp"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// trace records where a handle was made while leaks were being tracked.
type trace struct {
	kind   Kind
	serial uint64
	stack  []uintptr
}

var traces struct {
	sync.Mutex
	trackers atomic.Int32
	serial   uint64
	open     map[*trace]bool
}

func newTrace(kind Kind) *trace {
	if traces.trackers.Load() == 0 {
		return nil
	}
	stack := make([]uintptr, 64)
	stack = stack[:runtime.Callers(2, stack)]
	traces.Lock()
	defer traces.Unlock()
	if traces.open == nil {
		return nil // the last tracker has just stopped
	}
	traces.serial++
	t := &trace{kind, traces.serial, stack}
	traces.open[t] = true
	return t
}

func (t *trace) forget() {
	if t != nil {
		traces.Lock()
		defer traces.Unlock()
		delete(traces.open, t)
	}
}

// TrackLeaks starts to record new handles. The first call of stop visits, oldest
// first, each one that has not been closed.
func TrackLeaks() (stop func(visit func(Kind, []uintptr))) {
	traces.Lock()
	defer traces.Unlock()
	if traces.trackers.Add(1) == 1 {
		traces.open = map[*trace]bool{}
	}
	start, stopped := traces.serial, false
	return func(visit func(Kind, []uintptr)) {
		traces.Lock()
		defer traces.Unlock()
		if stopped {
			return
		}
		stopped = true
		byAge := func(a, b *trace) int { return cmp.Compare(a.serial, b.serial) }
		for _, t := range slices.SortedFunc(maps.Keys(traces.open), byAge) {
			if t.serial > start {
				visit(t.kind, t.stack)
			}
		}
		if traces.trackers.Add(-1) == 0 {
			traces.open = nil
		}
	}
}
