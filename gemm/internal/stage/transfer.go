package stage

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// upload copies elements start to end of v's lines. Without page-locked memory,
// these must be all of them.
func (l *lane[T]) upload(q *cl.Queue, to Matrix[T], v View[T], start, end int) error {
	switch {
	case l.pinned != nil:
	case v.Stride == to.Cols:
		return to.Data.Write(q, 0, v.from(0))
	default:
		return to.Data.WriteRect(q, memory.Rect{Width: to.Cols, Height: to.Rows, Src: memory.Layout{RowPitch: v.Stride}}, v.Data)
	}
	for pinned := l.pinned.Slice(); start < end; start += len(pinned) {
		chunk := pinned[:min(len(pinned), end-start)]
		for rest := chunk; len(rest) > 0; {
			rest = rest[copy(rest, v.from(start+len(chunk)-len(rest))):]
		}
		if err := to.Data.Write(q, start, chunk); err != nil {
			return err
		}
	}
	return nil
}

func (l *lane[T]) download(v View[T], from Matrix[T]) error {
	switch {
	case l.pinned != nil:
	case v.Stride == from.Cols:
		return from.Data.Read(l.q, 0, v.from(0))
	default:
		return from.Data.ReadRect(l.q, memory.Rect{Width: from.Cols, Height: from.Rows, Dst: memory.Layout{RowPitch: v.Stride}}, v.Data)
	}
	for pinned, start, end := l.pinned.Slice(), 0, from.Rows*from.Cols; start < end; {
		chunk := pinned[:min(len(pinned), end-start)]
		if err := from.Data.Read(l.q, start, chunk); err != nil {
			return err
		}
		for len(chunk) > 0 {
			copied := copy(v.from(start), chunk)
			chunk, start = chunk[copied:], start+copied
		}
	}
	return nil
}
