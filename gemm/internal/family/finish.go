package family

import (
	_ "embed" // for the kernels

	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

var (
	//go:embed scale.cl
	scaleSource string
	// ReduceSource holds a [Reducer]'s kernel.
	//
	//go:embed reduce.cl
	ReduceSource string
)

func (d *Device) scaleKernel() (compute.Kernel, error) {
	return d.Kernel(d.Source("", scaleSource), "scale")
}

// Scale is the [Launch] for a problem without A and B. It sets C to beta·C.
func Scale(r Run, p *product.Problem) error {
	k, err := r.Device.scaleKernel()
	if err != nil {
		r.Device.ForgetFailures()
		return err
	}
	args := []any{int32(p.M), int32(p.N), int32(p.Batch), r.Device.Factor(p.Beta)}
	return r.Enqueue(k.Kernel, k.Over(p.Batch*p.M*p.N), p.C.AppendTo(args)...)
}

// Reducer adds up the pieces of a product whose k was split, and finishes C.
type Reducer struct{ kernel compute.Kernel }

// Reducer builds a Reducer as a program of its own.
func (d *Device) Reducer() (Reducer, error) { return d.ReducerIn(d.Source("", ReduceSource)) }

// ReducerIn returns the Reducer of a program that includes [ReduceSource], which saves a build.
func (d *Device) ReducerIn(s compute.Source) (Reducer, error) {
	k, err := d.Kernel(s, "reduce")
	return Reducer{k}, err
}

// Pieces describes sums in scratch memory, laid out as reduce.cl says.
type Pieces struct {
	Buffer             *memory.Buffer[byte]
	ByteOffset         int // a multiple of 32
	Splits             int
	First, Tiles       int
	TileRows, TileCols int
}

// FinishTiles finishes the tiles of p's C whose sums s describes.
func (x Reducer) FinishTiles(r Run, p *product.Problem, s Pieces) error {
	d := r.Device
	args := p.C.AppendTo(append(make([]any, 0, 16), int32(p.M), int32(p.N), d.Factor(p.Alpha), d.Factor(p.Beta)))
	return r.Enqueue(x.kernel.Kernel, x.kernel.Over(s.Tiles*s.TileRows*compute.CeilDiv(s.TileCols, 4)), append(args,
		s.Buffer, int64(s.ByteOffset/d.Acc().Size()), int32(s.Splits),
		uint32(s.First), uint32(s.Tiles), uint32(s.TileRows), uint32(s.TileCols))...)
}

// FinishDense finishes p's C from sums that are laid out as [split][batch][m][n].
func (x Reducer) FinishDense(r Run, p *product.Problem, sums *memory.Buffer[byte], byteOffset, splits int) error {
	return x.FinishTiles(r, p, Pieces{sums, byteOffset, splits, 0, p.Batch, p.M, p.N})
}

// ViaScratch returns a launch that runs multiply into scratch memory, and then finishes C from
// there. multiply must write one dense batch of sums for each of the splits pieces of k. If
// those would exceed the bound on scratch memory, the product is computed in parts.
func (x Reducer) ViaScratch(multiply Launch, splits int) Launch {
	return func(r Run, p *product.Problem) error {
		d, limit := r.Device, p.Shape
		bytes := func() int { return splits * limit.Batch * limit.M * limit.N * d.Acc().Size() }
		for bytes() > d.MaxScratch && limit.Batch*limit.M*limit.N > 1 {
			switch {
			case limit.Batch > 1:
				limit.Batch = compute.CeilDiv(limit.Batch, 2)
			case limit.M >= limit.N:
				limit.M = compute.CeilDiv(limit.M, 2)
			default:
				limit.N = compute.CeilDiv(limit.N, 2)
			}
		}
		sums, err := r.Scratch(bytes())
		if err != nil {
			return err
		}
		for part := range p.Parts(limit) {
			plain := *part
			plain.Alpha, plain.Beta, plain.C = 1, 0, product.Operand{Buffer: sums, Stride: part.N, Step: part.M * part.N}
			if err := multiply(r, &plain); err != nil {
				return err
			}
			if err := x.FinishDense(r, part, sums, 0, splits); err != nil {
				return err
			}
		}
		return nil
	}
}
