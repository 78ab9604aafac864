package trace_test

import (
	"flag"
	"testing"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/testutil/check"
)

var rounds = flag.Int("rounds", 50_000, "the length of BenchmarkShortKernel's kernel, which should take 100 µs")

// Run this by itself and under clprof, for the cost of a recording.
func BenchmarkShortKernel(b *testing.B) {
	c, q := check.Queue(b, nil)
	k := check.Kernel(b, c, `kernel void k(global float *x, int rounds) {
		float v = *x;
		for (int i = 0; i < rounds; i++)
			v = v * v + 0.125f;
		*x = v;
	}`)
	x := check.Buffer(b, c, float32(0))
	for name, perWait := range map[string]int{"each awaited": 1, "100 in a row": 100} {
		b.Run(name, func(b *testing.B) {
			for i := 1; b.Loop(); i++ {
				if check.OK(b, k.Enqueue(q, kernel.Global(1), x, *rounds)); i%perWait == 0 {
					check.OK(b, q.Finish())
				}
			}
			check.OK(b, q.Finish())
		})
	}
}
