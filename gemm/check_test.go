package gemm

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func closeAtEnd(t testing.TB, c io.Closer) { t.Cleanup(func() { must(t, c.Close()) }) }

func onOclgrind(d *cl.Device) bool { return strings.Contains(d.Name(), "Oclgrind") }

// bench is an engine and a queue for a test.
type bench[In, Out number] struct {
	t   testing.TB
	ctx *cl.Context
	q   *cl.Queue
	e   *engine
}

func newBench[In, Out number](t testing.TB, o *Options) bench[In, Out] {
	t.Helper()
	ctx, q := openQueue(t)
	if scalarOf[In]() == product.Float64 && !q.Device().HasExtension("cl_khr_fp64") {
		check.Skip(t, "the device has no float64")
	}
	e, err := newEngine[In, Out](ctx, q.Device(), o)
	must(t, err)
	t.Cleanup(func() { must(t, e.close()) })
	return bench[In, Out]{t, ctx, q, e}
}

func upload[T element](t testing.TB, ctx *cl.Context, data []T) *memory.Buffer[T] {
	t.Helper()
	buf, err := memory.NewBufferFrom(ctx, memory.ReadWrite, data)
	must(t, err)
	closeAtEnd(t, buf)
	return buf
}

func download[T element](t testing.TB, q *cl.Queue, buf *memory.Buffer[T]) []T {
	t.Helper()
	data := make([]T, buf.Len())
	must(t, buf.Read(q, 0, data))
	return data
}

// fromFloat rounds x to T.
func fromFloat[T number](x float64) T {
	switch scalarOf[T]() {
	case product.Float16:
		return T(cl.NewHalf(x))
	case product.BFloat16:
		return T(NewBFloat16(x))
	default:
		return T(x)
	}
}

func toFloat[T number](x T) float64 {
	switch scalarOf[T]() {
	case product.Float16:
		return float64(cl.Half(x).Float32())
	case product.BFloat16:
		return float64(BFloat16(x).Float32())
	default:
		return float64(x)
	}
}

func numbers[T number](values ...float64) []T {
	data := make([]T, len(values))
	for i, v := range values {
		data[i] = fromFloat[T](v)
	}
	return data
}

func filled[T number](n int, value float64) []T { return slices.Repeat(numbers[T](value), n) }

// same is equality under which NaN equals NaN.
func same[T number](a, b T) bool {
	return toFloat(a) == toFloat(b) || math.IsNaN(toFloat(a)) && math.IsNaN(toFloat(b))
}

// sample is a batch of matrices on the host. Its slice ends with its last element.
type sample[T number] struct {
	product.Region
	data []T
}

// newSample returns random matrices, with gaps between them if unit is not 0. Their
// offset and strides are then multiples of 4 if unit is 4, and otherwise the offset is odd.
func newSample[T number](random *rand.Rand, rows, cols, count, unit int, gap float64) sample[T] {
	r := product.Region{Rows: rows, Cols: cols, Stride: cols, Count: count, Step: rows * cols}
	if unit > 0 {
		r.Offset = 4*random.IntN(3) + unit%4
		r.Stride = compute.RoundUp(cols+random.IntN(3), unit)
		r.Step = compute.RoundUp(r.Span()+random.IntN(3), unit)
	}
	s := sample[T]{r, filled[T](r.Offset+(count-1)*r.Step+r.Span(), gap)}
	s.each(func(_, _, _, at int) { s.data[at] = fromFloat[T](2*random.Float64() - 1) })
	return s
}

func (s sample[T]) each(f func(matrix, i, j, at int)) {
	r := s.Region
	for matrix := range r.Count {
		for i := range r.Rows {
			for j := range r.Cols {
				f(matrix, i, j, r.Offset+matrix*r.Step+i*r.Stride+j)
			}
		}
	}
}

func (s sample[T]) at(trans bool, matrix, i, j int) float64 {
	i, j = product.Transposed(trans, i, j)
	return toFloat(s.data[s.Offset+matrix*s.Step+i*s.Stride+j])
}

func (s sample[T]) on(t testing.TB, ctx *cl.Context) Matrix[T] {
	return Matrix[T]{upload(t, ctx, s.data), s.Rows, s.Cols, s.Stride, s.Offset}
}

// call is a product with all its data. NaN lies between the rows of A and B, and in
// C if beta is 0, so that reading any of it spoils the result.
type call[In, Out number] struct {
	Shape
	alpha, beta float64
	a, b        sample[In]
	c           sample[Out]
}

func newCall[In, Out number](random *rand.Rand, s Shape, unit int) *call[In, Out] {
	s.Batch = max(s.Batch, 1)
	aRows, aCols := product.Transposed(s.TransA == Trans, s.M, s.K)
	bRows, bCols := product.Transposed(s.TransB == Trans, s.K, s.N)
	c := &call[In, Out]{
		Shape: s, alpha: []float64{1, -0.75}[random.IntN(2)], beta: []float64{0, 0, 1, -1.5}[random.IntN(4)],
		a: newSample[In](random, aRows, aCols, s.Batch, unit, math.NaN()),
		b: newSample[In](random, bRows, bCols, s.Batch, unit, math.NaN()),
		c: newSample[Out](random, s.M, s.N, s.Batch, unit, 77),
	}
	if random.IntN(4) == 0 {
		c.b.Step = 0 // shared by the batch
	}
	if c.beta == 0 {
		c.c.each(func(_, _, _, at int) { c.c.data[at] = fromFloat[Out](math.NaN()) })
	}
	return c
}

func (c *call[In, Out]) String() string {
	return fmt.Sprintf("%v, alpha %v, beta %v, a %v, b %v, c %v", c.Shape, c.alpha, c.beta, c.a.Region, c.b.Region, c.c.Region)
}

// enqueue uploads c's matrices, enqueues c, and returns C's buffer.
func (c *call[In, Out]) enqueue(b bench[In, Out], t cl.Target) *memory.Buffer[Out] {
	b.t.Helper()
	result := c.c.on(b.t, b.ctx)
	err := enqueue(b.e, t, Batch{c.Batch, c.a.Step, c.b.Step, c.c.Step}, c.TransA, c.TransB,
		c.alpha, c.a.on(b.t, b.ctx), c.b.on(b.t, b.ctx), c.beta, result)
	if err != nil {
		b.t.Fatalf("%v: %v", c, err)
	}
	return result.Data
}

// enqueueBy is enqueue with a variant and a number of pieces of k, in place of the engine's choice.
func (c *call[In, Out]) enqueueBy(b bench[In, Out], t cl.Target, v family.Variant, splits int) *memory.Buffer[Out] {
	b.t.Helper()
	result := c.c.on(b.t, b.ctx)
	p, err := newProblem(Batch{c.Batch, c.a.Step, c.b.Step, c.c.Step}, c.TransA, c.TransB,
		c.alpha, c.a.on(b.t, b.ctx), c.b.on(b.t, b.ctx), c.beta, result)
	must(b.t, err)
	l, err := v.Build(b.e.dev, p.Shape, splits)
	if errors.Is(err, cl.ErrInvalidWorkGroupSize) {
		b.t.Skip(err)
	}
	must(b.t, err)
	must(b.t, b.e.dev.Enqueue(t, l, p))
	return result.Data
}

// variant returns the one with this name.
func (b bench[In, Out]) variant(name string) family.Variant {
	b.t.Helper()
	k, ok := b.e.lookUp(name)
	if !ok {
		b.t.Fatalf("there is no kernel %s", name)
	}
	return k.variants[0]
}

// compare compares all of C's slice with a product in float64, if the device computes.
func (c *call[In, Out]) compare(got []Out, precision Precision) error {
	if !check.Computes() {
		return nil
	}
	// The textbook bound for any order of summation, once for each side.
	relative := 2 * float64(c.K+3) * min(scalarOf[In]().Roundoff(), product.Float32.Roundoff())
	relative += map[Precision]float64{TF32: 0x1p-9, Split: 0x1p-20}[precision]
	gaps := slices.Clone(got)
	var err error
	c.c.each(func(matrix, i, j, at int) {
		var want, magnitude float64
		for l := range c.K {
			term := c.alpha * c.a.at(c.TransA == Trans, matrix, i, l) * c.b.at(c.TransB == Trans, matrix, l, j)
			want, magnitude = want+term, magnitude+math.Abs(term)
		}
		if c.beta != 0 {
			term := c.beta * toFloat(c.c.data[at])
			want, magnitude = want+term, magnitude+math.Abs(term)
		}
		bound := relative*magnitude + scalarOf[Out]().Roundoff()*math.Abs(want) + 0x1p-25*float64(compute.Bit(scalarOf[Out]() == product.Float16))
		if result := toFloat(got[at]); err == nil && !(math.Abs(result-want) <= bound) && !same(result, want) {
			err = fmt.Errorf("%v: C[%d](%d, %d) = %v, want %v ± %.2g", c, matrix, i, j, result, want, bound)
		}
		gaps[at] = c.c.data[at]
	})
	if err == nil && !slices.EqualFunc(gaps, c.c.data, same) {
		err = fmt.Errorf("%v: an element outside C changed", c)
	}
	return err
}

// check runs c and compares its result.
func (b bench[In, Out]) check(c *call[In, Out]) []Out {
	b.t.Helper()
	got := download(b.t, b.q, c.enqueue(b, b.q))
	must(b.t, c.compare(got, Precision(b.e.dev.Precision)))
	return got
}

// seeded returns a generator that depends on the test's name alone.
func seeded(t testing.TB) *rand.Rand {
	var seed [32]byte
	for i, c := range []byte(t.Name()) {
		seed[i%len(seed)] += c
	}
	return rand.New(rand.NewChaCha8(seed))
}
