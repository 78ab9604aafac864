// Package hook lets the binding stand between package raw and the driver: to
// serialise a driver that is not thread-safe and, in tests, to make calls fail.
package hook

import (
	"sync"
	"sync/atomic"
)

// Func is called in place of the C function name. To reach the driver it calls next, which passes on args, with any
// changes, and returns the C result.
type Func func(name string, args []uintptr, next func() uintptr) uintptr

var (
	// Current is the chain of installed hooks, or nil.
	Current atomic.Pointer[Func]

	// Lacks is asked, if it is set before the library is loaded, about the version that introduced each core function,
	// such as "OpenCL 2.0". If it returns true, the function is treated as missing.
	Lacks func(origin string) bool

	mu        sync.Mutex
	installed []*Func
)

// Install puts f around every call until remove is called.
func Install(f Func) (remove func()) {
	mu.Lock()
	defer mu.Unlock()
	i := len(installed)
	installed = append(installed, &f)
	rebuildChain()
	return func() {
		mu.Lock()
		defer mu.Unlock()
		installed[i] = nil
		rebuildChain()
	}
}

// rebuildChain composes the installed hooks into Current, with the latest outermost.
func rebuildChain() {
	var chain *Func
	for _, outer := range installed {
		if outer == nil {
			continue
		}
		inner := chain
		chain = outer
		if inner != nil {
			both := Func(func(name string, args []uintptr, next func() uintptr) uintptr {
				return (*outer)(name, args, func() uintptr { return (*inner)(name, args, next) })
			})
			chain = &both
		}
	}
	Current.Store(chain)
}
