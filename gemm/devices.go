package gemm

import (
	"cmp"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
)

// deviceClass is a row of the table that says what suits a device.
type deviceClass struct {
	name     string
	vendorID uint32 // 0 for any
	cpu      bool   // it prefers the cpu kernel
	// Its kernels may have more local memory than the device reports.
	moreLocalMem bool

	// The rest is for the blocked kernel. A core is what runs one work-group.
	unitsPerCore int // compute units
	lanes        int // float32 multiply-adds a cycle in a core
	sumBytes     int // registers that one work-item can spend on sums
}

// deviceClasses is that table; the first row that matches applies. Only the rows
// for CPUs and NVIDIA were measured. The others follow from their makers' figures.
var deviceClasses = []deviceClass{
	{name: "CPU", cpu: true, unitsPerCore: 1, lanes: 8, sumBytes: 64},
	{name: "NVIDIA GPU", vendorID: 0x10de, moreLocalMem: true, unitsPerCore: 1, lanes: 128, sumBytes: 512},
	{name: "AMD GPU", vendorID: 0x1002, unitsPerCore: 1, lanes: 64, sumBytes: 256},
	{name: "Intel GPU", vendorID: 0x8086, unitsPerCore: 16, lanes: 128, sumBytes: 128},
	{name: "other device", unitsPerCore: 1, lanes: 64, sumBytes: 128},
}

func classOf(t cl.DeviceType, l limits) *deviceClass {
	// A CPU driver without vectors, such as llvmpipe, runs work-items as a GPU does.
	cpu := t&cl.CPU != 0 && l.vectorWidth > 1
	return &deviceClasses[slices.IndexFunc(deviceClasses, func(c deviceClass) bool {
		return c.cpu == cpu && (c.vendorID == 0 || c.vendorID == l.vendorID)
	})]
}

// limits are the facts about a device that kernels are checked against. Sizes of
// memory are in bytes.
type limits struct {
	vendorID                      uint32
	computeUnits                  int
	vectorWidth                   int // elements of the sums' type in a native vector
	maxGroup, maxGroupHeight      int
	localMem, globalMem, maxAlloc int
	maxScratch                    int // for one call, and for all that is kept between calls
}

func readLimits(d *cl.Device, acc scalar) (l limits, err error) {
	width := info.DeviceNativeVectorWidthFloat
	if acc == f64 {
		width = info.DeviceNativeVectorWidthDouble
	}
	sizes, err := info.DeviceMaxWorkItemSizes.Get(d)
	if err != nil {
		return l, err
	}
	err = cmp.Or(
		readLimit(&l.vendorID, info.DeviceVendorID, d),
		readLimit(&l.computeUnits, info.DeviceMaxComputeUnits, d),
		readLimit(&l.vectorWidth, width, d),
		readLimit(&l.maxGroup, info.DeviceMaxWorkGroupSize, d),
		readLimit(&l.localMem, info.DeviceLocalMemSize, d),
		readLimit(&l.globalMem, info.DeviceGlobalMemSize, d),
		readLimit(&l.maxAlloc, info.DeviceMaxMemAllocSize, d),
	)
	sizes = append(sizes, 1, 1) // a custom device may have fewer dimensions
	l.maxGroup, l.maxGroupHeight = min(l.maxGroup, sizes[0]), sizes[1]
	l.maxScratch = min(1<<30+64<<20, l.globalMem/16, l.maxAlloc)
	return l, err
}

func readLimit[To, From ~int | ~uint32 | ~uint64](to *To, key info.DeviceKey[From], d *cl.Device) error {
	value, err := key.Get(d)
	*to = To(value)
	return err
}
