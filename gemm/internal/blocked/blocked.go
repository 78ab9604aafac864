// Package blocked is the register-blocked kernel for GPUs.
package blocked

import (
	"cmp"
	_ "embed" // for the kernel
	"fmt"
	"slices"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed blocked.cl
var source string

// Family is the blocked kernel.
var Family family.Family = blocked{}

type blocked struct{}

func (blocked) Name() string { return "blocked" }

func (blocked) Variants(d *family.Device) (fitting []family.Variant) {
	const maxSumBytes = 512 // no device keeps more than this in a work-item's registers
	size := d.Acc().Size()
	for _, t := range tiles {
		if t.groupSize() <= d.MaxGroup && t.localSize(0)*size <= d.LocalMem && t.tm*t.tn*size <= maxSumBytes {
			fitting = append(fitting, t)
		}
	}
	return fitting
}

func (blocked) Suits(*family.Device, product.Shape) bool { return true }

func (blocked) Rank(d *family.Device, s product.Shape, among []family.Variant) (plans []family.Plan) {
	var store float64 // cycles to store an element of C, beyond what tileSpeed counts
	switch {
	case !isAlignedC(s):
		store = 0.25
	case d.Out == product.Float64: // a quad takes two stores, and each fills only half of a 32-byte sector
		store = 0.8
	}
	writing := store * float64(s.Batch*s.M*s.N) / float64(d.Cores())
	reason := "the shortest estimated time, as for any " + d.Class.Name
	for _, v := range among {
		t := v.(tile)
		// Skip a tile with too many sums for the registers, unless it was asked for alone or is 4 × 4, the smallest.
		if len(among) > 1 && t.tm*t.tn*d.Acc().Size() > d.Class.SumBytes && t.tm*t.tn > 16 {
			continue
		}
		splits, busy := newSchedule(d, t, s).best()
		runA, _ := product.Transposed(s.TransA, t.bk, t.bm)
		runB, _ := product.Transposed(s.TransB, t.bn, t.bk)
		cycles := family.CallCycles(s, d.KernelCycles(s, busy+writing, runA, runB), min(splits, 2))
		plans = append(plans, family.Plan{Variant: t, Splits: splits, Cycles: cycles, Reason: reason})
	}
	slices.SortStableFunc(plans, func(a, b family.Plan) int { return cmp.Compare(a.Cycles, b.Cycles) })
	return plans
}

// isAligned is blocked.cl's X_ALIGNED, for an operand with that alignment and number of lines.
func isAligned(alongK bool, align, lines int) bool { return align >= 4 && (alongK || lines%4 == 0) }

func isAlignedC(s product.Shape) bool { return isAligned(false, s.AlignC, s.N) }

// tile is a variant of blocked.cl, which explains the parameters.
type tile struct {
	bm, bn, bk, tm, tn, slices int
	tileSpeed
}

func (t tile) String() string {
	return fmt.Sprintf("blocked-%dx%dx%d-%dx%dx%d", t.bm, t.bn, t.bk, t.tm, t.tn, t.slices)
}

func (t tile) groupSize() int { return t.bm / t.tm * t.bn / t.tn * t.slices }

// localSize is blocked.cl's LOCAL_SIZE.
func (t tile) localSize(pad int) int {
	return max(2*t.bk*(t.bm+t.bn+pad), t.groupSize()*t.tn)
}

// pad is blocked.cl's PAD. The banks of local memory span 128 bytes, and the padding spreads the
// LANES_K rows that are written together evenly over them. It is 0 if there is no room for it.
func (t tile) pad(d *family.Device) int {
	pad := 128 / min(4, t.bk/4) / d.Acc().Size()
	return pad * compute.Bit(t.localSize(pad)*d.Acc().Size() <= d.LocalMem)
}

func (t tile) Extent() (m, n, k int) { return t.bm, t.bn, t.bk }

func (t tile) Splits(d *family.Device, s product.Shape, asked int) int {
	return newSchedule(d, t, s).cut(asked).splits
}

func (t tile) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	cut := newSchedule(d, t, s).cut(splits)
	groups := cut.wholeTiles + cut.splitTiles*cut.splits
	if err := family.CheckGroups(groups); err != nil {
		return nil, err
	}

	// One program has both kernels, as a second build would lengthen the first call by a third.
	program := d.Source(t.flags(d, s), source, family.ReduceSource)
	k, err := d.KernelForGroups(t.groupSize(), program, "blocked")
	var reducer family.Reducer
	if err == nil && cut.splitTiles > 0 {
		reducer, err = d.ReducerIn(program)
	}

	rng := kernel.Global(groups * t.groupSize()).Local(t.groupSize())
	return func(r family.Run, p *product.Problem) error {
		if cut.splitTiles == 0 {
			// There are no pieces, but clvk refuses a NULL buffer, so pass C in their place.
			return r.EnqueueProduct(k, rng, p, uint32(cut.wholeTiles), uint32(0), int32(0), p.C.Buffer)
		}
		sums, err := r.Scratch(cut.splitTiles * cut.splits * t.bm * t.bn * d.Acc().Size())
		if err != nil {
			return err
		}
		if err := r.EnqueueProduct(k, rng, p, uint32(cut.wholeTiles), uint32(cut.splitTiles), int32(cut.chunk), sums); err != nil {
			return err
		}
		return reducer.FinishTiles(r, p, family.Pieces{Buffer: sums, Splits: cut.splits, First: cut.wholeTiles, Tiles: cut.splitTiles, TileRows: t.bm, TileCols: t.bn})
	}, err
}

func (t tile) flags(d *family.Device, s product.Shape) string {
	aAlongK, bAlongK := !s.TransA, s.TransB
	return fmt.Sprintf("-DBM=%d -DBN=%d -DBK=%d -DTM=%d -DTN=%d -DSLICES=%d -DPAD=%d"+
		" -DA_ALONG_K=%d -DB_ALONG_K=%d -DA_ALIGNED=%d -DB_ALIGNED=%d -DC_ALIGNED=%d",
		t.bm, t.bn, t.bk, t.tm, t.tn, t.slices, t.pad(d), compute.Bit(aAlongK), compute.Bit(bAlongK),
		compute.Bit(isAligned(aAlongK, s.AlignA, s.M)),
		compute.Bit(isAligned(bAlongK, s.AlignB, s.N)),
		compute.Bit(isAlignedC(s)))
}
