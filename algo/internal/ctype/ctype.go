// Package ctype declares Go's types in OpenCL C, with the layout that Go gives them.
package ctype

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/cl"
)

// Type is a Go type as a kernel sees it in memory.
type Type struct {
	Go          reflect.Type
	ID          uint64 // unique to the Go type, whereas two may share a Name
	Name        string
	Declaration string // C that may appear more than once in a program; empty for a built-in type
	Size, Align int
	Scalar      string // of a built-in type: "float" for a float4
	Width       int    // of a built-in type: 1 for a scalar, 4 for a float4; 0 for any other type
	HasDouble   bool
}

// IsHalf reports whether t is float16, which a device can store but may not compute in.
func (t *Type) IsHalf() bool { return t.Scalar == "half" }

// IsFloat reports whether t is a float or a double, or a vector of them.
func (t *Type) IsFloat() bool { return t.Scalar == "float" || t.Scalar == "double" }

// ShortFloat is a float that Go keeps in a uint16, as cl.Half and gemm.BFloat16 are.
type ShortFloat interface{ Float32() float32 }

// IsShortFloat reports whether t is a [ShortFloat].
func IsShortFloat(t reflect.Type) bool {
	return t.Kind() == reflect.Uint16 && t.Implements(reflect.TypeFor[ShortFloat]())
}

// ShortFormat identifies the format of a [ShortFloat] by the bits of its +Inf. It is 0 for an unknown format.
type ShortFormat uint16

// The formats that kernels know.
const (
	Float16  ShortFormat = 0x7c00
	BFloat16 ShortFormat = 0x7f80
)

// FormatOf finds the format of a [ShortFloat] by converting bits that mean a different number in each.
func FormatOf(t reflect.Type) ShortFormat {
	value := reflect.ValueOf(0x3f80).Convert(t).Interface().(ShortFloat).Float32()
	return map[float32]ShortFormat{1.875: Float16, 1: BFloat16}[value]
}

// shortFloatMembers is the body of the struct that holds a ShortFloat. A bare ushort could be used as a number by
// mistake.
const shortFloatMembers = "ushort bits; "

// Vector names the built-in type that has t's width and another scalar.
func (t *Type) Vector(scalar string) string {
	if t.Width == 1 {
		return scalar
	}
	return scalar + strconv.Itoa(t.Width)
}

var (
	scalars = map[reflect.Kind]string{
		reflect.Int8: "char", reflect.Uint8: "uchar", reflect.Int16: "short", reflect.Uint16: "ushort",
		reflect.Int32: "int", reflect.Uint32: "uint", reflect.Int64: "long", reflect.Uint64: "ulong",
		reflect.Float32: "float", reflect.Float64: "double",
	}
	complexParts = map[reflect.Kind]reflect.Type{
		reflect.Complex64: reflect.TypeFor[[2]float32](), reflect.Complex128: reflect.TypeFor[[2]float64](),
	}
	// A vector of three is left out: it is as large as one of four.
	vectorWidths = []int{2, 4, 8, 16}
	halfType     = reflect.TypeFor[cl.Half]()

	known  sync.Map // reflect.Type to *Type
	lastID atomic.Uint64
)

// Of describes t, and returns the same *Type each time. An array that matches no vector type becomes a struct whose
// member e is the array.
func Of(t reflect.Type) (*Type, error) {
	if c, ok := known.Load(t); ok {
		return c.(*Type), nil
	}
	c := builtinType(t)
	if c == nil {
		c = &Type{Go: t, Size: int(t.Size()), Align: t.Align()}
		if err := c.declare(); err != nil {
			return nil, err
		}
	}
	c.ID = lastID.Add(1)
	first, _ := known.LoadOrStore(t, c)
	return first.(*Type), nil
}

// builtinType returns nil unless t is a scalar or a vector.
func builtinType(t reflect.Type) *Type {
	c := &Type{Go: t, Size: int(t.Size()), Align: int(t.Size())}
	if c.Scalar, c.Width = builtin(t); c.Width == 0 {
		return nil
	}
	c.Name, c.HasDouble = c.Vector(c.Scalar), c.Scalar == "double"
	return c
}

func builtin(t reflect.Type) (scalar string, width int) {
	switch kind := t.Kind(); {
	case t == halfType:
		return "half", 1
	case IsShortFloat(t):
	case scalars[kind] != "":
		return scalars[kind], 1
	case complexParts[kind] != nil:
		return builtin(complexParts[kind])
	case kind == reflect.Array && slices.Contains(vectorWidths, t.Len()) && !IsShortFloat(t.Elem()) && scalars[t.Elem().Kind()] != "":
		return scalars[t.Elem().Kind()], t.Len()
	}
	return "", 0
}

// declare sets the Name and Declaration of a type that is not built in. The name is a hash of the members, so that
// every process writes the same program, and finds it in the cache.
func (t *Type) declare() error {
	var members string
	var err error
	switch {
	case t.Go.Kind() == reflect.Struct:
		members, err = t.members(t.Go)
	case IsShortFloat(t.Go):
		members = shortFloatMembers
	default:
		members, err = t.member(t.Go, "e")
	}
	if err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(members))
	t.Name = fmt.Sprintf("%sstruct_%x", snippet.Prefix, sum[:8])
	t.Declaration = fmt.Sprintf(`#ifndef %[1]s_declared
#define %[1]s_declared
typedef struct { %[2]s} %[1]s;
typedef char %[1]s_has_the_size_it_has_in_go[sizeof(%[1]s) == %[3]d ? 1 : -1];
#endif
`, t.Name, members, t.Size)
	return nil
}

func (t *Type) members(s reflect.Type) (all string, err error) {
	if s.Size() == 0 {
		return "", fmt.Errorf("%v has size 0", s)
	}
	for i := range s.NumField() {
		field := s.Field(i)
		if field.Type.Size() == 0 {
			// A leading structs.HostLayout is harmless. Others may move a field, or add padding.
			if field.Offset > 0 || field.Type.Align() > 1 {
				return "", fmt.Errorf("field %s of %v has size 0", field.Name, s)
			}
			continue
		}
		one, err := t.member(field.Type, MemberName(field))
		if err != nil {
			return "", fmt.Errorf("field %s of %v: %w", field.Name, s, err)
		}
		all += one
	}
	return all, nil
}

// MemberName returns the name that a field has in C.
func MemberName(field reflect.StructField) string {
	if snippet.CheckName(field.Name) != nil { // padding, or a name that C does not allow
		return snippet.Prefix + strconv.Itoa(field.Index[0])
	}
	return field.Name
}

// member returns the C declaration of one member of t. An array stays an array here, since Go does not align it as a
// vector.
func (t *Type) member(part reflect.Type, name string) (string, error) {
	switch kind := part.Kind(); {
	case part.Size() == 0:
		return "", fmt.Errorf("%v has size 0", part)
	case IsShortFloat(part):
		return "struct { " + shortFloatMembers + "} " + name + "; ", nil
	case scalars[kind] != "":
		t.HasDouble = t.HasDouble || kind == reflect.Float64
		return scalars[kind] + " " + name + "; ", nil
	case complexParts[kind] != nil:
		vector := builtinType(part)
		t.HasDouble = t.HasDouble || vector.HasDouble
		return fmt.Sprintf("%s %s __attribute__((packed, aligned(%d))); ", vector.Name, name, part.Align()), nil
	case kind == reflect.Array:
		return t.member(part.Elem(), fmt.Sprintf("%s[%d]", name, part.Len()))
	case kind == reflect.Struct:
		members, err := t.members(part)
		return "struct { " + members + "} " + name + "; ", err
	}
	return "", fmt.Errorf("%v has no counterpart on a device; use numbers of a fixed size, or arrays or structs of them", part)
}

// For is [Of] for a type that is known to have a counterpart.
func For[T any]() *Type {
	t, _ := Of(reflect.TypeFor[T]())
	return t
}

var unsigned = map[int]*Type{1: For[uint8](), 2: For[uint16](), 4: For[uint32](), 8: For[uint64]()}

// Unsigned returns the unsigned integer of 1, 2, 4 or 8 bytes.
func Unsigned(size int) *Type { return unsigned[size] }
