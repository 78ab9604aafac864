package main

import (
	"cmp"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	clprogram "github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/compute"
)

// onDriver makes a compiler of the default device's driver. ask tells what a built program needs.
func onDriver(ask func(*clprogram.Program, *cl.Device) ([]usage, error)) compiler {
	return func(source compute.Source, _ string) ([]usage, error) {
		d, err := cl.DefaultDevice()
		if err != nil {
			return nil, err
		}
		c, err := cl.NewContext(d)
		if err != nil {
			return nil, err
		}
		defer c.Close()
		p, err := clprogram.Build(c, source.Text, &clprogram.Options{Flags: source.Flags, SkipLayoutChecks: true})
		if err != nil {
			return nil, err
		}
		defer p.Close()
		return ask(p, d)
	}
}

// radeonsi's CL_KERNEL_PRIVATE_MEM_SIZE is what remains in memory in the end, spilled or not.
func radeonsi(p *clprogram.Program, d *cl.Device) (usages []usage, err error) {
	kernels, err := kernel.All(p)
	for name, k := range kernels {
		bytes, askErr := info.KernelPrivateMemSize.Get(k, d)
		usages = append(usages, usage{kernel: name, spills: bytes > 0, scratch: int(bytes), registers: "an unknown number of registers"})
		err = cmp.Or(err, askErr)
	}
	return usages, cmp.Or(err, kernel.CloseAll(kernels))
}

// intelDriver reads the binary, since its queries leave scratch memory out.
func intelDriver(p *clprogram.Program, _ *cl.Device) ([]usage, error) {
	binaries, err := info.ProgramBinaries.Get(p)
	if err != nil {
		return nil, err
	}
	return zebinUsage(binaries[0], "")
}
