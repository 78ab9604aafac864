package thin

import (
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// What a work-group takes of a core, in cycles. All but the last three are for each step.
const (
	stepCycles      = 210
	productCycles   = 13.4 // for each row of x and each element in a load of w
	rowCycles       = 47   // to load a row of x
	unalignedCycles = 47   // for each element in a load of w that is not a vector
	stripCycles     = 760  // if w is read across k in strips of one load; wider ones take less
	rereadCycles    = 280  // if as much of x is read as of w

	latencyCycles = 580   // of a step, which the core's other groups hide
	sumCycles     = 130   // to add up one of a work-item's sums
	reduceCycles  = 11600 // for the second kernel
)

// cycles estimates the time that l takes for a shape that is not tall.
func (l lanes) cycles(d *family.Device, s product.Shape, splits int) float64 {
	b, perLoad := blockFor(d, s), float64(loadBytes/d.In.Size())
	rows, width := float64(b.rows), int(l)*b.cols
	step := stepCycles + productCycles*rows*perLoad + rereadCycles*rows/float64(width)
	if s.TransB {
		step += rowCycles * rows
	} else {
		step += rowCycles*rows*float64(b.depth)/perLoad + stripCycles/float64(l)
	}
	if !b.isAligned(d, s.TransB, s.AlignB, s.N, b.cols) {
		step += unalignedCycles * perLoad
	}

	steps := float64(compute.CeilDiv(compute.CeilDiv(s.K, splits), groupSize/int(l)*b.depth))
	groups := float64(compute.CeilDiv(s.Tiles(b.rows, width)*splits, d.Cores()))
	cycles := d.KernelCycles(s, groups*(steps*step+sumCycles*rows*float64(b.cols))+steps*latencyCycles)
	if splits > 1 {
		cycles += reduceCycles + 2*d.MemoryCycles(splits*s.Batch*s.M*s.N*d.Acc().Size())
	}
	return family.CallCycles(s, cycles, min(splits, 2))
}
