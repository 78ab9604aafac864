package cl

import (
	"context"
	"errors"
	"math"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Queue carries commands to one device, which by default runs them in order
// (cl_command_queue). As a [Target], it runs a command with no wait list and no event.
type Queue core.Handle[*core.Queue]

// QueueOptions are the properties of a queue. The zero value is an in-order
// queue on the host.
type QueueOptions struct {
	Profiling  bool // events have a Profile (CL_QUEUE_PROFILING_ENABLE)
	OutOfOrder bool // only events and barriers order commands (CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)

	OnDevice      bool // a queue_t for kernels; implies OutOfOrder (CL_QUEUE_ON_DEVICE)
	DeviceDefault bool // for get_default_queue; implies OnDevice (CL_QUEUE_ON_DEVICE_DEFAULT)
	Size          int  // the bytes of an on-device queue; 0 for the device's choice (CL_QUEUE_SIZE)

	Properties []Property // settings that extensions define, such as CL_QUEUE_PRIORITY_KHR
}

func (o *QueueOptions) bits() uint64 {
	var bits uint64
	if o.Profiling {
		bits |= raw.QUEUE_PROFILING_ENABLE
	}
	if o.OutOfOrder || o.OnDevice || o.DeviceDefault {
		bits |= raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
	}
	if o.OnDevice || o.DeviceDefault {
		bits |= raw.QUEUE_ON_DEVICE
	}
	if o.DeviceDefault {
		bits |= raw.QUEUE_ON_DEVICE_DEFAULT
	}
	return bits
}

const newQueueOp = "clCreateCommandQueueWithProperties"

// check refuses options that are invalid, or that d does not support.
func (o *QueueOptions) check(d *core.Device) error {
	onDevice := o.bits()&raw.QUEUE_ON_DEVICE != 0
	if o.Size < 0 || o.Size > math.MaxUint32 || o.Size > 0 && !onDevice {
		return errs.Invalid(newQueueOp, "Size is %d; only an on-device queue has one, below 4 GiB", o.Size)
	}
	for _, p := range o.Properties {
		if p.Name == raw.QUEUE_PROPERTIES || p.Name == raw.QUEUE_SIZE {
			return errs.Refuse(newQueueOp, ErrInvalidProperty, "property %#x is set by the other fields of QueueOptions", p.Name)
		}
	}
	switch {
	case onDevice:
		return core.Offers[uint32](d, newQueueOp, "on-device queues", clversion.V20, raw.DEVICE_MAX_ON_DEVICE_QUEUES, 0)
	case o.OutOfOrder:
		return core.Offers[uint64](d, newQueueOp, "out-of-order queues", clversion.V12,
			raw.DEVICE_QUEUE_ON_HOST_PROPERTIES, raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
	}
	return nil
}

// NewQueue makes a queue for a device of c (clCreateCommandQueueWithProperties, or
// clCreateCommandQueue before OpenCL 2.0). The options may be nil.
func NewQueue(c *Context, d *Device, o *QueueOptions) (*Queue, error) {
	if o == nil {
		o = new(QueueOptions)
	}
	s, err := core.Hold(core.State(c), newQueueOp, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	device, err := s.Context.Device(newQueueOp, core.State(d))
	if err != nil {
		return nil, err
	}
	if err := o.check(device); err != nil {
		return nil, err
	}
	id, err := createQueue(s.Context.ID, device, o)
	if err != nil {
		return nil, err
	}
	q := core.OwnQueue(s.Context, id, device, o.bits())
	return core.Wrap[Queue](&q.Self), nil
}

func createQueue(c raw.Context, d *core.Device, o *QueueOptions) (id raw.CommandQueue, err error) {
	bits := o.bits()
	if bits&raw.QUEUE_ON_DEVICE == 0 {
		bits |= core.RecordingProperties()
	}
	list := []uint64{raw.QUEUE_PROPERTIES, bits}
	if o.Size > 0 {
		list = append(list, raw.QUEUE_SIZE, uint64(o.Size))
	}
	if list, err = appendProperties(newQueueOp, list, o.Properties); err != nil {
		return 0, err
	}
	if err = d.Needs(newQueueOp, clversion.V20); err == nil {
		id, err = raw.CreateCommandQueueWithProperties(c, d.ID(), &list[0])
	}
	// The OpenCL library may lack the function even if the device is new enough.
	if errors.Is(err, errors.ErrUnsupported) && len(o.Properties) == 0 && o.bits()&raw.QUEUE_ON_DEVICE == 0 {
		return raw.CreateCommandQueue(c, d.ID(), bits)
	}
	return id, err
}

// QueueFromRaw returns a handle of a queue that C or package raw made, for the caller to close
// (clRetainCommandQueue).
func QueueFromRaw(id raw.CommandQueue) (*Queue, error) {
	q, err := core.RetainQueue(id, false)
	if err != nil {
		return nil, err
	}
	return core.Wrap[Queue](&q.Self), nil
}

// Device returns the device that q was made for (CL_QUEUE_DEVICE). It is the original handle, not a new
// one for the caller to close.
func (q *Queue) Device() *Device {
	if s := core.QueueOf(q); s != nil {
		return wrapDevice(s.Device)
	}
	return nil
}

// OutOfOrder reports whether q may run its commands in any order
// (CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE).
func (q *Queue) OutOfOrder() bool {
	s := core.QueueOf(q)
	return s != nil && !s.InOrder()
}

// Flush has the device start on q's commands, without waiting for them (clFlush).
func (q *Queue) Flush() error {
	s := core.QueueOf(q)
	if err := core.HoldHostQueue(s, "clFlush"); err != nil {
		return err
	}
	defer s.Drop()
	return s.Flush()
}

// Finish waits for the commands that q has now, and not for later ones, and reports a failure
// of any of them (clFinish). A failure stops the commands that follow it until Finish has
// reported it; after that q works again.
func (q *Queue) Finish() error { return q.FinishContext(context.Background()) }

// FinishContext is [Queue.Finish] that gives up when ctx ends, and then returns ctx's cause. The commands
// go on: OpenCL cannot cancel them.
func (q *Queue) FinishContext(ctx context.Context) error {
	const op = "clFinish"
	if ctx == nil {
		return errs.Invalid(op, "the context.Context is nil")
	}
	s := core.QueueOf(q)
	if err := core.HoldHostQueue(s, op); err != nil {
		return err
	}
	defer s.Drop()
	return s.Finish(ctx)
}

// SetDeviceDefault makes the on-device queue q the one that get_default_queue returns
// (clSetDefaultDeviceCommandQueue).
func (q *Queue) SetDeviceDefault() error {
	const op = "clSetDefaultDeviceCommandQueue"
	s, err := core.Hold(core.QueueOf(q), op, core.QueueKind)
	if err != nil {
		return err
	}
	defer s.Drop()
	if !s.OnDevice() {
		return errs.Refuse(op, ErrInvalidCommandQueue, "it is not an on-device queue")
	}
	err = s.Device.Needs(op, clversion.V21)
	if s.Device.Version >= clversion.V30 {
		err = core.Offers[uint64](s.Device, op, "a replaceable default queue", clversion.V30,
			raw.DEVICE_DEVICE_ENQUEUE_CAPABILITIES, raw.DEVICE_QUEUE_REPLACEABLE_DEFAULT)
	}
	if err != nil {
		return err
	}
	return raw.SetDefaultDeviceCommandQueue(s.Context.ID, s.Device.ID(), s.ID())
}

// Control lends the driver's handle to f, for package raw or a C library (cl_command_queue). It is valid
// until f returns. Commands that wait in Go for a user event are first given to the driver; if that event
// then fails, the driver decides what becomes of them, as in C. Control returns an error if a failure has
// stopped the queue.
func (q *Queue) Control(f func(raw.CommandQueue) error) error {
	s := core.QueueOf(q)
	if err := core.HoldForControl(core.RefOf(s), core.QueueKind, f); err != nil {
		return err
	}
	defer s.Drop()
	return s.Control(f)
}

// Close releases the queue (clReleaseCommandQueue). The commands in it still run.
func (q *Queue) Close() error {
	s := core.QueueOf(q)
	var flushErr error
	// An open event of q postpones the release, and with it the flush that a release implies.
	if core.HoldHostQueue(s, "clFlush") == nil {
		flushErr = s.Flush()
		s.Drop()
	}
	return errors.Join(flushErr, core.RefOf(s).Close())
}
