package core

import (
	"context"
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
		return c.follow(c.Outlast.holdEvents())
	case c.Host.end != 0 && !c.Host.download && c.Queue.Device.Faults.UploadsEarly:
		return c.follow(c.Queue.Context.downloads.holdEvents(c.Host))
	}
	return nil
}

// follow takes over some held events, and adds those that have not ended to c's wait list. That
// cannot have those of another context, so the caller waits for them here.
func (c *Command) follow(events []*Event) error {
	for _, e := range events {
		c.note(&e.Ref)
	}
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
