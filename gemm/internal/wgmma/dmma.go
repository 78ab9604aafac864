package wgmma

import (
	_ "embed" // for the kernel

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed dmma.cl
var dmmaSource string

// Float64 is the dmma kernel.
var Float64 tensor.Instruction = dmma{}

type dmma struct{ ring }

var dmmaTiles = []tensor.Tile{
	{BM: 128, BN: 128, WM: 64, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 2050}},
	{BM: 96, BN: 128, WM: 48, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 1540}},
	{BM: 64, BN: 128, WM: 32, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 1050}},
	{BM: 96, BN: 64, WM: 16, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 805}},
	{BM: 64, BN: 64, WM: 16, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 590}},
	{BM: 32, BN: 128, WM: 16, WN: 32, Steps: 4, Cycles: tensor.ByMode{tensor.Mode64: 655}},
}

func (dmma) Name() string { return "dmma" }

func (dmma) Variants(d *family.Device) []family.Variant { return ringVariants(d, Float64, dmmaTiles) }

func (dmma) Suits(_ *family.Device, s product.Shape) bool { return s.M > fewRows }

func (dmma) Accesses(d *family.Device, s product.Shape) []tensor.Access {
	return []tensor.Access{tensor.AlignedAccess(d, s)}
}

func (dmma) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	return compileRing(d, r, dmmaSource)
}

func (dmma) BusyCycles(_ *family.Device, r tensor.Route, s product.Shape, w tensor.Work) float64 {
	const (
		startCycles, tileCycles      = 6000, 370
		storeCycles, unalignedCycles = 0.1, 0.2 // for each element of C
	)
	store := storeCycles + unalignedCycles*float64(compute.Bit(s.AlignC < 2))
	return startCycles + float64(w.Jobs)*(tileCycles+float64(w.Stages)*w.StageCycles+store*float64(r.BM*r.BN))
}
