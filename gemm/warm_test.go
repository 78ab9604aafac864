package gemm

import (
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/testutil/check"
)

// After Warm, a product builds nothing, allocates nothing, and launches only what has been
// launched in the same way.
func TestWarmLeavesNothingToDo(t *testing.T) {
	b := splitBench(t)
	m := &Multiplier[float32]{core: b.e}
	c := newCall[float32, float32](seeded(t), splitShape, 0)
	x, y, z := c.a.on(t, b.ctx), c.b.on(t, b.ctx), c.c.on(t, b.ctx)
	var launched []uintptr
	check.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		launched = append(launched, args[1])
		return next()
	})
	must(t, m.Warm(b.q, splitShape))
	warmed := launched
	launched = nil
	for _, function := range []string{"clBuildProgram", "clCreateBuffer"} {
		check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
			t.Errorf("after Warm, a product calls %s", function)
			return next()
		})
	}
	must(t, m.Enqueue(b.q, NoTrans, NoTrans, float32(c.alpha), x, y, float32(c.beta), z))
	if len(warmed) != 2 || !slices.Equal(launched, warmed) {
		t.Errorf("Warm launched %x, and the product %x", warmed, launched)
	}
	must(t, c.compare(download(t, b.q, z.Data), IEEE))
}

func TestWarmTakesVectors(t *testing.T) {
	m, _, q := newMultiplier[float32](t, &Options{Kernel: "reference-4"})
	must(t, m.Warm(q, Shape{M: 5, N: 1, K: 3}, Shape{M: 1, N: 5, K: 3, TransA: Trans}))
}

func TestWarmRefusals(t *testing.T) {
	m, _, q := newMultiplier[float32](t, nil)
	expectError(t, m.Warm(nil), cl.ErrClosed, "queue")
	expectError(t, m.Warm(q, Shape{M: 1, N: 1, K: 1}, Shape{}), cl.ErrInvalidValue, "empty")
	expectError(t, m.Warm(q, Shape{M: 1 << 24, N: 1 << 24, K: 1}), cl.ErrInvalidBufferSize, "")
}
