package gemm

import (
	"math"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// C, A and B in turn are larger than any buffer can be.
func TestSlicesPastTheLargestAllocation(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	check.NeedSmallAllocations(t, m.core.dev.MaxAlloc)
	side, random := int(math.Sqrt(float64(m.core.dev.MaxAlloc/4)))+1, seeded(t)
	for _, s := range []Shape{{M: side, N: side, K: 1}, {M: side, N: 1, K: side}, {M: 1, N: side, K: side}} {
		must(t, onSlices(m.Gemm, RowMajor, newCall[float32, float32](random, s, 0)))
	}
}
