package wgmma

import (
	_ "embed" // for the kernel
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed ring.cl
var ringSource string

// A C of up to fewRows rows is left to mma, which has tiles that low.
const fewRows = 16

// ring has the methods that wgmma and dmma share, as both are built on ring.cl.
type ring struct{}

func ringVariants(d *family.Device, i tensor.Instruction, tiles []tensor.Tile) []family.Variant {
	if d.ComputeCapability != 90 {
		return nil
	}
	return tensor.Variants(d, i, tiles, func(t tensor.Tile, _ int) int { return stages(d, t, t.BN) })
}

// stages returns how many of t's stages fit in local memory, if each holds bLines lines of the kernel's B.
func stages(d *family.Device, t tensor.Tile, bLines int) int {
	const (
		localMem = 227<<10 - 1280 // a multiprocessor's, less room for the barriers and for aligning the stages
		patch    = 640            // tensor.cl's PATCH: the sums that each warp passes through local memory
	)
	free := localMem - teams(t)*warps(t)*patch*d.Acc().Size()
	return free / ((t.BM + bLines) * t.BK * tensor.PackedSize(d.Types))
}

// bLines returns how many lines of the kernel's B a stage holds. If B does not lie along k, the
// copy engine moves it in boxes of BK lines, so the number is rounded up.
func bLines(r tensor.Route) int {
	if r.Exchanged && r.AAlongK || !r.Exchanged && r.BAlongK {
		return r.BN
	}
	return compute.RoundUp(r.BN, r.BK)
}

func teams(t tensor.Tile) int { return 1 + compute.Bit(t.TwoTeams) }

// warps returns the number of warps in a team.
func warps(t tensor.Tile) int {
	if t.WN == 0 { // wgmma: four warps share WM whole rows of the tile
		return t.BM / t.WM * 4
	}
	return t.BM / t.WM * (t.BN / t.WN)
}

func compileRing(d *family.Device, r tensor.Route, consumers string) (*kernel.Kernel, error) {
	r.Stages = stages(d, r.Tile, bLines(r))
	flags := fmt.Sprintf("-DWM=%d -DWN=%d -DWARPS=%d -DTEAMS=%d", r.WM, r.WN, warps(r.Tile), teams(r.Tile))
	return buildForSM90a(d, r.Source(d, ringSource+"#line 1\n"+consumers, flags))
}

func (ring) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	const tensorMapCycles = 3000 // to make the tensor maps, while memory stands idle
	plans := tensor.Rank(d, s, among)
	for i := range plans {
		plans[i].Cycles += tensorMapCycles
		// With so short a k the ring never fills, and it has measured slower than the plain kernels.
		if s.K < 4 || s.K < 24 && d.In == product.Float64 {
			plans[i].Cycles *= 1.5
		}
	}
	return plans
}

func (ring) Workspace(d *family.Device) int {
	const mapBytesPerGroup = 256
	return d.ComputeUnits * mapBytesPerGroup
}

func (ring) Range(t tensor.Tile, tiles, multiprocessors int) kernel.Range {
	group := teams(t)*warps(t)*32 + 128
	return kernel.Global(min(tiles, multiprocessors) * group).Local(group)
}
