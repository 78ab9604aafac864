package memory

import (
	"bytes"
	"errors"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// EnqueueFill sets the n elements at off to value, with clEnqueueFillBuffer. A value that is no
// repetition of 1, 2, 4 … 128 bytes, which is all that function takes, is written once and then
// copied; t's events apply to those commands as to one.
func (b *Buffer[T]) EnqueueFill(t cl.Target, off, n int, value T) error {
	const op = "clEnqueueFillBuffer"
	period := periodOf(&value)
	if period == 0 && n > 0 {
		return fillByCopies(t, op, core.BufferKind, b.state(), off, n, value)
	}
	return enqueueFill(t, op, core.BufferKind, b.state(), off, n, &value, period, func(c *core.Command, offset, size uintptr) error {
		return raw.EnqueueFillBuffer(c.ID(), b.buffer.ID(), unsafe.Pointer(&c.Bytes), uintptr(period), offset, size, c.NumWait(), c.WaitList(), c.Event())
	})
}

// EnqueueFill sets the n elements at off to value, with clEnqueueSVMMemFill or by copies, as
// [Buffer.EnqueueFill] does.
func (s *SVM[T]) EnqueueFill(t cl.Target, off, n int, value T) error {
	const op = "clEnqueueSVMMemFill"
	period := periodOf(&value)
	if period == 0 && n > 0 {
		return fillByCopies(t, op, core.SVMKind, s.state(), off, n, value)
	}
	return enqueueFill(t, op, core.SVMKind, s.state(), off, n, &value, period, func(c *core.Command, offset, size uintptr) error {
		return raw.EnqueueSVMMemFill(c.ID(), s.at(offset), unsafe.Pointer(&c.Bytes), uintptr(period), size, c.NumWait(), c.WaitList(), c.Event())
	})
}

func bytesOf[T any](value *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))
}

// periodOf returns the size of a pattern that a driver takes and that value repeats, or 0.
func periodOf[T any](value *T) int {
	const maxPattern = len(core.Command{}.Bytes)
	data := bytesOf(value)
	period := min(len(data)&-len(data), maxPattern)
	if !bytes.Equal(data[period:], data[:len(data)-period]) {
		return 0
	}
	return period
}

// enqueueFill checks a fill of a buffer or SVM, puts its pattern in c.Bytes, and gives call
// its range in bytes.
func enqueueFill[T any](t cl.Target, op string, kind core.Kind, m *object.Memory, off, n int, value *T, period int,
	call func(c *core.Command, offset, size uintptr) error,
) error {
	return command.Run(t, op, core.Async, func(c *core.Command) error {
		offset, size, err := holdSpan(c, m, kind, off, n)
		if err != nil {
			return err
		}
		if size == 0 {
			return core.Skip(c)
		}
		copy(c.Bytes[:period], bytesOf(value))
		return call(c, offset, size)
	})
}

// fillByCopies writes the first elements of a fill, and then doubles them.
func fillByCopies[T any](t cl.Target, op string, kind core.Kind, m *object.Memory, off, n int, value T) error {
	q, after, done, err := command.Parts(t, op)
	if err != nil {
		return err
	}
	if m, err = core.Hold(m, op, kind); err != nil {
		return err
	}
	defer m.Drop()
	if _, _, err := span(op, m, off, n); err != nil {
		return err
	}

	// Every command waits for the caller's events: some drivers pass a failure on only once.
	const seedBytes = 64 << 10
	filled := min(n, max(seedBytes/m.Element.Size, 1))
	var last *cl.Event
	err = enqueueSeed(q.After(after...).Record(&last), m, off, slices.Repeat([]T{value}, filled))
	for ; err == nil && filled < n; filled *= 2 {
		before := last
		step, more := q.After(after...).After(before).Record(&last), min(filled, n-filled)
		if kind == core.SVMKind {
			err = (&SVM[T]{svm: m}).EnqueueCopy(step, off+filled, &SVM[T]{svm: m}, off, more)
		} else {
			err = (&Buffer[T]{buffer: m}).EnqueueCopy(step, off+filled, &Buffer[T]{buffer: m}, off, more)
		}
		err = errors.Join(err, before.Close())
	}
	if err != nil || done == nil {
		return errors.Join(err, last.Close())
	}
	*done = last
	return nil
}

// enqueueSeed writes src at off in a buffer or SVM, even if its flags keep the host from writing.
func enqueueSeed[T any](t cl.Target, m *object.Memory, off int, src []T) error {
	if m.Kind == core.SVMKind {
		return (&SVM[T]{svm: m}).EnqueueWrite(t, off, src)
	}
	b := &Buffer[T]{buffer: m}
	if Flags(m.Flags)&(HostReadOnly|HostNoAccess) == 0 {
		return b.EnqueueWrite(t, off, src)
	}
	seed, err := createBuffer[T](m.Context, ReadOnly, len(src), unsafe.Pointer(&src[0]))
	if err != nil {
		return err
	}
	return errors.Join(b.EnqueueCopy(t, off, seed, 0, len(src)), seed.Close())
}
