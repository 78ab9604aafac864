package disguise

import (
	"regexp"
	"strings"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// imitateApple gives the platform Apple's name, OpenCL 1.2 alone, and the faults that others
// have reported of macOS. docs/drivers.md names their reports.
func imitateApple() {
	hook.Lacks = func(origin string) bool { return origin > "OpenCL 1.2" }
	hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		switch name {
		case "clGetPlatformInfo":
			return applePlatform.answer(args, next)
		case "clGetDeviceInfo":
			if key := uint32(args[1]); key > raw.DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT { // later versions', and vendors'
				return status(raw.INVALID_VALUE)
			}
			return appleDevice.answer(args, next)
		case "clGetExtensionFunctionAddressForPlatform":
			return 0
		case "clGetDeviceIDs": // (platform, type, …)
			if args[1] == raw.DEVICE_TYPE_ACCELERATOR {
				return status(raw.INVALID_VALUE)
			}
		case "clBuildProgram", "clCompileProgram": // (program, count, devices, options, …)
			if appleRefuses(hook.String(args[3])) {
				return status(raw.INVALID_BUILD_OPTIONS)
			}
		case "clEnqueueFillBuffer":
			if event := args[len(args)-1]; event == 0 {
				return status(raw.SUCCESS)
			}
		case "clEnqueueReadBufferRect", "clEnqueueWriteBufferRect", "clEnqueueCopyBufferRect":
			// The report is of a crash in tests that use all three. An error spares the other tests.
			return status(raw.OUT_OF_RESOURCES)
		}
		return next()
	})
}

var (
	applePlatform = texts{
		raw.PLATFORM_NAME: "Apple", raw.PLATFORM_VENDOR: "Apple", raw.PLATFORM_VERSION: "OpenCL 1.2 (imitated)",
		raw.PLATFORM_EXTENSIONS: "",
	}
	appleDevice = texts{
		raw.DEVICE_VENDOR: "Apple", raw.DEVICE_VERSION: "OpenCL 1.2 ", raw.DRIVER_VERSION: "1.2 1.0",
		raw.DEVICE_OPENCL_C_VERSION: "OpenCL C 1.2 ", raw.DEVICE_BUILT_IN_KERNELS: "",
		raw.DEVICE_EXTENSIONS: "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics " +
			"cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics cl_khr_3d_image_writes",
	}
)

var (
	quoted      = regexp.MustCompile(`"[^"]*"`)
	joinedToDir = regexp.MustCompile(` -I\S`)
)

// appleRefuses reports whether options have an empty word, or an -I without its space.
func appleRefuses(options string) bool {
	options = " " + quoted.ReplaceAllString(options, "quoted")
	return strings.Contains(options, "  ") || joinedToDir.MatchString(options)
}
