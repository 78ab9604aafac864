// Package wgmma is the kernel on NVIDIA's wgmma, which only compute capability 9.0 has.
package wgmma

import (
	_ "embed" // for the kernel

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
)

//go:embed wgmma.cl
var source string

// Family is the wgmma kernel.
var Family tensor.Instruction = wgmma{}

type wgmma struct{}

var tiles = []tensor.Tile{
	{BM: 128, BN: 256, Steps: 4, Cycles: tensor.ByMode{1130, 1130, 0, 0}},
	{BM: 128, BN: 128, Steps: 4, Cycles: tensor.ByMode{660, 670, 1850, 0}},
	{BM: 64, BN: 128, Steps: 4, Cycles: tensor.ByMode{420, 450, 1100, 0}},
	{BM: 128, BN: 64, Steps: 4, Cycles: tensor.ByMode{420, 450, 1100, 0}},
}

func (wgmma) Name() string { return "wgmma" }

func (wgmma) Variants(d *family.Device) []family.Variant {
	if d.ComputeCapability != 90 {
		return nil
	}
	return tensor.Variants(d, Family, tiles, func(t tensor.Tile, localMem int) int {
		const patches = 21 << 10 // and the barriers
		return (localMem - patches) / ((t.BM + t.BN) * t.BK * tensor.PackedSize(d.Types))
	})
}

func (f wgmma) Suits(d *family.Device, s product.Shape) bool {
	cycles := tensor.Cycles(d, s, f)
	return tensor.Pays(d, s, cycles) && cycles < tensor.Cycles(d, s, mma.Family)
}

func (wgmma) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	return tensor.Rank(d, s, among)
}

func (wgmma) Access(d *family.Device, s product.Shape) tensor.Access {
	a := tensor.AlignedAccess(d, s)
	switch {
	case d.Precision == family.Split:
		a.PackA, a.PackB, a.AAlongK, a.BAlongK = true, true, true, true
	case d.In == product.Float32:
		// One operand must lie along k, to be the kernel's B. Packing can turn it for nothing.
		if !a.PackA && !a.PackB && !a.AAlongK && !a.BAlongK {
			a.PackA, a.PackB = s.M <= s.N, s.M > s.N
		}
		a.AAlongK, a.BAlongK = a.AAlongK || a.PackA, a.BAlongK || a.PackB
		a.Exchanged = !a.BAlongK
	}
	return a
}

func (wgmma) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	return buildForSM90a(d, r.Source(d, source, ""))
}

func (wgmma) Workspace(d *family.Device) int {
	const mapsOfAGroup = 256
	return d.ComputeUnits * mapsOfAGroup
}

func (wgmma) Range(d *family.Device, t tensor.Tile, tiles int) kernel.Range {
	group := t.BM/64*128 + 32
	return kernel.Global(min(tiles, d.ComputeUnits) * group).Local(group)
}

// IdleCycles is the time to make the tensor maps and fill the ring.
func (wgmma) IdleCycles(int) float64 { return 4000 }
