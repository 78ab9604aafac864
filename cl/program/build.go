package program

import (
	"cmp"
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/include"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

const buildOp = "clBuildProgram"

// Build makes a program of OpenCL C in UTF-8, with clCreateProgramWithSource and
// clBuildProgram. If the compiler refuses it, the error is a [*BuildError].
func Build(c *cl.Context, src string, o *Options) (*Program, error) {
	return buildSource(c, "", src, o)
}

// BuildFS is [Build] of the file name in fsys, which also serves as
// Options.Headers unless those are set.
func BuildFS(c *cl.Context, fsys fs.FS, name string, o *Options) (*Program, error) {
	src, o, err := readSource(buildOp, fsys, name, o)
	if err != nil {
		return nil, err
	}
	return buildSource(c, name, src, o)
}

// readSource returns the text of a file, and a copy of o that has headers.
func readSource(op string, fsys fs.FS, name string, o *Options) (string, *Options, error) {
	if fsys == nil {
		return "", nil, errs.Invalid(op, "the fs.FS is nil")
	}
	src, err := fs.ReadFile(fsys, name)
	if err != nil {
		return "", nil, &cl.Error{Op: op, Err: err}
	}
	options := *cmp.Or(o, new(Options))
	if options.Headers == nil {
		options.Headers = fsys
	}
	return string(src), &options, nil
}

func buildSource(c *cl.Context, name, src string, o *Options) (*Program, error) {
	return run(buildOp, c, o, func(j *job) (*object.Program, error) {
		unit, err := j.trace(name, src)
		if err != nil {
			return nil, err
		}
		cached, err := j.findCached(unit)
		if err != nil {
			return nil, err
		}
		p := cached.load()
		if p == nil {
			if p, err = j.buildSource(unit); err != nil {
				return nil, err
			}
			// A file that changed during the build may have been read in either state.
			if cached != nil && j.isUnchanged(unit) {
				_ = cached.store(p) // the next build will try again
			}
		}
		j.offerLayouts(p, unit, cached)
		return p, nil
	})
}

func (j *job) buildSource(unit *include.Unit) (*object.Program, error) {
	p, err := j.compile(compilation{Unit: unit, flags: argInfo, finish: j.buildWith})
	if err == nil || !j.faults().ArgInfoNeedsParameters || !strings.Contains(err.Error(), "Parsing error near '}'") {
		return p, err
	}
	// With argInfo, NVIDIA's compiler writes bad PTX for a kernel without parameters. So build without
	// argInfo, and take the signatures from a second build in which each such kernel has a dummy
	// parameter.
	if p, err = j.compile(compilation{Unit: unit, finish: j.buildWith}); err != nil {
		return nil, err
	}
	pad := func(text string) string { return noParameters.ReplaceAllString(text, "$1(int unused_)") }
	if padded, err := j.compile(compilation{Unit: unit, flags: argInfo, edit: pad, suffix: "\n// padded", finish: j.buildWith}); err == nil {
		defer padded.Close()
		p.Signatures, _ = readSignatures(padded) // without them, the kernels still run
	}
	return p, nil
}

var noParameters = regexp.MustCompile(`(kernel\b[^;{}]*?\bvoid\s+\w+\s*)\(\s*(?:void\s*)?\)`)

// cString is for text that has been checked for NULs.
func cString(s string) *byte { return &[]byte(s + "\x00")[0] }

const argInfo = "-cl-kernel-arg-info"

// build is buildWith for a program that is not made of source.
func (j *job) build(id raw.Program) (*object.Program, error) {
	flags, err := j.flags()
	if err != nil {
		return nil, errors.Join(err, raw.ReleaseProgram(id))
	}
	return j.buildWith(id, argInfo+flags)
}

// buildWith builds id, which it takes over. It passes no callback, since Intel's driver would then hide a failure.
func (j *job) buildWith(id raw.Program, flags string) (*object.Program, error) {
	ids := core.DeviceIDs(j.devices)
	if err := raw.BuildProgram(id, uint32(len(ids)), &ids[0], cString(strings.TrimSpace(flags)), 0, 0); err != nil {
		return nil, j.fail(id, err)
	}
	return j.own(id, true), nil
}

const compileOp = "clCompileProgram"

// Compile compiles OpenCL C into an input for [Link] (clCreateProgramWithSource and clCompileProgram). No
// kernels can be made of it until it is linked.
func Compile(c *cl.Context, src string, o *Options) (*Program, error) {
	return compileSource(c, "", src, o)
}

// CompileFS is [Compile] of the file name in fsys, which also serves as
// Options.Headers unless those are set.
func CompileFS(c *cl.Context, fsys fs.FS, name string, o *Options) (*Program, error) {
	src, o, err := readSource(compileOp, fsys, name, o)
	if err != nil {
		return nil, err
	}
	return compileSource(c, name, src, o)
}

func compileSource(c *cl.Context, name, src string, o *Options) (*Program, error) {
	return run(compileOp, c, o, func(j *job) (*object.Program, error) {
		unit, err := j.trace(name, src)
		if err != nil {
			return nil, err
		}
		return j.compile(compilation{Unit: unit, flags: argInfo, finish: j.compileWith})
	})
}

// compileWith compiles id, which it takes over.
func (j *job) compileWith(id raw.Program, flags string) (*object.Program, error) {
	ids := core.DeviceIDs(j.devices)
	if err := raw.CompileProgram(id, uint32(len(ids)), &ids[0], cString(strings.TrimSpace(flags)), 0, nil, nil, 0, 0); err != nil {
		return nil, j.fail(id, err)
	}
	return j.own(id, false), nil
}

// Link joins results of [Compile], and libraries (clLinkProgram). With -create-library in
// its flags it makes such a library, and otherwise a program with kernels.
func Link(c *cl.Context, inputs []*Program, o *Options) (*Program, error) {
	return run("clLinkProgram", c, o, func(j *job) (*object.Program, error) {
		if len(inputs) == 0 {
			return nil, errs.Invalid(j.op, "there is nothing to link")
		}
		var programs []raw.Program
		mayBeIL := false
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
			programs, mayBeIL = append(programs, p.ID()), mayBeIL || p.MayBeIL
		}
		if err := j.offers("a linker", raw.DEVICE_LINKER_AVAILABLE); err != nil {
			return nil, err
		}
		flags, err := j.flags()
		if err != nil {
			return nil, err
		}
		ids := core.DeviceIDs(j.devices)
		id, err := raw.LinkProgram(j.context.ID, uint32(len(ids)), &ids[0], cString(strings.TrimSpace(flags)), uint32(len(programs)), &programs[0], 0, 0)
		if err != nil {
			return nil, j.fail(id, err)
		}
		p := j.own(id, !slices.Contains(strings.Fields(j.Flags), "-create-library"))
		p.MayBeIL = mayBeIL
		return p, nil
	})
}

// BuiltIn makes a program of kernels that come with the devices (clCreateProgramWithBuiltInKernels). Each
// device must list them in CL_DEVICE_BUILT_IN_KERNELS. Of the options it uses only Devices.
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
