package tensor

import (
	"math"

	"github.com/opencl/opencl/gemm/internal/blocked"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// What an H100 or H200 takes, in cycles.
const (
	enqueueCycles = 22000 // of the host, for each kernel
	kernelCycles  = 4000  // of the device, for each kernel after the first
	narrowCopies  = 1.2   // how much longer a stage takes with them
	cyclesPerSum  = 0.25  // to write a float32 tile
	bytesPerCycle = 13    // of global memory, for each multiprocessor
)

// overlap is the time of two things that run together, though never perfectly.
func overlap(x, y float64) float64 { return max(x, y) + min(x, y)/8 }

func memoryCycles(d *family.Device, bytes int) float64 {
	return float64(bytes) / float64(bytesPerCycle*d.ComputeUnits)
}

// trafficCycles is the time to read A and B and write C once.
func trafficCycles(d *family.Device, s product.Shape) float64 {
	return memoryCycles(d, s.Batch*((s.M+s.N)*s.K*d.In.Size()+s.M*s.N*d.Out.Size()))
}

// estimate returns the cycles that r takes, or +Inf if it cannot compute the shape.
func (r Route) estimate(d *family.Device, whole product.Shape) float64 {
	s, ok := r.block(d, whole)
	if !ok {
		return math.Inf(1)
	}
	mode, l := ModeOf(d.Types), r.layout(d, s)
	stage := float64(max(r.Cycles[mode], r.BM*r.BN*r.BK/multiprocessorOf(d).rate[mode]))
	if r.CopyBytes < RowAlignment {
		stage *= narrowCopies
	}
	stages := r.depth(s.K) / r.BK
	store := cyclesPerSum * float64(r.BM*r.BN*(1+3*compute.Bit(mode == Mode64)))
	busy := float64(compute.CeilDiv(r.jobs(s), d.ComputeUnits))*(float64(stages)*stage+store) + r.Instruction.IdleCycles(stages)
	// Whatever is in scratch memory is moved twice, by a kernel of its own.
	others := float64(compute.Bit(r.packs()) + compute.Bit(r.splits > 1))
	device := overlap(busy, trafficCycles(d, s)) + memoryCycles(d, 2*(l.end-l.sums)) + others*kernelCycles
	blocks := compute.CeilDiv(whole.Batch, s.Batch) * compute.CeilDiv(whole.M, s.M) * compute.CeilDiv(whole.N, s.N)
	return overlap(device, (1+others)*enqueueCycles) * float64(blocks)
}

// fastest returns the route with the shortest estimate among some tiles.
func fastest(d *family.Device, s product.Shape, among []family.Variant) (best Route, cycles float64) {
	cycles = math.Inf(1)
	units := d.ComputeUnits
	for _, v := range among {
		t := v.(Tile)
		tiles := t.route(d, s, 1).jobs(s)
		for _, groups := range []int{0, units / 4, units / 2, units, 2 * units, 4 * units} {
			r := t.route(d, s, groups/tiles)
			if c := r.estimate(d, s); c < cycles || best.Instruction == nil {
				best, cycles = r, c
			}
		}
	}
	return best, cycles
}

// Cycles estimates an instruction's best variant for s. It is +Inf if there is none.
func Cycles(d *family.Device, s product.Shape, i family.Family) float64 {
	_, cycles := fastest(d, s, i.Variants(d))
	return cycles
}

// portableCycles estimates the kernel that runs if the tensor cores do not.
func portableCycles(d *family.Device, s product.Shape) float64 {
	best := math.Inf(1)
	for launches, cycles := range blocked.Estimates(d, s) {
		cycles *= float64(d.Class.Lanes) / float64(multiprocessorOf(d).lanes)
		best = min(best, overlap(overlap(cycles, trafficCycles(d, s)), float64(launches)*enqueueCycles))
	}
	return best
}

// worthwhile is the share of the portable kernel's time that the tensor cores must
// come under. The margin covers the estimates' errors.
const worthwhile = 0.8

// MinSplitK is where the split mode's error, which hardly grows with k, is near
// enough to that of IEEE arithmetic.
const MinSplitK = 256

// Pays reports whether tensor cores that take this many cycles for s should be used.
func Pays(d *family.Device, s product.Shape, cycles float64) bool {
	if math.IsInf(cycles, 1) || d.Precision == family.Split && s.K < MinSplitK {
		return false
	}
	return cycles < worthwhile*portableCycles(d, s)
}

// Rank offers one plan at most: if that does not build, no other of its instruction will.
func Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		return nil
	}
	best, _ := fastest(d, s, among)
	return []family.Plan{{Family: best.Instruction, Variant: best.Tile, Splits: best.splits, Reason: "the shortest estimated time, on the tensor cores"}}
}
