package algo

import (
	"slices"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// Mesa 22's llvmpipe ended a work-item's loops after 65,535 turns in all, and reported nothing.
func TestEachIndexMayLoopLong(t *testing.T) {
	b := newBench(t)
	if b.r.dev.IsSimulator() {
		check.Skip(t, "too much work for a simulator")
	}
	const n, turns = 1100, 70_000
	want := uint32(0)
	for range turns {
		want = want*5 + 1
	}
	y := check.Buffer(t, b.r.dev.Context, make([]uint32, n)...)
	b.ok(EnqueueFor(b.r, b.q, n, "for (int j = 0; j < turns; j++) y[i] = y[i] * 5 + 1", Named("y", y), Named("turns", int32(turns))))
	check.Holds(t, b.q, y, slices.Repeat([]uint32{want}, n)...)
}
