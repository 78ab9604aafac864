package tensor

import (
	"fmt"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// CheckRoute returns an error unless t's route for s cuts k rightly and fits in scratch memory.
func (t Tile) CheckRoute(d *family.Device, s product.Shape, splits int) error {
	r := t.route(d, s, splits)
	if depth := r.depth(s.K); compute.CeilDiv(s.K, depth) != r.splits {
		return fmt.Errorf("%d pieces of %d", r.splits, depth)
	}
	block, ok := r.block(d, s)
	rows, cols := r.tileOfC()
	wholeTiles := (block.M == s.M || block.M%rows == 0) && (block.N == s.N || block.N%cols == 0)
	if !wholeTiles || ok != (r.layout(d, block).end <= d.MaxScratch) || !ok && r.splits == 1 {
		return fmt.Errorf("the block is %+v, %v", block, ok)
	}
	return nil
}

// Block returns the part of s that t computes at once.
func (t Tile) Block(d *family.Device, s product.Shape) product.Shape {
	block, _ := t.route(d, s, 1).block(d, s)
	return block
}
