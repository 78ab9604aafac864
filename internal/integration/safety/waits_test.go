package safety

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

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
		b, got := s.buffer(0, 5, 6), []int32{-1, -1}
		synctest.Test(t, func(t *testing.T) {
			gate := check.Get(cl.NewUserEvent(s.c))(t)
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			untouched := gate
			check.Fails(t, b.ReadContext(ctx, s.q.After(gate).Record(&untouched), 0, got), context.DeadlineExceeded)
			runtime.GC()
			check.OK(t, errors.Join(gate.Complete(), s.q.Finish()))
			check.Equal(t, got, -1, -1)
			check.Equal(t, []*cl.Event{untouched}, gate)
			check.Fails(t, b.ReadContext(ctx, s.q, 0, got), context.DeadlineExceeded)
		})
		s.do(b.ReadContext(t.Context(), s.q, 1, got[:1]))
		s.expect(got, 6, -1)
	})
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
		for makeName, makeGate := range makes {
			t.Run(makeName+"/"+endName, func(t *testing.T) {
				playAndSettle(t, func(s *scene) {
					gate, b := makeGate(s), s.buffer(0, 0)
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

// pendingReads enqueues reads behind a user event, which it returns.
func pendingReads(t testing.TB, c *cl.Context, q *cl.Queue, n int) *cl.Event {
	b, gate, values := check.Buffer[int32](t, c, 1), check.Get(cl.NewUserEvent(c))(t), make([]int32, n)
	check.OK(t, b.EnqueueRead(q.After(gate), 0, values[:1]))
	for i := 1; i < n; i++ {
		check.OK(t, b.EnqueueRead(q, 0, values[i:][:1]))
	}
	return gate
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

func TestFinishBehindAUserEventCoversNoLaterCommand(t *testing.T) {
	inBothOrders(t, func(t *testing.T, c *cl.Context, q *cl.Queue) {
		b, markers := check.Buffer[int32](t, c, 0), countCalls(t, "clEnqueueMarkerWithWaitList")
		synctest.Test(t, func(t *testing.T) {
			gate := newGate(t, c)
			fillAfter(t, b, 1, q.After(gate))
			finished := inBackground(q.Finish)
			synctest.Wait()
			before := markers.Load() // one that came after the next fill would wait for it
			check.OK(t, errors.Join(check.Buffer[int32](t, c, 0).EnqueueFill(q, 0, 1, 2), gate.Complete(), <-finished))
			check.Holds(t, secondQueue(t, c, q), b, 1)
			if q.OutOfOrder() {
				expectCount(t, "markers", markers, before)
			}
		})
	})
}

func TestAbandonedFinishesLeaveNothingBehind(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate, before := newGate(t, c), runtime.NumGoroutine()
	markerAfter(t, q, gate)
	for range 200 {
		ctx, cancel := context.WithTimeout(t.Context(), time.Microsecond)
		check.Fails(t, q.FinishContext(ctx), context.DeadlineExceeded)
		cancel()
	}
	check.Eventually(t, func() error {
		if n := runtime.NumGoroutine() - before; n > 20 {
			return fmt.Errorf("%d goroutines remain", n)
		}
		return nil
	})
	check.OK(t, errors.Join(gate.Complete(), q.Finish()))
}

// Intel's CPU driver returns from a blocking write once it has a copy of the data.
func TestWriteHasArrivedWhenItReturns(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.NeedResults(t)
	other, got := secondQueue(t, c, q), []int32{0}
	for i := range int32(500) {
		b, err := memory.NewBuffer[int32](c, 0, 64)
		check.OK(t, errors.Join(err, q.Finish(), b.Write(q, 0, slices.Repeat([]int32{i}, 64)), b.Read(other, 63, got), b.Close()))
		if got[0] != i {
			t.Fatalf("another queue read %d after a write of %d", got[0], i)
		}
	}
}
