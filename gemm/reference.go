package gemm

import (
	_ "embed" // for the kernel
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
)

//go:embed internal/reference/reference.cl
var referenceSource string

// referenceFamily is the plain tiled kernel, which runs on any device.
type referenceFamily struct{}

// referenceTile is the side of a square work-group.
type referenceTile int

func (t referenceTile) String() string { return fmt.Sprintf("reference-%d", int(t)) }

// referenceTiles returns the sides that the device allows, the largest first. The
// smaller ones are for a built kernel that allows less than the device.
func referenceTiles(e *engine) (tiles []referenceTile) {
	for _, side := range []int{16, 8, 4, 1} {
		if side*side <= e.maxGroup && side <= e.maxGroupHeight && 2*side*side*e.acc.size() <= e.localMem {
			tiles = append(tiles, referenceTile(side))
		}
	}
	return tiles
}

func (referenceFamily) name() string { return "reference" }

func (referenceFamily) variants(e *engine) []string { return namesOf(referenceTiles(e)) }

func (referenceFamily) plans(e *engine, _ shape, named string) (plans []plan) {
	for _, t := range variantsNamed(referenceTiles(e), named) {
		plans = append(plans, plan{t.String(), 1, "the last resort"})
	}
	return plans
}

func (referenceFamily) splits(*engine, shape, plan) int { return 1 }

func (referenceFamily) build(e *engine, _ shape, p plan) (launch, error) {
	side := int(variantsNamed(referenceTiles(e), p.kernel)[0])
	k, err := e.kernel(referenceSource, fmt.Sprintf("-DTILE=%d", side), "reference", side*side)
	return func(r *run, p *problem) error {
		groups := p.batch * ceilDiv(p.m, side) * ceilDiv(p.n, side)
		return r.product(k, kernel.Global(groups*side, side).Local(side, side), p, int32(bit(p.transA)), int32(bit(p.transB)))
	}, err
}
