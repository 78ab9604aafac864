package outer

import (
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// The cycles that a warp, the work-items that run in lockstep, takes on a core.
const (
	warpSize        = 32
	startCycles     = 15
	loadCycles      = 1.1
	load64Cycles    = 2.6  // replaces loadCycles for float64
	loadLineCycles  = 0.44 // for each line of the cache that a load touches
	storeCycles     = 4.7
	storeLineCycles = 2.6
	latencyCycles   = 600 // a step's wait for memory, if no other work hides it
)

// cycles estimates the time that b takes for s.
func (b block) cycles(d *family.Device, s product.Shape) float64 {
	// A warp spans some rows of one or more matrices.
	across := compute.CeilDiv(s.N, b.cols)
	rows := max(warpSize/float64(across), 1)
	matrices := max(rows/float64(compute.CeilDiv(s.M, b.rows)), 1)
	// lines returns the cache lines that a warp touches at that many places, apartBytes from each other.
	lines := func(places float64, apartBytes int) float64 {
		return max(places*min(float64(apartBytes)/family.CacheLineBytes, 1), 1)
	}

	size := d.In.Size()
	aLines, bLines, cLines := lines(rows, s.K*size), lines(matrices, s.N*s.K*size), 1.0
	if s.TransA {
		aLines = lines(matrices, s.M*s.K*size)
	}
	if s.TransB {
		bLines = lines(matrices*float64(min(across, warpSize)), s.K*size)
	}
	if b.cols > 1 {
		cLines = lines(rows, s.N*d.Out.Size())
	}
	load := loadCycles
	if d.In == product.Float64 {
		load = load64Cycles
	}
	loads := float64(b.rows)*(load+aLines*loadLineCycles) + float64(b.cols)*(load+bLines*loadLineCycles)
	each := startCycles + float64(s.K)*loads + float64(b.rows*b.cols)*(storeCycles+cLines*storeLineCycles)
	busy := each * float64(s.Tiles(b.rows, b.cols)) / float64(warpSize*d.Cores())
	busy = max(busy, float64(compute.CeilDiv(s.K, b.depth())*latencyCycles))
	return family.CallCycles(s, d.KernelCycles(s, busy, d.CacheLineElements(), d.CacheLineElements()), 1)
}
