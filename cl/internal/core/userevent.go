package core

import (
	"sync"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// UserEvent is what the handles of one user event share.
type UserEvent struct {
	Owner *Event // the handle whose Close fails an unfinished event

	mu      sync.Mutex
	outcome error // set before the gate opens
}

// NewUserEvent calls clCreateUserEvent.
func NewUserEvent(c *Context) (*Event, error) {
	id, err := raw.CreateUserEvent(c.ID)
	if err != nil {
		return nil, err
	}
	c.openUserEvents.Add(1)
	e := &Event{gate: make(gate)}
	e.User = &UserEvent{Owner: e}
	e.Own(e.resource(id, c))
	return e, nil
}

// Finish sets the status of a user event, once.
func (e *Event) Finish(status int32) error {
	const op = "clSetUserEventStatus"
	u := e.User
	if u == nil {
		kind, err := query.Scalar[uint32](query.Of(raw.GetEventInfo, e.ID(), raw.EVENT_COMMAND_TYPE))
		if err != nil {
			return err
		}
		if kind != raw.COMMAND_USER {
			return errs.Refuse(op, raw.INVALID_EVENT, "it is not a user event")
		}
		return raw.SetUserEventStatus(e.ID(), status)
	}

	u.mu.Lock()
	defer u.mu.Unlock()
	if e.gate.open() {
		return errs.Refuse(op, raw.INVALID_OPERATION, "the user event has already ended")
	}
	if status < 0 || e.Context.keeper != nil {
		e.Context.order.Lock()
		defer e.Context.order.Unlock()
	}
	if e.Context.keeper != nil {
		e.Context.keeper.settle(status)
	}
	if err := raw.SetUserEventStatus(e.ID(), status); err != nil {
		return err
	}
	e.noteEnd(status)
	return nil
}

func (e *Event) noteEnd(status int32) {
	if status < 0 {
		e.User.outcome = Failure("clWaitForEvents", status)
	}
	e.Context.openUserEvents.Add(-1)
	close(e.gate)
}

// Resync notices that a user event was ended through package raw.
func (e *Event) Resync() {
	if e.User == nil {
		return
	}
	e.User.mu.Lock()
	defer e.User.mu.Unlock()
	if status, err := reportedStatus(e.ID()); err == nil && status <= raw.COMPLETE && !e.gate.open() {
		e.noteEnd(status)
	}
}

// FailIfOrphaned fails a user event that its owner is leaving unfinished, so
// that nothing waits for it for ever. e need not be in use.
func (e *Event) FailIfOrphaned() error {
	if e == nil || e.User == nil || e.User.Owner != e || e.gate.open() || !e.TryHold() {
		return nil
	}
	defer e.Drop()
	if err := e.Finish(raw.INVALID_EVENT); !errs.Is(err, raw.INVALID_OPERATION) {
		return err
	}
	return nil
}
