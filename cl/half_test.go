package cl_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestHalfRoundsToNearestEven(t *testing.T) {
	for h := range cl.Half(0x7c00) {
		low, high := float64(h.Float32()), min(float64((h+1).Float32()), 65536)
		tie := (low + high) / 2
		for x, want := range map[float64]cl.Half{low: h, math.Nextafter(tie, 0): h, tie: h + h&1, math.Nextafter(tie, 1e9): h + 1} {
			if got, negative := cl.NewHalf(x), cl.NewHalf(-x); got != want || negative != want|0x8000 {
				t.Fatalf("±%v gave %#x and %#x, want %#x", x, uint16(got), uint16(negative), uint16(want))
			}
		}
	}
	var texts []string
	for _, x := range []float64{1, -2.5, 65504, 1e300, math.Inf(-1), math.NaN(), 0x1p-24, 1e-300} {
		texts = append(texts, cl.NewHalf(x).String())
	}
	check.Equal(t, texts, "1", "-2.5", "65504", "+Inf", "-Inf", "NaN", "5.9605e-08", "0")
}

func TestHalfAgreesWithTheDevice(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global float *x, global half *h) {
		size_t i = get_global_id(0);
		vstore_half_rte(x[i], i, h);
	}`)
	// Mesa 26 gives the unrounded value to a load in the same kernel.
	load := check.Kernel(t, c, `kernel void k(global float *x, global half *h) { x[get_global_id(0)] = vload_half(get_global_id(0), h); }`)
	random := rand.New(rand.NewPCG(1, 2))
	var xs, rounded []float32
	var halves []cl.Half
	for range 2048 {
		x := float32(math.Ldexp(random.NormFloat64(), random.IntN(24)-10))
		if math.Abs(float64(x)) < 0x1p-14 {
			x = 0 // a device may flush subnormals
		}
		h := cl.NewHalf(float64(x))
		xs, halves, rounded = append(xs, x), append(halves, h), append(rounded, h.Float32())
	}
	x, h := check.Buffer(t, c, xs...), check.Get(memory.NewBuffer[cl.Half](c, 0, len(xs)))(t)
	check.OK(t, k.Enqueue(q, kernel.Global(len(xs)), x, h))
	check.OK(t, load.Enqueue(q, kernel.Global(len(xs)), x, h))
	check.Holds(t, q, h, halves...)
	check.Holds(t, q, x, rounded...)
}
