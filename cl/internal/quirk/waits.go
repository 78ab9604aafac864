package quirk

import (
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/park"
	"github.com/opencl/opencl/cl/raw"
)

// polledWait is the workaround for SpinsInWaits and WedgesInUnorderedWait. It is only for a driver whose
// commands advance with nobody waiting, and whose polls never block.
type polledWait struct {
	driver.Calls
	q *driver.Queue
}

func (p polledWait) Wait(t *driver.Ticket, u driver.Urgency) error {
	if p.q.FlushFor(t) == nil && (poll{event: t.Event}).run(u) <= raw.COMPLETE {
		return p.Confirm(t)
	}
	return p.Calls.Wait(t, u)
}

// assistedWait is the workaround for WaitComputes. Intel's CPU driver leaves a core idle unless a
// thread waits. One waiter fills it; more only spin. That thread also runs later commands before it
// returns. So one goroutine of the binding's own waits in the driver, and a callback wakes the user's.
type assistedWait struct {
	driver.Calls
	q *driver.Queue
}

// assistant is held by the thread that waits in the driver.
var assistant sync.Mutex

// Submit makes a transfer that has nothing to wait for a blocking call, if no thread is in the driver. Its
// caller is then the waiting thread, which saves waking another.
func (a assistedWait) Submit(c *driver.Command) error {
	if c.MayBlock && a.q.IsIdleFor(c) && assistant.TryLock() {
		defer assistant.Unlock()
		c.Blocks = true
	}
	return a.Calls.Submit(c)
}

func (a assistedWait) Wait(t *driver.Ticket, u driver.Urgency) error {
	if a.q.FlushFor(t) != nil {
		return a.Calls.Wait(t, u)
	}
	if u == driver.Urgent && (poll{event: t.Event}).briefly() {
		return a.Confirm(t)
	}
	if raw.RetainEvent(t.Event) != nil {
		return a.Calls.Wait(t, u)
	}
	var ended park.Latch
	var isOpen atomic.Bool
	ended.Shut()
	open := func() {
		if !isOpen.Swap(true) {
			ended.Open()
		}
	}
	callbackID := callback.Register(open)
	defer callback.Unregister(callbackID)
	_ = raw.SetEventCallback(t.Event, raw.COMPLETE, callback.EventTrampoline(), callbackID) // else the goroutine below calls open
	go func(t driver.Ticket) {
		defer raw.ReleaseEvent(t.Event) //nolint:errcheck // nobody is left to tell
		assistant.Lock()
		defer assistant.Unlock()
		if !isOpen.Load() {
			_ = t.WaitForEvents()
			open() // a failure brings no callback
		}
	}(*t)
	ended.Wait()
	return a.Confirm(t)
}

// trustedStatus is, with polledWait, the workaround for WedgesInUnorderedWait. Even a wait for a command
// that has ended can wedge there, so Confirm makes no call, and the event's status alone decides.
type trustedStatus struct{ driver.Calls }

func (trustedStatus) Confirm(*driver.Ticket) error { return nil }
