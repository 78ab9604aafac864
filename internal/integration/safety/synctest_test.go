package safety

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

// The device's work takes none of a bubble's time, as I/O takes none.
func TestCommandsInABubble(t *testing.T) {
	c, q := check.Queue(t, nil)
	slow, b := slowKernel(t, c, q, 10*time.Millisecond), check.Buffer[int32](t, c, 0)
	for round := range int32(3) {
		check.OK(t, errors.Join(slow.Enqueue(q, kernel.Global(1)), b.EnqueueWrite(q, 0, []int32{round}))) // pending as it begins
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Nanosecond)
			defer cancel()
			got := []int32{-1, -1}
			check.OK(t, errors.Join(b.EnqueueRead(q, 0, got[:1]), q.Finish(), b.ReadContext(ctx, q, 0, got[1:])))
			check.Computed(t, got, round, round)

			e := recorded(t, func(done **cl.Event) error { return slow.Enqueue(q.Record(done), kernel.Global(1)) })
			called := make(chan error)
			check.OK(t, e.OnStatus(cl.Running, func(err error) { called <- err }))
			select {
			case <-e.Done():
			case <-ctx.Done():
				t.Error("the bubble's clock moved")
			}
			check.OK(t, errors.Join(<-called, q.FinishContext(ctx), b.EnqueueRead(q, 0, got[:1]))) // pending as it ends
		})
	}
}

// A wait for a user event lets the bubble's time pass.
func TestUserEventInABubble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, q := check.Queue(t, nil)
		b, gate, start := check.Buffer[int32](t, c, 0), newGate(t, c), time.Now()
		e := fillAfter(t, b, 1, q.After(gate))
		time.AfterFunc(time.Hour, func() { _ = gate.Complete() })
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		check.Fails(t, e.WaitContext(ctx), context.DeadlineExceeded)
		check.Holds(t, q, b, 1)
		check.Equal(t, []time.Duration{time.Since(start)}, time.Hour)
	})
}

func TestLibrariesOutliveABubble(t *testing.T) {
	c, q := check.Queue(t, nil)
	r, x := check.Get(algo.New(c, q.Device(), nil))(t), check.Buffer[int32](t, c, 1, 2, 3)
	use := func(t *testing.T) {
		product := []float32{0}
		check.OK(t, gemm.Sgemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 1, 1, 2, 1, []float32{1, 2}, 2, []float32{3, 4}, 1, 0, product, 1))
		check.Computed(t, product, 11)
		check.Computed(t, []int32{check.Get(algo.Reduce(r, q, algo.Add, algo.All(x)))(t)}, 6)
	}
	synctest.Test(t, use)
	synctest.Test(t, use)
	use(t)
}

func TestEventsOutliveABubble(t *testing.T) {
	c, q := cltest.Queue(t, nil, nil)
	var wasBlocked, behindDropped *cl.Event
	synctest.Test(t, func(t *testing.T) {
		gate := newGate(t, c)
		check.OK(t, errors.Join(cl.EnqueueMarker(q.After(gate).Record(&wasBlocked)), gate.Complete(), q.Finish()))
		dropped, err := cl.NewUserEvent(c)
		check.OK(t, errors.Join(err, cl.EnqueueMarker(q.After(dropped).Record(&behindDropped))))
	})
	check.OK(t, check.Get(wasBlocked, nil)(t).Wait())
	check.Collected(t, "the user event", check.Get(behindDropped, nil)(t).Done())
	failsBehind(t, cl.ErrInvalidEvent, q.Finish())
}
