package gemm

import (
	"cmp"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/realform"
)

// Matrix is a row-major view of a buffer: element (i, j) is at Offset + i·Stride + j.
// Rows and Cols describe the matrix as it is stored, before any [Transpose].
type Matrix[T any] struct {
	Data       *memory.Buffer[T] // may be nil if the call does not touch the matrix
	Rows, Cols int
	Stride     int // elements from one row to the next; 0 means Cols
	Offset     int // elements before the first
}

// Batch repeats a product on matrices that lie at even distances in their buffers.
type Batch struct {
	Count int
	// The elements from one matrix to the next. With a stride of 0 all the
	// products share one A or one B. The Cs must not overlap.
	StrideA, StrideB, StrideC int
}

// number is any real element type.
type number interface {
	float32 | float64 | cl.Half | BFloat16
}

// element is any element type.
type element interface{ number | ComplexElement }

// scalarOf returns T, or the type of its parts if it is complex.
func scalarOf[T element]() product.Scalar {
	switch any(T(0)).(type) {
	case float32, complex64:
		return product.Float32
	case float64, complex128:
		return product.Float64
	case cl.Half:
		return product.Float16
	}
	return product.BFloat16
}

func sizeOf[T any]() int { return int(unsafe.Sizeof(*new(T))) }

func isComplex[T element]() bool { return sizeOf[T]() > scalarOf[T]().Size() }

// maxDim bounds the sizes and the row stride of a matrix of T.
func maxDim[T element]() int {
	if isComplex[T]() {
		return realform.MaxDim
	}
	return product.MaxDim
}

// invalid reports a bad argument.
func invalid(format string, args ...any) error { return family.Library.Invalid(format, args...) }

func checkSize(argument string, size, limit int) error {
	if size < 0 || size > limit {
		return invalid("%s is %d, outside 0 to %d", argument, size, limit)
	}
	return nil
}

func checkTransposes(tA, tB Transpose) error {
	return cmp.Or(checkEnum("tA", tA, transposeNames), checkEnum("tB", tB, transposeNames))
}

// checkMatrix makes the checks of x that need neither its buffer nor the other matrices.
func checkMatrix[T element](x Matrix[T], name string, step int) error {
	switch limit := maxDim[T](); {
	case min(x.Rows, x.Cols) < 0 || max(x.Rows, x.Cols) > limit:
		return invalid("%s is %d × %d, outside 0 to %d", name, x.Rows, x.Cols, limit)
	case x.Stride != 0 && x.Stride < x.Cols || x.Stride > limit:
		return invalid("%s.Stride is %d, outside its %d columns to %d", name, x.Stride, x.Cols, limit)
	case x.Offset < 0:
		return invalid("%s.Offset is %d", name, x.Offset)
	case step < 0:
		return invalid("the batch's stride for %s is %d", name, step)
	}
	return nil
}

// locate returns the region of a batch of count matrices that starts with x. It checks that
// x's buffer is open, long enough and aligned for T.
func locate[T element](x Matrix[T], name string, count, step int) (product.Region, error) {
	if count == 1 {
		step = 0
	}
	r := product.Region{Offset: x.Offset, Rows: x.Rows, Cols: x.Cols, Stride: cmp.Or(x.Stride, x.Cols), Count: count, Step: step}
	if _, err := info.MemFlags.Get(x.Data); err != nil {
		return r, family.Library.Closed(name + ".Data")
	}
	if !r.Within(x.Data.Len()) {
		return r, invalid("%s (%v) does not fit in its buffer of %d elements", name, r, x.Data.Len())
	}
	if size := scalarOf[T]().Size(); x.Data.Alignment() < size {
		return r, invalid("%s.Data is aligned to %d bytes, and its elements need %d", name, x.Data.Alignment(), size)
	}
	return r, nil
}

// alignmentIn returns the alignment of r's rows, in elements, allowing for that of x's buffer.
func alignmentIn[T element](x Matrix[T], r product.Region) int {
	return min(r.Alignment(), x.Data.Alignment()/sizeOf[T]())
}

// newProblem checks a call's arguments and describes its product. If alpha or k is 0, the
// problem has an Alpha of 0 and no A or B. If it is empty, it has no C either.
func newProblem[In, Out element](batch Batch, tA, tB Transpose, alpha float64, a, b Matrix[In], beta float64, c Matrix[Out]) (*product.Problem, error) {
	if err := cmp.Or(checkTransposes(tA, tB), checkSize("the batch's count", batch.Count, product.MaxDim),
		checkMatrix(a, "a", batch.StrideA), checkMatrix(b, "b", batch.StrideB), checkMatrix(c, "c", batch.StrideC)); err != nil {
		return nil, err
	}
	p := &product.Problem{Shape: product.Shape{Batch: batch.Count, TransA: tA != NoTrans, TransB: tB != NoTrans}, Beta: beta}
	p.M, p.K = product.Transposed(p.TransA, a.Rows, a.Cols)
	k, n := product.Transposed(p.TransB, b.Rows, b.Cols)
	switch p.N = n; {
	case k != p.K:
		return nil, invalid("op(a) is %d × %d, but op(b) is %d × %d", p.M, p.K, k, n)
	case c.Rows != p.M || c.Cols != n:
		return nil, invalid("c is %d × %d, but op(a)·op(b) is %d × %d", c.Rows, c.Cols, p.M, n)
	case p.IsEmpty():
		return p, nil
	}

	written, err := locate(c, "c", batch.Count, batch.StrideC)
	if err != nil {
		return nil, err
	}
	if written.OverlapsItself() {
		return nil, invalid("the matrices of c (%v) overlap each other", written)
	}
	p.C, p.AlignC = written.In(c.Data), alignmentIn(c, written)
	if alpha == 0 || k == 0 {
		return p, nil
	}

	input := func(name string, x Matrix[In], step int, trans *bool, alongK bool) (product.Operand, int, error) {
		read, err := locate(x, name, batch.Count, step)
		if err != nil {
			return product.Operand{}, 0, err
		}
		if distance, related := memory.Distance(x.Data, c.Data); related &&
			read.InBytes(sizeOf[In](), 0).Overlaps(written.InBytes(sizeOf[Out](), distance)) {
			return product.Operand{}, 0, invalid("c overlaps %s", name)
		}
		// One contiguous column of k values is also the transpose of one row. Describe it as that,
		// since kernels read faster along k.
		if !alongK && read.Stride == 1 {
			read.Rows, read.Cols, read.Stride, *trans = 1, read.Rows, read.Rows, !*trans
		}
		return read.In(x.Data), alignmentIn(x, read), nil
	}
	p.Alpha = alpha
	if p.A, p.AlignA, err = input("a", a, batch.StrideA, &p.TransA, !p.TransA); err != nil {
		return nil, err
	}
	if p.B, p.AlignB, err = input("b", b, batch.StrideB, &p.TransB, p.TransB); err != nil {
		return nil, err
	}
	return p, nil
}
