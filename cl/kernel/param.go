package kernel

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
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

var handleType = regexp.MustCompile(`^(?:sampler|image[123]d\w*)_t$`)

// param is a parameter and its argument.
type param struct {
	object.Param
	class     class
	access    core.Access  // what the kernel may do with the argument's memory
	builtin   elem.Builtin // of the value, or of what is pointed at
	scalar    scalar
	layout    object.Layout // of a struct or a typedef, once it is known
	anySign   bool          // the driver may call an unsigned type by the signed one's name
	isTypedef bool          // its type is not spelt as an image's or a sampler's, so it can take one only as a typedef

	// How the last Go type given is passed: most launches repeat it.
	goType    reflect.Type
	form      form
	localUnit int // for asLocal, the bytes of what it counts

	acceptedElement *elem.Element  // of the last buffer that passed the checks
	acceptedStructs []reflect.Type // the Go structs whose fields have passed memberMismatch

	current, staged *argument // swapped, so that their bytes are reused
	isStaged        bool      // staged has the argument of the launch that is being checked
	stale           bool      // the driver does not have current yet
	inDoubt         bool      // package raw or C may have given the driver another argument
}

func newParam(declared object.Param, mayBeIL bool) param {
	p := param{Param: declared, current: new(argument), staged: new(argument), stale: true}
	base, isPointer := strings.CutSuffix(strings.TrimSpace(p.Type), "*")
	if !mayBeIL || !isPointer || base != "char" { // from SPIR-V, char* may stand for void*
		p.setBuiltin(elem.ParseBuiltin(base))
	}
	p.anySign = mayBeIL && !p.scalar.unsigned
	switch {
	case p.Address == 0:
	case p.Pipe:
		p.class = pipeClass
	case p.Address == raw.KERNEL_ARG_ADDRESS_LOCAL:
		p.class = localClass
	case isPointer:
		p.class = pointerClass
	case base == object.SamplerType:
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
	p.isTypedef = p.class != unknownClass && !handleType.MatchString(base)
	if mayBeIL && p.Access == raw.KERNEL_ARG_ACCESS_READ_WRITE { // a driver says this when it does not know
		p.Access = raw.KERNEL_ARG_ACCESS_NONE
	}
	switch {
	case p.class == samplerClass || p.class == queueClass:
	case p.Address == raw.KERNEL_ARG_ADDRESS_CONSTANT || p.Const && isPointer || p.Access == raw.KERNEL_ARG_ACCESS_READ_ONLY && !p.Pipe:
		p.access = core.Reads
	case p.Access == raw.KERNEL_ARG_ACCESS_WRITE_ONLY:
		p.access = core.Writes
	default:
		p.access = core.Reads | core.Writes
	}
	return p
}

func (p *param) setBuiltin(b elem.Builtin) { p.builtin, p.scalar = b, scalarOf(b) }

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

// maxValueSize is far beyond any device's limit. PoCL does not enforce its own limit, and crashes when a
// value overflows its stack.
const maxValueSize = 1 << 20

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
		return 0, fmt.Errorf("got nil; for a NULL pointer, pass kernel.Null{} or memory.Null[T]{}: %w", cl.ErrInvalidArgValue)
	case reflect.TypeFor[int]():
		return asInt, p.checkConversion(t)
	case reflect.TypeFor[float64]():
		return asFloat, p.checkConversion(t)
	case reflect.TypeFor[LocalMem]():
		return asLocal, p.takeLocal(t, nil)
	case reflect.TypeFor[Null]():
		return check(asNull, p.takes(pointerClass), p.advice())
	case reflect.TypeFor[*cl.Queue]():
		return check(asQueue, p.takes(queueClass), p.advice())
	}
	if array, ok := reflect.Zero(t).Interface().(localArray); ok && t.Kind() == reflect.Int {
		return asLocal, p.takeLocal(t, array.elementType())
	}
	if isTypedNull(t) {
		return check(asNull, p.takes(pointerClass), p.advice())
	}
	if object.IsMemoryHandle(t) {
		return asMemory, nil
	}
	if !p.takes(valueClass) {
		return 0, mismatch(t, p.advice())
	}
	if t.Kind() == reflect.Pointer && p.class == valueClass {
		return 0, mismatch(t, "; pass the value, not a pointer to it")
	}
	e, err := elem.Of(t)
	if err != nil {
		return 0, fmt.Errorf("%w: %w", err, cl.ErrInvalidArgValue)
	}
	if e.Size > maxValueSize {
		return 0, fmt.Errorf("a %v has %s, and a value may have %s; pass a buffer: %w", t, byteCount(e.Size), byteCount(maxValueSize), cl.ErrInvalidArgSize)
	}
	if p.layout.Size > 0 {
		return asBytes, p.checkValue(e)
	}
	got, want := e.Builtin, p.builtin
	sameScalar := got.Scalar == want.Scalar || p.anySign && got.Scalar == "u"+want.Scalar
	sameWidth := got.Width == want.Width || want.Width == 3 && got.Width == 4
	return check(asBytes, want.Width == 0 || sameScalar && sameWidth, ", want "+want.GoType())
}

// takeLocal checks that p takes local memory, and sets p.localUnit. A t counts values of element, or bytes
// if that is nil.
func (p *param) takeLocal(t, element reflect.Type) error {
	if !p.takes(localClass) {
		return mismatch(t, p.advice())
	}
	if element == nil {
		p.localUnit = 1
		return nil
	}
	e, err := elem.Of(element)
	if err != nil {
		return fmt.Errorf("%w: %w", err, cl.ErrInvalidArgValue)
	}
	// A count of smaller elements would give the kernel less than its author meant.
	if size := cmp.Or(p.layout.Size, p.builtin.Size()); size > 0 && (e.Size%size != 0 || !isSequenceOf(e, p.builtin, true)) {
		return mismatch(t, fmt.Sprintf(", whose elements have %s; want those of %s, which have %s", byteCount(e.Size), p.elementName(), byteCount(size)))
	}
	p.localUnit = e.Size
	return nil
}

// elementName is the Go type that p points at, or else the kernel's own name for it.
func (p *param) elementName() string {
	if p.builtin.Width > 0 {
		return p.builtin.GoType()
	}
	return cmp.Or(p.UserType(), "T")
}

// isTypedNull reports whether t is a memory.Null, of any element type.
func isTypedNull(t reflect.Type) bool {
	return t.PkgPath() == reflect.TypeFor[memory.Null[byte]]().PkgPath() && strings.HasPrefix(t.Name(), "Null[")
}

// advice says what p takes, for an argument of another kind.
func (p *param) advice() string {
	if p.class == valueClass {
		return "; pass " + p.goValue()
	}
	return map[class]string{
		pointerClass: "; pass a *memory.Buffer", localClass: "; pass kernel.Local[" + p.elementName() + "](n), for n elements", imageClass: "; pass a *memory.Image",
		pipeClass: "; pass a *memory.Pipe", samplerClass: "; pass a *memory.Sampler", queueClass: "; pass an on-device *cl.Queue",
	}[p.class]
}

// goValue describes the argument for a parameter of valueClass.
func (p *param) goValue() string {
	switch {
	case p.builtin.Width > 0:
		return "a value of type " + p.builtin.GoType()
	case p.layout.Size > 0:
		return fmt.Sprintf("a value with the layout of %s, which has %s", p.Type, byteCount(p.layout.Size))
	}
	return "a value with the layout of " + p.Type
}

// checkConversion refuses an int or a float64 unless p is known to be a scalar.
func (p *param) checkConversion(t reflect.Type) error {
	switch {
	case !p.takes(valueClass) || p.builtin.Width > 1 || p.builtin.Width == 0 && p.layout.Size > 0:
		return mismatch(t, p.advice())
	case p.builtin.Width == 0:
		return mismatch(t, ", which is ambiguous, since the parameter's scalar type is not known; convert it to the Go type that matches: "+
			"float32 for a float, kernel.Double for a double, int32 for an int or an enum, uint8 for a uchar, and so on")
	}
	return nil
}

// suits says why p cannot take m, which is behind a handle of type t.
func (p *param) suits(m *object.Memory, t reflect.Type) error {
	ok := p.takes(classByKind[m.Kind]) ||
		m.Kind == core.SamplerKind && p.class == valueClass && p.builtin.Width == 0 && p.layout.Size == 0 // perhaps a typedef
	switch {
	case !ok:
		return mismatch(t, p.advice())
	case p.isTypedef && (m.Kind == core.SamplerKind || m.Kind == core.ImageKind) && m.Context.Devices[0].Faults.MisreadsTypedefHandles:
		return p.refuseTypedef(m)
	case p.class == imageClass:
		return p.suitsImage(m, t)
	case m.Element == nil:
	case p.layout.Size > 0:
		if err := p.checkElements(m, t); err != nil {
			return err
		}
	case p.class == pipeClass:
		if p.builtin.Width != 0 && (m.Element.Size != p.builtin.Size() || !isSequenceOf(m.Element, p.builtin, p.anySign)) {
			return mismatch(t, fmt.Sprintf(" of %v, want packets of %s", m.Element.Type, p.builtin.GoType()))
		}
	case !isSequenceOf(m.Element, p.builtin, p.anySign):
		return mismatch(t, ", want elements of "+p.builtin.GoType()+reinterpretAdvice(m))
	}
	if align := p.alignmentFor(m); p.class == pointerClass && align > 0 && m.Host%uintptr(align) != 0 {
		return mismatch(t, fmt.Sprintf(", whose address is not a multiple of %d", align))
	}
	return nil
}

// refuseTypedef returns the error for the image or sampler m on a driver with MisreadsTypedefHandles.
func (p *param) refuseTypedef(m *object.Memory) error {
	name := object.SamplerType
	for imageName, imageType := range imageTypes {
		if imageType == m.Type {
			name = imageName
		}
	}
	return fmt.Errorf("%s cannot pass a parameter whose type is a typedef of %s; in the kernel's parameters, write %[2]s for %s: %w",
		m.Context.Devices[0].Platform.Name, name, p.Type, errors.ErrUnsupported)
}

// alignmentFor returns what m's address on the host must be a multiple of, or 0.
func (p *param) alignmentFor(m *object.Memory) int {
	// A device that is not a CPU can work on an aligned copy of a UseHostPtr buffer.
	isCPU := func(d *core.Device) bool { return d.Type&raw.DEVICE_TYPE_CPU != 0 }
	if p.layout.Size > 0 && m.Kind == core.BufferKind && !slices.ContainsFunc(m.Context.Devices, isCPU) {
		return 0
	}
	return cmp.Or(p.layout.Align, p.scalar.size)
}

func reinterpretAdvice(m *object.Memory) string {
	if m.Kind != core.BufferKind {
		return ""
	}
	return "; if the bytes are right as they are, memory.Reinterpret gives them another type"
}

// imageAccess has, for each access qualifier, its name and the flags that rule it out.
var imageAccess = map[uint32]struct {
	name     string
	excluded memory.Flags
}{
	raw.KERNEL_ARG_ACCESS_READ_ONLY:  {"read_only", memory.WriteOnly},
	raw.KERNEL_ARG_ACCESS_WRITE_ONLY: {"write_only", memory.ReadOnly},
	raw.KERNEL_ARG_ACCESS_READ_WRITE: {"read_write", memory.ReadOnly | memory.WriteOnly},
}

func (p *param) suitsImage(m *object.Memory, t reflect.Type) error {
	if want := imageTypes[p.Type]; want != 0 && want != m.Type {
		return mismatch(t, fmt.Sprintf(" of type %v, want %v", memory.ObjectType(m.Type), memory.ObjectType(want)))
	}
	access := imageAccess[p.Access]
	if flag := memory.Flags(m.Flags) & access.excluded; flag != 0 {
		name := map[memory.Flags]string{memory.ReadOnly: "ReadOnly", memory.WriteOnly: "WriteOnly"}[flag]
		return mismatch(t, fmt.Sprintf(" that is memory.%s (%v), but the parameter is %s; make the image memory.ReadWrite", name, flag, access.name))
	}
	return nil
}

// isSequenceOf reports whether elements of e can be read as elements of want: the scalar types agree, and
// one size divides the other.
func isSequenceOf(e *elem.Element, want elem.Builtin, anySign bool) bool {
	if want.Width == 0 {
		return true
	}
	tiles := e.Size%want.Size() == 0 || want.Size()%e.Size == 0
	signApart := strings.TrimPrefix(e.Scalar, "u") == strings.TrimPrefix(want.Scalar, "u")
	return tiles && (e.Scalar == "" || standsFor(e.Scalar, want.Scalar) || anySign && signApart)
}

func standsFor(scalar, want string) bool { return scalar == want || storedAs[scalar] == want }

// Text is bytes to Go and char to C, and halves are often handled as their bits.
var storedAs = map[string]string{"uchar": "char", "half": "ushort", "ushort": "half"}
