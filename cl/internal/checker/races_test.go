package checker_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

const side = 64

// user is a command that writes or reads all of x, with a value that x does not hold. It returns its line.
type user func(t *testing.T, on cl.Target, x *memory.Buffer[int32], value int32) string

func users(t *testing.T, c *cl.Context) (writers, readers map[string]user) {
	store, copyAll := storeKernel(t, c), copyKernel(t, c)
	writers = map[string]user{
		"kernel": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], value int32) string {
			return here(t, store.Enqueue(on, kernel.Global(x.Len()), x, 0, value))
		},
		"fill": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], value int32) string {
			return here(t, x.EnqueueFill(on, 0, x.Len(), value))
		},
		"write": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], _ int32) string {
			return here(t, x.EnqueueWrite(on, 0, make([]int32, x.Len())))
		},
	}
	readers = map[string]user{
		"reading kernel": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], _ int32) string {
			return here(t, copyAll.Enqueue(on, kernel.Global(x.Len()), zeros(t, c, x.Len()), x))
		},
		"read": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], _ int32) string {
			return here(t, x.EnqueueRead(on, 0, make([]int32, x.Len())))
		},
		"copy": func(t *testing.T, on cl.Target, x *memory.Buffer[int32], _ int32) string {
			return here(t, zeros(t, c, x.Len()).EnqueueCopy(on, 0, x, 0, x.Len()))
		},
	}
	return writers, readers
}

// tryPair runs two commands on two queues, with nothing to order them and then with each thing that does.
func tryPair(t *testing.T, c *cl.Context, a, b *cl.Queue, first, second user, isRace bool) {
	x := zeros(t, c, side)
	one, other := first(t, a, x, 1), second(t, b, x, 2)
	if err := finishAll(a, b); isRace {
		check.Fails(t, err, cl.ErrCheck, "race", "element 0")
		if earlier, later, _ := strings.Cut(fmt.Sprint(err), "enqueued later"); !strings.Contains(earlier, one) || !strings.Contains(later, other) {
			t.Errorf("want %s and then %s in: %v", one, other, err)
		}
	} else {
		check.OK(t, err)
	}

	var ran *cl.Event
	first(t, a.Record(&ran), x, 3)
	defer ran.Close()
	second(t, b.After(ran), x, 4)
	check.OK(t, finishAll(a, b))

	first(t, a, x, 5)
	check.OK(t, a.Finish())
	second(t, b, x, 6)
	check.OK(t, b.Finish())
}

func TestRaces(t *testing.T) {
	c, a := checked(t)
	b := anotherQueue(t, c, nil)
	writers, readers := users(t, c)
	try := func(firsts, seconds map[string]user, isRace bool) {
		for name, first := range firsts {
			for otherName, second := range seconds {
				t.Run(name+" and "+otherName, func(t *testing.T) { tryPair(t, c, a, b, first, second, isRace) })
			}
		}
	}
	try(writers, writers, true)
	try(writers, readers, true)
	try(readers, writers, true)
	try(readers, readers, false)
}

func TestRaceInAnOutOfOrderQueue(t *testing.T) {
	c, _ := checked(t)
	q, k, x := anotherQueue(t, c, &cl.QueueOptions{OutOfOrder: true}), storeKernel(t, c), zeros(t, c, side)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(side), x, 0, 1), cl.EnqueueBarrier(q), k.Enqueue(q, kernel.Global(side), x, 0, 2), q.Finish()))
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(side), x, 0, 3), k.Enqueue(q, kernel.Global(1), x, 9, 4)))
	check.Fails(t, q.Finish(), cl.ErrCheck, "race", "element 9 of out")
}

func TestBlocksOfAMatrixAreNoRace(t *testing.T) {
	c, a := checked(t)
	queues := []*cl.Queue{a, anotherQueue(t, c, nil)}
	k := check.Kernel(t, c, `kernel void k(global int *out, global const int *in, int left) {
		int i = get_global_id(1) * 64 + left + get_global_id(0);
		out[i] = in[i] + 1;
	}`)
	in, out, got := zeros(t, c, side*side), zeros(t, c, side*side), make([]int32, side*side)
	data := check.Count[int32](side * side)
	for i, q := range queues {
		at := memory.Layout{X: i * side / 2, RowPitch: side}
		block := memory.Rect{Width: side / 2, Height: side, Src: at, Dst: at}
		check.OK(t, errors.Join(in.EnqueueWriteRect(q, block, data), k.Enqueue(q, kernel.Global(side/2, side), out, in, at.X), out.EnqueueReadRect(q, block, got)))
	}
	check.OK(t, finishAll(queues...))
	for i := range data {
		data[i]++
	}
	check.Equal(t, got, data...)
}

func TestSliceChangesDuringATransfer(t *testing.T) {
	c, q := checked(t)
	x, host := zeros(t, c, side), make([]int32, side)
	line := here(t, x.EnqueueWrite(q, 0, host))
	host[5] = 1
	check.Fails(t, q.Finish(), cl.ErrCheck, line, "changed at element 5")

	var read *cl.Event
	line = here(t, x.EnqueueRead(q.Record(&read), 0, host))
	defer read.Close()
	for held := c.Stats().PendingCommands; held > 0; held = c.Stats().PendingCommands { // this tells the checker nothing
		runtime.Gosched()
	}
	host[6] = 2
	check.Fails(t, read.Wait(), cl.ErrCheck, line, "changed at element 6")

	check.OK(t, errors.Join(x.EnqueueRead(q, 0, host), x.EnqueueFill(q, 0, side, 3), x.EnqueueRead(q, 0, host), x.EnqueueWrite(q, 0, host), q.Finish()))
}

func TestLaunchOnMappedMemory(t *testing.T) {
	c, q := checked(t)
	k, in, out := copyKernel(t, c), zeros(t, c, side), zeros(t, c, side)
	m, err := in.Map(q, memory.MapWrite, 8, 4)
	check.OK(t, err)
	check.Fails(t, k.Enqueue(q, kernel.Global(side), out, in), cl.ErrCheck, "kernel k", "races_test.go", "got in", "mapped for writing, from element 8")
	check.OK(t, m.EnqueueUnmap(q))
	check.Get(in.Map(q, memory.MapRead, 0, side))(t)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(side), out, in), q.Finish()))
}

func TestDoneIsAWait(t *testing.T) {
	c, a := checked(t)
	b, x := anotherQueue(t, c, nil), zeros(t, c, side)
	var filled *cl.Event
	check.OK(t, x.EnqueueFill(a.Record(&filled), 0, side, 1))
	defer filled.Close()
	time.Sleep(50 * time.Millisecond) // so that it has ended unseen
	<-filled.Done()
	check.OK(t, x.Read(b, 0, make([]int32, side)))
}

func TestAKernelThatReadsAHaloIsNoRace(t *testing.T) {
	c, a := checked(t)
	b, grid := anotherQueue(t, c, nil), check.Buffer(t, c, make([]int32, side*side)...)
	check.OK(t, storeKernel(t, c).Enqueue(a, kernel.Global(side*side-side), grid, side, 1))
	check.OK(t, errors.Join(copyKernel(t, c).Enqueue(b, kernel.Global(side), zeros(t, c, side), grid), finishAll(a, b)))
}
