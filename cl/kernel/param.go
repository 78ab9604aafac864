package kernel

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
)

// class is a kind of parameter, and of the arguments that suit it.
type class uint8

const (
	unknownClass class = iota // the driver does not say
	valueClass
	pointerClass
	localClass
	imageClass
	pipeClass
	samplerClass
	queueClass
)

var classByKind = map[core.Kind]class{
	core.BufferKind: pointerClass, core.SVMKind: pointerClass, core.ImageKind: imageClass,
	core.PipeKind: pipeClass, core.SamplerKind: samplerClass,
}

var imageTypes = map[string]uint32{
	"image1d_t": raw.MEM_OBJECT_IMAGE1D, "image1d_array_t": raw.MEM_OBJECT_IMAGE1D_ARRAY,
	"image1d_buffer_t": raw.MEM_OBJECT_IMAGE1D_BUFFER, "image2d_t": raw.MEM_OBJECT_IMAGE2D,
	"image2d_array_t": raw.MEM_OBJECT_IMAGE2D_ARRAY, "image3d_t": raw.MEM_OBJECT_IMAGE3D,
}

// param is a parameter and its argument.
type param struct {
	object.Param
	class   class
	builtin elem.Builtin // of the value, or of what is pointed at
	scalar  scalar

	// How the last Go type given is passed: most launches repeat it.
	goType reflect.Type
	form   form

	suited *elem.Element // of the last buffer that passed the checks

	current, staged *argument // swapped, so that their bytes are reused
	stale           bool      // the driver does not have current yet
	inDoubt         bool      // Control may have replaced it
}

func newParam(declared object.Param) param {
	p := param{Param: declared, current: new(argument), staged: new(argument), stale: true}
	base, isPointer := strings.CutSuffix(strings.TrimSpace(p.Type), "*")
	p.builtin = elem.ParseBuiltin(base)
	p.scalar = scalarOf(p.builtin)
	switch {
	case p.Address == 0:
	case p.Pipe:
		p.class = pipeClass
	case p.Address == raw.KERNEL_ARG_ADDRESS_LOCAL:
		p.class = localClass
	case isPointer:
		p.class = pointerClass
	case base == "sampler_t":
		p.class = samplerClass
	case base == "queue_t":
		p.class = queueClass
	case imageTypes[base] != 0 || p.Access != raw.KERNEL_ARG_ACCESS_NONE && p.builtin.Width == 0:
		p.class = imageClass
	case p.Address != raw.KERNEL_ARG_ADDRESS_PRIVATE: // a typedef of a pointer
		p.class = pointerClass
	default:
		p.class = valueClass
	}
	return p
}

// describe returns the declaration in brackets, or nothing if it is unknown.
func (p *param) describe() string {
	if p.class == unknownClass {
		return ""
	}
	qualifier := map[class]string{pointerClass: "global ", localClass: "local ", pipeClass: "pipe "}[p.class]
	if p.Address == raw.KERNEL_ARG_ADDRESS_CONSTANT {
		qualifier = "constant "
	}
	return fmt.Sprintf(" (%s%s %s)", qualifier, p.Type, p.Name)
}

// form is how arguments of one Go type reach the driver.
type form uint8

const (
	asBytes form = iota
	asInt
	asFloat
	asLocal
	asNull
	asMemory
	asQueue
)

func mismatch(t reflect.Type, advice string) error {
	return fmt.Errorf("got %v%s: %w", t, advice, cl.ErrInvalidArgValue)
}

func (p *param) takes(c class) bool { return p.class == c || p.class == unknownClass }

// formOf decides how p takes a t, as far as the type alone can tell.
func (p *param) formOf(t reflect.Type) (form, error) {
	check := func(f form, ok bool, advice string) (form, error) {
		if !ok {
			return f, mismatch(t, advice)
		}
		return f, nil
	}
	switch t {
	case nil:
		return 0, fmt.Errorf("got nil; for a NULL pointer, pass kernel.Null{}: %w", cl.ErrInvalidArgValue)
	case reflect.TypeFor[int]():
		return asInt, p.converts(t, "int32(n)")
	case reflect.TypeFor[float64]():
		return asFloat, p.converts(t, "float32(x), or kernel.Double(x) for a double")
	case reflect.TypeFor[LocalMem]():
		return check(asLocal, p.takes(localClass), "")
	case reflect.TypeFor[Null]():
		return check(asNull, p.takes(pointerClass), "")
	case reflect.TypeFor[*cl.Queue]():
		return check(asQueue, p.takes(queueClass), "")
	}
	if object.IsMemoryHandle(t) {
		return asMemory, nil
	}
	if !p.takes(valueClass) {
		return 0, mismatch(t, p.advice())
	}
	e, err := elem.Of(t)
	if err != nil {
		return 0, fmt.Errorf("%w: %w", err, cl.ErrInvalidArgValue)
	}
	got, want := e.Builtin, p.builtin
	return check(asBytes, want.Width == 0 || got == want || want.Width == 3 && got == elem.Builtin{Scalar: want.Scalar, Width: 4}, ", want "+want.GoType())
}

func (p *param) advice() string {
	return map[class]string{pointerClass: "; pass a *memory.Buffer", localClass: "; pass kernel.LocalMem(bytes)"}[p.class]
}

// converts says why p cannot take an int or a float64, which the explicit form avoids.
func (p *param) converts(t reflect.Type, explicit string) error {
	switch {
	case !p.takes(valueClass) || p.builtin.Width > 1:
		return mismatch(t, p.advice())
	case p.builtin.Width == 0:
		return mismatch(t, ", which is ambiguous, since the driver does not tell the parameter's scalar type; pass one of a fixed size, such as "+explicit)
	}
	return nil
}

// suits says why p cannot take m, which is behind a handle of type t.
func (p *param) suits(m *object.Memory, t reflect.Type) error {
	ok := p.takes(classByKind[m.Kind]) ||
		m.Kind == core.SamplerKind && p.class == valueClass && p.builtin.Width == 0 // perhaps a typedef
	switch {
	case !ok:
		return mismatch(t, p.advice())
	case p.class == imageClass:
		if want := imageTypes[p.Type]; want != 0 && want != m.Type {
			return mismatch(t, fmt.Sprintf(" of type %v", memory.ObjectType(m.Type)))
		}
	case p.class == pipeClass:
		if m.Element != nil && p.builtin.Width != 0 && (m.Element.Size != p.builtin.Size() || !holds(m.Element, p.builtin)) {
			return mismatch(t, fmt.Sprintf(" of %v", m.Element.Type))
		}
	case m.Element != nil && !holds(m.Element, p.builtin):
		return mismatch(t, ", want elements of "+p.builtin.GoType())
	case p.class == pointerClass && p.scalar.size > 0 && m.Host%uintptr(p.scalar.size) != 0:
		return mismatch(t, fmt.Sprintf(", whose address is not a multiple of %d", p.scalar.size))
	}
	return nil
}

// holds reports whether a sequence of e is one of want, in any grouping.
func holds(e *elem.Element, want elem.Builtin) bool {
	if want.Width == 0 {
		return true
	}
	tiles := e.Size%want.Size() == 0 || want.Size()%e.Size == 0
	return tiles && (e.Scalar == "" || e.Scalar == want.Scalar || storedAs[e.Scalar] == want.Scalar)
}

// Text is bytes to Go and char to C, and halves are often handled as their bits.
var storedAs = map[string]string{"uchar": "char", "half": "ushort", "ushort": "half"}
