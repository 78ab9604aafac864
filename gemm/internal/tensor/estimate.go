package tensor

import (
	"math"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Work is what a route gives the busiest multiprocessor.
type Work struct {
	Jobs, Stages int     // the number of its tiles, and of the stages in each
	MeanJobs     float64 // the mean of Jobs over all multiprocessors
	StageCycles  float64 // the time of one stage, at best
}

// estimate returns the cycles that r takes, or +Inf if it cannot compute the shape.
func (r Route) estimate(d *family.Device, whole product.Shape) float64 {
	const (
		launchCycles = 7500 // for each kernel after the first
		splitCycles  = 60   // for each piece of k
		copySlowdown = 1.3  // the time of those kernels, relative to that of their memory traffic alone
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
	// The portable kernels' estimates assume the class's Lanes, which this GPU may not have. Scale
	// this estimate by the same error, so that they compare fairly.
	busy *= float64(sm.lanes) / float64(d.Class.Lanes)

	rows, cols := r.tileOfC()
	runA, _ := product.Transposed(!r.AAlongK, r.BK, rows)
	runB, _ := product.Transposed(!r.BAlongK, r.BK, cols)

	// Packed operands and partial sums are written once and read once, and each need a further kernel.
	extraKernels := compute.Bit(r.packs()) + compute.Bit(r.splits > 1)
	cycles := d.KernelCycles(s, busy, runA, runB) + copySlowdown*2*d.MemoryCycles(l.end-l.sums) + float64(extraKernels*launchCycles+r.splits*splitCycles)
	blocks := compute.CeilDiv(whole.Batch, s.Batch) * compute.CeilDiv(whole.M, s.M) * compute.CeilDiv(whole.N, s.N)
	return family.CallCycles(s, cycles, 1+extraKernels) * float64(blocks)
}

// MinSplitK is the least k at which the split mode is about as accurate as IEEE arithmetic. Its
// error hardly depends on k, while IEEE's is smaller for a short k.
const MinSplitK = 256

// IsAccurate reports whether the tensor cores are as accurate for s as d's precision asks.
func IsAccurate(d *family.Device, s product.Shape) bool {
	return d.Precision != family.Split || s.K >= MinSplitK
}

// Rank returns only the best plan, or none if among is empty. If that plan does not build, no
// other with the same instruction will.
func Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	var best family.Plan
	units := d.ComputeUnits
	for _, v := range among {
		t := v.(Tile)
		// A stage that reads only half a cache line of each row wastes bandwidth, and pays only for a short k.
		const mostShortStages = 32
		if len(among) > 1 && t.BK < d.CacheLineElements() && s.K > mostShortStages*t.BK {
			continue
		}
		for _, a := range t.Instruction.Accesses(d, s) {
			tiles := t.routeBy(a, d, s, 1).jobs(s)
			// Try k whole, and then split so that there are about this many work-groups.
			for _, groups := range []int{0, units / 4, units / 2, units, 2 * units, 4 * units} {
				if groups > 0 && groups < 2*tiles {
					continue
				}
				r := t.routeBy(a, d, s, groups/tiles)
				if cycles := r.estimate(d, s); best.Variant == nil || cycles < best.Cycles {
					best = family.Plan{Variant: t, Splits: r.splits, Cycles: cycles}
				}
			}
		}
	}
	if best.Variant == nil {
		return nil
	}
	if d.Precision == family.Split { // this mode's estimates are the least reliable
		const margin = 1.15
		best.Cycles *= margin
	}
	best.Reason = "the shortest estimated time, on the tensor cores"
	return []family.Plan{best}
}
