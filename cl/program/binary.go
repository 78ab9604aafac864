package program

import (
	"cmp"
	"runtime"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Binary is a program as built for one device, in its driver's own format.
type Binary struct {
	Device *cl.Device
	Data   []byte
}

// Binaries returns p's machine code, for [FromBinaries] (CL_PROGRAM_BINARIES): one for
// each device of p's context, in that order, and empty for those that p was not built for.
func (p *Program) Binaries() ([]Binary, error) {
	s, err := core.Hold(core.State(p), "clGetProgramInfo", core.ProgramKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	data, err := readBinaries(s)
	if err != nil {
		return nil, err
	}
	var binaries []Binary
	for _, d := range s.Context.Devices {
		binaries = append(binaries, Binary{(*cl.Device)(&d.Handle), data[d]})
	}
	return binaries, nil
}

func readBinaries(p *object.Program) (map[*core.Device][]byte, error) {
	ids, err := query.Slice[raw.DeviceID](query.Of(raw.GetProgramInfo, p.ID(), raw.PROGRAM_DEVICES))
	if err != nil {
		return nil, err
	}
	sizes, err := query.Slice[int](query.Of(raw.GetProgramInfo, p.ID(), raw.PROGRAM_BINARY_SIZES))
	if err != nil || len(sizes) == 0 {
		return nil, err
	}
	// PoCL lists all of the context's devices, but has sizes only for those built.
	if len(sizes) != len(ids) {
		ids = core.DeviceIDs(p.Devices)
	}

	var pinner runtime.Pinner
	defer pinner.Unpin()
	data, pointers := make([][]byte, len(sizes)), make([]*byte, len(sizes))
	for i, size := range sizes {
		data[i] = make([]byte, size, size+1) // never NULL, which some drivers do not skip
		pointers[i] = unsafe.SliceData(data[i])
		pinner.Pin(pointers[i])
	}
	binaries := map[*core.Device][]byte{}
	for _, d := range p.Devices {
		if i := d.IndexIn(ids); i >= 0 && i < len(data) {
			binaries[d] = data[i]
		}
	}
	size := uintptr(len(pointers)) * unsafe.Sizeof(pointers[0])
	return binaries, raw.GetProgramInfo(p.ID(), raw.PROGRAM_BINARIES, size, unsafe.Pointer(&pointers[0]), nil)
}

// FromBinaries makes a program from the results of [Program.Binaries], skipping empty ones
// (clCreateProgramWithBinary). It also builds the program (clBuildProgram), unless the binaries come from
// [Compile] or are libraries. Of the options it uses only Flags. Drivers trust a binary: a damaged one can
// crash them.
func FromBinaries(c *cl.Context, binaries []Binary, o *Options) (*Program, error) {
	const op = "clCreateProgramWithBinary"
	options := *cmp.Or(o, new(Options))
	options.Devices = nil
	var data [][]byte
	for _, b := range binaries {
		if len(b.Data) > 0 {
			options.Devices, data = append(options.Devices, b.Device), append(data, b.Data)
		}
	}
	return run(op, c, &options, func(j *job) (*object.Program, error) {
		if len(data) != len(j.devices) {
			return nil, errs.Invalid(op, "it needs at least one binary that is not empty, and at most one for each device")
		}
		id, err := j.createWithBinaries(data)
		if err != nil {
			return nil, err
		}
		kind, err := query.Scalar[uint32](query.About(raw.GetProgramBuildInfo, id, j.devices[0].ID(), raw.PROGRAM_BINARY_TYPE))
		if err != nil {
			return nil, j.fail(id, err)
		}
		var p *object.Program
		if kind == raw.PROGRAM_BINARY_TYPE_COMPILED_OBJECT || kind == raw.PROGRAM_BINARY_TYPE_LIBRARY {
			p = j.own(id, false)
		} else if p, err = j.build(id); err != nil {
			return nil, err
		}
		p.MayBeIL = true
		return p, nil
	})
}

// createWithBinaries makes a program of one binary for each of j's devices.
func (j *job) createWithBinaries(data [][]byte) (raw.Program, error) {
	var pinner runtime.Pinner
	defer pinner.Unpin()
	var pointers []*byte
	var sizes []uintptr
	for _, binary := range data {
		// Some drivers read a binary that is text up to a NUL, past its length.
		terminated := append(slices.Clip(binary), 0)
		pinner.Pin(&terminated[0])
		pointers, sizes = append(pointers, &terminated[0]), append(sizes, uintptr(len(binary)))
	}
	ids := core.DeviceIDs(j.devices)
	return raw.CreateProgramWithBinary(j.context.ID, uint32(len(ids)), &ids[0], &sizes[0], &pointers[0], nil)
}
