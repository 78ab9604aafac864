// Package wgmma is the kernel on NVIDIA's wgmma, which only compute capability 9.0 has.
package wgmma

import (
	_ "embed" // for the kernel

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed wgmma.cl
var source string

// Family is the wgmma kernel.
var Family tensor.Instruction = wgmma{}

type wgmma struct{}

var tiles = []tensor.Tile{
	{BM: 128, BN: 256, Steps: 4, Cycles: tensor.ByMode{1200, 1200, 0, 0}},
	{BM: 128, BN: 192, Steps: 4, Cycles: tensor.ByMode{920, 920, 0, 0}},
	{BM: 128, BN: 128, Steps: 4, Cycles: tensor.ByMode{680, 680, 1850, 0}},
	{BM: 128, BN: 64, Steps: 4, Cycles: tensor.ByMode{510, 510, 0, 0}},
	{BM: 64, BN: 256, Steps: 4, Cycles: tensor.ByMode{720, 720, 0, 0}},
	{BM: 64, BN: 128, Steps: 4, Cycles: tensor.ByMode{490, 490, 1100, 0}},
	{BM: 64, BN: 64, Steps: 4, Cycles: tensor.ByMode{400, 400, 0, 0}},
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

// Suits leaves few rows to mma, whose tiles fit them.
func (wgmma) Suits(d *family.Device, s product.Shape) bool {
	const fewRows = 16
	return s.M > fewRows && tensor.IsAccurate(d, s)
}

func (wgmma) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	return tensor.Rank(d, s, among)
}

// Accesses offers to pack an operand that is slow to read as it lies. That pays if it is read often.
func (wgmma) Accesses(d *family.Device, s product.Shape) (all []tensor.Access) {
	least, is32Bit := tensor.AlignedAccess(d, s), d.In == product.Float32
	choices := func(mustPack, alongK bool, align int) []bool {
		switch {
		case mustPack || d.Precision == family.Split:
			return []bool{true}
		case align*d.In.Size() < family.LineBytes || is32Bit && !alongK:
			return []bool{false, true}
		}
		return []bool{false}
	}
	for _, packA := range choices(least.PackA, least.AAlongK, s.AlignA) {
		for _, packB := range choices(least.PackB, least.BAlongK, s.AlignB) {
			a := least
			if a.PackA, a.PackB = packA, packB; is32Bit {
				// One operand must lie along k, to be the kernel's B. Packing turns one for nothing.
				a.AAlongK, a.BAlongK = a.AAlongK || packA, a.BAlongK || packB
				a.Exchanged = !a.BAlongK
			}
			if !a.Exchanged || a.AAlongK {
				all = append(all, a)
			}
		}
	}
	return all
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

func (wgmma) BusyCycles(d *family.Device, r tensor.Route, s product.Shape, w tensor.Work) float64 {
	const (
		startCycles      = 6400 // to make the tensor maps and fill the ring
		throughRegisters = 1.2  // how much longer a stage then takes
		// For each element of C.
		storeCycles, unalignedCycles, exchangedCycles = 0.22, 0.26, 0.045
	)
	if d.In == product.Float32 && (!r.AAlongK || !r.BAlongK) {
		w.StageCycles *= throughRegisters
	}
	// The copy engine is slow on rows that straddle lines of the cache, and more so sectors.
	copying := r.ReadCycles(d, s, func(alignment int) float64 {
		switch alignment {
		case family.LineBytes:
			return 0
		case tensor.RowAlignment:
			return 3.8
		}
		return 1.5
	})
	store := storeCycles + unalignedCycles*float64(compute.Bit(s.AlignC < 4)) + exchangedCycles*float64(compute.Bit(r.Exchanged))
	return startCycles + float64(w.Jobs)*(float64(w.Stages)*family.Overlap(w.StageCycles, copying)+store*float64(r.BM*r.BN))
}
