package program

import (
	"cmp"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

const buildOp = "clBuildProgram"

// Build calls clCreateProgramWithSource and clBuildProgram on OpenCL C in UTF-8.
// If the compiler refuses it, the error is a [*BuildError].
func Build(c *cl.Context, src string, o *Options) (*Program, error) {
	return buildSource(c, "", src, o)
}

// BuildFS is [Build] of the file name in fsys, which also serves as
// [Options.Headers] unless those are set.
func BuildFS(c *cl.Context, fsys fs.FS, name string, o *Options) (*Program, error) {
	if fsys == nil {
		return nil, errs.Invalid(buildOp, "the fs.FS is nil")
	}
	src, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, &cl.Error{Op: buildOp, Err: err}
	}
	options := *cmp.Or(o, new(Options))
	if options.Headers == nil {
		options.Headers = fsys
	}
	return buildSource(c, name, string(src), &options)
}

func buildSource(c *cl.Context, name, src string, o *Options) (*Program, error) {
	return run(buildOp, c, o, func(j *job) (*object.Program, error) {
		src, err := j.prepare(name, src)
		if err != nil {
			return nil, err
		}
		if j.CacheDir != "" {
			return j.buildCached(src)
		}
		return j.buildSource(src)
	})
}

func (j *job) buildSource(src string) (*object.Program, error) {
	p, err := j.buildSourceWith(src, argInfo)
	if err == nil || !j.devices[0].Faults.ArgInfoNeedsParameters || !strings.Contains(err.Error(), "Parsing error near '}'") {
		return p, err
	}
	// With argInfo, NVIDIA's compiler writes bad PTX for a kernel without parameters. The
	// other kernels' signatures come from a copy in which it has one.
	if p, err = j.buildSourceWith(src, ""); err != nil {
		return nil, err
	}
	if padded, err := j.buildSourceWith(noParameters.ReplaceAllString(src, "$1(int unused_)"), argInfo); err == nil {
		defer padded.Close()
		p.Signatures, _ = readSignatures(padded) // without them, the kernels still run
	}
	return p, nil
}

var noParameters = regexp.MustCompile(`(kernel\b[^;{}]*?\bvoid\s+\w+\s*)\(\s*(?:void\s*)?\)`)

func (j *job) buildSourceWith(src, extraFlags string) (*object.Program, error) {
	id, err := j.createWithSource(src)
	if err != nil {
		return nil, err
	}
	return j.buildWith(id, extraFlags)
}

func (j *job) createWithSource(src string) (raw.Program, error) {
	if err := j.offers("a compiler", raw.DEVICE_COMPILER_AVAILABLE); err != nil {
		return 0, err
	}
	text := cString(src + "\n") // some drivers refuse an empty source
	return raw.CreateProgramWithSource(j.context.ID, 1, &text, nil)
}

// cString is for text that has been checked for NULs.
func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

// flags returns the options argument. Line ends and tabs, as a raw string or a file
// has them, are no separators to every driver.
func (j *job) flags(extra string) *byte {
	return cString(strings.TrimSpace(extra + " " + strings.NewReplacer("\r", " ", "\n", " ", "\t", " ").Replace(j.Flags)))
}

const argInfo = "-cl-kernel-arg-info"

func (j *job) build(id raw.Program) (*object.Program, error) { return j.buildWith(id, argInfo) }

// buildWith takes over id. It passes no callback, with which Intel's driver would hide a failure.
func (j *job) buildWith(id raw.Program, extraFlags string) (*object.Program, error) {
	ids := core.DeviceIDs(j.devices)
	if err := raw.BuildProgram(id, uint32(len(ids)), &ids[0], j.flags(extraFlags), 0, 0); err != nil {
		return nil, j.fail(id, err)
	}
	return j.own(id, true), nil
}

// Compile calls clCreateProgramWithSource and clCompileProgram. The result is for
// [Link], and has no kernels.
func Compile(c *cl.Context, src string, o *Options) (*Program, error) {
	return run("clCompileProgram", c, o, func(j *job) (*object.Program, error) {
		src, err := j.prepare("", src)
		if err != nil {
			return nil, err
		}
		id, err := j.createWithSource(src)
		if err != nil {
			return nil, err
		}
		ids := core.DeviceIDs(j.devices)
		if err := raw.CompileProgram(id, uint32(len(ids)), &ids[0], j.flags(argInfo), 0, nil, nil, 0, 0); err != nil {
			return nil, j.fail(id, err)
		}
		return j.own(id, false), nil
	})
}

// Link calls clLinkProgram on results of [Compile] and on libraries. With
// -create-library in its flags it makes such a library, and otherwise a program
// with kernels.
func Link(c *cl.Context, inputs []*Program, o *Options) (*Program, error) {
	return run("clLinkProgram", c, o, func(j *job) (*object.Program, error) {
		if len(inputs) == 0 {
			return nil, errs.Invalid(j.op, "there is nothing to link")
		}
		var programs []raw.Program
		for i, input := range inputs {
			p, err := core.Hold(core.State(input), j.op, core.ProgramKind)
			if err != nil {
				return nil, err
			}
			defer p.Drop()
			if err := j.context.Owns(j.op, &p.Ref); err != nil {
				return nil, err
			}
			if p.Executable {
				return nil, errs.Refuse(j.op, cl.ErrInvalidOperation, "input %d has been built; it must be compiled only, or a library", i)
			}
			for _, d := range j.devices {
				if err := p.BuiltFor(j.op, d); err != nil {
					return nil, err
				}
			}
			programs = append(programs, p.ID())
		}
		if err := j.offers("a linker", raw.DEVICE_LINKER_AVAILABLE); err != nil {
			return nil, err
		}
		ids := core.DeviceIDs(j.devices)
		id, err := raw.LinkProgram(j.context.ID, uint32(len(ids)), &ids[0], j.flags(""), uint32(len(programs)), &programs[0], 0, 0)
		if err != nil {
			return nil, j.fail(id, err)
		}
		return j.own(id, !slices.Contains(strings.Fields(j.Flags), "-create-library")), nil
	})
}

// BuiltIn calls clCreateProgramWithBuiltInKernels for kernels that each of the
// devices lists in CL_DEVICE_BUILT_IN_KERNELS. Of the options it uses Devices.
func BuiltIn(c *cl.Context, names []string, o *Options) (*Program, error) {
	return run("clCreateProgramWithBuiltInKernels", c, o, func(j *job) (*object.Program, error) {
		if len(names) == 0 {
			return nil, errs.Invalid(j.op, "no kernel was named")
		}
		for _, d := range j.devices {
			list, err := query.String(d.Ask(raw.DEVICE_BUILT_IN_KERNELS))
			if err != nil {
				return nil, err
			}
			offered := strings.FieldsFunc(list, func(r rune) bool { return r == ';' || r == ' ' })
			for _, name := range names {
				if !slices.Contains(offered, name) {
					return nil, errs.Unsupported(j.op, "%s has no built-in kernel %q", d.Name, name)
				}
			}
		}
		ids := core.DeviceIDs(j.devices)
		id, err := raw.CreateProgramWithBuiltInKernels(j.context.ID, uint32(len(ids)), &ids[0], cString(strings.Join(names, ";")))
		if err != nil {
			return nil, err
		}
		// By the specification it is ready, but PoCL wants it built.
		status, err := query.Scalar[int32](query.About(raw.GetProgramBuildInfo, id, ids[0], raw.PROGRAM_BUILD_STATUS))
		if err != nil {
			return nil, j.fail(id, err)
		}
		if status == raw.BUILD_NONE {
			return j.build(id)
		}
		return j.own(id, true), nil
	})
}
