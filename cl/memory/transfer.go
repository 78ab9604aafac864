package memory

import (
	"cmp"
	"context"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
)

// direction says which way a transfer goes.
type direction bool

const (
	toHost   direction = true
	toDevice direction = false
)

// pick returns reading for a transfer to the host, and writing for one to the device.
func pick[T any](d direction, reading, writing T) T {
	if d == toHost {
		return reading
	}
	return writing
}

// onObject returns what a transfer does with its buffer, image or SVM.
func (d direction) onObject() core.Access { return pick(d, core.Reads, core.Writes) }

// useSlice makes s, which is not empty, the host's side of c.
func useSlice[T any](c *core.Command, d direction, s []T) {
	c.UseHost(unsafe.Pointer(&s[0]), uintptr(len(s))*unsafe.Sizeof(s[0]), pick(d, core.Writes, core.Reads))
}

// transferSpan runs a transfer between host and the elements at off in a buffer or SVM.
func transferSpan[T any](t cl.Target, r core.Request, d direction, m *object.Memory, kind core.Kind, off int, host []T) error {
	return command.RunRequest(t, r, func(c *core.Command) error {
		if err := useSpan(c, m, kind, d.onObject(), off, len(host)); err != nil {
			return err
		}
		if len(host) == 0 {
			c.Skip()
		} else {
			useSlice(c, d, host)
		}
		return nil
	})
}

// Read fills dst from the elements at off, and waits (clEnqueueReadBuffer).
func (b *Buffer[T]) Read(t cl.Target, off int, dst []T) error {
	return b.transfer(t, toHost, core.Request{Mode: core.Blocking}, off, dst)
}

// ReadContext is [Buffer.Read] that gives up when ctx ends, and then returns ctx's cause. The driver reads
// into a temporary slice, which costs a copy. In return, dst is never touched after the call returns, and
// is unchanged after an error. If ctx has already ended, nothing is enqueued.
func (b *Buffer[T]) ReadContext(ctx context.Context, t cl.Target, off int, dst []T) error {
	if ctx == nil {
		return errs.Invalid("clEnqueueReadBuffer", "the context.Context is nil")
	}
	if err := context.Cause(ctx); err != nil {
		return err
	}
	staged, err := makeUnlessDone[T](ctx, len(dst))
	if err != nil {
		return err
	}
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
	r.Operation = pick(d, readBuffer, writeBuffer)
	return transferSpan(t, r, d, b.state(), core.BufferKind, off, host)
}

// EnqueueCopy copies the n elements at srcOff in src to off in b (clEnqueueCopyBuffer).
// The two ranges must not overlap.
func (b *Buffer[T]) EnqueueCopy(t cl.Target, off int, src *Buffer[T], srcOff, n int) error {
	return enqueueCopy(t, copyBuffer, core.BufferKind, b.state(), off, src.state(), srcOff, n)
}

// enqueueCopy copies between two buffers or two SVM allocations, as kind says.
func enqueueCopy(t cl.Target, op *core.Operation, kind core.Kind, dst *object.Memory, off int, src *object.Memory, srcOff, n int) error {
	return command.Run(t, op, core.Async, func(c *core.Command) error {
		sourceErr := useSpan(c, src, kind, core.Reads, srcOff, n)
		if err := cmp.Or(useSpan(c, dst, kind, core.Writes, off, n), sourceErr); err != nil {
			return err
		}
		if n == 0 {
			c.Skip()
		}
		from, to := &c.Operands[0], &c.Operands[1]
		if gap := dst.Offset + int(to.Offset) - src.Offset - int(from.Offset); dst.Root == src.Root && max(gap, -gap) < int(to.Size) {
			return errs.Refuse(c.Op, cl.ErrMemCopyOverlap, "the %d elements at %d and at %d overlap", n, srcOff, off)
		}
		return nil
	})
}

// makeUnlessDone makes a slice, unless ctx ends first: to clear a large one takes many milliseconds.
func makeUnlessDone[T any](ctx context.Context, n int) ([]T, error) {
	if uintptr(n)*unsafe.Sizeof(*new(T)) < 1<<20 {
		return make([]T, n), nil
	}
	made := make(chan []T, 1)
	go func() { made <- make([]T, n) }()
	select {
	case s := <-made:
		return s, nil
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
