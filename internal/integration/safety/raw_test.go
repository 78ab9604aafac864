package safety

import (
	"errors"
	"strings"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestFinishCoversRawCommands(t *testing.T) {
	for name, options := range map[string]*cl.QueueOptions{"in order": nil, "out of order": {OutOfOrder: true}} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, options)
			b, value := check.Buffer[int32](t, c, 0), int32(7)
			check.OK(t, errors.Join(raw.EnqueueFillBuffer(idOf(q), idOf(b), unsafe.Pointer(&value), 4, 0, 4, 0, nil, nil), q.Finish()))
			check.Holds(t, check.Get(cl.NewQueue(c, q.Device(), nil))(t), b, 7)
		})
	}
}

func isPoCLOnCUDA(q *cl.Queue) bool {
	d := q.Device()
	return d.Platform().Name() == "Portable Computing Language" && strings.HasPrefix(d.Name(), "NVIDIA")
}

// needRealUserEvents skips a test that has a command behind one.
func needRealUserEvents(t *testing.T, q *cl.Queue) {
	if isPoCLOnCUDA(q) {
		t.Skip("PoCL's CUDA device aborts behind a user event")
	}
}

func TestReadBehindARawUserEvent(t *testing.T) {
	c, first := check.Queue(t, nil)
	needRealUserEvents(t, first)
	if first.Device().Platform().Name() == "Oclgrind" {
		t.Skip("it spins behind a user event that the binding has not seen")
	}
	b, id := check.Buffer[int32](t, c, 0), check.Get(raw.CreateUserEvent(idOf(c)))(t)
	check.OK(t, raw.EnqueueBarrierWithWaitList(idOf(first), 1, &id, nil))
	q, enqueued := check.Get(cl.QueueFromRaw(idOf(first)))(t), afterCall(t, "clEnqueueReadBuffer")
	result := inBackground(func() error { return b.Read(q, 0, []int32{0}) })
	check.Receive(t, "the read", enqueued)
	check.OK(t, errors.Join(check.Get(cl.EventFromRaw(id))(t).Complete(), raw.ReleaseEvent(id), check.Receive(t, "Read", result)))
}

// rawCopy enqueues a copy of one element through package raw.
func rawCopy(q raw.CommandQueue, to, from *memory.Buffer[int32], after ...raw.Event) error {
	return raw.EnqueueCopyBuffer(q, idOf(from), idOf(to), 0, 0, 4, uint32(len(after)), unsafe.SliceData(after), nil)
}

func TestControlHandsBlockedCommandsOver(t *testing.T) {
	type buffer = *memory.Buffer[int32]
	for name, copyInC := range map[string]func(q, other *cl.Queue, last *cl.Event, to, from buffer) error{
		"queue": func(q, _ *cl.Queue, _ *cl.Event, to, from buffer) error {
			return q.Control(func(id raw.CommandQueue) error { return rawCopy(id, to, from) })
		},
		"event": func(_, other *cl.Queue, last *cl.Event, to, from buffer) error {
			return last.Control(func(id raw.Event) error { return rawCopy(idOf(other), to, from, id) })
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, nil)
			k, x, y := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
			before, other, apart := secondQueue(t, c, q), secondQueue(t, c, q), secondQueue(t, c, q)
			gate, doomed, host := newGate(t, c), newGate(t, c), []int32{0}
			unrelated := markerAfter(t, apart, doomed)

			// The value goes through another queue, a kernel and the host.
			filled := fillAfter(t, x, 5, before.After(gate))
			check.OK(t, errors.Join(k.Enqueue(q.After(filled), kernel.Global(1), x, 1), x.EnqueueRead(q, 0, host), x.EnqueueFill(q, 0, 1, 0)))
			last := recorded(t, func(done **cl.Event) error { return x.EnqueueWrite(q.Record(done), 0, host) })
			check.OK(t, errors.Join(copyInC(q, other, last, y, x), q.Flush(), before.Flush()))
			ended := inBackground(last.Wait)
			stillWaits(t, "Wait", ended)

			failures := countCalls(t, "clSetUserEventStatus")
			check.OK(t, doomed.Fail(doom))
			failsBehind(t, doom, unrelated.Wait(), apart.Finish())
			expectCount(t, "failures in the driver", failures, 0)

			check.OK(t, errors.Join(gate.Complete(), check.Receive(t, "Wait", ended), q.Finish(), other.Finish()))
			check.Holds(t, q, y, 6)
		})
	}
}

// C does not say when it enqueues to a queue of its own, so nothing waits in Go there.
func TestQueueOfCKeepsItsOrder(t *testing.T) {
	c, ours := check.Queue(t, nil)
	id := check.Get(raw.CreateCommandQueue(idOf(c), idOf(ours.Device()), 0))(t)
	q, gate := check.Get(cl.QueueFromRaw(id))(t), newGate(t, c)
	x, y := check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	check.OK(t, errors.Join(x.EnqueueFill(q.After(gate), 0, 1, 7), rawCopy(id, y, x), gate.Complete(), raw.ReleaseCommandQueue(id)))
	check.Holds(t, q, y, 7)
}

// One command behind one user event is the failure that every driver survives.
func TestFailureAfterControlIsReported(t *testing.T) {
	c, q := check.Queue(t, nil)
	needRealUserEvents(t, q)
	b, gate := check.Buffer[int32](t, c, 0), newGate(t, c)
	e := fillAfter(t, b, 1, q.After(gate))
	idOf(q)
	behind := fillAfter(t, b, 2, q.After())
	check.OK(t, gate.Fail(doom))
	failsBehind(t, doom, e.Wait(), behind.Wait(), b.Read(q, 0, []int32{0}), q.Finish())
}

func TestCommandThatIsBlockedInsideControl(t *testing.T) {
	c, q := check.Queue(t, nil)
	needRealUserEvents(t, q)
	x, y, gate := check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0), newGate(t, c)
	check.OK(t, q.Control(func(id raw.CommandQueue) error {
		return errors.Join(x.EnqueueFill(q.After(gate), 0, 1, 7), rawCopy(id, y, x))
	}))
	check.OK(t, gate.Complete())
	check.Holds(t, q, y, 7)
}

// A read through package raw would give old data.
func TestControlOfAStoppedQueueIsRefused(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, gate := check.Buffer[int32](t, c, 0), newGate(t, c)
	check.OK(t, errors.Join(b.EnqueueFill(q.After(gate), 0, 1, 7), gate.Fail(doom)))
	failsBehind(t, doom, q.Control(raw.Finish), q.Finish())
	check.OK(t, q.Control(raw.Finish))
}

// Oclgrind spins in such a call, and takes no other but the one that ends the user event.
func TestCompleteBesideARawFinish(t *testing.T) {
	c, q := check.Queue(t, nil)
	needRealUserEvents(t, q)
	b, gate := check.Buffer[int32](t, c, 0), newGate(t, c)
	check.OK(t, b.EnqueueFill(q.After(gate), 0, 1, 7))
	idOf(gate)
	finished := inBackground(func() error { return q.Control(raw.Finish) })
	stillWaits(t, "clFinish", finished)
	check.OK(t, errors.Join(check.Receive(t, "Complete", inBackground(gate.Complete)), check.Receive(t, "clFinish", finished)))
	check.Holds(t, q, b, 7)
}

// C, or another handle, may set its arguments between any two launches.
func TestKernelWithAnotherUser(t *testing.T) {
	c, q := check.Queue(t, nil)
	needRealUserEvents(t, q)
	first := check.Kernel(t, c, addSource)
	second := check.Get(kernel.FromRaw(idOf(first)))(t)
	for _, pair := range [][2]*kernel.Kernel{{first, second}, {second, first}} {
		k, other, one := pair[0], pair[1], kernel.Global(1)
		x, y, gate := check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0), newGate(t, c)
		check.OK(t, errors.Join(k.Enqueue(q, one, x, 1), other.Enqueue(q, one, y, 10), k.Enqueue(q, one, x, 1)))
		check.OK(t, errors.Join(k.Enqueue(q.After(gate), one, x, 1), other.Enqueue(q, one, y, 10), gate.Complete()))
		check.Holds(t, q, x, 3)
		check.Holds(t, q, y, 20)
	}
}
