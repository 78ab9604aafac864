// Package reference is the plain tiled kernel. It runs on any device, and is the one to
// read first: the other families compute the same thing faster.
package reference

import (
	_ "embed" // for the kernel
	"fmt"
	"math"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed reference.cl
var source string

// Family is the reference kernel.
var Family family.Family = reference{}

type reference struct{}

func (reference) Name() string { return "reference" }

// Variants lists the largest tile first. The smaller ones are for when the built kernel allows
// a smaller work-group than the device does.
func (reference) Variants(d *family.Device) (tiles []family.Variant) {
	for _, side := range []int{16, 8, 4, 1} {
		if side*side <= d.MaxGroup && side <= d.MaxGroupHeight && 2*side*side*d.Acc().Size() <= d.LocalMem {
			tiles = append(tiles, tile(side))
		}
	}
	return tiles
}

func (reference) Suits(*family.Device, product.Shape) bool { return true }

func (reference) Rank(_ *family.Device, _ product.Shape, among []family.Variant) (plans []family.Plan) {
	for _, t := range among {
		plans = append(plans, family.Plan{Variant: t, Splits: 1, Cycles: math.MaxFloat64, Reason: "the last resort"})
	}
	return plans
}

// tile is the side of a square work-group.
type tile int

func (t tile) String() string { return fmt.Sprintf("reference-%d", int(t)) }

func (t tile) Extent() (m, n, k int) { return int(t), int(t), int(t) }

func (tile) Splits(*family.Device, product.Shape, int) int { return 1 }

func (t tile) Build(d *family.Device, _ product.Shape, _ int) (family.Launch, error) {
	side := int(t)
	k, err := d.KernelForGroups(side*side, d.Source(fmt.Sprintf("-DTILE=%d", side), source), "reference")
	return func(r family.Run, p *product.Problem) error {
		rng := kernel.Global(p.Tiles(side, side)*side, side).Local(side, side)
		return r.EnqueueProduct(k, rng, p, int32(compute.Bit(p.TransA)), int32(compute.Bit(p.TransB)))
	}, err
}
