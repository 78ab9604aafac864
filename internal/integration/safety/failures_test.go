package safety

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const doom = cl.ErrOutOfResources

func fillAfter(t testing.TB, b *memory.Buffer[int32], value int32, step cl.Step) *cl.Event {
	t.Helper()
	return recorded(t, func(done **cl.Event) error { return b.EnqueueFill(step.Record(done), 0, b.Len(), value) })
}

func TestFailureStopsTheQueueUntilFinish(t *testing.T) {
	c, q := check.Queue(t, nil)
	userEvents := countCalls(t, "clCreateUserEvent")
	b, got := check.Buffer[int32](t, c, 1), []int32{-1}
	for round := range int32(3) {
		gate := newGate(t, c)
		check.OK(t, errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 99), gate.Fail(doom)))
		failsBehind(t, doom, b.Read(q, 0, got), b.EnqueueFill(q, 0, 1, 99), check.Err(b.Map(q, memory.MapRead, 0, 1)))
		check.Fails(t, cl.EnqueueMarker(q), doom, "Finish")
		check.Equal(t, got, -1)
		failsBehind(t, doom, q.Finish())

		check.OK(t, q.Finish())
		check.Holds(t, q, b, round+1)
		check.OK(t, b.EnqueueFill(q, 0, 1, round+2))
	}
	expectCount(t, "user events in the driver", userEvents, 0)
}

func TestFailureDuringAWaitIsReported(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 0)
	synctest.Test(t, func(t *testing.T) {
		gate := newGate(t, c)
		results := []<-chan error{
			inBackground(fillAfter(t, b, 1, q.After(gate)).Wait),
			inBackground(func() error { return b.Read(q, 0, []int32{0}) }),
			inBackground(func() error { return b.ReadContext(t.Context(), q, 0, []int32{0}) }),
		}
		synctest.Wait()
		results = append(results, inBackground(q.Finish), inBackground(q.Finish), inBackground(func() error { return q.FinishContext(t.Context()) }))
		synctest.Wait()
		check.OK(t, gate.Fail(doom))
		for _, result := range results {
			failsBehind(t, doom, <-result)
		}
	})
	check.Holds(t, q, b, 0)
}

// A Finish tells only of the commands before it, and leaves later failures to the next.
func TestFinishReportsOnlyEarlierCommands(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 0)
	synctest.Test(t, func(t *testing.T) {
		earlier, later := newGate(t, c), newGate(t, c)
		fillAfter(t, b, 1, q.After(earlier))
		finished := inBackground(q.Finish)
		synctest.Wait()
		failed := fillAfter(t, b, 2, q.After(later))
		check.OK(t, later.Fail(doom))
		failsBehind(t, doom, failed.Wait()) // with the earlier one still blocked
		check.OK(t, errors.Join(earlier.Complete(), <-finished))
		failsBehind(t, doom, b.Read(q, 0, []int32{0}), q.Finish())
	})
	check.Holds(t, q, b, 1)
}

func TestFailureBehindARunningCommandAndABarrier(t *testing.T) {
	inBothOrders(t, func(t *testing.T, c *cl.Context, q *cl.Queue) {
		slow, b := slowKernel(t, c, q, 20*time.Millisecond), check.Buffer[int32](t, c, 0)
		for range 3 {
			gate := newGate(t, c)
			running := recorded(t, func(done **cl.Event) error { return slow.Enqueue(q.Record(done), kernel.Global(1)) })
			check.OK(t, errors.Join(cl.EnqueueBarrier(q), q.Flush()))
			fills := []*cl.Event{fillAfter(t, b, 1, q.After(gate)), fillAfter(t, b, 2, q.After(gate)), fillAfter(t, b, 3, q.After(running, gate))}
			check.OK(t, gate.Fail(doom))
			failsBehind(t, doom, fills[0].Wait(), fills[1].Wait(), fills[2].Wait(), q.Finish())
			check.Equal(t, []cl.Status{check.Get(running.Status())(t)}, cl.Complete)
		}
		check.Holds(t, q, b, 0)
	})
}

func TestFailureOfSeveralPredecessors(t *testing.T) {
	inBothOrders(t, func(t *testing.T, c *cl.Context, q *cl.Queue) {
		b, other := check.Buffer[int32](t, c, 0), secondQueue(t, c, q)
		first, second, never := newGate(t, c), newGate(t, c), newGate(t, c)
		both, twice := fillAfter(t, b, 1, q.After(first, second)), fillAfter(t, b, 1, q.After(first, first, never))
		behind, got := fillAfter(t, b, 1, other.After(both, first)), []int32{-1}
		read := recorded(t, func(done **cl.Event) error { return b.EnqueueRead(q.After(twice).Record(done), 0, got) })
		check.OK(t, errors.Join(first.Fail(doom), second.Fail(doom)))
		failsBehind(t, doom, both.Wait(), twice.Wait(), behind.Wait(), read.Wait(), q.Finish(), other.Finish())
		check.Equal(t, []cl.Status{check.Get(read.Status())(t)}, cl.Status(cl.ErrExecStatusErrorForEventsInWaitList))
		check.Equal(t, got, -1)
		check.Holds(t, q, b, 0)
	})
}

func TestFailureOfALongChain(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b, gate := s.buffer(0, 0), get(cl.NewUserEvent(s.c))(s)
		first := s.write(b, gate)
		for range 50_000 {
			s.do(cl.EnqueueMarker(s.q))
		}
		last := s.write(b)
		s.do(gate.Fail(doom))
		failsBehind(t, doom, first.Wait(), last.Wait(), s.q.Finish())
		s.holds(b, 0)
	})
}

func TestDriversErrorIsABlockedCommandsFailure(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, b, gate := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), newGate(t, c)
	check.Fails(t, b.EnqueueFill(q.After(gate), 1, 1, 0), cl.ErrInvalidValue) // the binding's own checks come at once
	const tooMany = 1 << 20
	launch := recorded(t, func(done **cl.Event) error {
		return k.Enqueue(q.After(gate).Record(done), kernel.Global(tooMany).Local(tooMany), b, 1)
	})
	behind := fillAfter(t, b, 2, q.After())
	check.OK(t, gate.Complete())

	code := cl.Code(check.Get(launch.Status())(t))
	if code != cl.ErrInvalidWorkGroupSize && code != cl.ErrInvalidWorkItemSize {
		t.Fatalf("the status is %v", code)
	}
	check.Fails(t, launch.Wait(), code, "kernel k")
	failsBehind(t, code, behind.Wait(), q.Finish())
	check.Holds(t, q, b, 0)
}

// failFirstCommand replaces the status of q's first command, since a real driver cannot be made to fail one
// safely. It comes before that command, whose end the binding may see before the test waits for it.
func failFirstCommand(t *testing.T, q *cl.Queue) {
	var failed atomic.Uintptr
	queue := idOf(q)
	check.Intercept(t, "clGetEventInfo", func(args []uintptr, next func() uintptr) uintptr {
		result := next()
		if uint32(args[1]) != raw.EVENT_COMMAND_EXECUTION_STATUS {
			return result
		}
		var of raw.CommandQueue
		if raw.GetEventInfo(raw.Event(args[0]), raw.EVENT_COMMAND_QUEUE, unsafe.Sizeof(of), unsafe.Pointer(&of), nil) == nil && of == queue {
			failed.CompareAndSwap(0, args[0])
		}
		if status := at[cl.Status](&args[3]); args[0] == failed.Load() && *status == cl.Complete {
			*status = cl.Status(doom)
		}
		return result
	})
}

func TestDevicesFailureStopsTheQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 0)
	failFirstCommand(t, q)
	e := fillAfter(t, b, 1, q.After())
	failsBehind(t, doom, e.Wait(), b.Read(q, 0, []int32{0}), q.Finish())
	check.OK(t, q.Finish())
}

func TestFailuresInASharedQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, y := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0)
	var launchers sync.WaitGroup
	var stop atomic.Bool
	for range 3 {
		x := check.Buffer[int32](t, c, 0)
		launchers.Go(func() {
			ran := int32(0) // exactly those that say so
			for !stop.Load() {
				var e *cl.Event
				err := k.Enqueue(q.Record(&e), kernel.Global(1), x, 1)
				if err == nil {
					err = errors.Join(e.Wait(), e.Close())
				}
				if err == nil {
					ran++
				} else if err = errors.Join(mayFail(err), mayFail(q.Finish())); err != nil {
					t.Error(err)
				}
			}
			check.Holds(t, secondQueue(t, c, q), x, ran)
		})
	}
	for range 300 {
		gate := newGate(t, c)
		var e *cl.Event
		err := k.Enqueue(q.After(gate).Record(&e), kernel.Global(1), y, 1)
		if err == nil {
			err = errors.Join(gate.Fail(doom), e.Wait(), e.Close())
		}
		failsBehind(t, doom, err)
		if err := mayFail(q.Finish()); err != nil {
			t.Error(err)
		}
	}
	stop.Store(true)
	launchers.Wait()
	check.Holds(t, q, y, 0)
}

func TestLastOfTwoFinishesRestartsTheQueue(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{OutOfOrder: true})
	synctest.Test(t, func(t *testing.T) {
		early, late := newGate(t, c), newGate(t, c)
		markerAfter(t, q, early)
		first := inBackground(q.Finish)
		synctest.Wait()
		check.OK(t, cl.EnqueueBarrier(q.After(late)))
		second := inBackground(q.Finish)
		synctest.Wait()
		check.OK(t, early.Fail(doom))
		failsBehind(t, doom, <-first)
		check.OK(t, late.Fail(doom))
		failsBehind(t, doom, <-second)
	})
	check.Holds(t, q, check.Buffer[int32](t, c, 1), 1)
}

func TestOpenEventForgetsCommandsThatFailed(t *testing.T) {
	c, q := check.Queue(t, nil)
	open := newGate(t, c)
	heap := func() int64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return int64(m.HeapAlloc)
	}
	before := heap()
	for range 10_000 {
		doomed, err := cl.NewUserEvent(c)
		check.OK(t, errors.Join(err, cl.EnqueueMarker(q.After(open, doomed)), doomed.Close()))
		check.Fails(t, q.Finish(), cl.ErrInvalidEvent)
	}
	if grown := heap() - before; grown > 1<<20 {
		t.Errorf("the heap has grown by %d bytes", grown)
	}
}
