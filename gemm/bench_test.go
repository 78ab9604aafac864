package gemm

import "testing"

// BenchmarkSmallProduct is mostly the cost of a call. The speed of large products is
// for examples/gemmbench to measure.
func BenchmarkSmallProduct(b *testing.B) {
	m, ctx, q := newMultiplier[float32](b, nil)
	x, y := square[float32](b, ctx, 1, 2, 3, 4), square[float32](b, ctx, 0, 0, 0, 0)
	must(b, m.Enqueue(q, NoTrans, NoTrans, 1, x, x, 0, y))
	must(b, q.Finish())
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if err := m.Enqueue(q, NoTrans, NoTrans, 1, x, x, 0, y); err != nil {
			b.Fatal(err)
		}
		if i%100 == 0 {
			must(b, q.Finish())
		}
	}
}
