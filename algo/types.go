package algo

import (
	"errors"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/internal/compute"
)

// maxElementSize is the largest element in bytes. Kernels hold elements in registers and local memory.
const maxElementSize = 256

// typeOf returns the OpenCL C form of t, or an error if the device cannot compute with it. what names the value in
// errors.
func (c *call) typeOf(what string, t reflect.Type) (*ctype.Type, error) {
	ct, err := ctype.Of(t)
	switch {
	case err != nil:
		return nil, library.Invalid("%s: %v", what, err)
	case ct.HasDouble && !c.hasDoubles:
		return nil, library.Refuse(errors.ErrUnsupported, "%s: %s has no float64, which %v needs", what, c.dev.Handle, t)
	}
	return ct, nil
}

// elementOf is typeOf for an algorithm's elements, whose size is limited.
func elementOf[T any](c *call) (*ctype.Type, error) {
	t, err := c.typeOf("the elements", reflect.TypeFor[T]())
	if err == nil && t.Size > maxElementSize {
		return nil, library.Refuse(compute.ErrOverLimit, "%v has %d bytes, and the limit for an element is %d", t.Go, t.Size, maxElementSize)
	}
	return t, err
}

// operandOf returns the type that a text sees for an element of type t.
func operandOf(t *ctype.Type) *ctype.Type {
	if t.IsHalf() {
		return ctype.For[float32]()
	}
	return t
}

// storedAs returns the type in which a kernel moves an element of type t.
func storedAs(t *ctype.Type) *ctype.Type {
	if ctype.IsShortFloat(t.Go) {
		return ctype.Unsigned(t.Size)
	}
	return t
}
