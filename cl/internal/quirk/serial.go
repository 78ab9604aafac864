package quirk

import (
	"sync"

	"github.com/opencl/opencl/internal/hook"
)

// serialise is the workaround for NotThreadSafe. Cleanups and waits call the driver from other
// goroutines even in a sequential program, so it is needed from the first context on.
var serialise = sync.OnceFunc(func() {
	var turn sync.Mutex
	hook.Install(func(name string, _ []uintptr, next func() uintptr) uintptr {
		// clSetUserEventStatus needs no lock, as it only stores a word. It must not take one: a call from
		// package raw may be spinning on that event with the lock.
		if name != "clSetUserEventStatus" {
			turn.Lock()
			defer turn.Unlock()
		}
		return next()
	})
})

var svmTurn sync.Mutex

// LockSVM is the workaround for SVMAllocRaces. Call it before clSVMAlloc or clSVMFree, and unlock after.
func (f *Faults) LockSVM() (unlock func()) {
	if !f.SVMAllocRaces {
		return func() {}
	}
	svmTurn.Lock()
	return svmTurn.Unlock
}
