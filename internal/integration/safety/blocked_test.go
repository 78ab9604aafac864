package safety

import (
	"errors"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// Intel's recent GPUs start a read that has no wait list during the call, even in a blocked queue.
func TestBlockedCommandsDoNotReachTheDriver(t *testing.T) {
	cltest.NoCheck(t) // it counts the driver's calls
	c, q := check.Queue(t, nil)
	b, gate, got := check.Buffer[int32](t, c, 1), newGate(t, c), []int32{-1}
	fills, reads := countCalls(t, "clEnqueueFillBuffer"), countCalls(t, "clEnqueueReadBuffer")
	check.OK(t, errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 2), b.EnqueueRead(q, 0, got), q.Flush()))
	expectCount(t, "fills", fills, 0)
	expectCount(t, "reads", reads, 0)
	check.OK(t, gate.Complete())
	expectCount(t, "reads after Complete", reads, 1)
	check.OK(t, q.Finish())
	check.Computed(t, got, 2)
}

// OpenCLOn12 hangs on one.
func TestCompletedUserEventIsInNoWaitList(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, gate := check.Buffer[int32](t, c, 1), newGate(t, c)
	idOf(gate) // so that the driver has it
	check.Intercept(t, "clEnqueueFillBuffer", func(args []uintptr, next func() uintptr) uintptr {
		if n := uint32(args[6]); n != 0 {
			t.Errorf("the wait list has %d events", n)
		}
		return next()
	})
	check.OK(t, errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 2), gate.Complete(), b.EnqueueFill(q.After(gate), 0, 1, 3)))
	check.Holds(t, q, b, 3)
}

func TestBlockedLaunchKeepsItsArguments(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, gate, other := check.Kernel(t, c, addSource), newGate(t, c), secondQueue(t, c, q)
	x, y, closed := check.Buffer[int32](t, c, 0, 0), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	check.OK(t, errors.Join(
		k.Enqueue(q.After(gate), kernel.Global(2), x, 1),
		k.SetArg(1, 10), k.Enqueue(q, kernel.Global(1)),
		k.Enqueue(q, kernel.Global(1), closed, 5), closed.Close(),
		k.Enqueue(other, kernel.Global(1), y, 100), other.Finish(),
		gate.Complete()))
	check.Holds(t, q, x, 11, 1)

	// The kernel's own are still the last that were set, for package raw too.
	check.OK(t, errors.Join(rawLaunch(q, k), k.Enqueue(q, kernel.Global(1))))
	check.Holds(t, q, y, 300)
}

func rawLaunch(q *cl.Queue, k *kernel.Kernel) error {
	return raw.EnqueueNDRangeKernel(idOf(q), idOf(k), 1, nil, &[]uintptr{1}[0], nil, 0, nil, nil)
}

func TestBlockedLaunchAndArgumentsFromControl(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x, gate := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), newGate(t, c)
	setInC := func(n int32) error {
		return k.Control(func(id raw.Kernel) error { return raw.SetKernelArg(id, 1, 4, unsafe.Pointer(&n)) })
	}
	check.OK(t, errors.Join(
		k.Enqueue(q.After(gate), kernel.Global(1), x, 1),
		setInC(10), k.Enqueue(q, kernel.Global(1)),
		k.Enqueue(q, kernel.Global(1), x, 100),
		setInC(1000), gate.Complete(), k.Enqueue(q, kernel.Global(1))))
	check.Holds(t, q, x, 1111)
}

func TestQueriesOfABlockedCommand(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	gate := newGate(t, c)
	e, userEvents := fillAfter(t, check.Buffer[int32](t, c, 0), 1, q.After(gate)), countCalls(t, "clCreateUserEvent")
	expect := func(e *cl.Event, command info.CommandType, status cl.Status, queue *cl.Queue) {
		t.Helper()
		check.Equal(t, []info.CommandType{check.Get(info.EventCommandType.Get(e))(t)}, command)
		check.Equal(t, []cl.Status{check.Get(info.EventCommandExecutionStatus.Get(e))(t), check.Get(e.Status())(t)}, status, status)
		check.Equal(t, []raw.Context{idOf(check.Get(info.EventContext.Get(e))(t))}, idOf(c))
		check.Equal(t, []*cl.Device{check.Get(info.EventCommandQueue.Get(e))(t).Device()}, queue.Device())
		check.Fails(t, check.Err(info.ProfilingCommandEnd.Get(e)), cl.ErrProfilingInfoNotAvailable)
	}
	expect(gate, raw.COMMAND_USER, cl.Submitted, nil)
	expect(e, raw.COMMAND_FILL_BUFFER, cl.Queued, q)
	check.OK(t, gate.Fail(doom))
	expect(gate, raw.COMMAND_USER, cl.Status(doom), nil)
	expect(e, raw.COMMAND_FILL_BUFFER, cl.Status(cl.ErrExecStatusErrorForEventsInWaitList), q)
	expectCount(t, "user events in the driver", userEvents, 0)

	// C gets an event that has failed.
	failed := check.Get(cl.EventFromRaw(idOf(e)))(t)
	failsBehind(t, doom, failed.Wait(), q.Finish())
}

func TestStatusCallbacksComeBeforeTheEnd(t *testing.T) {
	c, q := check.Queue(t, nil)
	gate, reached := newGate(t, c), make(chan error, 3)
	e, report := markerAfter(t, q, gate), func(err error) { reached <- err }
	check.OK(t, errors.Join(gate.OnStatus(cl.Submitted, report), check.Receive(t, "the user event's status", reached)))
	check.OK(t, errors.Join(e.OnStatus(cl.Submitted, report), e.OnStatus(cl.Running, report)))
	stillWaits(t, "a callback", reached)
	check.OK(t, errors.Join(gate.Complete(), check.Receive(t, "a callback", reached), check.Receive(t, "a callback", reached)))
}
