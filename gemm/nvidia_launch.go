package gemm

import (
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
)

// tensorProduct is a route that has been built.
type tensorProduct struct {
	route
	tensorKernels
}

// launch computes p in as few blocks as the scratch memory allows.
func (t tensorProduct) launch(r *run, p *problem) (err error) {
	block, _ := t.block(r.e, p.shape) // if there is none, scratch says so
	l := t.layout(r.e, block)
	var scratch *memory.Buffer[byte]
	if l.end > 0 {
		if scratch, err = r.scratch(l.end); err != nil {
			return err
		}
	}
	perRow, _ := transposed(p.transA, p.a.ld, 1)
	_, perCol := transposed(p.transB, p.b.ld, 1)
	for item := 0; item < p.batch; item += block.batch {
		for row := 0; row < p.m; row += block.m {
			for col := 0; col < p.n; col += block.n {
				part := *p
				part.batch, part.m, part.n = min(block.batch, p.batch-item), min(block.m, p.m-row), min(block.n, p.n-col)
				part.a.off += item*p.a.step + row*perRow
				part.b.off += item*p.b.step + col*perCol
				part.c.off += item*p.c.step + row*p.c.ld + col
				if err := t.launchBlock(r, &part, scratch, l); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (t tensorProduct) launchBlock(r *run, p *problem, scratch *memory.Buffer[byte], l scratchLayout) error {
	e, c := r.e, p.c
	a, b, err := t.packOperands(r, p, scratch, l)
	if err != nil {
		return err
	}
	alpha, beta := p.alpha, p.beta
	if t.splits > 1 {
		alpha, beta, c = 1, 0, operand{scratch, l.sums / e.acc.size(), p.n, p.m * p.n}
	}
	args := append(make([]any, 0, 20), int32(p.m), int32(p.n), int32(p.k), int32(t.depth(p.k)), int32(p.batch),
		e.scalarArg(alpha), e.scalarArg(beta))
	args = c.appendWide(b.appendWide(a.appendWide(args)))
	groups := t.count(p.shape) * t.splits
	if t.family == wgmmaFamily {
		groups, args = min(groups, e.computeUnits), append(args, scratch)
	}
	err = r.enqueue(t.product, kernel.Global(groups*t.groupSize()).Local(t.groupSize()), args...)
	if err != nil || t.splits == 1 {
		return err
	}
	return t.reducer.dense(r, p, scratch, l.sums, t.splits)
}

// The pack kernel's work-group, and the side of the square that one moves.
const packGroup, packSquare = 256, 64

// packOperands copies to scratch those of p's operands that need it, and returns both
// as the product kernel will find them.
func (t tensorProduct) packOperands(r *run, p *problem, scratch *memory.Buffer[byte], l scratchLayout) (a, b operand, err error) {
	if !t.packA && !t.packB {
		return p.a, p.b, nil
	}
	size, args := r.e.in.size(), make([]any, 0, 18)
	job := func(pack bool, x operand, length int, fromAlongK, toAlongK bool, at int) (_ operand, squares int) {
		rows, cols := transposed(!toAlongK, length, p.k)
		args = x.appendWide(append(args, int32(rows), int32(cols), int32(bit(fromAlongK != toAlongK)), int64(at/size)))
		if !pack {
			return x, 0
		}
		packed := operand{buf: scratch, off: at / size, ld: roundUp(cols, t.bk) * r.e.packedSize() / size}
		squares = ceilDiv(rows, packSquare) * ceilDiv(cols, packSquare)
		if x.step != 0 { // else the whole batch shares one matrix
			packed.step, squares = rows*packed.ld, squares*p.batch
		}
		return packed, squares
	}
	aAlongK, bAlongK := t.alongK(r.e)
	a, aSquares := job(t.packA, p.a, p.m, !p.transA, aAlongK, l.a)
	b, bSquares := job(t.packB, p.b, p.n, p.transB, bAlongK, l.b)
	groups := kernel.Global((aSquares + bSquares) * packGroup).Local(packGroup)
	return a, b, r.enqueue(t.pack, groups, append(args, int32(aSquares), scratch)...)
}

// appendWide appends the arguments of tensor.cl's OPERAND.
func (o operand) appendWide(args []any) []any {
	return append(args, o.buf, int64(o.off), int64(o.step), int64(o.ld))
}
