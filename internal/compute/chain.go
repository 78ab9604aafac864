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
	after       []*cl.Event            // the caller's events
	byEvents    bool                   // whether each launch waits for the event of the one before
	first, last *cl.Event              // of the first and the latest launch, if byEvents
	lent        []*memory.Buffer[byte] // scratch, which Run returns to the pool
}

// Run calls f with a Chain for t, which must have passed [Device.CheckTarget]. Unless f fails, it must enqueue at least
// one command.
func (d *Device) Run(t cl.Target, f func(*Chain) error) error {
	q, after, done := t.Parts()
	// An in-order queue orders the launches at no cost. But if the caller waits for or records an event, they are
	// linked by events even there: another goroutine's Finish could clear a failure before it had spread to the last
	// launch.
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

// afterCommand is called once a command has replaced c.last. It notes the chain's first event, and closes the previous
// c.last, before, unless that is the first.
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
