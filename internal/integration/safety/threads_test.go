package safety

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// stall keeps the calls that it picks inside the driver until resume is called, as a long kernel
// would on some driver. It counts those that are there.
func stall(t *testing.T, picks func(function string, args []uintptr) bool) (inside *atomic.Int64, resume func()) {
	inside, resumed := new(atomic.Int64), make(chan struct{})
	resume = sync.OnceFunc(func() { close(resumed) })
	t.Cleanup(hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		if picks(name, args) {
			inside.Add(1)
			defer inside.Add(-1)
			<-resumed
		}
		return next()
	}))
	t.Cleanup(resume)
	return inside, resume
}

// rusticl blocks in a poll, and NVIDIA in a large transfer. Here every call does.
func TestDeadlineHoldsWhileTheDriverBlocks(t *testing.T) {
	cltest.NoCheck(t) // the checker would end its commands early
	c, q := check.Queue(t, nil)
	b, gate := check.Buffer[int32](t, c, 0), newGate(t, c)
	finished := fillAfter(t, b, 1, q.After())
	check.OK(t, q.Finish())
	submitted, blocked := fillAfter(t, b, 1, q.After()), fillAfter(t, b, 2, q.After(gate))
	_, resume := stall(t, func(string, []uintptr) bool { return true })
	completed := inBackground(gate.Complete) // which stays in the driver, with the queue's turn
	for name, wait := range map[string]func(context.Context) error{
		"WaitContext":             submitted.WaitContext,
		"WaitContext, once ready": blocked.WaitContext,
		"WaitContext, once over":  finished.WaitContext,
		"WaitAll":                 func(ctx context.Context) error { return cl.WaitAll(ctx, submitted, blocked) },
		"FinishContext":           q.FinishContext,
		"ReadContext":             func(ctx context.Context) error { return b.ReadContext(ctx, q.After(submitted), 0, []int32{0}) },
		"Done": func(ctx context.Context) error {
			select {
			case <-submitted.Done():
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		check.Fails(t, check.Receive(t, name, inBackground(func() error { return wait(ctx) })), context.DeadlineExceeded)
		cancel()
	}
	resume()
	check.OK(t, errors.Join(check.Receive(t, "Complete", completed), q.Finish()))
	check.Holds(t, q, b, 2)
}

func TestWaitersShareFewThreads(t *testing.T) {
	cltest.NoCheck(t) // the checker waits too
	if check.Driver() == "intel" || check.Driver() == "nvidia" {
		check.Skip(t, "its waiters stay out of clWaitForEvents")
	}
	for name, test := range map[string]struct{ queues, eventsOfEach, waitersOfEach, most int }{
		"one event": {1, 1, 2000, 1}, "one queue": {1, 2000, 1, 8}, "many queues": {50, 10, 4, 32},
	} {
		t.Run(name, func(t *testing.T) {
			c, first := check.Queue(t, nil)
			var events []*cl.Event
			isOurs := map[raw.Event]bool{}
			for range test.queues {
				q := secondQueue(t, c, first)
				for range test.eventsOfEach {
					events = append(events, markerAfter(t, q))
					isOurs[idOf(events[len(events)-1])] = true
				}
			}
			inside, resume := stall(t, func(name string, args []uintptr) bool {
				return name == "clWaitForEvents" && isOurs[*at[raw.Event](&args[1])] || name == "clGetEventInfo" && isOurs[raw.Event(args[0])]
			})
			var results []<-chan error
			for n, e := range slices.Backward(events) { // so that none can wait behind another
				if n < 40 {
					time.Sleep(100 * time.Microsecond)
				}
				for i := range test.waitersOfEach {
					ctx := []context.Context{context.Background(), t.Context()}[i%2]
					results = append(results, inBackground(func() error { return e.WaitContext(ctx) }))
				}
			}
			stillWaits(t, "Wait", results[0])
			if got := inside.Load(); got > int64(test.most) {
				t.Errorf("%d threads are in the driver, want at most %d", got, test.most)
			}
			resume()
			for _, result := range results {
				check.OK(t, check.Receive(t, "a waiter", result))
			}
		})
	}
}

// TestWaitersStayOutOfADriverThatSpins counts calls; BenchmarkWaiting has the times.
func TestWaitersStayOutOfADriverThatSpins(t *testing.T) {
	most, spins := map[string]int64{"nvidia": 0, "intel": 1}[check.Driver()]
	if !spins {
		check.Skip(t, "this driver's waits do not spin")
	}
	c, q := check.Queue(t, nil)
	slow := slowKernel(t, c, q, 50*time.Millisecond)
	var inside, peak atomic.Int64
	check.Intercept(t, "clWaitForEvents", func(args []uintptr, next func() uintptr) uintptr {
		if status := check.Get(statusInC(*at[raw.Event](&args[1])))(t); status > raw.COMPLETE {
			peak.Store(max(peak.Load(), inside.Add(1)))
			defer inside.Add(-1)
		}
		return next()
	})
	var results []<-chan error
	for range 4 {
		q := secondQueue(t, c, q)
		check.OK(t, slow.Enqueue(q, kernel.Global(1)))
		results = append(results, inBackground(markerAfter(t, q).Wait), inBackground(q.Finish))
	}
	for _, result := range results {
		check.OK(t, check.Receive(t, "a waiter", result))
	}
	if peak.Load() > most {
		t.Errorf("%d threads waited in the driver", peak.Load())
	}
}

// PoCL's CUDA device is such a driver.
func TestDriverThatAdvancesOnlyInAWait(t *testing.T) {
	cltest.NoCheck(t) // the checker keeps a slice until a wait
	if !check.Imitating(t, "lazy") {
		return
	}
	playAndSettle(t, func(s *scene) {
		s.launch(s.program)
		b := s.buffer(0, 0)
		check.Receive(t, "Done", s.write(b).Done())
		s.do(errors.Join(s.write(b).WaitContext(t.Context()), s.q.FinishContext(t.Context())))
		s.do(b.EnqueueWrite(s.q, 0, s.slice(1)))
		s.letGo()
	})
}

// Intel's driver notices that its GPU was reset only in a wait.
func TestLostDeviceEndsWaits(t *testing.T) {
	if !check.Imitating(t, "lazy") {
		return
	}
	c, q := check.Queue(t, nil)
	b := check.Buffer[int32](t, c, 0)
	check.Intercept(t, "clWaitForEvents", func([]uintptr, func() uintptr) uintptr { return check.Result(doom) })
	e := fillAfter(t, b, 1, q.After())
	check.Receive(t, "Done", e.Done())
	for _, err := range []error{e.Wait(), q.Finish(), b.Read(q, 0, []int32{0}), q.FinishContext(t.Context())} {
		check.Fails(t, err, doom)
	}
}

func TestFillWithoutAnEventOnApple(t *testing.T) {
	if !check.Imitating(t, "apple") {
		return
	}
	playAndSettle(t, func(s *scene) {
		b := s.buffer(0, 0, 0)
		s.do(b.EnqueueFill(s.q, 0, 2, 7))
		s.holds(b, 7, 7)
	})
}
