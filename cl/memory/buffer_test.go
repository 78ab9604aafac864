package memory_test

import (
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const double = `kernel void k(global int *x) { x[get_global_id(0)] *= 2; }`

// aligned is an offset in int32 at which every device can start a sub-buffer.
const aligned = 1024

func TestTransfers(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Get(memory.NewBuffer[int32](c, memory.ReadWrite, 8))(t)
	check.OK(t, errors.Join(
		b.EnqueueFill(q, 0, 8, -1),
		b.Write(q, 1, []int32{1, 2}),
		b.EnqueueWrite(q, 7, []int32{7}),
		b.EnqueueCopy(q, 3, b, 1, 2),
		b.EnqueueCopy(q, 5, check.Buffer[int32](t, c, 4, 5), 1, 1),
		memory.EnqueueMigrate(q, 0),
	))
	check.Holds(t, q, b, -1, 1, 2, 1, 2, 5, -1, 7)

	got := make([]int32, 2)
	var read *cl.Event
	check.OK(t, b.EnqueueRead(q.Record(&read), 4, got))
	defer read.Close()
	check.OK(t, read.Wait())
	check.Computed(t, got, 2, 5)
}

func TestEmptyTransferStillHasAnEvent(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 1)
	check.OK(t, errors.Join(b.Read(q, 1, nil), b.EnqueueFill(q, 0, 0, 9), b.EnqueueCopy(q, 0, b, 0, 0)))
	var e *cl.Event
	check.OK(t, b.Write(q.Record(&e), 0, nil))
	check.Equal(t, []cl.Status{check.Get(check.Get(e, nil)(t).Status())(t)}, cl.Complete)
	check.Holds(t, q, b, 1)
}

func TestRangesAreCheckedFirst(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 1, 2, 3, 4)
	check.Fails(t, b.Write(q, 3, []int32{0, 0}), cl.ErrInvalidValue, "clEnqueueWriteBuffer", "2 elements at offset 3", "buffer of 4")
	check.Fails(t, b.EnqueueFill(q, 1<<62, 1, 0), cl.ErrInvalidValue) // 0 in bytes, modulo 2⁶⁴
	check.Fails(t, b.EnqueueFill(q, 1, math.MaxInt, 0), cl.ErrInvalidValue)
	check.Fails(t, b.EnqueueCopy(q, 1, b, 0, 2), cl.ErrMemCopyOverlap)
	check.Fails(t, check.Err(memory.NewBuffer[int32](c, 0, 1<<62+1)), cl.ErrInvalidBufferSize, "largest allocation")
	check.Fails(t, check.Err(memory.NewBufferFrom[int32](c, 0, nil)), cl.ErrInvalidBufferSize)
	check.Fails(t, check.Err(memory.NewBuffer[int32](c, memory.ReadOnly|memory.WriteOnly, 1)), cl.ErrInvalidValue, "CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY")
	check.Fails(t, check.Err(memory.NewBuffer[int32](c, memory.UseHostPtr, 1)), cl.ErrInvalidValue, "CL_MEM_USE_HOST_PTR")
	check.Holds(t, q, b, 1, 2, 3, 4)
}

func TestElementTypes(t *testing.T) {
	c, q := check.Queue(t, nil)
	for word, err := range map[string]error{
		"int has":         check.Err(memory.NewBuffer[int](c, 0, 1)),
		"bool":            check.Err(memory.NewBuffer[[2]bool](c, 0, 1)),
		"contains *int32": check.Err(memory.NewBuffer[struct{ A, B [1]*int32 }](c, 0, 1)),
		"string":          check.Err(memory.NewBufferFrom(c, 0, []string{""})),
		"uintptr":         check.Err(memory.NewBuffer[uintptr](c, 0, 1)),
		"size 0":          check.Err(memory.NewBuffer[struct{}](c, 0, 1)),
	} {
		check.Fails(t, err, cl.ErrInvalidValue, word)
	}
	type particle struct {
		Position [2]float32
		ID       uint32
	}
	b := check.Buffer(t, c, particle{ID: 1}, particle{[2]float32{1, 2}, 2})
	check.OK(t, b.EnqueueFill(q, 0, 1, particle{ID: 3}))
	check.Holds(t, q, b, particle{ID: 3}, particle{[2]float32{1, 2}, 2})
}

func TestSubBuffers(t *testing.T) {
	c, q := check.Queue(t, nil)
	want := check.Count[int32](3 * aligned)
	whole := check.Buffer(t, c, want...)
	tail := check.Get(whole.Sub(0, aligned, 2*aligned))(t)
	inner := check.Get(tail.Sub(0, aligned, 2))(t)
	check.OK(t, tail.Close())
	check.OK(t, check.Kernel(t, c, double).Enqueue(q, kernel.Global(2), inner))
	want[2*aligned] *= 2
	want[2*aligned+1] *= 2
	check.Holds(t, q, whole, want...)

	if bytes, related := memory.Distance(inner, whole); bytes != -8*aligned || !related {
		t.Errorf("the distance is %d, %v", bytes, related)
	}
	if _, related := memory.Distance(whole, check.Buffer[int32](t, c, 0)); related {
		t.Error("two buffers are related")
	}
	check.Fails(t, inner.EnqueueCopy(q, 0, whole, 2*aligned+1, 2), cl.ErrMemCopyOverlap)
	check.Fails(t, check.Err(whole.Sub(0, 1, 1)), cl.ErrMisalignedSubBufferOffset, "multiple of")
	readOnly := check.Get(whole.Sub(memory.ReadOnly, 0, 4))(t)
	check.Fails(t, check.Err(readOnly.Sub(memory.ReadWrite, 0, 1)), cl.ErrInvalidValue, "more access")

	check.OK(t, whole.Close())
	check.Holds(t, q, check.Get(inner.Sub(0, 0, 1))(t), 4*aligned)
	check.OK(t, inner.Control(func(id raw.Mem) error {
		adopted := check.Get(memory.ObjectFromRaw(id))(t).(*memory.Buffer[byte])
		if bytes, related := memory.Distance(readOnly, adopted); bytes != 8*aligned || !related || adopted.Len() != 8 {
			t.Errorf("adopted: distance %d, %v, length %d", bytes, related, adopted.Len())
		}
		check.Fails(t, check.Err(memory.ImageFromRaw[byte](id)), cl.ErrInvalidMemObject)
		return nil
	}))
}

func TestReinterpret(t *testing.T) {
	c, q := check.Queue(t, nil)
	floats := check.Buffer[float32](t, c, 1, -2, 0)
	bits := check.Get(memory.Reinterpret[uint32](floats))(t)
	check.Fails(t, check.Err(memory.Reinterpret[float64](floats)), cl.ErrInvalidValue, "12 bytes", "float64")
	check.OK(t, floats.Close())
	check.Holds(t, q, bits, 0x3f800000, 0xc0000000, 0)
}

func TestMap(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 1, 2, 3, 4)
	m := check.Get(b.Map(q, memory.MapReadWrite, 1, 2))(t)
	check.Computed(t, m.Slice(), 2, 3)
	m.Slice()[1] = 30
	check.OK(t, m.Close())
	if m.Slice() != nil {
		t.Error("a closed mapping has a slice")
	}

	var mapped *cl.Event
	m = check.Get(b.EnqueueMap(q.Record(&mapped), memory.MapOverwrite, 0, 1))(t)
	check.OK(t, check.Get(mapped, nil)(t).Wait())
	m.Slice()[0] = 10
	check.OK(t, m.EnqueueUnmap(q))
	check.Fails(t, m.EnqueueUnmap(q), cl.ErrClosed)
	check.Holds(t, q, b, 10, 2, 30, 4)

	m = check.Get(b.Map(q, memory.MapRead, 0, 4))(t)
	check.OK(t, errors.Join(b.Close(), q.Close(), c.Close()))
	runtime.GC()
	check.Computed(t, m.Slice(), 10, 2, 30, 4)
}

func TestCloseUnmapsAfterATransferOfTheSlice(t *testing.T) {
	c, q := check.Queue(t, nil)
	from, to := check.Buffer[int32](t, c, 1), check.Buffer[int32](t, c, 0)
	m := check.Get(to.Map(q, memory.MapWrite, 0, 1))(t)
	var unmaps atomic.Int32
	check.Intercept(t, "clEnqueueUnmapMemObject", func(_ []uintptr, next func() uintptr) uintptr {
		unmaps.Add(1)
		return next()
	})
	check.OK(t, errors.Join(from.EnqueueRead(q, 0, m.Slice()), m.Close()))
	check.Equal(t, []int32{unmaps.Load()}, 1)
	check.Holds(t, q, to, 1)
}

func TestUnmapWaitsForTheMapAndForTransfers(t *testing.T) {
	for _, early := range []string{"map", "transfer"} {
		t.Run(early, func(t *testing.T) {
			c, q := check.Queue(t, nil)
			other, gate := check.Get(cl.NewQueue(c, q.Device(), nil))(t), check.Get(cl.NewUserEvent(c))(t)
			b, copied := check.Buffer[int32](t, c, 1), check.Buffer[int32](t, c, 1)
			var m *memory.Mapping[int32]
			if early == "map" {
				m = check.Get(b.EnqueueMap(other.After(gate), memory.MapRead, 0, 1))(t)
			} else {
				m = check.Get(b.Map(q, memory.MapRead, 0, 1))(t)
				check.OK(t, copied.EnqueueWrite(other.After(gate), 0, m.Slice()))
			}
			var unmapped *cl.Event
			check.OK(t, m.EnqueueUnmap(q.Record(&unmapped)))
			select {
			case <-check.Get(unmapped, nil)(t).Done():
				t.Errorf("the unmap overtook the %s", early)
			case <-time.After(20 * time.Millisecond):
			}
			check.OK(t, errors.Join(gate.Complete(), unmapped.Wait()))
			check.Holds(t, other, copied, 1)
		})
	}
}

func TestAlignment(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global uchar *x, global uint *rest, uint n) { *rest = (size_t)x % n; }`)
	rest := check.Buffer[uint32](t, c, 1)
	expect := func(what string, b *memory.Buffer[byte], least, most int) {
		t.Helper()
		views := []*memory.Buffer[byte]{b, check.Get(memory.Reinterpret[byte](b))(t)}
		check.OK(t, b.Control(func(id raw.Mem) error {
			views = append(views, check.Get(memory.BufferFromRaw[byte](id))(t))
			return nil
		}))
		for i, view := range views {
			if got := view.Alignment(); got < least || got > most {
				t.Errorf("%s, view %d: the alignment is %d, want %d to %d", what, i, got, least, most)
			}
		}
		check.OK(t, k.Enqueue(q, kernel.Global(1), b, rest, b.Alignment()))
		check.Holds(t, q, rest, 0)
	}
	for n := range 8 { // enough that no address is aligned by luck alone
		b := check.Get(memory.NewBuffer[byte](c, 0, aligned+1+72*n))(t)
		expect("the driver's memory", b, 64, math.MaxInt)
		expect("a part of it", check.Get(b.Sub(0, aligned, 1))(t), 64, math.MaxInt)
	}
	for _, skip := range []int{1, 4, 32} {
		data := make([]byte, 1<<16) // so large that it starts on a page
		b := check.Get(memory.NewBufferFrom(c, memory.UseHostPtr, data[skip:]))(t)
		expect("a slice", b, skip, skip)
		expect("a part of it", check.Get(b.Sub(0, aligned, 1))(t), skip, skip)
	}
}

func TestUseHostPtr(t *testing.T) {
	c, q := check.Queue(t, nil)
	data := check.Count[int32](4096)
	freed := make(chan struct{})
	runtime.AddCleanup(&data[0], func(struct{}) { close(freed) }, struct{}{})
	b := check.Get(memory.NewBufferFrom(c, memory.UseHostPtr, data))(t)
	runtime.GC()
	k := check.Kernel(t, c, double)
	check.OK(t, k.Enqueue(q, kernel.Global(4096), b))
	m, err := b.Map(q, memory.MapRead, 4094, 2) // not kept until the end, as it points into data
	check.OK(t, err)
	check.Computed(t, m.Slice(), 8188, 8190)
	select {
	case <-freed:
		t.Fatal("the slice was collected while the buffer had it")
	default:
	}
	check.OK(t, errors.Join(m.Close(), b.Close(), k.Close(), q.Close()))
	check.Collected(t, "the slice", freed)
}

func TestMigrate(t *testing.T) {
	c, q := check.Queue(t, nil)
	a, b := check.Buffer[int32](t, c, 1), check.Buffer[float32](t, c, 2)
	check.OK(t, memory.EnqueueMigrate(q, 0, a, b))
	check.OK(t, memory.EnqueueMigrate(q, memory.MigrateToHost, a))
	check.Holds(t, q, a, 1)
	check.Holds(t, q, b, 2)
}

func TestPinnedOutlivesCloseForItsTransfer(t *testing.T) {
	c, q := check.Queue(t, nil)
	const n = 1 << 18
	pinned := check.Get(memory.NewPinned[int32](q, n))(t)
	copy(pinned.Slice(), check.Count[int32](n))
	b := check.Get(memory.NewBuffer[int32](c, 0, n-1))(t)
	other := check.Get(cl.NewQueue(c, q.Device(), nil))(t)
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, b.EnqueueWrite(other.After(gate), 0, pinned.Slice()[1:]))
	check.OK(t, errors.Join(pinned.Close(), q.Finish(), gate.Complete()))
	check.Holds(t, other, b, check.Count[int32](n)[1:]...)
}

func TestSmallBlockingReadAllocatesNothing(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, got := check.Buffer[int32](t, c, 5), []int32{0}
	check.NoAllocations(t, q.Device(), func() { check.OK(t, b.Read(q, 0, got)) })
	check.Computed(t, got, 5)
}

// BenchmarkTransfer moves a slice by the binding and by the driver's own call, and page-locked memory.
func BenchmarkTransfer(b *testing.B) {
	c, q := check.Queue(b, nil)
	for _, n := range []int{4 << 20, 16 << 20, 64 << 20, 256 << 20} {
		device, slice := check.Get(memory.NewBuffer[byte](c, 0, n))(b), check.Count[byte](n)
		pinned := check.Get(memory.NewPinned[byte](q, n))(b).Slice()
		inC := func(call func(raw.CommandQueue, raw.Mem, uint32, uintptr, uintptr, unsafe.Pointer, uint32, *raw.Event, *raw.Event) error) error {
			return q.Control(func(q raw.CommandQueue) error {
				return device.Control(func(id raw.Mem) error {
					return call(q, id, raw.TRUE, 0, uintptr(n), unsafe.Pointer(&slice[0]), 0, nil, nil)
				})
			})
		}
		for _, way := range []struct {
			name     string
			transfer func() error
		}{
			{"write/slice", func() error { return device.Write(q, 0, slice) }},
			{"write/driver", func() error { return inC(raw.EnqueueWriteBuffer) }},
			{"write/pinned", func() error { return device.Write(q, 0, pinned) }},
			{"read/slice", func() error { return device.Read(q, 0, slice) }},
			{"read/driver", func() error { return inC(raw.EnqueueReadBuffer) }},
			{"read/pinned", func() error { return device.Read(q, 0, pinned) }},
			{"new/slice", func() error {
				fresh, err := memory.NewBufferFrom(c, 0, slice)
				return errors.Join(err, device.EnqueueCopy(q, 0, fresh, 0, 1), q.Finish(), fresh.Close()) // a driver may upload only now
			}},
		} {
			b.Run(fmt.Sprintf("%dMiB/%s", n>>20, way.name), func(b *testing.B) {
				b.SetBytes(int64(n))
				check.OK(b, way.transfer())
				for b.Loop() {
					check.OK(b, errors.Join(way.transfer(), q.Finish()))
				}
			})
		}
	}
}

func TestMigrateASubBuffer(t *testing.T) {
	c, q := check.Queue(t, nil)
	whole := check.Buffer(t, c, check.Count[int32](2048)...)
	sub := check.Get(whole.Sub(0, 1024, 2))(t)
	check.OK(t, errors.Join(memory.EnqueueMigrate(q, memory.MigrateToHost, sub), memory.EnqueueMigrate(q, 0, sub)))
	check.Holds(t, q, whole, check.Count[int32](2048)...)
}
