package memory_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestCoarseSVM(t *testing.T) {
	c, q := check.Queue(t, nil)
	s := check.Get(memory.NewSVM[int32](c, 0, 6))(t)
	check.Fails(t, check.Err(s.Slice()), cl.ErrInvalidOperation, "Map")
	check.OK(t, errors.Join(s.EnqueueFill(q, 0, 6, 7), s.Write(q, 0, []int32{1}), s.EnqueueWrite(q, 1, []int32{2}), s.EnqueueCopy(q, 4, s, 0, 2)))
	check.Fails(t, s.EnqueueCopy(q, 1, s, 0, 2), cl.ErrMemCopyOverlap)
	check.Fails(t, s.Write(q, 6, []int32{0}), cl.ErrInvalidValue)

	m := check.Get(s.Map(q, memory.MapReadWrite, 0, 6))(t)
	check.Computed(t, m.Slice(), 1, 2, 7, 7, 1, 2)
	m.Slice()[3] = 3
	check.OK(t, m.Close())

	check.OK(t, check.Kernel(t, c, double).Enqueue(q, kernel.Global(2), check.Get(s.Sub(3, 2))(t)))
	got := make([]int32, 6)
	check.OK(t, errors.Join(s.EnqueueRead(q, 0, got[:3]), s.Read(q, 3, got[3:])))
	check.Computed(t, got, 1, 2, 7, 6, 2, 2)
}

func TestFineSVM(t *testing.T) {
	c, q := check.Queue(t, nil)
	s := check.Get(memory.NewSVM[int32](c, memory.SVMFineGrain, 3))(t)
	values := check.Get(s.Slice())(t)
	copy(values, []int32{1, 2, 3})
	check.OK(t, check.Kernel(t, c, double).Enqueue(q, kernel.Global(3), s))
	check.OK(t, q.Finish())
	check.Equal(t, values, 2, 4, 6)
}

func TestSVMMigrate(t *testing.T) {
	c, q := check.Queue(t, nil)
	s, got := check.Get(memory.NewSVM[int32](c, 0, 1))(t), []int32{0}
	check.OK(t, errors.Join(s.Write(q, 0, []int32{4}), s.EnqueueMigrate(q, 0), s.Read(q, 0, got)))
	check.Computed(t, got, 4)
}

func TestSVMIsFreedAfterItsCommands(t *testing.T) {
	cltest.NoCheck(t) // guards would move the addresses
	c, q := check.Queue(t, nil)
	target, link := check.Get(memory.NewSVM[int32](c, 0, 1))(t), check.Get(memory.NewSVM[uint64](c, 0, 1))(t)
	check.OK(t, errors.Join(target.Write(q, 0, []int32{42}), link.Write(q, 0, []uint64{target.Address()})))
	var frees atomic.Int32
	check.Intercept(t, "clSVMFree", func(args []uintptr, next func() uintptr) uintptr {
		if address := uint64(args[1]); address == target.Address() || address == link.Address() {
			frees.Add(1)
		}
		return next()
	})

	k := check.Kernel(t, c, `kernel void k(global ulong *link, global int *out) { *out = *(global int *)*link; }`)
	out, gate := check.Buffer[int32](t, c, 0), check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, k.SetSVMPointers(target))
	check.OK(t, k.Enqueue(q.After(gate), kernel.Global(1), link, out))
	check.OK(t, target.Close())
	check.Fails(t, k.Enqueue(q, kernel.Global(1)), cl.ErrClosed)
	check.OK(t, errors.Join(link.Close(), c.Close()))
	check.Equal(t, []int32{frees.Load()}, 0)

	check.OK(t, gate.Complete())
	check.Holds(t, q, out, 42)
	check.Eventually(t, func() error {
		if frees.Load() != 2 {
			return errors.New("the allocations were not freed")
		}
		return nil
	})
}

func TestPipe(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(memory.NewPipe[int32](c, 4))(t)
	send := check.Kernel(t, c, `kernel void k(write_only pipe int p) { for (int i = 1; i <= 3; i++) write_pipe(p, &i); }`, "-cl-std=CL2.0")
	receive := check.Kernel(t, c, `kernel void k(read_only pipe int p, global int *out) { while (read_pipe(p, out) == 0) out++; }`, "-cl-std=CL2.0")
	out := check.Buffer[int32](t, c, 0, 0, 0, 0)
	check.Fails(t, send.SetArg(0, out), cl.ErrInvalidArgValue, "pipe int p")
	check.Fails(t, send.SetArg(0, check.Get(memory.NewPipe[float32](c, 4))(t)), cl.ErrInvalidArgValue, "float32")
	check.OK(t, send.Enqueue(q, kernel.Global(1), p))
	check.OK(t, p.Control(func(id raw.Mem) error {
		return receive.Enqueue(q, kernel.Global(1), check.Get(memory.ObjectFromRaw(id))(t), out)
	}))
	check.Holds(t, q, out, 1, 2, 3, 0)
}
