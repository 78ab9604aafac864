package gemm

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/gemm/internal/wgmma"
	"github.com/opencl/opencl/internal/compute"
)

// rig is a device that can pass for another.
type rig struct {
	ctx        *cl.Context
	dev        *cl.Device
	capability int // that the engines believe the device has
}

func nvidiaRig(t *testing.T) rig {
	b := newBench[float32, float32](t, nil)
	if b.e.dev.ComputeCapability < 80 {
		t.Skip("needs an NVIDIA GPU of compute capability 8.0 or later")
	}
	return rig{b.ctx, b.e.dev.Handle, b.e.dev.ComputeCapability}
}

func benchOn[In, Out number](t *testing.T, r rig, precision Precision) bench[In, Out] {
	q, err := cl.NewQueue(r.ctx, r.dev, nil)
	must(t, err)
	closeAtEnd(t, q)
	e, err := newEngine[In, Out](r.ctx, r.dev, &Options{Precision: precision})
	must(t, err)
	t.Cleanup(func() { must(t, e.close()) })
	e.dev.ComputeCapability = r.capability
	return bench[In, Out]{t, r.ctx, q, e}
}

const childVariable = "GEMM_TEST_CHILD"

// runInChild runs t in a process of its own, beside the other parallel tests. Within
// one process, NVIDIA's driver builds little faster than one kernel at a time.
func runInChild(t *testing.T) {
	t.Parallel()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", strings.ReplaceAll(t.Name(), "/", "$/^")+"$")
	child.Env = append(os.Environ(), childVariable+"=1")
	out, err := child.CombinedOutput()
	switch report := string(out); {
	case err == nil && strings.Contains(report, "--- SKIP: "+t.Name()+" "):
		t.Skip(report)
	case err != nil || !strings.Contains(report, "--- PASS: "+t.Name()+" "):
		t.Errorf("%v\n%s", err, report)
	}
}

// eachKernel runs checks on the tensor-core variants whose names have one of the prefixes.
// Builds are slow, so a variant gets only one pair of transposes: the next in turn.
func eachKernel[In, Out number](t *testing.T, r rig, precision Precision, turn int, prefixes []string, checks ...func(bench[In, Out], Shape)) {
	b := benchOn[In, Out](t, r, precision)
	for _, v := range slices.Concat(wgmma.Family.Variants(b.e.dev), wgmma.Float64.Variants(b.e.dev), mma.Family.Variants(b.e.dev)) {
		name := v.String()
		if !slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(name, p) }) {
			continue
		}
		s := Shape{TransA: Transpose(turn % 2), TransB: Transpose(turn / 2 % 2)}
		turn++
		t.Run(fmt.Sprintf("%v,%v,%v,%d,%s", b.e.dev.In, b.e.dev.Out, precision, r.capability, name), func(t *testing.T) {
			if os.Getenv(childVariable) == "" {
				runInChild(t)
				return
			}
			b.t = t // a child runs only this subtest
			must(t, b.e.configure(&Options{Kernel: name}))
			for _, check := range checks {
				check(b, s)
			}
		})
	}
}

func (b bench[In, Out]) isNamed(prefix string) bool {
	return strings.HasPrefix(b.e.named.variants[0].String(), prefix)
}

func (s Shape) sized(m, n, k, batch int) Shape {
	s.M, s.N, s.K, s.Batch = m, n, k, batch
	return s
}

// alignedCall returns a call in which every row starts at a multiple of 8 elements.
func alignedCall[In, Out number](random *rand.Rand, s Shape) *call[In, Out] {
	for {
		if c := newCall[In, Out](random, s, 8); c.a.Alignment() >= 8 && c.b.Alignment() >= 8 {
			return c
		}
	}
}

func checkContract[In, Out number](b bench[In, Out], s Shape) {
	random := seeded(b.t)
	b.check(alignedCall[In, Out](random, s.sized(1, 1, 1, 1)))
	b.check(alignedCall[In, Out](random, s.sized(147, 291, 75, 2)))
	b.check(alignedCall[In, Out](random, s.sized(5, 9, 70, 300))) // more tiles than multiprocessors
	replacing := alignedCall[In, Out](random, s.sized(200, 264, 40, 1))
	replacing.beta = 0 // 16-bit results then take another way
	b.check(replacing)
	// Narrow copies take other builds, which a plain tile and one in slices stand for.
	if b.isNamed("wgmma-128x") || b.isNamed("dmma-64") || b.isNamed("mma-64x64") || b.isNamed("mma-16x32") {
		for _, unit := range []int{1, 2, 4} {
			b.check(newCall[In, Out](random, s.sized(131, 261, 67, 2), unit))
		}
		checkOffBoundary(b, s)
	}

	long := alignedCall[In, Out](random, s.sized(19, 35, 8197, 2))
	if choice, err := b.e.explain(long.sized(24, 40, 8200, 2)); err != nil || choice.Splits < 2 {
		b.t.Errorf("a long k is not split: %v, %v", choice, err)
	}
	if !slices.Equal(b.check(long), b.check(long)) {
		b.t.Error("the same call gave other bits")
	}
}

func TestNVIDIAKernels(t *testing.T) {
	r, all := nvidiaRig(t), []string{""}
	// Each NaN has only its last bit set, and each list ends with a subnormal.
	nan32 := math.Float32frombits(0x7f800001)
	specialTF32 := specialValues[float32, float32](nan32, 3e38, 0x1p-136)
	special64 := specialValues[float64, float64](math.Float64frombits(0x7ff0000000000001), math.MaxFloat64, 0x1p-1074)

	eachKernel(t, r, IEEE, 0, all, checkContract, specialValues[cl.Half, float32](0x7c01, 65504, 0x1p-24))
	eachKernel(t, r, IEEE, 3, []string{"wgmma-64x128", "wgmma-128x160"}, checkContract[BFloat16, BFloat16])
	eachKernel(t, r, IEEE, 1, []string{"mma-32x32", "wgmma-192"}, checkContract[cl.Half, cl.Half])
	eachKernel(t, r, IEEE, 2, []string{"mma-32x32"}, specialValues[BFloat16, float32](0x7f81, 3e38, 0x1p-133))
	// Truncating to TF32 in place of rounding would give an error of 7e-4.
	eachKernel(t, r, TF32, 1, all, checkContract, specialTF32, errorsUnder(4e-4))
	for turn := range 4 { // each pair of transposes takes another way through wgmma
		eachKernel(t, r, TF32, turn, []string{"wgmma-128x64"}, checkContract[float32, float32], checkLopsided)
	}
	eachKernel(t, r, Split, 2, all, checkContract, errorsUnder(5e-7),
		specialValues[float32, float32](nan32, math.MaxFloat32, -1e30, 0x1.555556p-113, 0x1p-136), checkBlocks)
	eachKernel(t, r, IEEE, 3, all, checkContract, special64, checkLargeUnaligned)

	for turn := range 4 {
		eachKernel(t, r, IEEE, turn, []string{"dmma-96x128"}, checkRepeats)
	}

	// Earlier GPUs get other instructions and fewer stages.
	if r.capability == 90 {
		r.capability = 80
		eachKernel(t, r, IEEE, 0, []string{"mma-128x128"}, checkContract, special64)
		r.capability = 86
		eachKernel(t, r, TF32, 0, []string{"mma-128x128"}, checkContract, specialTF32)
	}
}

// A, B and C share one buffer of 4 GiB, and the last row of each starts past element 2³¹.
func TestNVIDIAIndexPast2To31(t *testing.T) {
	const stride, length = 1<<30 + 8, 1<<31 + 64
	eachKernel(t, nvidiaRig(t), IEEE, 0, []string{"wgmma-64x128", "mma-32x32"}, func(b bench[cl.Half, cl.Half], _ Shape) {
		if b.e.dev.MaxAlloc < 2*length {
			b.t.Skipf("the device allocates at most %d bytes", b.e.dev.MaxAlloc)
		}
		buf, err := memory.NewBuffer[cl.Half](b.ctx, memory.ReadWrite, length)
		must(b.t, err)
		closeAtEnd(b.t, buf)
		for i, row := range [][]float64{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}} {
			must(b.t, buf.Write(b.q, i*stride, numbers[cl.Half](row...)))
			must(b.t, buf.Write(b.q, i*stride+9, numbers[cl.Half](row...)))
		}
		at := func(offset int) Matrix[cl.Half] { return Matrix[cl.Half]{buf, 3, 3, stride, offset} }
		for i, offset := range []int{0, 9} { // read in place, and packed
			must(b.t, enqueue(b.e, b.q, Batch{Count: 1}, NoTrans, NoTrans, 1, at(offset), at(offset), 0, at(16+8*i)))
			last := make([]cl.Half, 3)
			must(b.t, buf.Read(b.q, 2*stride+16+8*i, last))
			expect(b.t, last, 102, 126, 150)
		}
	})
}

// checkRepeats keeps every multiprocessor's ring turning. A stage that is refilled too soon gives other bits.
func checkRepeats(b bench[float64, float64], s Shape) {
	c := alignedCall[float64, float64](seeded(b.t), s.sized(2048, 2048, 1024, 1))
	c.beta = 0
	first := download(b.t, b.q, c.enqueue(b, b.q))
	for range 3 {
		if !slices.EqualFunc(first, download(b.t, b.q, c.enqueue(b, b.q)), same) {
			b.t.Fatal("the same call gave other bits")
		}
	}
}

// checkLargeUnaligned reaches the size from which float64 is packed.
func checkLargeUnaligned(b bench[float64, float64], s Shape) {
	if b.isNamed("mma-128x128") {
		b.check(newCall[float64, float64](seeded(b.t), s.sized(2051, 2049, 3, 1), 1))
	}
}

// checkLopsided has operands that are too long to be worth packing.
func checkLopsided(b bench[float32, float32], s Shape) {
	random := seeded(b.t)
	b.check(alignedCall[float32, float32](random, s.sized(43, 2100, 333, 1)))
	b.check(alignedCall[float32, float32](random, s.sized(2100, 43, 333, 1)))
}

// checkBlocks leaves too little scratch memory to pack all of A or B.
func checkBlocks(b bench[float32, float32], s Shape) {
	if !b.isNamed("wgmma-128x128") {
		return
	}
	b.e.dev.MaxScratch = 1 << 20
	b.check(newCall[float32, float32](seeded(b.t), s.sized(260, 270, 450, 2), 1))
}

// specialValues returns a check that multiplies every pair of some awkward values, in sums of zeros.
func specialValues[In, Out number](nan In, values ...float64) func(bench[In, Out], Shape) {
	factors := append(numbers[In](append(values, 0, 1, -1, 1.0/3, math.Inf(1), math.Inf(-1), math.NaN())...), nan)
	return func(b bench[In, Out], s Shape) { checkProducts(b, s, factors) }
}

func checkProducts[In, Out number](b bench[In, Out], s Shape, factors []In) {
	n, k := len(factors), 64
	c := alignedCall[In, Out](seeded(b.t), s.sized(n, n, k, 1))
	c.alpha, c.beta = 1, 0
	set := func(x sample[In], alongK bool) {
		x.each(func(_, i, j, at int) {
			if i, j = product.Transposed(!alongK, i, j); j == 37 {
				x.data[at] = factors[i]
			} else {
				x.data[at] = 0
			}
		})
	}
	set(c.a, s.TransA == NoTrans)
	set(c.b, s.TransB == Trans)
	got := download(b.t, b.q, c.enqueue(b, b.q))

	tolerance := 8*b.e.dev.Acc().Roundoff() + 0x1p-10*float64(compute.Bit(b.e.dev.Precision == family.TF32))
	c.c.each(func(_, i, j, at int) {
		x, y := toFloat(factors[i]), toFloat(factors[j])
		want := fromFloat[Out](x * y)
		result := toFloat(got[at])
		// A subnormal factor or result is good to its last place.
		bound := tolerance*math.Abs(x*y) + 0x1p-149*max(1, math.Abs(x), math.Abs(y))*float64(compute.Bit(b.e.dev.In == product.Float32))
		switch {
		case same(got[at], want):
		case !math.IsInf(x*y, 0) && math.Abs(result-x*y) <= bound+0x1p-149*float64(compute.Bit(b.e.dev.In == product.BFloat16)):
		case b.e.dev.Precision == family.Split && !math.IsInf(x*y, 0) && math.Abs(x*y) >= 0x1p139 && math.IsInf(result, 0):
			// A low part's product overflows too, with a sign of its own.
		default:
			b.t.Errorf("%g × %g = %g, want %g", x, y, result, toFloat(want))
		}
	})
}

// relativeError returns ‖C − A·B‖ / ‖A·B‖ for matrices of the given values.
func relativeError(b bench[float32, float32], s Shape, value func(*rand.Rand) float64) float64 {
	random := rand.New(rand.NewPCG(3, 4))
	c := newCall[float32, float32](random, s, 0)
	c.alpha, c.beta = 1, 0
	for i := range c.a.data {
		c.a.data[i], c.b.data[i] = float32(value(random)), float32(value(random))
	}
	got := download(b.t, b.q, c.enqueue(b, b.q))
	var wrong, all float64
	c.c.each(func(_, i, j, at int) {
		var want float64
		for l := range s.K {
			want += c.a.at(s.TransA == Trans, 0, i, l) * c.b.at(s.TransB == Trans, 0, l, j)
		}
		wrong, all = math.Hypot(wrong, float64(got[at])-want), math.Hypot(all, want)
	})
	return wrong / all
}

// errorsUnder returns a check of the error. The tensor cores' truncation would show most
// on positive data and a long k.
func errorsUnder(bound float64) func(bench[float32, float32], Shape) {
	data := map[string]func(*rand.Rand) float64{
		"uniform":  func(r *rand.Rand) float64 { return 2*r.Float64() - 1 },
		"positive": (*rand.Rand).Float64,
		"spread":   func(r *rand.Rand) float64 { return math.Ldexp(2*r.Float64()-1, r.IntN(41)-20) },
	}
	return func(b bench[float32, float32], s Shape) {
		for name, value := range data {
			for k, size := range map[int]int{tensor.MinSplitK: 48, 65536: 8} {
				if got := relativeError(b, s.sized(size, size, k, 1), value); !(got <= bound) {
					b.t.Errorf("%s data, k = %d: the error is %.2g, above %g", name, k, got, bound)
				}
			}
		}
	}
}
