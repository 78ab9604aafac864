// Package tensor is shared by the families that reach NVIDIA's tensor cores through inline PTX. It
// packs operands in scratch memory, splits k, estimates times, and checks each kernel before its first use.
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
	// Workspace returns the bytes of scratch memory that the kernel needs for itself. If that is
	// not 0, the scratch buffer is its last argument.
	Workspace(d *family.Device) int
	// Range returns the range of a launch that computes that many tiles.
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

// multiprocessor has the facts about one of NVIDIA's compute units that OpenCL does not report.
type multiprocessor struct {
	localMem int    // the bytes that a static local array may take, though the driver reports 48 KiB
	lanes    int    // float32 multiply-adds a cycle, outside the tensor cores
	rate     ByMode // multiply-adds a cycle on the tensor cores; 0 where they gain nothing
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
	Stages                        int    // the pipeline's length; [Variants] sets it to what fits, for mma at most the given value
	Resident                      int    // work-groups that an H200's multiprocessor holds at once
	Cycles                        ByMode // the multiprocessor's time for one stage; 0 if the tile is not for that mode

	// [Variants] sets these.
	Instruction Instruction
	BK          int
}

// Variants returns those of an instruction's tiles that d can use. The function stages returns how
// many stages a tile is to have, given a multiprocessor's local memory.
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

// Splits returns a number of pieces of k that is as near to asked as it can be.
func (t Tile) Splits(d *family.Device, s product.Shape, asked int) int {
	return t.route(d, s, asked).splits
}
