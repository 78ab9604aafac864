package core

import (
	"cmp"
	"maps"
	"slices"
)

// Package raw and C libraries see only what the driver has. So before they get a handle, the blocked
// commands that matter to it are handed over: submitted behind real user events. They stay in the
// graph until those end, so that no thread waits for them in the driver.

// HandOverUsers hands over the blocked commands that have r as an operand.
func (c *Context) HandOverUsers(r *Ref) error {
	isR := func(o Operand) bool { return o.Object == r }
	return c.handOver(func() (users []*Event) {
		for _, sq := range c.queues {
			for e := sq.blocked.last; e != nil && !e.handedOver; e = e.previous {
				if e.command != nil && slices.ContainsFunc(e.command.Operands, isR) {
					users = append(users, e)
				}
			}
		}
		return users
	})
}

// handOverNow hands over e's command, if that is blocked.
func (e *Event) handOverNow() error {
	return e.Context.handOver(func() []*Event { return []*Event{e} })
}

// handOver gives the driver the blocked commands among those that pick returns, and all that they wait
// for. pick is called with c.mu locked. A command that the driver refuses fails, and the first such error
// is returned.
func (c *Context) handOver(pick func() []*Event) (err error) {
	for _, e := range c.holdForHandover(pick) {
		sq := e.Queue.shared
		sq.TakeTurn()
		others := sq.advance() // so that e fails in Go if it is behind a failure
		if e.stage() == blocked && !e.handedOver {
			err = cmp.Or(err, e.handOver())
			others = append(others, sq.advance()...)
		}
		sq.EndTurn()
		advanceAll(others)
		e.Drop()
	}
	return err
}

// holdForHandover returns the events for handOver, oldest first, held.
func (c *Context) holdForHandover(pick func() []*Event) []*Event {
	c.mu.Lock()
	defer c.mu.Unlock()
	found := map[*Event]bool{}
	for unvisited := pick(); len(unvisited) > 0; unvisited = unvisited[1:] {
		e := unvisited[0]
		if e == nil || e.Queue == nil || e.stage() != blocked || e.handedOver || found[e] {
			continue
		}
		e.Hold()
		if found[e], unvisited = true, append(unvisited, e.previous); e.command != nil {
			unvisited = append(unvisited, e.command.after...)
		}
	}
	return slices.SortedFunc(maps.Keys(found), func(a, b *Event) int { return cmp.Compare(a.serial, b.serial) })
}

// handOver submits e, whose queue's turn the caller has.
func (e *Event) handOver() error {
	sq := e.Queue.shared
	if sq.HandedOver.Load() == 0 {
		_ = sq.Calls.Flush() // earlier commands get a flush of their own: some drivers complete a flush's commands only together
	}
	sq.HandedOver.Add(1)
	err := e.submitBehindUserEvents()

	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	if err == nil {
		e.handedOver = true
		return nil
	}
	sq.HandedOver.Add(-1)
	if !e.isReady { // else it gets another try
		e.cause = err
		sq.makeReady(e)
	}
	return err
}

func (e *Event) submitBehindUserEvents() error {
	c := e.command
	needsDelay := c.prepare()
	for _, p := range c.after {
		if p.Queue == nil && !p.hasCompleted() {
			id, err := p.standInID()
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
