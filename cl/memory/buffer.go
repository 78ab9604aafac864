package memory

import (
	"cmp"
	"reflect"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// Buffer is a sequence of T in memory that kernels can reach (cl_mem).
type Buffer[T any] struct {
	_      [0]*T // no conversion to another element type
	buffer *object.Memory
}

func init() {
	hook.ElementType = func(b any) reflect.Type { return b.(interface{ elementType() reflect.Type }).elementType() }
	hook.Distance = func(a, b any) (int, bool) { return distance(stateOf(a.(Object)), stateOf(b.(Object))) }
}

func (b *Buffer[T]) state() *object.Memory {
	if b == nil {
		return nil
	}
	return b.buffer
}

// NewBuffer makes a buffer of n elements, which are zero unless f has [Uninitialized] (clCreateBuffer).
// Zeroing costs one fill before the first use, or nothing if that use is a write, a fill or a copy that
// covers the whole buffer.
func NewBuffer[T any](c *cl.Context, f Flags, n int) (*Buffer[T], error) {
	return newBuffer[T](c, f, n, nil, false)
}

// NewBufferFrom makes a buffer that holds a copy of data or, with [UseHostPtr], uses data itself as its
// storage (clCreateBuffer).
func NewBufferFrom[T any](c *cl.Context, f Flags, data []T) (*Buffer[T], error) {
	return newBuffer[T](c, f, len(data), unsafe.Pointer(cval.First(data)), false)
}

func newBuffer[T any](c *cl.Context, f Flags, n int, host unsafe.Pointer, isScratch bool) (*Buffer[T], error) {
	s, err := core.Hold(core.State(c), "clCreateBuffer", core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return createBuffer[T](s.Context, f, n, host, isScratch)
}

func createBuffer[T any](c *core.Context, f Flags, n int, host unsafe.Pointer, isScratch bool) (*Buffer[T], error) {
	const op = "clCreateBuffer"
	element, err := elementOf[T](op)
	if err != nil {
		return nil, err
	}
	if err := c.CheckSize(op, n, element.Size); err != nil {
		return nil, err
	}
	size := n * element.Size
	m, contents := &object.Memory{Element: element, Size: size}, contentsOf(f, host, isScratch)
	id, f, err := create(op, c, f, host, false, func(flags uint64) (raw.Mem, error) {
		if f&UseHostPtr == 0 && host != nil {
			defer core.BeginOnHost().End(op, size)
		}
		if c.Checker != nil && f&UseHostPtr == 0 {
			return createChecked(c, m, Flags(flags), host, contents)
		}
		return createStaged(c, flags, uintptr(size), host)
	})
	if err != nil {
		return nil, err
	}
	m.Flags, m.Root = uint64(f), cmp.Or(m.Root, uintptr(id))
	if f&UseHostPtr != 0 {
		m.Host = uintptr(host)
	}
	checker.Track(own(m, core.BufferKind, c, id, nil), contents)
	return &Buffer[T]{buffer: m}, nil
}

// BufferFromRaw returns a handle of a buffer that C or package raw made, for the caller to close
// (clRetainMemObject). The buffer's size must be a whole number of elements.
func BufferFromRaw[T any](id raw.Mem) (*Buffer[T], error) {
	m, err := ownRaw(id, core.BufferKind, func(m *object.Memory) (err error) {
		parent, parentErr := query.Scalar[raw.Mem](query.Of(raw.GetMemObjectInfo, id, raw.MEM_ASSOCIATED_MEMOBJECT))
		offset, offsetErr := query.Scalar[int](query.Of(raw.GetMemObjectInfo, id, raw.MEM_OFFSET))
		m.Root, m.Offset = uintptr(cmp.Or(parent, id)), offset
		var hostErr error
		m.Host, hostErr = hostAddress(m)
		m.Element, err = elementDividing[T]("FromRaw", "buffer", m.Size)
		return cmp.Or(parentErr, offsetErr, hostErr, err)
	})
	if err != nil {
		return nil, err
	}
	return &Buffer[T]{buffer: m}, nil
}

// hostAddress returns the address of the buffer m in its user's memory, or 0 if it is not stored there. It
// asks about the root, since a driver may answer wrongly for a sub-buffer.
func hostAddress(m *object.Memory) (uintptr, error) {
	root, err := query.Scalar[uintptr](query.Of(raw.GetMemObjectInfo, raw.Mem(m.Root), raw.MEM_HOST_PTR))
	switch {
	case errs.Is(err, cl.ErrInvalidMemObject): // the root was released, and the driver takes it for invalid
		return 0, nil
	case root == 0:
		return 0, err
	}
	return root + uintptr(m.Offset), nil
}

// elementDividing describes T, and refuses it unless its size divides size. what names the thing of that
// size in the error.
func elementDividing[T any](op, what string, size int) (*elem.Element, error) {
	element, err := elementOf[T](op)
	if err == nil && size%element.Size != 0 {
		return nil, errs.Invalid(op, "a %s of %d bytes is not a whole number of %v", what, size, element.Type)
	}
	return element, err
}

// Reinterpret returns a second handle of b's cl_mem that sees its bytes as elements of type U. It must be
// closed separately.
func Reinterpret[U, T any](b *Buffer[T]) (*Buffer[U], error) {
	const op = "Reinterpret"
	m, err := core.Hold(b.state(), op, core.BufferKind)
	if err != nil {
		return nil, err
	}
	defer m.Drop()
	element, err := elementDividing[U](op, "buffer", m.Size)
	if err != nil {
		return nil, err
	}
	view := &object.Memory{Element: element, Flags: m.Flags, Size: m.Size, Root: m.Root, Offset: m.Offset, Host: m.Host}
	view.Own(core.Resource{Kind: core.BufferKind, Raw: m.Raw, Context: m.Context, Parent: &m.Ref, Zeros: m.Zeros})
	return &Buffer[U]{buffer: view}, nil
}

// Sub returns a buffer that shares the n elements of b at off (clCreateSubBuffer). It must be closed
// separately. Access flags that f leaves out are inherited. The offset must be aligned to
// CL_DEVICE_MEM_BASE_ADDR_ALIGN, which counts bits. Unlike in C, b may itself be a sub-buffer.
//
// For a part at any other offset, give the kernel b and the offset. Transfers, algo.View and
// gemm.Matrix take any offset.
func (b *Buffer[T]) Sub(f Flags, off, n int) (*Buffer[T], error) {
	const op = "clCreateSubBuffer"
	m, err := core.Hold(b.state(), op, core.BufferKind)
	if err != nil {
		return nil, err
	}
	defer m.Drop()
	offset, size, err := span(op, m, off, n)
	if err = cmp.Or(err, m.Context.CheckSize(op, n, m.Element.Size), f.check(op, ^(kernelAccess|hostAccess))); err != nil {
		return nil, err
	}
	for _, group := range []Flags{kernelAccess, hostAccess} {
		switch own, inherited := f&group, Flags(m.Flags)&group; {
		case own == 0:
			f |= inherited
		case own != inherited && own != HostNoAccess && inherited&^ReadWrite != 0:
			return nil, errs.Invalid(op, "%v gives more access than the buffer's %v", own, inherited)
		}
	}
	if slices.ContainsFunc(m.Context.Devices, func(d *core.Device) bool { return d.Faults.LosesSubBufferWrites }) {
		return nil, errs.Unsupported(op, "PoCL's CUDA device loses what a kernel writes to a sub-buffer; pass the whole buffer and an offset")
	}
	region := raw.BufferRegion{Origin: uintptr(m.Offset) + offset, Size: size}
	if err := m.Context.AnyDevice(func(d *core.Device) error {
		bits, err := query.Scalar[uint32](d.Ask(raw.DEVICE_MEM_BASE_ADDR_ALIGN))
		if align := uintptr(bits / 8); err == nil && align > 0 && region.Origin%align != 0 {
			return errs.Refuse(op, cl.ErrMisalignedSubBufferOffset, "offset %d is at byte %d, and %s needs a multiple of %d", off, int(region.Origin)-m.Owner().Guard, d.Name, align)
		}
		return err
	}); err != nil {
		return nil, err
	}
	id, err := raw.CreateSubBuffer(raw.Mem(m.Root), uint64(f), raw.BUFFER_CREATE_TYPE_REGION, unsafe.Pointer(&region))
	if err != nil {
		return nil, err
	}
	f |= Flags(m.Flags) & (hostData | AllocHostPtr) // as the specification has it
	sub := &object.Memory{Element: m.Element, Flags: uint64(f), Size: int(size), Root: m.Root, Offset: int(region.Origin)}
	if m.Host != 0 {
		sub.Host = m.Host + offset
	}
	return &Buffer[T]{buffer: own(sub, core.BufferKind, m.Context, id, m)}, nil
}

// Distance reports whether two open buffers are related and, if so, how many bytes b starts after a
// (CL_MEM_OFFSET). They are related if they are the same buffer, are views of one allocation through
// [Buffer.Sub] or [Reinterpret], or overlap in a slice given with [UseHostPtr].
func Distance[T, U any](a *Buffer[T], b *Buffer[U]) (bytes int, related bool) {
	return distance(a.state(), b.state())
}

func distance(from, to *object.Memory) (bytes int, related bool) {
	switch {
	case from == nil || to == nil:
		return 0, false
	case from.Root == to.Root:
		return to.Offset - from.Offset, true
	case from.Host != 0 && to.Host != 0 && from.Host < to.Host+uintptr(to.Size) && to.Host < from.Host+uintptr(from.Size):
		return int(to.Host - from.Host), true
	}
	return 0, false
}

func (b *Buffer[T]) elementType() reflect.Type { return reflect.TypeFor[T]() }

// Len returns the number of elements (CL_MEM_SIZE over the size of T).
func (b *Buffer[T]) Len() int { return lengthOf(b.state()) }

// Alignment returns the alignment in bytes, a power of two, that b's first element is sure to have in a
// kernel on any device of its context. That is the driver's own alignment (CL_DEVICE_MEM_BASE_ADDR_ALIGN),
// or less if b is stored in a less aligned slice by [UseHostPtr]. For a nil handle it is 0.
func (b *Buffer[T]) Alignment() int {
	m := b.state()
	if m == nil {
		return 0
	}
	// A driver may work in the slice itself, or in a copy that it allocates.
	addresses := int(m.Host) | m.Offset
	for _, d := range m.Context.Devices {
		addresses |= d.BaseAlign
	}
	return addresses & -addresses
}

// Control lends the driver's handle to f, for package raw or a C library (cl_mem). It is
// valid until f returns.
func (b *Buffer[T]) Control(f func(raw.Mem) error) error {
	return core.Control(core.RefOf(b.state()), core.BufferKind, f)
}

// Close releases the buffer (clReleaseMemObject). Commands that use it still run.
func (b *Buffer[T]) Close() error { return core.RefOf(b.state()).Close() }
