package memory_test

import (
	"errors"
	"math"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// lender is a pool of int32 under test.
type lender struct {
	*memory.Pool[int32]
	t testing.TB
}

func newLender(t testing.TB, c *cl.Context, elements int) lender {
	return lender{check.Get(memory.NewPool[int32](c, 4*elements))(t), t}
}

func (p lender) get(q *cl.Queue, n int) *memory.Buffer[int32] {
	p.t.Helper()
	b := check.Get(p.Get(q, n))(p.t)
	if b.Len() < n {
		p.t.Fatalf("asked for %d elements and got %d", n, b.Len())
	}
	return b
}

// cycle gets a buffer and puts it back.
func (p lender) cycle(q *cl.Queue, n int) *memory.Buffer[int32] {
	p.t.Helper()
	b := p.get(q, n)
	check.OK(p.t, p.Put(q, b))
	return b
}

func isOpen(b *memory.Buffer[int32]) bool {
	return b.Control(func(raw.Mem) error { return nil }) == nil
}

func TestPoolReusesOnTheSameQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := newLender(t, c, 10_000)
	small, large := p.cycle(q, 100), p.cycle(q, 1000)
	if small == large || small.Len() > 125 {
		t.Fatalf("100 and 1000 elements got buffers of %d and %d", small.Len(), large.Len())
	}
	if p.cycle(q, 1) != small || p.cycle(q, 101) != small || p.cycle(q, 500) != large {
		t.Error("the smallest buffer that fits was not reused")
	}
	if other := p.cycle(check.Get(cl.NewQueue(c, q.Device(), nil))(t), 100); other == small || other == large {
		t.Error("another queue got a buffer that the first may still be using")
	}
	if first, second := p.get(q, 1000), p.get(q, 1000); first == second {
		t.Error("one buffer was lent twice")
	}
}

func TestPoolWaitsForAnOutOfOrderQueue(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{OutOfOrder: true})
	p, gate := newLender(t, c, 100), check.Get(cl.NewUserEvent(c))(t)
	busy := p.get(q, 4)
	check.OK(t, errors.Join(busy.EnqueueFill(q.After(gate), 0, 4, 1), p.Put(q, busy)))
	if p.get(q, 4) == busy {
		t.Error("a buffer was reused while a command waited to write it")
	}
	check.OK(t, errors.Join(gate.Complete(), q.Finish()))
	if p.get(check.Get(cl.NewQueue(c, q.Device(), nil))(t), 4) != busy {
		t.Error("a buffer whose commands have ended was not reused")
	}
}

func TestPoolIsBounded(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := newLender(t, c, 128)
	a, b, d, huge := p.get(q, 64), p.get(q, 64), p.get(q, 64), p.get(q, 129)
	check.OK(t, errors.Join(p.Put(q, a), p.Put(q, b), p.Put(q, d), p.Put(q, huge)))
	check.Equal(t, []bool{isOpen(a), isOpen(b), isOpen(d), isOpen(huge)}, false, true, true, false)

	onLoan := p.get(q, 64)
	check.OK(t, p.Close())
	check.Equal(t, []bool{isOpen(b), onLoan == d, isOpen(d)}, false, true, true)
	check.OK(t, p.Put(q, onLoan))
	check.Equal(t, []bool{isOpen(onLoan)}, false)
}

// Each buffer goes back before its commands have run.
func TestPoolFromManyGoroutines(t *testing.T) {
	c, shared := check.Queue(t, nil)
	p := newLender(t, c, 40)
	var workers sync.WaitGroup
	for worker := range int32(4) {
		q := shared
		if worker >= 2 {
			q = check.Get(cl.NewQueue(c, q.Device(), nil))(t)
		}
		workers.Go(func() {
			got := make([]int32, 50)
			for i := range got {
				b, err := p.Get(q, 1+i%20)
				if err = errors.Join(err, b.EnqueueFill(q, 0, 1, worker<<8|int32(i)), b.EnqueueRead(q, 0, got[i:i+1]), p.Put(q, b)); err != nil {
					t.Error(err)
				}
			}
			err := q.Finish()
			for i, v := range got {
				if err != nil || v != worker<<8|int32(i) && check.Computes() {
					t.Errorf("worker %d read %#x in turn %d: %v", worker, v, i, err)
				}
			}
		})
	}
	workers.Wait()
}

func TestPoolRefusesMisuse(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := newLender(t, c, 100)
	returned := p.cycle(q, 4)
	for name, test := range map[string]struct{ err, want error }{
		"nil context":    {check.Err(memory.NewPool[int32](nil, 1)), cl.ErrClosed},
		"negative limit": {check.Err(memory.NewPool[int32](c, -1)), cl.ErrInvalidValue},
		"pointers":       {check.Err(memory.NewPool[*int32](c, 1)), cl.ErrInvalidValue},
		"no elements":    {check.Err(p.Get(q, 0)), cl.ErrInvalidBufferSize},
		"huge":           {check.Err(p.Get(q, math.MaxInt)), cl.ErrInvalidBufferSize},
		"nil queue":      {check.Err(p.Get(nil, 1)), cl.ErrClosed},
		"nil pool":       {check.Err((*memory.Pool[int32])(nil).Get(q, 1)), cl.ErrClosed},
		"zero pool":      {check.Err(new(memory.Pool[int32]).Get(q, 1)), cl.ErrClosed},
		"put twice":      {p.Put(q, returned), cl.ErrInvalidMemObject},
		"stranger":       {p.Put(q, check.Buffer[int32](t, c, 1)), cl.ErrInvalidMemObject},
		"nil buffer":     {p.Put(q, nil), cl.ErrClosed},
	} {
		if !errors.Is(test.err, test.want) {
			t.Errorf("%s: got %v, want %v", name, test.err, test.want)
		}
	}

	check.OK(t, errors.Join(returned.Close(), c.Close()))
	if !isOpen(p.get(q, 4)) {
		t.Error("the pool lent a buffer that was closed behind its back")
	}
}

// BenchmarkPool fills a temporary buffer of 16 MiB. Drivers allocate on first use, so
// the fill is what shows the cost.
func BenchmarkPool(b *testing.B) {
	const n = 4 << 20
	for name, kept := range map[string]int{"reused": n, "fresh": 0} {
		b.Run(name, func(b *testing.B) {
			c, q := check.Queue(b, nil)
			p := newLender(b, c, kept)
			for b.Loop() {
				buf, err := p.Get(q, n)
				check.OK(b, errors.Join(err, buf.EnqueueFill(q, 0, n, 1), p.Put(q, buf), q.Finish()))
			}
		})
	}
}
