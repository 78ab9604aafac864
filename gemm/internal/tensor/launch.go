package tensor

import (
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// builtRoute is a route with its kernels.
type builtRoute struct {
	Route
	kernels
	multiprocessors int // how many of them a launch may use
}

// launch computes p in as few blocks as the scratch memory allows.
func (t builtRoute) launch(r family.Run, p *product.Problem) (err error) {
	block, _ := t.block(r.Device, p.Shape) // if no block fits, Scratch reports it
	l := t.layout(r.Device, block)
	var scratch *memory.Buffer[byte]
	if l.end > 0 {
		if scratch, err = r.Scratch(l.end); err != nil {
			return err
		}
	}
	for part := range p.Parts(block) {
		if err := t.launchBlock(r, part, scratch, l); err != nil {
			return err
		}
	}
	return nil
}

func (t builtRoute) launchBlock(r family.Run, p *product.Problem, scratch *memory.Buffer[byte], l scratchLayout) error {
	d, c := r.Device, p.C
	a, b, err := t.packOperands(r, p, scratch, l)
	if err != nil {
		return err
	}
	alpha, beta := p.Alpha, p.Beta
	if t.splits > 1 {
		alpha, beta, c = 1, 0, product.Operand{Buffer: scratch, Offset: l.sums / d.Acc().Size(), Stride: p.N, Step: p.M * p.N}
	}
	m, n := p.M, p.N
	if t.Exchanged {
		m, n, a, b = n, m, b, a
	}
	args := append(make([]any, 0, 20), int32(m), int32(n), int32(p.K), int32(t.depth(p.K)), int32(p.Batch),
		d.Factor(alpha), d.Factor(beta))
	args = appendOperand(appendOperand(appendOperand(args, a), b), c)
	if t.Instruction.Workspace(d) > 0 {
		args = append(args, scratch)
	}
	err = r.Enqueue(t.product, t.Instruction.Range(t.Tile, t.jobs(p.Shape), t.multiprocessors), args...)
	if err != nil || t.splits == 1 {
		return err
	}
	return t.reducer.FinishDense(r, p, scratch, l.sums, t.splits)
}

// The size of the pack kernel's work-group, and the side of the square of elements that it copies.
const packGroup, packSquare = 256, 64

// packOperands copies to scratch those of p's operands that need it, and returns both
// as the product kernel will find them.
func (t builtRoute) packOperands(r family.Run, p *product.Problem, scratch *memory.Buffer[byte], l scratchLayout) (a, b product.Operand, err error) {
	if !t.packs() {
		return p.A, p.B, nil
	}
	size, args := r.Device.In.Size(), make([]any, 0, 18)
	job := func(pack bool, x product.Operand, length int, fromAlongK, toAlongK bool, at int) (_ product.Operand, squares int) {
		rows, cols := product.Transposed(!toAlongK, length, p.K)
		args = appendOperand(append(args, int32(rows), int32(cols), int32(compute.Bit(fromAlongK != toAlongK)), int64(at/size)), x)
		if !pack {
			return x, 0
		}
		packed := product.Operand{Buffer: scratch, Offset: at / size, Stride: packedLength(r.Device, cols) * PackedSize(r.Device.Types) / size}
		squares = compute.CeilDiv(rows, packSquare) * compute.CeilDiv(cols, packSquare)
		if x.Step != 0 { // else the whole batch shares one matrix
			packed.Step, squares = rows*packed.Stride, squares*p.Batch
		}
		return packed, squares
	}
	a, aSquares := job(t.PackA, p.A, p.M, !p.TransA, t.AAlongK, l.a)
	b, bSquares := job(t.PackB, p.B, p.N, p.TransB, t.BAlongK, l.b)
	groups := kernel.Global((aSquares + bSquares) * packGroup).Local(packGroup)
	return a, b, r.Enqueue(t.pack, groups, append(args, int32(aSquares), scratch)...)
}

// appendOperand appends the arguments of tensor.cl's OPERAND.
func appendOperand(args []any, o product.Operand) []any {
	return append(args, o.Buffer, int64(o.Offset), int64(o.Step), int64(o.Stride))
}
