package memory

import (
	"errors"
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

// newMapping enqueues a map of m. choose checks which part of m is to be mapped, and stores that in the mapping.
func newMapping[T any](t cl.Target, op *core.Operation, mode core.Mode, m *object.Memory, kind core.Kind, access Access,
	choose func(*core.Command, *mapping) error,
) (*Mapping[T], error) {
	s := &mapping{object: m, access: access}
	err := command.Run(t, op, mode, func(c *core.Command) error {
		if err := c.Use(core.RefOf(m), kind, core.Reads); err != nil {
			return err
		}
		if access < MapRead || access > MapOverwrite {
			return errs.Invalid(c.Op, "%#x is not one of the Access constants", uint64(access))
		}
		if err := choose(c, s); err != nil {
			return err
		}
		m.Hold()
		s.queue = c.Queue
		s.Own(core.Resource{Kind: core.MappingKind, Context: m.Context, Parent: &c.Queue.Ref, Release: s.release})
		if kind == core.SVMKind {
			s.setPlace(unsafe.Add(m.Pointer, s.offset), 0, 0)
		}
		s.describe(c)
		c.UseHeld(&s.Ref, 0)
		c.CountAmong(&s.transfers)
		return nil
	})
	if err != nil {
		if s.queue != nil {
			_ = s.Close()
		}
		return nil, err
	}
	return &Mapping[T]{mapping: s}, nil
}

// mapSpan is newMapping for the n elements at off in a buffer or SVM.
func mapSpan[T any](t cl.Target, op *core.Operation, mode core.Mode, m *object.Memory, kind core.Kind, access Access, off, n int) (*Mapping[T], error) {
	return newMapping[T](t, op, mode, m, kind, access, func(c *core.Command, s *mapping) (err error) {
		s.offset, s.size, err = nonEmptySpan(c.Op, m, off, n)
		return err
	})
}

// unmapOperation returns the operation that unmaps s, which may be nil.
func (s *mapping) unmapOperation() *core.Operation {
	if s != nil && s.object.Kind == core.SVMKind {
		return unmapSVM
	}
	return unmapObject
}

// describeUnmap fills in c, an unmap of s, which the caller holds.
func (s *mapping) describeUnmap(c *core.Command) {
	access := core.Writes
	if s.access == MapRead {
		access = 0
	}
	c.UseHeld(&s.object.Ref, access)
	s.describe(c)
	s.mu.Lock()
	pointer, size := s.place.pointer, s.bytes()
	s.mu.Unlock()
	c.AfterTransfers(&s.transfers, pointer, size)
}

// unmap has run enqueue an unmap of s, which may be nil or closed. Of several concurrent calls, only one succeeds.
func (s *mapping) unmap(run func(check func(*core.Command) error) error) error {
	isFirst := false
	err := run(func(c *core.Command) error {
		if _, err := core.Hold(s, c.Op, core.MappingKind); err != nil {
			return err
		}
		defer s.Drop()
		if err := c.Queue.Context.Owns(c.Op, &s.Ref); err != nil {
			return err
		}
		if isFirst = !s.isEnding.Swap(true); !isFirst {
			return errs.Closed(c.Op, core.MappingKind)
		}
		if c.Queue.Hold(); s.unmapper != nil {
			s.unmapper.Drop()
		}
		s.unmapper = c.Queue
		s.describeUnmap(c)
		c.UseHeld(&s.Ref, 0)
		return nil
	})
	if err != nil && isFirst {
		s.isEnding.Store(false)
	}
	return err
}

// release is s's Resource.Release. It unmaps what is still mapped: the memory of a Pinned, or a mapping
// whose unmap has failed.
func (s *mapping) release(uintptr) error {
	core.UnregisterHost(s.place.pointer, &s.Ref)
	defer s.object.Drop()
	defer s.pinner.Unpin()
	q, r := s.queue, core.Request{Operation: s.unmapOperation(), Bypasses: true}
	if s.unmapper != nil {
		defer s.unmapper.Drop()
		// This unmap must end before the Finish that reports the failure, or it could overwrite what later
		// commands write.
		q, r.Mode = s.unmapper, core.Blocking
	}
	if !s.isMapped || s.isCopy && s.unmapper == nil { // nothing holds s any more, so s.mu is not needed
		return nil
	}
	return core.Run(q, r, func(c *core.Command) error {
		s.describeUnmap(c)
		return nil
	})
}

func (m *Mapping[T]) state() *mapping {
	if m == nil {
		return nil
	}
	return m.mapping
}

// Slice returns the mapped elements, or nil once m is closed. It must not be used
// before the map command has ended, nor after Close or EnqueueUnmap. If Slice or Pitches is
// called while the map waits for a user event, the elements are a copy, which the unmap writes back.
func (m *Mapping[T]) Slice() []T {
	place := m.place()
	return unsafe.Slice((*T)(place.pointer), place.length)
}

// Pitches returns the distance in elements from one row of a mapped image to the next, and from one slice
// to the next (image_row_pitch and image_slice_pitch). They are 0 for other mappings.
func (m *Mapping[T]) Pitches() (row, slice int) {
	m.place()
	if s := m.state(); s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.place.rowPitch, s.place.slicePitch
	}
	return 0, 0
}

// place returns where m lies, or the zero value if it is closed.
func (m *Mapping[T]) place() mappedPlace {
	s := m.state()
	if !core.RefOf(s).TryHold() {
		return mappedPlace{}
	}
	defer s.Drop()
	if s.access&MapWrite != 0 && Flags(s.object.Flags)&HostWriteOnly != 0 { // it cannot be read into a copy, so the driver must map it
		s.transfers.HandOver()
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.place.pointer == nil {
		s.becomeCopy()
	}
	return s.place
}

// EnqueueUnmap gives the elements back to the device, and closes m
// (clEnqueueUnmapMemObject or clEnqueueSVMUnmap). The command also waits for the map
// itself, and for transfers that own part of the slice.
func (m *Mapping[T]) EnqueueUnmap(t cl.Target) error {
	s := m.state()
	err := s.unmap(func(check func(*core.Command) error) error {
		return command.Run(t, s.unmapOperation(), core.Async, check)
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
	s.transfers.Wait() // if they were in the unmap's wait list, a failed one would fail the unmap
	s.mu.Lock()
	isMapped := s.isMapped
	s.mu.Unlock()
	var err error
	if isMapped {
		err = s.unmap(func(check func(*core.Command) error) error {
			return core.Run(s.queue, core.Request{Operation: s.unmapOperation(), Mode: core.Blocking}, check)
		})
	}
	s.Drop()
	if errors.Is(err, cl.ErrClosed) { // by another goroutine
		err = nil
	}
	return errors.Join(err, s.Close())
}

// Map makes the n elements at off available as a slice, and waits (clEnqueueMapBuffer).
func (b *Buffer[T]) Map(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return mapSpan[T](t, mapBuffer, core.Blocking, b.state(), core.BufferKind, access, off, n)
}

// EnqueueMap is [Buffer.Map] without the wait.
func (b *Buffer[T]) EnqueueMap(t cl.Target, access Access, off, n int) (*Mapping[T], error) {
	return mapSpan[T](t, mapBuffer, core.Async, b.state(), core.BufferKind, access, off, n)
}

func nonEmptySpan(op string, m *object.Memory, off, n int) (offset, size uintptr, err error) {
	if n == 0 {
		return 0, 0, errs.Invalid(op, "the length is 0, and must be at least 1")
	}
	return span(op, m, off, n)
}
