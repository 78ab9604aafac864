package thin

import (
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// The cycles that one step of a work-group takes on a core.
const (
	stepCycles      = 200
	productCycles   = 11  // for each row of x and each element in a load of w
	rowCycles       = 70  // to load a row of x
	unalignedCycles = 58  // for each element in a load of w that is not a vector
	rereadCycles    = 170 // to read x again, times the ratio of the tile's rows to its columns
	latencyCycles   = 740 // the wait for memory, counted once for all of a core's groups
)

// The cycles after the last step.
const (
	sumCycles                 = 136       // to add up one of a work-item's sums
	reduceCycles, splitCycles = 8700, 310 // for the second kernel, and for each piece
)

// cycles estimates the time that l takes for a shape that is not tall.
func (l lanes) cycles(d *family.Device, s product.Shape, splits int) float64 {
	b, perLoad := blockFor(d, s), float64(loadBytes/d.In.Size())
	rows, width := float64(b.rows), int(l)*b.cols
	step := stepCycles + productCycles*rows*perLoad + rereadCycles*rows/float64(width)
	run := d.CacheLineElements()
	if s.TransB {
		step += rowCycles * rows
	} else {
		step += rowCycles * rows * float64(b.depth) / perLoad
		run = width
	}
	if !b.isAligned(d, s.TransB, s.AlignB, s.N, b.cols) {
		step += unalignedCycles * perLoad
	}

	steps := float64(compute.CeilDiv(compute.CeilDiv(s.K, splits), groupSize/int(l)*b.depth))
	groups := float64(compute.CeilDiv(s.Tiles(b.rows, width)*splits, d.Cores()))
	cycles := d.KernelCycles(s, groups*(steps*step+sumCycles*rows*float64(b.cols))+steps*latencyCycles, s.K, run)
	if splits > 1 {
		cycles += reduceCycles + splitCycles*float64(splits) + 2*d.MemoryCycles(splits*s.Batch*s.M*s.N*d.Acc().Size())
	}
	return family.CallCycles(s, cycles, min(splits, 2))
}
