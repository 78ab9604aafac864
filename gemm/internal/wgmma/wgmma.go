// Package wgmma has the kernels that run only on NVIDIA's compute capability 9.0, and are fed by its
// copy engine (TMA): wgmma, and dmma for float64.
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

type wgmma struct{ ring }

// Many sizes let the last wave of tiles be nearly full.
var tiles = []tensor.Tile{
	{BM: 128, BN: 256, WM: 64, Steps: 4, Cycles: tensor.ByMode{1200, 1200}},
	{BM: 128, BN: 192, WM: 64, Steps: 4, Cycles: tensor.ByMode{900, 900}},
	{BM: 128, BN: 128, WM: 64, Steps: 4, Cycles: tensor.ByMode{680, 680, 1850}},
	{BM: 128, BN: 64, WM: 64, Steps: 4, Cycles: tensor.ByMode{490, 490}},
	{BM: 64, BN: 256, WM: 64, Steps: 4, Cycles: tensor.ByMode{690, 690}},
	{BM: 64, BN: 128, WM: 64, Steps: 4, Cycles: tensor.ByMode{470, 470, 1100}},
	{BM: 64, BN: 64, WM: 64, Steps: 4, Cycles: tensor.ByMode{380, 380}},
	{BM: 192, BN: 192, WM: 64, Steps: 4, Cycles: tensor.ByMode{1370, 1370}},
	{BM: 192, BN: 160, WM: 64, Steps: 4, Cycles: tensor.ByMode{1100, 1100}},
	{BM: 192, BN: 128, WM: 64, Steps: 4, Cycles: tensor.ByMode{935, 935}},
	{BM: 256, BN: 160, WM: 128, Steps: 4, Cycles: tensor.ByMode{1520, 1520}},
	// With two teams, one multiplies while the other stores C.
	{BM: 128, BN: 192, WM: 128, Steps: 4, TwoTeams: true, Cycles: tensor.ByMode{875, 875}},
	{BM: 128, BN: 160, WM: 128, Steps: 4, TwoTeams: true, Cycles: tensor.ByMode{785, 785}},
	{BM: 128, BN: 128, WM: 128, Steps: 4, TwoTeams: true, Cycles: tensor.ByMode{655, 655}},
	{BM: 64, BN: 256, WM: 64, Steps: 4, TwoTeams: true, Cycles: tensor.ByMode{665, 665}},
	{BM: 64, BN: 192, WM: 64, Steps: 4, TwoTeams: true, Cycles: tensor.ByMode{535, 535}},
}

func (wgmma) Name() string { return "wgmma" }

func (wgmma) Variants(d *family.Device) []family.Variant { return ringVariants(d, Family, tiles) }

func (wgmma) Suits(d *family.Device, s product.Shape) bool {
	return s.M > fewRows && tensor.IsAccurate(d, s)
}

// Accesses returns both the packed and the unpacked way for an operand that the kernel can read in
// place, but slowly. Packing pays if it is read often, which the estimates decide.
func (wgmma) Accesses(d *family.Device, s product.Shape) (all []tensor.Access) {
	minimal, is32Bit := tensor.AlignedAccess(d, s), d.In == product.Float32
	packOptions := func(mustPack, alongK bool, align int) []bool {
		switch {
		case mustPack || d.Precision == family.Split:
			return []bool{true}
		case align*d.In.Size() < family.CacheLineBytes || is32Bit && !alongK:
			return []bool{false, true}
		}
		return []bool{false}
	}
	for _, packA := range packOptions(minimal.PackA, minimal.AAlongK, s.AlignA) {
		for _, packB := range packOptions(minimal.PackB, minimal.BAlongK, s.AlignB) {
			a := minimal
			if a.PackA, a.PackB = packA, packB; is32Bit {
				// The kernel's B must lie along k. Packing can transpose an operand at no extra cost.
				// If B still does not lie along k, A has to take its place.
				a.AAlongK, a.BAlongK = a.AAlongK || packA, a.BAlongK || packB
				a.Exchanged = !a.BAlongK
			}
			if !a.Exchanged || a.AAlongK {
				all = append(all, a)
			}
			if !is32Bit && s.N > 64 { // the tiles have more sizes along n than along m
				a.Exchanged = true
				all = append(all, a)
			}
		}
	}
	return all
}

func (wgmma) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	return compileRing(d, r, source)
}

func (wgmma) BusyCycles(d *family.Device, r tensor.Route, s product.Shape, w tensor.Work) float64 {
	const (
		startCycles, tileCycles = 3000, 550 // to fill the ring, and to begin a tile
		paddingCycles           = 3.9       // for each line that a stage has beyond the tile's
		// To store C: for each byte, and for each element if C is unaligned, and if it is transposed.
		storeCycles, unalignedCycles, exchangedCycles = 0.045, 0.3, 0.08
		hiddenStore                                   = 0.27 // the share of the shorter of storing and multiplying that a second team hides
		idleGain                                      = 0.17 // the share of the multiprocessors' mean idle time that the busiest one gains
	)
	stage := w.StageCycles + paddingCycles*float64(bLines(r)-r.BN)
	if d.In == product.Float32 && (!r.AAlongK || !r.BAlongK) {
		stage = throughRegisters(r.Tile, stage)
	}
	// The copy engine is slow on rows that straddle cache lines, and slower if they straddle 32-byte sectors.
	copying := r.ReadCycles(d, s, func(alignment int) float64 {
		switch alignment {
		case family.CacheLineBytes:
			return 0
		case tensor.RowAlignment:
			return 3.8
		}
		return 1.5
	})
	multiply := tileCycles + float64(w.Stages)*family.Overlap(stage, copying)
	store := float64(r.BM*r.BN) * (storeCycles*float64(d.Out.Size()) +
		unalignedCycles*float64(compute.Bit(s.AlignC < 4)) + exchangedCycles*float64(compute.Bit(r.Exchanged)))
	jobs := float64(w.Jobs) - idleGain*(float64(w.Jobs)-w.MeanJobs)
	cycles := startCycles + jobs*(multiply+store)
	if r.TwoTeams {
		cycles -= (jobs - 1) * hiddenStore * min(multiply, store)
	}
	return cycles
}

// throughRegisters returns the cycles of a stage whose A goes through registers.
func throughRegisters(t tensor.Tile, stage float64) float64 {
	const rowCycles, aloneCycles, mostSums = 0.45, 0.95, 160
	stage += rowCycles * float64(t.BM)
	if t.TwoTeams && t.WM > 64 { // no other warpgroup fills the gaps
		stage += aloneCycles * float64(t.BM)
	}
	if t.WM*t.BN/128 > mostSums { // short of registers, the compiler makes each wgmma wait for the previous one
		stage *= 1.5
	}
	return stage
}
