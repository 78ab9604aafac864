package algo

import (
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/translate"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/hook"
)

// Arg is a value, and the name by which a text refers to it. [Named] makes one.
type Arg struct {
	name  string
	value any
}

// Named makes a value available to a text under a name. Both are checked by the call that is given the Arg.
//
//	value                         in the expression
//	int8 … uint64, float32        char … ulong, float
//	int, uint, bool               long, ulong, int
//	float64, complex128           like untyped constants: single precision beside a float32 or without doubles on the device, else double
//	cl.Half, gemm.BFloat16        float
//	complex64                     complex64, with Go's arithmetic and the parts x and y
//	[4]float32, …                 float4, …
//	a struct of those             a struct with the same members, in which arrays stay arrays
//	*memory.Buffer[T], View[T]    a global pointer to the first element
//
// For a gemm.Matrix, pass its Data.
//
// A buffer's elements are const, except in [EnqueueFor] if the buffer is not ReadOnly. An element of cl.Half or
// gemm.BFloat16 is read as a float, and is rounded when it is assigned. If the elements are arrays that no vector type
// matches in size, such as [3]float32, each is a struct whose member e is the array.
func Named(name string, value any) Arg { return Arg{name, value} }

// param is an Arg that has been checked.
type param struct {
	name     string
	typ      *ctype.Type // of the value, or of a pointer's elements
	typeName string      // typ.Name, except for a vector of three, whose typ is that of four
	origin   translate.Origin
	value    any  // ready to pass to a launch; nil for a pointer
	span     span // what a pointer points to
}

func pointerParam(name string, t *ctype.Type, s span) param {
	return param{name: name, typ: t, typeName: t.Name, origin: translate.Buffer, span: s}
}

func (p param) isPointer() bool { return p.value == nil }

// bind checks a's value. If it is a buffer or a view, its flags must allow use.
func (c *call) bind(a Arg, use access) (p param, err error) {
	v := reflect.ValueOf(a.value)
	var view untypedView
	switch value := a.value.(type) {
	case nil:
		return p, library.Invalid("%s is nil", a.name)
	case span: // from this package's own texts, which see the elements as unsigned integers
		return pointerParam(a.name, ctype.Unsigned(value.size), value), nil
	case anyBuffer:
		if v.IsZero() {
			return p, library.Closed(a.name)
		}
		view = untypedView{data: value, len: value.Len()}
	case memory.AnyImage:
		return p, library.Invalid("%s is an image; give a buffer, into which Image.EnqueueCopyToBuffer copies one", a.name)
	case anyView:
		if v.Kind() == reflect.Pointer {
			return p, library.Invalid("%s is a %T; give the View itself", a.name, value)
		}
		view = value.untyped()
	default:
		p, err = c.bindValue(a.name, v)
		p.origin = originOf(value)
		return p, err
	}
	t, err := c.typeOf(a.name, hook.ElementType(view.data))
	if err != nil {
		return p, err
	}
	s, err := c.spanOf(a.name, view, t, use)
	return pointerParam(a.name, t, s), err
}

// originOf returns Constant for a value that may have been written as an untyped constant, and so should adapt to the
// other operand. It returns Data for one whose type the user chose.
func originOf(value any) translate.Origin {
	isConstant := false
	switch value := value.(type) {
	case int:
		isConstant = true
	case float64:
		isConstant = translate.FitsFloat32(value)
	case complex128:
		isConstant = translate.FitsFloat32(real(value)) && translate.FitsFloat32(imag(value))
	}
	if isConstant {
		return translate.Constant
	}
	return translate.Data
}

// bindValue is bind for an argument that is passed by value.
func (c *call) bindValue(name string, v reflect.Value) (p param, err error) {
	switch {
	case v.Kind() == reflect.Int:
		v = reflect.ValueOf(v.Int())
	case v.Kind() == reflect.Uint:
		v = reflect.ValueOf(v.Uint())
	case v.Kind() == reflect.Bool && v.Bool():
		v = reflect.ValueOf(int32(1))
	case v.Kind() == reflect.Bool:
		v = reflect.ValueOf(int32(0))
	case ctype.IsShortFloat(v.Type()):
		v = reflect.ValueOf(v.Interface().(ctype.ShortFloat).Float32())
	case v.Type() == reflect.TypeFor[float64]() && !c.hasDoubles:
		v = reflect.ValueOf(float32(v.Float()))
	case v.Type() == reflect.TypeFor[complex128]() && !c.hasDoubles:
		v = reflect.ValueOf(complex64(v.Complex()))
	case v.Kind() == reflect.Slice:
		return p, library.Invalid("%s is a slice; give a *memory.Buffer or a View", name)
	case v.Kind() == reflect.Array && v.Len() == 3:
		// A vector of three is passed as one of four.
		padded := reflect.New(reflect.ArrayOf(4, v.Type().Elem())).Elem()
		if t, err := c.typeOf(name, padded.Type()); err == nil && t.Width == 4 {
			reflect.Copy(padded, v)
			return param{name: name, typ: t, typeName: t.Scalar + "3", value: padded.Interface()}, nil
		}
	}
	if p.typ, err = c.typeOf(name, v.Type()); err != nil {
		return p, err
	}
	return param{name: name, typ: p.typ, typeName: p.typ.Name, value: asArgument(v)}, nil
}

// asArgument returns v for a launch. A float64 becomes a kernel.Double, which a launch never converts.
func asArgument(v reflect.Value) any {
	if v.Kind() == reflect.Float64 {
		return kernel.Double(v.Float())
	}
	return v.Interface()
}
