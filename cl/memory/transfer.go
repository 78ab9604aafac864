package memory

import (
	"context"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// direction says which way a transfer goes.
type direction bool

const (
	toHost   direction = true
	toDevice direction = false
)

// pick returns what goes with d.
func pick[T any](d direction, reading, writing T) T {
	if d == toHost {
		return reading
	}
	return writing
}

// runTransfer is command.RunRequest for a command that moves host's elements.
func runTransfer[T any](t cl.Target, r core.Request, d direction, host []T, enqueue func(*core.Command) error) error {
	r.Host = core.UseOf(host, d == toHost)
	return command.RunRequest(t, r, enqueue)
}

// Read fills dst from the elements at off, and waits (clEnqueueReadBuffer).
func (b *Buffer[T]) Read(t cl.Target, off int, dst []T) error {
	return b.transfer(t, toHost, core.Request{Mode: core.Blocking}, off, dst)
}

// ReadContext is [Buffer.Read] that gives up when ctx ends, and returns its cause. The
// driver reads into memory of the binding's own, which costs a copy: dst is yours once the
// call returns, and unchanged after an error. If ctx has already ended, nothing is enqueued.
func (b *Buffer[T]) ReadContext(ctx context.Context, t cl.Target, off int, dst []T) error {
	if ctx == nil {
		return errs.Invalid("clEnqueueReadBuffer", "the context.Context is nil")
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	staged := make([]T, len(dst))
	if err := b.transfer(t, toHost, core.Request{Mode: core.Blocking, Cancel: ctx}, off, staged); err != nil {
		return err
	}
	copy(dst, staged)
	return nil
}

// EnqueueRead is [Buffer.Read] without the wait. It owns dst until it has ended.
func (b *Buffer[T]) EnqueueRead(t cl.Target, off int, dst []T) error {
	return b.transfer(t, toHost, core.Request{Mode: core.Async}, off, dst)
}

// Write stores src at off, and waits (clEnqueueWriteBuffer).
func (b *Buffer[T]) Write(t cl.Target, off int, src []T) error {
	return b.transfer(t, toDevice, core.Request{Mode: core.Blocking}, off, src)
}

// EnqueueWrite is [Buffer.Write] without the wait. It owns src until it has ended.
func (b *Buffer[T]) EnqueueWrite(t cl.Target, off int, src []T) error {
	return b.transfer(t, toDevice, core.Request{Mode: core.Async}, off, src)
}

func (b *Buffer[T]) transfer(t cl.Target, d direction, r core.Request, off int, host []T) error {
	r.Op = pick(d, "clEnqueueReadBuffer", "clEnqueueWriteBuffer")
	return runTransfer(t, r, d, host, func(c *core.Command) error {
		m := b.state()
		offset, size, err := holdSpan(c, m, core.BufferKind, off, len(host))
		if err != nil {
			return err
		}
		if size == 0 {
			return core.Skip(c)
		}
		p := holdSlice(c, host)
		return pick(d, raw.EnqueueReadBuffer, raw.EnqueueWriteBuffer)(
			c.ID(), m.ID(), c.Blocks(), offset, size, p, c.NumWait(), c.WaitList(), c.Event())
	})
}

// EnqueueCopy copies the n elements at srcOff in src to off in b (clEnqueueCopyBuffer).
// The two ranges must not overlap.
func (b *Buffer[T]) EnqueueCopy(t cl.Target, off int, src *Buffer[T], srcOff, n int) error {
	return enqueueCopy(t, "clEnqueueCopyBuffer", core.BufferKind, b.state(), off, src.state(), srcOff, n,
		func(c *core.Command, to, from, size uintptr) error {
			return raw.EnqueueCopyBuffer(c.ID(), src.buffer.ID(), b.buffer.ID(), from, to, size, c.NumWait(), c.WaitList(), c.Event())
		})
}

// enqueueCopy checks a copy within buffers or SVM, and gives call its operands in bytes.
func enqueueCopy(t cl.Target, op string, kind core.Kind, dst *object.Memory, off int, src *object.Memory, srcOff, n int,
	call func(c *core.Command, to, from, size uintptr) error,
) error {
	return command.Run(t, op, core.Async, func(c *core.Command) error {
		to, size, err := holdSpan(c, dst, kind, off, n)
		if err != nil {
			return err
		}
		from, _, err := holdSpan(c, src, kind, srcOff, n)
		if err != nil {
			return err
		}
		if size == 0 {
			return core.Skip(c)
		}
		if gap := dst.Offset + int(to) - src.Offset - int(from); dst.Root == src.Root && max(gap, -gap) < int(size) {
			return errs.Refuse(op, cl.ErrMemCopyOverlap, "the %d elements at %d and at %d overlap", n, srcOff, off)
		}
		return call(c, to, from, size)
	})
}
