package memory

import (
	"cmp"
	"errors"
	"reflect"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Object is any memory object: a [*Buffer], an [*Image] or a [*Pipe] (cl_mem).
type Object interface {
	Control(func(raw.Mem) error) error
	Close() error

	state() *object.Memory // nil for a nil or zero handle
}

// ObjectType tells buffers, pipes and the six types of image apart (cl_mem_object_type).
type ObjectType uint32

// The types of memory object.
const (
	TypeBuffer    ObjectType = raw.MEM_OBJECT_BUFFER         // CL_MEM_OBJECT_BUFFER
	TypePipe      ObjectType = raw.MEM_OBJECT_PIPE           // CL_MEM_OBJECT_PIPE
	Image1D       ObjectType = raw.MEM_OBJECT_IMAGE1D        // CL_MEM_OBJECT_IMAGE1D
	Image1DArray  ObjectType = raw.MEM_OBJECT_IMAGE1D_ARRAY  // CL_MEM_OBJECT_IMAGE1D_ARRAY
	Image1DBuffer ObjectType = raw.MEM_OBJECT_IMAGE1D_BUFFER // CL_MEM_OBJECT_IMAGE1D_BUFFER
	Image2D       ObjectType = raw.MEM_OBJECT_IMAGE2D        // CL_MEM_OBJECT_IMAGE2D
	Image2DArray  ObjectType = raw.MEM_OBJECT_IMAGE2D_ARRAY  // CL_MEM_OBJECT_IMAGE2D_ARRAY
	Image3D       ObjectType = raw.MEM_OBJECT_IMAGE3D        // CL_MEM_OBJECT_IMAGE3D
)

var objectTypeNames = map[ObjectType]string{
	TypeBuffer: "CL_MEM_OBJECT_BUFFER", TypePipe: "CL_MEM_OBJECT_PIPE",
	Image1D: "CL_MEM_OBJECT_IMAGE1D", Image1DArray: "CL_MEM_OBJECT_IMAGE1D_ARRAY", Image1DBuffer: "CL_MEM_OBJECT_IMAGE1D_BUFFER",
	Image2D: "CL_MEM_OBJECT_IMAGE2D", Image2DArray: "CL_MEM_OBJECT_IMAGE2D_ARRAY", Image3D: "CL_MEM_OBJECT_IMAGE3D",
}

// String returns the C name of t.
func (t ObjectType) String() string { return cval.EnumName(t, objectTypeNames) }

const anyObject core.Kind = "memory object"

func stateOf(o Object) *object.Memory {
	if o == nil {
		return nil
	}
	return o.state()
}

// ObjectFromRaw returns a handle of any memory object that C or package raw made, for the caller to close
// (clRetainMemObject). It is a *Buffer[byte], an *Image[byte] or a *Pipe.
func ObjectFromRaw(id raw.Mem) (Object, error) {
	t, err := objectType(id)
	if err != nil {
		return nil, err
	}
	var o Object
	switch t {
	case TypeBuffer:
		o, err = BufferFromRaw[byte](id)
	case TypePipe:
		o, err = PipeFromRaw(id)
	default:
		o, err = ImageFromRaw[byte](id)
	}
	if err != nil {
		return nil, err
	}
	return o, nil
}

func objectType(id raw.Mem) (ObjectType, error) {
	if id == 0 {
		return 0, errs.Closed("FromRaw", anyObject)
	}
	return query.Scalar[ObjectType](query.Of(raw.GetMemObjectInfo, id, raw.MEM_TYPE))
}

func (t ObjectType) kind() core.Kind {
	switch t {
	case TypeBuffer:
		return core.BufferKind
	case TypePipe:
		return core.PipeKind
	}
	return core.ImageKind
}

// ownRaw retains id, which must be of this kind, once describe has filled m.
func ownRaw(id raw.Mem, kind core.Kind, describe func(m *object.Memory) error) (*object.Memory, error) {
	t, err := objectType(id)
	if err != nil {
		return nil, err
	}
	if t.kind() != kind {
		return nil, errs.Refuse("FromRaw", cl.ErrInvalidMemObject, "it is a %v, and no %s", t, kind)
	}
	ask := func(key uint32) query.Func { return query.Of(raw.GetMemObjectInfo, id, key) }
	m := &object.Memory{Type: uint32(t)}
	err = core.OwnRaw(&m.Ref, kind, id, ask(raw.MEM_CONTEXT), raw.RetainMemObject, raw.ReleaseMemObject, func(*core.Context) error {
		var sizeErr, flagsErr error
		m.Size, sizeErr = query.Scalar[int](ask(raw.MEM_SIZE))
		m.Flags, flagsErr = query.Scalar[uint64](ask(raw.MEM_FLAGS))
		return cmp.Or(sizeErr, flagsErr, describe(m))
	})
	return m, err
}

var releaseObject = core.Releaser(raw.ReleaseMemObject)

// own makes m the owner of id. storage is the buffer that m is a view of, or nil. m holds it, since
// Intel's driver takes a buffer for invalid once only a sub-buffer refers to it.
func own(m *object.Memory, kind core.Kind, c *core.Context, id raw.Mem, storage *object.Memory) *object.Memory {
	res := core.Resource{Kind: kind, Raw: uintptr(id), Context: c, Parent: core.RefOf(storage), Release: releaseObject}
	if storage == nil && Flags(m.Flags)&UseHostPtr == 0 {
		res.Bytes = max(m.Size, box(m.Extent).volume()*m.PixelSize)
	}
	if root := raw.Mem(m.Root); m.Guard > 0 {
		res.Release = func(uintptr) error { return errors.Join(raw.ReleaseMemObject(id), raw.ReleaseMemObject(root)) }
	}
	if storage != nil {
		res.Zeros = storage.Zeros
	} else if kind != core.PipeKind && Flags(m.Flags)&(hostData|Uninitialized) == 0 {
		res.Zeros = zerosOf(m, id)
	}
	m.Flags &^= uint64(Uninitialized)
	m.Own(res)
	return m
}

// create checks f, and has call make an object whose contents are at host, unless that is nil. With
// UseHostPtr, it keeps that memory until the driver destroys the object. isView says that a buffer stores
// the object.
func create(op string, c *core.Context, f Flags, host unsafe.Pointer, isView bool, call func(flags uint64) (raw.Mem, error)) (raw.Mem, Flags, error) {
	forbidden := svmOnly
	if host == nil {
		forbidden |= hostData
	} else if f&UseHostPtr == 0 {
		f |= CopyHostPtr
	}
	if err := f.check(op, forbidden); err != nil {
		return 0, f, err
	}
	drop := core.HoldHost(host)
	given := f &^ Uninitialized
	if host == nil && !isView && c.Devices[0].Faults.AllocatesAtFirstUse {
		given |= AllocHostPtr
	}
	id, err := call(uint64(given))
	if err == nil && f&UseHostPtr != 0 {
		if err = callback.OnDestroy(op, raw.SetMemObjectDestructorCallback, id, drop); err == nil {
			return id, f, nil
		}
		_ = raw.ReleaseMemObject(id)
	}
	drop()
	return id, f, err
}

func elementOf[T any](op string) (*elem.Element, error) {
	e, err := elem.Of(reflect.TypeFor[T]())
	if err != nil {
		return nil, errs.Invalid(op, "element type %v", err)
	}
	return e, nil
}

// span checks that m has n elements at off, and returns them in bytes.
func span(op string, m *object.Memory, off, n int) (offset, size uintptr, err error) {
	if length := lengthOf(m); off < 0 || n < 0 || off > length || n > length-off {
		return 0, 0, errs.Invalid(op, "%d elements at offset %d are outside the %s of %d", n, off, m.Kind, length)
	}
	return uintptr(off * m.Element.Size), uintptr(n * m.Element.Size), nil
}

// useSpan checks that m has n elements at off, and makes them c's next operand.
func useSpan(c *core.Command, m *object.Memory, kind core.Kind, access core.Access, off, n int) error {
	if err := c.Use(core.RefOf(m), kind, access); err != nil {
		return err
	}
	offset, size, err := span(c.Op, m, off, n)
	c.Narrow(offset, size)
	c.Covers(size)
	return err
}

func lengthOf(m *object.Memory) int {
	if m == nil {
		return 0
	}
	return m.Size / m.Element.Size
}

// OnDestroy has f run, on a goroutine of its own, once o is closed and the driver is done
// with it (clSetMemObjectDestructorCallback).
func OnDestroy(o Object, f func()) error {
	const op = "clSetMemObjectDestructorCallback"
	m, err := core.Hold(stateOf(o), op, anyObject)
	if err != nil {
		return err
	}
	defer m.Drop()
	return callback.OnDestroy(op, raw.SetMemObjectDestructorCallback, m.ID(), f)
}

// Migration says where memory moves to, and whether its contents matter
// (cl_mem_migration_flags). Zero moves memory, with its contents, to the queue's device.
type Migration uint64

// The ways to migrate.
const (
	MigrateToHost           Migration = raw.MIGRATE_MEM_OBJECT_HOST              // CL_MIGRATE_MEM_OBJECT_HOST
	MigrateContentUndefined Migration = raw.MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED // CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED
)

func (how Migration) describe(c *core.Command) error {
	if how&^(MigrateToHost|MigrateContentUndefined) != 0 {
		return errs.Invalid(c.Op, "%#x is not a set of migration flags", uint64(how))
	}
	c.Flags = uint64(how)
	return nil
}

func (how Migration) access() core.Access {
	if how&MigrateContentUndefined != 0 {
		return core.Writes
	}
	return core.Reads
}

// EnqueueMigrate moves objects ahead of the commands that need them
// (clEnqueueMigrateMemObjects).
func EnqueueMigrate(t cl.Target, how Migration, objects ...Object) error {
	return command.Run(t, migrateObjects, core.Async, func(c *core.Command) error {
		if err := how.describe(c); err != nil {
			return err
		}
		for _, o := range objects {
			if err := c.Use(core.RefOf(stateOf(o)), anyObject, how.access()); err != nil {
				return err
			}
		}
		if len(objects) == 0 {
			c.Skip()
		}
		return nil
	})
}
