package program

import (
	"encoding/binary"
	"errors"
	"strings"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// BuildIL makes a program of a SPIR-V module (clCreateProgramWithIL, or
// clCreateProgramWithILKHR before OpenCL 2.1, and clBuildProgram). It first sets the
// Specializations of its [Options] (clSetProgramSpecializationConstant). Drivers trust a
// module: a damaged one can crash them.
func BuildIL(c *cl.Context, spirv []byte, o *Options) (*Program, error) {
	return run(ilOp, c, o, func(j *job) (*object.Program, error) {
		const magic, headerSize = 0x07230203, 20
		if len(spirv) < headerSize || len(spirv)%4 != 0 || binary.NativeEndian.Uint32(spirv) != magic {
			return nil, errs.Invalid(j.op, "the %d bytes are not a SPIR-V module", len(spirv))
		}
		create := raw.CreateProgramWithIL
		for _, d := range j.devices {
			if err := offersIL(j.op, d, len(j.Specializations) > 0); err != nil {
				return nil, err
			}
			if d.Version < clversion.V21 {
				create = d.Platform.Extensions.CreateProgramWithILKHR
			}
		}
		id, err := create(j.context.ID, unsafe.Pointer(&spirv[0]), uintptr(len(spirv)))
		if err != nil {
			return nil, err
		}
		for constant, value := range j.Specializations {
			if err := specialize(id, constant, value); err != nil {
				return nil, errors.Join(err, raw.ReleaseProgram(id))
			}
		}
		p, err := j.build(id)
		if err == nil {
			p.MayBeIL = true
		}
		return p, err
	})
}

func offersIL(op string, d *core.Device, specialized bool) error {
	var versions string
	if d.Version >= clversion.V21 || d.Has("cl_khr_il_program") {
		var err error
		if versions, err = query.String(d.Ask(raw.DEVICE_IL_VERSION)); err != nil {
			return err
		}
	}
	if !strings.Contains(versions, "SPIR-V") {
		return errs.Unsupported(op, "%s does not offer SPIR-V", d.Name)
	}
	if specialized {
		return d.Needs(specializeOp, clversion.V22)
	}
	return nil
}

const (
	ilOp         = "clCreateProgramWithIL"
	specializeOp = "clSetProgramSpecializationConstant"
)

func specialize(id raw.Program, constant uint32, value any) error {
	var data []byte
	switch value.(type) {
	case bool, int8, uint8, int16, uint16, int32, uint32, int64, uint64, cl.Half, float32, float64:
		data, _ = binary.Append(nil, binary.NativeEndian, value) // cannot fail for these
	default:
		return errs.Invalid(specializeOp, "constant %d is a %T; it must be a bool or a number of a fixed size, such as int32", constant, value)
	}
	return raw.SetProgramSpecializationConstant(id, constant, uintptr(len(data)), unsafe.Pointer(&data[0]))
}
