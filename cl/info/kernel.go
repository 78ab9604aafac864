package info

import (
	"math"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
)

// holdKernel holds kn, for the caller to drop unless there is an error, and returns its state and d's. It
// refuses a device that kn was not built for: a driver would crash on another driver's device.
func holdKernel(f *family, kn *kernel.Kernel, d *cl.Device) (*object.Kernel, *core.Device, error) {
	s, err := core.Hold(core.State(kn), f.function, f.kind)
	if err != nil {
		return nil, nil, err
	}
	r := &s.Kernel
	device, err := r.Context.Device(f.function, core.State(d))
	if err == nil {
		err = r.Program.BuiltFor(f.function, device)
	}
	if err != nil {
		r.Drop()
	}
	return r, device, err
}

// Get asks kn for the key's value (clGetKernelInfo).
func (k KernelKey[T]) Get(kn *kernel.Kernel) (T, error) {
	return get[T](&kernelFamily, uint32(k), core.RefOf(core.State(kn)), raw.GetKernelInfo)
}

// Get asks about parameter i of kn (clGetKernelArgInfo). A program that was not built from
// source may give [cl.ErrKernelArgInfoNotAvailable].
func (k ArgKey[T]) Get(kn *kernel.Kernel, i int) (v T, err error) {
	f, key, r := &argFamily, uint32(k), core.RefOf(core.State(kn))
	defer func() { err = f.wrap(key, err) }()
	if !r.TryHold() {
		return v, errs.Closed(f.function, f.kind)
	}
	defer r.Drop()
	id := raw.Kernel(r.Raw)
	if err := r.Context.Devices[0].Needs(f.function, clversion.V12); err != nil {
		return v, err
	}
	n, err := query.Scalar[uint32](query.Of(raw.GetKernelInfo, id, raw.KERNEL_NUM_ARGS))
	if err != nil {
		return v, err
	}
	if i < 0 || i >= int(n) {
		return v, errs.Refuse(f.function, cl.ErrInvalidArgIndex, "kernel %s has %d parameters, and none at index %d", kn.Name(), n, i)
	}
	v, err = run[T](f, key, query.About(raw.GetKernelArgInfo, id, uint32(i), key))
	if name, ok := any(&v).(*string); ok && key == raw.KERNEL_ARG_NAME && errs.Is(err, cl.ErrKernelArgInfoNotAvailable) {
		// The build may have kept what the driver has not.
		if _, params, _ := core.State(kn).Program.Signature(id); params != nil && params[i].Name != "" {
			*name, err = params[i].Name, nil
		}
	}
	return v, err
}

// Get asks about kn's work-groups on d, a device that it was built for
// (clGetKernelWorkGroupInfo).
func (k WorkGroupKey[T]) Get(kn *kernel.Kernel, d *cl.Device) (v T, err error) {
	f, key := &workGroupFamily, uint32(k)
	r, device, err := holdKernel(f, kn, d)
	if err == nil {
		defer r.Drop()
		r.Mu.Lock() // CL_KERNEL_LOCAL_MEM_SIZE reads the arguments
		defer r.Mu.Unlock()
		v, err = run[T](f, key, query.About(raw.GetKernelWorkGroupInfo, r.ID(), device.ID(), key))
	}
	return v, f.wrap(key, err)
}

// Get asks about kn's sub-groups on d, a device that it was built for
// (clGetKernelSubGroupInfo, or before OpenCL 2.1 its KHR form). The input is what the key
// says that it takes: a local size in one to three dimensions, a number of sub-groups, or
// nothing.
func (k SubGroupKey[T]) Get(kn *kernel.Kernel, d *cl.Device, input ...int) (v T, err error) {
	f, key := &subGroupFamily, uint32(k)
	defer func() { err = f.wrap(key, err) }()
	r, device, err := holdKernel(f, kn, d)
	if err != nil {
		return v, err
	}
	defer r.Drop()
	if err := checkSubGroupInput(key, input); err != nil {
		return v, err
	}
	extension := device.Version < clversion.V21 && (device.Has("cl_khr_subgroups") || device.Has("cl_intel_subgroups"))
	if !extension {
		err := core.Offers(device, f.function, "sub-groups", clversion.V21, raw.DEVICE_MAX_NUM_SUB_GROUPS, uint32(0))
		if err != nil {
			return v, err
		}
	}
	s := scratchPool.Get().(*scratch)
	defer scratchPool.Put(s)
	s.input = append(s.input[:0], input...)
	in, inSize := unsafe.Pointer(cval.First(s.input)), uintptr(len(input))*unsafe.Sizeof(int(0))
	return run[T](f, key, func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
		if extension {
			return device.Platform.Extensions.GetKernelSubGroupInfoKHR(raw.Kernel(r.Raw), device.ID(), key, inSize, in, size, value, sizeRet)
		}
		return raw.GetKernelSubGroupInfo(raw.Kernel(r.Raw), device.ID(), key, inSize, in, size, value, sizeRet)
	})
}

func checkSubGroupInput(key uint32, input []int) error {
	fewest, most, want := 0, 0, "nothing"
	switch key {
	case raw.KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, raw.KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE:
		fewest, most, want = 1, 3, "a local size in 1 to 3 dimensions, of 1 to 2147483647 work-items"
	case raw.KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT:
		fewest, most, want = 1, 1, "one number of sub-groups, from 1 to 2147483647"
	case raw.KERNEL_MAX_NUM_SUB_GROUPS, raw.KERNEL_COMPILE_NUM_SUB_GROUPS, raw.KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL:
	default:
		return nil // a vendor's key
	}
	// Drivers multiply the input, and divide by the product.
	valid, room := fewest <= len(input) && len(input) <= most, math.MaxInt32
	for _, n := range input {
		if valid = valid && 0 < n && n <= room; valid {
			room /= n
		}
	}
	if !valid {
		return errs.Invalid(subGroupFamily.function, "the input is %v, and must be %s", slices.Clone(input), want)
	}
	return nil
}
