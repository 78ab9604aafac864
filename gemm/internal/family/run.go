package family

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Run is the chain of launches of one product.
type Run struct {
	*compute.Chain
	Device *Device
}

// Enqueue has l compute p, as one command of t.
func (d *Device) Enqueue(t cl.Target, l Launch, p *product.Problem) error {
	return d.Run(t, func(c *compute.Chain) error { return l(Run{c, d}, p) })
}

// Product launches a kernel that takes p's sizes, factors and three MATRIXes, then extra.
func (r Run) Product(k *kernel.Kernel, rng kernel.Range, p *product.Problem, extra ...any) error {
	args := append(make([]any, 0, 24), int32(p.M), int32(p.N), int32(p.K), r.Device.Factor(p.Alpha), r.Device.Factor(p.Beta))
	return r.Enqueue(k, rng, append(p.C.AppendTo(p.B.AppendTo(p.A.AppendTo(args))), extra...)...)
}
