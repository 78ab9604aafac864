// Package disguise makes a CPU's driver pass for a GPU's, in tests. The driver still builds
// and computes, but it reports the GPU's limits, and refuses what exceeds them.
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
}

// ask returns the answer to a query of fixed size, or zero.
func ask[T any](query func(size uintptr, value unsafe.Pointer) error) (value T) {
	_ = query(unsafe.Sizeof(value), unsafe.Pointer(&value)) // the driver refuses the call itself, if it is bad
	return value
}

func status(code raw.Code) uintptr { return uintptr(uint32(code)) }
