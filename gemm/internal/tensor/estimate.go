package tensor

import (
	"math"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Work is what a route gives the busiest multiprocessor.
type Work struct {
	Jobs, Stages int     // its tiles, and the stages of each
	MeanJobs     float64 // of all multiprocessors
	StageCycles  float64 // that the tile takes at best
}

// estimate returns the cycles that r takes, or +Inf if it cannot compute the shape.
func (r Route) estimate(d *family.Device, whole product.Shape) float64 {
	const (
		launchCycles = 7500 // for each kernel after the first
		splitCycles  = 60   // for each piece of k
		copySlowdown = 1.3  // how much longer those kernels take than memory alone
	)
	s, ok := r.block(d, whole)
	if !ok {
		return math.Inf(1)
	}
	mode, sm, l := ModeOf(d.Types), multiprocessorOf(d), r.layout(d, s)
	s = r.afterPacking(d, s)
	busy := r.Instruction.BusyCycles(d, r, s, Work{
		Jobs: compute.CeilDiv(r.jobs(s), d.ComputeUnits), Stages: r.depth(s.K) / r.BK,
		MeanJobs:    float64(r.jobs(s)) / float64(d.ComputeUnits),
		StageCycles: float64(max(r.Cycles[mode], r.BM*r.BN*r.BK/sm.rate[mode])),
	})
	// The portable kernels' estimates assume the class's lanes.
	busy *= float64(sm.lanes) / float64(d.Class.Lanes)

	rows, cols := r.tileOfC()
	runA, _ := product.Transposed(!r.AAlongK, r.BK, rows)
	runB, _ := product.Transposed(!r.BAlongK, r.BK, cols)

	// Whatever is in scratch memory is moved twice, by a kernel of its own.
	extraKernels := compute.Bit(r.packs()) + compute.Bit(r.splits > 1)
	cycles := d.KernelCycles(s, busy, runA, runB) + copySlowdown*2*d.MemoryCycles(l.end-l.sums) + float64(extraKernels*launchCycles+r.splits*splitCycles)
	blocks := compute.CeilDiv(whole.Batch, s.Batch) * compute.CeilDiv(whole.M, s.M) * compute.CeilDiv(whole.N, s.N)
	return family.CallCycles(s, cycles, 1+extraKernels) * float64(blocks)
}

// MinSplitK is where the split mode's error, which hardly grows with k, is near
// enough to that of IEEE arithmetic.
const MinSplitK = 256

// IsAccurate reports whether the tensor cores are as accurate for s as d's precision asks.
func IsAccurate(d *family.Device, s product.Shape) bool {
	return d.Precision != family.Split || s.K >= MinSplitK
}

// Rank offers one plan at most: if that does not build, no other of its instruction will.
func Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	var best family.Plan
	units := d.ComputeUnits
	for _, v := range among {
		t := v.(Tile)
		// Rows of half a line waste memory's bandwidth, and pay only while they are few.
		const mostShortStages = 32
		if len(among) > 1 && t.BK < d.CacheLineElements() && s.K > mostShortStages*t.BK {
			continue
		}
		for _, a := range t.Instruction.Accesses(d, s) {
			tiles := t.routeBy(a, d, s, 1).jobs(s)
			for _, groups := range []int{0, units / 4, units / 2, units, 2 * units, 4 * units} {
				if groups > 0 && groups < 2*tiles {
					continue
				}
				r := t.routeBy(a, d, s, groups/tiles)
				if cycles := r.estimate(d, s); best.Variant == nil || cycles < best.Cycles {
					best = family.Plan{Family: t.Instruction, Variant: t, Splits: r.splits, Cycles: cycles}
				}
			}
		}
	}
	if best.Variant == nil {
		return nil
	}
	if d.Precision == family.Split { // whose estimates are the least sure
		const margin = 1.15
		best.Cycles *= margin
	}
	best.Reason = "the shortest estimated time, on the tensor cores"
	return []family.Plan{best}
}
