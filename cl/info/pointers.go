package info

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
)

// follow reads a reply that is made of addresses, and returns what they refer to as a t, which must be the
// key's known result type.
func follow(q query.Func, t reflect.Type) (any, error) {
	switch t {
	case reflect.TypeFor[*cl.Platform]():
		return handle(q, cl.PlatformFromRaw)
	case reflect.TypeFor[*cl.Device]():
		return handle(q, cl.DeviceFromRaw)
	case reflect.TypeFor[*cl.Context]():
		return handle(q, cl.ContextFromRaw)
	case reflect.TypeFor[*cl.Queue]():
		return handle(q, cl.QueueFromRaw)
	case reflect.TypeFor[*program.Program]():
		return handle(q, program.FromRaw)
	case reflect.TypeFor[memory.Object]():
		return handle(q, memory.ObjectFromRaw)
	case reflect.TypeFor[[]*cl.Device]():
		return devices(q)
	case reflect.TypeFor[[]string]():
		return cStrings(q)
	}
	return nil, typeError(t)
}

func typeError(t reflect.Type) error { return fmt.Errorf("this key's reply cannot be read as %v", t) }

// handle retains the object in the reply, or returns nil for NULL.
func handle[H ~uintptr, T any](q query.Func, fromRaw func(H) (T, error)) (object T, err error) {
	id, err := query.Scalar[H](q)
	if err != nil || id == 0 {
		return object, err
	}
	return fromRaw(id)
}

func devices(q query.Func) ([]*cl.Device, error) {
	ids, err := query.Slice[raw.DeviceID](q)
	var list []*cl.Device
	for _, id := range ids {
		d, err := cl.DeviceFromRaw(id)
		if err != nil {
			for _, d := range list {
				d.Close()
			}
			return nil, err
		}
		list = append(list, d)
	}
	return list, err
}

// cStrings copies a const char*[], whose strings belong to the driver.
func cStrings(q query.Func) ([]string, error) {
	pointers, err := query.Slice[*byte](q)
	var list []string
	for _, p := range pointers {
		if p != nil {
			list = append(list, cval.GoString(p))
		}
	}
	return list, err
}

// getBinaries answers CL_PROGRAM_BINARIES, whose buffer holds addresses for the
// driver to write to, and CL_PROGRAM_BINARY_SIZES, from which PoCL leaves out the
// devices that it did not build for.
func getBinaries[T any](key uint32, p *program.Program) (v T, err error) {
	s, err := core.Hold(core.State(p), programFamily.function, programFamily.kind)
	if err != nil {
		return v, err
	}
	defer s.Drop()
	all, err := p.Binaries()
	if err != nil {
		return v, err
	}
	ids, err := query.Slice[raw.DeviceID](query.Of(raw.GetProgramInfo, s.ID(), raw.PROGRAM_DEVICES))
	if err != nil {
		return v, err
	}
	binaries, sizes := make([][]byte, len(ids)), make([]int, len(ids))
	for i, id := range ids {
		for _, b := range all {
			// PoCL lists sub-devices by their root, once.
			d := core.State(b.Device)
			if d.ID() == id || core.FindDevice(s.Context.Devices, id) == nil && len(b.Data) > 0 && slices.Contains(d.Ancestors, id) {
				binaries[i], sizes[i] = b.Data, len(b.Data)
			}
		}
	}
	result := Value{TypeBinaries, binaries}
	if key == raw.PROGRAM_BINARY_SIZES {
		result = Value{TypeSizes, sizes}
	}
	if v, ok := result.v.(T); ok {
		return v, nil
	}
	if v, ok := any(result).(T); ok {
		return v, nil
	}
	return v, typeError(reflect.TypeFor[T]())
}
