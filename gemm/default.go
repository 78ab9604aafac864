package gemm

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl"
)

// Sgemm multiplies float32 matrices in slices on [cl.DefaultDevice], as [Multiplier.Gemm]
// does (cblas_sgemm). The first call sets the device up, for the life of the process. If
// there is none, the error matches [cl.ErrNoDevice] or [cl.ErrNoLibrary] and c is
// untouched.
func Sgemm(o Order, tA, tB Transpose, m, n, k int, alpha float32, a []float32, lda int,
	b []float32, ldb int, beta float32, c []float32, ldc int) error {
	mul, err := default32.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Dgemm is [Sgemm] for float64 (cblas_dgemm). If the device lacks that type, the error
// matches [errors.ErrUnsupported].
func Dgemm(o Order, tA, tB Transpose, m, n, k int, alpha float64, a []float64, lda int,
	b []float64, ldb int, beta float64, c []float64, ldc int) error {
	mul, err := default64.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Cgemm is [Sgemm] for complex64 (cblas_cgemm).
func Cgemm(o Order, tA, tB Transpose, m, n, k int, alpha complex64, a []complex64, lda int,
	b []complex64, ldb int, beta complex64, c []complex64, ldc int) error {
	mul, err := defaultComplex64.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Zgemm is [Dgemm] for complex128 (cblas_zgemm).
func Zgemm(o Order, tA, tB Transpose, m, n, k int, alpha complex128, a []complex128, lda int,
	b []complex128, ldb int, beta complex128, c []complex128, ldc int) error {
	mul, err := defaultComplex128.get()
	if err != nil {
		return err
	}
	return mul.Gemm(o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

var (
	default32         = defaultMultiplier[*Multiplier[float32]]{open: New[float32]}
	default64         = defaultMultiplier[*Multiplier[float64]]{open: New[float64]}
	defaultComplex64  = defaultMultiplier[*Complex[complex64]]{open: NewComplex[complex64]}
	defaultComplex128 = defaultMultiplier[*Complex[complex128]]{open: NewComplex[complex128]}
)

// defaultMultiplier opens a multiplier on the default device at first use. After a failure the
// next call tries again, since cl.Load may have found a library in the meantime.
type defaultMultiplier[M interface{ engine() *engine }] struct {
	open func(*cl.Context, *cl.Device, *Options) (M, error)
	mu   sync.Mutex
	mul  M
}

func (d *defaultMultiplier[M]) get() (none M, _ error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.mul.engine() != nil {
		return d.mul, nil
	}
	dev, err := cl.DefaultDevice()
	if err != nil {
		return none, err
	}
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return none, err
	}
	if d.mul, err = d.open(ctx, dev, nil); err == nil {
		d.mul.engine().keepForever()
	}
	return d.mul, errors.Join(err, ctx.Close())
}
