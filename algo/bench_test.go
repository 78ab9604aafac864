package algo

import (
	"testing"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/testutil/check"
)

// BenchmarkShortCalls enqueues calls on a thousand elements back to back, beside a plain
// launch. examples/algobench has the long ones, and waits for each short one.
func BenchmarkShortCalls(b *testing.B) {
	c, q := check.Queue(b, nil)
	r, k := check.Get(New(c, q.Device(), nil))(b), check.Kernel(b, c, "kernel void k(global int *x) { x[get_global_id(0)]++; }")
	x, y := All(check.Buffer(b, c, check.Count[int32](1000)...)), All(check.Buffer(b, c, make([]int32, 1000)...))
	for _, call := range []struct {
		name string
		f    func() error
	}{
		{"launch", func() error { return k.Enqueue(q, kernel.Global(y.Len), y.Data) }},
		{"for", func() error {
			return EnqueueFor(r, q, x.Len, "y[i] += a * x[i]", Named("a", 2), Named("x", x), Named("y", y))
		}},
		{"reduce", func() error { return EnqueueReduce(r, q, Add, y, x) }},
		{"scan", func() error { return EnqueueScan(r, q, Add, y, x) }},
		{"sort", func() error { return EnqueueSort(r, q, y) }},
		{"histogram", func() error { return EnqueueHistogram(r, q, View[int32]{Data: y.Data, Len: 256}, x, "x & 255") }},
	} {
		b.Run(call.name, func(b *testing.B) {
			check.OK(b, call.f())
			check.OK(b, q.Finish())
			b.ReportAllocs()
			b.ResetTimer()
			for i := range b.N {
				if err := call.f(); err != nil {
					b.Fatal(err)
				}
				if i%200 == 199 || i == b.N-1 {
					check.OK(b, q.Finish())
				}
			}
		})
	}
}
