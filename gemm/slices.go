package gemm

import (
	"cmp"
	"errors"
	"sync"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/stage"
	"github.com/opencl/opencl/internal/compute"
)

// Sgemm is cblas_sgemm on [cl.DefaultDevice]: see [Multiplier.Gemm]. The first call
// sets the device up, for the life of the process. If there is none, the error
// matches [cl.ErrNoDevice] or [cl.ErrNoLibrary] and c is untouched.
func Sgemm(o Order, tA, tB Transpose, m, n, k int, alpha float32, a []float32, lda int,
	b []float32, ldb int, beta float32, c []float32, ldc int) error {
	mul, err := default32.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Dgemm is [Sgemm] for float64. If the device lacks that type, the error matches
// [errors.ErrUnsupported].
func Dgemm(o Order, tA, tB Transpose, m, n, k int, alpha float64, a []float64, lda int,
	b []float64, ldb int, beta float64, c []float64, ldc int) error {
	mul, err := default64.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

var (
	default32 defaultMultiplier[float32]
	default64 defaultMultiplier[float64]
)

// defaultMultiplier does not remember a failure, so that a later cl.Load can mend it.
type defaultMultiplier[T Element] struct {
	mu  sync.Mutex
	mul *Multiplier[T]
}

func (d *defaultMultiplier[T]) get() (*Multiplier[T], error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.mul != nil {
		return d.mul, nil
	}
	dev, err := cl.DefaultDevice()
	if err != nil {
		return nil, err
	}
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return nil, err
	}
	if d.mul, err = New[T](ctx, dev, nil); err == nil {
		d.mul.core.keepForever()
	}
	return d.mul, errors.Join(err, ctx.Close())
}

// Gemm sets C = alpha·op(A)·op(B) + beta·C on slices, with the arguments of
// cblas_sgemm: op(A) is m × k, op(B) is k × n, and lda, ldb and ldc are the distances
// between rows, or between columns for [ColMajor]. It returns when c has the result.
//
// The matrices may be larger than the device's memory. After an error from the
// device, part of C may have been written.
func (mul *Multiplier[T]) Gemm(o Order, tA, tB Transpose, m, n, k int, alpha T, a []T, lda int,
	b []T, ldb int, beta T, c []T, ldc int) error {
	if err := cmp.Or(mul.engine().checkOpen(), checkEnum("the order", o, orderNames), checkTransposes(tA, tB),
		checkSize("m", m), checkSize("n", n), checkSize("k", k)); err != nil {
		return err
	}
	// What lies in columns is the transpose of what lies in rows.
	byCols := o == ColMajor
	p := stage.Problem[T]{
		Alpha: alpha, Beta: beta,
		A: stage.View[T]{Data: a, Rows: m, Cols: k, Stride: lda, Transposed: (tA == Trans) != byCols},
		B: stage.View[T]{Data: b, Rows: k, Cols: n, Stride: ldb, Transposed: (tB == Trans) != byCols},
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
	return mul.host.Multiply(p)
}

// enqueueStaged is how mul's stager multiplies.
func (mul *Multiplier[T]) enqueueStaged(t cl.Target, alpha T, a, b stage.Matrix[T], beta T, c stage.Matrix[T]) error {
	matrix := func(x stage.Matrix[T]) Matrix[T] { return Matrix[T]{Data: x.Data, Rows: x.Rows, Cols: x.Cols} }
	return mul.Enqueue(t, Transpose(compute.Bit(a.Transposed)), Transpose(compute.Bit(b.Transposed)), alpha, matrix(a), matrix(b), beta, matrix(c))
}
