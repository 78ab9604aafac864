package algo

import (
	"testing"

	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// A sort's scratch memory is then as large as a buffer can be. The keys count down.
func TestSortFillsTheLargestAllocation(t *testing.T) {
	b := newBench(t)
	check.NeedSmallAllocations(t, b.r.dev.MaxAlloc)
	keys := All(check.Get(memory.NewBuffer[int32](b.r.dev.Context, 0, b.r.dev.MaxAlloc/4))(t))
	b.ok(EnqueueFor(b.r, b.q, keys.Len, "keys[i] = last - i", Named("keys", keys), Named("last", keys.Len-1)))
	b.ok(EnqueueSort(b.r, b.q, keys))
	check.Holds(t, b.q, keys.Data, check.Count[int32](keys.Len)...)
}
