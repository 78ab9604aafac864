package gemm

import (
	"cmp"
	"errors"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl"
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
	d.mul, err = New[T](ctx, dev, nil)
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
	p := hostProblem[T]{
		alpha, beta,
		view[T]{a, m, k, lda, (tA == Trans) != byCols},
		view[T]{b, k, n, ldb, (tB == Trans) != byCols},
		view[T]{c, m, n, ldc, byCols},
	}
	writes := m > 0 && n > 0
	reads := writes && k > 0 && alpha != 0
	if err := cmp.Or(p.a.check("a", reads), p.b.check("b", reads), p.c.check("c", writes)); err != nil {
		return err
	}
	switch {
	case !writes:
		return nil
	case !reads:
		p.c.scale(beta)
		return nil
	case p.a.bytes().overlaps(p.c.bytes()):
		return invalid("c overlaps a")
	case p.b.bytes().overlaps(p.c.bytes()):
		return invalid("c overlaps b")
	case byCols:
		p.a, p.b, p.c = p.b.transpose(), p.a.transpose(), p.c.transpose()
	}
	return mul.host.multiply(p)
}

type hostProblem[T Element] struct {
	alpha, beta T
	a, b, c     view[T]
}

// view is a rows × cols matrix in a slice. It lies in lines that are ld apart: its
// rows, or its columns if trans is set.
type view[T Element] struct {
	data           []T
	rows, cols, ld int
	trans          bool
}

// lines returns the number of lines and their length.
func (v view[T]) lines() (count, length int) { return transposed(v.trans, v.rows, v.cols) }

func (v view[T]) line(i int) []T {
	_, length := v.lines()
	return v.data[i*v.ld:][:length]
}

func (v view[T]) transpose() view[T] { return view[T]{v.data, v.cols, v.rows, v.ld, !v.trans} }

// block returns up to rows × cols elements from (i, j) on.
func (v view[T]) block(i, j, rows, cols int) view[T] {
	line, at := transposed(v.trans, i, j)
	return view[T]{v.data[line*v.ld+at:], min(rows, v.rows-i), min(cols, v.cols-j), v.ld, v.trans}
}

func (v view[T]) check(name string, touched bool) error {
	count, length := v.lines()
	if v.ld < length || v.ld > maxDim {
		return invalid("ld%s is %d, outside %d to %d", name, v.ld, length, maxDim)
	}
	if need := (count-1)*v.ld + length; touched && len(v.data) < need {
		return invalid("%s has %d elements, but needs %d", name, len(v.data), need)
	}
	return nil
}

// bytes returns the addresses that v takes up.
func (v view[T]) bytes() region {
	count, length := v.lines()
	address := int(uintptr(unsafe.Pointer(&v.data[0])))
	return region{0, count, length, v.ld, 1, 0}.scaled(scalarOf[T]().size(), address)
}

func (v view[T]) scale(beta T) {
	count, _ := v.lines()
	for i := range count {
		line := v.line(i)
		if beta == 0 {
			clear(line)
			continue
		}
		for j := range line {
			line[j] *= beta
		}
	}
}
