package family

import (
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

// Class describes a kind of device and driver: which kernels and sizes suit it.
type Class struct {
	Name     string
	vendorID uint32 // 0 matches any vendor and any driver
	driver   compute.Driver
	CPU      bool // it prefers the kernels for CPUs
	// Its kernels may have more local memory than the device reports.
	UnderstatesLocalMem bool
	// Its compiler keeps the values of long unrolled runs of loads in registers. AMD's and Intel's spill them.
	UnrollsDeeply bool

	// The remaining fields size the kernels for GPUs. A core is the part of a device that runs
	// a whole work-group.
	UnitsPerCore int // compute units in a core
	Lanes        int // float32 multiply-adds a cycle in a core
	SumBytes     int // bytes of registers that one work-item can spend on sums
	// OuterSumBytes is SumBytes for the outer kernel, which needs as many registers again for its
	// pointers. Under zink, larger blocks are not unrolled, and run at a third of the speed.
	OuterSumBytes int
}

// classes lists the known classes; the first row that matches applies. Only the rows for CPUs and
// NVIDIA's GPUs were timed. The others follow from their makers' figures, and SumBytes from their
// compilers: twice as much spills on Intel's DG2, and leaves AMD's gfx906 only one wave per SIMD.
// The last row's sizes are small enough for all of those compilers to keep in registers.
var classes = []Class{
	{Name: "CPU", CPU: true, UnitsPerCore: 1, Lanes: 8, SumBytes: 64, OuterSumBytes: 32},
	{
		Name: "NVIDIA GPU", vendorID: compute.NVIDIA, driver: compute.NVIDIADriver,
		UnderstatesLocalMem: true, UnrollsDeeply: true, UnitsPerCore: 1, Lanes: 128, SumBytes: 512, OuterSumBytes: 256,
	},
	{Name: "NVIDIA GPU under Mesa", vendorID: compute.NVIDIA, driver: compute.Mesa, UnitsPerCore: 1, Lanes: 128, SumBytes: 256, OuterSumBytes: 32},
	{Name: "NVIDIA GPU under PoCL", vendorID: compute.NVIDIA, driver: compute.PoCL, UnitsPerCore: 1, Lanes: 128, SumBytes: 256, OuterSumBytes: 128},
	{Name: "AMD GPU", vendorID: compute.AMD, driver: compute.AMDDriver, UnitsPerCore: 1, Lanes: 64, SumBytes: 256, OuterSumBytes: 128},
	{Name: "AMD GPU under Mesa", vendorID: compute.AMD, driver: compute.Mesa, UnitsPerCore: 1, Lanes: 64, SumBytes: 256, OuterSumBytes: 128},
	{Name: "Intel GPU", vendorID: compute.Intel, driver: compute.IntelDriver, UnitsPerCore: 16, Lanes: 128, SumBytes: 128, OuterSumBytes: 64},
	{Name: "other device", UnitsPerCore: 1, Lanes: 64, SumBytes: 128, OuterSumBytes: 32},
}

// ClassOf returns the row for a device.
func ClassOf(l compute.Limits) *Class {
	return &classes[slices.IndexFunc(classes, func(c Class) bool {
		return c.CPU == l.IsCPU() && (c.vendorID == 0 || c.vendorID == l.VendorID && c.driver == l.Driver)
	})]
}

// IsGPU reports whether d is a GPU, and not a simulator of one.
func (d *Device) IsGPU() bool { return d.Type&cl.GPU != 0 && !d.IsSimulator() }

// Cores returns the number of d's cores, as [Class] defines them.
func (d *Device) Cores() int { return max(d.ComputeUnits/d.Class.UnitsPerCore, 1) }
