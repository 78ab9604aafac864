package compute

import (
	"cmp"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
)

// Limits are the facts about a device that kernels are chosen by and checked against.
// Sizes of memory are in bytes.
type Limits struct {
	Type                          cl.DeviceType
	VendorID                      uint32
	Driver                        Driver
	ComputeCapability             int // NVIDIA's, times ten: 90 for 9.0; 0 for other makers
	ComputeUnits                  int
	FloatWidth, DoubleWidth       int // elements in a native vector
	MaxGroup, MaxGroupHeight      int // the most work-items in a group, and in its second dimension
	LocalMem, GlobalMem, MaxAlloc int
	MaxScratch                    int // bounds one scratch buffer, and the total that is kept between calls
}

// Values of CL_DEVICE_VENDOR_ID.
const (
	NVIDIA = 0x10de
	AMD    = 0x1002
	Intel  = 0x8086
)

// Driver identifies the OpenCL implementation, whose compiler affects the choice of a kernel as much as the hardware
// does.
type Driver int

// The drivers that kernels are chosen by.
const (
	OtherDriver Driver = iota
	NVIDIADriver
	AMDDriver
	IntelDriver
	Mesa
	PoCL
)

// driverOf recognises a driver by the start of its platform's name.
func driverOf(platform string) Driver {
	for prefix, driver := range map[string]Driver{
		"NVIDIA CUDA": NVIDIADriver, "AMD Accelerated": AMDDriver, "Intel(R) OpenCL": IntelDriver,
		"rusticl": Mesa, "Portable Computing Language": PoCL,
	} {
		if strings.HasPrefix(platform, prefix) {
			return driver
		}
	}
	return OtherDriver
}

// IsCPU reports whether the device wants kernels shaped for a CPU. A CPU driver without
// vectors, such as llvmpipe, runs work-items as a GPU does.
func (l Limits) IsCPU() bool { return l.Type&cl.CPU != 0 && l.FloatWidth > 1 }

// IsSimulator reports whether the device claims to be of every type, as Oclgrind does,
// and so can check every kind of kernel.
func (l Limits) IsSimulator() bool { return l.Type&(cl.CPU|cl.GPU) == cl.CPU|cl.GPU }

func readLimits(d *cl.Device) (Limits, error) {
	l := Limits{Type: d.Type(), Driver: driverOf(d.Platform().Name())}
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
	if d.HasExtension("cl_nv_device_attribute_query") {
		var major, minor int
		err = cmp.Or(err, readLimit(&major, info.DeviceComputeCapabilityMajorNV, d), readLimit(&minor, info.DeviceComputeCapabilityMinorNV, d))
		l.ComputeCapability = 10*major + minor
	}
	sizes = append(sizes, 1, 1) // a custom device may have fewer dimensions
	l.MaxGroup, l.MaxGroupHeight = min(l.MaxGroup, sizes[0]), sizes[1]
	l.ComputeUnits = max(l.ComputeUnits, 1)
	if l.ComputeUnits == 1 && l.Type&cl.GPU != 0 && !l.IsSimulator() {
		// A driver that runs on Vulkan or Direct3D cannot know the number, and reports 1. Estimate it: cards have about
		// one unit for every 256 MiB, and too high a guess costs far less than too low a one.
		l.ComputeUnits = min(max(l.GlobalMem>>28, 1), 128)
	}
	l.MaxScratch = min(1<<30+64<<20, l.GlobalMem/16, l.MaxAlloc)
	return l, err
}

func readLimit[To, From ~int | ~uint32 | ~uint64](to *To, key info.DeviceKey[From], d *cl.Device) error {
	value, err := key.Get(d)
	*to = To(value)
	return err
}
