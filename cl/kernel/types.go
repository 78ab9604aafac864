package kernel

import (
	"fmt"
	"reflect"

	"github.com/opencl/opencl/cl/internal/elem"
)

// LocalMem is the argument for a local pointer: the bytes that each work-group gets.
type LocalMem int

// Double is an argument that is passed as a double, where a float64 would be converted or
// refused as ambiguous (cl_double).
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
