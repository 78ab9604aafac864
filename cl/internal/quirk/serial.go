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
		// This call only stores a word, and ends a spin that raw's user began.
		if name != "clSetUserEventStatus" {
			turn.Lock()
			defer turn.Unlock()
		}
		return next()
	})
})

var svmTurn sync.Mutex

// LockSVM comes before clSVMAlloc and clSVMFree, and unlock after. It is the workaround for
// SVMAllocRaces.
func (f *Faults) LockSVM() (unlock func()) {
	if !f.SVMAllocRaces {
		return func() {}
	}
	svmTurn.Lock()
	return svmTurn.Unlock
}
