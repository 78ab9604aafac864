package core

import (
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/raw"
)

// When a user event fails, PoCL 3.1 frees the commands behind it while the other events
// that they waited for still point to them, and crashes when those end. So while a
// context has open user events, its keeper retains each command's event, after those of
// the commands that it may wait for, and releases a failed one only when all before it
// have ended. Those events also serve settle, which PoCL 7.1 still needs.
type keeper struct {
	mu       sync.Mutex
	events   []keptEvent
	sweeping bool
	stirred  bool // commands may have started since settle last looked
}

type keptEvent struct {
	id     raw.Event
	kind   keptKind
	doomed bool // it could go at the last sweep; the driver has since had time to tell its dependents
}

type keptKind uint8

const (
	keptCommand keptKind = iota
	keptMarker           // never behind a user event
	keptUserEvent
)

const sweepInterval = 100 * time.Millisecond

// enqueue calls call for c, and keeps its event if c.kept says so.
func (k *keeper) enqueue(c *Command, call func(*Command) error) error {
	if !c.kept {
		c.Queue.unkept.Store(true)
		return call(c)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.stirred = true
	if !k.sweeping {
		k.sweeping = true
		c.Queue.Context.Go(k.run)
	}
	if c.Queue.unkept.Load() { // a marker stands for the earlier commands
		if err := raw.EnqueueMarkerWithWaitList(c.ID(), 0, nil, &c.event); err != nil {
			return err
		}
		k.events, c.event = append(k.events, keptEvent{id: c.event, kind: keptMarker}), 0
		c.Queue.unkept.Store(false)
	}
	if err := call(c); err != nil || c.event == 0 {
		return err
	}
	for _, e := range c.after {
		kind := keptCommand
		if e.Queue == nil {
			kind = keptUserEvent
		}
		k.retain(e.ID(), kind)
	}
	if c.needsEvent() {
		k.retain(c.event, keptCommand)
	} else {
		k.events, c.event = append(k.events, keptEvent{id: c.event}), 0
	}
	return nil
}

// retain cannot report a failure: the command is under way.
func (k *keeper) retain(id raw.Event, kind keptKind) {
	if raw.RetainEvent(id) == nil {
		k.events = append(k.events, keptEvent{id: id, kind: kind})
	}
}

// settle comes before a user event ends with this status. PoCL ends a command twice, and
// aborts, if one of its predecessors completes just as another fails. So a failure first
// waits for what can run, though not for a long command, which is unlikely to end in that instant.
func (k *keeper) settle(status int32) {
	k.mu.Lock()
	defer k.mu.Unlock()
	active := func(e keptEvent) bool {
		status, _ := reportedStatus(e.id)
		return e.kind != keptUserEvent && status > raw.COMPLETE && (status != raw.QUEUED || e.kind == keptMarker)
	}
	// A command's status changes shortly before its successors start, so look twice.
	for quiet, start := 0, time.Now(); status < 0 && k.stirred && time.Since(start) < sweepInterval; time.Sleep(time.Millisecond) {
		if quiet++; slices.ContainsFunc(k.events, active) {
			quiet = 0
		}
		k.stirred = quiet < 2
	}
	k.stirred = status == raw.COMPLETE
}

func (k *keeper) run() {
	for more := true; more; more = k.sweep() {
		time.Sleep(sweepInterval)
	}
}

// sweep releases what it can, and reports whether events remain.
func (k *keeper) sweep() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	left, pending := k.events[:0], false
	for _, e := range k.events {
		status, err := reportedStatus(e.id)
		switch {
		case err != nil || status > raw.COMPLETE:
			pending = true
		case status == raw.COMPLETE || e.doomed:
			_ = raw.ReleaseEvent(e.id)
			continue
		default:
			e.doomed = !pending
		}
		left = append(left, e)
	}
	k.events, k.sweeping = left, len(left) > 0
	return k.sweeping
}
