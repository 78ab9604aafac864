package cl

import (
	"fmt"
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

var ownFunction = regexp.MustCompile(`/opencl/cl(/(internal/core|internal/command|memory|program|kernel|info))?\.`)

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
