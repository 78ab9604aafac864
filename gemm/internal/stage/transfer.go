package stage

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// copiesRects reports whether a view with gaps between its lines can be moved with WriteRect and ReadRect,
// which is quicker than packing it on the host. Apple's driver is said to crash in those calls.
func copiesRects(q *cl.Queue) bool { return q.Device().Platform().Name() != "Apple" }

// packBuffer returns host memory in which to pack lines without their gaps. It may be shorter or longer than n.
func (l *lane[T]) packBuffer(n int) []T {
	const mostBytes = 4 << 20
	if n = min(n, mostBytes/sizeOf[T]()); len(l.packed) < n {
		l.packed = make([]T, n)
	}
	return l.packed
}

func (l *lane[T]) upload(to Matrix[T], v View[T]) error {
	switch {
	case v.Stride == to.Cols:
		return to.Data.Write(l.q, 0, v.runFrom(0))
	case copiesRects(l.q):
		return to.Data.WriteRect(l.q, memory.Rect{Width: to.Cols, Height: to.Rows, Src: memory.Layout{RowPitch: v.Stride}}, v.Data)
	}
	end := to.Rows * to.Cols
	for room, start := l.packBuffer(end), 0; start < end; start += len(room) {
		chunk := room[:min(len(room), end-start)]
		for rest := chunk; len(rest) > 0; {
			rest = rest[copy(rest, v.runFrom(start+len(chunk)-len(rest))):]
		}
		if err := to.Data.Write(l.q, start, chunk); err != nil {
			return err
		}
	}
	return nil
}

func (l *lane[T]) download(v View[T], from Matrix[T]) error {
	switch {
	case v.Stride == from.Cols:
		return from.Data.Read(l.q, 0, v.runFrom(0))
	case copiesRects(l.q):
		return from.Data.ReadRect(l.q, memory.Rect{Width: from.Cols, Height: from.Rows, Dst: memory.Layout{RowPitch: v.Stride}}, v.Data)
	}
	end := from.Rows * from.Cols
	for room, start := l.packBuffer(end), 0; start < end; {
		chunk := room[:min(len(room), end-start)]
		if err := from.Data.Read(l.q, start, chunk); err != nil {
			return err
		}
		for len(chunk) > 0 {
			copied := copy(v.runFrom(start), chunk)
			chunk, start = chunk[copied:], start+copied
		}
	}
	return nil
}
