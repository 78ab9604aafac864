package core

import (
	"cmp"
	"maps"
	"slices"
)

// Package raw and C libraries see only what the driver has. So before they get a handle, the blocked
// commands that matter to it are handed over: submitted behind real user events. They stay in the
// graph until those end, so that no thread waits for them in the driver.

// HandOver gives the driver the blocked commands that wanted picks, and all that they wait for. One
// that the driver refuses fails, and the first such error is returned.
func (c *Context) HandOver(wanted func(*Command) bool) (err error) {
	for _, e := range c.holdForHandover(wanted) {
		l := e.Queue.line
		l.TakeTurn()
		others := l.advance() // so that e fails in Go if it is behind a failure
		if e.stage() == blocked && !e.handedOver {
			err = cmp.Or(err, e.handOver())
			others = append(others, l.advance()...)
		}
		l.EndTurn()
		advanceAll(others)
		e.Drop()
	}
	return err
}

// holdForHandover returns the events for HandOver, oldest first, held.
func (c *Context) holdForHandover(wanted func(*Command) bool) (events []*Event) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.inGo) == 0 {
		return nil
	}
	newestFirst := slices.SortedFunc(maps.Keys(c.inGo), func(a, b *Event) int { return cmp.Compare(b.serial, a.serial) })
	needed := map[*line]uint64{} // up to this serial
	for _, e := range newestFirst {
		if l := e.Queue.line; e.serial > needed[l] && !wanted(e.command) {
			continue
		}
		for _, p := range append([]*Event{e}, e.command.after...) {
			if p.Queue != nil && p.stage() == blocked {
				needed[p.Queue.line] = max(needed[p.Queue.line], p.serial)
			}
		}
		e.Hold()
		events = append(events, e)
	}
	slices.Reverse(events)
	return events
}

// handOver submits e, whose queue's turn the caller has.
func (e *Event) handOver() error {
	l := e.Queue.line
	if l.HandedOver.Load() == 0 {
		_ = l.Calls.Flush() // some drivers show no command of a flush as complete before the last has run
	}
	l.HandedOver.Add(1)
	err := e.submitBehindUserEvents()

	l.context.mu.Lock()
	defer l.context.mu.Unlock()
	if err == nil {
		e.handedOver = true
		delete(l.context.inGo, e)
		return nil
	}
	l.HandedOver.Add(-1)
	if !e.isReady && !e.unfailing { // else it gets another try
		e.cause = err
		l.makeReady(e)
	}
	return err
}

func (e *Event) submitBehindUserEvents() error {
	c := e.command
	needsDelay := c.needsDelay()
	for _, p := range c.after {
		if p.Queue == nil && !p.hasCompleted() {
			id, err := p.lend()
			if err != nil {
				return err
			}
			c.WaitList = append(c.WaitList, id)
		}
	}
	if !needsDelay {
		return e.submit()
	}
	if err := e.delay(); err != nil {
		return err
	}
	return e.submitBehindUserEvents()
}

// handOverNow is HandOver for e's command, if that is blocked.
func (e *Event) handOverNow() error {
	return e.Context.HandOver(func(c *Command) bool { return c.serial == e.serial })
}
