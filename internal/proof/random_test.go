package proof

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/check"
)

const bufferLength = 64

// world is what random programs share. Any of them may close the kernel or a buffer
// under another's feet.
type world struct {
	c       *cl.Context
	program *program.Program
	kernel  atomic.Pointer[kernel.Kernel]
	exposed atomic.Pointer[memory.Buffer[int32]]
}

// modelled is a buffer and what it must hold once its owner's commands have run.
type modelled struct {
	*memory.Buffer[int32]
	want []int32
}

// actor is one random program.
type actor struct {
	*world
	random  *rand.Rand
	q       *cl.Queue
	buffers [4]modelled
}

// discard closes c, or leaves it to the garbage collector.
func (a *actor) discard(c io.Closer) error {
	if a.random.IntN(2) == 0 {
		return nil
	}
	return c.Close()
}

func (a *actor) values(n int) []int32 {
	values := make([]int32, n)
	for i := range values {
		values[i] = a.random.Int32N(1000)
	}
	return values
}

func differs(got, want []int32) error {
	if !slices.Equal(got, want) {
		return fmt.Errorf("got %v, want %v", got, want)
	}
	return nil
}

// step does one thing. A command that meets a closed handle must have done nothing.
func (a *actor) step() (err error) {
	b, other := &a.buffers[a.random.IntN(len(a.buffers))], a.buffers[a.random.IntN(len(a.buffers))]
	off := a.random.IntN(bufferLength)
	n := 1 + a.random.IntN(bufferLength-off)
	values, want := a.values(n), slices.Clone(b.want)
	if want == nil {
		want = make([]int32, bufferLength)
	}
	part := want[off : off+n]

	switch a.random.IntN(14) {
	case 0, 1:
		_ = a.discard(b.Buffer)
		want = a.values(bufferLength)
		b.Buffer, err = memory.NewBufferFrom(a.c, []memory.Flags{0, memory.UseHostPtr}[a.random.IntN(2)], slices.Clone(want))
	case 2:
		copy(part, values)
		err = b.EnqueueWrite(a.q, off, values)
	case 3:
		copy(part, slices.Repeat(values[:1], n))
		err = b.EnqueueFill(a.q, off, n, values[0])
	case 4:
		if other.Buffer != b.Buffer && other.want != nil {
			copy(part, other.want)
			err = b.EnqueueCopy(a.q, off, other.Buffer, 0, n)
		}
	case 5, 6:
		for i := range part {
			part[i] += values[0]
		}
		err = a.kernel.Load().Enqueue(a.q, kernel.Global(n).Offset(off).Local(1), b.Buffer, values[0])
	case 7:
		if err = b.Read(a.q, off, values); err == nil {
			err = differs(values, part)
		}
	case 8:
		var e *cl.Event
		if err = b.EnqueueRead(a.q.Record(&e), off, values); err == nil && a.random.IntN(3) > 0 {
			<-e.Done()
			err = errors.Join(e.Wait(), differs(values, part), a.discard(e))
		}
	case 9:
		var m *memory.Mapping[int32]
		if m, err = b.Map(a.q, memory.MapReadWrite, off, n); err == nil {
			err = differs(m.Slice(), part)
			copy(m.Slice(), values)
			copy(part, values)
			err = errors.Join(err, m.Close())
		}
	case 10:
		err = a.changeQueue()
	case 11:
		var k *kernel.Kernel
		if k, err = kernel.New(a.program, "k"); err == nil {
			err = a.discard(a.kernel.Swap(k))
		}
	case 12:
		err = a.discard(a.exposed.Swap(b.Buffer))
	case 13:
		if a.random.IntN(4) == 0 {
			runtime.GC()
		}
	}
	if errors.Is(err, cl.ErrClosed) {
		return nil
	}
	b.want = want
	return err
}

// changeQueue moves to a new queue, which waits for the old one and for a user event.
func (a *actor) changeQueue() error {
	q, queueErr := cl.NewQueue(a.c, a.q.Device(), nil)
	gate, gateErr := cl.NewUserEvent(a.c)
	var last *cl.Event
	err := errors.Join(queueErr, gateErr, cl.EnqueueMarker(a.q.Record(&last)), cl.EnqueueBarrier(q.After(last, gate)),
		a.discard(last), a.discard(a.q), gate.Complete(), a.discard(gate))
	a.q = q
	return err
}

func TestRandomPrograms(t *testing.T) {
	d := cltest.Device(t)
	l := newLedger(t)
	for seed := range uint64(3) {
		w := new(world)
		var contextErr, buildErr error
		w.c, contextErr = cl.NewContext(d)
		w.program, buildErr = program.Build(w.c, addSource, nil)
		check.OK(t, errors.Join(contextErr, buildErr))
		var actors sync.WaitGroup
		for i := range uint64(4) {
			actors.Go(func() {
				a := &actor{world: w, random: rand.New(rand.NewPCG(seed, i))}
				var err error
				a.q, err = cl.NewQueue(w.c, d, nil)
				for step := 0; step < 600 && err == nil; step++ {
					err = a.step()
				}
				if err != nil {
					t.Errorf("seed %d, goroutine %d: %v", seed, i, err)
				}
			})
		}
		actors.Wait()
	}
	l.settle("with everything dropped")
}
