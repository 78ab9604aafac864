package algo

import (
	"errors"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/internal/compute"
)

// maxElementSize bounds, in bytes, what kernels hold in registers and local memory.
const maxElementSize = 256

// typeOf describes a type that the device must be able to compute with.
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

// elementOf is typeOf for the elements that an algorithm works through.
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
