package core

import (
	"cmp"
	"container/list"
	"slices"

	"github.com/opencl/opencl/cl/raw"
)

// A user event makes commands wait for the host, and can fail them while earlier ones still
// run. So a marker no longer stands for all that came before it, and some calls would wait
// for ever. Hence a queue that has a blocked command keeps a backlog: the event of a marker
// for all earlier commands, and then that of each command, until it ends. Queues without
// blocked commands pay nothing for this.
//
// All here is guarded by Context.mu.

// entry is a command in a backlog, or a user event that has not ended. It is in
// Context.blocked for as long as it is blocked, which a user event always is.
type entry struct {
	id     raw.Event
	serial uint64 // within the context

	user *UserEvent // nil for a command

	// Of a command.
	event    *Event // held by the command
	line     *line
	element  *list.Element // in line.backlog; nil once it has left
	afterAll bool          // it waits for all earlier commands of its queue

	blockers   int      // those of its predecessors that are blocked
	dependents []*entry // those that count it among their blockers
}

func (c *Context) isBlocked(e *entry) bool { return c.blocked[e.id] == e }

func (e *Event) isBlocked() bool {
	e.Context.mu.RLock()
	defer e.Context.mu.RUnlock()
	return e.Context.blocked[e.ID()] != nil
}

// needsTracking reports whether c must go in its queue's backlog.
func (c *Command) needsTracking() bool {
	l := c.Queue.line
	return l.blocked > 0 || l.interrupted || c.waitsForBlocked() ||
		!l.InOrder && (c.Fence == Barrier || l.Faults.FencesOrderNothing)
}

func (c *Command) waitsForBlocked() bool {
	for _, e := range c.after {
		if e.Context.blocked[e.ID()] != nil {
			return true
		}
	}
	return false
}

// openBacklog enqueues the marker for earlier commands, if c will be the first of its queue
// to be blocked.
func (c *Command) openBacklog() error {
	if c.Queue.line.blocked > 0 || !c.waitsForBlocked() {
		return nil
	}
	marker := newCommand(c.Queue, Request{Op: c.Op, Fence: Marker}, false)
	marker.tracked = true
	if err := marker.callDriver(nil); err != nil {
		marker.end()
		return err
	}
	_ = marker.event.Close() // the command still holds it, so this cannot fail
	marker.event.Watch(marker.endLate)
	return nil
}

func (c *Command) comesAfterAll() bool {
	l := c.Queue.line
	return l.InOrder || c.Fence != 0 && len(c.after) == 0 || c.Fence == Marker && l.Faults.MarkersWaitForAll
}

// findBlockers returns c's blocked predecessors, and tells the workarounds of its place.
func (c *Command) findBlockers() (blockers []*entry) {
	l, ctx := c.Queue.line, c.Queue.Context
	var behind []raw.Event
	if c.comesAfterAll() {
		for element := l.backlog.Back(); element != nil; element = element.Prev() {
			e := element.Value.(*entry)
			if behind = append(behind, e.id); e.afterAll {
				break
			}
		}
	} else if l.barrier != nil {
		behind = append(behind, l.barrier.id)
	}
	for _, id := range slices.Concat(c.call.WaitList, behind) {
		if e := ctx.blocked[id]; e != nil {
			blockers = append(blockers, e)
		}
	}
	c.call.Blocked = len(blockers) > 0
	if backlogIsWhole := l.blocked > 0 || l.Faults.FencesOrderNothing; backlogIsWhole || l.InOrder || !c.comesAfterAll() {
		c.call.Behind = behind
	}
	return blockers
}

// track puts c, which the driver has taken, in the backlog.
func (c *Command) track(blockers []*entry) {
	l, ctx := c.Queue.line, c.Queue.Context
	ctx.entries++
	e := &entry{id: c.event.ID(), serial: ctx.entries, event: c.event, line: l, afterAll: c.comesAfterAll(), blockers: len(blockers)}
	c.entry, e.element, l.interrupted = e, l.backlog.PushBack(e), false
	if c.Fence == Barrier {
		l.barrier = e
	}
	for _, b := range blockers {
		b.dependents = append(b.dependents, e)
	}
	if e.blockers > 0 {
		ctx.blocked[e.id] = e
		l.blocked++
	}
}

// untrack takes a command that has ended out of its backlog.
func (c *Context) untrack(e *entry) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.untrackLocked(e)
}

func (c *Context) untrackLocked(e *entry) {
	c.unblock(e)
	if e.element != nil {
		e.line.backlog.Remove(e.element)
		e.element, e.event = nil, nil
	}
	if e.line.barrier == e {
		e.line.barrier = nil
	}
}

// unblock notes that first blocks no more, nor does any that was blocked only through it.
func (c *Context) unblock(first *entry) {
	var told *line
	for todo := []*entry{first}; len(todo) > 0; todo = todo[1:] {
		e := todo[0]
		if !c.isBlocked(e) {
			continue
		}
		delete(c.blocked, e.id)
		if e.line != nil {
			e.line.blocked--
			c.workarounds.Unblock(e.id)
			if e.line != told {
				told = e.line
				watcher.noteChange(c, told, false)
			}
		}
		for _, d := range e.dependents {
			if d.blockers--; d.blockers == 0 {
				todo = append(todo, d)
			}
		}
		e.dependents = nil
	}
}

// blockedBy returns the commands that wait for a user event, however indirectly, oldest first.
func (c *Context) blockedBy(user *entry) []*entry {
	found, seen := []*entry{user}, map[*entry]bool{}
	for i := 0; i < len(found); i++ {
		for _, d := range found[i].dependents {
			if c.isBlocked(d) && !seen[d] {
				found, seen[d] = append(found, d), true
			}
		}
	}
	found = found[1:]
	slices.SortFunc(found, func(a, b *entry) int { return cmp.Compare(a.serial, b.serial) })
	return found
}

// noteFailure follows the failure of a user event that these commands waited for. How far
// it spreads is up to the driver.
func (c *Context) noteFailure(commands []*entry) {
	told := map[*line]bool{}
	for _, e := range commands {
		if l := e.line; !told[l] {
			told[l], l.interrupted, l.sawFailure = true, true, true
			watcher.noteChange(c, l, true)
		}
		if status, err := reportedStatus(e.id); err == nil && status < 0 {
			c.untrackLocked(e)
		}
	}
}

// holdBacklog reports whether a user event has ever failed a command of q, and if so returns the
// events in its backlog that come before this place, held.
func (q *Queue) holdBacklog(place uint64) (events []*Event, sawFailure bool) {
	q.Context.mu.RLock()
	defer q.Context.mu.RUnlock()
	if !q.line.sawFailure {
		return nil, false
	}
	for element := q.line.backlog.Front(); element != nil; element = element.Next() {
		e := element.Value.(*entry).event
		if e.place >= place {
			break
		}
		e.Hold()
		events = append(events, e)
	}
	return events, true
}
