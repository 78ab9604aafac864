// Package realform computes a complex product as a real one, so that it gets every tuned
// kernel and the error of four real products.
//
// In that real product, two of m, n and k are doubled. A complex matrix is already a real one with
// twice as many columns, and is used in place if that is what the real product needs. If the rows are to
// be doubled instead, the parts are split. If both are, each element becomes a block of 2 × 2.
// Each shape gets the form that copies least, so a matrix that dwarfs the others stays in place.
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

// realMatrix is how a complex matrix appears in the real product.
type realMatrix struct {
	rows, cols, count int // of the complex matrices, as they are stored
	down, across      int // the real numbers that stand for one element
	inPlace           bool
}

func newRealMatrix(trans bool, rows, cols, count, down, across int) (x realMatrix) {
	x.rows, x.cols = product.Transposed(trans, rows, cols)
	x.down, x.across = product.Transposed(trans, down, across)
	x.count, x.inPlace = count, x.down == 1
	return x
}

// region returns where a copy lies, from offset on.
func (x realMatrix) region(offset int) product.Region {
	r := product.Region{Offset: offset, Rows: x.rows * x.down, Cols: x.cols * x.across, Count: x.count}
	if r.Stride = r.Cols; r.Cols >= 64 { // aligned rows are worth an eighth more memory
		r.Stride = compute.RoundUp(r.Cols, 8)
	}
	r.Step = r.Rows * r.Stride * compute.Bit(x.count > 1)
	return r
}

// scratch returns the real numbers that x takes in scratch memory.
func (x realMatrix) scratch() int {
	if x.inPlace {
		return 0
	}
	r := x.region(0)
	return compute.RoundUp(r.Count*r.Rows*r.Stride, 64)
}

// layout is the images of all three matrices.
type layout struct{ a, b, c realMatrix }

func (l layout) scratch() int { return l.a.scratch() + l.b.scratch() + l.c.scratch() }

// layOut returns the images for a part of p with the sizes of s.
func (f form) layOut(p *product.Complex, s product.Shape) layout {
	count := func(x product.Operand) int { // a batch may share one matrix
		return max(s.Batch*compute.Bit(x.Step != 0), 1)
	}
	l := layout{
		newRealMatrix(s.TransA, s.M, s.K, count(p.A), f.m, f.k),
		newRealMatrix(s.TransB, s.K, s.N, count(p.B), f.k, f.n),
		newRealMatrix(false, s.M, s.N, s.Batch, f.m, f.n),
	}
	// The real kernels know only real factors, and adding pieces of k in C would read it.
	l.c.inPlace = l.c.inPlace && imag(p.Alpha) == 0 && imag(p.Beta) == 0 && s.K == p.K
	return l
}

// formFor depends on the shape alone, so that the factors do not change the kernel.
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

// partSize returns the sizes of the parts in which p fits in scratch memory.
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
			break // and Scratch says so
		}
		s = slices.MinFunc(halves, func(x, y product.Shape) int { return cmp.Compare(scratch(x), scratch(y)) })
	}
	return s
}

// realProblem returns the real product for a part of p, without its factors. Copies lie in
// scratch as they would for a part of the full size.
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

// Shape returns the real product that dense complex matrices of shape s get, or that
// their first part does.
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
