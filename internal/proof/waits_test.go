package proof

import (
	"context"
	"errors"
	"runtime"
	"runtime/pprof"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/check"
)

const slowSource = `kernel void k(global float *x, int n) {
	float a = x[0];
	for (int i = 0; i < n; i++) a = a * 0.5f + 1;
	if (a < 0) x[0] = a;
}`

// slowKernel has its arguments set so that one work-item takes about d, if the device can be kept that busy.
func slowKernel(t testing.TB, c *cl.Context, q *cl.Queue, d time.Duration) *kernel.Kernel {
	k, x := check.Kernel(t, c, slowSource), check.Buffer[float32](t, c, 0)
	run := func(n int) time.Duration {
		start := time.Now()
		check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x, n), q.Finish()))
		return time.Since(start)
	}
	const most = 1 << 30
	run(1) // some drivers compile now
	n, took := 1024, run(1024)
	for ; took < 10*time.Millisecond && n < most/2; took = run(n) {
		n *= 2
	}
	check.OK(t, k.SetArg(1, int(min(float64(n)*float64(d)/float64(took), most))))
	return k
}

// afterCall returns a channel that is closed once the driver has returned from function.
func afterCall(t *testing.T, function string) <-chan struct{} {
	called := make(chan struct{})
	once := sync.OnceFunc(func() { close(called) })
	check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
		defer once()
		return next()
	})
	return called
}

func countCalls(t *testing.T, function string) *atomic.Int64 {
	calls := new(atomic.Int64)
	check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
		calls.Add(1)
		return next()
	})
	return calls
}

// inBackground starts f, and returns where its result arrives.
func inBackground(f func() error) <-chan error {
	result := make(chan error, 1)
	go func() { result <- f() }()
	return result
}

// stillWaits checks that a call has not returned. A slow machine can only make it pass.
func stillWaits(t *testing.T, what string, result <-chan error) {
	t.Helper()
	select {
	case err := <-result:
		t.Fatalf("%s returned early, with %v", what, err)
	case <-time.After(30 * time.Millisecond):
	}
}

func recorded(t testing.TB, command func(done **cl.Event) error) *cl.Event {
	t.Helper()
	var e *cl.Event
	err := command(&e)
	return check.Get(e, err)(t)
}

func markerAfter(t testing.TB, q *cl.Queue, after ...*cl.Event) *cl.Event {
	t.Helper()
	return recorded(t, func(done **cl.Event) error { return cl.EnqueueMarker(q.After(after...).Record(done)) })
}

// blockingCalls has each with the C function that enqueues its command.
var blockingCalls = []struct {
	name, function string
	call           func(*cl.Queue, *memory.Buffer[int32]) (*memory.Mapping[int32], error)
}{
	{"Finish", "clEnqueueMarkerWithWaitList", func(q *cl.Queue, _ *memory.Buffer[int32]) (*memory.Mapping[int32], error) {
		return nil, q.Finish()
	}},
	{"Read", "clEnqueueReadBuffer", func(q *cl.Queue, b *memory.Buffer[int32]) (*memory.Mapping[int32], error) {
		return nil, b.Read(q, 0, []int32{0})
	}},
	{"Write", "clEnqueueWriteBuffer", func(q *cl.Queue, b *memory.Buffer[int32]) (*memory.Mapping[int32], error) {
		return nil, b.Write(q, 0, []int32{0})
	}},
	{"Map", "clEnqueueMapBuffer", func(q *cl.Queue, b *memory.Buffer[int32]) (*memory.Mapping[int32], error) {
		return b.Map(q, memory.MapRead, 0, 1)
	}},
}

func TestWaitCoversOnlyEarlierCommands(t *testing.T) {
	c, q := check.Queue(t, nil)
	slow, b, other := slowKernel(t, c, q, 30*time.Millisecond), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	for _, blocking := range blockingCalls {
		for _, later := range []string{"blocked", "fed"} {
			t.Run(blocking.name+"/"+later, func(t *testing.T) {
				check.OK(t, slow.Enqueue(q, kernel.Global(1)))
				enqueued := afterCall(t, blocking.function)
				var m *memory.Mapping[int32]
				result := inBackground(func() (err error) {
					m, err = blocking.call(q, b)
					return err
				})
				check.Receive(t, "the command", enqueued)

				var gate *cl.Event
				if later == "blocked" {
					gate = check.Get(cl.NewUserEvent(c))(t)
					check.OK(t, other.EnqueueFill(q.After(gate), 0, 1, 1))
				}
				// Each launch is enqueued before the last has ended, so the queue is never empty.
				for last, start := markerAfter(t, q), time.Now(); later == "fed" && len(result) == 0 && time.Since(start) < check.Patience; {
					next := recorded(t, func(done **cl.Event) error { return slow.Enqueue(q.Record(done), kernel.Global(1)) })
					check.OK(t, errors.Join(q.Flush(), last.Wait()))
					last = next
				}
				if later == "fed" && len(result) == 0 {
					t.Error("it did not return while the queue was fed")
				}
				check.OK(t, check.Receive(t, blocking.name, result))
				if gate != nil {
					check.OK(t, gate.Complete())
				}
				check.OK(t, errors.Join(m.Close(), q.Finish()))
			})
		}
	}
}

func TestWaitAll(t *testing.T) {
	c, q := check.Queue(t, nil)
	otherContext, otherQueue := check.Queue(t, nil)
	failing, last := check.Get(cl.NewUserEvent(c))(t), check.Get(cl.NewUserEvent(otherContext))(t)
	events := []*cl.Event{markerAfter(t, q), nil, markerAfter(t, q, failing), markerAfter(t, otherQueue, last), last}
	check.OK(t, errors.Join(cl.WaitAll(t.Context()), cl.WaitAll(t.Context(), events[:2]...)))

	ctx, cancel := context.WithCancelCause(t.Context())
	cancel(errors.ErrUnsupported)
	check.Fails(t, cl.WaitAll(ctx, events...), errors.ErrUnsupported)

	result := inBackground(func() error { return cl.WaitAll(context.Background(), events...) })
	check.OK(t, failing.Fail(cl.ErrOutOfResources))
	stillWaits(t, "WaitAll", result)
	check.OK(t, last.Complete())
	check.Fails(t, check.Receive(t, "WaitAll", result), cl.ErrExecStatusErrorForEventsInWaitList)

	check.OK(t, last.Close())
	check.Fails(t, cl.WaitAll(t.Context(), events...), cl.ErrClosed)
}

func TestAbandonedReadLeavesTheSliceAlone(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b, gate, got := s.buffer(0, 5, 6), get(cl.NewUserEvent(s.c))(s), []int32{-1, -1}
		ctx, cancel := context.WithCancel(t.Context())
		enqueued, untouched := afterCall(t, "clEnqueueReadBuffer"), gate
		result := inBackground(func() error { return b.ReadContext(ctx, s.q.After(gate).Record(&untouched), 0, got) })
		check.Receive(t, "the read", enqueued)
		cancel()
		check.Fails(t, check.Receive(t, "ReadContext", result), context.Canceled)
		runtime.GC()
		s.do(errors.Join(gate.Complete(), s.q.Finish()))
		check.Equal(t, got, -1, -1)
		check.Equal(t, []*cl.Event{untouched}, gate)

		check.Fails(t, b.ReadContext(ctx, s.q, 0, got), context.Canceled)
		s.do(b.ReadContext(t.Context(), s.q, 1, got[:1]))
		s.expect(got, 6, -1)
	})
}

func TestClosingAMappingWaitsForTransfers(t *testing.T) {
	reads := map[string]func(*memory.Buffer[int32], cl.Target, int, []int32) error{
		"Read": (*memory.Buffer[int32]).Read, "EnqueueRead": (*memory.Buffer[int32]).EnqueueRead,
	}
	closes := map[string]func(*memory.Mapping[int32], *cl.Queue) error{
		"Close":        func(m *memory.Mapping[int32], _ *cl.Queue) error { return m.Close() },
		"EnqueueUnmap": func(m *memory.Mapping[int32], q *cl.Queue) error { return errors.Join(m.EnqueueUnmap(q), q.Finish()) },
	}
	for readName, read := range reads {
		for closeName, unmap := range closes {
			for _, where := range []string{"same", "other"} {
				t.Run(readName+"/"+closeName+"/"+where+" context", func(t *testing.T) {
					c, q := check.Queue(t, nil)
					readContext := c
					if where == "other" {
						readContext = check.Get(cl.NewContext(q.Device()))(t)
					}
					reader, gate := check.Get(cl.NewQueue(readContext, q.Device(), nil))(t), check.Get(cl.NewUserEvent(readContext))(t)
					from, to := check.Buffer[int32](t, readContext, 1, 2), check.Buffer[int32](t, c, 0, 0)
					m := check.Get(to.Map(q, memory.MapReadWrite, 0, 2))(t)
					enqueued, slice := afterCall(t, "clEnqueueReadBuffer"), m.Slice()
					readResult := inBackground(func() error { return read(from, reader.After(gate), 0, slice) })
					check.Receive(t, "the read", enqueued)

					closed := inBackground(func() error { return unmap(m, q) })
					stillWaits(t, closeName, closed)
					check.OK(t, errors.Join(gate.Complete(), check.Receive(t, readName, readResult), check.Receive(t, closeName, closed)))
					check.Holds(t, q, to, 1, 2)
				})
			}
		}
	}
}

func TestUserEventEndsForAllItsHandles(t *testing.T) {
	ends := map[string]func(*scene, raw.Event) error{
		"second handle": func(s *scene, id raw.Event) error { return get(cl.EventFromRaw(id))(s).Complete() },
		"raw":           func(_ *scene, id raw.Event) error { return raw.SetUserEventStatus(id, raw.COMPLETE) },
	}
	makes := map[string]func(*scene) *cl.Event{
		"ours": func(s *scene) *cl.Event { return get(cl.NewUserEvent(s.c))(s) },
		"raw's": func(s *scene) *cl.Event {
			id := get(raw.CreateUserEvent(idOf(s.c)))(s)
			s.do(get(cl.EventFromRaw(id))(s).Close()) // which must leave it open
			defer func() { s.do(raw.ReleaseEvent(id)) }()
			return get(cl.EventFromRaw(id))(s)
		},
	}
	for endName, end := range ends {
		for makeName, newGate := range makes {
			t.Run(makeName+"/"+endName, func(t *testing.T) {
				playAndSettle(t, func(s *scene) {
					gate, b := newGate(s), s.buffer(0, 0)
					waits := []<-chan error{inBackground(gate.Wait), inBackground(s.write(b, gate).Wait)}
					stillWaits(t, "Wait", waits[0])
					s.do(end(s, idOf(gate)))
					s.do(errors.Join(check.Receive(t, "the user event", waits[0]), check.Receive(t, "the command", waits[1])))
					check.Fails(t, gate.Complete(), cl.ErrInvalidOperation, "already")
					s.holds(b, 7)
				})
			})
		}
	}
}

func TestFinishBehindAFailureHoldsFewThreads(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b, earlier, failing := s.buffer(0, 0), get(cl.NewUserEvent(s.c))(s), get(cl.NewUserEvent(s.c))(s)
		s.do(errors.Join(b.EnqueueFill(s.q.After(earlier), 0, 1, 1), b.EnqueueFill(s.q.After(failing), 0, 1, 2)))
		threads, markers := pprof.Lookup("threadcreate").Count(), countCalls(t, "clEnqueueMarkerWithWaitList")
		var results []<-chan error
		for i := range 1000 {
			if results = append(results, inBackground(s.q.Finish)); i == 500 {
				check.Eventually(t, func() error { return atLeast(markers.Load(), 500) })
				s.do(failing.Fail(cl.ErrOutOfResources))
			}
		}
		stillWaits(t, "Finish", results[0])
		s.do(earlier.Complete())
		for _, result := range results {
			s.do(check.Receive(t, "Finish", result))
		}
		if made := pprof.Lookup("threadcreate").Count() - threads; made > 48+2*runtime.GOMAXPROCS(0) {
			t.Errorf("1000 calls made %d threads", made)
		}
	})
}

func atLeast(got, want int64) error {
	if got < want {
		return errors.New("the calls were not made")
	}
	return nil
}

// pendingReads enqueues reads behind a user event, which it returns.
func pendingReads(t testing.TB, c *cl.Context, q *cl.Queue, n int) *cl.Event {
	b, gate, values := check.Buffer[int32](t, c, 1), check.Get(cl.NewUserEvent(c))(t), make([]int32, n)
	check.OK(t, b.EnqueueRead(q.After(gate), 0, values[:1]))
	for i := 1; i < n; i++ {
		check.OK(t, b.EnqueueRead(q, 0, values[i:][:1]))
	}
	return gate
}

// TestPendingCommandsAreNotAllPolled counts calls; BenchmarkPending has the times.
func TestPendingCommandsAreNotAllPolled(t *testing.T) {
	c, q := check.Queue(t, nil)
	n := 100_000
	if testing.Short() {
		n = 2000
	}
	gate, other := pendingReads(t, c, q, n), check.Get(cl.NewQueue(c, q.Device(), nil))(t)
	polls, start := countCalls(t, "clGetEventInfo"), time.Now()
	check.Receive(t, "Done beside pending reads", markerAfter(t, other).Done())
	polls.Store(0)
	time.Sleep(50 * time.Millisecond)
	if got, most := polls.Load(), 20*(time.Since(start).Milliseconds()+1); got > most {
		t.Errorf("%d polls, want at most %d", got, most)
	}
	check.OK(t, errors.Join(gate.Complete(), q.Finish()))
}

// TestWaitersStayOutOfADriverThatSpins counts calls; BenchmarkWaiting has the times.
func TestWaitersStayOutOfADriverThatSpins(t *testing.T) {
	c, q := check.Queue(t, nil)
	if q.Device().Type()&cl.CPU != 0 && q.Device().Platform().Name() != "Intel(R) OpenCL" {
		t.Skip("this driver's waits do not spin")
	}
	gate := check.Get(cl.NewUserEvent(c))(t)
	e, b := markerAfter(t, q, gate), check.Buffer[int32](t, c, 0)
	var waits atomic.Int64
	check.Intercept(t, "clWaitForEvents", func(args []uintptr, next func() uintptr) uintptr {
		var status int32
		if raw.GetEventInfo(*at[raw.Event](&args[1]), raw.EVENT_COMMAND_EXECUTION_STATUS, 4, unsafe.Pointer(&status), nil) != nil || status > raw.COMPLETE {
			waits.Add(1)
		}
		return next()
	})
	finishes, callbacks := countCalls(t, "clFinish"), countCalls(t, "clSetEventCallback")
	e.Done()
	results := []<-chan error{inBackground(e.Wait), inBackground(q.Finish), inBackground(func() error { return b.Read(q, 0, []int32{0}) })}
	stillWaits(t, "Wait", results[0])
	if waits.Load() > 0 || finishes.Load() > 0 || callbacks.Load() > 0 && q.Device().Type()&cl.CPU == 0 {
		t.Errorf("%d waits, %d finishes and %d callbacks in the driver", waits.Load(), finishes.Load(), callbacks.Load())
	}
	check.OK(t, gate.Complete())
	for _, result := range results {
		check.OK(t, check.Receive(t, "a waiter", result))
	}
}

func TestTransferHoldsUpNoOtherQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, inside, proceed := check.Buffer[int32](t, c, 0), make(chan struct{}), make(chan struct{})
	check.Intercept(t, "clEnqueueReadBuffer", func(args []uintptr, next func() uintptr) uintptr {
		if close(inside); uint32(args[2]) == raw.TRUE { // as a large one would
			<-proceed
		}
		return next()
	})
	result := inBackground(func() error { return b.Read(q, 0, []int32{0}) })
	check.Receive(t, "the read", inside)
	err := check.Receive(t, "another queue", inBackground(func() error {
		other, err := cl.NewQueue(c, q.Device(), nil)
		return errors.Join(err, other.Finish(), other.Close())
	}))
	close(proceed)
	check.OK(t, errors.Join(err, check.Receive(t, "Read", result)))
}

// NVIDIA's driver enqueues a large transfer only when earlier commands have ended.
func TestLargeTransferBehindAUserEvent(t *testing.T) {
	c, q := check.Queue(t, nil)
	values := make([]byte, 64<<20)
	b, gate := check.Get(memory.NewBuffer[byte](c, 0, len(values)))(t), check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, check.Receive(t, "enqueueing", inBackground(func() error {
		return errors.Join(b.EnqueueWrite(q.After(gate), 0, values), b.EnqueueRead(q, 0, values))
	})))
	check.OK(t, errors.Join(gate.Complete(), q.Finish()))
}
