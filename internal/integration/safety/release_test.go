package safety

import (
	"errors"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestClosingABusyOutOfOrderQueue(t *testing.T) {
	c, other := check.Queue(t, nil)
	if check.Driver() == "lazy" || isPoCLOnCUDA(other) {
		check.Skip(t, "its events advance only in a wait")
	}
	k, x, y := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	for range 100 {
		q := check.Get(cl.NewQueue(c, other.Device(), &cl.QueueOptions{OutOfOrder: true}))(t)
		check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x, 0), q.Close(), k.Enqueue(other, kernel.Global(1), y, 1), other.Flush()))
		// A waiting thread would do the work of a wedged one, so this only looks.
		e := markerAfter(t, other)
		check.OK(t, other.Flush())
		for start := time.Now(); check.Get(e.Status())(t) != cl.Complete; time.Sleep(100 * time.Microsecond) {
			if time.Since(start) > check.Patience {
				t.Fatal("hang: another queue")
			}
		}
	}
	check.Holds(t, other, y, 100)
}

func TestDroppedBuffersPromptACollection(t *testing.T) {
	if !check.IsChild() { // earlier tests' memory would count
		check.RunChild(t)
		return
	}
	const size, count = 32 << 20, 32
	debug.SetGCPercent(-1)
	c, q := cltest.Queue(t, nil, nil)
	var destroyed atomic.Int64
	fill := func() *memory.Buffer[byte] {
		b, err := memory.NewBuffer[byte](c, 0, size)
		check.OK(t, errors.Join(err, b.EnqueueFill(q, 0, 64, 1), q.Finish(), memory.OnDestroy(b, func() { destroyed.Add(1) })))
		return b
	}
	for range count {
		check.OK(t, fill().Close())
	}
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.NumForcedGC > 0 {
		t.Errorf("closing each buffer cost %d collections", stats.NumForcedGC)
	}
	for i := range int64(count) {
		fill()
		for start := time.Now(); count+i+1-destroyed.Load() > 6; time.Sleep(time.Millisecond) {
			if time.Since(start) > check.Patience {
				t.Fatalf("%d dropped buffers stay", count+i+1-destroyed.Load())
			}
		}
	}
}

func TestPrintfReachesAPipe(t *testing.T) {
	check.OnLinux(t, "C's streams are not flushed on Windows")
	if !check.IsChild() {
		check.NeedResults(t)
		if out := check.RunChild(t); !strings.Contains(out, "from the kernel: 42") {
			t.Errorf("the kernel's line is not in:\n%s", out)
		}
		return
	}
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(int n) { printf("from the kernel: %d\n", n); }`)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), 42), q.Finish()))
}

func TestFinishFreesWhatCommandsHeld(t *testing.T) {
	type buffer = *memory.Buffer[int32]
	for name, use := range map[string]func(*testing.T, *cl.Context, *cl.Queue, buffer) error{
		"a read": func(_ *testing.T, _ *cl.Context, q *cl.Queue, b buffer) error { return b.EnqueueRead(q, 0, []int32{0}) },
		"a blocked fill": func(t *testing.T, c *cl.Context, q *cl.Queue, b buffer) error {
			gate := newGate(t, c)
			return errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 1), b.Close(), gate.Complete())
		},
		"a mapping": func(t *testing.T, _ *cl.Context, q *cl.Queue, b buffer) error {
			return check.Get(b.EnqueueMap(q, memory.MapRead, 0, 1))(t).EnqueueUnmap(q)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inBothOrders(t, func(t *testing.T, c *cl.Context, q *cl.Queue) {
				slow := slowKernel(t, c, q, 5*time.Millisecond)
				for i := range 6 {
					b, released := check.Buffer[int32](t, c, 0), new(atomic.Int64)
					id := uintptr(idOf(b))
					check.Intercept(t, "clReleaseMemObject", func(args []uintptr, next func() uintptr) uintptr {
						defer func() {
							if args[0] == id {
								released.Add(1)
							}
						}()
						return next()
					})
					check.OK(t, errors.Join(slow.Enqueue(q, kernel.Global(1)), use(t, c, q, b)))
					if i%2 == 0 {
						check.OK(t, errors.Join(q.Finish(), b.Close()))
					} else {
						check.OK(t, errors.Join(b.Close(), q.Finish()))
					}
					expectCount(t, "releases", released, 1)
				}
			})
		})
	}
}

// Unlike a release, clSVMFree does not wait for commands.
func TestSVMIsHeldUntilItsCommandHasEnded(t *testing.T) {
	c, q := check.Queue(t, nil)
	slow, k := slowKernel(t, c, q, 30*time.Millisecond), check.Kernel(t, c, addSource)
	for name, use := range map[string]func(cl.Target, *memory.SVM[int32]) error{
		"launch":                  func(t cl.Target, s *memory.SVM[int32]) error { return k.Enqueue(t, kernel.Global(1), s, 1) },
		"launch without an event": func(t cl.Target, s *memory.SVM[int32]) error { return k.Enqueue(t, kernel.Global(1), s, 1) },
		"copy":                    func(t cl.Target, s *memory.SVM[int32]) error { return s.EnqueueCopy(t, 0, s, 1, 1) },
	} {
		t.Run(name, func(t *testing.T) {
			s := check.Get(memory.NewSVM[int32](c, 0, 2))(t)
			before := idOf(recorded(t, func(done **cl.Event) error { return slow.Enqueue(q.Record(done), kernel.Global(1)) }))
			var used raw.Event
			if strings.HasSuffix(name, "without an event") {
				check.OK(t, use(q, s))
				used = before // which ends earlier
			} else {
				used = idOf(recorded(t, func(done **cl.Event) error { return use(q.Record(done), s) }))
			}
			frees := countCalls(t, "clSVMFree")
			check.Intercept(t, "clSVMFree", func(_ []uintptr, next func() uintptr) uintptr {
				if status, err := statusInC(used); err != nil || status != raw.COMPLETE {
					t.Errorf("it is freed under a command whose status is %d (%v)", status, err)
					return 0
				}
				return next()
			})
			check.OK(t, errors.Join(s.Close(), q.Finish()))
			expectCount(t, "frees", frees, 1)
		})
	}
}

func TestBufferTakesThePlaceOfClosedSVM(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, b := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0)
	for i := range int32(3) {
		s := check.Get(memory.NewSVM[int32](c, 0, 1))(t)
		check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), s, 1), q.Finish(), s.Close()))
		s, got := check.Get(memory.NewSVM[int32](c, 0, 1))(t), []int32{0}
		check.OK(t, errors.Join(s.Write(q, 0, got), k.Enqueue(q, kernel.Global(1), s, 5), k.Enqueue(q, kernel.Global(1), b, 1)))
		check.OK(t, errors.Join(s.Read(q, 0, got), s.Close(), k.Enqueue(q, kernel.Global(1))))
		check.Computed(t, got, 5)
		check.Holds(t, q, b, 2*i+2)
	}
}

func TestClosingPinnedMemoryFreesIt(t *testing.T) {
	_, q := check.Queue(t, nil)
	var buffer raw.Mem
	check.Intercept(t, "clCreateBuffer", func(_ []uintptr, next func() uintptr) uintptr {
		buffer = raw.Mem(next())
		return uintptr(buffer)
	})
	pinned, destroyed := check.Get(memory.NewPinned[int32](q, 1024))(t), make(chan struct{})
	b := check.Get(memory.BufferFromRaw[int32](buffer))(t)
	check.OK(t, errors.Join(memory.OnDestroy(b, func() { close(destroyed) }), b.Close(), pinned.Close()))
	check.Receive(t, "the buffer's destruction", destroyed)
}

func TestProfileOfAnEarlierCommandAfterFinish(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	b := check.Buffer[int32](t, c, 0)
	for range 300 {
		first := fillAfter(t, b, 1, q.After())
		check.OK(t, errors.Join(b.EnqueueFill(q, 0, 1, 2), q.Finish(), check.Err(first.Profile()), first.Close()))
	}
}

func TestLaunchesWithSVMShareAnEvent(t *testing.T) {
	cltest.NoCheck(t) // the checker needs each event
	c, q := check.Queue(t, nil)
	k, s, got := check.Kernel(t, c, addSource), check.Get(memory.NewSVM[int32](c, 0, 1))(t), []int32{0}
	check.OK(t, s.Write(q, 0, got))
	check.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		if args[8] != 0 {
			t.Error("a launch asked for its event")
		}
		return next()
	})
	frees := countCalls(t, "clSVMFree")
	for range 3 {
		check.OK(t, k.Enqueue(q, kernel.Global(1), s, 1))
	}
	check.OK(t, errors.Join(s.Read(q, 0, got), s.Close(), q.Finish()))
	check.Computed(t, got, 3)
	expectCount(t, "frees", frees, 1)

	// With no wait at all, it is still freed in the end.
	s = check.Get(memory.NewSVM[int32](c, 0, 1))(t)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), s, 1), s.Close()))
	check.Eventually(t, func() error {
		if frees.Load() < 2 {
			return errors.New("it was never freed")
		}
		return nil
	})
}
