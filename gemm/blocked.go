package gemm

import (
	"cmp"
	_ "embed" // for the kernel
	"fmt"
	"math"
	"slices"

	"github.com/opencl/opencl/cl/kernel"
)

//go:embed internal/blocked/blocked.cl
var blockedSource string

// blockedProgram has both kernels, as a second build would lengthen the first call by a third.
var blockedProgram = blockedSource + reduceSource

// blockedFamily is the register-blocked kernel for GPUs.
type blockedFamily struct{}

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

// pad returns the elements that shift each row of local memory by its share of the
// banks' 128 bytes, or 0 if there is no room for them.
func (t tile) pad(e *engine) int {
	pad := 128 / min(4, t.bk/4) / e.acc.size()
	return pad * bit(t.localSize(pad)*e.acc.size() <= e.localMem)
}

// blockedTiles returns the tiles that fit the device.
func blockedTiles(e *engine) []tile {
	return slices.DeleteFunc(slices.Clone(tiles), func(t tile) bool {
		const maxSumBytes = 512 // more than this is in registers on no device
		size := e.acc.size()
		return t.groupSize() > e.maxGroup || t.localSize(0)*size > e.localMem || t.tm*t.tn*size > maxSumBytes
	})
}

func (blockedFamily) name() string { return "blocked" }

func (blockedFamily) variants(e *engine) []string { return namesOf(blockedTiles(e)) }

func (blockedFamily) plans(e *engine, s shape, named string) []plan {
	type estimate struct {
		plan
		cycles float64
	}
	var estimates []estimate
	candidates := variantsNamed(blockedTiles(e), named)
	for _, t := range candidates {
		if len(candidates) > 1 && t.tm*t.tn*e.acc.size() > e.class.sumBytes && t.tm*t.tn > 16 {
			continue
		}
		splits, cycles := newSchedule(e, t, s).best()
		estimates = append(estimates, estimate{plan{t.String(), splits, "the shortest estimated time, as for any " + e.class.name}, cycles})
	}
	slices.SortStableFunc(estimates, func(a, b estimate) int { return cmp.Compare(a.cycles, b.cycles) })
	plans := make([]plan, len(estimates))
	for i, est := range estimates {
		plans[i] = est.plan
	}
	return plans
}

func (blockedFamily) splits(e *engine, s shape, p plan) int {
	return newSchedule(e, variantsNamed(blockedTiles(e), p.kernel)[0], s).cut(p.splits).splits
}

func (blockedFamily) build(e *engine, s shape, p plan) (launch, error) {
	t := variantsNamed(blockedTiles(e), p.kernel)[0]
	cut := newSchedule(e, t, s).cut(p.splits)
	groups := cut.whole + cut.split*cut.splits
	if groups > math.MaxInt32 {
		return nil, fmt.Errorf("%d work-groups are too many", groups)
	}

	flags := t.flags(e, s)
	k, err := e.kernel(blockedProgram, flags, "blocked", t.groupSize())
	var d *reducer
	if err == nil && cut.split > 0 {
		d, err = e.reducerIn(blockedProgram, flags)
	}

	rng := kernel.Global(groups * t.groupSize()).Local(t.groupSize())
	return func(r *run, p *problem) error {
		if cut.split == 0 {
			return r.product(k, rng, p, uint32(cut.whole), uint32(0), int32(0), kernel.Null{})
		}
		sums, err := r.scratch(cut.split * cut.splits * t.bm * t.bn * e.acc.size())
		if err != nil {
			return err
		}
		if err := r.product(k, rng, p, uint32(cut.whole), uint32(cut.split), int32(cut.chunk), sums); err != nil {
			return err
		}
		return d.reduce(r, p, pieces{sums, 0, cut.splits, cut.whole, cut.split, t.bm, t.bn})
	}, err
}

func (t tile) flags(e *engine, s shape) string {
	aAlongK, bAlongK := !s.transA, s.transB
	return fmt.Sprintf("-DBM=%d -DBN=%d -DBK=%d -DTM=%d -DTN=%d -DSLICES=%d -DPAD=%d"+
		" -DA_ALONG_K=%d -DB_ALONG_K=%d -DA_ALIGNED=%d -DB_ALIGNED=%d -DC_ALIGNED=%d",
		t.bm, t.bn, t.bk, t.tm, t.tn, t.slices, t.pad(e), bit(aAlongK), bit(bAlongK),
		bit(s.alignA >= 4 && (aAlongK || s.m%4 == 0)),
		bit(s.alignB >= 4 && (bAlongK || s.n%4 == 0)),
		bit(s.alignC >= 4 && s.n%4 == 0))
}
