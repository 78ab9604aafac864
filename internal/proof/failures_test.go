package proof

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/check"
)

func TestFailureDuringAWaitIsReported(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b := s.buffer(0, 0)
		for i := range 20 {
			s.q = get(cl.NewQueue(s.c, s.q.Device(), nil))(s)
			gate := get(cl.NewUserEvent(s.c))(s)
			target := s.q.After(gate)
			wait := func() error { return b.Read(target, 0, []int32{0}) }
			if i%2 == 0 {
				wait = s.write(b, gate).Wait
			}
			result := inBackground(wait)
			time.Sleep(time.Millisecond) // lets the wait begin; the test holds either way
			s.do(gate.Fail(cl.ErrOutOfResources))
			check.Fails(t, check.Receive(t, "the wait", result), cl.ErrExecStatusErrorForEventsInWaitList)
		}
	})
}

func TestFailuresInASharedQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x, y := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	var launchers sync.WaitGroup
	var stop atomic.Bool
	defer launchers.Wait()
	defer stop.Store(true)
	for range 3 {
		launchers.Go(func() {
			for i := 1; !stop.Load(); i++ {
				err := k.Enqueue(q, kernel.Global(1), x, 1)
				if i%16 == 0 {
					err = errors.Join(err, q.Finish())
				}
				if err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	rounds := 2000
	if testing.Short() {
		rounds = 200
	}
	for range rounds {
		gate := check.Get(cl.NewUserEvent(c))(t)
		e := recorded(t, func(done **cl.Event) error { return k.Enqueue(q.After(gate).Record(done), kernel.Global(1), y, 1) })
		check.OK(t, gate.Fail(cl.ErrOutOfResources))
		check.Fails(t, e.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
	}
	check.Holds(t, check.Get(cl.NewQueue(c, q.Device(), nil))(t), y, 0)
}

func TestFailureOfALongChain(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		n := 1000
		if s.q.Device().Platform().Name() == "Portable Computing Language" { // which recursed through them
			n = 50_000
		}
		b, gate := s.buffer(0, 0), get(cl.NewUserEvent(s.c))(s)
		first := s.write(b, gate)
		for range n {
			s.do(cl.EnqueueMarker(s.q))
		}
		last := s.write(b, gate)
		s.do(errors.Join(gate.Fail(cl.ErrOutOfResources), s.q.Finish()))
		check.Fails(t, first.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
		check.Fails(t, last.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
		s.holds(b, 0)
	})
}

// A failed command's other predecessors still run, and come to tell it so.
func TestFailureBehindARunningCommand(t *testing.T) {
	for name, options := range map[string]*cl.QueueOptions{"in order": nil, "out of order": {OutOfOrder: true}} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, options)
			if !survivesFailure(q) {
				t.Skip("the driver crashes after a failure in an out-of-order queue")
			}
			slow, b := slowKernel(t, c, q, 20*time.Millisecond), check.Buffer[int32](t, c, 0)
			for range 3 {
				running := recorded(t, func(done **cl.Event) error { return slow.Enqueue(q.Record(done), kernel.Global(1)) })
				gate := check.Get(cl.NewUserEvent(c))(t)
				check.OK(t, errors.Join(b.EnqueueFill(q.After(running, gate), 0, 1, 1), q.Flush(), gate.Fail(cl.ErrOutOfResources)))
				check.OK(t, q.Finish())
				check.Equal(t, []cl.Status{check.Get(running.Status())(t)}, cl.Complete)
			}
			check.Holds(t, q, b, 0)
		})
	}
}

func TestNoOvertakingAfterAFailure(t *testing.T) {
	c, q := check.Queue(t, nil)
	slow, b := slowKernel(t, c, q, 20*time.Millisecond), check.Buffer[int32](t, c, 0)
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, errors.Join(slow.Enqueue(q, kernel.Global(1)), b.EnqueueFill(q, 0, 1, 1)))
	failed := recorded(t, func(done **cl.Event) error { return b.EnqueueFill(q.After(gate).Record(done), 0, 1, 2) })
	check.OK(t, gate.Fail(cl.ErrOutOfResources))
	check.Fails(t, failed.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
	got := []int32{0}
	if err := b.Read(q, 0, got); err == nil {
		check.Computed(t, got, 1)
	} else if q.Device().Type()&cl.CPU != 0 || mayFail(err) != nil { // a GPU's driver may still be failing commands
		t.Error(err)
	}
}

func TestRefusedCommandBehindAFailure(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b := s.buffer(0, 0)
		for range 20 {
			gate := get(cl.NewUserEvent(s.c))(s)
			e := s.write(b, gate)
			check.Fails(t, b.EnqueueFill(s.q.After(e), 1, 1, 0), cl.ErrInvalidValue)
			s.do(errors.Join(gate.Fail(cl.ErrOutOfResources), s.q.Finish()))
		}
		s.holds(b, 0)
	})
}

func TestFailureDoesNotPollOtherQueues(t *testing.T) {
	c, q := check.Queue(t, nil)
	const n = 200
	open, other := check.Get(cl.NewUserEvent(c))(t), check.Get(cl.NewQueue(c, q.Device(), nil))(t)
	for range n {
		markerAfter(t, q, open).Done()
	}
	polls, start := countCalls(t, "clGetEventInfo"), time.Now()
	for range n {
		gate := check.Get(cl.NewUserEvent(c))(t)
		done := markerAfter(t, other, gate).Done()
		check.OK(t, gate.Close())
		check.Receive(t, "Done", done)
	}
	// A GPU's lanes are polled without pause at first.
	if got, most := polls.Load(), 80*n+20*time.Since(start).Milliseconds(); got > most && q.Device().Type()&cl.CPU != 0 {
		t.Errorf("%d failures took %d polls, want at most %d", n, got, most)
	}
	check.OK(t, errors.Join(open.Complete(), q.Finish()))
}
