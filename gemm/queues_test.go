package gemm

import (
	"errors"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// splitShape is a shape for which splitBench's engine launches two kernels that
// share scratch memory.
var splitShape = Shape{M: 21, N: 17, K: 140}

func splitBench(t *testing.T) bench[float32, float32] {
	plain := newBench[float32, float32](t, nil).e
	usual, err := plain.explain(splitShape)
	must(t, err)
	tuning := plain.emptyTuning()
	tuning.Entries = []TuningEntry{{Shape: splitShape, Kernel: usual.Kernel, Splits: 2}}
	b := newBench[float32, float32](t, &Options{Tuning: tuning})
	if c, err := b.e.explain(splitShape); err != nil || c.Splits != 2 {
		t.Fatalf("the choice is %v, %v", c, err)
	}
	return b
}

// newQueue returns a further queue, which is in order if the device has no other kind.
func (b bench[In, Out]) newQueue(outOfOrder bool) *cl.Queue {
	q, err := cl.NewQueue(b.ctx, b.e.dev.Handle, &cl.QueueOptions{OutOfOrder: outOfOrder})
	if errors.Is(err, errors.ErrUnsupported) {
		return b.newQueue(false)
	}
	must(b.t, err)
	closeAtEnd(b.t, q)
	return q
}

// Each result is read on another queue than made it, so only the event orders the two.
func TestManyQueuesAtOnce(t *testing.T) {
	b, random := splitBench(t), seeded(t)
	shared := []*cl.Queue{b.newQueue(false), b.newQueue(true)}
	type job struct {
		*call[float32, float32]
		result *memory.Buffer[float32]
		done   *cl.Event
	}
	var (
		jobs    [6][4]job
		workers sync.WaitGroup
	)
	for i := range jobs {
		q := shared[i%2]
		if i >= 4 {
			q = b.newQueue(i%2 == 1)
		}
		for j := range jobs[i] {
			jobs[i][j].call = newCall[float32, float32](random, splitShape, 0)
		}
		workers.Go(func() {
			for j := range jobs[i] {
				job := &jobs[i][j]
				job.result = job.enqueue(b, q.Record(&job.done))
			}
		})
	}
	workers.Wait()
	for i := range jobs {
		for _, job := range jobs[i] {
			must(t, errors.Join(job.done.Wait(), job.done.Close()))
			must(t, job.compare(download(t, b.q, job.result), IEEE))
		}
	}
}

// A product that waits for an event holds its scratch memory, which must neither be
// lent to a later product nor hold that one up.
func TestProductWaitsForEvents(t *testing.T) {
	for _, outOfOrder := range []bool{false, true} {
		b, random := splitBench(t), seeded(t)
		gate, err := cl.NewUserEvent(b.ctx)
		must(t, err)
		closeAtEnd(t, gate)
		var done *cl.Event
		held := newCall[float32, float32](random, splitShape, 0)
		result := held.enqueue(b, b.newQueue(outOfOrder).After(gate).Record(&done))
		closeAtEnd(t, done)

		b.check(newCall[float32, float32](random, splitShape, 0))
		if status, err := done.Status(); err != nil || status == cl.Complete {
			t.Errorf("before its event the product has status %v, %v", status, err)
		}
		must(t, b.e.close()) // which must not stop it
		must(t, errors.Join(gate.Complete(), done.Wait()))
		must(t, held.compare(download(t, b.q, result), IEEE))
	}
}

func TestFailedEventFailsProduct(t *testing.T) {
	b := splitBench(t)
	gate, err := cl.NewUserEvent(b.ctx)
	must(t, err)
	closeAtEnd(t, gate)
	var done *cl.Event
	newCall[float32, float32](seeded(t), splitShape, 0).enqueue(b, b.q.After(gate).Record(&done))
	closeAtEnd(t, done)
	must(t, gate.Fail(cl.ErrOutOfResources))
	if done.Wait() == nil {
		t.Error("the product's event succeeded")
	}
}

func TestContextMayCloseFirst(t *testing.T) {
	m, ctx, q := newMultiplier[float32](t, nil)
	a, b, c := square[float32](t, ctx, 1, 2, 3, 4), square[float32](t, ctx, 5, 6, 7, 8), square[float32](t, ctx, 0, 0, 0, 0)
	must(t, ctx.Close())
	must(t, m.Enqueue(q, NoTrans, NoTrans, 1, a, b, 0, c))
	expect(t, download(t, q, c.Data), 19, 22, 43, 50)
}

func TestSubDeviceMayCloseFirst(t *testing.T) {
	cltest.CheckLeaks(t)
	halves := check.TwoDevices(t, cltest.Device(t))
	ctx := check.Get(cl.NewContext(halves...))(t)
	m := check.Get(New[float32](ctx, halves[0], &Options{CacheDir: t.TempDir()}))(t)
	q, other := check.Get(cl.NewQueue(ctx, halves[0], nil))(t), check.Get(cl.NewQueue(ctx, halves[1], nil))(t)
	must(t, errors.Join(halves[0].Close(), halves[1].Close()))

	a, b, c := square[float32](t, ctx, 1, 2, 3, 4), square[float32](t, ctx, 5, 6, 7, 8), square[float32](t, ctx, 0, 0, 0, 0)
	must(t, m.Enqueue(q, NoTrans, NoTrans, 1, a, b, 0, c))
	expect(t, download(t, q, c.Data), 19, 22, 43, 50)
	expectError(t, m.Enqueue(other, NoTrans, NoTrans, 1, a, b, 0, c), cl.ErrInvalidValue, "another device")
	// This makes its queue only now.
	must(t, onSlices(m.Gemm, RowMajor, newCall[float32, float32](seeded(t), Shape{M: 2, N: 2, K: 2}, 0)))
}
