package cl_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// appendDigit shows the order of its launches.
const appendDigit = `kernel void k(global int *x, int digit) { x[0] = x[0] * 10 + digit; }`

func TestContextProperties(t *testing.T) {
	d := cltest.Device(t)
	options := &cl.ContextOptions{Properties: []cl.Property{{Name: raw.CONTEXT_INTEROP_USER_SYNC, Value: raw.TRUE}}}
	c, err := cl.NewContextWith(options, d, d)
	if errors.Is(err, cl.ErrInvalidValue) && d.HasExtension("cl_nv_device_attribute_query") {
		t.Skip("NVIDIA's driver refuses CL_CONTEXT_INTEROP_USER_SYNC")
	}
	check.Get(c, err)(t)
	check.Equal(t, c.Devices(), d)
	check.OK(t, c.Control(func(id raw.Context) error {
		list := check.Get(query.Slice[uintptr](query.Of(raw.GetContextInfo, id, raw.CONTEXT_PROPERTIES)))(t)
		check.Equal(t, list[2:], raw.CONTEXT_INTEROP_USER_SYNC, raw.TRUE, 0)
		return nil
	}))
	options.Properties[0].Name = 0
	check.Fails(t, check.Err(cl.NewContextWith(options, d)), cl.ErrInvalidProperty)
}

func TestContextErrorCallback(t *testing.T) {
	d := cltest.Device(t)
	if d.Platform().Name() != "Oclgrind" {
		t.Skip("only Oclgrind is known to report a wrong call through the callback")
	}
	messages := make(chan string, 1)
	c := check.Get(cl.NewContextWith(&cl.ContextOptions{OnError: func(m string) { messages <- m }}, d))(t)
	err := c.Control(func(id raw.Context) error { return check.Err(raw.CreateBuffer(id, 0, 0, nil)) })
	check.Fails(t, err, cl.ErrInvalidBufferSize)
	if m := check.Receive(t, "the callback", messages); !strings.Contains(m, "clCreateBuffer") {
		t.Errorf("got the message %q", m)
	}
}

func TestContextOnDestroy(t *testing.T) {
	d := cltest.Device(t)
	c := check.Get(cl.NewContext(d))(t)
	destroyed := make(chan struct{})
	check.OK(t, c.OnDestroy(func() { close(destroyed) }))
	check.OK(t, c.Close())
	check.Receive(t, "the destructor callback", destroyed)
}

func TestOnDestroyWaitsForARawReference(t *testing.T) {
	c := check.Get(cl.NewContext(cltest.Device(t)))(t)
	var id raw.Context
	destroyed := make(chan struct{})
	check.OK(t, c.OnDestroy(func() { close(destroyed) }))
	check.OK(t, c.Control(func(lent raw.Context) error { id = lent; return raw.RetainContext(id) }))
	check.OK(t, c.Close())
	select {
	case <-destroyed:
		t.Error("the callback came while a reference was left")
	case <-time.After(20 * time.Millisecond):
	}
	check.OK(t, raw.ReleaseContext(id))
	check.Receive(t, "the destructor callback", destroyed)
}

func TestOutOfOrderQueue(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{OutOfOrder: true})
	if !q.OutOfOrder() {
		t.Error("OutOfOrder is false")
	}
	k, x := check.Kernel(t, c, appendDigit), check.Buffer[int32](t, c, 0)
	var first, marker *cl.Event
	check.OK(t, k.Enqueue(q.Record(&first), kernel.Global(1), x, 1))
	defer first.Close()
	check.OK(t, k.Enqueue(q.After(nil).After(first, nil), kernel.Global(1), x, 2))
	check.OK(t, cl.EnqueueBarrier(q))
	check.OK(t, k.Enqueue(q, kernel.Global(1), x, 3))
	check.OK(t, cl.EnqueueMarker(q.Record(&marker)))
	defer marker.Close()
	got := []int32{0}
	check.OK(t, x.Read(q.After(marker), 0, got))
	check.Computed(t, got, 123)
}

func TestUnsupportedQueueIsRefusedBeforeTheDriver(t *testing.T) {
	c, q := check.Queue(t, nil)
	onDevice, err := cl.NewQueue(c, q.Device(), &cl.QueueOptions{OnDevice: true})
	if err == nil {
		check.OK(t, onDevice.Close())
		t.Skip("the device has on-device queues")
	}
	check.Fails(t, err, errors.ErrUnsupported, "on-device queues")
	check.Fails(t, q.SetDeviceDefault(), cl.ErrInvalidCommandQueue)
}

func TestOnDeviceQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	onDevice := check.Get(cl.NewQueue(c, q.Device(), &cl.QueueOptions{DeviceDefault: true, Size: 16 << 10}))(t)
	check.Fails(t, onDevice.Finish(), cl.ErrInvalidCommandQueue)
	if err := onDevice.SetDeviceDefault(); !errors.Is(err, errors.ErrUnsupported) {
		check.OK(t, err)
	}
	k := check.Kernel(t, c, `kernel void k(global int *x, queue_t q) {
		enqueue_kernel(q, CLK_ENQUEUE_FLAGS_WAIT_KERNEL, ndrange_1D(3), ^{ x[get_global_id(0)] = 5; });
	}`, "-cl-std=CL2.0")
	x := check.Buffer[int32](t, c, 0, 0, 0)
	check.Fails(t, k.Enqueue(q, kernel.Global(1), x, q), cl.ErrInvalidArgValue, "not on the device")
	check.OK(t, k.Enqueue(q, kernel.Global(1), x, onDevice))
	check.Holds(t, q, x, 5, 5, 5)
}

func TestFlushBehindUserEvent(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x := check.Kernel(t, c, appendDigit), check.Buffer[int32](t, c, 0)
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.OK(t, k.Enqueue(q.After(gate), kernel.Global(1), x, 4))
	flushed := make(chan error)
	go func() { flushed <- q.Flush() }()
	check.OK(t, check.Receive(t, "Flush", flushed))

	ctx, cancel := context.WithCancelCause(t.Context())
	go cancel(errors.ErrUnsupported)
	check.Fails(t, q.FinishContext(ctx), errors.ErrUnsupported)
	check.OK(t, gate.Complete())
	check.OK(t, q.FinishContext(t.Context()))
	check.Holds(t, q, x, 4)
}

func TestFinishAfterAFailureStillWaits(t *testing.T) {
	c, q := check.Queue(t, nil)
	earlier, doomed := check.Get(cl.NewUserEvent(c))(t), check.Get(cl.NewUserEvent(c))(t)
	x := check.Buffer[int32](t, c, 1)
	check.OK(t, errors.Join(x.EnqueueFill(q.After(earlier), 0, 1, 2), x.EnqueueFill(q.After(doomed), 0, 1, 3)))
	finished := make(chan error, 1)
	go func() { finished <- q.Finish() }()
	time.Sleep(10 * time.Millisecond) // lets Finish begin; the test holds either way
	check.OK(t, doomed.Fail(cl.ErrOutOfResources))
	select {
	case err := <-finished:
		t.Fatalf("Finish returned %v before an earlier command", err)
	case <-time.After(50 * time.Millisecond):
	}
	check.OK(t, earlier.Complete())
	check.Fails(t, check.Receive(t, "Finish", finished), cl.ErrOutOfResources)
	check.Holds(t, q, x, 2)
}

func TestFromRawKeepsTheObject(t *testing.T) {
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	// A context that the binding did not make.
	var c *cl.Context
	check.OK(t, d.Control(func(device raw.DeviceID) error {
		id := check.Get(raw.CreateContext(nil, 1, &device, 0, 0))(t)
		c = check.Get(cl.ContextFromRaw(id))(t)
		return raw.ReleaseContext(id)
	}))
	check.Equal(t, c.Devices(), d)

	first := check.Get(cl.NewQueue(c, d, nil))(t)
	var q *cl.Queue
	var marker *cl.Event
	check.OK(t, first.Control(func(id raw.CommandQueue) error {
		q = check.Get(cl.QueueFromRaw(id))(t)
		var event raw.Event
		check.OK(t, raw.EnqueueMarkerWithWaitList(id, 0, nil, &event))
		marker = check.Get(cl.EventFromRaw(event))(t)
		return raw.ReleaseEvent(event)
	}))
	check.OK(t, first.Close())
	check.Receive(t, "Done", marker.Done())
	check.Fails(t, marker.Complete(), cl.ErrInvalidEvent, "not a user event")
	check.Holds(t, q, check.Buffer[int32](t, c, 8), 8)
	check.Equal(t, []*cl.Device{q.Device()}, d)
}

func TestCloseDuringControl(t *testing.T) {
	c, q := check.Queue(t, nil)
	x := check.Buffer[int32](t, c, 1)
	var releases atomic.Int32
	check.OK(t, x.Control(func(id raw.Mem) error {
		check.Intercept(t, "clReleaseMemObject", func(args []uintptr, next func() uintptr) uintptr {
			if args[0] == uintptr(id) {
				releases.Add(1)
			}
			return next()
		})
		check.OK(t, errors.Join(x.Close(), x.Close()))
		check.Fails(t, x.Read(q, 0, []int32{0}), cl.ErrClosed)
		check.Equal(t, []int32{releases.Load()}, 0)
		return nil
	}))
	check.OK(t, x.Close())
	check.Equal(t, []int32{releases.Load()}, 1)
}

func TestLeakStartsAtTheCallThatMadeIt(t *testing.T) {
	c, _ := check.Queue(t, nil)
	built := check.Get(program.Build(c, appendDigit, nil))(t)
	stop := cl.TrackLeaks()
	check.OK(t, built.Control(func(id raw.Program) error {
		check.Get(program.FromRaw(id))(t)
		return nil
	}))
	leaks := stop()
	if len(leaks) != 1 {
		t.Fatalf("got the leaks %v, want the program", leaks)
	}
	if first, _, _ := strings.Cut(leaks[0].Stack, "\n"); !strings.HasSuffix(first, "/program.FromRaw") {
		t.Errorf("the stack starts at %s", first)
	}
}

func TestTrackLeaks(t *testing.T) {
	d := cltest.Device(t)
	earlier := check.Get(cl.NewContext(d))(t)
	stop := cl.TrackLeaks()
	check.OK(t, check.Get(cl.NewQueue(earlier, d, nil))(t).Close())
	destroyed := make(chan struct{})
	func() {
		b, err := memory.NewBuffer[int32](earlier, 0, 1)
		check.OK(t, errors.Join(err, memory.OnDestroy(b, func() { close(destroyed) })))
	}()
	check.Collected(t, "the dropped buffer", destroyed)
	leaks := stop()
	if len(leaks) != 1 || leaks[0].Kind != "buffer" || !strings.Contains(leaks[0].String(), "queue_test.go") {
		t.Errorf("got the leaks %v, want the buffer", leaks)
	}
}
