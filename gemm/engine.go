package gemm

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/direct"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// engine is what every kind of multiplier has: a device, and the choice of a kernel for
// each shape.
type engine struct {
	dev       *family.Device
	isComplex bool // if so, dev's types are those of the real and imaginary parts
	maxDim    int
	named     *kernels // what Options.Kernel selects; nil if that is empty or "direct"
	tuned     []TuningEntry

	choices *compute.Cache[request, *choice]

	// For complex numbers.
	namedDirect   bool // Options.Kernel is "direct"
	directChoices *compute.Cache[request, *directChoice]
}

func newEngine[In, Out element](c *cl.Context, d *cl.Device, o *Options) (*engine, error) {
	o = cmp.Or(o, new(Options))
	dev, err := family.Open(c, d, family.Types{In: scalarOf[In](), Out: scalarOf[Out](), Precision: family.Precision(o.Precision)}, o.CacheDir)
	if err != nil {
		return nil, err
	}
	e := &engine{dev: dev, isComplex: isComplex[In](), maxDim: maxDim[In]()}
	e.choices, e.directChoices = compute.NewCache[request, *choice](maxChoices), compute.NewCache[request, *directChoice](maxChoices)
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
		return invalid("Options.Precision is %v, which is for float32, not %v", o.Precision, e.typeName(e.dev.In))
	}
	if e.namedDirect = e.isComplex && o.Kernel == direct.Name; o.Kernel != "" && !e.namedDirect {
		named, ok := e.lookUp(o.Kernel)
		if !ok {
			return invalid("Options.Kernel is %q, but for %v %s has %q", o.Kernel, e.typeName(e.dev.In), e.dev.Handle, e.kernelNames())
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

func (e *engine) checkTarget(t cl.Target) error {
	if e == nil {
		return e.checkOpen()
	}
	return e.dev.CheckTarget(t)
}

// checkShapes also checks that e is open.
func (e *engine) checkShapes(shapes ...Shape) error {
	err := e.checkOpen()
	for i := 0; err == nil && i < len(shapes); i++ {
		err = shapes[i].check(e.maxDim)
	}
	return err
}

// typeName returns Go's name for e's elements, given one of its device's types.
func (e *engine) typeName(s product.Scalar) string {
	if e.isComplex {
		return fmt.Sprintf("complex%d", 16*s.Size())
	}
	return s.String()
}

// keepForever says that e is meant to last as long as the process, and so is no leak.
func (e *engine) keepForever() { e.dev.Keep(e.dev.Context) }

// close closes e and its dependents. They are closed before e's resources are released.
func (e *engine) close(dependents ...io.Closer) error {
	if e == nil {
		return nil
	}
	return e.dev.Close(dependents...)
}

// enqueue is EnqueueBatch for any real types.
func enqueue[In, Out number](e *engine, t cl.Target, batch Batch, tA, tB Transpose, alpha float64, a, b Matrix[In], beta float64, c Matrix[Out]) error {
	if err := e.checkTarget(t); err != nil {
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
	launch, err := e.launchFor(request{callShape(p, tA, tB), p.Shape})
	if err != nil {
		return err
	}
	return e.dev.Enqueue(t, launch, p)
}
