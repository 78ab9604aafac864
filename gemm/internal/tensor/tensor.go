// Package tensor is what the families for NVIDIA's tensor cores share, which reach them
// through inline PTX: routes through scratch memory, estimates of time, and a self-check.
package tensor

import (
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// Instruction is a family that is built on one kind of tensor-core instruction. Its
// variants are [Tile]s.
type Instruction interface {
	family.Family
	// Accesses returns the ways in which the kernel can read the operands of s.
	Accesses(d *family.Device, s product.Shape) []Access
	// Compile builds the kernel for r, with [Route.Source].
	Compile(d *family.Device, r Route) (*kernel.Kernel, error)
	// Workspace returns the bytes of scratch memory that the kernel needs. If there are any,
	// they are its last argument.
	Workspace(d *family.Device) int
	// Range returns the work-items for a number of tiles.
	Range(t Tile, tiles, multiprocessors int) kernel.Range
	// BusyCycles estimates how long a multiprocessor takes for its share of s.
	BusyCycles(d *family.Device, r Route, s product.Shape, w Work) float64
}

// Mode is the arithmetic asked of the tensor cores.
type Mode int

// The modes.
const (
	Mode16 Mode = iota // float16 or bfloat16
	ModeTF32
	ModeSplit
	Mode64
	ModeNone // IEEE float32, which they do not have
)

// ByMode is a figure for each mode.
type ByMode [ModeNone]int

// ModeOf returns the mode for some types.
func ModeOf(t family.Types) Mode {
	switch {
	case t.In == product.Float64:
		return Mode64
	case t.In != product.Float32:
		return Mode16
	case t.Precision == family.TF32:
		return ModeTF32
	case t.Precision == family.Split:
		return ModeSplit
	}
	return ModeNone
}

// PackedSize returns the bytes of one element of a packed operand.
func PackedSize(t family.Types) int { return t.In.Size() << compute.Bit(t.Precision == family.Split) }

// multiprocessor is what OpenCL does not tell of a compute unit.
type multiprocessor struct {
	localMem int    // for a static array, in spite of the 48 KiB that the driver reports
	lanes    int    // float32 multiply-adds a cycle, outside the tensor cores
	rate     ByMode // multiply-adds a cycle; 0 where the tensor cores gain nothing
}

// multiprocessorOf returns NVIDIA's figures, or for an unknown capability the smallest of them.
func multiprocessorOf(d *family.Device) multiprocessor {
	switch c := d.ComputeCapability; {
	case c < 80:
		return multiprocessor{}
	case c == 80:
		return multiprocessor{163 << 10, 64, ByMode{1024, 512, 512 / 3, 64}}
	case c == 90, c == 100:
		return multiprocessor{227 << 10, 128, ByMode{2048, 1024, 1024 / 3, 128}}
	}
	return multiprocessor{99 << 10, 128, ByMode{256, 128, 128 / 3, 0}}
}

// Tile is a variant of an [Instruction]. The kernels explain the parameters.
type Tile struct {
	BM, BN, WM, WN, Steps, Slices int
	DoubleSteps, TwoTeams         bool
	Stages                        int    // the most that pay; [Variants] lowers it to what fits
	Resident                      int    // work-groups that an H200's multiprocessor holds at once
	Cycles                        ByMode // that one stage keeps it busy; 0 if not for that mode

	// [Variants] sets these.
	Instruction Instruction
	BK          int
}

// Variants returns those of an instruction's tiles that d can use, each with as many
// stages as fit in a multiprocessor's local memory.
func Variants(d *family.Device, i Instruction, tiles []Tile, stages func(t Tile, localMem int) int) (usable []family.Variant) {
	mode, sm := ModeOf(d.Types), multiprocessorOf(d)
	if mode == ModeNone || sm.rate[mode] == 0 {
		return nil
	}
	for _, t := range tiles {
		t.Instruction, t.BK = i, 32*t.Steps/d.In.Size()
		if t.Stages = stages(t, sm.localMem); t.Cycles[mode] > 0 && t.Stages >= 2 {
			usable = append(usable, t)
		}
	}
	return usable
}

// String returns the variant's name.
func (t Tile) String() string {
	name := fmt.Sprintf("%s-%dx%dx%d", t.Instruction.Name(), t.BM, t.BN, t.BK)
	if t.TwoTeams {
		name += "x2"
	}
	return name
}

// Extent returns the sizes of a stage.
func (t Tile) Extent() (m, n, k int) { return t.BM, t.BN, t.BK }

// Splits returns the pieces of k nearest to those asked for.
func (t Tile) Splits(d *family.Device, s product.Shape, asked int) int {
	return t.route(d, s, asked).splits
}
