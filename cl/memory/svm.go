package memory

import (
	"cmp"
	"errors"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// SVM is shared virtual memory: a sequence of T that has the same address on the host and
// in kernels. Reach a coarse-grained one through [SVM.Map], and a fine-grained one through
// [SVM.Slice] as well. It must be closed: the garbage collector cannot tell when a slice
// of it is no longer in use.
type SVM[T any] struct {
	_   [0]*T
	svm *object.Memory
}

// AnySVM is an [*SVM] of any element type.
type AnySVM interface {
	Control(func(unsafe.Pointer) error) error

	isSVM()
}

func (*SVM[T]) isSVM() {}

func (s *SVM[T]) state() *object.Memory {
	if s == nil {
		return nil
	}
	return s.svm
}

// NewSVM allocates n shared elements, which are zero unless f has [Uninitialized] (clSVMAlloc). They are
// coarse-grained unless f has [SVMFineGrain]. Every device of c must offer that.
func NewSVM[T any](c *cl.Context, f Flags, n int) (*SVM[T], error) {
	const op = "clSVMAlloc"
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	element, err := elementOf[T](op)
	if err != nil {
		return nil, err
	}
	contents := contentsOf(f, nil, false)
	f &^= Uninitialized
	if err := checkSVM(op, s.Context, f); err != nil {
		return nil, err
	}
	if err := s.Context.CheckSize(op, n, element.Size); err != nil {
		return nil, err
	}
	if f&kernelAccess == 0 {
		f |= ReadWrite
	}
	size := n * element.Size
	before, whole := 0, size
	if checker.HasGuards(s.Context, size) {
		before, whole = checker.GuardBefore, checker.GuardBefore+size+checker.GuardAfter
	}
	unlock := s.Context.Devices[0].Faults.LockSVM()
	p, err := raw.SVMAlloc(s.Context.ID, uint64(f), uintptr(whole), 0)
	unlock()
	if err != nil {
		return nil, err
	}
	if p == nil {
		return nil, errs.Refuse(op, cl.ErrMemObjectAllocationFailure, "the driver gave no memory for %d bytes", size)
	}
	m := &object.Memory{Element: element, Flags: uint64(f), Size: size, Root: uintptr(p), Offset: before, Guard: before, Pointer: unsafe.Add(p, before)}
	allocation := ownSVM[T](m, s.Context, nil)
	if contents == checker.Zeros {
		err = fillNewSVM(c, allocation, func(b []byte) { clear(b) })
	} else if s.Context.Checker != nil {
		err = fillNewSVM(c, allocation, checker.FillWithPoison)
	}
	if err != nil {
		return nil, errors.Join(err, allocation.Close())
	}
	checker.Track(m, contents)
	return allocation, nil
}

// ownSVM makes the handle of an allocation, or of a view of parent.
func ownSVM[T any](m *object.Memory, c *core.Context, parent *core.Ref) *SVM[T] {
	m.Host = uintptr(m.Pointer)
	bytes := 0
	if parent == nil {
		bytes = m.Size
	}
	m.Own(core.Resource{Kind: core.SVMKind, Context: c, Parent: parent, Bytes: bytes, Release: func(uintptr) error {
		core.UnregisterHost(m.Pointer, &m.Ref)
		if parent != nil {
			return nil
		}
		defer c.Devices[0].Faults.LockSVM()()
		return raw.SVMFree(c.ID, unsafe.Add(m.Pointer, -m.Guard))
	}})
	core.RegisterHost(m.Pointer, m.Size, &m.Ref, nil)
	return &SVM[T]{svm: m}
}

func checkSVM(op string, c *core.Context, f Flags) error {
	if err := f.check(op, ^(kernelAccess | svmOnly)); err != nil {
		return err
	}
	feature, want := "SVM", uint64(raw.DEVICE_SVM_COARSE_GRAIN_BUFFER)
	switch f & svmOnly {
	case SVMAtomics:
		return errs.Invalid(op, "SVMAtomics needs SVMFineGrain")
	case SVMFineGrain:
		feature, want = "fine-grained SVM", raw.DEVICE_SVM_FINE_GRAIN_BUFFER
	case SVMFineGrain | SVMAtomics:
		feature, want = "SVM atomics", raw.DEVICE_SVM_FINE_GRAIN_BUFFER|raw.DEVICE_SVM_ATOMICS
	}
	for _, d := range c.Devices {
		if err := core.Offers(d, op, feature, clversion.V20, raw.DEVICE_SVM_CAPABILITIES, want); err != nil {
			return err
		}
	}
	return nil
}

// Sub returns a handle of the n elements at off, which must be closed separately. As a kernel's argument
// it is a pointer into s.
func (s *SVM[T]) Sub(off, n int) (*SVM[T], error) {
	const op = "SVM.Sub"
	m, err := core.Hold(s.state(), op, core.SVMKind)
	if err != nil {
		return nil, err
	}
	defer m.Drop()
	offset, size, err := nonEmptySpan(op, m, off, n)
	if err != nil {
		return nil, err
	}
	view := &object.Memory{
		Element: m.Element, Flags: m.Flags, Size: int(size),
		Root: m.Root, Offset: m.Offset + int(offset), Pointer: unsafe.Add(m.Pointer, offset),
	}
	return ownSVM[T](view, m.Context, &m.Ref), nil
}

// Len returns the number of elements.
func (s *SVM[T]) Len() int { return lengthOf(s.state()) }

// Address returns the address of the first element, to store in memory that
// kernels follow as a pointer. Declare such use with kernel.Kernel.SetSVMPointers.
func (s *SVM[T]) Address() uint64 {
	if m := s.state(); m != nil {
		return uint64(uintptr(m.Pointer))
	}
	return 0
}

// Slice returns the elements of a fine-grained allocation. It must not be used
// after Close.
func (s *SVM[T]) Slice() ([]T, error) {
	const op = "SVM.Slice"
	m, err := core.Hold(s.state(), op, core.SVMKind)
	if err != nil {
		return nil, err
	}
	defer m.Drop()
	if Flags(m.Flags)&SVMFineGrain == 0 {
		return nil, errs.Refuse(op, cl.ErrInvalidOperation, "the allocation is coarse-grained; use Map")
	}
	return unsafe.Slice((*T)(m.Pointer), s.Len()), nil
}

// Map makes the n elements at off available as a slice, and waits (clEnqueueSVMMap).
func (s *SVM[T]) Map(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return mapSpan[T](t, mapSVM, core.Blocking, s.state(), core.SVMKind, access, off, n)
}

// EnqueueMap is [SVM.Map] without the wait.
func (s *SVM[T]) EnqueueMap(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return mapSpan[T](t, mapSVM, core.Async, s.state(), core.SVMKind, access, off, n)
}

// Read fills dst from the elements at off, and waits (clEnqueueSVMMemcpy).
func (s *SVM[T]) Read(t cl.Target, off int, dst []T) error {
	return s.transfer(t, toHost, core.Blocking, off, dst)
}

// EnqueueRead is [SVM.Read] without the wait. It owns dst until it has ended.
func (s *SVM[T]) EnqueueRead(t cl.Target, off int, dst []T) error {
	return s.transfer(t, toHost, core.Async, off, dst)
}

// Write stores src at off, and waits (clEnqueueSVMMemcpy).
func (s *SVM[T]) Write(t cl.Target, off int, src []T) error {
	return s.transfer(t, toDevice, core.Blocking, off, src)
}

// EnqueueWrite is [SVM.Write] without the wait. It owns src until it has ended.
func (s *SVM[T]) EnqueueWrite(t cl.Target, off int, src []T) error {
	return s.transfer(t, toDevice, core.Async, off, src)
}

func (s *SVM[T]) transfer(t cl.Target, d direction, mode core.Mode, off int, host []T) error {
	return transferSpan(t, core.Request{Operation: transferSVM, Mode: mode}, d, s.state(), core.SVMKind, off, host)
}

// EnqueueCopy copies the n elements at srcOff in src to off in s (clEnqueueSVMMemcpy). The
// two ranges must not overlap.
func (s *SVM[T]) EnqueueCopy(t cl.Target, off int, src *SVM[T], srcOff, n int) error {
	return enqueueCopy(t, copySVM, core.SVMKind, s.state(), off, src.state(), srcOff, n)
}

// EnqueueMigrate moves s ahead of the commands that need it (clEnqueueSVMMigrateMem,
// OpenCL 2.1).
func (s *SVM[T]) EnqueueMigrate(t cl.Target, how Migration) error {
	return command.Run(t, migrateSVM, core.Async, func(c *core.Command) error {
		return cmp.Or(useSpan(c, s.state(), core.SVMKind, how.access(), 0, s.Len()), how.describe(c), c.Queue.Device.Needs(c.Op, clversion.V21))
	})
}

// Control calls f with the address of the first element, which is valid until f returns.
func (s *SVM[T]) Control(f func(unsafe.Pointer) error) error {
	var call func(uintptr) error
	if f != nil {
		call = func(uintptr) error { return f(s.svm.Pointer) }
	}
	return core.Control(core.RefOf(s.state()), core.SVMKind, call)
}

// Close frees the memory, once the commands and mappings that use s have ended
// (clSVMFree).
func (s *SVM[T]) Close() error { return core.RefOf(s.state()).Close() }
