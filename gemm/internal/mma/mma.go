// Package mma is the kernel on NVIDIA's mma.sync, for compute capability 8.0 and later.
package mma

import (
	_ "embed" // for the kernel
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
)

//go:embed mma.cl
var source string

// Family is the mma kernel.
var Family tensor.Instruction = mma{}

type mma struct{}

var tiles = []tensor.Tile{
	{BM: 128, BN: 256, WM: 64, WN: 64, Steps: 4, Cycles: tensor.ByMode{2650, 3200, 0, 0}},
	{BM: 128, BN: 128, WM: 64, WN: 32, Steps: 4, Cycles: tensor.ByMode{1650, 1900, 4900, 0}},
	{BM: 128, BN: 128, WM: 64, WN: 32, Steps: 8, Cycles: tensor.ByMode{0, 0, 0, 4250}},
	{BM: 64, BN: 128, WM: 32, WN: 32, Steps: 8, Cycles: tensor.ByMode{0, 0, 0, 2300}},
	{BM: 64, BN: 64, WM: 32, WN: 32, Steps: 4, Cycles: tensor.ByMode{660, 680, 1300, 610}},
	{BM: 32, BN: 32, WM: 16, WN: 32, Steps: 4, Cycles: tensor.ByMode{320, 360, 460, 240}},
	{BM: 16, BN: 128, WM: 16, WN: 32, Steps: 4, Cycles: tensor.ByMode{600, 550, 900, 560}},
	// For a short k.
	{BM: 64, BN: 64, WM: 32, WN: 32, Steps: 2, Cycles: tensor.ByMode{350, 350, 0, 350}},
	{BM: 64, BN: 128, WM: 32, WN: 32, Steps: 2, Cycles: tensor.ByMode{600, 600, 0, 600}},
	{BM: 128, BN: 32, WM: 32, WN: 32, Steps: 2, Cycles: tensor.ByMode{350, 350, 0, 350}},
	{BM: 32, BN: 128, WM: 32, WN: 32, Steps: 2, Cycles: tensor.ByMode{350, 350, 0, 350}},
	// For few rows or columns, without cutting k.
	{BM: 16, BN: 32, WM: 16, WN: 32, Steps: 16, Slices: 4, Cycles: tensor.ByMode{600, 600, 900, 600}},
	{BM: 16, BN: 64, WM: 16, WN: 32, Steps: 8, Slices: 2, Cycles: tensor.ByMode{600, 600, 900, 600}},
	{BM: 32, BN: 32, WM: 32, WN: 32, Steps: 16, Slices: 4, Cycles: tensor.ByMode{700, 700, 1300, 700}},
	{BM: 64, BN: 32, WM: 32, WN: 32, Steps: 8, Slices: 2, Cycles: tensor.ByMode{700, 700, 1300, 700}},
	{BM: 32, BN: 64, WM: 32, WN: 32, Steps: 8, Slices: 2, Cycles: tensor.ByMode{700, 700, 1300, 700}},
}

func (mma) Name() string { return "mma" }

func (mma) Variants(d *family.Device) []family.Variant {
	return tensor.Variants(d, Family, tiles, func(t tensor.Tile, localMem int) int {
		// A slab's padding is at most 32 bytes for each row along k, or 8 rows across it.
		slab := func(rows int) int { return rows*32*t.Steps + max(rows*32, 8*32*t.Steps) }
		return min(localMem/(slab(t.BM)+slab(t.BN)), 4)
	})
}

// Suits also takes what a user might expect of tensor cores that are not there, so that
// Rank can say so.
func (f mma) Suits(d *family.Device, s product.Shape) bool {
	if len(f.Variants(d)) == 0 {
		return d.Precision != family.IEEE || d.ComputeCapability != 0 && tensor.ModeOf(d.Types) != tensor.ModeNone
	}
	return tensor.Pays(d, s, tensor.Cycles(d, s, f))
}

func (f mma) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		err := fmt.Errorf("%s has no NVIDIA tensor cores for %v: %w", d.Handle, d.In, errors.ErrUnsupported)
		return []family.Plan{{Family: f, Variant: family.Missing{Name: f.Name(), Err: err}, Splits: 1}}
	}
	return tensor.Rank(d, s, among)
}

func (mma) Access(d *family.Device, s product.Shape) tensor.Access {
	a, size := tensor.AlignedAccess(d, s), d.In.Size()
	// cp.async moves 4 bytes or more. For a large float64 product, packing costs less than narrow copies.
	worthPacking := size == 2 || size == 8 && s.M*s.N >= 1024*(s.M+s.N)
	if (a.PackA || a.PackB) && !worthPacking {
		a.PackA, a.PackB, a.CopyBytes = false, false, size
	}
	return a
}

func (mma) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	flags := fmt.Sprintf("-DWM=%d -DWN=%d -DSLICES=%d -DCOPY=%d -DSM=%d", r.WM, r.WN, max(r.Slices, 1), r.CopyBytes, d.ComputeCapability)
	return d.KernelForGroups(groupSize(r.Tile), r.Source(d, source, flags), "product")
}

func (mma) Workspace(*family.Device) int { return 0 }

func (mma) Range(_ *family.Device, t tensor.Tile, tiles int) kernel.Range {
	return kernel.Global(tiles * groupSize(t)).Local(groupSize(t))
}

func (mma) IdleCycles(stages int) float64 {
	const stall = 200 // in each stage, when no other work-group hides it
	return float64(stages * stall)
}

func groupSize(t tensor.Tile) int { return t.BM / t.WM * (t.BN / t.WN) * max(t.Slices, 1) * 32 }
