package proof

import (
	"errors"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/check"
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

func TestReadBehindARawUserEvent(t *testing.T) {
	c, first := check.Queue(t, nil)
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
