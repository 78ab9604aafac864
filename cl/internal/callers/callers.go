// Package callers tells where in a program a command was enqueued.
package callers

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"
)

// Stack is the program counters of the innermost calls, and then zeros.
type Stack [48]uintptr

// Current returns the caller's stack.
func Current() (s Stack) {
	runtime.Callers(2, s[:])
	return s
}

// root is the prefix of the paths of this module's files. Frames are told apart by file and not by
// function, since an inlined closure takes its caller's name.
var root = func() string {
	_, file, _, _ := runtime.Caller(0)
	return strings.TrimSuffix(file, "cl/internal/callers/callers.go")
}()

// Frames yields s's calls from the innermost on, less the binding's internals.
func (s *Stack) Frames(yield func(runtime.Frame) bool) {
	n := slices.Index(s[:], 0)
	if n < 0 {
		n = len(s)
	}
	for frames, more := runtime.CallersFrames(s[:n]), n > 0; more; {
		var f runtime.Frame
		if f, more = frames.Next(); !isIn(f, "cl/internal/") && !strings.HasPrefix(f.Function, "runtime.") && !yield(f) {
			return
		}
	}
}

// isIn reports whether f's file is in one of these folders of this module, and is not a test.
func isIn(f runtime.Frame, parts ...string) bool {
	name, ok := strings.CutPrefix(f.File, root)
	return ok && !strings.HasSuffix(f.File, "_test.go") && slices.ContainsFunc(parts, func(p string) bool { return strings.HasPrefix(name, p) })
}

// Line returns the file and line of the innermost call that is the user's own.
func (s *Stack) Line() string {
	line := "an unknown line"
	for f := range s.Frames {
		line = fmt.Sprintf("%s:%d", f.File, f.Line)
		isGenerated := strings.HasSuffix(f.File, "_cl.go") // by clgen
		if !isGenerated && !isIn(f, "cl/", "algo/", "gemm/", "internal/compute/") {
			break
		}
	}
	return line
}

// LibraryCall returns the outermost function of algo's or gemm's, such as "algo.EnqueueSort", or "".
func (s *Stack) LibraryCall() (call string) {
	for f := range s.Frames {
		switch {
		case isIn(f, "gemm/internal/stage/"): // whose goroutines have no caller
			call = "gemm.Gemm"
		case isIn(f, "algo/", "gemm/") && !isIn(f, "algo/internal/", "gemm/internal/"):
			// Of gemm.(*Multiplier[...]).Enqueue.func1, that leaves gemm.Enqueue.
			words := strings.Split(path.Base(strings.ReplaceAll(f.Function, "[...]", "")), ".")
			if i := slices.IndexFunc(words, func(w string) bool { return w != "" && 'A' <= w[0] && w[0] <= 'Z' }); i > 0 {
				call = path.Base(path.Dir(f.File)) + "." + words[i]
			}
		}
	}
	return call
}
