package memory_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func needSubBufferRects(t *testing.T) {
	if check.Disguised() {
		check.Skip(t, "under another name, PoCL gets no workaround for its crash")
	}
}

// What is written through a buffer or one of its sub-buffers shows through all the others.
func TestSubBuffersShareTheirElements(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.NeedResults(t)
	needSubBufferRects(t)
	const quarter, n = 1024, 8
	want := check.Count[int32](4 * quarter)
	whole := check.Buffer(t, c, want...)
	type part struct {
		*memory.Buffer[int32]
		start int
	}
	parts := []part{{whole, 0}}
	for _, bounds := range [][2]int{{0, 1}, {1, 2}, {2, 4}, {1, 4}} {
		parts = append(parts, part{check.Get(whole.Sub(0, bounds[0]*quarter, (bounds[1]-bounds[0])*quarter))(t), bounds[0] * quarter})
	}
	increase := check.Kernel(t, c, "kernel void k(global int *x) { x[get_global_id(0)]++; }")

	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		to, from, seen := parts[random.IntN(len(parts))], parts[random.IntN(len(parts))], parts[random.IntN(len(parts))]
		// The first is in an even block of n elements, and the second in an odd one.
		toAt, fromAt := 2*n*random.IntN(to.Len()/(2*n)), 2*n*random.IntN(from.Len()/(2*n))+n
		written, source := want[to.start+toAt:][:n], want[from.start+fromAt:][:n]
		operation := []string{"copy", "copy of a rectangle", "write of a rectangle", "fill", "kernel"}[random.IntN(5)]
		switch operation {
		case "copy":
			check.OK(t, to.EnqueueCopy(q, toAt, from.Buffer, fromAt, n))
			copy(written, source)
		case "copy of a rectangle":
			check.OK(t, to.EnqueueCopyRect(q, memory.Rect{Width: n, Height: 1, Dst: memory.Layout{X: toAt}, Src: memory.Layout{X: fromAt}}, from.Buffer))
			copy(written, source)
		case "write of a rectangle":
			moved := make([]int32, n)
			check.OK(t, from.ReadRect(q, memory.Rect{Width: n, Height: 1, Src: memory.Layout{X: fromAt}}, moved))
			check.OK(t, to.WriteRect(q, memory.Rect{Width: n, Height: 1, Dst: memory.Layout{X: toAt}}, moved))
			copy(written, source)
		case "fill":
			check.OK(t, to.EnqueueFill(q, toAt, n, int32(-fromAt)))
			copy(written, slices.Repeat([]int32{int32(-fromAt)}, n))
		case "kernel":
			check.OK(t, increase.Enqueue(q, kernel.Global(n).Offset(toAt), to.Buffer))
			for i := range written {
				written[i]++
			}
		}
		for _, p := range []part{seen, parts[0]} {
			got := make([]int32, p.Len())
			if check.OK(t, p.Read(q, 0, got)); !slices.Equal(got, want[p.start:][:p.Len()]) {
				name := func(p part) string { return fmt.Sprintf("[%d:%d]", p.start, p.start+p.Len()) }
				t.Errorf("%s is wrong after a %s to %s, from %s", name(p), operation, name(to), name(from))
				check.OK(t, whole.Write(q, 0, want))
			}
		}
	}
}
