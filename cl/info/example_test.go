package info_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
)

func check[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func Example() {
	dev := check(cl.DefaultDevice())
	name := check(info.DeviceName.Get(dev))
	memory := check(info.DeviceGlobalMemSize.Get(dev))
	fmt.Printf("%s has %d MiB\n", name, memory>>20)

	if config := check(info.DeviceSingleFPConfig.Get(dev)); config&info.FPFMA != 0 {
		fmt.Println("and fused multiply-add, among", config)
	}
}

// A key that this package lacks is one line.
func ExampleDeviceKey() {
	const DevicePCIBusIDNV info.DeviceKey[uint32] = 0x4008

	bus, err := DevicePCIBusIDNV.Get(check(cl.DefaultDevice()))
	if errors.Is(err, errors.ErrUnsupported) {
		fmt.Println("not one of NVIDIA's devices")
		return
	}
	fmt.Println("on bus", check(bus, err))
}

func ExampleArgKey_Get() {
	ctx := check(cl.NewContext(check(cl.DefaultDevice())))
	defer ctx.Close()
	prog := check(program.Build(ctx, `__kernel void scale(float a, __global float *x) { *x *= a; }`, nil))
	defer prog.Close()
	scale := check(kernel.New(prog, "scale"))
	defer scale.Close()

	for i := range int(check(info.KernelNumArgs.Get(scale))) {
		fmt.Println(check(info.KernelArgTypeName.Get(scale, i)), check(info.KernelArgName.Get(scale, i)))
	}
}

func ExampleValue() {
	dev := check(cl.DefaultDevice())
	for _, key := range info.DeviceKeys() {
		if v, err := key.Get(dev); err == nil && v.Type() == info.TypeSize {
			fmt.Println(key, v)
		}
	}
}

func ExampleKernelKeys() {
	for _, key := range info.KernelKeys() {
		fmt.Printf("%#x %v\n", uint32(key), key)
	}
	// Output:
	// 0x1190 CL_KERNEL_FUNCTION_NAME
	// 0x1191 CL_KERNEL_NUM_ARGS
	// 0x1195 CL_KERNEL_ATTRIBUTES
	// 0x1193 CL_KERNEL_CONTEXT
	// 0x1194 CL_KERNEL_PROGRAM
	// 0x1192 CL_KERNEL_REFERENCE_COUNT
}
