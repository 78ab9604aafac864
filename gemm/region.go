package gemm

import "fmt"

// region is the places that a batch of matrices takes up: `count` matrices `step`
// apart, each of `rows` runs of `cols` places `ld` apart. It is never empty.
type region struct{ off, rows, cols, ld, count, step int }

func (r region) String() string {
	s := fmt.Sprintf("%d × %d with stride %d at offset %d", r.rows, r.cols, r.ld, r.off)
	if r.count > 1 {
		s += fmt.Sprintf(", %d times %d apart", r.count, r.step)
	}
	return s
}

func (r region) in(buf any) operand { return operand{buf, r.off, r.ld, r.step} }

// span is the distance from one matrix's first place to just past its last.
func (r region) span() int { return (r.rows-1)*r.ld + r.cols }

// within reports whether r ends by length. It cannot overflow.
func (r region) within(length int) bool {
	if r.off > length {
		return false
	}
	room := length - r.off - r.span()
	return room >= 0 && (r.count == 1 || r.step <= room/(r.count-1))
}

func (r region) alignment() int {
	all := r.off | r.ld | r.step | 8
	return all & -all
}

// scaled returns r in bytes, moved by shift.
func (r region) scaled(size, shift int) region {
	return region{r.off*size + shift, r.rows, r.cols * size, r.ld * size, r.count, r.step * size}
}

// overlaps reports whether r and o share a place. It is exact, because callers
// such as LAPACK pass blocks of one matrix whose rows interleave.
func (r region) overlaps(o region) bool {
	if r.step == 0 {
		r.count = 1
	}
	for i := range o.count {
		matrix := o
		matrix.off += i * o.step
		// Only the matrices of r that start in this range can reach it.
		low, high := matrix.off-r.span()+1-r.off, matrix.off+matrix.span()-r.off
		for j := max(0, ceilDiv(low, max(r.step, 1))); j < r.count && j*r.step < high; j++ {
			other := r
			other.off += j * r.step
			if matricesOverlap(matrix, other) {
				return true
			}
		}
	}
	return false
}

// overlapsItself reports whether two of r's matrices share a place.
func (r region) overlapsItself() bool {
	if r.count == 1 {
		return false
	}
	first, rest := r, r
	first.count, rest.count, rest.off = 1, r.count-1, r.off+r.step
	return rest.overlaps(first)
}

// matricesOverlap compares the first matrices of x and y.
func matricesOverlap(x, y region) bool {
	if y.off < x.off {
		x, y = y, x
	}
	if x.ld == y.ld {
		y.rows = 1 // its later rows meet x where the first does, or after x has ended
	}
	for i := range y.rows {
		start := y.off + i*y.ld - x.off
		row, col := start/x.ld, start%x.ld
		if row >= x.rows {
			break
		}
		if col < x.cols || row+1 < x.rows && col+y.cols > x.ld {
			return true
		}
	}
	return false
}
