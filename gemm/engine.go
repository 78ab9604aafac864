package gemm

import (
	"cmp"
	"errors"
	"io"
	"sync"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
)

// engine is what every kind of multiplier has: a device, and the choice of a kernel for
// each shape.
type engine struct {
	dev   *family.Device
	named *kernels // from the options, or nil
	tuned []TuningEntry

	mu      sync.Mutex
	choices map[product.Shape]*choice
}

func newEngine(c *cl.Context, d *cl.Device, in, out product.Scalar, o *Options) (*engine, error) {
	o = cmp.Or(o, new(Options))
	dev, err := family.Open(c, d, family.Types{In: in, Out: out, Precision: family.Precision(o.Precision)}, o.CacheDir)
	if err != nil {
		return nil, err
	}
	e := &engine{dev: dev, choices: map[product.Shape]*choice{}}
	if err := e.configure(o); err != nil {
		return nil, errors.Join(err, dev.Close())
	}
	return e, nil
}

func (e *engine) configure(o *Options) (err error) {
	if err := checkEnum("Options.Precision", o.Precision, precisionNames); err != nil {
		return err
	}
	if o.Precision != IEEE && e.dev.In != product.Float32 {
		return invalid("Options.Precision is %v, which is for float32, not %v", o.Precision, e.dev.In)
	}
	if o.Kernel != "" {
		named, ok := e.lookUp(o.Kernel)
		if !ok {
			return invalid("Options.Kernel is %q, but for %v %s has %q", o.Kernel, e.dev.In, e.dev.Handle, e.kernelNames())
		}
		e.named = &named
	}
	e.tuned, err = o.Tuning.entriesFor(e)
	return err
}

func (e *engine) checkOpen() error {
	if e == nil {
		return family.Library.Closed(family.Library.Owner)
	}
	return e.dev.CheckOpen()
}

// keepForever says that e is meant to last as long as the process, and so is no leak.
func (e *engine) keepForever() { e.dev.Keep(e.dev.Context) }

// close closes e, after others that depend on it.
func (e *engine) close(dependents ...io.Closer) error {
	if e == nil {
		return nil
	}
	return e.dev.Close(dependents...)
}

// enqueue is EnqueueBatch for any real types.
func enqueue[In, Out number](e *engine, t cl.Target, batch Batch, tA, tB Transpose, alpha float64, a, b Matrix[In], beta float64, c Matrix[Out]) error {
	if e == nil {
		return e.checkOpen()
	}
	if err := e.dev.CheckTarget(t); err != nil {
		return err
	}
	p, err := newProblem(batch, tA, tB, alpha, a, b, beta, c)
	switch {
	case err != nil:
		return err
	case p.IsEmpty() || p.Alpha == 0 && beta == 1:
		return cl.EnqueueMarker(t)
	case p.Alpha == 0:
		return e.dev.Enqueue(t, family.Scale, p)
	}
	chosen, err := e.choose(p.Shape)
	if err != nil {
		return err
	}
	return e.dev.Enqueue(t, chosen.launch, p)
}
