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
	"github.com/opencl/opencl/internal/compute"
)

//go:embed mma.cl
var source string

// Family is the mma kernel.
var Family tensor.Instruction = mma{}

type mma struct{}

var tiles = []tensor.Tile{
	{BM: 128, BN: 256, WM: 64, WN: 64, Steps: 4, Stages: 4, Resident: 1, Cycles: tensor.ByMode{2790, 2600, 0, 0}},
	{BM: 128, BN: 128, WM: 64, WN: 32, Steps: 4, Stages: 4, Resident: 1, Cycles: tensor.ByMode{1370, 1380, 4900, 0}},
	{BM: 64, BN: 64, WM: 32, WN: 32, Steps: 4, Stages: 3, Resident: 3, Cycles: tensor.ByMode{490, 495, 1300, 595}},
	{BM: 32, BN: 32, WM: 16, WN: 32, Steps: 4, Stages: 4, Resident: 5, Cycles: tensor.ByMode{250, 215, 460, 195}},
	// For float64 alone, which has no wgmma.
	{BM: 128, BN: 128, WM: 64, WN: 32, Steps: 8, DoubleSteps: true, Stages: 4, Resident: 1, Cycles: tensor.ByMode{0, 0, 0, 4320}},
	{BM: 64, BN: 128, WM: 32, WN: 32, Steps: 8, DoubleSteps: true, Stages: 3, Resident: 1, Cycles: tensor.ByMode{0, 0, 0, 2110}},
	{BM: 64, BN: 128, WM: 32, WN: 64, Steps: 4, Stages: 3, Resident: 2, Cycles: tensor.ByMode{0, 0, 0, 1160}},
	{BM: 128, BN: 64, WM: 32, WN: 32, Steps: 4, Stages: 3, Resident: 2, Cycles: tensor.ByMode{0, 0, 0, 1150}},
	// For a short k.
	{BM: 64, BN: 64, WM: 32, WN: 32, Steps: 2, Stages: 4, Resident: 4, Cycles: tensor.ByMode{255, 260, 0, 0}},
	{BM: 32, BN: 128, WM: 32, WN: 32, Steps: 2, Stages: 4, Resident: 4, Cycles: tensor.ByMode{305, 270, 0, 325}},
	// For few rows or columns. With slices, these fill the device without cutting k.
	{BM: 16, BN: 128, WM: 16, WN: 32, Steps: 4, Stages: 4, Resident: 2, Cycles: tensor.ByMode{480, 410, 900, 400}},
	{BM: 128, BN: 32, WM: 16, WN: 32, Steps: 4, Stages: 3, Resident: 2, Cycles: tensor.ByMode{745, 700, 0, 650}},
	{BM: 16, BN: 64, WM: 16, WN: 32, Steps: 8, Slices: 2, Stages: 4, Resident: 2, Cycles: tensor.ByMode{595, 460, 0, 445}},
	{BM: 64, BN: 32, WM: 32, WN: 32, Steps: 8, Slices: 2, Stages: 3, Resident: 2, Cycles: tensor.ByMode{0, 0, 0, 685}},
	{BM: 16, BN: 32, WM: 16, WN: 32, Steps: 16, Slices: 4, Stages: 4, Resident: 2, Cycles: tensor.ByMode{745, 645, 0, 485}},
}

func (mma) Name() string { return "mma" }

func (mma) Variants(d *family.Device) []family.Variant {
	return tensor.Variants(d, Family, tiles, func(t tensor.Tile, localMem int) int {
		// A slab's padding is at most 32 bytes for each row along k, or 8 rows across it.
		slab := func(rows int) int { return rows*32*t.Steps + max(rows*32, 8*32*t.Steps) }
		return min(localMem/(slab(t.BM)+slab(t.BN)), t.Stages)
	})
}

// Suits is also true where a user might expect tensor cores but d has none that serve. Rank then
// returns a [family.Missing], which tells the user why they did not run.
func (f mma) Suits(d *family.Device, s product.Shape) bool {
	if len(f.Variants(d)) == 0 {
		return d.Precision != family.IEEE || d.ComputeCapability != 0 && tensor.ModeOf(d.Types) != tensor.ModeNone
	}
	return tensor.IsAccurate(d, s)
}

func (f mma) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		err := fmt.Errorf("%s has no NVIDIA tensor cores for %v: %w", d.Handle, d.In, errors.ErrUnsupported)
		return []family.Plan{{Variant: family.Missing{Name: f.Name(), Err: err}, Splits: 1}}
	}
	return tensor.Rank(d, s, among)
}

func (mma) Accesses(d *family.Device, s product.Shape) []tensor.Access {
	a, size := tensor.AlignedAccess(d, s), d.In.Size()
	// For a large float64 product, packing costs less than narrow copies.
	if size == 8 && s.M*s.N >= 1024*(s.M+s.N) {
		return []tensor.Access{a}
	}
	const narrowestCopy = 4
	if bytes := s.AlignA * size; a.PackA && bytes >= narrowestCopy {
		a.PackA, a.CopyA = false, bytes
	}
	if bytes := s.AlignB * size; a.PackB && bytes >= narrowestCopy {
		a.PackB, a.CopyB = false, bytes
	}
	return []tensor.Access{a}
}

func (mma) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	flags := fmt.Sprintf("-DWM=%d -DWN=%d -DSLICES=%d -DA_COPY=%d -DB_COPY=%d -DDOUBLE_STEPS=%d -DSM=%d",
		r.WM, r.WN, max(r.Slices, 1), r.CopyA, r.CopyB, compute.Bit(r.DoubleSteps && d.ComputeCapability >= 90), d.ComputeCapability)
	if d.In == product.Float64 && r.Resident > 1 {
		// Left alone, the compiler takes so many registers that fewer groups fit.
		const registers, maxPerItem = 64 << 10, 255
		flags += fmt.Sprintf(" -cl-nv-maxrregcount=%d", min(registers/groupSize(r.Tile)/r.Resident&^7, maxPerItem))
	}
	return d.KernelForGroups(groupSize(r.Tile), r.Source(d, source, flags), "product")
}

func (mma) Workspace(*family.Device) int { return 0 }

func (mma) Range(t tensor.Tile, tiles, _ int) kernel.Range {
	return kernel.Global(tiles * groupSize(t)).Local(groupSize(t))
}

func (mma) BusyCycles(d *family.Device, r tensor.Route, s product.Shape, w tensor.Work) float64 {
	const (
		copyCycles, straddlingCycles = 0.11, 0.3   // for each extra copy if copies are narrow, and each cache line of an unaligned row
		storeCycles, unalignedCycles = 0.033, 0.09 // for each byte of C, and each element if it is not aligned
		groupCycles                  = 160
		startWait, stageWait         = 4100, 210 // waits for memory, which a multiprocessor's other groups partly hide
	)
	lineBytes := float64(r.BK * d.In.Size())
	stage := w.StageCycles + r.ReadCycles(d, s, func(alignment int) float64 {
		copies := lineBytes/float64(min(alignment, tensor.RowAlignment)) - lineBytes/tensor.RowAlignment
		return copyCycles*copies + straddlingCycles*float64(compute.Bit(alignment < family.CacheLineBytes))*lineBytes/family.CacheLineBytes
	})
	store := storeCycles*float64(d.Acc().Size()) + unalignedCycles*float64(compute.Bit(s.AlignC*d.Acc().Size() < tensor.RowAlignment))
	group := groupCycles + float64(w.Stages)*stage + store*float64(r.BM*r.BN)

	waits := float64(w.Jobs/r.Resident) / float64(r.Resident)
	if last := w.Jobs % r.Resident; last > 0 {
		waits += 1 / float64(last)
	}
	return float64(w.Jobs)*group + waits*float64(startWait+w.Stages*stageWait)
}

func groupSize(t tensor.Tile) int { return t.BM / t.WM * (t.BN / t.WN) * max(t.Slices, 1) * 32 }
