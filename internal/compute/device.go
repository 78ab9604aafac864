// Package compute is what any library of kernels needs: a device with its limits,
// programs that are built once, chains of launches that act as one command, and
// scratch memory. It uses the binding's public API, and package hook.
package compute

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/hook"
)

// Library names a library of kernels in its errors.
type Library struct {
	Name  string // of the package, such as "gemm"
	Owner string // its users' word for the object that owns the Device, such as "multiplier"
}

// Invalid reports a bad argument.
func (l Library) Invalid(format string, args ...any) error {
	return l.Refuse(cl.ErrInvalidValue, format, args...)
}

// Closed returns the error for a handle, named by what, that is nil or closed.
func (l Library) Closed(what string) error { return l.Refuse(cl.ErrClosed, "%s", what) }

// Refuse returns an error that matches cause.
func (l Library) Refuse(cause error, format string, args ...any) error {
	return &cl.Error{Op: l.Name, Err: fmt.Errorf("%s: %w", fmt.Sprintf(format, args...), cause)}
}

// Device is a device of a context, with all that a library has built for it. Any
// number of goroutines may use it at once.
type Device struct {
	Limits
	Context *cl.Context // this and Handle are clones, since the caller may close theirs
	Handle  *cl.Device

	IsChecked bool // whether OPENCL_CHECK is on for the context

	library  Library
	cacheDir string
	scratch  *memory.Pool[byte]
	outcomes *Cache[any, outcome] // of Once
	closed   atomic.Bool
}

// Open returns a Device for d, which must be one of c's. Programs are kept in cacheDir
// between processes, unless it is empty.
func (l Library) Open(c *cl.Context, d *cl.Device, cacheDir string) (*Device, error) {
	dev := &Device{library: l, cacheDir: cacheDir, outcomes: NewCache[any, outcome](math.MaxInt)}
	if err := dev.open(c, d); err != nil {
		return nil, errors.Join(err, dev.Close())
	}
	return dev, nil
}

func (d *Device) open(c *cl.Context, handle *cl.Device) (err error) {
	if d.Context, err = c.Clone(); err != nil {
		return err
	}
	if d.Handle, err = handle.Clone(); err != nil {
		return err
	}
	d.Keep(d.Handle)
	d.IsChecked = hook.IsChecked(d.Context)
	if d.Limits, err = readLimits(d.Handle); err != nil {
		return err
	}
	if !slices.ContainsFunc(d.Context.Devices(), d.Handle.Equal) {
		return d.library.Invalid("%s is not a device of the context", d.Handle)
	}
	d.scratch, err = NewScratchPool[byte](d)
	return err
}

// NewScratchPool returns a pool for memory that the library writes before it reads, and so need not be zeroed.
func NewScratchPool[T any](d *Device) (*memory.Pool[T], error) {
	p, err := memory.NewPool[T](d.Context, d.MaxScratch)
	if err == nil {
		hook.SkipZeroing(p)
		d.Keep(p)
	}
	return p, err
}

// Keep stops h from being reported as a leak while d is open. It is for a handle that is kept for later calls. Keep
// does not close h: its owner must, no later than d.
func (d *Device) Keep(h io.Closer) { cl.ExcuseLeak(h, d.Context) }

// CheckOpen returns an error if d is closed.
func (d *Device) CheckOpen() error {
	if d.closed.Load() {
		return d.library.Closed(d.library.Owner)
	}
	return nil
}

// CheckTarget returns an error unless d is open and t has a queue of its device.
func (d *Device) CheckTarget(t cl.Target) error {
	switch t.(type) {
	case *cl.Queue, cl.Step:
	case nil:
		return cmp.Or(d.CheckOpen(), d.library.Closed("queue"))
	default:
		return d.library.Invalid("the target is a %T; pass a *cl.Queue or a cl.Step itself", t)
	}
	switch q, _, _ := t.Parts(); {
	case d.closed.Load():
		return d.CheckOpen()
	case q.Device() == nil:
		return d.library.Closed("queue")
	case !q.Device().Equal(d.Handle):
		return d.library.Invalid("the queue is for another device (%s) than the %s (%s)", q.Device(), d.library.Owner, d.Handle)
	}
	return nil
}

// Close marks d as closed, closes dependents, and then releases all that d has. Commands that were enqueued still run.
func (d *Device) Close(dependents ...io.Closer) error {
	if d.closed.Swap(true) {
		return nil
	}
	return CloseAll(append(dependents, d.outcomes, d.scratch, d.Handle, d.Context)...)
}

// CloseAll closes each in turn, and joins the errors.
func CloseAll(closers ...io.Closer) (err error) {
	for _, c := range closers {
		err = errors.Join(err, c.Close())
	}
	return err
}
