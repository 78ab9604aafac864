package core

import (
	"cmp"
	"maps"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"weak"
)

// trace records where a handle was made while leaks were being tracked.
type trace struct {
	kind    Kind
	context *Context // nil for a device
	serial  uint64
	stack   []uintptr
	excuse  *Ref // while this is open the handle is no leak; guarded by traces
}

var traces struct {
	sync.Mutex
	trackers atomic.Int32
	serial   uint64
	open     map[*trace]bool
}

func newTrace(kind Kind, c *Context) *trace {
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
	t := &trace{kind: kind, context: c, serial: traces.serial, stack: stack}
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

func (t *trace) isExcused() bool {
	isOpen := func(r *Ref) bool { return r != nil && r.state.Load()&closedBit == 0 }
	return isOpen(t.excuse) || t.context != nil && isOpen(t.context.leakKeeper.Value())
}

// ExcuseLeak leaves a public handle out of reports while keeper is open. A nil keeper
// takes that back.
func ExcuseLeak(handle any, keeper *Ref) {
	if traces.trackers.Load() == 0 {
		return
	}
	if r := refBehind(handle); r != nil && r.trace != nil {
		traces.Lock()
		defer traces.Unlock()
		r.trace.excuse = keeper
	}
}

// ExcuseContext leaves all objects of a context out of reports, while its handle r is open.
func ExcuseContext(r *Ref) {
	if r != nil {
		traces.Lock()
		defer traces.Unlock()
		r.Context.leakKeeper = weak.Make(r)
	}
}

// refBehind returns the Ref of a public handle of any type, or of a type of the
// binding whose last field is one. For anything else it returns nil.
func refBehind(handle any) *Ref {
	v := reflect.ValueOf(handle)
	if v.Kind() != reflect.Pointer || !strings.HasPrefix(v.Type().Elem().PkgPath()+"/", bindingPath) {
		return nil
	}
	for {
		switch {
		case v.Kind() == reflect.Struct && v.NumField() > 0:
			v = v.Field(v.NumField() - 1)
		case v.Kind() != reflect.Pointer || v.IsNil():
			return nil
		default:
			// NewAt gives the same pointer, less the mark of an unexported field.
			if state, ok := reflect.NewAt(v.Type().Elem(), v.UnsafePointer()).Interface().(interface{ ref() *Ref }); ok {
				return state.ref()
			}
			v = v.Elem()
		}
	}
}

// bindingPath starts the import paths of the binding's packages.
var bindingPath = strings.TrimSuffix(reflect.TypeFor[Ref]().PkgPath(), "internal/core")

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
			if t.serial > start && !t.isExcused() {
				visit(t.kind, t.stack)
			}
		}
		if traces.trackers.Add(-1) == 0 {
			traces.open = nil
		}
	}
}
