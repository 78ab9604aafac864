package gemm

import (
	"context"
	"errors"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/realform"
	"github.com/opencl/opencl/gemm/internal/stage"
	"github.com/opencl/opencl/internal/compute"
)

// ComplexElement is a type that a [Complex] computes in.
type ComplexElement interface{ complex64 | complex128 }

// Complex is a [Multiplier] for complex matrices. A product is as accurate as one made of four
// real products. Most run as one real product in which two of m, n and k are doubled, and so use
// the real kernels. On a GPU, small matrices get the kernel "direct" instead. The limit on sizes
// and row strides is half of that for real matrices.
type Complex[T ComplexElement] struct {
	core *engine
	host *stage.Stager[T]
}

// NewComplex returns a multiplier of complex matrices for a device of c. If T is complex128
// and the device lacks float64, the error matches [errors.ErrUnsupported].
func NewComplex[T ComplexElement](c *cl.Context, d *cl.Device, o *Options) (*Complex[T], error) {
	e, err := newEngine[T, T](c, d, o)
	if err != nil {
		return nil, err
	}
	m := &Complex[T]{core: e}
	if m.host, err = stage.New(e.dev.Device, forStager(m.Enqueue)); err != nil {
		return nil, errors.Join(err, e.close())
	}
	return m, nil
}

func (m *Complex[T]) engine() *engine {
	if m == nil {
		return nil
	}
	return m.core
}

// Enqueue enqueues a product of matrices in buffers, as [Multiplier.Enqueue] does.
func (m *Complex[T]) Enqueue(t cl.Target, tA, tB Transpose, alpha T, a, b Matrix[T], beta T, c Matrix[T]) error {
	return m.EnqueueBatch(t, Batch{Count: 1}, tA, tB, alpha, a, b, beta, c)
}

// EnqueueBatch enqueues a batch of products, as [Multiplier.EnqueueBatch] does.
func (m *Complex[T]) EnqueueBatch(t cl.Target, batch Batch, tA, tB Transpose, alpha T, a, b Matrix[T], beta T, c Matrix[T]) error {
	e := m.engine()
	if err := e.checkTarget(t); err != nil {
		return err
	}
	// newProblem takes real factors, and here needs to know only whether alpha is 0.
	checked, err := newProblem(batch, tA, tB, float64(compute.Bit(alpha != 0)), a, b, 0, c)
	if err != nil {
		return err
	}
	p := &product.Complex{Problem: *checked, Beta: complex128(beta), ConjA: tA == ConjTrans, ConjB: tB == ConjTrans}
	if checked.Alpha != 0 { // it is also 0 if k is 0
		p.Alpha = complex128(alpha)
	}
	if p.IsEmpty() || p.Alpha == 0 && beta == 1 {
		return cl.EnqueueMarker(t)
	}
	if p.Alpha != 0 {
		switch choice, err := e.chooseDirect(request{callShape(checked, tA, tB), p.Shape}); {
		case err != nil:
			return err
		case choice.isDirect:
			return choice.kernel.Enqueue(t, p)
		}
	}
	return realform.Enqueue(e.dev, t, p, func(s product.Shape) (family.Launch, error) {
		return e.launchFor(request{callShape(checked, tA, tB), s})
	})
}

// Gemm multiplies matrices in slices, as [Multiplier.Gemm] does (cblas_cgemm and
// cblas_zgemm).
func (mul *Complex[T]) Gemm(o Order, tA, tB Transpose, m, n, k int, alpha T, a []T, lda int,
	b []T, ldb int, beta T, c []T, ldc int) error {
	if err := mul.engine().checkOpen(); err != nil {
		return err
	}
	return multiplySlices(mul.host, o, tA, tB, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc)
}

// Choose tells which kernel a shape gets, as [Multiplier.Choose] does. That is either "direct"
// or the kernel of the real product.
func (m *Complex[T]) Choose(s Shape) (Choice, error) {
	e := m.engine()
	if err := e.checkShapes(s); err != nil {
		return Choice{}, err
	}
	first, err := e.chooseDirect(request{s, s.denseNormalized()})
	if err != nil || first.isDirect {
		return first.Choice, err
	}
	choice, err := e.explain(s)
	choice.Rejected = slices.Concat(first.Rejected, choice.Rejected)
	return choice, err
}

// Warm prepares the kernels for some shapes, as [Multiplier.Warm] does. It computes each shape
// twice, since an alpha or a beta that is not real may need another kernel.
func (m *Complex[T]) Warm(q *cl.Queue, shapes ...Shape) error {
	return warm(m.engine(), q, shapes, m.EnqueueBatch, 1, 1i)
}

// Kernels returns the names that Options.Kernel takes, as [Multiplier.Kernels] does.
func (m *Complex[T]) Kernels() []string { return m.engine().kernelNames() }

// Tune finds the fastest kernel for each shape, as [Multiplier.Tune] does. It times only the
// real product, and makes no entry for a shape that gets the kernel "direct".
func (m *Complex[T]) Tune(ctx context.Context, shapes []Shape, o *TuneOptions) (*Tuning, error) {
	return m.engine().tune(ctx, shapes, o)
}

// Close releases the kernels and the scratch memory. Products already enqueued still run.
func (m *Complex[T]) Close() error {
	if m.engine() == nil {
		return nil
	}
	return m.core.close(m.host)
}
