package memory_test

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const dirt = 0x5a5a5a5a

// dirtyMemory has the driver give every new buffer other contents than
// zeros, as it does by itself only now and then. It returns the count of fills since.
func dirtyMemory(t *testing.T, q *cl.Queue) (fills *atomic.Int32) {
	check.NeedResults(t)
	var id raw.CommandQueue
	check.OK(t, q.Control(func(lent raw.CommandQueue) error { id = lent; return nil }))
	pattern, fills := [4]uint32{dirt, dirt, dirt, dirt}, new(atomic.Int32)
	check.Intercept(t, "clCreateBuffer", func(args []uintptr, next func() uintptr) uintptr {
		size, host, b := args[2], args[3], next()
		if b != 0 && host == 0 {
			check.OK(t, errors.Join(raw.EnqueueFillBuffer(id, raw.Mem(b), unsafe.Pointer(&pattern), 1, 0, size, 0, nil, nil), raw.Finish(id)))
			fills.Add(-1)
		}
		return b
	})
	check.Intercept(t, "clEnqueueFillBuffer", func(_ []uintptr, next func() uintptr) uintptr {
		fills.Add(1)
		return next()
	})
	return fills
}

// dirtyQueue is check.Queue for dirtyMemory, whose own queue is another.
func dirtyQueue(t *testing.T, o *cl.QueueOptions) (*cl.Context, *cl.Queue, *atomic.Int32) {
	c, q := check.Queue(t, o)
	if check.Disguised() || check.Driver() == "oclgrind" {
		return c, q, nil // their calls are serialised, so none can be made from within another
	}
	return c, q, dirtyMemory(t, check.Get(cl.NewQueue(c, q.Device(), nil))(t))
}

// Each first use leaves these eight elements, and costs so many fills.
func TestNewBufferIsZero(t *testing.T) {
	c, q, fills := dirtyQueue(t, nil)
	increment, ones := check.Kernel(t, c, "kernel void k(global int *x) { x[get_global_id(0)]++; }"), slices.Repeat([]int32{1}, 8)
	source := check.Buffer(t, c, ones...)
	type buffer = *memory.Buffer[int32]
	rawLaunch := func(k raw.Kernel) error {
		return q.Control(func(id raw.CommandQueue) error {
			return raw.EnqueueNDRangeKernel(id, k, 1, nil, &[]uintptr{2}[0], nil, 0, nil, nil)
		})
	}
	for _, use := range []struct {
		name  string
		fills int32
		ones  int // that it leaves at the start
		run   func(b buffer) error
	}{
		{"read", 1, 0, func(buffer) error { return nil }},
		{"kernel", 1, 2, func(b buffer) error { return increment.Enqueue(q, kernel.Global(2), b) }},
		{"whole write", 0, 8, func(b buffer) error { return b.Write(q, 0, ones) }},
		{"whole fill", 1, 8, func(b buffer) error { return b.EnqueueFill(q, 0, 8, 1) }},
		{"whole copy", 0, 8, func(b buffer) error { return b.EnqueueCopy(q, 0, source, 0, 8) }},
		{"write", 1, 7, func(b buffer) error { return b.EnqueueWrite(q, 0, ones[:7]) }},
		{"copy within", 1, 0, func(b buffer) error { return b.EnqueueCopy(q, 0, b, 4, 4) }},
		{"migration", 1, 0, func(b buffer) error { return memory.EnqueueMigrate(q, 0, b) }},
		{"view", 1, 3, func(b buffer) error {
			return check.Get(memory.Reinterpret[uint32](b))(t).Write(q, 0, []uint32{1, 1, 1})
		}},
		{"sub-buffer", 1, 4, func(b buffer) error { return check.Get(b.Sub(0, 0, 4))(t).Write(q, 0, ones[:4]) }},
		{"root of a sub-buffer", 1, 2, func(b buffer) error {
			root := check.Get(info.MemAssociatedMemObject.Get(check.Get(b.Sub(0, 0, 4))(t)))(t)
			return check.Get(memory.Reinterpret[int32](root.(*memory.Buffer[byte])))(t).Write(q, 0, ones[:2])
		}},
		{"map", 1, 1, func(b buffer) error {
			m := check.Get(b.Map(q, memory.MapReadWrite, 0, 8))(t)
			m.Slice()[0]++
			return m.Close()
		}},
		{"whole write that fails", 1, 0, func(b buffer) error {
			gate := check.Get(cl.NewUserEvent(c))(t)
			err := errors.Join(b.EnqueueWrite(q.After(gate), 0, ones), gate.Fail(cl.ErrOutOfResources))
			check.Fails(t, q.Finish(), cl.ErrOutOfResources)
			return err
		}},
		{"Control", 1, 2, func(b buffer) error {
			return b.Control(func(id raw.Mem) error { return check.Get(memory.BufferFromRaw[int32](id))(t).Write(q, 0, ones[:2]) })
		}},
		{"a kernel's Control", 1, 2, func(b buffer) error {
			return errors.Join(increment.SetArg(0, b), increment.Control(rawLaunch))
		}},
		{"a kernel that C has", 1, 2, func(b buffer) error {
			var kept raw.Kernel
			return errors.Join(increment.Control(func(k raw.Kernel) error { kept = k; return nil }), increment.SetArg(0, b), rawLaunch(kept))
		}},
	} {
		b := check.Get(memory.NewBuffer[int32](c, 0, 8))(t)
		check.OK(t, use.run(b))
		got := make([]int32, 8)
		check.OK(t, b.Read(q, 0, got))
		if want := slices.Concat(ones[:use.ones], make([]int32, 8-use.ones)); check.Computes() && !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", use.name, got, want)
		}
		if fills != nil && fills.Swap(0) != use.fills {
			t.Errorf("%s did not take %d fills", use.name, use.fills)
		}
	}
}

func TestGapsOfARectangleAreZero(t *testing.T) {
	c, q, _ := dirtyQueue(t, nil)
	b := check.Get(memory.NewBuffer[uint8](c, 0, 9))(t)
	check.OK(t, b.WriteRect(q, memory.Rect{Width: 1, Height: 3, Dst: memory.Layout{X: 2, RowPitch: 3}}, []uint8{1, 2, 3}))
	check.Holds(t, q, b, 0, 0, 1, 0, 0, 2, 0, 0, 3)
}

func TestUninitializedTakesNoFill(t *testing.T) {
	cltest.NoCheck(t) // it reads what nothing wrote
	c, q, fills := dirtyQueue(t, nil)
	b := check.Get(memory.NewBuffer[int32](c, memory.ReadOnly|memory.Uninitialized, 2))(t)
	check.Equal(t, []memory.Flags{check.Get(info.MemFlags.Get(b))(t)}, memory.ReadOnly)
	if fills != nil {
		check.Holds(t, q, b, dirt, dirt)
	}
}

// A fill that came late would undo another queue's part.
func TestFirstUseFromManyQueues(t *testing.T) {
	c, q, _ := dirtyQueue(t, nil)
	const parts, apart = 4, 1 << 14
	var queues [parts]*cl.Queue
	for i := range queues {
		queues[i] = check.Get(cl.NewQueue(c, q.Device(), nil))(t)
	}
	want := make([]int32, parts*apart)
	for round := range int32(20) {
		b := check.Get(memory.NewBuffer[int32](c, 0, len(want)))(t)
		var writers sync.WaitGroup
		for i, own := range queues {
			want[i*apart] = round + 1
			writers.Go(func() {
				if err := b.Write(own, i*apart, []int32{round + 1}); err != nil {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		check.Holds(t, q, b, want...)
	}
}

func TestZerosDoNotWaitForAnotherQueue(t *testing.T) {
	c, q, _ := dirtyQueue(t, nil)
	other, gate := check.Get(cl.NewQueue(c, q.Device(), nil))(t), check.Get(cl.NewUserEvent(c))(t)
	whole, part := check.Get(memory.NewBuffer[int32](c, 0, 2))(t), check.Get(memory.NewBuffer[int32](c, 0, 2))(t)
	check.OK(t, errors.Join(whole.EnqueueWrite(q.After(gate), 0, []int32{1, 2}), part.EnqueueWrite(q, 0, []int32{3})))
	check.Holds(t, other, whole, 0, 0)
	check.OK(t, errors.Join(part.Write(other, 1, []int32{4}), gate.Complete()))
	check.Holds(t, q, whole, 1, 2)
	check.Holds(t, q, part, 3, 4)
}

func TestPoolStartsWithZeros(t *testing.T) {
	c, q, _ := dirtyQueue(t, nil)
	pool := check.Get(memory.NewPool[int32](c, 1<<10))(t)
	check.Holds(t, q, check.Get(pool.Get(q, 2))(t), 0, 0)
}

func TestPinnedIsZero(t *testing.T) {
	_, q, _ := dirtyQueue(t, nil)
	check.Equal(t, check.Get(memory.NewPinned[int32](q, 3))(t).Slice(), 0, 0, 0)
}

// These two rely on the driver to reuse memory, as those for CPUs do.

func TestNewSVMIsZero(t *testing.T) {
	c, q := check.Queue(t, nil)
	got := make([]int32, 100_000)
	for _, n := range []int{100, 100, len(got), len(got), len(got)} {
		s := check.Get(memory.NewSVM[int32](c, 0, n))(t)
		check.OK(t, errors.Join(s.Read(q, 0, got[:n]), s.EnqueueFill(q, 0, n, dirt), q.Finish(), s.Close()))
		check.Computed(t, got[:n], make([]int32, n)...)
	}
}

func TestNewImageIsZero(t *testing.T) {
	c, q := check.Queue(t, nil)
	for _, d := range []memory.ImageDesc{
		{Type: memory.Image1D, Width: 35}, {Type: memory.Image1DArray, Width: 5, Height: 7},
		{Type: memory.Image2D, Width: 5, Height: 7}, {Type: memory.Image2DArray, Width: 5, Height: 1, Depth: 7},
		{Type: memory.Image3D, Width: 5, Height: 1, Depth: 7}, {Type: memory.Image1DBuffer, Width: 35},
	} {
		formats := check.Get(memory.ImageFormats(c, 0, d.Type))(t)
		for i, format := range formats {
			if d.Format = format; d.Type != memory.Image2D && i%8 != 0 {
				continue
			}
			for range 2 {
				if d.Type == memory.Image1DBuffer {
					d.Buffer = check.Get(memory.NewBuffer[byte](c, 0, 35*16))(t)
				}
				im, err := memory.NewImage[byte](c, 0, d)
				if errors.Is(err, cl.ErrImageFormatNotSupported) { // an extension's
					break
				}
				check.OK(t, err)
				got := make([]byte, 35*16)
				if err := errors.Join(im.Read(q, memory.Region{}, got), im.Write(q, memory.Region{}, slices.Repeat([]byte{0x5a}, len(got))), im.Close()); err != nil {
					t.Fatal(fmt.Errorf("%v of %v: %w", d.Type, format, err))
				}
				if check.Computes() && slices.Max(got) != 0 {
					t.Fatalf("a new %v of %v holds %v", d.Type, format, got)
				}
			}
		}
	}
}

func BenchmarkFirstUse(b *testing.B) {
	c, q := check.Queue(b, nil)
	k := check.Kernel(b, c, `kernel void k(global int *x) { x[get_global_id(0)] = 1; }`)
	for _, n := range []int{1 << 10, 1 << 24} {
		host := make([]int32, n)
		for _, first := range []string{"write", "kernel"} {
			use := func(b *testing.B, flags memory.Flags) time.Duration {
				start := time.Now()
				x, err := memory.NewBuffer[int32](c, flags, n)
				if first == "write" {
					err = errors.Join(err, x.Write(q, 0, host))
				} else {
					err = errors.Join(err, k.Enqueue(q, kernel.Global(n), x), q.Finish())
				}
				check.OK(b, errors.Join(err, x.Close()))
				return time.Since(start)
			}
			for name, flags := range map[string]memory.Flags{"zeroed": 0, "uninitialized": memory.Uninitialized} {
				b.Run(fmt.Sprint(4*n, "/", first, "/", name), func(b *testing.B) {
					for b.Loop() {
						use(b, flags)
					}
				})
			}
			// A machine's pace drifts by more than the difference, so here the two take turns.
			b.Run(fmt.Sprint(4*n, "/", first, "/ratio"), func(b *testing.B) {
				var ratios []float64
				for b.Loop() {
					zeroed := use(b, 0)
					uninitialized := use(b, memory.Uninitialized) + use(b, memory.Uninitialized)
					ratios = append(ratios, float64(zeroed+use(b, 0))/float64(uninitialized))
				}
				slices.Sort(ratios)
				b.ReportMetric(ratios[len(ratios)/2], "zeroed/uninitialized")
			})
		}
	}
}
