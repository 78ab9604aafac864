package gemm

import (
	"context"
	"strconv"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/product"
)

// BFloat16 is the upper half of a float32's bits: the same range, with 8
// significant bits. Make one with [NewBFloat16].
type BFloat16 uint16

// NewBFloat16 rounds x to the nearest bfloat16, ties to even.
func NewBFloat16(x float64) BFloat16 { return BFloat16(product.RoundToBFloat16(x)) }

// Float32 returns b's value, which is exact.
func (b BFloat16) Float32() float32 { return product.WidenBFloat16(uint16(b)) }

// String returns b's value in decimal.
func (b BFloat16) String() string { return strconv.FormatFloat(float64(b.Float32()), 'g', 4, 32) }

// MixedInput is a type of A and B for [Mixed].
type MixedInput interface{ cl.Half | BFloat16 }

// MixedOutput is a type of C for [Mixed].
type MixedOutput interface{ float32 | cl.Half | BFloat16 }

// Mixed is a [Multiplier] for 16-bit inputs. It sums in float32, rounds once to
// Out, and does not need cl_khr_fp16.
type Mixed[In MixedInput, Out MixedOutput] struct{ core *engine }

// NewMixed returns a multiplier of 16-bit inputs for a device of c.
func NewMixed[In MixedInput, Out MixedOutput](c *cl.Context, d *cl.Device, o *Options) (*Mixed[In, Out], error) {
	e, err := newEngine[In, Out](c, d, o)
	if err != nil {
		return nil, err
	}
	return &Mixed[In, Out]{e}, nil
}

func (m *Mixed[In, Out]) engine() *engine {
	if m == nil {
		return nil
	}
	return m.core
}

// Enqueue enqueues a product of matrices in buffers, as [Multiplier.Enqueue] does.
func (m *Mixed[In, Out]) Enqueue(t cl.Target, tA, tB Transpose, alpha float32, a, b Matrix[In], beta float32, c Matrix[Out]) error {
	return m.EnqueueBatch(t, Batch{Count: 1}, tA, tB, alpha, a, b, beta, c)
}

// EnqueueBatch enqueues a batch of products, as [Multiplier.EnqueueBatch] does.
func (m *Mixed[In, Out]) EnqueueBatch(t cl.Target, batch Batch, tA, tB Transpose, alpha float32, a, b Matrix[In], beta float32, c Matrix[Out]) error {
	return enqueue(m.engine(), t, batch, tA, tB, float64(alpha), a, b, float64(beta), c)
}

// Choose tells which kernel a product gets, as [Multiplier.Choose] does.
func (m *Mixed[In, Out]) Choose(s Shape) (Choice, error) { return m.engine().explain(s) }

// Warm prepares the kernels for some shapes, as [Multiplier.Warm] does.
func (m *Mixed[In, Out]) Warm(q *cl.Queue, shapes ...Shape) error {
	return warm(m.engine(), q, shapes, m.EnqueueBatch, 1)
}

// Kernels returns the names that Options.Kernel takes, as [Multiplier.Kernels] does.
func (m *Mixed[In, Out]) Kernels() []string { return m.engine().kernelNames() }

// Tune finds the fastest kernel for each shape, as [Multiplier.Tune] does.
func (m *Mixed[In, Out]) Tune(ctx context.Context, shapes []Shape, o *TuneOptions) (*Tuning, error) {
	return m.engine().tune(ctx, shapes, o)
}

// Close releases the kernels and the scratch memory. Products already enqueued still run.
func (m *Mixed[In, Out]) Close() error { return m.engine().close() }
