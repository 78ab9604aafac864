// Package thin is the kernel for a GPU and a C of few rows or few columns.
package thin

import (
	_ "embed" // for the kernel
	"fmt"
	"math/bits"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed thin.cl
var source string

// Family is the thin kernel.
var Family family.Family = thin{}

type thin struct{}

const (
	groupSize = 256
	mostRows  = 8
	loadBytes = 16
)

func (thin) Name() string { return "thin" }

func (thin) Variants(d *family.Device) []family.Variant {
	if d.Type&cl.GPU == 0 || d.MaxGroup < groupSize || d.LocalMem < 2*mostRows*groupSize*d.Acc().Size() {
		return nil
	}
	return []family.Variant{lanes(1), lanes(2), lanes(4), lanes(8), lanes(16), lanes(32)}
}

func (thin) Suits(d *family.Device, s product.Shape) bool {
	const leastDepth = 32 // a shorter k leaves most of a group idle
	return d.IsGPU() && min(s.M, s.N) <= mostRows && s.K >= leastDepth
}

// Rank returns only the best plan. All variants share one program, so none is a fallback for another.
func (thin) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	var best family.Plan
	narrow, b := s.Narrow(), blockFor(d, s.Narrow())
	for _, v := range among {
		l := v.(lanes)
		for _, groupsPerCore := range []int{0, 2, 4} {
			splits := l.Splits(d, s, groupsPerCore*d.Cores()/narrow.Tiles(b.rows, int(l)*b.cols))
			if cycles := l.cycles(d, narrow, splits); best.Variant == nil || cycles < best.Cycles {
				best = family.Plan{Variant: l, Splits: splits, Cycles: cycles, Reason: "the kernel for few rows or columns"}
			}
		}
	}
	if best.Variant == nil {
		return nil
	}
	return []family.Plan{best}
}

// block is one work-item's step: thin.cl's ROWS, COLS and DEPTH.
type block struct{ rows, cols, depth int }

func blockFor(d *family.Device, narrow product.Shape) block {
	const loads = 4
	b := block{rows: min(1<<bits.Len(uint(narrow.M-1)), mostRows)}
	run := loadBytes / d.In.Size()
	if !d.Class.UnrollsDeeply {
		run = min(run, 4)
	}
	b.depth, b.cols = product.Transposed(narrow.TransB, loads, run)
	return b
}

// isAligned is thin.cl's X_ALIGNED or W_ALIGNED: whether an operand can be read with vector loads.
// The operand has `size` lines, and a work-item takes `width` of them.
func (b block) isAligned(d *family.Device, alongK bool, align, size, width int) bool {
	run, _ := product.Transposed(alongK, width, b.depth)
	return align >= min(run, loadBytes/d.In.Size()) && (alongK || size%width == 0)
}

// lanes is a variant: the number of work-items that lie side by side across a tile.
type lanes int

func (l lanes) String() string { return fmt.Sprintf("thin-%d", int(l)) }

func (l lanes) Extent() (m, n, k int) { return mostRows, 4 * int(l), 3 * 4 * groupSize / int(l) }

// chunk returns the length of each piece of k but the last. It is a multiple of any load's length,
// so that loads stay aligned. It is long enough for all the pieces' sums to fit in scratch memory at once.
func chunk(d *family.Device, s product.Shape, splits int) int {
	const maxSplits = 1024
	splits = min(splits, maxSplits, d.MaxScratch/d.Acc().Size()/s.Batch/s.M/s.N)
	return compute.RoundUp(compute.CeilDiv(s.K, max(splits, 1)), loadBytes)
}

func (lanes) Splits(d *family.Device, s product.Shape, asked int) int {
	return compute.CeilDiv(s.K, chunk(d, s, asked))
}

func (l lanes) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	chunk, splits := chunk(d, s, splits), l.Splits(d, s, splits)
	types, narrow := d.Types, s.Narrow()
	b := blockFor(d, narrow)
	if err := family.CheckGroups(narrow.Tiles(b.rows, int(l)*b.cols)); err != nil {
		return nil, err
	}
	if splits > 1 {
		types = types.WithSumsOut()
	}
	xAlongK, wAlongK := !narrow.TransA, narrow.TransB
	wAligned := b.isAligned(d, wAlongK, narrow.AlignB, narrow.N, b.cols)
	flags := fmt.Sprintf("-DROWS=%d -DCOLS=%d -DDEPTH=%d -DSTEPS=%d -DX_ALONG_K=%d -DW_ALONG_K=%d -DX_ALIGNED=%d -DW_ALIGNED=%d",
		b.rows, b.cols, b.depth, 1+compute.Bit(wAligned || d.Class.UnrollsDeeply), compute.Bit(xAlongK), compute.Bit(wAlongK),
		compute.Bit(b.isAligned(d, xAlongK, narrow.AlignA, narrow.M, b.rows)), compute.Bit(wAligned))
	k, err := d.KernelForGroups(groupSize, types.Source(flags, source), "thin")
	if err != nil {
		return nil, err
	}
	// If w lies along k, 8 neighbouring work-items take consecutive steps, and so read up to 128 adjacent
	// bytes. More would gain nothing, so the next ones take other columns, and reuse the same values of x.
	adjacent := 1
	if wAlongK {
		adjacent = 8
	}
	multiply := func(r family.Run, p *product.Problem) error {
		if s.IsTall() {
			p = p.Exchanged()
		}
		return r.EnqueueProduct(k, kernel.Global(p.Tiles(b.rows, int(l)*b.cols)*groupSize, splits).Local(groupSize, 1), p,
			int32(compute.Bit(s.IsTall())), uint32(l), uint32(adjacent), int32(chunk), int64(p.Batch*p.M*p.N))
	}
	if splits == 1 {
		return multiply, nil
	}
	reducer, err := d.Reducer()
	return reducer.ViaScratch(multiply, splits), err
}
