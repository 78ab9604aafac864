package kernel

import (
	"fmt"
	"reflect"

	"github.com/opencl/opencl/cl/internal/elem"
)

// Local is the argument for a local T*: the elements that each work-group gets, as in
// kernel.Local[float32](64).
type Local[T any] int

// localArray is a Local of any element type.
type localArray interface{ elementType() reflect.Type }

func (Local[T]) elementType() reflect.Type { return reflect.TypeFor[T]() }

// LocalMem is [Local] in bytes, as C counts it, for a pointer of any type.
type LocalMem int

// Double is an argument that is always passed as a double (cl_double). A plain float64 is converted to the
// parameter's type, or refused if that type is not known.
type Double float64

// Null is the argument that makes a global or constant pointer NULL.
type Null struct{}

// TypeName returns the name in OpenCL C of a scalar or vector type: "float" for
// float32, "uchar4" for [4]uint8. With it, generic code can pick the kernel
// "add_"+name or build with "-DT="+name.
func TypeName[T any]() (string, error) {
	t := reflect.TypeFor[T]()
	e, err := elem.Of(t)
	if err != nil {
		return "", err
	}
	if e.Builtin.Size() != e.Size {
		return "", fmt.Errorf("%v has the layout of none of OpenCL C's scalar and vector types", t)
	}
	return e.Builtin.String(), nil
}
