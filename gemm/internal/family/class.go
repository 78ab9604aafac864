package family

import (
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

// Class is a row of the table that says what suits a device.
type Class struct {
	Name     string
	vendorID uint32 // 0 for any
	CPU      bool   // it prefers the kernels for CPUs
	// Its kernels may have more local memory than the device reports.
	MoreLocalMem bool
	// Its compiler fits long unrolled runs of loads in registers. AMD's and Intel's spill them.
	UnrollsDeeply bool

	// The rest is for the kernels for GPUs. A core is what runs one work-group.
	UnitsPerCore int // compute units
	Lanes        int // float32 multiply-adds a cycle in a core
	SumBytes     int // registers that one work-item can spend on sums
}

// classes is that table; the first row that matches applies. Only the rows for CPUs and
// NVIDIA were timed. The others follow from their makers' figures, and SumBytes from their
// compilers: twice as much spills on Intel's DG2, and leaves AMD's gfx906 one wave a SIMD.
var classes = []Class{
	{Name: "CPU", CPU: true, UnitsPerCore: 1, Lanes: 8, SumBytes: 64},
	{Name: "NVIDIA GPU", vendorID: 0x10de, MoreLocalMem: true, UnrollsDeeply: true, UnitsPerCore: 1, Lanes: 128, SumBytes: 512},
	{Name: "AMD GPU", vendorID: 0x1002, UnitsPerCore: 1, Lanes: 64, SumBytes: 256},
	{Name: "Intel GPU", vendorID: 0x8086, UnitsPerCore: 16, Lanes: 128, SumBytes: 128},
	{Name: "other device", UnitsPerCore: 1, Lanes: 64, SumBytes: 128},
}

// ClassOf returns the row for a device.
func ClassOf(l compute.Limits) *Class {
	return &classes[slices.IndexFunc(classes, func(c Class) bool {
		return c.CPU == l.IsCPU() && (c.vendorID == 0 || c.vendorID == l.VendorID)
	})]
}

// IsGPU reports whether d is a GPU, and not a simulator of one.
func (d *Device) IsGPU() bool { return d.Type&cl.GPU != 0 && !d.IsSimulator() }

// Cores returns how many of d's parts can each run a work-group.
func (d *Device) Cores() int { return max(d.ComputeUnits/d.Class.UnitsPerCore, 1) }
