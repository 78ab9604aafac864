package disguise_test

import (
	"errors"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// These tests go through package raw, so that no workaround hides what is imitated.

type rawQueue struct {
	device  raw.DeviceID
	context raw.Context
	id      raw.CommandQueue
	buffer  raw.Mem // of one byte
}

func newRawQueue(t *testing.T, o *cl.QueueOptions) (r rawQueue) {
	c, q := check.Queue(t, o)
	check.OK(t, errors.Join(
		q.Device().Control(func(id raw.DeviceID) error { r.device = id; return nil }),
		c.Control(func(id raw.Context) error { r.context = id; return nil }),
		q.Control(func(id raw.CommandQueue) error { r.id = id; return nil }),
		check.Buffer[byte](t, c, 0).Control(func(id raw.Mem) error { r.buffer = id; return nil }),
	))
	return r
}

func (r rawQueue) fill(t *testing.T, value byte, after ...raw.Event) (e raw.Event) {
	check.OK(t, raw.EnqueueFillBuffer(r.id, r.buffer, unsafe.Pointer(&value), 1, 0, 1, uint32(len(after)), unsafe.SliceData(after), &e))
	t.Cleanup(func() { check.OK(t, raw.ReleaseEvent(e)) })
	return e
}

func (r rawQueue) read(t *testing.T) []byte {
	got := make([]byte, 1)
	check.OK(t, raw.EnqueueReadBuffer(r.id, r.buffer, raw.TRUE, 0, 1, unsafe.Pointer(&got[0]), 0, nil, nil))
	return got
}

func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

func TestApple(t *testing.T) {
	if !check.Imitating(t, "apple") {
		return
	}
	r := newRawQueue(t, nil)
	platform := check.Get(cl.DefaultDevice())(t).Platform()
	check.Equal(t, []string{platform.Name()}, "Apple")
	check.OK(t, platform.Control(func(id raw.PlatformID) error {
		check.Fails(t, raw.GetDeviceIDs(id, raw.DEVICE_TYPE_ACCELERATOR, 0, nil, new(uint32)), cl.ErrInvalidValue)
		return nil
	}))
	check.Equal(t, check.Get(platform.Devices(cl.Accelerator))(t))
	check.Fails(t, check.Err(raw.CreateCommandQueueWithProperties(r.context, r.device, nil)), errors.ErrUnsupported, "OpenCL 2.0")
	check.Fails(t, raw.GetDeviceInfo(r.device, raw.DEVICE_SVM_CAPABILITIES, 0, nil, new(uintptr)), cl.ErrInvalidValue)

	r.fill(t, 1)
	lost := byte(2)
	check.OK(t, raw.EnqueueFillBuffer(r.id, r.buffer, unsafe.Pointer(&lost), 1, 0, 1, 0, nil, nil))
	check.Equal(t, r.read(t), 1)

	origin, size := new([3]uintptr), &[3]uintptr{1, 1, 1}
	err := raw.EnqueueReadBufferRect(r.id, r.buffer, raw.TRUE, &origin[0], &origin[0], &size[0], 0, 0, 0, 0, unsafe.Pointer(&lost), 0, nil, nil)
	check.Fails(t, err, cl.ErrOutOfResources)

	source := cString("kernel void k() {}")
	p := check.Get(raw.CreateProgramWithSource(r.context, 1, &source, nil))(t)
	for _, options := range []string{"-DA  -DB", " -DA", "-I."} {
		check.Fails(t, raw.BuildProgram(p, 0, nil, cString(options), 0, 0), cl.ErrInvalidBuildOptions)
	}
	check.OK(t, errors.Join(raw.BuildProgram(p, 0, nil, cString(`-I . -DA="1  + 2"`), 0, 0), raw.ReleaseProgram(p)))
}

func TestLazy(t *testing.T) {
	if !check.Imitating(t, "lazy") {
		return
	}
	shows := func(want int32, events ...raw.Event) {
		t.Helper()
		for _, e := range events {
			var state int32
			check.OK(t, raw.GetEventInfo(e, raw.EVENT_COMMAND_EXECUTION_STATUS, 4, unsafe.Pointer(&state), nil))
			check.Equal(t, []int32{state}, want)
		}
	}
	r := newRawQueue(t, nil)
	first, second, third := r.fill(t, 1), r.fill(t, 2), r.fill(t, 3)
	called := make(chan struct{})
	callback := purego.NewCallback(func(_, _, _ uintptr) uintptr { close(called); return 0 })
	check.OK(t, errors.Join(raw.SetEventCallback(third, raw.COMPLETE, callback, 0), raw.Flush(r.id)))
	shows(raw.SUBMITTED, first, second, third)
	check.OK(t, raw.WaitForEvents(1, &second))
	shows(raw.COMPLETE, first, second)
	shows(raw.SUBMITTED, third)
	select {
	case <-called:
		t.Error("the callback came before a wait")
	default:
	}
	check.Equal(t, r.read(t), 3)
	shows(raw.COMPLETE, third)
	check.Receive(t, "the callback", called)

	r = newRawQueue(t, &cl.QueueOptions{OutOfOrder: true})
	first, apart := r.fill(t, 1), r.fill(t, 1)
	second = r.fill(t, 1, first)
	check.OK(t, raw.WaitForEvents(1, &second))
	shows(raw.COMPLETE, first, second)
	shows(raw.SUBMITTED, apart)
	check.OK(t, raw.Finish(r.id))
	shows(raw.COMPLETE, apart)
}
