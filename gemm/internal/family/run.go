package family

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Run is the chain of launches of one product.
type Run struct {
	*compute.Chain
	Device *Device

	reused **memory.Buffer[byte] // see [Run.ReusingScratch]
}

// ReusingScratch returns r for several launches in turn, which each take scratch memory once.
// They share it, as they run one after another.
func (r Run) ReusingScratch() Run {
	r.reused = new(*memory.Buffer[byte])
	return r
}

// Scratch returns uninitialised memory for one launch.
func (r Run) Scratch(bytes int) (b *memory.Buffer[byte], err error) {
	if r.reused == nil {
		return r.Chain.Scratch(bytes)
	}
	if (*r.reused).Len() < bytes {
		*r.reused, err = r.Chain.Scratch(bytes)
	}
	return *r.reused, err
}

// Enqueue has l compute p, as one command of t.
func (d *Device) Enqueue(t cl.Target, l Launch, p *product.Problem) error {
	return d.Run(t, func(c *compute.Chain) error { return l(Run{Chain: c, Device: d}, p) })
}

// EnqueueProduct launches a kernel that takes p's sizes, factors and three MATRIXes, then extra.
func (r Run) EnqueueProduct(k *kernel.Kernel, rng kernel.Range, p *product.Problem, extra ...any) error {
	args := append(make([]any, 0, 24), int32(p.M), int32(p.N), int32(p.K), r.Device.Factor(p.Alpha), r.Device.Factor(p.Beta))
	return r.Enqueue(k, rng, append(p.C.AppendTo(p.B.AppendTo(p.A.AppendTo(args))), extra...)...)
}
