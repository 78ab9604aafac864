package algo

import (
	"math"
	"math/bits"
	"reflect"
	"strconv"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuHistogram = newFamily("bins.cl cpu/histogram.cl", "tally merge")
	gpuHistogram = newFamily("bins.cl gpu/tile.cl gpu/histogram.cl", "tally clear")
)

const maxBins = 1 << 31

// EnqueueHistogram evaluates the expression bin for each element x of src, and sets counts[b] to the number of elements
// for which it gave b. If bin gives a float, that is rounded down. An element whose bin is negative, past the last, or
// NaN is not counted. For bins of equal width there is [EnqueueEvenHistogram].
//
//	algo.EnqueueHistogram(r, q, counts, src, "x % 24")
//
// counts may have up to 2³¹ elements, and must not overlap src, or a view or buffer in args. Its type must be able to
// hold the length of src.
func EnqueueHistogram[C Count, T any](r *Runner, t cl.Target, counts View[C], src View[T], bin string, args ...Arg) error {
	return r.run(t, func(c *call) error {
		in, err := sourceOf(c, src, binRole, bin, args)
		if err != nil {
			return err
		}
		out, err := c.untypedSpanOf("counts", counts.untyped(), reads|writes)
		switch {
		case err != nil:
			return err
		case out.len > maxBins:
			return library.Refuse(compute.ErrOverLimit, "counts has %d elements, and the limit is %d", out.len, maxBins)
		case int(C(in.len)) != in.len:
			return library.Invalid("src has %d elements, which a count of %v may not hold; use uint64", in.len, reflect.TypeFor[C]())
		}
		if err := out.checkNoOverlap(in.spans()...); err != nil {
			return err
		}
		r := in.recipe()
		r.definitions += typedef(ctype.Unsigned(out.size).Name, "count_t")
		if c.shape.cpu {
			return c.histogramOnCPU(r, out, in)
		}
		return c.histogramOnGPU(r, out, in)
	})
}

// spreadOf returns log₂ of the number of counters that each bin gets, if there are table counters in all and a bin may
// have up to most. It returns -1 if there is not even one for each bin.
func spreadOf(bins, table, most int) int { return bits.Len(uint(min(table/max(bins, 1), most))) - 1 }

func (c *call) histogramOnCPU(r recipe, counts span, src source) error {
	r.family, r.items = cpuHistogram, 64
	p, err := c.program(r)
	if err != nil {
		return err
	}
	const cachedCounters = 4096 // half of a small first-level cache
	spread := max(spreadOf(counts.len, cachedCounters, 4), 0)
	const padding = 64 // unused counters after each table, so that two cores' tables share no cache line
	counters := (counts.len+1)<<spread + padding
	// Each chunk has a table. There is a chunk for each core, unless it would have too few elements to pay for its
	// table, or so many that a counter of 32 bits could overflow.
	chunk := max(compute.CeilDiv(src.len, c.dev.ComputeUnits), counters, c.shape.oneGroupUpTo)
	s := splitBy(src.len, min(chunk, math.MaxInt32), p.tile())
	tables, err := c.scratch(s.groups*counters, 4)
	if err != nil {
		return err
	}
	if err := c.launch(p, "tally", s.groups, src.len, s.chunk, uint32(counts.len), int32(spread), counters, tables, src.span, src.f); err != nil {
		return err
	}
	bins := c.shape.split(counts.len, 1)
	return c.launch(p, "merge", bins.groups, counts.len, bins.chunk, int32(spread), counters, s.groups, tables, counts)
}

// banks is the number of banks in a GPU's local memory, and so the most counters that one bin can put to use.
const banks = 32

// histogramTable returns the number of 32-bit counters in a group's table, which takes up to three quarters of local
// memory.
func histogramTable(r *Runner) int {
	return min(powerOfTwoUpTo(r.dev.LocalMem*3/4/4), banks*r.shape.group)
}

func (c *call) histogramOnGPU(r recipe, counts span, src source) error {
	table := histogramTable(c.Runner)
	r.definitions += "#define TABLE " + strconv.Itoa(table) + "\n"
	r.family, r.items, r.localFixed = gpuHistogram, itemsOf(src.size), 4*(table+banks)
	p, err := c.program(r)
	if err != nil {
		return err
	}
	// Each group must clear its table and add it to the counts, so use few groups: about as many as run at once.
	few := c.shape
	few.groups, few.maxChunk = compute.CeilDiv(3*few.groups, 16), 4*few.maxChunk
	s := few.split(src.len, p.tile())
	args := []any{src.len, s.chunk, uint32(counts.len), int32(spreadOf(counts.len, table, banks)), counts, src.span, src.f}
	if err := c.launch(p, "clear", max(compute.CeilDiv(counts.len, p.group), 1), args...); err != nil {
		return err
	}
	return c.launch(p, "tally", s.groups, args...)
}
