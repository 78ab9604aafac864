// Package product describes a matrix product once it has been checked: its types, its
// shape, and where its matrices lie.
package product

import (
	"iter"

	"github.com/opencl/opencl/internal/compute"
)

// MaxDim bounds sizes, row strides and batch counts. Kernels hold these in 32 bits,
// with room to round up to a tile. Positions in a buffer have 64 bits.
const MaxDim = 1<<31 - 1<<16

// Shape is all that the choice of a kernel may depend on.
type Shape struct {
	M, N, K, Batch int
	TransA, TransB bool
	// The largest power of two, up to 64 elements, that divides the start of every row.
	AlignA, AlignB, AlignC int
}

// IsEmpty reports whether C has no elements.
func (s Shape) IsEmpty() bool { return s.M == 0 || s.N == 0 || s.Batch == 0 }

// Operations counts the multiplications and additions.
func (s Shape) Operations() float64 {
	return 2 * float64(s.Batch) * float64(s.M) * float64(s.N) * float64(s.K)
}

// Tiles returns how many tiles of a size cover all of the Cs.
func (s Shape) Tiles(rows, cols int) int {
	return s.Batch * compute.CeilDiv(s.M, rows) * compute.CeilDiv(s.N, cols)
}

// Regions returns where the operands lie when nothing is between their rows.
func (s Shape) Regions() (a, b, c Region) {
	packed := func(rows, cols int) Region {
		return Region{0, rows, cols, cols, s.Batch, rows * cols * compute.Bit(s.Batch > 1)}
	}
	return packed(Transposed(s.TransA, s.M, s.K)), packed(Transposed(s.TransB, s.K, s.N)), packed(s.M, s.N)
}

// Dense returns s with the alignments of [Shape.Regions].
func (s Shape) Dense() Shape {
	a, b, c := s.Regions()
	s.AlignA, s.AlignB, s.AlignC = a.Alignment(), b.Alignment(), c.Alignment()
	return s
}

// IsTall reports whether C has more rows than columns.
func (s Shape) IsTall() bool { return s.M > s.N }

// Exchanged returns the shape of Cᵀ = op(B)ᵀ·op(A)ᵀ, in which A and B have changed places.
func (s Shape) Exchanged() Shape {
	return Shape{s.N, s.M, s.K, s.Batch, !s.TransB, !s.TransA, s.AlignB, s.AlignA, s.AlignC}
}

// Narrow returns s, exchanged if need be so that M ≤ N. A is then the narrower operand.
func (s Shape) Narrow() Shape {
	if s.IsTall() {
		return s.Exchanged()
	}
	return s
}

// Transposed returns rows and cols, exchanged if trans is set.
func Transposed(trans bool, rows, cols int) (int, int) {
	if trans {
		return cols, rows
	}
	return rows, cols
}

// Operand is a batch of row-major matrices: element (i, j) of matrix number b is
// at Offset + b·Step + i·Stride + j.
type Operand struct {
	Buffer               any // a *memory.Buffer
	Offset, Stride, Step int
}

// AppendTo appends the arguments of common.cl's MATRIX.
func (o Operand) AppendTo(args []any) []any {
	return append(args, o.Buffer, int64(o.Offset), int64(o.Step), int32(o.Stride))
}

// from returns o with its origin moved to element (i, j) of op(X), where X is matrix number `matrix`.
func (o Operand) from(trans bool, matrix, i, j int) Operand {
	i, j = Transposed(trans, i, j)
	o.Offset += matrix*o.Step + i*o.Stride + j
	return o
}

// Problem is C = Alpha·op(A)·op(B) + Beta·C.
type Problem struct {
	Shape
	Alpha, Beta float64
	A, B, C     Operand
}

// Exchanged returns the problem of Cᵀ, for a kernel that can write its result transposed.
func (p *Problem) Exchanged() *Problem {
	return &Problem{p.Shape.Exchanged(), p.Alpha, p.Beta, p.B, p.A, p.C}
}

// Parts cuts p into problems whose Batch, M and N are at most limit's. It does not cut K.
// They copy p's Align fields, which overstate a part's alignment if a cut is not aligned.
func (p *Problem) Parts(limit Shape) iter.Seq[*Problem] {
	return func(yield func(*Problem) bool) {
		for matrix := 0; matrix < p.Batch; matrix += limit.Batch {
			for row := 0; row < p.M; row += limit.M {
				for col := 0; col < p.N; col += limit.N {
					part := *p
					part.Batch, part.M, part.N = min(limit.Batch, p.Batch-matrix), min(limit.M, p.M-row), min(limit.N, p.N-col)
					part.A, part.B = p.A.from(p.TransA, matrix, row, 0), p.B.from(p.TransB, matrix, 0, col)
					part.C = p.C.from(false, matrix, row, col)
					if !yield(&part) {
						return
					}
				}
			}
		}
	}
}

// Piece returns the part of p that covers up to depth values of k, from start on.
func (p *Problem) Piece(start, depth int) *Problem {
	piece := *p
	piece.K, piece.A, piece.B = min(depth, p.K-start), p.A.from(p.TransA, 0, 0, start), p.B.from(p.TransB, 0, start, 0)
	return &piece
}

// Complex is a product of complex matrices. Its offsets, strides and alignments count complex
// elements. An alignment is 0 if the buffer is aligned only to half an element.
type Complex struct {
	Problem
	Alpha, Beta  complex128 // these replace Problem's
	ConjA, ConjB bool
}

// AsReal returns a complex operand as a real one with twice the columns, in the same memory.
func (o Operand) AsReal() Operand { return Operand{o.Buffer, 2 * o.Offset, 2 * o.Stride, 2 * o.Step} }
