package realform

import (
	"cmp"
	_ "embed" // for the kernels
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed realform.cl
var source string

// Chooser returns the launch for a real product.
type Chooser func(product.Shape) (family.Launch, error)

// Enqueue enqueues p, which is not empty, as one command of t. If Alpha is 0, it has no A and B.
func Enqueue(d *family.Device, t cl.Target, p *product.Complex, choose Chooser) error {
	k, err := build(d)
	if err != nil {
		return err
	}
	return d.Run(t, func(c *compute.Chain) error {
		r := run{family.Run{Chain: c, Device: d}.ReusingScratch(), k, p}
		if p.Alpha == 0 {
			return r.combine(&p.Problem, realMatrix{}, product.Operand{Buffer: p.C.Buffer}) // it reads no sums
		}
		return r.multiply(choose)
	})
}

// kernels are those of realform.cl.
type kernels struct {
	split, expand, combine compute.Kernel
	runLength              int
}

// build builds the kernels, once for each device.
func build(d *family.Device) (kernels, error) {
	type key struct{}
	k, err := compute.Once(d.Device, key{}, func() (k kernels, err error) {
		if k.runLength = 1; d.Class.CPU {
			k.runLength = 1024
		}
		s := d.Source(fmt.Sprintf("-DRUN=%d", k.runLength), family.ComplexSource, source)
		var errs [3]error
		k.split, errs[0] = d.Kernel(s, "split")
		k.expand, errs[1] = d.Kernel(s, "expand")
		k.combine, errs[2] = d.Kernel(s, "combine")
		return k, cmp.Or(errs[:]...)
	})
	if err != nil {
		d.ForgetFailures() // there is no fallback, so let the next call try again
	}
	return k, err
}

// run is one complex product being enqueued.
type run struct {
	family.Run
	kernels kernels
	p       *product.Complex
}

func (r run) multiply(choose Chooser) error {
	p, f := r.p, formFor(r.p.Shape)
	limit := f.partSize(r.Device, p)
	full := f.layOut(p, limit)
	scratch, err := r.Chain.Scratch(full.scratch() * r.Device.In.Size())
	if err != nil {
		return err
	}
	for part := range p.Parts(limit) {
		var sums product.Operand
		for start := 0; start < p.K; start += limit.K {
			piece := part.Piece(start, limit.K)
			l := f.layOut(p, piece.Shape)
			asReal := f.realProblem(piece, l, full, scratch)
			asReal.Alpha, asReal.Beta, sums = 1, float64(compute.Bit(start > 0)), asReal.C
			if l.c.inPlace {
				asReal.Alpha, asReal.Beta = real(p.Alpha), real(p.Beta)
			}
			if err := r.multiplyPiece(piece, l, asReal, choose); err != nil {
				return err
			}
		}
		if !full.c.inPlace {
			if err := r.combine(part, full.c, sums); err != nil {
				return err
			}
		}
	}
	return nil
}

// multiplyPiece makes the copies that a real product needs, and enqueues it.
func (r run) multiplyPiece(piece *product.Problem, l layout, asReal *product.Problem, choose Chooser) error {
	launch, err := choose(asReal.Shape)
	if err == nil {
		err = r.copy(piece.A, l.a, asReal.A, !piece.TransA, r.p.ConjA, r.p.ConjB)
	}
	if err == nil {
		err = r.copy(piece.B, l.b, asReal.B, piece.TransB, r.p.ConjB, r.p.ConjA)
	}
	if err != nil {
		return err
	}
	return launch(r.Run, asReal)
}

// copy writes the real matrix `as` of an operand to scratch memory, unless it is used in place.
func (r run) copy(from product.Operand, as realMatrix, to product.Operand, alongK, conjugated, otherConjugated bool) error {
	if as.inPlace {
		return nil
	}
	args := to.AppendTo(from.AsReal().AppendTo([]any{int32(as.count), int32(as.rows), int32(as.cols)}))
	if as.across == 1 {
		return r.enqueueOverRows(r.kernels.split, as.count*as.rows, as.cols, args)
	}
	return r.enqueueOverRows(r.kernels.expand, as.count*as.rows, as.cols, append(args, int32(compute.Bit(alongK)), r.Device.ConjSign(conjugated), r.Device.ConjSign(otherConjugated)))
}

func (r run) combine(part *product.Problem, as realMatrix, sums product.Operand) error {
	args := part.C.AsReal().AppendTo(sums.AppendTo([]any{int32(part.Batch), int32(part.M), int32(part.N)}))
	return r.enqueueOverRows(r.kernels.combine, part.Batch*part.M, part.N, append(args,
		int32(as.down), int32(as.across), r.Device.ConjSign(r.p.ConjA), r.Device.ConjSign(r.p.ConjB), r.Device.ComplexFactor(r.p.Alpha), r.Device.ComplexFactor(r.p.Beta)))
}

// enqueueOverRows launches k with a work-item for each run of elements, in that many rows of that length.
func (r run) enqueueOverRows(k compute.Kernel, lines, length int, args []any) error {
	return r.Enqueue(k.Kernel, k.Over(lines*compute.CeilDiv(length, r.kernels.runLength)), args...)
}
