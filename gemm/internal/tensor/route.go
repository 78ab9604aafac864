package tensor

import (
	"cmp"
	"slices"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// RowAlignment is the alignment of rows, in bytes, that the copy engine and the widest cp.async need.
const RowAlignment = 16

// packedLength returns the elements of a packed row, with its padding.
func packedLength(d *family.Device, cols int) int {
	return compute.RoundUp(cols, d.CacheLineElements())
}

// Access is how a kernel reads A and B.
type Access struct {
	PackA, PackB     bool // whether the operand is first copied to scratch memory
	AAlongK, BAlongK bool // whether the kernel finds its elements adjacent along k
	CopyA, CopyB     int  // the bytes of one load
	// The kernel computes Cᵀ = op(B)ᵀ·op(A)ᵀ, so its A is B, and its rows are C's columns.
	Exchanged bool
}

// AlignedAccess leaves the operands of s as they lie, and packs those whose rows are not aligned.
func AlignedAccess(d *family.Device, s product.Shape) Access {
	size := d.In.Size()
	return Access{
		PackA: s.AlignA*size < RowAlignment, PackB: s.AlignB*size < RowAlignment,
		AAlongK: !s.TransA, BAlongK: s.TransB, CopyA: RowAlignment, CopyB: RowAlignment,
	}
}

// Route is a way to compute a product on the tensor cores: a tile, an access and a split of k.
type Route struct {
	Tile
	Access
	transA, transB bool
	splits         int
}

// route returns t's quickest route for s, with k in a number of pieces as near to splits as it can be.
func (t Tile) route(d *family.Device, s product.Shape, splits int) Route {
	var routes []Route
	for _, a := range t.Instruction.Accesses(d, s) {
		routes = append(routes, t.routeBy(a, d, s, splits))
	}
	return slices.MinFunc(routes, func(x, y Route) int { return cmp.Compare(x.estimate(d, s), y.estimate(d, s)) })
}

func (t Tile) routeBy(a Access, d *family.Device, s product.Shape, splits int) Route {
	r := Route{Tile: t, Access: a, transA: s.TransA, transB: s.TransB}
	// The partial sums leave at least half of the scratch memory for packing.
	r.splits = max(min(splits, d.MaxScratch/2/d.Acc().Size()/s.Batch/s.M/s.N), 1)
	r.splits = compute.CeilDiv(s.K, r.depth(s.K))
	return r
}

// depth returns the length of each piece of k but the last.
func (r Route) depth(k int) int { return compute.RoundUp(compute.CeilDiv(k, r.splits), r.BK) }

// tileOfC returns the rows and columns of C in one tile.
func (r Route) tileOfC() (rows, cols int) { return product.Transposed(r.Exchanged, r.BM, r.BN) }

// afterPacking returns s with the alignments that the operands have once they are packed.
func (r Route) afterPacking(d *family.Device, s product.Shape) product.Shape {
	if r.PackA {
		s.AlignA = d.CacheLineElements()
	}
	if r.PackB {
		s.AlignB = d.CacheLineElements()
	}
	return s
}

// ReadCycles returns the cost of reading one tile's rows of A and columns of B. cost gives that of
// one row or column, from its operand's alignment in bytes, up to a cache line.
func (r Route) ReadCycles(d *family.Device, s product.Shape, cost func(alignment int) float64) float64 {
	of := func(lines, align int) float64 {
		return float64(lines) * cost(min(align, d.CacheLineElements())*d.In.Size())
	}
	rows, cols := r.tileOfC()
	return of(min(rows, s.M), s.AlignA) + of(min(cols, s.N), s.AlignB)
}

// jobs returns the tiles of s, counted once for each piece of k.
func (r Route) jobs(s product.Shape) int { return s.Tiles(r.tileOfC()) * r.splits }

func (r Route) packs() bool { return r.PackA || r.PackB }

// scratchLayout has the byte offsets in one call's scratch memory of the partial sums, the packed A
// and the packed B. The kernel's workspace comes before them.
type scratchLayout struct{ sums, a, b, end int }

func (r Route) layout(d *family.Device, s product.Shape) (l scratchLayout) {
	const alignment = 256
	packed := func(alongK bool, size int) int {
		rows, cols := product.Transposed(!alongK, size, s.K)
		return s.Batch * rows * packedLength(d, cols) * PackedSize(d.Types)
	}
	l.sums = r.Instruction.Workspace(d)
	l.a = l.sums + compute.Bit(r.splits > 1)*compute.RoundUp(r.splits*s.Batch*s.M*s.N*d.Acc().Size(), alignment)
	l.b = l.a + compute.Bit(r.PackA)*packed(r.AAlongK, s.M)
	l.end = l.b + compute.Bit(r.PackB)*packed(r.BAlongK, s.N)
	return l
}

// block returns the largest part of s that r can compute at once, if there is one.
// Parts are whole tiles, so they keep the operands' alignment.
func (r Route) block(d *family.Device, s product.Shape) (part product.Shape, ok bool) {
	const maxGroups = 1 << 30 // the kernels count them in an int
	rows, cols := r.tileOfC()
	for r.layout(d, s).end > d.MaxScratch || r.jobs(s) > maxGroups {
		canHalveM, canHalveN := s.M > rows, s.N > cols
		switch {
		case s.Batch > 1:
			s.Batch = compute.CeilDiv(s.Batch, 2)
		case canHalveM && (!canHalveN || s.M*compute.Bit(r.PackA) >= s.N*compute.Bit(r.PackB)):
			s.M = compute.RoundUp(compute.CeilDiv(s.M, 2), rows)
		case canHalveN:
			s.N = compute.RoundUp(compute.CeilDiv(s.N, 2), cols)
		default:
			return s, false
		}
	}
	return s, true
}
