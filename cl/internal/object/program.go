package object

import (
	"cmp"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Program is the state of a program.Program.
type Program struct {
	core.Ref
	Devices    []*core.Device // those that it was built for
	Executable bool

	// Signatures replaces what the driver says of each kernel, unless it is nil. The build
	// cache has them, since a binary may lose them.
	Signatures map[string][]Param
	// MayBeIL is set if the code may have come from SPIR-V, which has no unsigned and no void
	// types. Drivers then make up names: int for uint, char* for void*.
	MayBeIL bool
	Layouts Layouts

	Log func(*core.Device) (string, error) // replaces the driver's log, unless it is nil
}

// ID returns the driver's handle.
func (p *Program) ID() raw.Program { return raw.Program(p.Raw) }

// OwnRaw retains id in p.
func (p *Program) OwnRaw(id raw.Program) error {
	context := query.Of(raw.GetProgramInfo, id, raw.PROGRAM_CONTEXT)
	return core.OwnRaw(&p.Ref, core.ProgramKind, id, context, raw.RetainProgram, raw.ReleaseProgram, func(c *core.Context) error {
		ids, err := query.Slice[raw.DeviceID](query.Of(raw.GetProgramInfo, id, raw.PROGRAM_DEVICES))
		if err != nil {
			return err
		}
		var sourceSize uintptr
		if err := raw.GetProgramInfo(id, raw.PROGRAM_SOURCE, 0, nil, &sourceSize); err != nil || sourceSize <= 1 {
			p.MayBeIL = true
		}
		for _, d := range c.Devices {
			if d.IndexIn(ids) < 0 {
				continue
			}
			kind, err := query.Scalar[uint32](query.About(raw.GetProgramBuildInfo, id, d.ID(), raw.PROGRAM_BINARY_TYPE))
			if err != nil && !errs.Is(err, raw.INVALID_DEVICE) { // PoCL's error for a device that it did not build for
				return err
			}
			if kind != raw.PROGRAM_BINARY_TYPE_NONE {
				p.Devices, p.Executable = append(p.Devices, d), kind == raw.PROGRAM_BINARY_TYPE_EXECUTABLE
			}
		}
		return nil
	})
}

// BuiltFor refuses a device of p's context that p was not built for.
func (p *Program) BuiltFor(op string, d *core.Device) error {
	if core.FindDevice(p.Devices, d.ID()) == nil {
		return errs.Refuse(op, raw.INVALID_PROGRAM_EXECUTABLE, "the program was not built for %s", d.Name)
	}
	return nil
}

// Kernel is the part of a kernel.Kernel's state that other packages read.
type Kernel struct {
	core.Ref
	Program *Program   // the Parent
	Mu      sync.Mutex // guards the arguments, here and in the driver
	// Renewed is a second cl_kernel that has taken the first one's place, or 0.
	Renewed *atomic.Uintptr
}

// ID returns the driver's kernel that has the arguments. It needs Mu.
func (k *Kernel) ID() raw.Kernel {
	if id := k.Renewed.Load(); id != 0 {
		return raw.Kernel(id)
	}
	return raw.Kernel(k.Raw)
}

// Param is what clGetKernelArgInfo says of a kernel's parameter. It is the zero
// value if the driver does not say. The build cache stores it as JSON.
type Param struct {
	Name    string `json:"name"`
	Type    string `json:"type"`
	Address uint32 `json:"address"`
	Access  uint32 `json:"access"`
	Pipe    bool   `json:"pipe"`
	Const   bool   `json:"const,omitempty"` // what it points at
}

// Signature reads the name and the parameters of one of p's kernels.
func (p *Program) Signature(k raw.Kernel) (name string, params []Param, err error) {
	name, nameErr := query.String(query.Of(raw.GetKernelInfo, k, raw.KERNEL_FUNCTION_NAME))
	n, countErr := query.Scalar[uint32](query.Of(raw.GetKernelInfo, k, raw.KERNEL_NUM_ARGS))
	if err := cmp.Or(nameErr, countErr); err != nil {
		return "", nil, err
	}
	if known, ok := p.Signatures[name]; ok && len(known) == int(n) {
		return name, known, nil
	}
	params = make([]Param, n)
	for i := range params {
		param, err := readParam(k, uint32(i))
		if errs.Is(err, raw.KERNEL_ARG_INFO_NOT_AVAILABLE) {
			continue
		}
		if err != nil {
			return "", nil, err
		}
		// For a binary without metadata, some drivers make up types such as "__opaque_ptr;8".
		if !strings.HasPrefix(param.Type, "__opaque") {
			params[i] = param
		}
	}
	return name, params, nil
}

func readParam(k raw.Kernel, i uint32) (Param, error) {
	ask := func(key uint32) query.Func { return query.About(raw.GetKernelArgInfo, k, i, key) }
	name, nameErr := query.String(ask(raw.KERNEL_ARG_NAME))
	typeName, typeErr := query.String(ask(raw.KERNEL_ARG_TYPE_NAME))
	address, addressErr := query.Scalar[uint32](ask(raw.KERNEL_ARG_ADDRESS_QUALIFIER))
	access, accessErr := query.Scalar[uint32](ask(raw.KERNEL_ARG_ACCESS_QUALIFIER))
	qualifiers, qualifiersErr := query.Scalar[uint64](ask(raw.KERNEL_ARG_TYPE_QUALIFIER))
	p := Param{name, typeName, address, access, qualifiers&raw.KERNEL_ARG_TYPE_PIPE != 0, qualifiers&raw.KERNEL_ARG_TYPE_CONST != 0}
	return p, cmp.Or(nameErr, typeErr, addressErr, accessErr, qualifiersErr)
}

// CreateKernels makes all of p's kernels, for the caller to release even if there is an error.
func (p *Program) CreateKernels() ([]raw.Kernel, error) {
	if !p.Context.Devices[0].Faults.ListsBrokenKernels {
		return query.List(func(n uint32, list *raw.Kernel, count *uint32) error {
			return raw.CreateKernelsInProgram(p.ID(), n, list, count)
		})
	}
	names, err := query.String(query.Of(raw.GetProgramInfo, p.ID(), raw.PROGRAM_KERNEL_NAMES))
	var kernels []raw.Kernel
	for name := range strings.SplitSeq(names, ";") {
		k, createErr := raw.CreateKernel(p.ID(), &[]byte(name + "\x00")[0])
		if createErr == nil {
			kernels = append(kernels, k)
		} else if !errs.Is(createErr, raw.INVALID_KERNEL_NAME) { // the driver's error for a kernel that it cannot make
			err = cmp.Or(err, createErr)
		}
	}
	return kernels, err
}
