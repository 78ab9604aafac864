package disguise

import (
	"fmt"
	"runtime"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// createBuffer is clCreateBuffer(context, flags, size, host, error).
func (g GPU) createBuffer(args []uintptr, next func() uintptr) uintptr {
	if args[2] > uintptr(g.MaxAlloc) {
		*hook.Pointer[raw.Code](args[4]) = raw.INVALID_BUFFER_SIZE
		return 0
	}
	return next()
}

// withoutFloat64 makes every use of a double an error of the build.
const withoutFloat64 = `#undef cl_khr_fp64
#undef __opencl_c_fp64
#define double no_double
#define double2 no_double
#define double3 no_double
#define double4 no_double
#define double8 no_double
#define double16 no_double
#line 1
`

// createProgram is clCreateProgramWithSource(context, count, texts, lengths, error).
func (g GPU) createProgram(args []uintptr, next func() uintptr) uintptr {
	if g.Float64 {
		return next()
	}
	var pins runtime.Pinner
	defer pins.Unpin()
	text := &[]byte(withoutFloat64 + Source(args) + "\x00")[0]
	pins.Pin(text)
	pins.Pin(&text)
	args[2] = uintptr(unsafe.Pointer(&text))
	return next()
}

// Source returns the text in the arguments of a clCreateProgramWithSource. The binding gives
// just one, which ends in a NUL.
func Source(args []uintptr) string { return hook.String(*hook.Pointer[uintptr](args[2])) }

// checkRequiredGroup panics if the device cannot run kernel's reqd_work_group_size, since that
// hangs some compilers. An error would not do: callers take one as a cue to try a smaller kernel.
func (g GPU) checkRequiredGroup(kernel uintptr) {
	group := ask[[3]int](func(size uintptr, value unsafe.Pointer) error {
		return raw.GetKernelWorkGroupInfo(raw.Kernel(kernel), 0, raw.KERNEL_COMPILE_WORK_GROUP_SIZE, size, value, nil)
	})
	if group[0]*group[1]*group[2] > g.MaxGroup {
		panic(fmt.Sprintf("%s was made to compile a kernel for groups of %v", g.Name, group))
	}
}

// setArgument is clSetKernelArg(kernel, index, size, value).
func (g GPU) setArgument(args []uintptr, next func() uintptr) uintptr {
	if g.NullBuffers {
		return next()
	}
	space := ask[uint32](func(size uintptr, value unsafe.Pointer) error {
		return raw.GetKernelArgInfo(raw.Kernel(args[0]), uint32(args[1]), raw.KERNEL_ARG_ADDRESS_QUALIFIER, size, value, nil)
	})
	isBuffer := space == raw.KERNEL_ARG_ADDRESS_GLOBAL || space == raw.KERNEL_ARG_ADDRESS_CONSTANT
	if buffer := hook.Pointer[raw.Mem](args[3]); isBuffer && (buffer == nil || *buffer == 0) {
		return status(raw.INVALID_MEM_OBJECT)
	}
	return next()
}

// launch is clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, …).
func (g GPU) launch(args []uintptr, next func() uintptr) uintptr {
	group := 1
	if local := hook.Pointer[int](args[5]); local != nil {
		for _, side := range unsafe.Slice(local, uint32(args[2])) {
			group *= side
		}
	}
	localMem := ask[int](func(size uintptr, value unsafe.Pointer) error {
		return raw.GetKernelWorkGroupInfo(raw.Kernel(args[1]), 0, raw.KERNEL_LOCAL_MEM_SIZE, size, value, nil)
	})
	switch {
	case group > g.MaxGroup:
		return status(raw.INVALID_WORK_GROUP_SIZE)
	case localMem > g.LocalMem:
		return status(raw.OUT_OF_RESOURCES)
	}
	return next()
}
