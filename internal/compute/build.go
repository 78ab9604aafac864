package compute

import (
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/hook"
)

// Source is a program's text with its build options.
type Source struct {
	Text, Flags string
	// OwnsWarnings says that the text's pragmas silence the compiler's warnings or make them errors, so the build must
	// not pass -w.
	OwnsWarnings bool
}

// Program builds s the first time, and returns the same program after that. It belongs to d.
func (d *Device) Program(s Source) (*program.Program, error) {
	return Once(d, s, func() (*program.Program, error) { return d.build(s) })
}

func (d *Device) build(s Source) (*program.Program, error) {
	if !s.OwnsWarnings {
		s.Flags = "-w " + s.Flags // some compilers print their count of warnings on the process's stderr
	}
	p, err := program.Build(d.Context, s.Text, &program.Options{
		Flags:    s.Flags,
		CacheDir: d.cacheDir,
		Devices:  []*cl.Device{d.Handle},
		// The typedefs are the library's own, and asking about them costs a second build.
		SkipLayoutChecks: true,
	})
	d.Keep(p)
	return p, err
}

// Kernel is a kernel with its limits as built.
type Kernel struct {
	*kernel.Kernel
	MaxGroup int
	LocalMem int // in bytes
}

// Kernel returns a kernel of [Device.Program], made once. It belongs to d.
func (d *Device) Kernel(s Source, name string) (Kernel, error) {
	type key struct {
		Source
		name string
	}
	return Once(d, key{s, name}, func() (Kernel, error) {
		p, err := d.Program(s)
		if err != nil {
			return Kernel{}, err
		}
		return d.newKernel(p, name)
	})
}

// Kernels are some of one program's kernels, by name.
type Kernels map[string]Kernel

// NewKernels builds s without caching it in d, and returns kernels that the caller must close. It is for programs of
// which there may be too many to keep.
func (d *Device) NewKernels(s Source, names ...string) (Kernels, error) {
	p, err := d.build(s)
	if err != nil {
		return nil, err
	}
	defer p.Close()
	kernels := Kernels{}
	for _, name := range names {
		if kernels[name], err = d.newKernel(p, name); err != nil {
			return nil, errors.Join(err, kernels.Close())
		}
	}
	return kernels, nil
}

// Close closes each kernel.
func (all Kernels) Close() (err error) {
	for _, k := range all {
		err = errors.Join(err, k.Close())
	}
	return err
}

// Adopt marks k as a kernel that the library keeps between calls: it is not reported as a leak, and its last arguments
// do not keep a user's buffers from the garbage collector.
func (d *Device) Adopt(k *kernel.Kernel) {
	d.Keep(k)
	hook.WeakenArguments(k)
}

func (d *Device) newKernel(p *program.Program, name string) (k Kernel, err error) {
	if k.Kernel, err = kernel.New(p, name); err != nil {
		return k, err
	}
	d.Adopt(k.Kernel)
	var localMem uint64
	if k.MaxGroup, err = info.KernelWorkGroupSize.Get(k.Kernel, d.Handle); err == nil {
		localMem, err = info.KernelLocalMemSize.Get(k.Kernel, d.Handle)
	}
	if err != nil {
		return k, errors.Join(err, k.Close())
	}
	k.LocalMem = int(localMem)
	return k, nil
}

// Over returns a range of at least this many work-items, with a fixed size of group. Leaving that to the driver would
// make PoCL compile the kernel again for each new size.
func (k Kernel) Over(items int) kernel.Range {
	return kernel.Global(items).Local(min(128, k.MaxGroup)).Padded()
}
