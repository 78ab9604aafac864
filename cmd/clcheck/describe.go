package main

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
)

// writeVersions writes the versions of the library and of Go, which a report needs even if there is no device.
func writeVersions(w io.Writer) {
	var library debug.Module
	if build, ok := debug.ReadBuildInfo(); ok {
		library = build.Main // the module of this command, even when it is run from another
	}
	fmt.Fprintf(w, "library:  %s %s\n", library.Path, cmp.Or(library.Version, "(devel)"))
	fmt.Fprintf(w, "go:       %s %s/%s\n", runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// writeDevice names d and its driver, with the limits by which kernels are chosen.
func writeDevice(w io.Writer, d *cl.Device) {
	p := d.Platform()
	fmt.Fprintf(w, "platform: %v, %v\n", p, valueOrError(info.PlatformVersion.Get(p)))
	fmt.Fprintf(w, "driver:   %v\n", valueOrError(info.DriverVersion.Get(d)))
	fmt.Fprintf(w, "device:   %v, %v, %v\n", d, valueOrError(info.DeviceVendor.Get(d)), d.Type())
	fmt.Fprintf(w, "version:  %v, %v\n", valueOrError(info.DeviceVersion.Get(d)), valueOrError(info.DeviceOpenCLCVersion.Get(d)))
	fmt.Fprintf(w, "limits:   %v compute units, groups of %v; bytes: %v local, %v global, %v in a buffer\n\n",
		valueOrError(info.DeviceMaxComputeUnits.Get(d)), valueOrError(info.DeviceMaxWorkGroupSize.Get(d)),
		valueOrError(info.DeviceLocalMemSize.Get(d)), valueOrError(info.DeviceGlobalMemSize.Get(d)), valueOrError(info.DeviceMaxMemAllocSize.Get(d)))
}

// valueOrError returns a query's result, or else its error as text, so that the report goes on.
func valueOrError[T any](v T, err error) any {
	if err != nil {
		return fmt.Sprintf("(%v)", err)
	}
	return v
}
