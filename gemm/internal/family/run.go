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

// ReusingScratch returns a copy of r whose Scratch hands out the same buffer again, if it is large
// enough. That is safe if each [Launch] calls Scratch only once, since they run one after another.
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

// Enqueue enqueues l's kernels for p on t, as one command.
func (d *Device) Enqueue(t cl.Target, l Launch, p *product.Problem) error {
	return d.Run(t, func(c *compute.Chain) error { return l(Run{Chain: c, Device: d}, p) })
}

// EnqueueProduct launches a kernel whose parameters are m, n, k, alpha, beta, a MATRIX (see
// common.cl) for each of A, B and C, and then extra.
func (r Run) EnqueueProduct(k *kernel.Kernel, rng kernel.Range, p *product.Problem, extra ...any) error {
	args := append(make([]any, 0, 24), int32(p.M), int32(p.N), int32(p.K), r.Device.Factor(p.Alpha), r.Device.Factor(p.Beta))
	return r.Enqueue(k, rng, append(p.C.AppendTo(p.B.AppendTo(p.A.AppendTo(args))), extra...)...)
}
