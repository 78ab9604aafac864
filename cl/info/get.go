package info

import (
	"reflect"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
)

// getInfo is a clGet*Info function that takes one object.
type getInfo[H any] = func(H, uint32, uintptr, unsafe.Pointer, *uintptr) error

// get asks fn about the object behind r, which may be nil or closed.
func get[T any, H ~uintptr](f *family, key uint32, r *core.Ref, fn getInfo[H]) (v T, err error) {
	if !r.TryHold() {
		return v, f.wrap(key, errs.Closed(f.function, f.kind))
	}
	defer r.Drop()
	v, err = run[T](f, key, query.Of(fn, H(r.Raw), key))
	return v, f.wrap(key, err)
}

// Get asks p for the key's value (clGetPlatformInfo).
func (k PlatformKey[T]) Get(p *cl.Platform) (T, error) {
	return get[T](&platformFamily, uint32(k), core.RefOf(core.State(p)), raw.GetPlatformInfo)
}

// Get asks d for the key's value (clGetDeviceInfo).
func (k DeviceKey[T]) Get(d *cl.Device) (T, error) {
	return get[T](&deviceFamily, uint32(k), core.RefOf(core.State(d)), raw.GetDeviceInfo)
}

// Get asks c for the key's value (clGetContextInfo).
func (k ContextKey[T]) Get(c *cl.Context) (T, error) {
	return get[T](&contextFamily, uint32(k), core.RefOf(core.State(c)), raw.GetContextInfo)
}

// Get asks q for the key's value (clGetCommandQueueInfo).
func (k QueueKey[T]) Get(q *cl.Queue) (T, error) {
	return get[T](&queueFamily, uint32(k), core.RefOf(core.QueueOf(q)), raw.GetCommandQueueInfo)
}

// Get asks e for the key's value (clGetEventInfo).
func (k EventKey[T]) Get(e *cl.Event) (T, error) {
	return getOfEvent[T](&eventFamily, uint32(k), e, (*core.Event).Info)
}

// Get asks for one of the times of e's command (clGetEventProfilingInfo). Unless the
// command has completed on a queue with profiling, the error is
// [cl.ErrProfilingInfoNotAvailable].
func (k ProfilingKey[T]) Get(e *cl.Event) (T, error) {
	return getOfEvent[T](&profilingFamily, uint32(k), e, (*core.Event).ProfilingInfo)
}

func getOfEvent[T any](f *family, key uint32, e *cl.Event, fn getInfo[*core.Event]) (v T, err error) {
	s, err := core.HoldEvent(core.State(e), f.function)
	if err == nil {
		defer s.Drop()
		v, err = run[T](f, key, query.Of(fn, s, key))
	}
	return v, f.wrap(key, err)
}

// Get asks o for the key's value (clGetMemObjectInfo).
func (k MemKey[T]) Get(o memory.Object) (T, error) {
	return getMemory[T](&memFamily, uint32(k), o, raw.GetMemObjectInfo)
}

// Get asks img for the key's value (clGetImageInfo).
func (k ImageKey[T]) Get(img memory.AnyImage) (T, error) {
	return getMemory[T](&imageFamily, uint32(k), img, raw.GetImageInfo)
}

// Get asks p for the key's value (clGetPipeInfo).
func (k PipeKey[T]) Get(p *memory.Pipe) (T, error) {
	return get[T](&pipeFamily, uint32(k), core.RefOf(object.MemoryBehind(unsafe.Pointer(p))), raw.GetPipeInfo)
}

// Get asks s for the key's value (clGetSamplerInfo).
func (k SamplerKey[T]) Get(s *memory.Sampler) (T, error) {
	return get[T](&samplerFamily, uint32(k), core.RefOf(object.MemoryBehind(unsafe.Pointer(s))), raw.GetSamplerInfo)
}

func getMemory[T any](f *family, key uint32, o memory.Object, fn getInfo[raw.Mem]) (T, error) {
	if o == nil {
		return get[T](f, key, nil, fn)
	}
	if object.IsMemoryHandle(reflect.TypeOf(o)) {
		m := object.MemoryBehind(reflect.ValueOf(o).UnsafePointer())
		var v T
		if core.RefOf(m).TryHold() {
			defer m.Drop()
			// Answer with the flags that the user gave, since the driver may have been given others.
			if flags, ok := any(&v).(*memory.Flags); ok && key == raw.MEM_FLAGS && m.Kind != core.PipeKind && (m.Kind == core.BufferKind || m.Parent == nil) {
				*flags = memory.Flags(m.Flags)
				return v, nil
			}
			if guard := m.Owner().Guard; guard > 0 && m.Kind == core.BufferKind && (key == raw.MEM_OFFSET || key == raw.MEM_ASSOCIATED_MEMOBJECT) {
				return run[T](f, key, withoutGuard(m, key))
			}
			if key == raw.MEM_ASSOCIATED_MEMOBJECT || key == raw.IMAGE_BUFFER { // the returned handle will not know that zeroing is still due
				if err := m.ZeroNow(); err != nil {
					return v, err
				}
				m.Lend()
			}
		}
		return get[T](f, key, core.RefOf(m), fn)
	}
	// The caller's own type embeds a handle. Control serves that too, but allocates.
	var v T
	err := o.Control(func(id raw.Mem) (err error) {
		v, err = run[T](f, key, query.Of(fn, id, key))
		return err
	})
	return v, f.wrap(key, err)
}

// withoutGuard answers CL_MEM_OFFSET or CL_MEM_ASSOCIATED_MEMOBJECT for the buffer m as if the checker's
// guards had not made its owner a sub-buffer.
func withoutGuard(m *object.Memory, key uint32) query.Func {
	return func(size uintptr, value unsafe.Pointer, sizeRet *uintptr) error {
		switch owner := m.Owner(); {
		case key == raw.MEM_OFFSET:
			query.Answer(m.Offset-owner.Guard, size, value, sizeRet)
		case m.Raw == owner.Raw:
			query.Answer(raw.Mem(0), size, value, sizeRet)
		default:
			query.Answer(owner.ID(), size, value, sizeRet)
			m.Lend()
			return m.ZeroNow()
		}
		return nil
	}
}

// Get asks p for the key's value (clGetProgramInfo).
func (k ProgramKey[T]) Get(p *program.Program) (T, error) {
	if k == raw.PROGRAM_BINARIES || k == raw.PROGRAM_BINARY_SIZES {
		v, err := getBinaries[T](uint32(k), p)
		return v, programFamily.wrap(uint32(k), err)
	}
	return get[T](&programFamily, uint32(k), core.RefOf(core.State(p)), raw.GetProgramInfo)
}

// Get asks about p's build for d, a device of its context (clGetProgramBuildInfo).
func (k BuildKey[T]) Get(p *program.Program, d *cl.Device) (v T, err error) {
	f, key := &buildFamily, uint32(k)
	defer func() { err = f.wrap(key, err) }()
	s, err := core.Hold(core.State(p), f.function, f.kind)
	if err != nil {
		return v, err
	}
	defer s.Drop()
	device, err := s.Context.Device(f.function, core.State(d))
	if err != nil {
		return v, err
	}
	return run[T](f, key, query.About(raw.GetProgramBuildInfo, s.ID(), device.ID(), key))
}
