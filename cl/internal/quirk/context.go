package quirk

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Context makes the calls that end a cl_context.
type Context struct {
	id                raw.Context
	hangsOnDestructor bool

	mu          sync.Mutex
	destructors []func() // that the driver has not been given
}

// ForContext must be called before the first use of a context whose driver has the faults f.
func ForContext(id raw.Context, f *Faults) *Context {
	if f.NotThreadSafe {
		serialise()
	}
	return &Context{id: id, hangsOnDestructor: f.HangsOnDestructor}
}

const destructorOp = "clSetContextDestructorCallback"

// OnDestroy has f run, on a goroutine of its own, once the driver has destroyed the context.
func (c *Context) OnDestroy(f func()) error {
	if f == nil || !c.hangsOnDestructor {
		return callback.OnDestroy(destructorOp, raw.SetContextDestructorCallback, c.id, f)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.destructors = append(c.destructors, f)
	return nil
}

// Release gives up the binding's reference. If that is the last, it runs the destructors that were
// kept from the driver. Otherwise only the driver can tell when they are due.
func (c *Context) Release() error {
	if len(c.destructors) == 0 {
		return raw.ReleaseContext(c.id)
	}
	references, err := query.Scalar[uint32](query.Of(raw.GetContextInfo, c.id, raw.CONTEXT_REFERENCE_COUNT))
	for _, f := range c.destructors {
		if references == 1 {
			defer func() { go f() }()
		} else {
			err = errors.Join(err, callback.OnDestroy(destructorOp, raw.SetContextDestructorCallback, c.id, f))
		}
	}
	return errors.Join(err, raw.ReleaseContext(c.id))
}
