package compute

import (
	"cmp"
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/hook"
)

// Chain makes several launches behave as one command: each runs after the one before,
// the first waits for the caller's events, and the caller's event ends when all have.
type Chain struct {
	dev         *Device
	q           *cl.Queue
	after       []*cl.Event // the caller's events
	byEvents    bool        // whether each launch waits for the event of the one before
	first, last *cl.Event   // of the first and the latest launch, if byEvents
	lent        []*memory.Buffer[byte]
}

// Run has f enqueue a chain of at least one launch on t, which has passed [Device.CheckTarget].
func (d *Device) Run(t cl.Target, f func(*Chain) error) error {
	q, after, done := t.Parts()
	// The queue's own order costs nothing, but another goroutine's Finish could stop a failure on its way.
	c := &Chain{dev: d, q: q, after: after, byEvents: q.OutOfOrder() || len(after) > 0 || done != nil}
	err := f(c)
	for _, b := range c.lent {
		err = errors.Join(err, d.scratch.Put(q, b))
	}
	if err == nil && done != nil {
		hook.ProfileFrom(c.last, c.first)
		*done = c.last
	} else {
		err = errors.Join(err, c.last.Close())
	}
	if c.first != c.last {
		err = errors.Join(err, c.first.Close())
	}
	return err
}

// Enqueue adds a launch.
func (c *Chain) Enqueue(k *kernel.Kernel, r kernel.Range, args ...any) error {
	if !c.byEvents {
		return k.Enqueue(c.q, r, args...)
	}
	before := c.last
	if err := k.Enqueue(c.next(), r, args...); err != nil {
		return err
	}
	return c.afterCommand(before)
}

// Read adds a read of the bytes at off in b, and waits for it.
func (c *Chain) Read(b *memory.Buffer[byte], off int, dst []byte) error {
	if !c.byEvents {
		return b.Read(c.q, off, dst)
	}
	before := c.last
	if err := b.Read(c.next(), off, dst); err != nil {
		return err
	}
	return c.afterCommand(before)
}

// afterCommand follows a command, before which the latest event was this one.
func (c *Chain) afterCommand(before *cl.Event) error {
	if c.first = cmp.Or(c.first, c.last); before == c.first {
		return nil
	}
	return before.Close()
}

// next is the target of the next command.
func (c *Chain) next() cl.Step {
	if c.last == nil {
		return c.q.After(c.after...).Record(&c.last)
	}
	return c.q.After(c.last).Record(&c.last)
}

// Scratch returns uninitialised memory for this chain's launches.
func (c *Chain) Scratch(bytes int) (*memory.Buffer[byte], error) {
	if bytes > c.dev.MaxScratch {
		return nil, c.dev.library.Refuse(ErrOverLimit, "%d bytes of scratch exceed the bound of %d", bytes, c.dev.MaxScratch)
	}
	b, err := c.dev.scratch.Get(c.q, bytes)
	if err == nil {
		c.lent = append(c.lent, b)
	}
	return b, err
}
