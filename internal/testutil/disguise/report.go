package disguise

import (
	"bytes"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// listAsGPUs is clGetDeviceIDs(platform, type, …).
func listAsGPUs(args []uintptr, next func() uintptr) uintptr {
	switch args[1] {
	case raw.DEVICE_TYPE_CPU:
		args[1] = raw.DEVICE_TYPE_GPU
	case raw.DEVICE_TYPE_GPU:
		args[1] = raw.DEVICE_TYPE_CPU
	}
	return next()
}

// deviceInfo is clGetDeviceInfo(device, key, room, value, size).
func (g GPU) deviceInfo(args []uintptr, next func() uintptr) uintptr {
	key, out := uint32(args[1]), args[2:]
	switch key {
	case raw.DEVICE_NAME:
		return answerText(out, g.Name)
	case raw.DEVICE_TYPE:
		return answer[uint64](out, raw.DEVICE_TYPE_GPU)
	case raw.DEVICE_VENDOR_ID:
		return answer(out, g.VendorID)
	case raw.DEVICE_MAX_COMPUTE_UNITS:
		return answer(out, g.ComputeUnits)
	case raw.DEVICE_MAX_WORK_GROUP_SIZE:
		return answer(out, g.MaxGroup)
	case raw.DEVICE_MAX_WORK_ITEM_SIZES:
		return answer(out, g.MaxGroup, g.MaxGroup, g.MaxGroup)
	case raw.DEVICE_LOCAL_MEM_SIZE:
		return answer(out, g.LocalMem)
	case raw.DEVICE_GLOBAL_MEM_SIZE:
		return answer(out, g.GlobalMem)
	case raw.DEVICE_MAX_MEM_ALLOC_SIZE:
		return answer(out, g.MaxAlloc)
	case raw.DEVICE_NATIVE_VECTOR_WIDTH_FLOAT:
		return answer[uint32](out, 1)
	case raw.DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE:
		if g.Float64 {
			return answer[uint32](out, 1)
		}
		return answer[uint32](out, 0)
	case raw.DEVICE_DOUBLE_FP_CONFIG:
		if !g.Float64 {
			return answer[uint64](out, 0)
		}
	case raw.DEVICE_EXTENSIONS:
		result := next()
		if list := hook.Pointer[byte](out[1]); !g.Float64 && list != nil {
			// Blanks keep the size that the driver has given.
			text, fp64 := unsafe.Slice(list, out[0]), []byte("cl_khr_fp64")
			copy(text, bytes.ReplaceAll(text, fp64, bytes.Repeat([]byte(" "), len(fp64))))
		}
		return result
	}
	return next()
}

// kernelInfo is clGetKernelWorkGroupInfo(kernel, device, key, room, value, size).
func (g GPU) kernelInfo(args []uintptr, next func() uintptr) uintptr {
	result := next()
	if limit := hook.Pointer[int](args[4]); uint32(args[2]) == raw.KERNEL_WORK_GROUP_SIZE && limit != nil {
		*limit = min(*limit, g.MaxGroup)
		g.checkRequiredGroup(args[0])
	}
	return result
}

// answer gives values through a query's last three arguments.
func answer[T any](out []uintptr, values ...T) uintptr {
	room, to, sizeTo := out[0], hook.Pointer[T](out[1]), hook.Pointer[uintptr](out[2])
	size := uintptr(len(values)) * unsafe.Sizeof(values[0])
	if to != nil {
		if room < size {
			return status(raw.INVALID_VALUE)
		}
		copy(unsafe.Slice(to, len(values)), values)
	}
	if sizeTo != nil {
		*sizeTo = size
	}
	return status(raw.SUCCESS)
}

func answerText(out []uintptr, text string) uintptr { return answer(out, []byte(text+"\x00")...) }

// texts replaces some answers of clGetPlatformInfo or clGetDeviceInfo.
type texts map[uint32]string

func (t texts) answer(args []uintptr, next func() uintptr) uintptr {
	if text, ok := t[uint32(args[1])]; ok {
		return answerText(args[2:], text)
	}
	return next()
}
