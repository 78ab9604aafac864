package safety

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// chainer runs chains of commands through queues and a kernel that it shares with others. Each chain has a
// buffer of its own, which must end with what the commands that succeeded have made of it.
type chainer struct {
	*testing.T
	random *rand.Rand
	c      *cl.Context
	shared []*cl.Queue
	own    *cl.Queue
	k      *kernel.Kernel
	fails  bool // its user events may; otherwise it hands commands over

	b       *memory.Buffer[int32]
	want    int32
	helpers sync.WaitGroup
}

func TestChainsThroughSharedQueues(t *testing.T) {
	for name, fails := range map[string]bool{"failures": true, "handovers": false} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, nil)
			if !fails {
				needRealUserEvents(t, q)
				if check.Driver() == "intel-gpu" {
					check.Skip(t, "it hangs in an unmap behind a real user event")
				}
			}
			shared := []*cl.Queue{q, secondQueue(t, c, q)}
			if third, err := cl.NewQueue(c, q.Device(), &cl.QueueOptions{OutOfOrder: true}); !errors.Is(err, errors.ErrUnsupported) {
				shared = append(shared, check.Get(third, err)(t))
			}
			k := check.Kernel(t, c, `kernel void k(global int *p, int v) { p[0] = (p[0] * 3 + v) & 0xffff; }`)
			var chainers sync.WaitGroup
			for seed := range uint64(6) {
				ch := &chainer{T: t, random: rand.New(rand.NewPCG(*firstSeed, seed)), c: c, shared: shared, own: secondQueue(t, c, q), k: k, fails: fails}
				chainers.Go(func() {
					for i := 0; i < 150 && !t.Failed(); i++ {
						ch.run()
					}
				})
			}
			check.OK(t, check.Receive(t, "the chains", inBackground(func() error { chainers.Wait(); return nil })))
			for _, q := range shared {
				check.OK(t, errors.Join(mayFail(q.Finish()), q.Finish()))
			}
		})
	}
}

func (ch *chainer) allow(err error) {
	if err != nil && (!ch.fails || mayFail(err) != nil) {
		ch.Error(err)
	}
}

func (ch *chainer) anyQueue() *cl.Queue { return ch.shared[ch.random.IntN(len(ch.shared))] }

func (ch *chainer) run() {
	b, err := memory.NewBufferFrom(ch.c, 0, []int32{0})
	ch.allow(err)
	defer b.Close()
	ch.b, ch.want = b, 0

	var events []*cl.Event
	var effects []func()
	var last *cl.Event
	for range 1 + ch.random.IntN(10) {
		q, gate := ch.anyQueue(), ch.maybeGate()
		effect, err := ch.link(q.After(last, gate, last, gate), &last)
		if ch.allow(err); err != nil {
			ch.allow(q.Finish())
			break
		}
		events, effects = append(events, last), append(effects, effect)
		ch.meddle(q, last)
	}

	hasFailed := false
	for i, e := range events {
		err := e.Wait()
		if ch.allow(errors.Join(err, e.Close())); err == nil && hasFailed {
			ch.Error("a command succeeded behind a failure")
		}
		if hasFailed = err != nil; !hasFailed {
			effects[i]()
		}
	}
	ch.helpers.Wait()
	got := []int32{-1}
	ch.allow(b.Read(ch.own, 0, got))
	check.Computed(ch, got, ch.want)
}

// maybeGate returns nil, or a user event that ends by itself and is closed with the test.
func (ch *chainer) maybeGate() *cl.Event {
	if ch.random.IntN(3) > 0 {
		return nil
	}
	gate, delay, fails := newGate(ch, ch.c), time.Duration(ch.random.IntN(300))*time.Microsecond, ch.fails && ch.random.IntN(8) == 0
	ch.helpers.Go(func() {
		if time.Sleep(delay); fails {
			ch.allow(gate.Fail(doom))
		} else {
			ch.allow(gate.Complete())
		}
	})
	return gate
}

// link enqueues the chain's next step. Its effect is for the model, should it succeed.
func (ch *chainer) link(step cl.Step, done **cl.Event) (effect func(), err error) {
	v, host, nothing := ch.random.Int32N(1000), []int32{-1}, func() {}
	var half *cl.Event // of a step of two commands
	defer func() { ch.allow(half.Close()) }()
	switch ch.random.IntN(10) {
	case 0:
		return func() { ch.want = v }, ch.b.EnqueueFill(step.Record(done), 0, 1, v)
	case 1:
		return func() { ch.want = v }, ch.b.EnqueueWrite(step.Record(done), 0, []int32{v})
	case 2:
		return func() { check.Computed(ch, host, ch.want) }, ch.b.EnqueueRead(step.Record(done), 0, host)
	case 3:
		return nothing, cl.EnqueueBarrier(step.Record(done))
	case 4:
		return nothing, cl.EnqueueMarker(step.Record(done))
	case 5:
		m, err := ch.b.EnqueueMap(step.Record(&half), memory.MapRead, 0, 1)
		if err != nil {
			return nil, err
		}
		if v%2 == 0 {
			m.Slice()
		}
		err = m.EnqueueUnmap(ch.anyQueue().After(half).Record(done))
		return nothing, errors.Join(err, m.Close())
	case 6: // through the host and back, which some drivers must delay
		if err := ch.b.EnqueueRead(step.Record(&half), 0, host); err != nil {
			return nil, err
		}
		if err = ch.b.EnqueueWrite(ch.anyQueue().After(half).Record(done), 0, host); err != nil {
			ch.allow(half.Wait())
		}
		return nothing, err
	}
	return func() { ch.want = (ch.want*3 + v) & 0xffff }, ch.k.Enqueue(step.Record(done), kernel.Global(1), ch.b, v)
}

// meddle may do something that changes no result.
func (ch *chainer) meddle(q *cl.Queue, e *cl.Event) {
	switch n := ch.random.IntN(20); {
	case n == 0:
		e.Done()
	case n == 1:
		ch.helpers.Go(func() { ch.allow(q.Finish()) })
	case n == 2:
		ctx, cancel := context.WithTimeout(ch.Context(), 50*time.Microsecond)
		defer cancel()
		_ = q.FinishContext(ctx) // which may end in any way
	case n == 3:
		ch.allow(check.Err(e.Status()))
	case n == 4:
		ch.allow(e.OnStatus(cl.Running, func(error) {}))
	case ch.fails:
	case n == 5:
		ch.allow(q.Control(func(raw.CommandQueue) error { return nil }))
	case n == 6:
		ch.allow(e.Control(func(raw.Event) error { return nil }))
	case n == 7:
		ch.allow(ch.k.Control(func(raw.Kernel) error { return nil }))
	}
}
