package product

import (
	"fmt"

	"github.com/opencl/opencl/internal/compute"
)

// Region is the memory that a batch of matrices takes up: Count matrices that are Step apart,
// each of Rows rows that are Stride apart and Cols long. It is never empty. Its unit, a place,
// is an element, or a byte after [Region.InBytes].
type Region struct{ Offset, Rows, Cols, Stride, Count, Step int }

// String describes r for a message.
func (r Region) String() string {
	s := fmt.Sprintf("%d × %d with stride %d at offset %d", r.Rows, r.Cols, r.Stride, r.Offset)
	if r.Count > 1 {
		s += fmt.Sprintf(", %d times %d apart", r.Count, r.Step)
	}
	return s
}

// In returns r as an operand in buf.
func (r Region) In(buf any) Operand { return Operand{buf, r.Offset, r.Stride, r.Step} }

// Span is the distance from one matrix's first place to just past its last.
func (r Region) Span() int { return (r.Rows-1)*r.Stride + r.Cols }

// Within reports whether r fits in a buffer of that length. The arithmetic cannot overflow.
func (r Region) Within(length int) bool {
	if r.Offset > length {
		return false
	}
	room := length - r.Offset - r.Span()
	return room >= 0 && (r.Count == 1 || r.Step <= room/(r.Count-1))
}

// Alignment returns the largest power of two, up to 64, that divides the start of every row.
func (r Region) Alignment() int {
	all := r.Offset | r.Stride | r.Step | 64
	return all & -all
}

// InBytes converts r from elements of the given size to bytes, and moves it by shift bytes.
func (r Region) InBytes(size, shift int) Region {
	return Region{r.Offset*size + shift, r.Rows, r.Cols * size, r.Stride * size, r.Count, r.Step * size}
}

// Overlaps reports whether r and o share a place. It is exact, because callers
// such as LAPACK pass blocks of one matrix whose rows interleave.
func (r Region) Overlaps(o Region) bool {
	if r.Step == 0 {
		r.Count = 1
	}
	for i := range o.Count {
		matrix := o
		matrix.Offset += i * o.Step
		// Only the matrices of r that start in this range, counted from r.Offset, can overlap it.
		low, high := matrix.Offset-r.Span()+1-r.Offset, matrix.Offset+matrix.Span()-r.Offset
		for j := max(0, compute.CeilDiv(low, max(r.Step, 1))); j < r.Count && j*r.Step < high; j++ {
			other := r
			other.Offset += j * r.Step
			if matricesOverlap(matrix, other) {
				return true
			}
		}
	}
	return false
}

// OverlapsItself reports whether two of r's matrices share a place.
func (r Region) OverlapsItself() bool {
	if r.Count == 1 {
		return false
	}
	first, rest := r, r
	first.Count, rest.Count, rest.Offset = 1, r.Count-1, r.Offset+r.Step
	return rest.Overlaps(first)
}

// matricesOverlap reports whether the first matrix of x and the first of y share a place.
func matricesOverlap(x, y Region) bool {
	if y.Offset < x.Offset {
		x, y = y, x
	}
	if x.Stride == y.Stride {
		y.Rows = 1 // all of y's rows fall on the same columns of x, so the first decides
	}
	for i := range y.Rows {
		start := y.Offset + i*y.Stride - x.Offset
		row, col := start/x.Stride, start%x.Stride
		if row >= x.Rows {
			break
		}
		if col < x.Cols || row+1 < x.Rows && col+y.Cols > x.Stride {
			return true
		}
	}
	return false
}
