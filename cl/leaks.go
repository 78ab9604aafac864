package cl

import (
	"fmt"
	"io"
	"regexp"
	"runtime"
	"strings"

	"github.com/opencl/opencl/cl/internal/core"
)

// Leak is a handle that was never closed.
type Leak struct {
	Kind  string // such as "buffer"
	Stack string // where it was made: each function, then its file and line
}

// String returns the kind and the stack.
func (l Leak) String() string {
	return fmt.Sprintf("%s was never closed; made at\n%s", l.Kind, l.Stack)
}

// TrackLeaks starts to record where handles are made, on all goroutines. stop
// ends that, and returns those that have not been closed, whether or not the
// garbage collector has released them. Trackers may overlap.
func TrackLeaks() (stop func() []Leak) {
	visitLeaks := core.TrackLeaks()
	return func() (leaks []Leak) {
		visitLeaks(func(kind core.Kind, stack []uintptr) {
			leaks = append(leaks, Leak{string(kind), formatStack(stack)})
		})
		return leaks
	}
}

// ExcuseLeak leaves handle out of [TrackLeaks]'s reports for as long as keeper is open. It is for an
// object that makes handles on demand and keeps them until it is closed. Such an object passes its own
// [Context.Clone] as the keeper. If it is never closed, only that clone is reported.
//
// handle may be any of the binding's handles, a memory.Pool or a memory.Pinned; any other value is
// ignored. A nil keeper cancels the excuse. ExcuseLeak(c, c) is for a context that is meant to last as
// long as the process: it excuses c and all of its objects.
func ExcuseLeak(handle io.Closer, keeper *Context) {
	if ref := core.RefOf(core.State(keeper)); handle == io.Closer(keeper) {
		core.ExcuseContext(ref)
	} else {
		core.ExcuseLeak(handle, ref)
	}
}

var ownFunction = regexp.MustCompile(`/opencl/cl(/(internal/\w+|memory|program|kernel|info))?\.`)

func formatStack(stack []uintptr) string {
	var text strings.Builder
	frames := runtime.CallersFrames(stack)
	for more, inside := true, true; more; {
		var f runtime.Frame
		f, more = frames.Next()
		// Of the binding's own frames, only the one that the user called is of interest.
		if inside = inside && ownFunction.MatchString(f.Function); inside {
			text.Reset()
		}
		if !strings.HasPrefix(f.Function, "runtime.") {
			fmt.Fprintf(&text, "%s\n\t%s:%d\n", f.Function, f.File, f.Line)
		}
	}
	return text.String()
}
