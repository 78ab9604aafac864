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
)

// EnqueueFill sets the n elements at off to value (clEnqueueFillBuffer). The C function takes only
// patterns of 1, 2, 4 … 128 bytes. A value that does not repeat such a pattern is written once and then
// copied; t's wait list and event treat those commands as one.
func (b *Buffer[T]) EnqueueFill(t cl.Target, off, n int, value T) error {
	return enqueueFill(t, fillBuffer, core.BufferKind, b.state(), off, n, &value)
}

// EnqueueFill sets the n elements at off to value, with clEnqueueSVMMemFill or by copies, as
// [Buffer.EnqueueFill] does.
func (s *SVM[T]) EnqueueFill(t cl.Target, off, n int, value T) error {
	return enqueueFill(t, fillSVM, core.SVMKind, s.state(), off, n, &value)
}

func bytesOf[T any](value *T) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(value)), unsafe.Sizeof(*value))
}

// largestPattern returns the size of the largest pattern with which the driver can fill m, which may be nil.
func largestPattern(m *object.Memory) int {
	if m != nil && slices.ContainsFunc(m.Context.Devices, func(d *core.Device) bool { return d.Faults.AbortsOnWideFills }) {
		return 4
	}
	return 128
}

// periodOf returns a power of two up to maxPattern such that value repeats a pattern of that size, or 0 if there is none.
func periodOf[T any](value *T, maxPattern int) int {
	data := bytesOf(value)
	period := min(len(data)&-len(data), maxPattern)
	if !bytes.Equal(data[period:], data[:len(data)-period]) {
		return 0
	}
	return period
}

// enqueueFill fills part of a buffer or of SVM, as kind says.
func enqueueFill[T any](t cl.Target, op *core.Operation, kind core.Kind, m *object.Memory, off, n int, value *T) error {
	period := periodOf(value, largestPattern(m))
	if kind == core.SVMKind && m != nil && m.Context.Devices[0].Faults.SVMFillKeepsContext {
		period = 0
	}
	if period == 0 && n > 0 {
		return fillByCopies(t, op.Name, kind, m, off, n, *value)
	}
	return command.Run(t, op, core.Async, func(c *core.Command) error {
		if c.Pattern = append(c.Pattern[:0], bytesOf(value)[:period]...); n == 0 {
			c.Skip()
		}
		return useSpan(c, m, kind, core.Writes, off, n)
	})
}

// fillByCopies writes the first elements of a fill, and then doubles the filled part with each copy.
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

	const seedBytes = 64 << 10
	filled := min(n, max(seedBytes/m.Element.Size, 1))
	var first *cl.Event
	if err := enqueueSeed(q.After(after...).Record(&first), m, off, slices.Repeat([]T{value}, filled)); err != nil {
		return errors.Join(err, first.Close())
	}
	defer first.Close()
	last, err := first.Clone()
	for ; err == nil && filled < n; filled *= 2 {
		before := last
		step, more := q.After(before).Record(&last), min(filled, n-filled)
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
	core.State(last).Event.ProfileFrom(core.State(first).Event)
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
	seed, err := createBuffer[T](m.Context, ReadOnly, len(src), unsafe.Pointer(&src[0]), false)
	if err != nil {
		return err
	}
	return errors.Join(b.EnqueueCopy(t, off, seed, 0, len(src)), seed.Close())
}
