package core

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// UserEvent is what all handles of one user event share.
type UserEvent struct {
	owner   *Event // the handle whose Close fails it; nil if package raw made it
	entry   entry
	handles int     // guarded by Context.mu
	outcome outcome // set under Context.mu

	// Package raw can end it too, which only the watcher would notice.
	watchOnce sync.Once
	watch     atomic.Pointer[watch]
}

// NewUserEvent calls clCreateUserEvent.
func NewUserEvent(c *Context) (*Event, error) {
	id, err := raw.CreateUserEvent(c.ID)
	if err != nil {
		return nil, err
	}
	return c.ownUserEvent(id, made), nil
}

// seenToEnd returns a user event, held, that completes once the host has seen e end in any way.
// A driver cannot start a command behind it early, as it might behind e. The caller holds e.
func (e *Event) seenToEnd() (*Event, error) {
	id, err := raw.CreateUserEvent(e.Context.ID)
	if err != nil {
		return nil, err
	}
	seen := e.Context.ownUserEvent(id, madePrivately)
	seen.Hold()
	e.OnStatus(raw.COMPLETE, func(error) {
		// Nobody is left to tell of an error.
		_ = seen.End(raw.COMPLETE)
		_ = seen.Close()
	})
	return seen, nil
}

func retainUserEvent(id raw.Event) (*Event, error) {
	c, err := holdContextOf(query.Of(raw.GetEventInfo, id, raw.EVENT_CONTEXT))
	if err != nil {
		return nil, err
	}
	defer c.drop() //nolint:errcheck // it releases only after another failure
	if err := raw.RetainEvent(id); err != nil {
		return nil, err
	}
	return c.ownUserEvent(id, retained), nil
}

// userEventOrigin is how a handle came by its reference.
type userEventOrigin int

const (
	retained      userEventOrigin = iota // so there may be other handles
	made                                 // for a user
	madePrivately                        // by the binding for itself
)

// ownUserEvent takes over a reference to id.
func (c *Context) ownUserEvent(id raw.Event, origin userEventOrigin) *Event {
	c.mu.Lock()
	defer c.mu.Unlock()
	e := new(Event)
	if known := c.blocked[id]; known != nil {
		e.User = known.user
	} else {
		e.User = &UserEvent{outcome: outcome{ended: make(chan struct{})}}
		e.User.entry = entry{id: id, user: e.User}
		c.blocked[id] = &e.User.entry
	}
	if origin != retained {
		e.User.owner = e
	}
	e.User.handles++
	res := Resource{Kind: EventKind, Raw: uintptr(id), Context: c, Release: Releaser(c.releaseUserEvent)}
	if origin == madePrivately {
		e.OwnPrivately(res)
	} else {
		e.Own(res)
	}
	if origin == retained {
		e.resyncLocked()
	}
	return e
}

// releaseUserEvent forgets, with its last handle, one that package raw made and has not ended.
// Nothing depends on it, or the watcher would hold a handle.
func (c *Context) releaseUserEvent(id raw.Event) error {
	c.mu.Lock()
	if e := c.blocked[id]; e != nil {
		if e.user.handles--; e.user.handles == 0 {
			delete(c.blocked, id)
		}
	}
	c.mu.Unlock()
	return raw.ReleaseEvent(id)
}

// End sets the status of a user event, once. The caller holds e.
func (e *Event) End(status int32) error {
	const op = "clSetUserEventStatus"
	if e.User == nil {
		return errs.Refuse(op, raw.INVALID_EVENT, "it is not a user event")
	}
	c := e.Context
	c.mu.Lock()
	defer c.mu.Unlock()
	if e.resyncLocked(); e.User.outcome.isSet() {
		return errs.Refuse(op, raw.INVALID_OPERATION, "the user event has already ended")
	}
	var failing []raw.Event
	if status < 0 {
		for _, command := range c.blockedBy(&e.User.entry) {
			failing = append(failing, command.id)
		}
	}
	if err := c.workarounds.EndUserEvent(e.ID(), status, failing); err != nil {
		return err
	}
	e.noteEnd(status)
	return nil
}

func (e *Event) noteEnd(status int32) {
	u, c := e.User, e.Context
	if status < 0 {
		c.noteFailure(c.blockedBy(&u.entry))
	}
	c.unblock(&u.entry)
	u.outcome.set(Failure(waitOp, status))
	if w := u.watch.Load(); w != nil {
		watcher.recheck(w, time.Time{})
	}
}

// Resync notices that a user event was ended through package raw. The caller holds e.
func (e *Event) Resync() {
	if e.User != nil && !e.User.outcome.isSet() {
		e.Context.mu.Lock()
		defer e.Context.mu.Unlock()
		e.resyncLocked()
	}
}

func (e *Event) resyncLocked() {
	if e.User.outcome.isSet() {
		return
	}
	if status, err := reportedStatus(e.ID()); err == nil && status <= raw.COMPLETE {
		e.noteEnd(status)
	}
}

// watchUserEvent comes before anything depends on e.
func (e *Event) watchUserEvent() {
	u := e.User
	if u.outcome.isSet() {
		return
	}
	u.watchOnce.Do(func() {
		w := &watch{event: e, awaited: u.owner == nil, since: time.Now(), reached: func(error) {
			if !u.outcome.isSet() {
				e.Hold()
				go func() {
					defer e.Drop()
					e.Resync()
				}()
			}
		}}
		u.watch.Store(w)
		watcher.add(w)
	})
}

// FailIfOrphaned fails a user event that its owner is leaving unfinished, so
// that nothing waits for it for ever. e need not be held.
func (e *Event) FailIfOrphaned() error {
	if e == nil || e.User == nil || e.User.owner != e || e.User.outcome.isSet() || !e.TryHold() {
		return nil
	}
	defer e.Drop()
	if err := e.End(raw.INVALID_EVENT); !errs.Is(err, raw.INVALID_OPERATION) {
		return err
	}
	return nil
}
