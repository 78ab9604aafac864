package quirk

import (
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

var serialised atomic.Bool

// Serialised reports whether the process's calls of OpenCL take turns. A call that waits would
// then hold up all others, on any driver.
func Serialised() bool { return serialised.Load() }

// serialise is the workaround for NotThreadSafe. Cleanups and the watcher call the driver from
// other goroutines even in a sequential program, so it is needed from the first context on.
var serialise = sync.OnceFunc(func() {
	serialised.Store(true)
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

// explicitRuns is the workaround for RunsOnlyInWaits and FencesOrderNothing. A flush there runs
// every command, and spins if a user event is in the way. So while there is one, commands are
// run by waiting for those that are not blocked. The watcher gets to all that are in a backlog.
type explicitRuns struct{ Workarounds }

func (explicitRuns) BeforeEnqueue(c *Command) error {
	if !c.Queue.InOrder {
		c.spellOutOrder()
	}
	return nil
}

func (r explicitRuns) Flush(f Flush) error {
	switch {
	case !f.ContextBlocked && (f.Runnable == 0 || !f.Queue.InOrder): // no wait list has raw's commands
		return r.Workarounds.Flush(f)
	case f.Runnable != 0:
		return run(f.Runnable)
	case f.QueueBlocked || !f.Queue.InOrder:
		return nil
	}
	marker, err := enqueueMarker(f.Queue.ID)
	if err != nil {
		return err
	}
	defer release(marker)
	return run(marker)
}

func run(command raw.Event) error {
	err := raw.WaitForEvents(1, &command)
	if errs.Is(err, raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
		return nil // its event tells
	}
	return err
}
