package compute

import (
	"cmp"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
)

// Limits are the facts about a device that kernels are chosen by and checked against.
// Sizes of memory are in bytes.
type Limits struct {
	Type                          cl.DeviceType
	VendorID                      uint32
	ComputeUnits                  int
	FloatWidth, DoubleWidth       int // elements in a native vector
	MaxGroup, MaxGroupHeight      int
	LocalMem, GlobalMem, MaxAlloc int
	MaxScratch                    int // for one buffer, and for all that is kept between calls
}

// IsCPU reports whether the device wants kernels shaped for a CPU. A CPU driver without
// vectors, such as llvmpipe, runs work-items as a GPU does.
func (l Limits) IsCPU() bool { return l.Type&cl.CPU != 0 && l.FloatWidth > 1 }

// IsSimulator reports whether the device claims to be of every type, as Oclgrind does,
// and so can check every kind of kernel.
func (l Limits) IsSimulator() bool { return l.Type&(cl.CPU|cl.GPU) == cl.CPU|cl.GPU }

func readLimits(d *cl.Device) (Limits, error) {
	l := Limits{Type: d.Type()}
	sizes, err := info.DeviceMaxWorkItemSizes.Get(d)
	if err != nil {
		return l, err
	}
	err = cmp.Or(
		readLimit(&l.VendorID, info.DeviceVendorID, d),
		readLimit(&l.ComputeUnits, info.DeviceMaxComputeUnits, d),
		readLimit(&l.FloatWidth, info.DeviceNativeVectorWidthFloat, d),
		readLimit(&l.DoubleWidth, info.DeviceNativeVectorWidthDouble, d),
		readLimit(&l.MaxGroup, info.DeviceMaxWorkGroupSize, d),
		readLimit(&l.LocalMem, info.DeviceLocalMemSize, d),
		readLimit(&l.GlobalMem, info.DeviceGlobalMemSize, d),
		readLimit(&l.MaxAlloc, info.DeviceMaxMemAllocSize, d),
	)
	sizes = append(sizes, 1, 1) // a custom device may have fewer dimensions
	l.MaxGroup, l.MaxGroupHeight = min(l.MaxGroup, sizes[0]), sizes[1]
	l.MaxScratch = min(1<<30+64<<20, l.GlobalMem/16, l.MaxAlloc)
	return l, err
}

func readLimit[To, From ~int | ~uint32 | ~uint64](to *To, key info.DeviceKey[From], d *cl.Device) error {
	value, err := key.Get(d)
	*to = To(value)
	return err
}
