// Rawsaxpy computes y = a·x + y with package raw alone, call for call as in C.
// Nothing is checked or released for it: compare examples/saxpy.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
)

const source = `
kernel void saxpy(float a, global const float *x, global float *y) {
    size_t i = get_global_id(0);
    y[i] += a * x[i];
}`

func main() {
	log.SetFlags(0)
	dev, err := firstDevice()
	if err == nil {
		err = run(dev)
	}
	if err != nil {
		log.Fatal("rawsaxpy: ", err)
	}
}

// firstDevice returns the first GPU of any platform, or else the first device.
func firstDevice() (dev raw.DeviceID, err error) {
	var platforms [16]raw.PlatformID
	var count uint32
	if err := raw.GetPlatformIDs(uint32(len(platforms)), &platforms[0], &count); err != nil {
		return 0, err
	}
	for _, kind := range []uint64{raw.DEVICE_TYPE_GPU, raw.DEVICE_TYPE_ALL} {
		for _, platform := range platforms[:min(int(count), len(platforms))] {
			if raw.GetDeviceIDs(platform, kind, 1, &dev, nil) == nil {
				return dev, nil
			}
		}
	}
	return 0, errors.New("no OpenCL device")
}

func run(dev raw.DeviceID) error {
	name := make([]byte, 1024)
	if err := raw.GetDeviceInfo(dev, raw.DEVICE_NAME, uintptr(len(name)), unsafe.Pointer(&name[0]), nil); err != nil {
		return err
	}
	fmt.Printf("device: %s\n", bytes.TrimRight(name, "\x00"))

	// Small whole numbers make every result exact.
	xs, ys := make([]float32, 4096), make([]float32, 4096)
	for i := range xs {
		xs[i], ys[i] = float32(i), 1
	}
	if err := saxpy(dev, 2.5, xs, ys); err != nil {
		return err
	}
	for i, got := range ys {
		if want := 2.5*xs[i] + 1; got != want {
			return fmt.Errorf("y[%d] is %v, want %v", i, got, want)
		}
	}
	fmt.Printf("rawsaxpy: all %d results are correct\n", len(ys))
	return nil
}

func saxpy(dev raw.DeviceID, a float32, xs, ys []float32) (err error) {
	ctx, err := raw.CreateContext(nil, 1, &dev, 0, 0)
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseContext, ctx)
	q, err := raw.CreateCommandQueue(ctx, dev, 0)
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseCommandQueue, q)

	text := cString(source)
	prog, err := raw.CreateProgramWithSource(ctx, 1, &text, nil)
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseProgram, prog)
	if err := raw.BuildProgram(prog, 1, &dev, nil, 0, 0); err != nil {
		return err
	}
	k, err := raw.CreateKernel(prog, cString("saxpy"))
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseKernel, k)

	items := uintptr(len(ys))
	size := items * unsafe.Sizeof(ys[0])
	x, err := raw.CreateBuffer(ctx, raw.MEM_READ_ONLY|raw.MEM_COPY_HOST_PTR, size, unsafe.Pointer(&xs[0]))
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseMemObject, x)
	y, err := raw.CreateBuffer(ctx, raw.MEM_READ_WRITE|raw.MEM_COPY_HOST_PTR, size, unsafe.Pointer(&ys[0]))
	if err != nil {
		return err
	}
	defer release(&err, raw.ReleaseMemObject, y)

	if err := errors.Join(setArg(k, 0, a), setArg(k, 1, x), setArg(k, 2, y)); err != nil {
		return err
	}
	if err := raw.EnqueueNDRangeKernel(q, k, 1, nil, &items, nil, 0, nil, nil); err != nil {
		return err
	}
	// The read blocks, so ys needs no pinning.
	return raw.EnqueueReadBuffer(q, y, raw.TRUE, 0, size, unsafe.Pointer(&ys[0]), 0, nil, nil)
}

func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

func setArg[T any](k raw.Kernel, index uint32, value T) error {
	return raw.SetKernelArg(k, index, unsafe.Sizeof(value), unsafe.Pointer(&value))
}

// release calls a release function, and adds its failure to *err.
func release[H any](err *error, f func(H) error, handle H) { *err = errors.Join(*err, f(handle)) }
