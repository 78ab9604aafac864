package gemm

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/blocked"
	"github.com/opencl/opencl/gemm/internal/cpu"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/outer"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/gemm/internal/stream"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/gemm/internal/thin"
	"github.com/opencl/opencl/gemm/internal/tiny"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

// This is the suite that every family passes, through its interface alone.

// portableVariants returns the variants to test. CPU drivers take up to seconds to
// compile one, so of the kernels for GPUs they get few: of blocked's, one plain, one in
// slices and one with idle work-items. Oclgrind and GPUs that compute get all.
func portableVariants(e *engine) (names []string) {
	for _, f := range portableFamilies() {
		for _, v := range f.Variants(e.dev) {
			if _, isShaped := shapesFor[f]; !isShaped {
				names = append(names, v.String())
			}
		}
	}
	if buildsQuickly(e) {
		return names
	}
	few := []string{"blocked-64x64x16-4x8x1", "blocked-16x16x16-4x4x2", "blocked-4x64x32-4x4x8", "reference-16"}
	return slices.DeleteFunc(names, func(name string) bool {
		if testing.Short() {
			return name != names[0] && name != few[1]
		}
		return !strings.HasPrefix(name, "cpu") && !slices.Contains(few, name)
	})
}

// buildsQuickly reports whether there is time for every variant. A CPU in disguise takes it,
// unless the run is short.
func buildsQuickly(e *engine) bool {
	return e.dev.Type != cl.CPU && check.Computes() && (!check.Disguised() || !testing.Short())
}

// shapesFor has the families that need another build for almost any other shape, so that each
// shape gets one call. It draws sizes that go past a variant's extent in one direction at most,
// or in all if the variant is small.
var shapesFor = map[family.Family]func(random *rand.Rand, v family.Variant) Shape{
	stream.Family: narrowShape,
	thin.Family:   narrowShape,
	outer.Family: func(random *rand.Rand, v family.Variant) Shape {
		m, n, k := v.Extent()
		return Shape{M: upTo(random, 3*m+2), N: upTo(random, n+40), K: upTo(random, 3*k), Batch: upTo(random, 3)}
	},
	tiny.Family: func(random *rand.Rand, v family.Variant) Shape {
		side, _, _ := v.Extent()
		s := Shape{M: upTo(random, side), N: upTo(random, side), K: upTo(random, side)}
		if s.Batch = 1 + 6000/((s.M+s.N)*s.K+s.M*s.N); random.IntN(4) == 0 {
			s = Shape{M: side + s.M, N: side + s.N, K: side + s.K, Batch: 2}
		}
		return s
	},
}

// upTo is log-uniform, but takes a multiple of 8 half of the time if there is one near.
func upTo(random *rand.Rand, limit int) int {
	n := int(math.Pow(float64(limit+1), random.Float64()))
	if n > 8 && random.IntN(2) == 0 {
		n &^= 7
	}
	return n
}

func narrowShape(random *rand.Rand, v family.Variant) Shape {
	m, n, k := v.Extent()
	s := Shape{M: upTo(random, m+2), N: upTo(random, 40), K: upTo(random, 40), Batch: upTo(random, 2)}
	switch random.IntN(4) {
	case 0:
		s.N, s.K = 2*n+s.N, min(s.K, 9)
	case 1:
		s.K, s.N = k+s.K, min(s.N, 9)
	}
	s.M, s.N = product.Transposed(random.IntN(2) == 0, s.M, s.N)
	return s
}

// checkShaped gives each of f's variants in turn a random shape, layout and split.
func checkShaped[In, Out number](t *testing.T, f family.Family, calls int) {
	t.Run(f.Name()+"/"+scalarOf[In]().String(), func(t *testing.T) {
		b, random := newBench[In, Out](t, nil), seeded(t)
		if f == stream.Family {
			b.e.dev.LocalMem = 8 << 10 // which shortens its blocks
		}
		variants := f.Variants(b.e.dev)
		for i := range calls {
			v := variants[(i+2)%len(variants)]
			s := shapesFor[f](random, v)
			s.TransA, s.TransB = Transpose(random.IntN(2)), Transpose(i%2)
			b.checkBy(newCall[In, Out](random, s, []int{0, 0, 1, 4, 8}[random.IntN(5)]), v, upTo(random, 3))
		}
	})
}

func TestShapedKernels(t *testing.T) {
	if ranWatched(t) {
		return
	}
	e := newBench[float32, float32](t, nil).e
	for _, f := range portableFamilies() {
		calls := 2
		switch _, isShaped := shapesFor[f]; {
		case !isShaped || len(f.Variants(e.dev)) == 0:
			continue
		case e.dev.Type == cl.GPU && buildsQuickly(e):
			calls = 24
		case !testing.Short() || buildsQuickly(e):
			calls = 4
		}
		checkShaped[float32, float32](t, f, calls)
		if calls > 2 {
			checkShaped[float64, float64](t, f, calls/2)
			checkShaped[cl.Half, cl.Half](t, f, calls/2)
			checkShaped[BFloat16, float32](t, f, calls/4)
		}
	}
}

// portableFamilies leaves the tensor cores to TestNVIDIAKernels.
func portableFamilies() []family.Family {
	return slices.DeleteFunc(slices.Clone(families), func(f family.Family) bool {
		_, isTensor := f.(tensor.Instruction)
		return isTensor
	})
}

// reach returns sizes just past one tile and one step of a variant, and past two short steps.
func reach(v family.Variant) (m, n, k int) {
	m, n, k = v.Extent()
	if k <= 128 {
		k *= 2
	}
	return compute.RoundUp(m+1, 4), compute.RoundUp(n+1, 4), compute.RoundUp(k+1, 4)
}

// checkVariant checks one build of a variant. The low three bits of layout give the
// transposes and whether rows are aligned, on which the build depends.
func checkVariant[In, Out number](t *testing.T, name string, layout int) {
	b, random := newBench[In, Out](t, nil), seeded(t)
	v := b.variant(name)
	unit := 1 + 3*(layout>>2&1)
	check := func(m, n, k, batch, splits int) {
		t.Helper()
		if unit == 1 {
			m, n, k = max(m-random.IntN(4), 1), max(n-random.IntN(4), 1), max(k-random.IntN(4), 1)
		}
		c := newCall[In, Out](random, Shape{m, n, k, Transpose(layout & 1), Transpose(layout >> 1 & 1), batch}, unit)
		b.checkBy(c, v, splits)
	}
	m, n, k := reach(v)
	if onOclgrind(b.e.dev.Handle) { // only one size at a time can be large, and a large tile's k cannot
		if strings.HasPrefix(name, "blocked") && m*n > 64*64 {
			check(m-4, 8, (k-4)/2+4, 1, 1+layout>>3&1)
			return
		}
		check(m, 4, 8, 2, 1)
		check(4, n, 8, 1, 1)
		check(8, 8, k, 1, 2)
		return
	}
	check(m, n, k, 1, 1)
	check(m, n, k, 2, 3)
	check(4, 4, 4, 1, 1)
	within := func(size int) int { return 4 * (1 + random.IntN(size/2)) }
	for range 5 {
		check(within(m), within(min(n, 100)), within(min(k, 100)), 1+random.IntN(2), 1+random.IntN(4))
	}
}

// checkBy runs c by a variant, twice if that is quick, and compares the results.
func (b bench[In, Out]) checkBy(c *call[In, Out], v family.Variant, splits int) {
	b.t.Helper()
	run := func() []Out { return download(b.t, b.q, c.enqueueBy(b, b.q, v, splits)) }
	first := run()
	must(b.t, c.compare(first, Precision(b.e.dev.Precision)))
	if !onOclgrind(b.e.dev.Handle) && check.Computes() && !slices.EqualFunc(first, run(), same) {
		b.t.Errorf("%v gave other bits the second time", c)
	}
}

// TestEveryKernel gives the variants the layouts in turn. On Oclgrind it also fails
// for any race or bad access.
func TestEveryKernel(t *testing.T) {
	if ranWatched(t) {
		return
	}
	e := newBench[float32, float32](t, nil).e
	for i, name := range portableVariants(e) {
		t.Run(name, func(t *testing.T) { checkVariant[float32, float32](t, name, 3*i) })
	}
	if testing.Short() && (e.dev.Type == cl.CPU || check.Disguised()) {
		return
	}
	for i, f := range []family.Family{cpu.Family, blocked.Family, reference.Family} {
		checkTypes[float64, float64](t, f, 4+i)
		checkTypes[cl.Half, cl.Half](t, f, 3+i)
	}
	checkTypes[BFloat16, BFloat16](t, blocked.Family, 2) // the types' code is common to all kernels
}

// checkTypes checks a small variant of f on other types than float32.
func checkTypes[In, Out number](t *testing.T, f family.Family, layout int) {
	t.Run(f.Name()+"/"+scalarOf[In]().String(), func(t *testing.T) {
		e := newBench[In, Out](t, nil).e
		plans := f.Rank(e.dev, e.dense(Shape{M: 16, N: 16, K: 16, Batch: 1000}).shape, f.Variants(e.dev))
		if len(plans) == 0 {
			t.Skip("the device does not have this kernel")
		}
		checkVariant[In, Out](t, plans[0].Variant.String(), layout)
	})
}

// TestChosenKernels leaves the choice of kernel, and of split, to the library.
func TestChosenKernels(t *testing.T) {
	b := newBench[float32, float32](t, nil)
	needSpeed(t, b.e)
	random := rand.New(rand.NewPCG(1, 1))
	for _, s := range []Shape{
		{M: 300, N: 700, K: 100}, {M: 1, N: 900, K: 500}, {M: 900, N: 1, K: 500}, {M: 1, N: 1, K: 70_000},
		{M: 20, N: 20, K: 20_000}, {M: 9, N: 9, K: 9, Batch: 500}, {M: 1700, N: 1500, K: 3},
	} {
		b.check(newCall[float32, float32](random, s, 1))
	}
}

// A product whose sums exceed the scratch bound goes through it in parts.
func TestScratchBound(t *testing.T) {
	b, random := newBench[cl.Half, cl.Half](t, nil), seeded(t)
	variants := cpu.Family.Variants(b.e.dev)
	if len(variants) == 0 || testing.Short() {
		t.Skip("it needs a CPU, and a build too many for -short")
	}
	b.e.dev.MaxScratch = 512
	b.checkBy(newCall[cl.Half, cl.Half](random, Shape{13, 21, 6, Trans, Trans, 3}, 1), variants[0], 2)
}
