// Package gemm multiplies matrices on an OpenCL device: C = alpha·op(A)·op(B) + beta·C,
// where op may transpose.
//
//	// In slices, on the default device: C = A·B, all 2 × 2.
//	a, b, c := []float32{1, 2, 3, 4}, []float32{5, 6, 7, 8}, make([]float32, 4)
//	err := gemm.Sgemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 2, 2, 2, 1, a, 2, b, 2, 0, c, 2)
//
//	// In buffers: Y = X·Xᵀ, for an X of m × n.
//	mul, err := gemm.New[float32](ctx, dev, nil)
//	defer mul.Close()
//	X := gemm.Matrix[float32]{Data: x, Rows: m, Cols: n}
//	Y := gemm.Matrix[float32]{Data: y, Rows: m, Cols: m}
//	err = mul.Enqueue(q, gemm.NoTrans, gemm.Trans, 1, X, X, 0, Y)
//
// [Sgemm], [Dgemm], [Cgemm] and [Zgemm] work on Go slices and need no set-up. A
// [Multiplier] works on a chosen device, on slices or on buffers that are already
// there. [Mixed] is the same for 16-bit inputs, and [Complex] for complex ones.
//
// All follow BLAS: if beta is 0, C is not read; if alpha is 0, A and B are not read;
// nothing outside C's view is written. The same call gives the same bits each
// time. A bad argument is an error that names it and matches
// [cl.ErrInvalidValue]; C is then left alone.
//
// To see how the kernels work, read internal/reference/reference.cl first.
package gemm

import (
	"context"
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/stage"
)

// Element is a type that a [Multiplier] computes in.
type Element interface{ float32 | float64 }

// Options configure any kind of multiplier. A nil *Options means the defaults.
type Options struct {
	// Kernel forces a family of kernels or one variant, by a name from Multiplier.Kernels. If that
	// cannot run, the call fails. If Kernel is empty, each call gets the best kernel that can run.
	Kernel string
	// Precision allows float32 and complex64 products to use other arithmetic than IEEE's.
	Precision Precision
	// Tuning is a result of Multiplier.Tune for the same device, types and precision.
	Tuning *Tuning
	// CacheDir is a directory that keeps built kernels between processes.
	CacheDir string
}

// Multiplier multiplies matrices on one device. It builds each kernel when a call
// first needs it. Any number of goroutines and queues may use it at once.
type Multiplier[T Element] struct {
	core *engine
	host *stage.Stager[T]
}

// New returns a multiplier for a device of c. If T is float64 and the device lacks
// it, the error matches [errors.ErrUnsupported].
func New[T Element](c *cl.Context, d *cl.Device, o *Options) (*Multiplier[T], error) {
	e, err := newEngine[T, T](c, d, o)
	if err != nil {
		return nil, err
	}
	m := &Multiplier[T]{core: e}
	if m.host, err = stage.New(e.dev.Device, forStager(m.Enqueue)); err != nil {
		return nil, errors.Join(err, e.close())
	}
	return m, nil
}

func (m *Multiplier[T]) engine() *engine {
	if m == nil {
		return nil
	}
	return m.core
}

// Enqueue enqueues C = alpha·op(A)·op(B) + beta·C, where op(A) is m × k, op(B) is
// k × n and C is m × n. C must not overlap A or B. The product may launch several
// kernels, but acts as one command: all of them wait for the events from
// [cl.Queue.After], and the event from [cl.Queue.Record] ends when the last has ended.
func (m *Multiplier[T]) Enqueue(t cl.Target, tA, tB Transpose, alpha T, a, b Matrix[T], beta T, c Matrix[T]) error {
	return m.EnqueueBatch(t, Batch{Count: 1}, tA, tB, alpha, a, b, beta, c)
}

// EnqueueBatch is [Multiplier.Enqueue] for a batch, whose first matrices are a, b and c.
func (m *Multiplier[T]) EnqueueBatch(t cl.Target, batch Batch, tA, tB Transpose, alpha T, a, b Matrix[T], beta T, c Matrix[T]) error {
	return enqueue(m.engine(), t, batch, tA, tB, float64(alpha), a, b, float64(beta), c)
}

// Choose tells which kernel a product of shape s gets, and why. Alignment affects the
// choice, so it assumes dense matrices (with no gaps between rows) at offset 0. It also
// builds that kernel, but some drivers finish compiling later: see [Multiplier.Warm].
func (m *Multiplier[T]) Choose(s Shape) (Choice, error) { return m.engine().explain(s) }

// Warm prepares the kernels for some shapes, so that the first product of each on q is as
// quick as later ones. Some drivers finish compiling only at a kernel's first launch, so it
// computes each shape once, on matrices of its own, and waits. Those are dense and at
// offset 0; other layouts, or a write-only C, may still need a build.
func (m *Multiplier[T]) Warm(q *cl.Queue, shapes ...Shape) error {
	return warm(m.engine(), q, shapes, m.EnqueueBatch, 1)
}

// Kernels returns the names that Options.Kernel takes on this device: each
// family of kernels, followed by its variants.
func (m *Multiplier[T]) Kernels() []string { return m.engine().kernelNames() }

// Tune times the device's kernels on each shape, starting with the one that it expects to
// win, and records the fastest that gave a correct result. It does not change m: pass the
// result to [New] in Options.Tuning. If ctx ends, Tune returns what it has found so far,
// and the context's cause as the error.
func (m *Multiplier[T]) Tune(ctx context.Context, shapes []Shape, o *TuneOptions) (*Tuning, error) {
	return m.engine().tune(ctx, shapes, o)
}

// Close releases the kernels and the scratch memory. Products already enqueued
// still run.
func (m *Multiplier[T]) Close() error {
	if m.engine() == nil {
		return nil
	}
	return m.core.close(m.host)
}
