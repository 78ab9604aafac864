// Package realform computes a complex product as one real product. It so gets every real kernel
// and tuning, and is as accurate as four separate real products.
//
// In the real product two of m, n and k are doubled, and the form says which two. Each complex
// matrix, as it is stored, must then appear as a real one in one of three ways:
//   - With twice the columns. That is how it lies in memory, so it can be used in place.
//   - With twice the rows: each row becomes a row of real parts and a row of imaginary parts.
//   - With both: each element becomes a block of 2 × 2.
//
// The last two need scratch memory. Each shape gets the form that copies least, so a matrix that
// is much larger than the others stays in place.
package realform

import (
	"cmp"
	"slices"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// MaxDim bounds a complex matrix's sizes and row stride, which the real product may double.
const MaxDim = product.MaxDim / 2

// form has the factors, 1 or 2, by which the real product's sizes exceed the complex one's.
type form struct{ m, n, k int }

// forms starts with the one in which the real product can write to C itself.
var forms = []form{{1, 2, 2}, {2, 2, 1}, {2, 1, 2}}

// realMatrix describes the real matrix that stands for a complex one in the real product.
type realMatrix struct {
	rows, cols, count int // of the complex matrices, as they are stored
	down, across      int // each complex element becomes down × across real numbers
	inPlace           bool
}

func newRealMatrix(trans bool, rows, cols, count, down, across int) (x realMatrix) {
	x.rows, x.cols = product.Transposed(trans, rows, cols)
	x.down, x.across = product.Transposed(trans, down, across)
	x.count, x.inPlace = count, x.down == 1
	return x
}

// region returns where x lies in scratch memory, if it starts at offset.
func (x realMatrix) region(offset int) product.Region {
	r := product.Region{Offset: offset, Rows: x.rows * x.down, Cols: x.cols * x.across, Count: x.count}
	if r.Stride = r.Cols; r.Cols >= 64 { // aligned rows are worth an eighth more memory
		r.Stride = compute.RoundUp(r.Cols, 8)
	}
	r.Step = r.Rows * r.Stride * compute.Bit(x.count > 1)
	return r
}

// scratch returns how many real numbers x takes in scratch memory.
func (x realMatrix) scratch() int {
	if x.inPlace {
		return 0
	}
	r := x.region(0)
	return compute.RoundUp(r.Count*r.Rows*r.Stride, 64)
}

// layout describes all three matrices of the real product.
type layout struct{ a, b, c realMatrix }

func (l layout) scratch() int { return l.a.scratch() + l.b.scratch() + l.c.scratch() }

// layOut returns the layout for a part of p that has the sizes of s.
func (f form) layOut(p *product.Complex, s product.Shape) layout {
	count := func(x product.Operand) int { // a batch may share one matrix
		return max(s.Batch*compute.Bit(x.Step != 0), 1)
	}
	l := layout{
		newRealMatrix(s.TransA, s.M, s.K, count(p.A), f.m, f.k),
		newRealMatrix(s.TransB, s.K, s.N, count(p.B), f.k, f.n),
		newRealMatrix(false, s.M, s.N, s.Batch, f.m, f.n),
	}
	// The sums go to scratch memory if alpha or beta is not real, since the real kernels cannot apply
	// it. They also do if k is cut: adding up the pieces in C would read it, and it may be write-only.
	l.c.inPlace = l.c.inPlace && imag(p.Alpha) == 0 && imag(p.Beta) == 0 && s.K == p.K
	return l
}

// formFor returns the form that needs the least scratch memory. It looks only at the shape, so
// that alpha and beta do not change the form.
func formFor(s product.Shape) form {
	p := denseProblem(s)
	return slices.MinFunc(forms, func(x, y form) int {
		return cmp.Compare(x.layOut(p, s).scratch(), y.layOut(p, s).scratch())
	})
}

func denseProblem(s product.Shape) *product.Complex {
	a, b, c := s.Regions()
	return &product.Complex{Problem: product.Problem{Shape: s, A: a.In(nil), B: b.In(nil), C: c.In(nil)}, Alpha: 1}
}

// partSize returns the sizes of the parts into which p must be cut for its copies to fit in scratch memory.
func (f form) partSize(d *family.Device, p *product.Complex) product.Shape {
	s := p.Shape
	scratch := func(s product.Shape) int { return f.layOut(p, s).scratch() }
	for scratch(s)*d.In.Size() > d.MaxScratch {
		var halves []product.Shape
		half := s
		for _, size := range []*int{&half.Batch, &half.M, &half.N, &half.K} {
			if half = s; *size > 1 {
				*size = compute.CeilDiv(*size, 2)
				halves = append(halves, half)
			}
		}
		if len(halves) == 0 {
			break // nothing fits, which Scratch will report
		}
		s = slices.MinFunc(halves, func(x, y product.Shape) int { return cmp.Compare(scratch(x), scratch(y)) })
	}
	return s
}

// realProblem returns the real product for a part of a complex one, leaving alpha and beta to the
// caller. l is the part's layout. full is that of a full-sized part, and fixes where each copy
// starts in scratch.
func (f form) realProblem(part *product.Problem, l, full layout, scratch any) *product.Problem {
	place := func(x product.Operand, align int, as realMatrix, offset int) (product.Operand, int) {
		if !as.inPlace {
			copied := as.region(offset)
			return copied.In(scratch), copied.Alignment()
		}
		x = x.AsReal()
		return x, min(max(2*align, 1), product.Region{Offset: x.Offset}.Alignment())
	}
	r := *part
	r.M, r.N, r.K = f.m*r.M, f.n*r.N, f.k*r.K
	r.A, r.AlignA = place(r.A, r.AlignA, l.a, 0)
	r.B, r.AlignB = place(r.B, r.AlignB, l.b, full.a.scratch())
	r.C, r.AlignC = place(r.C, r.AlignC, l.c, full.a.scratch()+full.b.scratch())
	return &r
}

// Shape returns the shape of the real product for dense complex matrices of shape s. If the
// product is computed in parts, it is that of the first.
func Shape(d *family.Device, s product.Shape) product.Shape {
	f, p := formFor(s), denseProblem(s)
	first := p.Problem
	first.Shape = f.partSize(d, p)
	l := f.layOut(p, first.Shape)
	return f.realProblem(&first, l, l, nil).Shape
}

// Cycles estimates the time of a complex product of shape s, given that of the real one.
func Cycles(d *family.Device, s product.Shape, realCycles float64) float64 {
	const launchCycles = 7500
	l := formFor(s).layOut(denseProblem(s), s)
	for _, x := range []realMatrix{l.a, l.b, l.c} {
		if !x.inPlace {
			realCycles += launchCycles + d.MemoryCycles((2*x.count*x.rows*x.cols+x.scratch())*d.In.Size())
		}
	}
	return realCycles
}
