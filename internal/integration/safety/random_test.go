package safety

import (
	"errors"
	"flag"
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
	"github.com/opencl/opencl/internal/testutil/check"
)

const bufferLength = 64

var firstSeed = flag.Uint64("seed", 0, "the first of TestRandomPrograms' seven seeds")

// world is what random programs share. Any of them may close the kernel or a buffer
// under another's feet, or fail another's commands in the common queue.
type world struct {
	c       *cl.Context
	program *program.Program
	common  *cl.Queue
	kernel  atomic.Pointer[kernel.Kernel]
	exposed atomic.Pointer[memory.Buffer[int32]]

	constants *memory.Buffer[int32] // 0, 1, 2 …, which all map for reading
}

// newWorld makes one, which is left to the garbage collector.
func newWorld(t testing.TB, d *cl.Device) *world {
	w := new(world)
	var contextErr, buildErr, queueErr, bufferErr error
	w.c, contextErr = cl.NewContext(d)
	w.program, buildErr = program.Build(w.c, addSource, nil)
	w.common, queueErr = cl.NewQueue(w.c, d, nil)
	w.constants, bufferErr = memory.NewBufferFrom(w.c, memory.ReadOnly, check.Count[int32](2*bufferLength))
	check.OK(t, errors.Join(contextErr, buildErr, queueErr, bufferErr))
	return w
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
	if !slices.Equal(got, want) && check.Computes() {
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

	switch a.random.IntN(20) {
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
	case 14:
		copy(part, values)
		err = a.behindUserEvent(func(t cl.Target) error { return b.Write(t, off, values) }, true)
	case 15:
		err = a.behindUserEvent(func(t cl.Target) error { return b.Write(t, off, values) }, false)
	case 16:
		if other.Buffer != b.Buffer && other.want != nil {
			copy(part, other.want)
			err = a.readIntoMapping(b.Buffer, off, n, other.Buffer)
		}
	case 17:
		err = a.useCommonQueue()
	case 18:
		err = a.useSVM(values)
	case 19:
		if !confusesMappings() {
			err = a.mapConstants(off%4, n)
		}
	}
	if errors.Is(err, cl.ErrClosed) {
		err, want = nil, b.want
	}
	if b.want = want; a.q.OutOfOrder() {
		err = errors.Join(err, cl.EnqueueBarrier(a.q))
	}
	return err
}

// behindUserEvent makes a blocking call behind a user event, which ends at any moment of it.
func (a *actor) behindUserEvent(call func(cl.Target) error, completes bool) error {
	gate, err := cl.NewUserEvent(a.c)
	if err != nil {
		return err
	}
	target := a.q.After(gate)
	result := inBackground(func() error { return call(target) })
	for range a.random.IntN(20) {
		runtime.Gosched()
	}
	if completes {
		return errors.Join(gate.Complete(), <-result, a.discard(gate))
	}
	return errors.Join(gate.Close(), mustFail(<-result), mayFail(a.q.Finish())) // the call may have been refused
}

func mustFail(err error) error {
	if err == nil {
		return errors.New("a command behind a failed user event succeeded")
	}
	return mayFail(err)
}

func mayFail(err error) error {
	if errors.Is(err, cl.ErrExecStatusErrorForEventsInWaitList) {
		return nil
	}
	return err
}

// readIntoMapping copies through a mapping, which it closes under the transfer.
func (a *actor) readIntoMapping(to *memory.Buffer[int32], off, n int, from *memory.Buffer[int32]) error {
	m, err := to.Map(a.q, memory.MapReadWrite, off, n)
	if err != nil {
		return err
	}
	err = from.EnqueueRead(a.q, 0, m.Slice())
	if a.random.IntN(2) == 0 {
		return errors.Join(err, m.Close())
	}
	return errors.Join(err, m.EnqueueUnmap(a.q))
}

// mapConstants maps a part that others map too, perhaps behind a user event.
func (a *actor) mapConstants(off, n int) error {
	gate, err := cl.NewUserEvent(a.c)
	if a.random.IntN(2) == 0 {
		err = errors.Join(err, gate.Close())
		gate = nil
	}
	var mapped *cl.Event
	m, mapErr := a.constants.EnqueueMap(a.q.After(gate).Record(&mapped), memory.MapRead, off, n)
	if a.random.IntN(2) == 0 {
		m.Slice() // too early to know the driver's address
	}
	if gate != nil {
		err = errors.Join(err, gate.Complete(), a.discard(gate))
	}
	err = errors.Join(err, mapErr, mapped.Wait(), differs(m.Slice(), check.Count[int32](off + n)[off:]), a.discard(mapped))
	if a.random.IntN(2) == 0 {
		return errors.Join(err, m.Close())
	}
	return errors.Join(err, m.EnqueueUnmap(a.q))
}

// useCommonQueue launches where others do, behind a user event that may fail.
func (a *actor) useCommonQueue() error {
	x, bufferErr := memory.NewBufferFrom(a.c, 0, []int32{0})
	gate, gateErr := cl.NewUserEvent(a.c)
	var launched *cl.Event
	err := errors.Join(bufferErr, gateErr, a.kernel.Load().Enqueue(a.common.After(gate).Record(&launched), kernel.Global(1), x, 1))
	if err != nil {
		return errors.Join(mayFail(err), gate.Close(), mayFail(a.common.Finish())) // through another's user event
	}
	if a.random.IntN(2) == 0 {
		return errors.Join(gate.Fail(cl.ErrOutOfResources), mustFail(launched.Wait()), mayFail(a.common.Finish()))
	}
	got := []int32{0}
	if err := errors.Join(gate.Complete(), launched.Wait()); err != nil {
		return mayFail(err) // through another's user event
	}
	if err := x.Read(a.common, 0, got); err != nil {
		return mayFail(err)
	}
	return differs(got, []int32{1})
}

// useSVM sends values through an allocation, which it closes under the commands.
func (a *actor) useSVM(values []int32) error {
	s, err := memory.NewSVM[int32](a.c, 0, len(values))
	if errors.Is(err, errors.ErrUnsupported) {
		return nil
	}
	var written, read *cl.Event
	got := make([]int32, len(values))
	err = errors.Join(err, s.EnqueueWrite(a.q.Record(&written), 0, values), s.EnqueueRead(a.q.After(written).Record(&read), 0, got))
	if err == nil && a.random.IntN(2) == 0 {
		m, mapErr := s.Map(a.q.After(read), memory.MapRead, 0, len(values))
		err = errors.Join(mapErr, differs(m.Slice(), values), m.Close())
	}
	return errors.Join(err, s.Close(), read.Wait(), differs(got, values))
}

// changeQueue moves to a new queue, which waits for the old one and for a user event.
func (a *actor) changeQueue() error {
	q, queueErr := cl.NewQueue(a.c, a.q.Device(), &cl.QueueOptions{OutOfOrder: a.random.IntN(3) == 0})
	if errors.Is(queueErr, errors.ErrUnsupported) {
		q, queueErr = cl.NewQueue(a.c, a.q.Device(), nil)
	}
	gate, gateErr := cl.NewUserEvent(a.c)
	var last *cl.Event
	err := errors.Join(queueErr, gateErr, cl.EnqueueMarker(a.q.Record(&last)), cl.EnqueueBarrier(q.After(last, gate)),
		a.discard(last), a.discard(a.q), gate.Complete(), a.discard(gate))
	a.q = q
	return err
}

func TestRandomPrograms(t *testing.T) {
	d := cltest.Device(t)
	check.Computes() // before its calls could be counted
	l := newLedger(t)
	var destroyed []chan struct{}
	for seed := *firstSeed; seed < *firstSeed+7; seed++ {
		w := newWorld(t, d)
		if gone := make(chan struct{}); d.Version() >= cl.MakeVersion(3, 0, 0) && !l.keepsQueues {
			check.OK(t, w.c.OnDestroy(func() { close(gone) }))
			destroyed = append(destroyed, gone)
		}
		var actors sync.WaitGroup
		for i := range 2 + seed%7 {
			actors.Go(func() {
				a := &actor{world: w, random: rand.New(rand.NewPCG(seed, i))}
				var err error
				a.q, err = cl.NewQueue(w.c, d, nil)
				for step := 0; step < 300 && err == nil; step++ {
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
	for _, gone := range destroyed {
		check.Collected(t, "a context", gone)
	}
}
