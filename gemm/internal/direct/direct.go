// Package direct is the kernel for GPUs that multiplies complex matrices without copying them. It is
// for products in which package realform's copies would cost more than the faster real kernels gain.
package direct

import (
	_ "embed" // for the kernel
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed direct.cl
var source string

// Name is the kernel's name, in direct.cl and in gemm's options.
const Name = "direct"

// tile is a variant of direct.cl, which explains the parameters.
type tile struct{ tm, tn int }

const (
	side  = 8 // a work-group has side × side work-items
	depth = 8 // the values of k in a step
)

func (t tile) count(s product.Shape) int { return s.Tiles(side*t.tm, side*t.tn) }

// tileFor returns the quickest tile whose sums fit in registers, along with the values of A and B
// that are fetched for the next step.
func tileFor(d *family.Device, s product.Shape) tile {
	best := tile{1, 1}
	for tm := 1; tm <= 4; tm *= 2 {
		for tn := 1; tn <= 4 && (tm*tn+tm+tn)*2*d.Acc().Size() <= d.Class.SumBytes; tn *= 2 {
			if t := (tile{tm, tn}); t.busyCycles(d, s) < best.busyCycles(d, s) {
				best = t
			}
		}
	}
	return best
}

// busyCycles estimates the time of the busiest core.
func (t tile) busyCycles(d *family.Device, s product.Shape) float64 {
	const (
		perFactor, perGroup = 3, 150  // a work-item's extra instructions: for each value that it reads, and once
		resident, stall     = 16, 700 // the work-groups that a core holds at once, and the cycles that a step waits for memory
	)
	groups, steps := compute.CeilDiv(t.count(s), d.Cores()), float64(compute.CeilDiv(s.K, depth))
	lanes := float64(d.Class.Lanes*product.Float32.Size()) / float64(d.Acc().Size())
	step := depth * (float64(4*t.tm*t.tn) + perFactor*float64(t.tm+t.tn))
	busy := float64(groups) * (steps*step + perGroup) * side * side / lanes
	return busy + float64(compute.CeilDiv(groups, resident))*steps*stall
}

// Cycles estimates the time of a product of complex matrices of shape s.
func Cycles(d *family.Device, s product.Shape) float64 {
	bytes := 2 * d.In.Size() * s.Batch * (s.M*s.K + s.K*s.N + s.M*s.N)
	return family.CallCycles(s, family.Overlap(tileFor(d, s).busyCycles(d, s), d.MemoryCycles(bytes)), 1)
}

// Kernel computes the products of one shape.
type Kernel struct {
	device *family.Device
	kernel *kernel.Kernel
	groups int
}

// Build returns the kernel for s.
func Build(d *family.Device, s product.Shape) (Kernel, error) {
	t := tileFor(d, s)
	groups := t.count(s)
	if err := family.CheckGroups(groups); err != nil {
		return Kernel{}, err
	}
	flags := fmt.Sprintf("-DBM=%d -DBN=%d -DBK=%d -DTM=%d -DTN=%d -DA_ALONG_K=%d -DB_ALONG_K=%d -DALIGNED=%d",
		side*t.tm, side*t.tn, depth, t.tm, t.tn, compute.Bit(!s.TransA), compute.Bit(s.TransB), min(s.AlignA, s.AlignB, s.AlignC, 1))
	k, err := d.KernelForGroups(side*side, d.Source(flags, family.ComplexSource, source), Name)
	return Kernel{d, k, groups}, err
}

// Enqueue enqueues p, which has an A and a B, as one command of t.
func (k Kernel) Enqueue(t cl.Target, p *product.Complex) error {
	d := k.device
	args := append(make([]any, 0, 19), int32(p.M), int32(p.N), int32(p.K),
		d.ComplexFactor(p.Alpha), d.ComplexFactor(p.Beta), d.ConjSign(p.ConjA), d.ConjSign(p.ConjB))
	args = p.C.AsReal().AppendTo(p.B.AsReal().AppendTo(p.A.AsReal().AppendTo(args)))
	return k.kernel.Enqueue(t, kernel.Global(k.groups*side*side).Local(side*side), args...)
}
