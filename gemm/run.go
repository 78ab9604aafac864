package gemm

import (
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
)

// launch enqueues the kernels of one product.
type launch func(r *run, p *problem) error

// enqueue is EnqueueBatch for any types.
func enqueue[In, Out number](e *engine, t cl.Target, batch Batch, tA, tB Transpose, alpha float64, a, b Matrix[In], beta float64, c Matrix[Out]) error {
	if err := e.checkTarget(t); err != nil {
		return err
	}
	p, err := newProblem(batch, tA, tB, alpha, a, b, beta, c)
	switch {
	case err != nil:
		return err
	case p.isEmpty() || p.alpha == 0 && beta == 1:
		return cl.EnqueueMarker(t)
	case p.alpha == 0:
		return e.run(t, e.scale, p)
	}
	chosen, err := e.choose(p.shape)
	if err != nil {
		return err
	}
	return e.run(t, chosen.launch, p)
}

func (e *engine) checkTarget(t cl.Target) error {
	if err := e.checkOpen(); err != nil {
		return err
	}
	if t == nil || t == (*cl.Step)(nil) {
		return closed("queue")
	}
	switch q, _, _ := t.Parts(); {
	case q.Device() == nil:
		return closed("queue")
	case !q.Device().Equal(e.dev):
		return invalid("the queue is for another device (%s) than the multiplier (%s)", q.Device(), e.dev)
	}
	return nil
}

// run makes several launches behave as one command.
type run struct {
	e       *engine
	q       *cl.Queue
	after   []*cl.Event // the caller's events
	last    *cl.Event   // of the latest launch, if chained
	chained bool        // whether each launch waits for the event of the one before
	lent    []*memory.Buffer[byte]
}

func (e *engine) run(t cl.Target, l launch, p *problem) error {
	q, after, done := t.Parts()
	// The queue's own order costs nothing, but only events pass on a failure.
	r := &run{e: e, q: q, after: after, chained: q.OutOfOrder() || len(after) > 0 || done != nil}
	err := l(r, p)
	for _, b := range r.lent {
		err = errors.Join(err, e.scratch.Put(q, b))
	}
	if err == nil && done != nil {
		*done = r.last
		return nil
	}
	return errors.Join(err, r.last.Close())
}

func (r *run) enqueue(k *kernel.Kernel, rng kernel.Range, args ...any) error {
	if !r.chained {
		return k.Enqueue(r.q, rng, args...)
	}
	// Every launch waits for the caller's events: Intel's driver passes a failure
	// on to the commands that wait for it, but no further.
	before := r.last
	if err := k.Enqueue(r.q.After(r.after...).After(before).Record(&r.last), rng, args...); err != nil {
		return err
	}
	return before.Close()
}

// product launches a kernel that takes p's sizes, factors and three MATRIXes, then extra.
func (r *run) product(k *kernel.Kernel, rng kernel.Range, p *problem, extra ...any) error {
	args := append(make([]any, 0, 24),
		int32(p.m), int32(p.n), int32(p.k), r.e.scalarArg(p.alpha), r.e.scalarArg(p.beta))
	return r.enqueue(k, rng, append(p.c.appendTo(p.b.appendTo(p.a.appendTo(args))), extra...)...)
}

// appendTo appends the arguments of common.cl's MATRIX.
func (o operand) appendTo(args []any) []any {
	return append(args, o.buf, int64(o.off), int64(o.step), int32(o.ld))
}

// scratch returns uninitialised memory for this run's launches.
func (r *run) scratch(bytes int) (*memory.Buffer[byte], error) {
	if bytes > r.e.maxScratch {
		return nil, fmt.Errorf("gemm: %d bytes of scratch exceed the bound of %d: %w", bytes, r.e.maxScratch, errOverLimit)
	}
	b, err := r.e.scratch.Get(r.q, bytes)
	if err == nil {
		r.lent = append(r.lent, b)
	}
	return b, err
}
