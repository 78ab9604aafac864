package memory_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestReadRectWithWaitList(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Get(memory.NewBuffer[int32](c, 0, 16))(t)
	var written *cl.Event
	check.OK(t, b.EnqueueWrite(q.Record(&written), 0, check.Count[int32](16)))
	defer written.Close()
	got := make([]int32, 4)
	check.OK(t, b.ReadRect(q.After(written), memory.Rect{Width: 2, Height: 2, Src: memory.Layout{X: 1, Y: 1, RowPitch: 4}}, got))
	check.Computed(t, got, 5, 6, 9, 10)
}

func TestBadRects(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, host := check.Buffer(t, c, check.Count[int32](16)...), make([]int32, 4)
	for _, r := range []memory.Rect{
		{}, {Width: 5}, {Width: 1, Depth: -1}, {Width: 1 << 32, Height: 1 << 32}, {Width: math.MaxInt, Height: 2},
		{Width: 2, Src: memory.Layout{X: 15}}, {Width: 2, Src: memory.Layout{X: -1}}, {Width: 2, Dst: memory.Layout{Y: 2}},
		{Width: 2, Height: 2, Src: memory.Layout{RowPitch: 1}}, {Width: 2, Depth: 2, Src: memory.Layout{SlicePitch: 3}},
		{Width: 1, Src: memory.Layout{Y: 1 << 31, RowPitch: 1 << 33}}, {Width: 1, Height: 2, Dst: memory.Layout{RowPitch: 1 << 62}},
	} {
		check.Fails(t, b.ReadRect(q, r, host), cl.ErrInvalidValue, "clEnqueueReadBufferRect")
	}
	check.Equal(t, host, 0, 0, 0, 0)
}

// indexes lists where l puts the elements of r's box.
func indexes(r memory.Rect, l memory.Layout) (list []int) {
	for z := range r.Depth {
		for y := range r.Height {
			for x := range r.Width {
				list = append(list, l.X+x+(l.Y+y)*l.RowPitch+(l.Z+z)*l.SlicePitch)
			}
		}
	}
	return list
}

// wraps reports whether r's box, laid out by l, runs past the end of a row or a slice, and on into the next.
func wraps(r memory.Rect, l memory.Layout) bool {
	return r.Height*r.Depth > 1 && l.X+r.Width > l.RowPitch || r.Depth > 1 && (l.Y+r.Height)*l.RowPitch > l.SlicePitch
}

func TestRectsKeepToCUDAsRule(t *testing.T) {
	d := cltest.Device(t)
	if d.Platform().Name() != "Portable Computing Language" {
		check.Skip(t, "only PoCL can imitate its CUDA device")
	}
	cltest.NoCheck(t) // memory has no guards on that device
	faults := &core.State(d).Faults
	defer func(was bool) { faults.AbortsOnWrappedRects = was }(faults.AbortsOnWrappedRects)
	faults.AbortsOnWrappedRects = true
	// In all three functions the origins come before the region, and the pitches after it.
	const region = 5
	for _, function := range []string{"clEnqueueReadBufferRect", "clEnqueueWriteBufferRect", "clEnqueueCopyBufferRect"} {
		check.Intercept(t, function, func(args []uintptr, next func() uintptr) uintptr {
			size := *(**[3]uintptr)(unsafe.Pointer(&args[region]))
			for side := range 2 {
				origin, row, slice := *(**[3]uintptr)(unsafe.Pointer(&args[region-2+side])), args[region+1+2*side], args[region+2+2*side]
				if origin[0]+size[0] > row || origin[1]+size[1] > slice/row {
					t.Errorf("%s got %v at %v, with pitches of %d and %d", function, *size, *origin, row, slice)
				}
			}
			return next()
		})
	}
	TestRandomRects(t)
}

// TestRandomRects has each box end at the last element of both sides.
func TestRandomRects(t *testing.T) {
	c, q := check.Queue(t, nil)
	random := rand.New(rand.NewPCG(3, 4))
	slack := 0
	if q.Device().HasExtension("cl_nv_device_attribute_query") {
		slack = 100 // its driver wants the whole of the last row and slice in the buffer
	}
	for range 60 {
		r := memory.Rect{Width: 1 + random.IntN(4), Height: 1 + random.IntN(3), Depth: 1 + random.IntN(3)}
		for _, l := range []*memory.Layout{&r.Src, &r.Dst} {
			*l = memory.Layout{X: random.IntN(3), Y: random.IntN(3), Z: random.IntN(2), RowPitch: r.Width + random.IntN(3)}
			l.SlicePitch = l.RowPitch * (r.Height + random.IntN(3))
		}
		from, to := indexes(r, r.Src), indexes(r, r.Dst)
		src, blank := check.Count[int32](slices.Max(from)+1+slack), slices.Repeat([]int32{-1}, slices.Max(to)+1+slack)
		want := slices.Clone(blank)
		for i := range from {
			want[to[i]] = src[from[i]]
		}

		source, written, copied := check.Buffer(t, c, src...), check.Buffer(t, c, blank...), check.Buffer(t, c, blank...)
		err := copied.EnqueueCopyRect(q, r, source)
		if errors.Is(err, errors.ErrUnsupported) && core.State(q.Device()).Faults.AbortsOnWrappedRects && (wraps(r, r.Src) || wraps(r, r.Dst)) {
			continue
		}
		check.OK(t, err)
		check.OK(t, written.EnqueueWriteRect(q, r, src))
		check.OK(t, source.EnqueueReadRect(q, r, blank))
		check.OK(t, q.Finish())
		check.Computed(t, blank, want...)
		check.Holds(t, q, written, want...)
		check.Holds(t, q, copied, want...)

		if slices.ContainsFunc(from, func(i int) bool { return slices.Contains(to, i) }) {
			both := check.Buffer(t, c, make([]int32, len(src)+len(blank))...)
			check.Fails(t, both.EnqueueCopyRect(q, r, both), cl.ErrMemCopyOverlap)
		}
		if t.Failed() {
			t.Fatalf("with %+v", r)
		}
	}
}

func TestCopyRectBetweenInterleavedColumns(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer(t, c, check.Count[int32](8)...)
	check.OK(t, b.EnqueueCopyRect(q, memory.Rect{Width: 2, Height: 2, Src: memory.Layout{RowPitch: 4}, Dst: memory.Layout{X: 2, RowPitch: 4}}, b))
	check.Holds(t, q, b, 0, 1, 0, 1, 4, 5, 4, 5)
}

func TestRectsOfSubBuffers(t *testing.T) {
	needSubBufferRects(t)
	c, q := check.Queue(t, nil)
	whole := check.Buffer(t, c, check.Count[int32](4096)...)
	from, to := check.Get(whole.Sub(0, 1024, 16))(t), check.Get(check.Buffer(t, c, make([]int32, 4096)...).Sub(0, 2048, 4))(t)
	block, first := memory.Rect{Width: 2, Height: 2, Src: memory.Layout{X: 1, Y: 1, RowPitch: 4}}, check.Count[int32](4096)[1024]
	check.OK(t, to.EnqueueCopyRect(q, block, from))
	check.Holds(t, q, to, first+5, first+6, first+9, first+10)
	got := make([]int32, 4)
	check.OK(t, from.ReadRect(q, block, got))
	check.Computed(t, got, first+5, first+6, first+9, first+10)
}
