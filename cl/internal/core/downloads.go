package core

import (
	"context"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
)

// A driver with the fault UploadsEarly takes a write's data from the host before the commands
// ahead of it have run, whatever its wait list says. Only a user event holds it back. So such a
// context keeps its unfinished downloads, and an upload of their memory waits behind one.

// HostUse is the host memory that a transfer reads or writes.
type HostUse struct {
	start, end uintptr
	download   bool
}

// UseOf describes a transfer of s, which must not be on the stack.
func UseOf[T any](s []T, download bool) HostUse {
	start := uintptr(unsafe.Pointer(unsafe.SliceData(s)))
	return HostUse{start, start + uintptr(len(s))*unsafe.Sizeof(s[0]), download}
}

func (u HostUse) overlaps(v HostUse) bool { return max(u.start, v.start) < min(u.end, v.end) }

type downloads struct {
	mu   sync.Mutex
	list []download
}

type download struct {
	HostUse
	command *Command // which holds its event
}

// add notes c, which has been enqueued, until remove.
func (d *downloads) add(c *Command) {
	d.mu.Lock()
	defer d.mu.Unlock()
	c.downloadIndex = len(d.list)
	d.list = append(d.list, download{c.Host, c})
}

func (d *downloads) remove(c *Command) {
	d.mu.Lock()
	defer d.mu.Unlock()
	last := len(d.list) - 1
	d.list[c.downloadIndex] = d.list[last]
	d.list[last].command.downloadIndex = c.downloadIndex
	d.list[last], d.list = download{}, d.list[:last]
}

// holdEvents returns the events of those that write to u, held.
func (d *downloads) holdEvents(u HostUse) (events []*Event) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, x := range d.list {
		if x.overlaps(u) {
			x.command.event.Hold()
			events = append(events, x.command.event)
		}
	}
	return events
}

// followHostWork makes c wait for the commands that use its host memory, where nothing else does.
func (c *Command) followHostWork() error {
	switch {
	case c.Outlast != nil:
		return c.follow(c.takeOver(c.Outlast.holdEvents()))
	case c.Host.end != 0 && !c.Host.download && c.Queue.Device.Faults.UploadsEarly:
		return c.follow(c.nearestOf(c.takeOver(c.Queue.Context.downloads.holdEvents(c.Host))))
	}
	return nil
}

// takeOver has c drop some held events when it ends, and returns them.
func (c *Command) takeOver(events []*Event) []*Event {
	for _, e := range events {
		c.note(&e.Ref)
	}
	return events
}

// precedence is how a blocked command comes before an upload.
type precedence int

const (
	unordered        precedence = iota // so it may be waiting for the upload's end
	ahead                              // by queues and wait lists
	aheadOfADownload                   // which is ahead of the upload, and stands for both
)

// nearestOf keeps the downloads that c needs to wait for. Each costs a user event, and a loop
// that goes through one slice can have thousands.
func (c *Command) nearestOf(downloads []*Event) []*Event {
	if len(downloads) == 0 {
		return nil
	}
	ctx, l := c.Queue.Context, c.Queue.line
	ctx.mu.RLock()
	defer ctx.mu.RUnlock()

	isDownload, isJustAhead := map[raw.Event]bool{}, map[raw.Event]bool{}
	for _, e := range downloads {
		isDownload[e.ID()] = true
	}
	for _, e := range c.after {
		isJustAhead[e.ID()] = true
	}
	if last := l.backlog.Back(); last != nil && l.InOrder {
		isJustAhead[last.Value.(*entry).id] = true
	} else if l.barrier != nil {
		isJustAhead[l.barrier.id] = true
	}

	known := map[*entry]precedence{}
	var precedenceOf func(*entry) precedence
	precedenceOf = func(e *entry) precedence {
		p, ok := known[e]
		if ok {
			return p
		}
		if isJustAhead[e.id] || e.line.sawFailure { // which leaves gaps among the dependents
			p = ahead
		}
		for _, d := range e.dependents {
			next := precedenceOf(d)
			if next == ahead && isDownload[d.id] && ctx.isBlocked(d) {
				next = aheadOfADownload
			}
			p = max(p, next)
		}
		known[e] = p
		return p
	}
	return slices.DeleteFunc(downloads, func(e *Event) bool {
		blocked := ctx.blocked[e.ID()]
		return blocked != nil && precedenceOf(blocked) != ahead
	})
}

// follow adds the events that have not ended to c's wait list. That cannot have those of another
// context, so the caller waits for them here.
func (c *Command) follow(events []*Event) error {
	for _, e := range events {
		if e.Context != c.Queue.Context {
			_ = e.Wait(context.Background()) // a failure is for its own caller
			continue
		}
		if status, err := e.Status(); err == nil && status <= raw.COMPLETE {
			continue
		}
		if c.Queue.Device.Faults.UploadsEarly {
			var err error
			if e, err = e.seenToEnd(); err != nil {
				return err
			}
			c.note(&e.Ref)
		}
		c.after = append(c.after, e)
	}
	return nil
}
