package memory

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
)

// Rect is a box of elements, and where it lies on each side of a transfer (the region,
// origins and pitches of clEnqueueReadBufferRect and its like).
type Rect struct {
	Width         int
	Height, Depth int // 0 means 1
	Src, Dst      Layout
}

// Layout places a box in a buffer or a slice. Its first element is at index
// X + Y×RowPitch + Z×SlicePitch.
type Layout struct {
	X, Y, Z    int
	RowPitch   int // 0 means the box's width
	SlicePitch int // a multiple of RowPitch; 0 means the box's height times RowPitch
}

// box is a width, a height and a depth.
type box [3]int

// newBox gives unused dimensions their size of 1.
func newBox(op string, width, height, depth int) (box, error) {
	b := box{width, cmp.Or(height, 1), cmp.Or(depth, 1)}
	if min(b[0], b[1], b[2]) < 1 {
		return b, errs.Invalid(op, "the size %d × %d × %d is empty or negative", width, height, depth)
	}
	return b, nil
}

// mulAdd returns a×b + c for operands that are not negative, or math.MaxInt,
// which no object reaches, if that overflows.
func mulAdd(a, b, c int) int {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > uint64(math.MaxInt-c) {
		return math.MaxInt
	}
	return int(low) + c
}

// placement is a box within its object, in elements.
type placement struct{ first, end, rowPitch, slicePitch int }

// place checks that b, laid out by l, lies within the length elements of what.
func (l Layout) place(op, what string, b box, length int) (placement, error) {
	if min(l.X, l.Y, l.Z, l.RowPitch, l.SlicePitch) < 0 {
		return placement{}, errs.Invalid(op, "the %s's layout %+v has a negative field", what, l)
	}
	p := placement{rowPitch: cmp.Or(l.RowPitch, b[0])}
	rows := mulAdd(b[1], p.rowPitch, 0)
	p.slicePitch = cmp.Or(l.SlicePitch, rows)
	if p.rowPitch < b[0] || p.slicePitch < rows || l.SlicePitch%p.rowPitch != 0 {
		return p, errs.Invalid(op, "the %s's pitches %d and %d do not suit rows of %d and slices of %d rows", what, l.RowPitch, l.SlicePitch, b[0], b[1])
	}
	p.first = mulAdd(l.Z, p.slicePitch, mulAdd(l.Y, p.rowPitch, l.X))
	p.end = mulAdd(b[2]-1, p.slicePitch, mulAdd(b[1]-1, p.rowPitch, mulAdd(1, b[0], p.first)))
	if p.end > length {
		return p, errs.Invalid(op, "a box of %d × %d × %d at %+v is outside the %s of %d", b[0], b[1], b[2], l, what, length)
	}
	// With one row or one slice, the check above puts no bound on that pitch, so it is replaced by the least.
	if b[1] == 1 && b[2] == 1 {
		p.rowPitch = b[0]
	}
	if b[2] == 1 {
		p.slicePitch = b[1] * p.rowPitch
	}
	return p, nil
}

// inBytes returns p as C wants it, for elements of this size.
func (p placement) inBytes(size int) core.Box {
	inSlice := p.first % p.slicePitch
	origin := box{inSlice % p.rowPitch, inSlice / p.rowPitch, p.first / p.slicePitch}
	return core.Box{Origin: origin.sizes(size), RowPitch: uintptr(p.rowPitch * size), SlicePitch: uintptr(p.slicePitch * size)}
}

// sizes returns b, with its width times scale, as a size_t[3].
func (b box) sizes(scale int) [3]uintptr {
	return [3]uintptr{uintptr(b[0] * scale), uintptr(b[1]), uintptr(b[2])}
}

// useBox checks that b, laid out by l, lies within the buffer m, and makes that c's next operand and box.
func useBox(c *core.Command, what string, m *object.Memory, access core.Access, l Layout, b box) (placement, error) {
	if err := c.Use(core.RefOf(m), core.BufferKind, access); err != nil {
		return placement{}, err
	}
	p, err := l.place(c.Op, what, b, lengthOf(m))
	if size := m.Element.Size; err == nil {
		c.Narrow(uintptr(p.first*size), uintptr((p.end-p.first)*size))
		c.Covers(uintptr(b.volume() * size))
		c.Region, c.Boxes[len(c.Operands)-1] = b.sizes(size), p.inBytes(size)
	}
	return p, err
}

// ReadRect copies the box at r.Src in b to r.Dst in dst, and waits
// (clEnqueueReadBufferRect).
func (b *Buffer[T]) ReadRect(t cl.Target, r Rect, dst []T) error {
	return b.transferRect(t, toHost, core.Blocking, r, dst)
}

// EnqueueReadRect is [Buffer.ReadRect] without the wait. It owns dst until it has ended.
func (b *Buffer[T]) EnqueueReadRect(t cl.Target, r Rect, dst []T) error {
	return b.transferRect(t, toHost, core.Async, r, dst)
}

// WriteRect copies the box at r.Src in src to r.Dst in b, and waits
// (clEnqueueWriteBufferRect).
func (b *Buffer[T]) WriteRect(t cl.Target, r Rect, src []T) error {
	return b.transferRect(t, toDevice, core.Blocking, r, src)
}

// EnqueueWriteRect is [Buffer.WriteRect] without the wait. It owns src until it has ended.
func (b *Buffer[T]) EnqueueWriteRect(t cl.Target, r Rect, src []T) error {
	return b.transferRect(t, toDevice, core.Async, r, src)
}

func (b *Buffer[T]) transferRect(t cl.Target, d direction, mode core.Mode, r Rect, host []T) error {
	return command.Run(t, pick(d, readRect, writeRect), mode, func(c *core.Command) error {
		size, err := newBox(c.Op, r.Width, r.Height, r.Depth)
		if err != nil {
			return err
		}
		_, bufferErr := useBox(c, "buffer", b.state(), d.onObject(), pick(d, r.Src, r.Dst), size)
		inHost, hostErr := pick(d, r.Dst, r.Src).place(c.Op, "slice", size, len(host))
		if err := cmp.Or(bufferErr, hostErr); err != nil {
			return err
		}
		useSlice(c, d, host[inHost.first:inHost.end])
		inHost.first = 0
		c.Boxes[1] = inHost.inBytes(b.buffer.Element.Size)
		return unwrapBoxes(c)
	})
}

// EnqueueCopyRect copies the box at r.Src in src to r.Dst in b (clEnqueueCopyBufferRect).
// The two must not overlap.
func (b *Buffer[T]) EnqueueCopyRect(t cl.Target, r Rect, src *Buffer[T]) error {
	return command.Run(t, copyRect, core.Async, func(c *core.Command) error {
		to, from := b.state(), src.state()
		size, err := newBox(c.Op, r.Width, r.Height, r.Depth)
		if err != nil {
			return err
		}
		source, sourceErr := useBox(c, "source", from, core.Reads, r.Src, size)
		destination, destinationErr := useBox(c, "destination", to, core.Writes, r.Dst, size)
		if err := cmp.Or(sourceErr, destinationErr); err != nil {
			return err
		}
		if to.Root == from.Root && overlap(size, source, destination, (to.Offset-from.Offset)/to.Element.Size) {
			return errs.Refuse(c.Op, cl.ErrMemCopyOverlap, "the boxes at %+v and %+v overlap", r.Src, r.Dst)
		}
		if c.Queue.Device.Faults.JoinsRectRows {
			return keepRowsApart(c)
		}
		return unwrapBoxes(c)
	})
}

// unwrapBoxes is the workaround for AbortsOnWrappedRects. A box of one slice or one row does not use that pitch, so
// the pitch is raised until the first slice or row holds the box.
func unwrapBoxes(c *core.Command) error {
	if !c.Queue.Device.Faults.AbortsOnWrappedRects {
		return nil
	}
	width, height, depth := c.Region[0], c.Region[1], c.Region[2]
	var firsts [2]uintptr
	var end, rows uintptr // of both boxes, since a copy within a buffer needs equal pitches
	for i, b := range c.Boxes {
		firsts[i] = b.Origin[0] + b.Origin[1]*b.RowPitch + b.Origin[2]*b.SlicePitch
		end, rows = max(end, firsts[i]+width), max(rows, firsts[i]/b.RowPitch+height)
	}
	for i, first := range firsts {
		b := &c.Boxes[i]
		if height == 1 && depth == 1 && end <= math.MaxInt32 { // CUDA's largest pitch
			*b = core.Box{Origin: [3]uintptr{first}, RowPitch: end, SlicePitch: end}
		} else if depth == 1 {
			b.Origin[1], b.Origin[2], b.SlicePitch = first/b.RowPitch, 0, rows*b.RowPitch
		}
		if b.Origin[0]+width > b.RowPitch || b.Origin[1]+height > b.SlicePitch/b.RowPitch {
			return errs.Unsupported(c.Op, "PoCL's CUDA device aborts on a box that runs past the end of a row or a slice; move its parts separately")
		}
	}
	return nil
}

// keepRowsApart is the workaround for JoinsRectRows. It describes a copy that would meet the fault as
// slices of one row each.
func keepRowsApart(c *core.Command) error {
	width, height, pitch := c.Region[0], c.Region[1], c.Boxes[0].RowPitch
	switch {
	case pitch != c.Boxes[1].RowPitch || pitch != height || width == pitch:
		return nil
	case c.Region[2] > 1:
		return errs.Unsupported(c.Op, "rusticl miscopies slices of as many rows as their pitch has bytes; copy one slice at a time")
	}
	c.Region = [3]uintptr{width, 1, height}
	for i := range c.Boxes {
		first := c.Operands[i].Offset
		c.Boxes[i] = core.Box{Origin: [3]uintptr{first % pitch, 0, first / pitch}, RowPitch: pitch, SlicePitch: pitch}
	}
	return nil
}

// overlap reports whether two placements of b, the second shifted, share an element. The rows of each are
// in ascending order, so one pass over both is enough.
func overlap(b box, p, q placement, shift int) bool {
	if p.end <= q.first+shift || q.end+shift <= p.first {
		return false
	}
	start := func(p placement, row int) int { return p.first + row/b[1]*p.slicePitch + row%b[1]*p.rowPitch }
	for i, j := 0, 0; max(i, j) < b[1]*b[2]; {
		switch gap := start(q, j) + shift - start(p, i); {
		case gap >= b[0]:
			i++
		case gap <= -b[0]:
			j++
		default:
			return true
		}
	}
	return false
}
