package core

import (
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// standIn is a real user event that stands for an Event which the driver does not have: a user event, or
// a command that failed in Go. There is one only if package raw needs it, or made it.
type standIn struct {
	mu       sync.Mutex // also held while a user event ends
	id       raw.Event
	followed sync.Once
}

// newUserEvent returns an open user event, held.
func newUserEvent(c *Context) *Event {
	e := &Event{commandType: raw.COMMAND_USER}
	e.setStage(blocked)
	e.ownWhileHeld(Resource{Kind: EventKind, Context: c})
	return e
}

// NewUserEvent returns the first handle of a user event. If that is closed or collected while the
// event is open, the event fails, so that nothing waits for it for ever.
func NewUserEvent(c *Context) *EventRef {
	e := newUserEvent(c)
	defer e.Drop()
	return e.newHandle(func(uintptr) error {
		if err := e.End(raw.INVALID_EVENT); !errs.Is(err, raw.INVALID_OPERATION) {
			return err
		}
		return nil
	})
}

func retainUserEvent(id raw.Event) (*EventRef, error) {
	c, err := holdContextOf(query.Of(raw.GetEventInfo, id, raw.EVENT_CONTEXT))
	if err != nil {
		return nil, err
	}
	defer c.drop() //nolint:errcheck // it releases only after another failure
	c.mu.Lock()
	e := c.standIns[id]
	isKnown := e != nil && e.holdUnlessReleased()
	c.mu.Unlock()
	if !isKnown {
		if err := raw.RetainEvent(id); err != nil {
			return nil, err
		}
		e = newUserEvent(c)
		e.ownStandIn(id)
	}
	defer e.Drop()
	e.followStandIn()
	return e.NewHandle(), nil
}

// The methods below need e held.

func (e *Event) ownStandIn(id raw.Event) {
	c := e.Context
	e.standIn.id, e.Release = id, func(uintptr) error {
		c.mu.Lock()
		if c.standIns[id] == e {
			delete(c.standIns, id)
		}
		c.mu.Unlock()
		return raw.ReleaseEvent(id)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.standIns[id] = e
}

// standInID returns e's stand-in, which it makes if need be.
func (e *Event) standInID() (raw.Event, error) {
	e.standIn.mu.Lock()
	defer e.standIn.mu.Unlock()
	if e.standIn.id != 0 {
		return e.standIn.id, nil
	}
	id, err := raw.CreateUserEvent(e.Context.ID)
	if err != nil {
		return 0, err
	}
	if e.stage() == ended {
		if err := raw.SetUserEventStatus(id, e.finalStatus()); err != nil {
			_ = raw.ReleaseEvent(id)
			return 0, err
		}
	}
	e.ownStandIn(id)
	return id, nil
}

// End sets the status of a user event, once, and submits or fails the commands that wait for it.
func (e *Event) End(status int32) error {
	const op = "clSetUserEventStatus"
	if e.Queue != nil {
		return errs.Refuse(op, raw.INVALID_EVENT, "it is not a user event")
	}
	defer e.syncWithStandIn() // if package raw has ended the stand-in, the driver refuses, and e takes that status
	isFirst, err := e.endUserEvent(status, raw.SetUserEventStatus)
	if err == nil && !isFirst {
		return errs.Refuse(op, raw.INVALID_OPERATION, "the user event has already ended")
	}
	return err
}

// syncWithStandIn notices that package raw has ended e's stand-in. After an error, the next call asks again.
func (e *Event) syncWithStandIn() {
	e.standIn.mu.Lock()
	id := e.standIn.id
	e.standIn.mu.Unlock()
	if id == 0 || e.stage() == ended {
		return
	}
	if status, err := driver.Status(id); err == nil && status <= raw.COMPLETE {
		_, _ = e.endUserEvent(status, nil)
	}
}

// endUserEvent ends e unless it has ended, and its stand-in by endStandIn unless that is nil.
func (e *Event) endUserEvent(status int32, endStandIn func(raw.Event, int32) error) (isFirst bool, err error) {
	var ready []*Queue
	defer func() { advanceAll(ready) }() // without the locks
	e.standIn.mu.Lock()
	defer e.standIn.mu.Unlock()
	if e.stage() == ended {
		return false, nil
	}
	if e.standIn.id != 0 && endStandIn != nil {
		if err := endStandIn(e.standIn.id, status); err != nil {
			return false, err
		}
	}
	var cause error
	if status < 0 {
		cause = raw.Code(status)
	}
	e.Context.mu.Lock()
	defer e.Context.mu.Unlock()
	e.setOutcome(cause)
	ready = e.tellDependents(cause, nil)
	return true, nil
}

// followStandIn is called once package raw has e's stand-in, and so may end it at any time. No driver
// reliably reports that, so a goroutine polls for as long as e is open and in use.
func (e *Event) followStandIn() {
	if e.syncWithStandIn(); e.stage() == ended {
		return
	}
	e.standIn.followed.Do(func() {
		go pollUntilClosed(e.whenUnblocked(), func() bool {
			if !e.holdUnlessReleased() {
				return true
			}
			defer e.Drop()
			e.syncWithStandIn()
			return false
		})
	})
}

// pollUntilClosed calls poll, ever more rarely, until it returns true or stop is closed.
func pollUntilClosed(stop <-chan struct{}, poll func() bool) {
	const shortest, longest = 100 * time.Microsecond, 50 * time.Millisecond
	for pause := shortest; !poll(); pause = min(pause+pause/8, longest) {
		select {
		case <-stop:
			return
		case <-time.After(pause):
		}
	}
}
