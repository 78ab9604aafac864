package memory

import (
	"errors"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// Access says what the host does with a mapping (cl_map_flags).
type Access uint64

// The ways to map.
const (
	MapRead      Access = raw.MAP_READ                    // CL_MAP_READ
	MapWrite     Access = raw.MAP_WRITE                   // CL_MAP_WRITE
	MapReadWrite Access = MapRead | MapWrite              // CL_MAP_READ | CL_MAP_WRITE
	MapOverwrite Access = raw.MAP_WRITE_INVALIDATE_REGION // the old contents are not fetched (CL_MAP_WRITE_INVALIDATE_REGION)
)

// Mapping is part of a buffer, an image or SVM, made available as a slice. It
// keeps its object and its queue alive. It must be closed: the garbage collector
// cannot tell when the slice is no longer in use.
type Mapping[T any] struct {
	_       [0]*T
	mapping *mapping
}

type mapping struct {
	core.Ref
	object               *object.Memory // held until the release
	queue                *core.Queue    // the Parent
	pointer              unsafe.Pointer
	length               int
	rowPitch, slicePitch int

	transfers core.Transfers // the map itself is one

	mu       sync.Mutex
	unmapped bool
}

// newMapping enqueues a map of m. call checks the range, calls the driver and
// fills in where the memory is.
func newMapping[T any](t cl.Target, op string, mode core.Mode, m *object.Memory, kind core.Kind, access Access,
	call func(*core.Command, *mapping) error,
) (*Mapping[T], error) {
	s := &mapping{object: m}
	err := command.RunRequest(t, core.Request{Op: op, Mode: mode, Fence: standIn(m)}, func(c *core.Command) error {
		if err := c.Hold(core.RefOf(m), kind); err != nil {
			return err
		}
		if access < MapRead || access > MapOverwrite {
			return errs.Invalid(op, "%#x is not one of the Access constants", uint64(access))
		}
		c.CountAmong(&s.transfers)
		if err := call(c, s); err != nil {
			return err
		}
		m.Hold()
		s.queue = c.Queue
		s.Own(core.Resource{Kind: core.MappingKind, Context: m.Context, Parent: &c.Queue.Ref, Release: s.release})
		c.HoldAgain(&s.Ref)
		return nil
	})
	if err != nil {
		if s.queue != nil { // the command was enqueued, and failed
			_ = s.Close()
		}
		return nil, err
	}
	core.RegisterHost(s.pointer, s.length*m.Element.Size, &s.Ref, &s.transfers)
	return &Mapping[T]{mapping: s}, nil
}

// standIn returns the fence that replaces the map and the unmap of m, or 0. On a CPU those of
// SVM have no work, so only their order matters.
func standIn(m *object.Memory) core.Fence {
	if m != nil && m.Kind == core.SVMKind && m.Context.Devices[0].Faults.BreaksOnSVMMap {
		return core.Marker
	}
	return 0
}

// unmapRequest describes the unmap of s, which may be nil.
func (s *mapping) unmapRequest(mode core.Mode) core.Request {
	r := core.Request{Op: "clEnqueueUnmapMemObject", Mode: mode}
	if s != nil {
		r.Outlast, r.Fence = &s.transfers, standIn(s.object)
		if s.object.Kind == core.SVMKind {
			r.Op = "clEnqueueSVMUnmap"
		}
	}
	return r
}

func (s *mapping) unmap(c *core.Command) (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unmapped {
		return errs.Closed(c.Op, core.MappingKind)
	}
	c.HoldAgain(&s.object.Ref)
	switch {
	case s.object.Kind != core.SVMKind:
		err = raw.EnqueueUnmapMemObject(c.ID(), s.object.ID(), s.pointer, c.NumWait(), c.WaitList(), c.Event())
	case c.Fence == 0:
		err = raw.EnqueueSVMUnmap(c.ID(), s.pointer, c.NumWait(), c.WaitList(), c.Event())
	}
	s.unmapped = err == nil
	return err
}

// release unmaps page-locked memory, and what an error has left mapped.
func (s *mapping) release(uintptr) (err error) {
	core.UnregisterHost(s.pointer, &s.Ref)
	defer s.object.Drop()
	if !s.unmapped { // no call is in flight, so no lock
		err = core.Run(s.queue, s.unmapRequest(core.Async), s.unmap)
	}
	return err
}

func (m *Mapping[T]) state() *mapping {
	if m == nil {
		return nil
	}
	return m.mapping
}

// Slice returns the mapped elements, or nil once m is closed. It must not be used
// before the map command has ended, nor after Close or EnqueueUnmap.
func (m *Mapping[T]) Slice() []T {
	s := m.state()
	if !core.RefOf(s).TryHold() {
		return nil
	}
	defer s.Drop()
	return unsafe.Slice((*T)(s.pointer), s.length)
}

// Pitches returns the elements from one row of a mapped image to the next, and
// from one slice to the next: image_row_pitch and image_slice_pitch. They are 0
// for other mappings.
func (m *Mapping[T]) Pitches() (row, slice int) {
	if s := m.state(); s != nil {
		return s.rowPitch, s.slicePitch
	}
	return 0, 0
}

// EnqueueUnmap gives the elements back to the device, and closes m
// (clEnqueueUnmapMemObject or clEnqueueSVMUnmap). The command also waits for the map
// itself, and for transfers that own part of the slice.
func (m *Mapping[T]) EnqueueUnmap(t cl.Target) error {
	s := m.state()
	err := command.RunRequest(t, s.unmapRequest(core.Async), func(c *core.Command) error {
		if err := c.Hold(core.RefOf(s), core.MappingKind); err != nil {
			return err
		}
		return s.unmap(c)
	})
	if err != nil {
		return err
	}
	return s.Close()
}

// Close is [Mapping.EnqueueUnmap] on the queue that mapped m, and waits.
func (m *Mapping[T]) Close() error {
	s := m.state()
	if !core.RefOf(s).TryHold() {
		return nil
	}
	s.transfers.Wait() // in the wait list, one that fails would fail the unmap
	err := core.Run(s.queue, s.unmapRequest(core.Blocking), s.unmap)
	s.Drop()
	if errors.Is(err, cl.ErrClosed) { // by another goroutine
		err = nil
	}
	return errors.Join(err, s.Close())
}

// Map makes the n elements at off available as a slice, and waits (clEnqueueMapBuffer).
func (b *Buffer[T]) Map(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return b.mapRange(t, core.Blocking, access, off, n)
}

// EnqueueMap is [Buffer.Map] without the wait.
func (b *Buffer[T]) EnqueueMap(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return b.mapRange(t, core.Async, access, off, n)
}

func (b *Buffer[T]) mapRange(t cl.Target, mode core.Mode, access Access, off, n int) (*Mapping[T], error) {
	m := b.state()
	return newMapping[T](t, "clEnqueueMapBuffer", mode, m, core.BufferKind, access, func(c *core.Command, s *mapping) error {
		offset, size, err := nonEmptySpan(c.Op, m, off, n)
		if err != nil {
			return err
		}
		s.length = n
		s.pointer, err = raw.EnqueueMapBuffer(c.ID(), m.ID(), c.Blocks(), uint64(access), offset, size, c.NumWait(), c.WaitList(), c.Event())
		return err
	})
}

func nonEmptySpan(op string, m *object.Memory, off, n int) (offset, size uintptr, err error) {
	if n == 0 {
		return 0, 0, errs.Invalid(op, "the length is 0, and must be at least 1")
	}
	return span(op, m, off, n)
}
