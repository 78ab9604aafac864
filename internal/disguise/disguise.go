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
		case "clGetDeviceInfo":
			return g.deviceInfo(args, next)
		case "clGetKernelWorkGroupInfo":
			return g.kernelInfo(args, next)
		case "clCreateBuffer":
			return g.createBuffer(args, next)
		case "clCreateProgramWithSource":
			return g.createProgram(args, next)
		case "clCreateKernel":
			return g.createKernel(next)
		case "clSetKernelArg":
			return g.setArgument(args, next)
		case "clEnqueueNDRangeKernel":
			return g.launch(args, next)
		}
		return next()
	})
	if g.imitate != nil {
		g.imitate()
	}
}

// ask returns the answer to a query of fixed size, or zero.
func ask[T any](query func(size uintptr, value unsafe.Pointer) error) (value T) {
	_ = query(unsafe.Sizeof(value), unsafe.Pointer(&value)) // the driver refuses the call itself, if it is bad
	return value
}

func status(code raw.Code) uintptr { return uintptr(uint32(code)) }
