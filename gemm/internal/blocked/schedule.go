package blocked

import (
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// tileSpeed is how a tile ran on an H200, fitted to timings of many shapes. Times
// are in cycles.
type tileSpeed struct {
	resident int     // work-groups that a core holds at once
	rate     float64 // the share of a core's peak multiply-adds that the tile reaches
	stall    float64 // the wait for memory in each step, if the work-group is alone on its core
	start    float64 // a work-group's fixed cost, before its first step and after its last
}

// tiles are the variants of the blocked kernel.
var tiles = []tile{
	// Large, for all but the smallest products.
	{128, 256, 8, 8, 16, 1, tileSpeed{1, 0.91, 260, 8100}},
	{128, 128, 16, 8, 16, 1, tileSpeed{2, 0.86, 430, 4100}},
	{128, 128, 16, 8, 16, 2, tileSpeed{1, 0.90, 260, 8200}},
	{64, 256, 16, 8, 16, 1, tileSpeed{2, 0.85, 500, 4200}},
	{64, 128, 16, 8, 16, 2, tileSpeed{2, 0.85, 280, 4000}},
	// With fewer sums a work-item: for float64, and for devices with fewer registers.
	{128, 128, 8, 8, 8, 1, tileSpeed{2, 0.78, 120, 3500}},
	{128, 64, 16, 8, 8, 2, tileSpeed{2, 0.74, 87, 4400}},
	{64, 64, 16, 8, 8, 2, tileSpeed{3, 0.76, 250, 1690}},
	{64, 64, 16, 4, 8, 1, tileSpeed{5, 0.57, 190, 840}},
	{64, 64, 16, 4, 4, 1, tileSpeed{4, 0.51, 240, 870}},
	// Small.
	{32, 64, 32, 4, 8, 4, tileSpeed{2, 0.63, 700, 1140}},
	{32, 32, 32, 4, 4, 2, tileSpeed{7, 0.45, 340, 620}},
	{16, 32, 64, 4, 4, 8, tileSpeed{3, 0.48, 790, 910}},
	{16, 16, 16, 4, 4, 2, tileSpeed{28, 0.29, 1070, 180}},
	// For few rows, few columns, or both. Memory limits these.
	{32, 128, 16, 4, 8, 1, tileSpeed{5, 0.55, 220, 830}},
	{128, 32, 16, 8, 4, 1, tileSpeed{5, 0.62, 150, 1060}},
	{16, 128, 32, 8, 4, 4, tileSpeed{2, 0.68, 900, 2000}},
	{128, 16, 32, 4, 8, 4, tileSpeed{2, 0.62, 650, 1440}},
	{128, 16, 16, 4, 4, 1, tileSpeed{8, 0.40, 330, 470}},
	{16, 128, 16, 4, 4, 1, tileSpeed{8, 0.44, 690, 390}},
	{4, 64, 32, 4, 4, 8, tileSpeed{6, 0.21, 720, 370}},
	{64, 4, 32, 4, 4, 8, tileSpeed{6, 0.18, 770, 360}},
	{4, 4, 128, 4, 4, 64, tileSpeed{16, 0.05, 700, 1500}},
}

// What splitting k costs.
const (
	reduceCycles        = 14000 // to launch a second kernel
	reduceSplitCycles   = 60    // to read one more piece of an element
	reduceBytesPerCycle = 16    // a core's speed at writing pieces and reading them back
)

// schedule shares out the tiles of one shape among the device's cores.
//
// The device runs `slots` work-groups at once, so tiles go in waves. If the last
// wave, the tail, would leave cores idle, k is split for its tiles alone. That one
// rule serves a small C with a long k and a large C that ends in a short wave, and
// keeps the pieces' memory near that of one wave.
type schedule struct {
	device       *family.Device
	t            tile
	steps        int // of one tile
	cores, slots int
	tiles, tail  int
	unaligned    float64 // the cycles that a step loses to loads of single elements
}

func newSchedule(d *family.Device, t tile, s product.Shape) schedule {
	cores := d.Cores()
	if d.Acc() == product.Float64 {
		t.resident = max(t.resident/2, 1)
	}
	count, slots := s.Tiles(t.bm, t.bn), cores*t.resident
	unaligned := t.unalignedCycles(!s.TransA, s.AlignA, s.M)*float64(t.bm) + t.unalignedCycles(s.TransB, s.AlignB, s.N)*float64(t.bn)
	return schedule{d, t, compute.CeilDiv(s.K, t.bk), cores, slots, count, count % slots, unaligned * float64(t.bk)}
}

// unalignedCycles returns the extra cost of an operand's element, if it cannot be loaded in a quad.
func (t tile) unalignedCycles(alongK bool, align, lines int) float64 {
	switch {
	case isAligned(alongK, align, lines):
		return 0
	case alongK:
		return max(0.09, 1.4/float64(t.bk)) // short runs straddle more sectors
	}
	return 0.04
}

// cut is a way to share out the work. wholeTiles tiles get one work-group each. For the other
// splitTiles, k is cut into `splits` pieces of `chunk` values, with one work-group for each. The
// last piece may be shorter.
type cut struct{ wholeTiles, splitTiles, splits, chunk int }

// cut splits k for the tail's tiles, into a number of pieces as near to splits as it can.
func (s schedule) cut(splits int) cut {
	tileBytes := s.t.bm * s.t.bn * s.device.Acc().Size()
	if s.tail > 0 {
		splits = min(splits, s.steps, s.device.MaxScratch/(s.tail*tileBytes))
	}
	if s.tail == 0 || splits <= 1 {
		return cut{wholeTiles: s.tiles, splits: 1}
	}
	steps := compute.CeilDiv(s.steps, splits)
	if long, turns := s.fitTail(); turns > 0 && splits == long+1 {
		// Each tile has one piece more than fits in a wave. Make that one short: the slots that the
		// long pieces leave free run several short ones in turn, and all should end together.
		start := int(float64(s.t.resident) * s.t.start / s.stepCycles(s.t.resident))
		steps = max(steps, min(compute.CeilDiv(turns*s.steps+(turns-1)*start, turns*long+1), (s.steps-1)/long))
	}
	return cut{s.tiles - s.tail, s.tail, compute.CeilDiv(s.steps, steps), steps * s.t.bk}
}

// fitTail returns how many pieces each tile of the tail can have within one wave. turns is how many
// rounds the slots left over would need to run one more piece of each, or 0 if none are left over.
func (s schedule) fitTail() (long, turns int) {
	long = s.slots / s.tail
	if free := s.slots - long*s.tail; free > 0 {
		turns = compute.CeilDiv(s.tail, free)
	}
	return long, turns
}

// best returns the number of pieces with the shortest estimate, and that estimate.
func (s schedule) best() (splits int, cycles float64) {
	splits, cycles = 1, s.cycles(s.cut(1))
	if s.tail == 0 {
		return splits, cycles
	}
	try := func(n int) {
		if c := s.cut(n); s.cycles(c) < cycles {
			splits, cycles = c.splits, s.cycles(c)
		}
	}
	for groups := s.cores; groups <= 2*s.slots; groups += s.cores {
		try(groups / s.tail)
	}
	for n := 2; n*s.tail < s.cores; n *= 2 {
		try(n)
	}
	try(s.slots/s.tail + 1)
	return splits, cycles
}

// cycles estimates the time that c takes.
func (s schedule) cycles(c cut) float64 {
	total := s.groupCycles(c.wholeTiles, s.steps)
	if c.splitTiles == 0 {
		return total
	}
	steps, groups := c.chunk/s.t.bk, c.splitTiles*c.splits
	if long, turns := s.fitTail(); turns > 0 && c.splits == long+1 {
		total += max(s.groupCycles(s.slots, steps), float64(turns)*s.groupCycles(s.slots, s.steps-long*steps))
	} else {
		total += s.groupCycles(groups, steps)
	}
	bytes := groups * s.t.bm * s.t.bn * s.device.Acc().Size()
	return total + float64(reduceCycles+c.splits*reduceSplitCycles+bytes/(s.cores*reduceBytesPerCycle))
}

// groupCycles estimates the time of the busiest core, for work-groups that each take that many steps.
func (s schedule) groupCycles(groups, steps int) float64 {
	together := func(n int) float64 {
		if n == 0 {
			return 0
		}
		return float64(n)*s.t.start + float64(steps)*s.stepCycles(n)
	}
	each := compute.CeilDiv(groups, s.cores)
	return float64(each/s.t.resident)*together(s.t.resident) + together(each%s.t.resident)
}

// stepCycles estimates one step of n groups on a core, which hide each other's stalls.
func (s schedule) stepCycles(n int) float64 {
	lanes := s.device.Class.Lanes * product.Float32.Size() / s.device.Acc().Size()
	busy := float64(n*s.t.bm*s.t.bn*s.t.bk) / (float64(lanes) * s.t.rate)
	return busy + float64(n)*s.unaligned + s.t.stall/float64(n)
}
