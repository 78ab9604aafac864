package cl_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func marker(t *testing.T, step cl.Step) *cl.Event {
	t.Helper()
	var e *cl.Event
	err := cl.EnqueueMarker(step.Record(&e))
	return check.Get(e, err)(t)
}

func TestUserEventHoldsBackACommand(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate := check.Get(cl.NewUserEvent(c))(t)
	e := marker(t, q.After(gate))
	done := e.Done()
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	check.Fails(t, e.WaitContext(ctx), context.DeadlineExceeded)
	if status := check.Get(e.Status())(t); status <= cl.Running {
		t.Errorf("the status is %v before the user event has ended", status)
	}

	check.OK(t, gate.Complete())
	check.Receive(t, "Done", done)
	check.Receive(t, "the user event's Done", gate.Done())
	check.OK(t, errors.Join(e.Wait(), e.WaitContext(t.Context()), gate.Wait()))
	check.Equal(t, []cl.Status{check.Get(e.Status())(t)}, cl.Complete)
	check.Fails(t, gate.Fail(cl.ErrOutOfResources), cl.ErrInvalidOperation, "already")
	check.Fails(t, e.Complete(), cl.ErrInvalidEvent)
}

func TestFailedUserEvent(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.Fails(t, gate.Fail(0), cl.ErrInvalidValue)
	check.OK(t, gate.Fail(cl.ErrOutOfResources))
	check.Receive(t, "Done", gate.Done())
	check.Fails(t, gate.Wait(), cl.ErrOutOfResources)
	check.Fails(t, gate.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)

	untouched := gate
	check.Fails(t, cl.EnqueueMarker(q.After(gate).Record(&untouched)), cl.ErrOutOfResources)
	check.Equal(t, []*cl.Event{untouched}, gate)
	check.OK(t, marker(t, q.After()).Wait())
}

func TestUserEventEndedThroughRaw(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate := check.Get(cl.NewUserEvent(c))(t)
	e := marker(t, q.After(gate))
	check.OK(t, gate.Control(func(id raw.Event) error { return raw.SetUserEventStatus(id, raw.COMPLETE) }))
	check.Receive(t, "Done", gate.Done())
	check.OK(t, errors.Join(gate.Wait(), e.Wait()))
}

func TestCloneOutlivesTheOriginal(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, check.Get(gate.Clone())(t).Close())
	e := marker(t, q.After(gate))
	clone := check.Get(e.Clone())(t)
	check.OK(t, errors.Join(e.Close(), check.Get(gate.Clone())(t).Complete(), clone.Wait()))
	check.Receive(t, "Done of a closed event", e.Done())
	check.Fails(t, e.Wait(), cl.ErrClosed)
}

func TestProfile(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	k := check.Kernel(t, c, `kernel void k(global int *x) { for (int i = 0; i < 2000; i++) x[0] = x[0] * x[0] + i; }`)
	var e *cl.Event
	check.OK(t, k.Enqueue(q.Record(&e), kernel.Global(1), check.Buffer[int32](t, c, 0)))
	defer e.Close()
	check.OK(t, e.Wait())
	p := check.Get(e.Profile())(t)
	check.NeedResults(t)
	oneClock := q.Device().Platform().Name() != "Portable Computing Language" || q.Device().Type()&cl.GPU == 0 // see docs/drivers.md
	if p.Queued > p.Submitted || oneClock && p.Submitted > p.Started || p.Duration() <= 0 {
		t.Errorf("the times are out of order: %+v", p)
	}

	plain := marker(t, check.Get(cl.NewQueue(c, q.Device(), nil))(t).After())
	check.OK(t, plain.Wait())
	check.Fails(t, check.Err(plain.Profile()), cl.ErrProfilingInfoNotAvailable, "Profiling")
}

func TestManyCallbacksFireOnce(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate := check.Get(cl.NewUserEvent(c))(t)
	const n = 5000
	var calls [n]atomic.Int32
	var pending sync.WaitGroup
	var e *cl.Event
	for i := range n {
		if i == n/2 {
			check.OK(t, errors.Join(gate.Complete(), e.Wait())) // the rest come after completion
		}
		if i%50 == 0 && i < n/2 {
			e = marker(t, q.After(gate))
		}
		pending.Add(1)
		check.OK(t, e.OnStatus(cl.Status(i%3), func(err error) {
			if err != nil {
				t.Error(err)
			}
			calls[i].Add(1)
			pending.Done()
		}))
	}
	all := make(chan struct{})
	go func() { pending.Wait(); close(all) }()
	check.Receive(t, "the callbacks", all)
	for i := range calls {
		check.Equal(t, []int32{calls[i].Load()}, 1)
	}
}

func BenchmarkWait(b *testing.B) {
	c, q := check.Queue(b, nil)
	k := check.Kernel(b, c, `kernel void k(void) {}`)
	for name, wait := range map[string]func(*cl.Event){
		"Wait": func(e *cl.Event) { check.OK(b, e.Wait()) },
		"Done": func(e *cl.Event) { <-e.Done() },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				var e *cl.Event
				check.OK(b, k.Enqueue(q.Record(&e), kernel.Global(1)))
				wait(e)
				check.OK(b, e.Close())
			}
		})
	}
}
