package core

import (
	"sync"
	"time"

	"github.com/opencl/opencl/cl/raw"
)

// When a user event fails, PoCL 3.1 frees the commands behind it while the other events
// that they waited for still point to them, and crashes when those end. So while a
// context has open user events, its keeper retains each command's event, after those of
// the commands that it may wait for, and releases a failed one only when all before it
// have ended.
type keeper struct {
	mu       sync.Mutex
	events   []keptEvent
	sweeping bool
}

type keptEvent struct {
	id     raw.Event
	doomed bool // it could go at the last sweep; the driver has since had time to tell its dependents
}

const sweepInterval = 100 * time.Millisecond

// enqueue calls call for c, and keeps its event if c.kept says so.
func (k *keeper) enqueue(c *Command, call func(*Command) error) error {
	if !c.kept {
		c.Queue.unkept.Store(true)
		return call(c)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	if !k.sweeping {
		k.sweeping = true
		c.Queue.Context.Go(k.run)
	}
	if c.Queue.unkept.Load() { // a marker stands for the earlier commands
		if err := raw.EnqueueMarkerWithWaitList(c.ID(), 0, nil, &c.event); err != nil {
			return err
		}
		k.events, c.event = append(k.events, keptEvent{id: c.event}), 0
		c.Queue.unkept.Store(false)
	}
	if err := call(c); err != nil || c.event == 0 {
		return err
	}
	for _, id := range c.waitList {
		k.retain(id)
	}
	if c.needsEvent() {
		k.retain(c.event)
	} else {
		k.events, c.event = append(k.events, keptEvent{id: c.event}), 0
	}
	return nil
}

// retain cannot report a failure: the command is under way.
func (k *keeper) retain(id raw.Event) {
	if raw.RetainEvent(id) == nil {
		k.events = append(k.events, keptEvent{id: id})
	}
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
		status, err := Scalar[int32](Ask(raw.GetEventInfo, e.id, raw.EVENT_COMMAND_EXECUTION_STATUS))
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
