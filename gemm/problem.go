package gemm

import (
	"cmp"
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
)

// maxDim bounds sizes, row strides and batch counts. Kernels hold these in 32 bits,
// with room to round up to a tile; they hold positions in a buffer in 64.
const maxDim = 1<<31 - 1<<16

// shape is all that the choice of a kernel may depend on.
type shape struct {
	m, n, k, batch int
	transA, transB bool
	// The largest of 1, 2, 4 and 8 elements that divides the start of every row.
	alignA, alignB, alignC int
}

// operand is a batch of row-major matrices: element (i, j) of matrix number b is
// at off + b·step + i·ld + j.
type operand struct {
	buf           any // a *memory.Buffer
	off, ld, step int
}

// problem is a call that has passed all checks.
type problem struct {
	shape
	alpha, beta float64
	a, b, c     operand
}

// invalid reports a bad argument.
func invalid(format string, args ...any) error {
	return &cl.Error{Op: "gemm", Err: fmt.Errorf("%s: %w", fmt.Sprintf(format, args...), cl.ErrInvalidValue)}
}

func closed(what string) error {
	return &cl.Error{Op: "gemm", Err: fmt.Errorf("%s: %w", what, cl.ErrClosed)}
}

func checkSize(argument string, size int) error {
	if size < 0 || size > maxDim {
		return invalid("%s is %d, outside 0 to %d", argument, size, maxDim)
	}
	return nil
}

func checkTransposes(tA, tB Transpose) error {
	return cmp.Or(checkEnum("tA", tA, transposeNames), checkEnum("tB", tB, transposeNames))
}

// transposed returns rows and cols, exchanged if trans is set.
func transposed(trans bool, rows, cols int) (int, int) {
	if trans {
		return cols, rows
	}
	return rows, cols
}

// check tests what can be wrong with x alone.
func (x Matrix[T]) check(name string, step int) error {
	switch {
	case min(x.Rows, x.Cols) < 0 || max(x.Rows, x.Cols) > maxDim:
		return invalid("%s is %d × %d, outside 0 to %d", name, x.Rows, x.Cols, maxDim)
	case x.Stride != 0 && x.Stride < x.Cols || x.Stride > maxDim:
		return invalid("%s.Stride is %d, outside its %d columns to %d", name, x.Stride, x.Cols, maxDim)
	case x.Offset < 0:
		return invalid("%s.Offset is %d", name, x.Offset)
	case step < 0:
		return invalid("the batch's stride for %s is %d", name, step)
	}
	return nil
}

// locate returns the elements of a batch that starts with x, once it knows that
// the buffer has them.
func locate[T number](x Matrix[T], name string, count, step int) (region, error) {
	if count == 1 {
		step = 0
	}
	r := region{x.Offset, x.Rows, x.Cols, cmp.Or(x.Stride, x.Cols), count, step}
	if x.Data.Control(func(raw.Mem) error { return nil }) != nil {
		return r, closed(name + ".Data")
	}
	if !r.within(x.Data.Len()) {
		return r, invalid("%s (%v) does not fit in its buffer of %d elements", name, r, x.Data.Len())
	}
	if size := scalarOf[T]().size(); x.Data.Alignment() < size {
		return r, invalid("%s.Data is aligned to %d bytes, and its elements need %d", name, x.Data.Alignment(), size)
	}
	return r, nil
}

// alignmentIn returns the alignment, as shape has it, of r in x's buffer.
func alignmentIn[T number](x Matrix[T], r region) int {
	return min(r.alignment(), x.Data.Alignment()/scalarOf[T]().size())
}

// newProblem checks a call. If A and B play no part, alpha is 0 and they are left out.
func newProblem[In, Out number](batch Batch, tA, tB Transpose, alpha float64, a, b Matrix[In], beta float64, c Matrix[Out]) (*problem, error) {
	if err := cmp.Or(checkTransposes(tA, tB), checkSize("the batch's count", batch.Count),
		a.check("a", batch.StrideA), b.check("b", batch.StrideB), c.check("c", batch.StrideC)); err != nil {
		return nil, err
	}
	p := &problem{shape: shape{batch: batch.Count, transA: tA == Trans, transB: tB == Trans}, beta: beta}
	p.m, p.k = transposed(p.transA, a.Rows, a.Cols)
	k, n := transposed(p.transB, b.Rows, b.Cols)
	switch p.n = n; {
	case k != p.k:
		return nil, invalid("op(a) is %d × %d, but op(b) is %d × %d", p.m, p.k, k, n)
	case c.Rows != p.m || c.Cols != n:
		return nil, invalid("c is %d × %d, but op(a)·op(b) is %d × %d", c.Rows, c.Cols, p.m, n)
	case p.isEmpty():
		return p, nil
	}

	written, err := locate(c, "c", batch.Count, batch.StrideC)
	if err != nil {
		return nil, err
	}
	if written.overlapsItself() {
		return nil, invalid("the matrices of c (%v) overlap each other", written)
	}
	p.c, p.alignC = written.in(c.Data), alignmentIn(c, written)
	if alpha == 0 || k == 0 {
		return p, nil
	}

	input := func(name string, x Matrix[In], step int) (operand, int, error) {
		read, err := locate(x, name, batch.Count, step)
		if err != nil {
			return operand{}, 0, err
		}
		if distance, related := memory.Distance(x.Data, c.Data); related &&
			read.scaled(scalarOf[In]().size(), 0).overlaps(written.scaled(scalarOf[Out]().size(), distance)) {
			return operand{}, 0, invalid("c overlaps %s", name)
		}
		return read.in(x.Data), alignmentIn(x, read), nil
	}
	p.alpha = alpha
	if p.a, p.alignA, err = input("a", a, batch.StrideA); err != nil {
		return nil, err
	}
	if p.b, p.alignB, err = input("b", b, batch.StrideB); err != nil {
		return nil, err
	}
	return p, nil
}

func (s shape) isEmpty() bool { return s.m == 0 || s.n == 0 || s.batch == 0 }

// dense returns the regions of s's operands when nothing lies between their rows.
func (s shape) dense() (a, b, c region) {
	packed := func(rows, cols int) region {
		return region{0, rows, cols, cols, s.batch, rows * cols * bit(s.batch > 1)}
	}
	return packed(transposed(s.transA, s.m, s.k)), packed(transposed(s.transB, s.k, s.n)), packed(s.m, s.n)
}

func denseShape(public Shape) shape {
	s := shape{m: public.M, n: public.N, k: public.K, batch: max(public.Batch, 1),
		transA: public.TransA == Trans, transB: public.TransB == Trans}
	a, b, c := s.dense()
	s.alignA, s.alignB, s.alignC = a.alignment(), b.alignment(), c.alignment()
	return s
}

// inParts calls f on parts of p whose Cs have at most limit elements. The parts
// keep p's alignments in name only.
func (p *problem) inParts(limit int, f func(*problem) error) error {
	if p.batch*p.m*p.n <= limit {
		return f(p)
	}
	first, second := *p, *p
	switch {
	case p.batch > 1:
		first.batch /= 2
		second.batch -= first.batch
		second.a.off += first.batch * p.a.step
		second.b.off += first.batch * p.b.step
		second.c.off += first.batch * p.c.step
	case p.m >= p.n:
		first.m /= 2
		second.m -= first.m
		perRow, _ := transposed(p.transA, p.a.ld, 1)
		second.a.off += first.m * perRow
		second.c.off += first.m * p.c.ld
	default:
		first.n /= 2
		second.n -= first.n
		_, perCol := transposed(p.transB, p.b.ld, 1)
		second.b.off += first.n * perCol
		second.c.off += first.n
	}
	if err := first.inParts(limit, f); err != nil {
		return err
	}
	return second.inParts(limit, f)
}
