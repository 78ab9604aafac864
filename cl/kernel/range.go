package kernel

import (
	"math"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
)

// Range is the grid of work-items that a launch runs, and its division into work-groups
// (work_dim, global_work_size, local_work_size and global_work_offset). Start with
// [Global].
type Range struct{ global, local, offset sizes }

type sizes core.Sizes

func newSizes(values []int) (s sizes) {
	s.N = len(values)
	copy(s.Values[:], values)
	return s
}

// Global returns a range of this many work-items in each of one to three dimensions, with a local size
// that the driver picks. Their product is at most 2⁴⁸. If a size is 0, a launch runs nothing, but still
// checks its arguments, waits for its events and records its own.
func Global(size ...int) Range { return Range{global: newSizes(size)} }

// Local returns r with work-groups of this size in each dimension.
func (r Range) Local(size ...int) Range {
	r.local = newSizes(size)
	return r
}

// Offset returns r with global IDs that start here in each dimension.
func (r Range) Offset(start ...int) Range {
	r.offset = newSizes(start)
	return r
}

// Padded returns r with its global size rounded up to a multiple of its local size, as
// most devices require. The kernel must then ignore the work-items past the real size.
// Call it after [Range.Local]; without a local size it changes nothing.
func (r Range) Padded() Range {
	for i, local := range r.local.Values {
		// Sizes that are not valid stay as they are, for the launch to report.
		if global := &r.global.Values[i]; 0 < min(local, *global) && max(local, *global) <= maxWorkItems {
			*global = (*global + local - 1) / local * local
		}
	}
	return r
}

// maxWorkItems bounds a range. So many would take any device minutes, and more make drivers' arithmetic overflow.
const maxWorkItems = 1 << 48

// check refuses s unless it has dims numbers, none below least. Each is at most maxWorkItems and, if
// isSize is set, so is their product.
func (s *sizes) check(op, what string, dims, least int, isSize bool, code cl.Code) error {
	if s.N != dims {
		return errs.Refuse(op, cl.ErrInvalidWorkDimension, "the global size has %d dimensions, and the %s %d", dims, what, s.N)
	}
	room := maxWorkItems
	for i, v := range s.Values[:dims] {
		if v < least || v > room {
			return errs.Refuse(op, code, "the %s is %d in dimension %d, and must be between %d and %d", what, v, i, least, room)
		}
		if isSize && v > 0 && i < dims-1 {
			room /= v
		}
	}
	return nil
}

func (r *Range) check(op string) error {
	dims := r.global.N
	if dims < 1 || dims > 3 {
		return errs.Refuse(op, cl.ErrInvalidWorkDimension, "the global size has %d dimensions, and must have 1 to 3", dims)
	}
	err := r.global.check(op, "global size", dims, 0, true, cl.ErrInvalidGlobalWorkSize)
	if err == nil && r.local.N > 0 {
		err = r.local.check(op, "local size", dims, 1, true, cl.ErrInvalidWorkGroupSize)
	}
	if err == nil && r.offset.N > 0 {
		err = r.offset.check(op, "offset", dims, 0, false, cl.ErrInvalidGlobalOffset)
	}
	return err
}

func (r *Range) grid() core.Grid {
	return core.Grid{Global: core.Sizes(r.global), Local: core.Sizes(r.local), Offset: core.Sizes(r.offset)}
}

func rangeOf(g *core.Grid) Range { return Range{sizes(g.Global), sizes(g.Local), sizes(g.Offset)} }

// array returns s, which has passed its check, as a size_t array, or NULL if it has no numbers.
func array(s *core.Sizes) *uintptr {
	if s.N == 0 {
		return nil
	}
	return (*uintptr)(unsafe.Pointer(&s.Values))
}

func (s *sizes) product() int {
	n := 1
	for _, v := range s.Values[:s.N] {
		n *= v
	}
	return n
}

func (r *Range) isEmpty() bool { return r.global.product() == 0 }

// suits refuses a valid range of 2³² work-groups or more on a driver that counts them in 32 bits, and would abort.
func (r *Range) suits(d *core.Device) error {
	if d.Faults.CountsGroupsIn32Bits && r.global.product() > math.MaxUint32 && r.global.product()/r.local.product() > math.MaxUint32 {
		return errs.Refuse(launchOp, cl.ErrInvalidGlobalWorkSize,
			"this version of %s cannot launch 2³² work-groups, which without a local size may be of one work-item", d.Platform.Name)
	}
	return nil
}
