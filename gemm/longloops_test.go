package gemm

import (
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// Mesa 22's llvmpipe ended a work-item's loops after 65,535 turns, and reported nothing.
func TestLongLoopOverK(t *testing.T) {
	const k = 100_003
	m, _, _ := newMultiplier[float32](t, &Options{Kernel: "reference-1"})
	if m.core.dev.IsSimulator() {
		check.Skip(t, "too much work for a simulator")
	}
	a, b, got := make([]float32, 2*k), make([]float32, 2*k), []float32{1, 2, 3, 4}
	want := []float32{3, 6, 9, 12}
	for l := range k {
		a[l], a[k+l], b[2*l], b[2*l+1] = float32(l%7), 1, float32(l%5), 2
		for i := range want {
			want[i] += 2 * a[i/2*k+l] * b[2*l+i%2]
		}
	}
	must(t, m.Gemm(RowMajor, NoTrans, NoTrans, 2, 2, k, 2, a, k, b, 2, 3, got, 2))
	check.Computed(t, got, want...)
}
