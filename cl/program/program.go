// Package program builds OpenCL programs: from source, SPIR-V or binaries, at once
// or by compiling and linking. A Program does not change once it is made.
//
//	prog, err := program.Build(ctx, `kernel void fill(global int *x) { *x = N; }`, &program.Options{Flags: "-DN=4"})
//	if err != nil {
//		return err // with the compiler's log
//	}
//	defer prog.Close()
//	fill, err := kernel.New(prog, "fill")
//
// [BuildFS] takes the source and its headers from an embed.FS, and Options.CacheDir keeps
// the result for later processes.
package program

import (
	"cmp"
	"io/fs"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// Program is code for devices that has been built, compiled or linked (cl_program).
// Package kernel launches the kernels in it.
type Program core.Handle[object.Program]

// Options are the optional arguments of a build. A nil *Options is the zero value.
type Options struct {
	// Flags go to the compiler or the linker, such as "-DN=4 -cl-fast-relaxed-math" (the
	// options of clBuildProgram, clCompileProgram or clLinkProgram). The binding adds
	// -cl-kernel-arg-info, with which kernels check their arguments.
	Flags string

	// Devices are those of the context to build for; nil means all.
	Devices []*cl.Device

	// Headers holds files that the source may #include, as from an embed.FS. The compiler gets them as it
	// would a folder given by -I. A name is looked up beside the file that includes it, at the root, and
	// in each -I folder of Flags, first in Headers and then on disk; the working directory comes last. One
	// source may use up to 10,000 of these files, and 64 MiB.
	Headers fs.FS

	// CacheDir is a directory, made if need be, in which Build keeps binaries for later builds
	// and processes. An entry is keyed by the source and all that it includes, the flags, the
	// device, the driver and the environment variables by which drivers change a build. A cache
	// that cannot be read or written only costs a build. Its entries run as code, so others must
	// not be able to write there. A path with ~ or $HOME is an error: use os.UserCacheDir.
	CacheDir string

	// CacheLimit bounds the entries in CacheDir, in bytes; the least recently used
	// go first. 0 means 256 MiB.
	CacheLimit int64

	// SkipLayoutChecks turns off the check of arguments whose parameter is a struct or a
	// typedef, or a pointer to one. That check compiles the source again, and for a struct
	// launches a small kernel, when a kernel of the program first gets such an argument.
	SkipLayoutChecks bool

	// Specializations are the values, by ID, that BuildIL gives to a module's constants:
	// numbers of a fixed size, or bools (clSetProgramSpecializationConstant).
	Specializations map[uint32]any
}

// job is one build, compilation or link that is under way.
type job struct {
	Options
	op          string
	options     []option // of Flags
	environment environment
	context     *core.Context
	devices     []*core.Device
}

// run makes the checks that all ways of making a program share, and then calls f.
func run(op string, c *cl.Context, o *Options, f func(*job) (*object.Program, error)) (*Program, error) {
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	j := &job{Options: *cmp.Or(o, new(Options)), op: op, environment: currentEnvironment(), context: s.Context}
	if j.options, err = parseFlags(op, j.Flags); err != nil {
		return nil, err
	}
	if len(j.Specializations) > 0 && op != ilOp {
		return nil, errs.Invalid(op, "only BuildIL takes Specializations")
	}
	if j.CacheLimit < 0 {
		return nil, errs.Invalid(op, "CacheLimit is %d", j.CacheLimit)
	}
	if err := checkCacheDir(op, j.CacheDir); err != nil {
		return nil, err
	}
	for _, d := range j.Devices {
		device, err := s.Context.Device(op, core.State(d))
		if err != nil {
			return nil, err
		}
		if core.FindDevice(j.devices, device.ID()) == nil {
			j.devices = append(j.devices, device)
		}
	}
	if j.devices == nil {
		j.devices = s.Context.Devices
	}
	defer core.BeginOnHost().End(op, 0)
	p, err := f(j)
	if err != nil {
		return nil, err
	}
	return core.Wrap[Program](p), nil
}

// faults are those of the driver, which all of a context's devices share.
func (j *job) faults() *quirk.Faults { return &j.devices[0].Faults }

// offers refuses the job unless all of its devices answer key with true.
func (j *job) offers(feature string, key uint32) error {
	for _, d := range j.devices {
		if err := core.Offers[uint32](d, j.op, feature, clversion.V12, key, 0); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) own(id raw.Program, executable bool) *object.Program {
	p := &object.Program{Devices: j.devices, Executable: executable}
	p.Own(core.Resource{Kind: core.ProgramKind, Raw: uintptr(id), Context: j.context, Release: core.Releaser(raw.ReleaseProgram)})
	return p
}

// FromRaw returns a handle of a program that C or package raw made, for the caller to close
// (clRetainProgram). The program must not be built again afterwards.
func FromRaw(id raw.Program) (*Program, error) {
	p := new(object.Program)
	if err := p.OwnRaw(id); err != nil {
		return nil, err
	}
	return core.Wrap[Program](p), nil
}

// Log returns the warnings of a build that succeeded, for one of p's devices
// (CL_PROGRAM_BUILD_LOG).
func (p *Program) Log(d *cl.Device) (string, error) {
	const op = "clGetProgramBuildInfo"
	s, err := core.Hold(core.State(p), op, core.ProgramKind)
	if err != nil {
		return "", err
	}
	defer s.Drop()
	device, err := s.Context.Device(op, core.State(d))
	if err != nil {
		return "", err
	}
	if err := s.BuiltFor(op, device); err != nil {
		return "", err
	}
	return logOf(s, device)
}

func logOf(p *object.Program, d *core.Device) (string, error) {
	if p.Log != nil {
		return p.Log(d)
	}
	return buildLog(p.ID(), d)
}

// Control lends the driver's handle to f, for package raw or a C library (cl_program). It
// is valid until f returns.
func (p *Program) Control(f func(raw.Program) error) error {
	return core.Control(core.RefOf(core.State(p)), core.ProgramKind, f)
}

// Close releases the program (clReleaseProgram). Its kernels stay usable.
func (p *Program) Close() error { return core.RefOf(core.State(p)).Close() }
