// Package object holds the state behind memory objects, programs and kernels, which
// several public packages read.
package object

import (
	"reflect"
	"sync/atomic"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/raw"
)

// Memory is the state of a buffer, image, pipe, sampler or SVM allocation: of all
// that package memory makes and a kernel takes as an argument.
type Memory struct {
	core.Ref
	Element *elem.Element // nil for a sampler, and for a pipe from C
	Flags   uint64
	Size    int // in bytes

	// A buffer or SVM allocation lies Offset bytes into the one that is Root.
	Root   uintptr
	Offset int

	// Set only in an Owner, and only under OPENCL_CHECK.
	Checked any // what the checker knows of it
	Guard   int // the bytes of the checker's first guard; part of Offset, but hidden from the user

	Pointer unsafe.Pointer // SVM
	Host    uintptr        // the address of SVM, or of a buffer in the user's slice; otherwise 0

	// Images.
	Type      uint32
	Format    raw.ImageFormat
	PixelSize int
	Extent    [3]int // with the layers of an array as its last dimension

	PictureAlpha atomic.Int32 // the Alpha of the image.Image that was last written to it
}

// Alpha is how an image.Image stores translucent colours.
type Alpha int32

// The ways.
const (
	NoAlpha Alpha = iota // it has none
	Premultiplied
	Straight
)

// ID returns the driver's handle.
func (m *Memory) ID() raw.Mem { return raw.Mem(m.Raw) }

// Owner returns the object of which m is a view, or else m.
func (m *Memory) Owner() *Memory {
	for m.Parent != nil {
		m = (*Memory)(unsafe.Pointer(m.Parent))
	}
	return m
}

// MemoryOf returns the state of an operand that package memory has made.
func MemoryOf(o *core.Operand) *Memory { return (*Memory)(unsafe.Pointer(o.Object)) } // the Ref is its first field

// IsMemoryHandle reports whether t is one of package memory's handles: a pointer
// to a struct that is nothing but a *Memory. A type that embeds one is not.
func IsMemoryHandle(t reflect.Type) bool {
	if t.Kind() != reflect.Pointer {
		return false
	}
	s := t.Elem()
	return s.Kind() == reflect.Struct && s.Size() == unsafe.Sizeof(uintptr(0)) &&
		s.Field(s.NumField()-1).Type == reflect.TypeFor[*Memory]()
}

// MemoryBehind returns the state of such a handle, or nil. Calling a method for
// it would make every argument of a launch escape.
func MemoryBehind(handle unsafe.Pointer) *Memory {
	if handle == nil {
		return nil
	}
	return *(**Memory)(handle)
}
