package gemm

import (
	"cmp"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/stage"
)

// Gemm sets C = alpha·op(A)·op(B) + beta·C on slices, with the arguments of
// cblas_sgemm: op(A) is m × k, op(B) is k × n, and lda, ldb and ldc are the distances
// between rows, or between columns for [ColMajor]. It returns when c has the result.
//
// The matrices may be larger than the device's memory. After an error from the
// device, part of C may have been written.
func (mul *Multiplier[T]) Gemm(o Order, tA, tB Transpose, m, n, k int, alpha T, a []T, lda int,
	b []T, ldb int, beta T, c []T, ldc int) error {
	if err := mul.engine().checkOpen(); err != nil {
		return err
	}
	return multiplySlices(mul.host, o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// multiplySlices is Gemm for any type.
func multiplySlices[T stage.Element](host *stage.Stager[T], o Order, tA, tB Transpose, m, n, k int, alpha T, a []T, lda int,
	b []T, ldb int, beta T, c []T, ldc int) error {
	limit := maxDim[T]()
	if err := cmp.Or(checkEnum("the order", o, orderNames), checkTransposes(tA, tB),
		checkSize("m", m, limit), checkSize("n", n, limit), checkSize("k", k, limit)); err != nil {
		return err
	}
	// A column-major matrix is the row-major matrix of its transpose.
	byCols := o == ColMajor
	p := stage.Problem[T]{
		Alpha: alpha, Beta: beta,
		A: stage.View[T]{Data: a, Rows: m, Cols: k, Stride: lda, Transposed: (tA != NoTrans) != byCols, Conjugated: tA == ConjTrans},
		B: stage.View[T]{Data: b, Rows: k, Cols: n, Stride: ldb, Transposed: (tB != NoTrans) != byCols, Conjugated: tB == ConjTrans},
		C: stage.View[T]{Data: c, Rows: m, Cols: n, Stride: ldc, Transposed: byCols},
	}
	writes := m > 0 && n > 0
	reads := writes && k > 0 && alpha != 0
	if err := cmp.Or(p.A.Check("a", reads), p.B.Check("b", reads), p.C.Check("c", writes)); err != nil {
		return err
	}
	switch {
	case !writes:
		return nil
	case !reads:
		p.C.Scale(beta)
		return nil
	case p.A.Overlaps(p.C):
		return invalid("c overlaps a")
	case p.B.Overlaps(p.C):
		return invalid("c overlaps b")
	case byCols:
		p.A, p.B, p.C = p.B.Transpose(), p.A.Transpose(), p.C.Transpose()
	}
	return host.Multiply(p)
}

// forStager adapts an Enqueue method to the signature that a stager calls. A stager always gets a
// row-major C. A conjugated operand is then also transposed, so ConjTrans can express it.
func forStager[T stage.Element](enqueue func(cl.Target, Transpose, Transpose, T, Matrix[T], Matrix[T], T, Matrix[T]) error) stage.Enqueue[T] {
	matrix := func(x stage.Matrix[T]) Matrix[T] { return Matrix[T]{Data: x.Data, Rows: x.Rows, Cols: x.Cols} }
	op := func(x stage.Matrix[T]) Transpose {
		switch {
		case x.Conjugated:
			return ConjTrans
		case x.Transposed:
			return Trans
		}
		return NoTrans
	}
	return func(t cl.Target, alpha T, a, b stage.Matrix[T], beta T, c stage.Matrix[T]) error {
		return enqueue(t, op(a), op(b), alpha, matrix(a), matrix(b), beta, matrix(c))
	}
}
