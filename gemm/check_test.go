package gemm

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/check"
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
	if scalarOf[In]() == f64 && !q.Device().HasExtension("cl_khr_fp64") {
		check.Skip(t, "the device has no float64")
	}
	e, err := newEngine(ctx, q.Device(), scalarOf[In](), scalarOf[Out](), o)
	must(t, err)
	t.Cleanup(func() { must(t, e.close()) })
	return bench[In, Out]{t, ctx, q, e}
}

func upload[T number](t testing.TB, ctx *cl.Context, data []T) *memory.Buffer[T] {
	t.Helper()
	buf, err := memory.NewBufferFrom(ctx, memory.ReadWrite, data)
	must(t, err)
	closeAtEnd(t, buf)
	return buf
}

func download[T number](t testing.TB, q *cl.Queue, buf *memory.Buffer[T]) []T {
	t.Helper()
	data := make([]T, buf.Len())
	must(t, buf.Read(q, 0, data))
	return data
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
	region
	data []T
}

// newSample returns random matrices, with gaps between them if unit is not 0. Their
// offset and strides are then multiples of 4 if unit is 4, and otherwise the offset is odd.
func newSample[T number](random *rand.Rand, rows, cols, count, unit int, gap float64) sample[T] {
	r := region{0, rows, cols, cols, count, rows * cols}
	if unit > 0 {
		r.off = 4*random.IntN(3) + unit%4
		r.ld = roundUp(cols+random.IntN(3), unit)
		r.step = roundUp(r.span()+random.IntN(3), unit)
	}
	s := sample[T]{r, filled[T](r.off+(count-1)*r.step+r.span(), gap)}
	s.each(func(_, _, _, at int) { s.data[at] = fromFloat[T](2*random.Float64() - 1) })
	return s
}

func (r region) each(f func(matrix, i, j, at int)) {
	for matrix := range r.count {
		for i := range r.rows {
			for j := range r.cols {
				f(matrix, i, j, r.off+matrix*r.step+i*r.ld+j)
			}
		}
	}
}

func (s sample[T]) at(trans bool, matrix, i, j int) float64 {
	i, j = transposed(trans, i, j)
	return toFloat(s.data[s.off+matrix*s.step+i*s.ld+j])
}

func (s sample[T]) on(t testing.TB, ctx *cl.Context) Matrix[T] {
	return Matrix[T]{upload(t, ctx, s.data), s.rows, s.cols, s.ld, s.off}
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
	aRows, aCols := transposed(s.TransA == Trans, s.M, s.K)
	bRows, bCols := transposed(s.TransB == Trans, s.K, s.N)
	c := &call[In, Out]{
		Shape: s, alpha: []float64{1, -0.75}[random.IntN(2)], beta: []float64{0, 0, 1, -1.5}[random.IntN(4)],
		a: newSample[In](random, aRows, aCols, s.Batch, unit, math.NaN()),
		b: newSample[In](random, bRows, bCols, s.Batch, unit, math.NaN()),
		c: newSample[Out](random, s.M, s.N, s.Batch, unit, 77),
	}
	if random.IntN(4) == 0 {
		c.b.step = 0 // shared by the batch
	}
	if c.beta == 0 {
		c.c.each(func(_, _, _, at int) { c.c.data[at] = fromFloat[Out](math.NaN()) })
	}
	return c
}

func (c *call[In, Out]) String() string {
	return fmt.Sprintf("%v, alpha %v, beta %v, a %v, b %v, c %v", c.Shape, c.alpha, c.beta, c.a.region, c.b.region, c.c.region)
}

// enqueue uploads c's matrices, enqueues c, and returns C's buffer.
func (c *call[In, Out]) enqueue(b bench[In, Out], t cl.Target) *memory.Buffer[Out] {
	b.t.Helper()
	result := c.c.on(b.t, b.ctx)
	err := enqueue(b.e, t, Batch{c.Batch, c.a.step, c.b.step, c.c.step}, c.TransA, c.TransB,
		c.alpha, c.a.on(b.t, b.ctx), c.b.on(b.t, b.ctx), c.beta, result)
	if err != nil {
		b.t.Fatalf("%v: %v", c, err)
	}
	return result.Data
}

// compare compares all of C's slice with a product in float64, if the device computes.
func (c *call[In, Out]) compare(got []Out, precision Precision) error {
	if !check.Computes() {
		return nil
	}
	// The textbook bound for any order of summation, once for each side.
	relative := 2 * float64(c.K+3) * min(scalarOf[In]().roundoff(), f32.roundoff())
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
		bound := relative*magnitude + scalarOf[Out]().roundoff()*math.Abs(want) + 0x1p-25*float64(bit(scalarOf[Out]() == f16))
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
	must(b.t, c.compare(got, b.e.precision))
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
