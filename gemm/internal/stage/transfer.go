package stage

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// copiesRects reports whether q's driver can be left to close the gaps between lines, which is
// quicker than packing them on the host. Apple's is said to crash in copies of rectangles.
func copiesRects(q *cl.Queue) bool { return q.Device().Platform().Name() != "Apple" }

// packBuffer returns host memory for up to n elements on their way.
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
