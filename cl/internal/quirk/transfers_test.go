package quirk_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// These tests give the workarounds for a GPU's driver to PoCL. A user event that only package raw
// knows of stands for a long kernel there.

// withFaults returns a queue of a device that is taken to have more faults.
func withFaults(t *testing.T, add func(*quirk.Faults)) (*cl.Context, *cl.Queue) {
	d := cltest.Device(t)
	if d.Platform().Name() != pocl || d.Type()&cl.CPU == 0 {
		check.Skip(t, "only PoCL can imitate another driver")
	}
	faults := &core.State(d).Faults
	before := *faults
	t.Cleanup(func() { *faults = before })
	add(faults)
	return check.Queue(t, nil)
}

// occupy keeps q busy until the result is called. The binding does not take q for lent.
func occupy(t *testing.T, q *cl.Queue) (free func()) {
	state := core.QueueOf(q)
	gate := check.Get(raw.CreateUserEvent(state.Context.ID))(t)
	check.OK(t, errors.Join(raw.EnqueueBarrierWithWaitList(state.ID(), 1, &gate, nil), cl.EnqueueMarker(q)))
	free = sync.OnceFunc(func() { check.OK(t, errors.Join(raw.SetUserEventStatus(gate, raw.COMPLETE), raw.ReleaseEvent(gate))) })
	t.Cleanup(free)
	return free
}

func countWrites(t *testing.T) *atomic.Int64 {
	calls := new(atomic.Int64)
	check.Intercept(t, "clEnqueueWriteBuffer", func(_ []uintptr, next func() uintptr) uintptr {
		calls.Add(1)
		return next()
	})
	return calls
}

func TestUploadWaitsForTheDownloadOfItsMemory(t *testing.T) {
	cltest.NoCheck(t) // it has a race
	c, q := withFaults(t, func(f *quirk.Faults) { f.UploadsEarly = true })
	from, to, host := check.Buffer[int32](t, c, 1, 2), check.Buffer[int32](t, c, 0, 0), []int32{7, 8, 9}
	other, writes, free := check.Get(cl.NewQueue(c, q.Device(), nil))(t), countWrites(t), occupy(t, q)
	check.OK(t, from.EnqueueRead(q, 0, host[:2]))

	// Neither other memory nor a write that is not behind the read has to wait.
	check.OK(t, errors.Join(to.EnqueueWrite(q, 0, host[2:]), check.Buffer[int32](t, c, 0).Write(other, 0, host[:1])))
	check.OK(t, to.EnqueueWrite(q, 1, host[1:2]))
	check.Equal(t, []int64{writes.Load()}, 2)
	free()
	check.Holds(t, q, to, 9, 2)
}

func TestUploadThatIsHandedOverStillWaits(t *testing.T) {
	c, q := withFaults(t, func(f *quirk.Faults) { f.UploadsEarly = true })
	from, to, host := check.Buffer[int32](t, c, 1), check.Buffer[int32](t, c, 0), []int32{7}
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, errors.Join(from.EnqueueRead(q.After(gate), 0, host), to.EnqueueWrite(q, 0, host)))
	waits := []uint32{}
	check.Intercept(t, "clEnqueueWriteBuffer", func(args []uintptr, next func() uintptr) uintptr {
		waits = append(waits, uint32(args[6]))
		return next()
	})
	check.OK(t, q.Control(func(raw.CommandQueue) error { return nil }))
	check.Equal(t, waits, 1) // a user event of its own, which is all that holds it back on NVIDIA
	check.OK(t, gate.Complete())
	check.Holds(t, q, to, 1)
}

func TestTransfersPastTheDriversRoomWaitInGo(t *testing.T) {
	c, q := withFaults(t, func(f *quirk.Faults) { f.BlocksInLargeTransfers = true })
	host := make([]byte, 20<<20)
	b, writes, free := check.Get(memory.NewBuffer[byte](c, 0, len(host)))(t), countWrites(t), occupy(t, q)
	for range 3 {
		check.OK(t, b.EnqueueWrite(q, 0, host))
	}
	check.OK(t, b.EnqueueFill(q, 0, 1, 5))
	check.Equal(t, []int64{writes.Load()}, 2)
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	check.Fails(t, b.ReadContext(ctx, q, 0, host[:1]), context.DeadlineExceeded)
	free()
	got := []byte{9, 9}
	check.OK(t, b.Read(q, 0, got))
	check.Equal(t, got, 5, 0)
	check.Equal(t, []int64{writes.Load()}, 3)
}

func TestPolledWaits(t *testing.T) {
	c, first := withFaults(t, func(f *quirk.Faults) { f.SpinsInWaits, f.SlowAsyncTransfers = true, true })
	check.Intercept(t, "clWaitForEvents", func(args []uintptr, next func() uintptr) uintptr {
		var status int32
		id := **(**raw.Event)(unsafe.Pointer(&args[1]))
		if err := raw.GetEventInfo(id, raw.EVENT_COMMAND_EXECUTION_STATUS, 4, unsafe.Pointer(&status), nil); err != nil || status > raw.COMPLETE {
			t.Errorf("a wait in the driver for the status %d (%v)", status, err)
		}
		return next()
	})
	var frees []func()
	var results []chan error
	for i := range int32(8) {
		q, b, result := check.Get(cl.NewQueue(c, first.Device(), nil))(t), check.Buffer(t, c, i), make(chan error, 3)
		frees, results = append(frees, occupy(t, q)), append(results, result)
		check.OK(t, b.EnqueueWrite(q, 0, []int32{i}))
		go func() { result <- b.Read(q, 0, []int32{0}) }()
		go func() { result <- q.Finish() }()
		go func() { result <- q.FinishContext(t.Context()) }()
		time.Sleep(time.Millisecond)
	}
	// Whichever of them polls for the others, each ends when its queue is free.
	for _, i := range []int{3, 7, 0, 6, 1, 5, 2, 4} {
		frees[i]()
		for range 3 {
			check.OK(t, check.Receive(t, "a wait", results[i]))
		}
	}
}

func TestHandoverIsRefusedWhereItWouldAbort(t *testing.T) {
	c, q := withFaults(t, func(f *quirk.Faults) { f.AbortsBehindUserEvents = true })
	b, gate := check.Buffer[int32](t, c, 0), check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, b.EnqueueFill(q.After(gate), 0, 1, 1))
	check.Fails(t, q.Control(func(raw.CommandQueue) error { return errors.New("it was called") }), errors.ErrUnsupported, "user event")
	check.Fails(t, q.Finish(), errors.ErrUnsupported)
	check.Holds(t, q, b, 0)
}

func TestKernelIsRenewedAfterSVM(t *testing.T) {
	c, q := withFaults(t, func(f *quirk.Faults) { f.RemembersSVMArguments = true })
	var withSVM uintptr
	check.Intercept(t, "clSetKernelArgSVMPointer", func(args []uintptr, next func() uintptr) uintptr {
		withSVM = args[0]
		return next()
	})
	k, b := check.Kernel(t, c, `kernel void k(global int *x, int n) { *x += n; }`), check.Buffer[int32](t, c, 0)
	check.OK(t, k.Enqueue(q, kernel.Global(1), check.Get(memory.NewSVM[int32](c, 0, 1))(t), 3))
	check.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		if args[1] == withSVM {
			return check.Result(cl.ErrInvalidKernelArgs)
		}
		return next()
	})
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), b, 3), k.Enqueue(q, kernel.Global(1))))
	check.Holds(t, q, b, 6)
}
