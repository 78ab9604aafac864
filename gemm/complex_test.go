package gemm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/realform"
	"github.com/opencl/opencl/gemm/internal/stage"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

// complexBench runs on the reference kernel unless the options say otherwise: it has one
// build for all transposes.
type complexBench[T ComplexElement] struct {
	*Complex[T]
	t      *testing.T
	ctx    *cl.Context
	q      *cl.Queue
	random *rand.Rand
}

func newComplexBench[T ComplexElement](t *testing.T, o *Options) complexBench[T] {
	ctx, q := openQueue(t)
	m := check.Get(NewComplex[T](ctx, q.Device(), cmp.Or(o, &Options{Kernel: "reference-4"})))(t)
	return complexBench[T]{m, t, ctx, q, seeded(t)}
}

// complexSample is a sample with random imaginary parts.
type complexSample[T ComplexElement] struct {
	sample[float64]
	values []T
}

func newComplexSample[T ComplexElement](random *rand.Rand, trans Transpose, rows, cols, count int, gap float64) complexSample[T] {
	rows, cols = product.Transposed(trans != NoTrans, rows, cols)
	s := complexSample[T]{sample: newSample[float64](random, rows, cols, count, []int{0, 1, 4}[random.IntN(3)], gap)}
	for _, re := range s.data {
		s.values = append(s.values, T(complex(re, 2*random.Float64()-1)))
	}
	return s
}

func (s complexSample[T]) at(trans Transpose, matrix, i, j int) complex128 {
	i, j = product.Transposed(trans != NoTrans, i, j)
	z := complex128(s.values[s.Offset+matrix*s.Step+i*s.Stride+j])
	if trans == ConjTrans {
		return cmplx.Conj(z)
	}
	return z
}

// complexCall is a call for complex numbers.
type complexCall[T ComplexElement] struct {
	Shape
	alpha, beta T
	a, b, c     complexSample[T]
}

func newComplexCall[T ComplexElement](random *rand.Rand, s Shape) *complexCall[T] {
	c := &complexCall[T]{
		Shape: s, alpha: []T{1, -0.75, 0.5 - 2i, 0}[random.IntN(7)/2], beta: []T{0, 0, 1, -1.5, 0.25i}[random.IntN(5)],
		a: newComplexSample[T](random, s.TransA, s.M, s.K, s.Batch, math.NaN()),
		b: newComplexSample[T](random, s.TransB, s.K, s.N, s.Batch, math.NaN()),
		c: newComplexSample[T](random, NoTrans, s.M, s.N, s.Batch, 77),
	}
	c.a.Step *= min(random.IntN(4), 1) // shared by the batch
	c.b.Step *= min(random.IntN(4), 1)
	if c.beta == 0 {
		c.c.each(func(_, _, _, at int) { c.c.values[at] = T(cmplx.NaN()) })
	}
	return c
}

// compare holds each part to the bound for a real product of twice the k.
func (c *complexCall[T]) compare(t *testing.T, got []T) {
	t.Helper()
	if !check.Computes() {
		return
	}
	size := func(z complex128) float64 { return math.Abs(real(z)) + math.Abs(imag(z)) }
	c.c.each(func(matrix, i, j, at int) {
		var want complex128
		var magnitude float64
		for l := range c.K {
			x, y := c.a.at(c.TransA, matrix, i, l), c.b.at(c.TransB, matrix, l, j)
			want, magnitude = want+x*y, magnitude+size(x)*size(y)
		}
		want, magnitude = complex128(c.alpha)*want, size(complex128(c.alpha))*magnitude
		if beta, old := complex128(c.beta), complex128(c.c.values[at]); beta != 0 {
			want, magnitude = want+beta*old, magnitude+size(beta)*size(old)
		}
		if bound := 2 * float64(2*c.K+5) * scalarOf[T]().Roundoff() * magnitude; !(size(complex128(got[at])-want) <= bound) {
			t.Fatalf("%v, alpha %v, beta %v, a %v, b %v, c %v: C[%d](%d, %d) = %v, want %v ± %.2g",
				c.Shape, c.alpha, c.beta, c.a.Region, c.b.Region, c.c.Region, matrix, i, j, got[at], want, bound)
		}
		got[at] = 0
	})
	outside := slices.Clone(c.c.values)
	c.c.each(func(_, _, _, at int) { outside[at] = 0 })
	if !slices.Equal(got, outside) {
		t.Fatalf("%v: an element outside C changed", c.Shape)
	}
}

func (b complexBench[T]) matrix(s complexSample[T]) Matrix[T] {
	return Matrix[T]{upload(b.t, b.ctx, s.values), s.Rows, s.Cols, s.Stride, s.Offset}
}

func (b complexBench[T]) check(s Shape) {
	b.t.Helper()
	c := newComplexCall[T](b.random, s)
	result := b.matrix(c.c)
	if c.beta == 0 {
		result.Data = check.Get(memory.NewBufferFrom(b.ctx, memory.WriteOnly, c.c.values))(b.t)
	}
	must(b.t, b.EnqueueBatch(b.q, Batch{s.Batch, c.a.Step, c.b.Step, c.c.Step}, s.TransA, s.TransB, c.alpha, b.matrix(c.a), b.matrix(c.b), c.beta, result))
	c.compare(b.t, download(b.t, b.q, result.Data))
}

// checkEveryForm gives each pair of transposes each of A, B and C as the largest matrix, which
// decides the real product's form.
func (b complexBench[T]) checkEveryForm(small, large int) {
	b.t.Helper()
	for i := range 27 {
		sizes := [3]int{large + b.random.IntN(4), large + b.random.IntN(4), large + b.random.IntN(4)}
		sizes[i/9] = 1 + b.random.IntN(small)
		b.check(Shape{sizes[0], sizes[1], sizes[2], Transpose(i % 3), Transpose(i / 3 % 3), 1 + b.random.IntN(2)})
	}
}

func TestComplexProducts(t *testing.T) {
	if ranWatched(t) {
		return
	}
	b := newComplexBench[complex64](t, nil)
	b.checkEveryForm(2, 6)
	b.check(Shape{M: 1, N: 1100, K: 1, TransA: ConjTrans, Batch: 1}) // more than a CPU's work-item takes
	t.Run("in parts", func(t *testing.T) {
		b.t, b.core.dev.MaxScratch = t, 3*64*4
		b.checkEveryForm(2, 9)
		b.check(Shape{M: 2, N: 2, K: 90, TransB: ConjTrans, Batch: 2})
	})
	t.Run("complex128", func(t *testing.T) { newComplexBench[complex128](t, nil).checkEveryForm(2, 4) })
}

func TestDirectProducts(t *testing.T) {
	if ranWatched(t) {
		return
	}
	o := &Options{Kernel: "direct"}
	b := newComplexBench[complex64](t, o)
	b.core.dev.Class, b.core.dev.ComputeUnits = family.ClassOf(compute.Limits{Type: cl.GPU}), 1
	if c, err := b.Choose(Shape{M: 1, N: 1, K: 1}); err != nil || c.String() != "direct (named in the options)" || !slices.Contains(b.Kernels(), c.Kernel) {
		t.Fatalf("the choice is %v, %v", c, err)
	}
	// The sizes get tiles of different shapes, both whole and ragged.
	for i, s := range []Shape{{M: 61, N: 63, K: 19}, {M: 7, N: 31, K: 17}, {M: 30, N: 15, K: 8}, {M: 3, N: 1, K: 5}} {
		s.TransA, s.TransB, s.Batch = Transpose(i%2*2), Transpose(i/2*2), 9
		for range 3 {
			b.check(s)
		}
	}
	checkKnownProducts(b)
	t.Run("complex128", func(t *testing.T) {
		newComplexBench[complex128](t, o).check(Shape{M: 20, N: 33, K: 12, TransA: Trans, Batch: 2})
	})
}

func TestWhatGetsTheDirectKernel(t *testing.T) {
	e := likeH100[float32](t, 90, IEEE)
	e.isComplex = true
	small := Shape{M: 32, N: 32, K: 32, Batch: 10_000}
	for s, want := range map[Shape]bool{small: true, {M: 4096, N: 4096, K: 4096}: false, {M: 16, N: 16, K: 500_000}: false} {
		if e.prefersDirect(s) != want {
			t.Errorf("%v: got %v", s, !want)
		}
	}
	withoutTensorCores := likeH100[float32](t, 75, TF32)
	if withoutTensorCores.isComplex = true; withoutTensorCores.prefersDirect(Shape{M: 96, N: 96, K: 96, Batch: 1000}) != e.prefersDirect(Shape{M: 96, N: 96, K: 96, Batch: 1000}) {
		t.Error("tensor cores that are not there change the choice")
	}
	if tuning, err := e.tune(t.Context(), []Shape{small}, nil); err != nil || len(tuning.Entries) > 0 {
		t.Errorf("Tune gave %v, %v", tuning, err)
	}
	if e.tuned = []TuningEntry{{Shape: small, Kernel: "reference-4"}}; e.prefersDirect(small) {
		t.Error("a stored tuning is passed over")
	}
}

func TestPartsShareTheRealKernelsScratch(t *testing.T) {
	b := newComplexBench[complex64](t, nil)
	s := Shape{M: 8, N: 8, K: 8, Batch: 16}
	b.core.dev.MaxScratch = 4 << 10
	c := newComplexCall[complex64](b.random, s)
	p := &product.Complex{Alpha: 1}
	checked, err := newProblem(Batch{s.Batch, c.a.Step, c.b.Step, c.c.Step}, NoTrans, NoTrans, 1, b.matrix(c.a), b.matrix(c.b), 0, b.matrix(c.c))
	must(t, err)
	p.Problem = *checked
	parts, buffers := 0, map[any]bool{}
	must(t, realform.Enqueue(b.core.dev, b.q, p, func(product.Shape) (family.Launch, error) {
		return func(r family.Run, _ *product.Problem) error {
			scratch, err := r.Scratch(100)
			parts, buffers[scratch] = parts+1, true
			return err
		}, nil
	}))
	if parts < 2 || len(buffers) != 1 {
		t.Errorf("%d parts took %d buffers", parts, len(buffers))
	}
}

func TestComplexOnChosenKernels(t *testing.T) {
	b := newComplexBench[complex64](t, &Options{})
	needSpeed(t, b.core)
	shapes := []Shape{{M: 150, N: 131, K: 140, Batch: 1}}
	if !b.core.dev.Class.CPU { // whose builds are slower
		shapes = append(shapes, Shape{M: 1, N: 700, K: 900, TransB: ConjTrans, Batch: 1}, Shape{M: 800, N: 2, K: 600, TransA: ConjTrans, Batch: 2})
		if b.q.Device().HasExtension("cl_khr_fp64") { // large enough for tensor cores
			newComplexBench[complex128](t, &Options{}).check(Shape{M: 700, N: 500, K: 300, TransA: ConjTrans, Batch: 1})
		}
	}
	for _, s := range shapes {
		for range 4 {
			b.check(s)
		}
	}
}

func TestComplexKnownProducts(t *testing.T) { checkKnownProducts(newComplexBench[complex64](t, nil)) }

func checkKnownProducts(b complexBench[complex64]) {
	t, inf := b.t, float32(math.Inf(1))
	one := func(z complex64) Matrix[complex64] {
		return Matrix[complex64]{Data: upload(t, b.ctx, []complex64{z}), Rows: 1, Cols: 1}
	}
	for _, test := range []struct {
		tA, tB               Transpose
		alpha, beta, c, want complex64
	}{
		{NoTrans, Trans, 1, 0, complex(inf, inf), -5 + 10i},
		{ConjTrans, NoTrans, 1, 0, 0, 11 - 2i},
		{NoTrans, ConjTrans, 1i, 1, 1, -1 + 11i},
		{ConjTrans, ConjTrans, 2, 1i, 1, -10 - 19i},
		{NoTrans, NoTrans, 0, 1i, 1 + 2i, -2 + 1i},
		{NoTrans, NoTrans, 0, 2, complex(inf, 1), complex(inf, 2)},
		{NoTrans, NoTrans, 1i, 2, complex(inf, 1), complex(inf, -3)},
	} {
		c := one(test.c)
		must(t, b.Enqueue(b.q, test.tA, test.tB, test.alpha, one(1+2i), one(3+4i), test.beta, c))
		check.Holds(t, b.q, c.Data, test.want)
		onHost := []complex64{test.c}
		must(t, b.Gemm(ColMajor, test.tA, test.tB, 1, 1, 1, test.alpha, []complex64{1 + 2i}, 1, []complex64{3 + 4i}, 1, test.beta, onHost, 1))
		check.Computed(t, onHost, test.want)
	}

	// Go aligns a complex64 only as it does a float32.
	c := Matrix[complex64]{Data: check.Get(memory.Reinterpret[complex64](offBoundary(t, b.ctx, []float32{1, 1})))(t), Rows: 1, Cols: 1}
	must(t, b.Enqueue(b.q, NoTrans, NoTrans, 1, one(1+2i), one(3+4i), 1i, c))
	check.Holds(t, b.q, c.Data, -6+11i)

	wide := one(0)
	wide.Stride = realform.MaxDim + 1
	expectError(t, b.Enqueue(b.q, NoTrans, NoTrans, 1, wide, wide, 0, c), cl.ErrInvalidValue, "a.Stride")
	expectError(t, b.Enqueue(b.q, NoTrans, NoTrans, 1, c, one(1), 0, c), cl.ErrInvalidValue, "c overlaps a")
}

type complexGemm[T ComplexElement] func(Order, Transpose, Transpose, int, int, int, T, []T, int, []T, int, T, []T, int) error

func checkComplexSlices[T ComplexElement](t *testing.T, f complexGemm[T], o Order, c *complexCall[T]) {
	t.Helper()
	got := slices.Clone(c.c.values)
	a, b := c.a.values[c.a.Offset:], c.b.values[c.b.Offset:]
	if o == RowMajor {
		check.OK(t, f(o, c.TransA, c.TransB, c.M, c.N, c.K, c.alpha, a, c.a.Stride, b, c.b.Stride, c.beta, got[c.c.Offset:], c.c.Stride))
	} else {
		check.OK(t, f(o, c.TransB, c.TransA, c.N, c.M, c.K, c.alpha, b, c.b.Stride, a, c.a.Stride, c.beta, got[c.c.Offset:], c.c.Stride))
	}
	c.compare(t, got)
}

func TestComplexSlices(t *testing.T) {
	b := newComplexBench[complex64](t, nil)
	b.host.Limits = stage.Limits{Block: 30, Panel: 70}
	for i := range 18 {
		checkComplexSlices(t, b.Gemm, Order(i/9), newComplexCall[complex64](b.random, Shape{11, 6, 7, Transpose(i % 3), Transpose(i / 3 % 3), 1}))
	}
	if testing.Short() {
		return // the default multipliers need builds of their own
	}
	s := Shape{M: 70, N: 66, K: 68, Batch: 1}
	checkComplexSlices(t, Cgemm, RowMajor, newComplexCall[complex64](b.random, s))
	checkComplexSlices(t, Zgemm, ColMajor, newComplexCall[complex128](b.random, s))
}

func TestComplexTuning(t *testing.T) {
	b := newComplexBench[complex64](t, nil)
	check.NeedResults(t)
	s := Shape{M: 8, N: 8, K: 4, TransB: ConjTrans, Batch: 1}
	saved, err := json.Marshal(check.Get(b.Tune(t.Context(), []Shape{s}, nil))(t))
	must(t, err)
	o := &Options{Tuning: check.Get(ReadTuning(bytes.NewReader(saved)))(t)}
	tuned := newComplexBench[complex64](t, o)
	if c, err := tuned.Choose(s); err != nil || c.String() != "reference-4 (tuned for 8×8×4 NoTrans,ConjTrans)" {
		t.Errorf("the choice is %v, %v", c, err)
	}
	near := Shape{M: 7, N: 9, K: 5, TransB: Trans}
	if c, err := tuned.Choose(near); err != nil || !strings.HasPrefix(c.Reason, "tuned") {
		t.Errorf("%v gets %v, %v", near, c, err)
	}
	must(t, tuned.Warm(tuned.q, s))
	_, err = New[float32](b.ctx, b.q.Device(), o)
	expectError(t, err, cl.ErrInvalidValue, "is for complex64")
}

func TestConjTransOfRealNumbers(t *testing.T) {
	m, ctx, q := newMultiplier[float32](t, &Options{Kernel: "reference-4"})
	a, c := square[float32](t, ctx, 1, 2, 3, 4), square[float32](t, ctx, 0, 0, 0, 0)
	must(t, m.Enqueue(q, ConjTrans, NoTrans, 1, a, a, 0, c))
	expect(t, download(t, q, c.Data), 10, 14, 14, 20)
	x, y := numbers[float32](1, 2, 3, 4), make([]float32, 4)
	must(t, m.Gemm(ColMajor, NoTrans, ConjTrans, 2, 2, 2, 1, x, 2, x, 2, 0, y, 2))
	expect(t, y, 10, 14, 14, 20)
}
