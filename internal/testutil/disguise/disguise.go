// Package disguise makes PoCL pass for a driver that is not at hand, in tests. PoCL still builds
// and computes, but it reports a GPU's limits and refuses what exceeds them. It can also take
// another platform's name, and its faults.
package disguise

import (
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// Wear disguises every device as g, for the rest of the process. It must come before the
// first use of a device, since the binding remembers what it is told.
func (g GPU) Wear() {
	hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		switch name {
		case "clGetPlatformInfo":
			if g.Platform != "" {
				return texts{raw.PLATFORM_NAME: g.Platform}.answer(args, next)
			}
		case "clGetDeviceIDs":
			return listAsGPUs(args, next)
		case "clGetDeviceInfo":
			return g.deviceInfo(args, next)
		case "clGetKernelWorkGroupInfo":
			return g.kernelInfo(args, next)
		case "clCreateBuffer":
			return g.createBuffer(args, next)
		case "clCreateProgramWithSource":
			return g.createProgram(args, next)
		case "clSetKernelArg":
			return g.setArgument(args, next)
		case "clEnqueueNDRangeKernel":
			return g.launch(args, next)
		}
		return next()
	})
	if g.imitate != nil {
		hook.Install(withoutPoCLFaults)
		g.imitate()
	}
}

// withoutPoCLFaults offers no sub-devices and no Image1DBuffer. PoCL crashes on those, and under
// another name it would not get its workarounds.
func withoutPoCLFaults(name string, args []uintptr, next func() uintptr) uintptr {
	switch {
	case name == "clGetDeviceInfo" && uint32(args[1]) == raw.DEVICE_PARTITION_MAX_SUB_DEVICES:
		return answer[uint32](args[2:], 0)
	case name == "clGetDeviceInfo" && uint32(args[1]) == raw.DEVICE_PARTITION_PROPERTIES:
		return answer[uintptr](args[2:], 0)
	case name == "clGetSupportedImageFormats" && uint32(args[2]) == raw.MEM_OBJECT_IMAGE1D_BUFFER:
		if count := hook.Pointer[uint32](args[5]); count != nil {
			*count = 0
		}
		return status(raw.SUCCESS)
	}
	return next()
}

// ask returns the answer to a query of fixed size, or zero.
func ask[T any](query func(size uintptr, value unsafe.Pointer) error) (value T) {
	_ = query(unsafe.Sizeof(value), unsafe.Pointer(&value)) // the driver refuses the call itself, if it is bad
	return value
}

func status(code raw.Code) uintptr { return uintptr(uint32(code)) }
