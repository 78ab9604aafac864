package gemm

import (
	"math"
	"slices"
)

// route is a way to compute a product on the tensor cores.
type route struct {
	tensorTile
	transA, transB bool
	packA, packB   bool // whether the operand is first copied to scratch memory
	copyBytes      int  // mma.cl's COPY
	splits         int
}

// route returns what t needs for s, with k in as near the given number of pieces as can be.
func (t tensorTile) route(e *engine, s shape, splits int) route {
	const rowAlignment = 16 // bytes, for the copy engine and for the widest cp.async
	size := e.in.size()
	alignedA, alignedB := s.alignA*size >= rowAlignment, s.alignB*size >= rowAlignment
	r := route{tensorTile: t, transA: s.transA, transB: s.transB, copyBytes: rowAlignment}
	switch {
	case size == 2, // cp.async moves 4 bytes or more
		size == 8 && s.m*s.n >= 1024*(s.m+s.n): // packing then costs less than narrow copies
		r.packA, r.packB = !alignedA, !alignedB
	case t.family == wgmmaFamily: // it transposes 16-bit operands only
		r.packA = !alignedA || s.transA || e.precision == Split
		r.packB = !alignedB || !s.transB || e.precision == Split
	case !alignedA || !alignedB:
		r.copyBytes = size
	}
	// The partial sums leave at least half of the scratch memory for packing.
	r.splits = max(min(splits, e.maxScratch/2/e.acc.size()/s.batch/s.m/s.n), 1)
	r.splits = ceilDiv(s.k, r.depth(s.k))
	return r
}

// depth returns the length of each piece of k but the last.
func (r route) depth(k int) int { return roundUp(ceilDiv(k, r.splits), r.bk) }

// alongK reports whether the product kernel finds each operand's elements adjacent along k.
func (r route) alongK(e *engine) (a, b bool) {
	turns := r.family == wgmmaFamily && e.in == f32
	return !r.transA || turns, r.transB || turns
}

// scratchLayout is where one call keeps things in its scratch memory, in bytes.
// wgmma's tensor maps come first.
type scratchLayout struct{ sums, a, b, end int }

func (r route) layout(e *engine, s shape) (l scratchLayout) {
	const mapsPerGroup, alignment = 256, 256
	packed := func(alongK bool, size int) int {
		rows, cols := transposed(!alongK, size, s.k)
		return s.batch * rows * roundUp(cols, r.bk) * e.packedSize()
	}
	aAlongK, bAlongK := r.alongK(e)
	l.sums = bit(r.family == wgmmaFamily) * e.computeUnits * mapsPerGroup
	l.a = l.sums + bit(r.splits > 1)*roundUp(r.splits*s.batch*s.m*s.n*e.acc.size(), alignment)
	l.b = l.a + bit(r.packA)*packed(aAlongK, s.m)
	l.end = l.b + bit(r.packB)*packed(bAlongK, s.n)
	return l
}

// block returns the largest part of s that r can compute at once, if there is one.
// Parts are whole tiles, so they keep the operands' alignment.
func (r route) block(e *engine, s shape) (part shape, ok bool) {
	const maxGroups = 1 << 30 // the kernels count them in an int
	for r.layout(e, s).end > e.maxScratch || r.count(s)*r.splits > maxGroups {
		canHalveM, canHalveN := s.m > r.bm, s.n > r.bn
		switch {
		case s.batch > 1:
			s.batch = ceilDiv(s.batch, 2)
		case canHalveM && (!canHalveN || s.m*bit(r.packA) >= s.n*bit(r.packB)):
			s.m = roundUp(ceilDiv(s.m, 2), r.bm)
		case canHalveN:
			s.n = roundUp(ceilDiv(s.n, 2), r.bn)
		default:
			return s, false
		}
	}
	return s, true
}

// What an H100 or H200 takes, in cycles.
const (
	enqueueCycles = 22000 // of the host, for each kernel
	kernelCycles  = 4000  // of the device, for each kernel after the first
	wgmmaCycles   = 4000  // to make the tensor maps and fill the ring
	mmaStall      = 200   // in each stage, when no other work-group hides it
	narrowCopies  = 1.2   // how much longer a stage takes with them
	cyclesPerSum  = 0.25  // to write a float32 tile
	bytesPerCycle = 13    // of global memory, for each multiprocessor
)

// overlap is the time of two things that run together, though never perfectly.
func overlap(x, y float64) float64 { return max(x, y) + min(x, y)/8 }

func (e *engine) memoryCycles(bytes int) float64 {
	return float64(bytes) / float64(bytesPerCycle*e.computeUnits)
}

// trafficCycles is the time to read A and B and write C once.
func (e *engine) trafficCycles(s shape) float64 {
	return e.memoryCycles(s.batch * ((s.m+s.n)*s.k*e.in.size() + s.m*s.n*e.out.size()))
}

// estimate returns the cycles that r takes for s, or +Inf if it cannot compute s.
func (r route) estimate(e *engine, whole shape) float64 {
	s, ok := r.block(e, whole)
	if !ok {
		return math.Inf(1)
	}
	mode, l := e.tensorMode(), r.layout(e, s)
	stage := float64(max(r.cycles[mode], r.bm*r.bn*r.bk/e.capability().multiprocessor().rate[mode]))
	if r.copyBytes == e.in.size() {
		stage *= narrowCopies
	}
	stages := float64(r.depth(s.k) / r.bk)
	store := cyclesPerSum * float64(r.bm*r.bn*(1+3*bit(mode == mode64)))
	busy := float64(ceilDiv(r.count(s)*r.splits, e.computeUnits)) * (stages*stage + store)
	if r.family == wgmmaFamily {
		busy += wgmmaCycles
	} else {
		busy += stages * mmaStall
	}
	// Whatever is in scratch memory is moved twice, by a kernel of its own.
	others := float64(bit(r.packA || r.packB) + bit(r.splits > 1))
	device := overlap(busy, e.trafficCycles(s)) + e.memoryCycles(2*(l.end-l.sums)) + others*kernelCycles
	cycles := overlap(device, (1+others)*enqueueCycles)
	return cycles * float64(ceilDiv(whole.batch, s.batch)*ceilDiv(whole.m, s.m)*ceilDiv(whole.n, s.n))
}

// fastest returns the route with the shortest estimate among tiles.
func fastest(e *engine, s shape, tiles []tensorTile) (best route, cycles float64) {
	cycles = math.Inf(1)
	for _, t := range tiles {
		for _, groups := range []int{0, e.computeUnits / 4, e.computeUnits / 2, e.computeUnits, 2 * e.computeUnits, 4 * e.computeUnits} {
			r := t.route(e, s, groups/t.count(s))
			if c := r.estimate(e, s); c < cycles || best.family == nil {
				best, cycles = r, c
			}
		}
	}
	return best, cycles
}

// portableCycles estimates the kernel that runs if the tensor cores do not.
func portableCycles(e *engine, s shape) float64 {
	best := math.Inf(1)
	for _, t := range blockedTiles(e) {
		splits, cycles := newSchedule(e, t, s).best()
		cycles *= float64(e.class.lanes) / float64(e.capability().multiprocessor().lanes)
		best = min(best, overlap(overlap(cycles, e.trafficCycles(s)), float64(1+bit(splits > 1))*enqueueCycles))
	}
	return best
}

// worthwhile is the share of the portable kernel's time that the tensor cores must
// come under. The margin covers the estimates' errors.
const worthwhile = 0.8

// minSplitK is where the split mode's error, which hardly grows with k, is near
// enough to that of IEEE arithmetic.
const minSplitK = 256

// plans offers one plan at most: if that does not build, no other of the family will.
func (f *tensorFamily) plans(e *engine, s shape, named string) []plan {
	tiles := variantsNamed(f.tilesFor(e), named)
	if len(tiles) == 0 {
		// Where tensor cores might be expected, a plan that fails tells the caller why not.
		expected := e.precision != IEEE || e.capability() != 0 && e.tensorMode() != modeNone
		return slices.Repeat([]plan{{kernel: f.name()}}, bit(f == mmaFamily && expected))
	}
	best, cycles := fastest(e, s, tiles)
	if named == "" {
		rival := worthwhile * portableCycles(e, s)
		if f == wgmmaFamily {
			_, mma := fastest(e, s, mmaFamily.tilesFor(e))
			rival = min(rival, mma)
		}
		if cycles >= rival || e.precision == Split && s.k < minSplitK {
			return nil
		}
	}
	return []plan{{best.String(), best.splits, "the shortest estimated time, on the tensor cores"}}
}
