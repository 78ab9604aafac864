package core

import (
	"errors"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/internal/staging"
	"github.com/opencl/opencl/cl/raw"
)

// Context is what all objects of one cl_context share. It keeps a reference until the last of them is
// released: Intel's driver treats a context as invalid once only its objects refer to it.
type Context struct {
	ID      raw.Context
	Devices []*Device

	holds   atomic.Int64 // Refs that point here
	onError uintptr      // callback ID, or 0
	Driver  *quirk.Context
	Staging staging.Pool
	Checker Checker // nil unless its commands are checked
	Counts  Counts

	forZeros queuesForZeros

	// mu guards the order of commands, here and in queues and events. Nobody calls the driver with it.
	mu       sync.Mutex
	serial   uint64 // of the latest command
	queues   map[raw.CommandQueue]*sharedQueue
	standIns map[raw.Event]*Event

	leakKeeper weak.Pointer[Ref] // while this handle is open, no object of the context is a leak; guarded by traces
}

// ContextRef is the state of a cl.Context.
type ContextRef struct{ Ref }

var contexts = struct {
	sync.Mutex
	byID map[raw.Context]*Context
}{byID: map[raw.Context]*Context{}}

// OwnContext takes over the new context id. The caller holds its devices.
func OwnContext(id raw.Context, devices []*Device, onError uintptr, checker Checker) *ContextRef {
	contexts.Lock()
	defer contexts.Unlock()
	ref := new(ContextRef)
	// The reference is the Context's.
	ref.Own(Resource{Kind: ContextKind, Raw: uintptr(id), Context: newContext(id, devices, onError)})
	ref.Context.Checker = checker
	return ref
}

// newContext makes and registers a Context. The caller has contexts locked, and must add a hold before it unlocks.
func newContext(id raw.Context, devices []*Device, onError uintptr) *Context {
	c := &Context{
		ID: id, Devices: devices, onError: onError, Driver: quirk.ForContext(id, &devices[0].Faults),
		queues: map[raw.CommandQueue]*sharedQueue{}, standIns: map[raw.Event]*Event{},
	}
	for _, d := range devices {
		d.Hold()
	}
	contexts.byID[id] = c
	return c
}

// holdContext finds or makes the Context of id, for the caller to drop.
func holdContext(id raw.Context) (*Context, error) {
	contexts.Lock()
	defer contexts.Unlock()
	c := contexts.byID[id]
	if c == nil {
		devices, err := contextDevices(id)
		if err == nil {
			err = raw.RetainContext(id)
		}
		if err != nil {
			return nil, err
		}
		c = newContext(id, devices, 0)
	}
	c.holds.Add(1)
	return c, nil
}

// holdContextOf is holdContext for the context that ask names.
func holdContextOf(ask query.Func) (*Context, error) {
	id, err := query.Scalar[raw.Context](ask)
	if err != nil {
		return nil, err
	}
	return holdContext(id)
}

func contextDevices(id raw.Context) ([]*Device, error) {
	ids, err := query.Slice[raw.DeviceID](query.Of(raw.GetContextInfo, id, raw.CONTEXT_DEVICES))
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, errs.Refuse("clGetContextInfo", raw.INVALID_CONTEXT, "the context has no devices")
	}
	devices := make([]*Device, len(ids))
	for i, device := range ids {
		if devices[i], err = DeviceOf(device, false); err != nil {
			return nil, err
		}
	}
	return devices, nil
}

// OwnRaw serves the FromRaw functions. It asks for h's context (h itself if context
// is nil), lets describe read what else it needs, and only then retains h and
// gives it to r, so that a failure has nothing to undo.
func OwnRaw[H ~uintptr](r *Ref, kind Kind, h H, context query.Func, retain, release func(H) error, describe func(*Context) error) (err error) {
	if h == 0 {
		return errs.Closed("FromRaw", kind)
	}
	id := raw.Context(h)
	if context != nil {
		if id, err = query.Scalar[raw.Context](context); err != nil {
			return err
		}
	}
	c, err := holdContext(id)
	if err != nil {
		return err
	}
	defer c.drop() //nolint:errcheck // it releases only after another failure
	if describe != nil {
		if err := describe(c); err != nil {
			return err
		}
	}
	if err := retain(h); err != nil {
		return err
	}
	r.Own(Resource{Kind: kind, Raw: uintptr(h), Context: c, Release: Releaser(release)})
	return nil
}

// drop ends a hold on c. The last one releases the driver's context.
func (c *Context) drop() error {
	if c.holds.Add(-1) != 0 {
		return nil
	}
	contexts.Lock()
	// holdContext may have revived c meanwhile; -1 marks it as gone.
	gone := c.holds.CompareAndSwap(0, -1)
	if gone {
		delete(contexts.byID, c.ID)
	}
	contexts.Unlock()
	if !gone {
		return nil
	}
	err := errors.Join(c.Staging.Close(), c.Driver.Release())
	callback.Unregister(c.onError)
	for _, d := range c.Devices {
		d.Drop()
	}
	return err
}

// Device returns c's own state for d, which must be open and one of c's.
func (c *Context) Device(op string, d *Device) (*Device, error) {
	if _, err := Hold(d, op, DeviceKind); err != nil {
		return nil, err
	}
	defer d.Drop()
	own := FindDevice(c.Devices, d.ID())
	if own == nil {
		return nil, errs.Refuse(op, raw.INVALID_DEVICE, "%s is not a device of the context", d.Name)
	}
	return own, nil
}

// Owns refuses an object of another context.
func (c *Context) Owns(op string, r *Ref) error {
	if r.Context.ID != c.ID {
		return errs.Refuse(op, raw.INVALID_CONTEXT, "the %s belongs to another context", r.Kind)
	}
	return nil
}

// AnyDevice returns nil if check does for some device, else its last error.
func (c *Context) AnyDevice(check func(*Device) error) (err error) {
	for _, d := range c.Devices {
		if err = check(d); err == nil {
			break
		}
	}
	return err
}

// CheckSize refuses n elements of size bytes that no device of c could allocate.
func (c *Context) CheckSize(op string, n, size int) error {
	var limit uint64
	for _, d := range c.Devices {
		limit = max(limit, d.MaxAlloc)
	}
	if n <= 0 {
		return errs.Refuse(op, raw.INVALID_BUFFER_SIZE, "the length is %d, and must be at least 1", n)
	}
	if uint64(n) > limit/uint64(size) {
		return errs.Refuse(op, raw.INVALID_BUFFER_SIZE, "%d elements of %d bytes exceed the device's largest allocation, %d bytes", n, size, limit)
	}
	return nil
}
