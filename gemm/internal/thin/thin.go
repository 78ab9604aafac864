// Package thin is the kernel for a GPU and a C of few rows or few columns.
package thin

import (
	_ "embed" // for the kernel
	"fmt"
	"math"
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
	const leastDepth = 256 // a shorter k leaves most of a group idle
	return d.IsGPU() && min(s.M, s.N) <= mostRows && s.K >= leastDepth
}

// Rank takes the widest tile that still gives each core a few groups, and whose loads
// cover whole lines of the cache. Only if that leaves cores idle does it split k.
func (thin) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		return nil
	}
	const groupsPerCore, leastSteps = 2, 4
	narrow, b := s.Narrow(), blockFor(d, s.Narrow())
	groups := func(l lanes) int { return narrow.Tiles(b.rows, int(l)*b.cols) }
	steps := func(l lanes) int { return s.K / (groupSize / int(l) * b.depth) }
	narrowest, widest := lanes(2), lanes(32)
	if narrow.TransB {
		narrowest, widest = 1, 8
	}
	l := among[0].(lanes)
	if len(among) > 1 {
		for l = narrowest; l < 32 && int(l)*b.cols < narrow.N; l *= 2 {
			if steps(l) >= 2 && (l >= widest || groups(2*l) < groupsPerCore*d.Cores()) {
				break
			}
		}
	}
	splits := 1
	if 2*groups(l) < d.Cores() && steps(l) >= 4*leastSteps {
		splits = l.Splits(d, s, min(groupsPerCore*d.Cores()/groups(l), steps(l)/leastSteps))
	}
	return []family.Plan{{Family: Family, Variant: l, Splits: splits, Reason: "the kernel for few rows or columns"}}
}

// block is one work-item's step: thin.cl's ROWS, COLS and DEPTH.
type block struct{ rows, cols, depth int }

func blockFor(d *family.Device, narrow product.Shape) block {
	const loads = 4
	b := block{rows: min(1<<bits.Len(uint(narrow.M-1)), mostRows)}
	b.depth, b.cols = product.Transposed(narrow.TransB, loads, loadBytes/d.In.Size())
	return b
}

// lanes is a variant: the work-items that lie side by side across a tile.
type lanes int

func (l lanes) String() string { return fmt.Sprintf("thin-%d", int(l)) }

func (l lanes) Extent() (m, n, k int) { return mostRows, 4 * int(l), 3 * 4 * groupSize / int(l) }

// chunk returns the length of each piece of k but the last. Loads stay aligned, since it is
// a multiple of theirs, and the sums fit in scratch memory without cutting C into parts.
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
	if groups := narrow.Tiles(b.rows, int(l)*b.cols); groups > math.MaxInt32 {
		return nil, fmt.Errorf("%d work-groups are too many", groups)
	}
	if splits > 1 {
		types = types.WithSumsOut()
	}
	// isAligned reports whether the runs of an operand can be read as vectors.
	isAligned := func(alongK bool, align, size, width int) bool {
		run, _ := product.Transposed(alongK, width, b.depth)
		return align >= min(run, loadBytes/d.In.Size()) && (alongK || size%width == 0)
	}
	xAlongK, wAlongK := !narrow.TransA, narrow.TransB
	flags := fmt.Sprintf("-DROWS=%d -DCOLS=%d -DDEPTH=%d -DX_ALONG_K=%d -DW_ALONG_K=%d -DX_ALIGNED=%d -DW_ALIGNED=%d",
		b.rows, b.cols, b.depth, compute.Bit(xAlongK), compute.Bit(wAlongK),
		compute.Bit(isAligned(xAlongK, narrow.AlignA, narrow.M, b.rows)), compute.Bit(isAligned(wAlongK, narrow.AlignB, narrow.N, b.cols)))
	k, err := d.KernelForGroups(groupSize, types.Source(flags, source), "thin")
	if err != nil {
		return nil, err
	}
	// Neighbours read neighbouring bytes of w: 128 in a row are enough, and the rest then share x.
	adjacent := 1
	if wAlongK {
		adjacent = 8
	}
	multiply := func(r family.Run, p *product.Problem) error {
		if s.IsTall() {
			p = p.Exchanged()
		}
		return r.Product(k, kernel.Global(p.Tiles(b.rows, int(l)*b.cols)*groupSize, splits).Local(groupSize, 1), p,
			int32(compute.Bit(s.IsTall())), uint32(l), uint32(adjacent), int32(chunk), int64(p.Batch*p.M*p.N))
	}
	if splits == 1 {
		return multiply, nil
	}
	reducer, err := d.Reducer()
	return reducer.After(multiply, splits), err
}
