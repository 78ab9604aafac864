package cl

import (
	"errors"

	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/timeline"
	"github.com/opencl/opencl/cl/raw"
)

// Context is a group of devices of one platform that share memory objects, programs and
// events (cl_context).
type Context core.Handle[core.ContextRef]

// Property is a setting that an extension defines: one entry of a C property list. Name is
// a constant of package raw.
type Property struct{ Name, Value uint64 }

// appendProperties adds properties and the terminator to a C list.
func appendProperties[T uintptr | uint64](op string, list []T, properties []Property) ([]T, error) {
	for _, p := range properties {
		if p.Name == 0 {
			return nil, errs.Refuse(op, ErrInvalidProperty, "a property's name is 0")
		}
		list = append(list, T(p.Name), T(p.Value))
	}
	return append(list, 0), nil
}

// ContextOptions are the optional settings of a context, for [NewContextWith].
type ContextOptions struct {
	// Properties are settings that extensions define. They follow CL_CONTEXT_PLATFORM, which the binding sets.
	Properties []Property
	// OnError gets each message from the driver, on a goroutine of its own (pfn_notify).
	OnError func(message string)
}

// NewContext makes the context in which queues, memory and programs for these devices live
// (clCreateContext). They must be of one platform, and of OpenCL 1.2 or later.
func NewContext(devs ...*Device) (*Context, error) { return NewContextWith(nil, devs...) }

// NewContextWith is [NewContext] with options, which may be nil.
func NewContextWith(o *ContextOptions, devs ...*Device) (*Context, error) {
	const op = "clCreateContext"
	if o == nil {
		o = new(ContextOptions)
	}
	if len(devs) == 0 {
		return nil, errs.Invalid(op, "no device was given")
	}
	var devices []*core.Device
	for _, dev := range devs {
		d, err := core.Hold(core.State(dev), op, core.DeviceKind)
		if err != nil {
			return nil, err
		}
		defer d.Drop()
		if err := d.Needs(op, clversion.V12); err != nil {
			return nil, err
		}
		if first := core.State(devs[0]); d.Platform != first.Platform {
			return nil, errs.Refuse(op, ErrInvalidDevice, "%s and %s are of different platforms", first.Name, d.Name)
		}
		if core.FindDevice(devices, d.ID()) == nil {
			devices = append(devices, d)
		}
	}
	properties, err := appendProperties(op, []uintptr{raw.CONTEXT_PLATFORM, devices[0].Platform.Raw}, o.Properties)
	if err != nil {
		return nil, err
	}

	if err := timeline.StartForProfiler(); err != nil {
		return nil, &Error{Op: op, Err: err}
	}
	var notify, onErrorID uintptr
	if onError := o.OnError; onError != nil {
		notify, onErrorID = callback.ErrorTrampoline(), callback.Register(func(message string) { go onError(message) })
	}
	ids := core.DeviceIDs(devices)
	id, check, err := checker.CreateContext(devices[0], func() (raw.Context, error) {
		return raw.CreateContext(&properties[0], uint32(len(ids)), &ids[0], notify, onErrorID)
	})
	if err != nil {
		callback.Unregister(onErrorID)
		return nil, err
	}
	return core.Wrap[Context](core.OwnContext(id, devices, onErrorID, check)), nil
}

// ContextFromRaw returns a handle of a context that C or package raw made, for the caller to close
// (clRetainContext).
func ContextFromRaw(id raw.Context) (*Context, error) {
	s := new(core.ContextRef)
	err := core.OwnRaw(&s.Ref, core.ContextKind, id, nil, raw.RetainContext, raw.ReleaseContext, nil)
	if err != nil {
		return nil, err
	}
	return core.Wrap[Context](s), nil
}

// Clone returns a second handle of the context, which must be closed separately (clRetainContext). It
// stays usable after c is closed.
func (c *Context) Clone() (*Context, error) {
	s, err := core.Hold(core.State(c), "clRetainContext", core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return ContextFromRaw(s.Context.ID)
}

// Devices returns the devices that c was made with (CL_CONTEXT_DEVICES). These are the original handles,
// not new ones for the caller to close.
func (c *Context) Devices() []*Device {
	var devices []*Device
	if s := core.State(c); s != nil {
		for _, d := range s.Context.Devices {
			devices = append(devices, wrapDevice(d))
		}
	}
	return devices
}

// ContextStats is a snapshot of a context's memory, handles and commands.
type ContextStats struct {
	Bytes       int64 // in unreleased buffers, images and SVM, except those stored in a user's slice
	PooledBytes int64 // the part of Bytes that is idle in pools, including gemm's and algo's
	Handles     int64 // open handles, including the context's own
	// PendingCommands counts the enqueued commands that no wait has yet shown to have ended.
	PendingCommands int64
}

// Stats returns c's counters, or zeros if c is nil. It calls no driver, and suits expvar:
//
//	expvar.Publish("opencl", expvar.Func(func() any { return ctx.Stats() }))
func (c *Context) Stats() ContextStats {
	if s := core.State(c); s != nil {
		return ContextStats(s.Context.Stats())
	}
	return ContextStats{}
}

// OnDestroy has f run, on a goroutine of its own, once c and all of its objects have been
// released (clSetContextDestructorCallback, OpenCL 3.0).
func (c *Context) OnDestroy(f func()) error {
	const op = "clSetContextDestructorCallback"
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return err
	}
	defer s.Drop()
	if err := s.Context.Devices[0].Needs(op, clversion.V30); err != nil {
		return err
	}
	return s.Context.Driver.OnDestroy(f)
}

// Control lends the driver's handle to f, for package raw or a C library (cl_context). It
// is valid until f returns.
func (c *Context) Control(f func(raw.Context) error) error {
	return core.Control(core.RefOf(core.State(c)), core.ContextKind, f)
}

// Close releases the context (clReleaseContext). Its objects stay usable. Under OPENCL_CHECK it also returns
// a finding that the program has ignored, such as that of a command that has ended with no wait for it.
func (c *Context) Close() error {
	s := core.State(c)
	err := core.RefOf(s).Close()
	if s != nil {
		if k, ok := s.Context.Checker.(*checker.Checker); ok {
			err = errors.Join(err, k.IgnoredFinding())
		}
	}
	return err
}
