package main

import "github.com/opencl/opencl/internal/testutil/disguise"

// target is a GPU, under the name that its compiler has for it.
type target struct {
	disguise.GPU // only a name, if the default device is that GPU
	compiler     compiler
	coverage     coverage // without -all
}

// targets has one product of each design. Of each maker's, the one that spills soonest gets most.
var targets = []target{
	{amd("gfx906", 60), onFile(clang), eachVariant},       // Radeon VII
	{amd("gfx90a", 104), onFile(clang), eachKernel},       // Instinct MI210
	{amd("gfx1030", 40), onFile(clang), eachKernel},       // Radeon RX 6900 XT
	{amd("gfx1100", 48), onFile(clang), eachKernel},       // Radeon RX 7900 XTX
	{intel("tgllp", 96, 512), onFile(ocloc), eachKernel},  // Iris Xe
	{intel("dg2", 512, 1024), onFile(ocloc), eachVariant}, // Arc A770

	// These run on their real drivers, which describe them.
	{disguise.GPU{Name: "navi31"}, onDriver(radeonsi), eachVariant},      // Radeon RX 7900 XTX, under Mesa
	{disguise.GPU{Name: "vega10"}, onDriver(radeonsi), eachVariant},      // Radeon RX Vega, under Mesa
	{disguise.GPU{Name: "intel-gpu"}, onDriver(intelDriver), eachKernel}, // Iris Xe, under Intel's current driver
}

func amd(name string, units uint32) disguise.GPU {
	return disguise.GPU{
		Name: name, Platform: "AMD Accelerated Parallel Processing", VendorID: 0x1002, ComputeUnits: units, MaxGroup: 256,
		LocalMem: 64 << 10, GlobalMem: 16 << 30, MaxAlloc: 12 << 30, Float64: true, NullBuffers: true,
	}
}

func intel(name string, units uint32, maxGroup int) disguise.GPU {
	return disguise.GPU{
		Name: name, Platform: "Intel(R) OpenCL Graphics", VendorID: 0x8086, ComputeUnits: units, MaxGroup: maxGroup,
		LocalMem: 64 << 10, GlobalMem: 12 << 30, MaxAlloc: 4 << 30, NullBuffers: true,
	}
}
