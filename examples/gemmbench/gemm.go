package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
)

// A multiplier is any of package gemm's multipliers, without its type parameters.
type multiplier struct {
	chooser
	bind     func(p problem, s *deviceStorage) (*job, error)
	onSlices func(p problem, s *hostStorage) error // nil for a gemm.Mixed
}

type chooser interface {
	Choose(gemm.Shape) (gemm.Choice, error)
	io.Closer
}

func newPlain[T gemm.Element](ctx *cl.Context, dev *cl.Device, o *gemm.Options) (*multiplier, error) {
	m, err := gemm.New[T](ctx, dev, o)
	return &multiplier{m, binder(m.EnqueueBatch), slicer(m.Gemm)}, err
}

func newComplex[T gemm.ComplexElement](ctx *cl.Context, dev *cl.Device, o *gemm.Options) (*multiplier, error) {
	m, err := gemm.NewComplex[T](ctx, dev, o)
	return &multiplier{m, binder(m.EnqueueBatch), slicer(m.Gemm)}, err
}

func newMixed[In gemm.MixedInput, Out gemm.MixedOutput](ctx *cl.Context, dev *cl.Device, o *gemm.Options) (*multiplier, error) {
	m, err := gemm.NewMixed[In, Out](ctx, dev, o)
	return &multiplier{m, binder(m.EnqueueBatch), nil}, err
}

// factor is a type of alpha and beta.
type factor interface {
	gemm.Element | gemm.ComplexElement
}

// slicer makes onSlices of a Gemm method.
func slicer[T factor](
	multiply func(gemm.Order, gemm.Transpose, gemm.Transpose, int, int, int, T, []T, int, []T, int, T, []T, int) error,
) func(problem, *hostStorage) error {
	return func(p problem, s *hostStorage) error {
		lda, ldb, ldc := p.strides()
		return multiply(gemm.RowMajor, p.TransA, p.TransB, p.M, p.N, p.K, 1, view[T](s[0]), lda, view[T](s[1]), ldb, 0, view[T](s[2]), ldc)
	}
}

// binder makes jobs of an EnqueueBatch method. A job owns its storage.
func binder[In, Out any, S factor](
	enqueue func(cl.Target, gemm.Batch, gemm.Transpose, gemm.Transpose, S, gemm.Matrix[In], gemm.Matrix[In], S, gemm.Matrix[Out]) error,
) func(problem, *deviceStorage) (*job, error) {
	return func(p problem, s *deviceStorage) (*job, error) {
		sizeA, sizeB, sizeC := p.stored()
		a, errA := matrixOf[In](s.buffers[0], sizeA)
		b, errB := matrixOf[In](s.buffers[1], sizeB)
		c, errC := matrixOf[Out](s.buffers[2], sizeC)
		j := &job{storage: s, owned: closers{a.Data, b.Data, c.Data}}
		if err := cmp.Or(errA, errB, errC); err != nil {
			return nil, errors.Join(err, j.Close())
		}
		batch := gemm.Batch{Count: p.count()}
		batch.StrideA, batch.StrideB, batch.StrideC = p.steps()
		j.multiply = func() error { return enqueue(s.q, batch, p.TransA, p.TransB, 1, a, b, 0, c) }
		return j, nil
	}
}

func matrixOf[T any](bytes *memory.Buffer[byte], size [2]int) (gemm.Matrix[T], error) {
	data, err := memory.Reinterpret[T](bytes)
	return gemm.Matrix[T]{Data: data, Rows: size[0], Cols: size[1]}, err
}

// gemmLibrary is package gemm, with the kernel that it chooses or a named one.
type gemmLibrary struct {
	bench  *bench
	kernel string
	usage  usage
}

// A usage is one way to call a multiplier.
type usage func(b *bench, m *multiplier, p problem, in *inputs) (*job, error)

func openGemm(kernel string, u usage) opener {
	return func(b *bench) (library, error) { return gemmLibrary{b, kernel, u}, nil }
}

type multiplierKey struct {
	mode   *mode
	kernel string
}

func (l gemmLibrary) multiplier(m *mode) (*multiplier, error) {
	return once(l.bench, multiplierKey{m, l.kernel}, func() (*multiplier, error) {
		return m.newMultiplier(l.bench.ctx, l.bench.dev, &gemm.Options{Kernel: l.kernel, Precision: m.precision})
	})
}

// choice builds p's kernel, and describes it.
func (l gemmLibrary) choice(p problem) string {
	m, err := l.multiplier(p.mode)
	if err != nil {
		return "" // prepare reports it
	}
	c, err := m.Choose(p.Shape)
	switch {
	case err != nil:
		return "" // so does the product
	case len(c.Rejected) > 0:
		return c.String()
	case c.Splits > 1:
		return fmt.Sprintf("%s, k/%d", c.Kernel, c.Splits)
	}
	return c.Kernel
}

func (l gemmLibrary) prepare(p problem, in *inputs) (*job, error) {
	m, err := l.multiplier(p.mode)
	if err != nil {
		return nil, err
	}
	return l.usage(l.bench, m, p, in)
}

// onDevice multiplies buffers that are already on the device.
func onDevice(b *bench, m *multiplier, p problem, in *inputs) (*job, error) {
	s, err := b.newDeviceStorage(p, in)
	if err != nil {
		return nil, err
	}
	return m.bind(p, s)
}

// onSlices is what gemm.Sgemm and gemm.Dgemm do, on the bench's device.
func onSlices(_ *bench, m *multiplier, p problem, in *inputs) (*job, error) {
	if m.onSlices == nil || p.count() > 1 {
		return nil, errors.ErrUnsupported
	}
	s := newHostStorage(p, in)
	return &job{storage: s, multiply: func() error { return m.onSlices(p, s) }}, nil
}

// withCopies is the plain way to multiply slices: write, multiply and read, with
// buffers that were made beforehand.
func withCopies(b *bench, m *multiplier, p problem, in *inputs) (*job, error) {
	inner, err := onDevice(b, m, p, in)
	if err != nil {
		return nil, err
	}
	host, buffers := newHostStorage(p, in), inner.storage.(*deviceStorage).buffers
	return &job{storage: host, owned: closers{inner}, multiply: func() error {
		return errors.Join(buffers[0].Write(b.q, 0, host[0]), buffers[1].Write(b.q, 0, host[1]),
			inner.multiply(), buffers[2].Read(b.q, 0, host[2]))
	}}, nil
}
