package algo

import (
	"cmp"
	"reflect"
	"unsafe"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/hook"
)

// View is Len elements of a buffer, from Offset. Unlike a sub-buffer it may start anywhere,
// and it needs no closing. With Len 0 it is empty, and Data may be nil.
type View[T any] struct {
	Data        *memory.Buffer[T]
	Offset, Len int
}

// All returns a view of the whole of b, which is empty if b is nil.
func All[T any](b *memory.Buffer[T]) View[T] { return View[T]{Data: b, Len: b.Len()} }

// anyBuffer is a *memory.Buffer of any element type.
type anyBuffer interface {
	memory.Object
	Len() int
	Alignment() int
}

// anyView is a View of any element type.
type anyView interface{ untyped() untypedView }

// untypedView is a View without its type parameter.
type untypedView struct {
	data        anyBuffer // a View's nil Data becomes a nil pointer within the interface
	offset, len int
}

func (v View[T]) untyped() untypedView { return untypedView{v.Data, v.Offset, v.Len} }

// span is a view that has been checked, or scratch memory.
type span struct {
	name        string // for errors
	buffer      anyBuffer
	offset, len int
	size        int // of an element
	flags       memory.Flags
	checkedUse  access // if not 0, OPENCL_CHECK is on, and is told that kernels make only this use of only this range
}

// appendArguments adds what a launch passes for a VIEW.
func (s span) appendArguments(args []any) []any {
	if s.checkedUse != 0 && s.len > 0 {
		part := &hook.Part{Buffer: s.buffer, Name: s.name, Offset: s.offset, Len: s.len, ElementSize: s.size, IsWritten: s.checkedUse&writes != 0}
		return append(args, part, int64(s.offset))
	}
	return append(args, s.buffer, int64(s.offset))
}

// access is what a call's kernels do with a view.
type access uint8

const (
	reads access = 1 << iota
	writes
)

// untypedSpanOf checks that a view lies within its buffer, and that the buffer's flags allow use. That is enough for
// elements that kernels only move, or treat as bits.
func (c *call) untypedSpanOf(name string, v untypedView, use access) (span, error) {
	s := span{name: name, buffer: v.data, offset: v.offset, len: v.len, size: int(hook.ElementType(v.data).Size())}
	length := v.data.Len()
	if v.offset < 0 || v.len < 0 || v.offset > length || v.len > length-v.offset {
		return s, library.Invalid("%s has %d elements at offset %d, which is outside its buffer of %d", name, v.len, v.offset, length)
	}
	if reflect.ValueOf(v.data).IsZero() {
		s.buffer = c.placeholder
		return s, nil
	}
	if c.dev.IsChecked {
		s.checkedUse = cmp.Or(use, reads|writes) // use is 0 for the body of a loop, which may do either
	}
	var err error
	switch s.flags, err = info.MemFlags.Get(v.data); {
	case err != nil:
		return s, library.Refuse(err, "%s", name)
	case use&reads != 0 && s.flags&memory.WriteOnly != 0:
		return s, library.Invalid("%s is read, but its buffer is memory.WriteOnly", name)
	case use&writes != 0 && s.flags&memory.ReadOnly != 0:
		return s, library.Invalid("%s is written, but its buffer is memory.ReadOnly", name)
	}
	return s, nil
}

// spanOf is untypedSpanOf for a view that kernels see as elements of type t, and so must be aligned for t.
func (c *call) spanOf(name string, v untypedView, t *ctype.Type, use access) (span, error) {
	s, err := c.untypedSpanOf(name, v, use)
	if err == nil && s.buffer.Alignment() < t.Align && s.len > 0 {
		err = library.Invalid("%s is in a slice whose address is not a multiple of %d, as a %s needs", name, t.Align, t.Name)
	}
	return s, err
}

// destination checks that v can be written and has at least n elements, and returns the first n.
func (c *call) destination(v untypedView, t *ctype.Type, n int) (span, error) {
	s, err := c.spanOf("dst", v, t, writes)
	if err == nil && s.len < n {
		err = s.tooShort(n)
	}
	s.len = n
	return s, err
}

func (s span) tooShort(needed int) error {
	return library.Invalid("%s has %d elements, and needs %d", s.name, s.len, needed)
}

// overlaps reports whether two spans share a byte, even by way of sub-buffers, Reinterpret or UseHostPtr.
func (s span) overlaps(other span) bool {
	distance, related := hook.Distance(s.buffer, other.buffer)
	from, otherFrom := s.offset*s.size, distance+other.offset*other.size
	return related && max(from, otherFrom) < min(from+s.len*s.size, otherFrom+other.len*other.size)
}

// hasSameStart reports whether two spans start at the same byte.
func (s span) hasSameStart(other span) bool {
	distance, related := hook.Distance(s.buffer, other.buffer)
	return related && s.offset*s.size == distance+other.offset*other.size
}

// checkNoOverlap returns an error if s, which is written, overlaps one of inputs.
func (s span) checkNoOverlap(inputs ...span) (err error) {
	for _, input := range inputs {
		if s.overlaps(input) {
			err = cmp.Or(err, library.Invalid("%s overlaps %s", s.name, input.name))
		}
	}
	return err
}

func bytesIn[T any](v *T) []byte { return unsafe.Slice((*byte)(unsafe.Pointer(v)), unsafe.Sizeof(*v)) }
