package translate

import (
	"reflect"
	"strconv"
	"strings"

	"github.com/opencl/opencl/algo/internal/ctype"
)

type kind uint8

const (
	unknown kind = iota
	signed
	unsigned
	float
	complexNumber // a vector of two floats, to the compiler
	pointer
	array
	record
	bareHalf // a half behind a pointer, which only vload_half and vstore_half may touch
	// The other 16-bit floats are structs whose one member is named bits.
	halfBits
	bfloatBits
)

// typ is as much of a type as the translation depends on.
type typ struct {
	kind    kind
	size    int // in bytes, of a number or of each component
	width   int // a number's components: 1 for a scalar, and 2 for a complex number
	element *typ
	length  int // of an array, or 0 if it is not known
	members []*typ
	byName  map[string]int // indexes into members
	isUnion bool
}

var (
	unknownType    = new(typ)
	voidType       = new(typ)
	intType        = numberType(signed, 4, 1)
	longType       = numberType(signed, 8, 1)
	floatType      = numberType(float, 4, 1)
	doubleType     = numberType(float, 8, 1)
	complex64Type  = numberType(complexNumber, 4, 2)
	complex128Type = numberType(complexNumber, 8, 2)

	scalars = map[string]*typ{
		"char": numberType(signed, 1, 1), "uchar": numberType(unsigned, 1, 1), "short": numberType(signed, 2, 1), "ushort": numberType(unsigned, 2, 1),
		"int": intType, "uint": numberType(unsigned, 4, 1), "long": longType, "ulong": numberType(unsigned, 8, 1),
		"float": floatType, "double": doubleType, "half": {kind: bareHalf, size: 2},
	}
	otherTypes = map[string]*typ{
		"bool": scalars["uchar"], "void": voidType, "size_t": scalars["ulong"], "ptrdiff_t": longType, "intptr_t": longType, "uintptr_t": scalars["ulong"],
	}
)

func numberType(k kind, size, width int) *typ { return &typ{kind: k, size: size, width: width} }

func (t *typ) isInteger() bool    { return (t.kind == signed || t.kind == unsigned) && t.width == 1 }
func (t *typ) isReal() bool       { return t.isInteger() || t.kind == float && t.width == 1 }
func (t *typ) isVector() bool     { return t.width > 1 && t.kind != complexNumber }
func (t *typ) isAddress() bool    { return t.kind == pointer || t.kind == array }
func (t *typ) isShortFloat() bool { return t.kind >= bareHalf }

func (t *typ) bytes() int { return t.size * t.width }

// parts returns how many values a t takes in braces, or 0 if that is not known.
func (t *typ) parts() int {
	if t.isUnion {
		return 1
	}
	return max(t.width, t.length, len(t.members))
}

// isSingle reports whether t is made of float32s.
func (t *typ) isSingle() bool { return (t.kind == float || t.kind == complexNumber) && t.size == 4 }

// withWidth returns the scalar or vector type that has width components like t's.
func (t *typ) withWidth(width int) *typ {
	if t.kind == complexNumber {
		return numberType(float, t.size, width)
	}
	return numberType(t.kind, t.size, width)
}

// scalarName names a number's components in C.
func (t *typ) scalarName() string {
	component := t.withWidth(1)
	for name, scalar := range scalars {
		if scalar.kind == component.kind && scalar.size == component.size {
			return name
		}
	}
	return ""
}

// complexName names a complex type, in a text and in support.cl.
func (t *typ) complexName() string { return "complex" + strconv.Itoa(16*t.size) }

func (t *typ) addMember(name string, of *typ) {
	if t.byName == nil {
		t.byName = map[string]int{}
	}
	t.byName[name] = len(t.members)
	t.members = append(t.members, of)
}

// builtinType returns nil unless OpenCL C has a type of that name.
func builtinType(name string) *typ {
	base := strings.TrimRight(name, "0123456789")
	switch scalar := scalars[base]; {
	case scalar == nil:
		return otherTypes[name]
	case base == name:
		return scalar
	default:
		switch width, _ := strconv.Atoi(name[len(base):]); {
		case width != 2 && width != 3 && width != 4 && width != 8 && width != 16:
			return nil
		case scalar.kind == bareHalf:
			return unknownType
		default:
			return scalar.withWidth(width)
		}
	}
}

// typeOf describes a type as package ctype declares it.
func typeOf(t *ctype.Type) *typ {
	switch k := t.Go.Kind(); {
	case t.Width > 0 && k != reflect.Complex64 && k != reflect.Complex128:
		return builtinType(t.Name)
	case k == reflect.Array:
		wrapper := &typ{kind: record}
		wrapper.addMember("e", typeOfPart(t.Go))
		return wrapper
	}
	return typeOfPart(t.Go)
}

// typeOfPart is typeOf for a struct's member or an array's element, where an array is neither a vector nor wrapped in a
// struct.
func typeOfPart(t reflect.Type) *typ {
	switch zero := reflect.Zero(t); {
	case ctype.IsShortFloat(t):
		s := &typ{kind: map[ctype.ShortFormat]kind{ctype.Float16: halfBits, ctype.BFloat16: bfloatBits}[ctype.FormatOf(t)], size: 2}
		s.addMember("bits", scalars["ushort"])
		return s
	case zero.CanInt():
		return numberType(signed, int(t.Size()), 1)
	case zero.CanUint():
		return numberType(unsigned, int(t.Size()), 1)
	case zero.CanFloat():
		return numberType(float, int(t.Size()), 1)
	case zero.CanComplex():
		return numberType(complexNumber, int(t.Size())/2, 2)
	case t.Kind() == reflect.Array:
		return &typ{kind: array, element: typeOfPart(t.Elem()), length: t.Len()}
	}
	s := &typ{kind: record}
	for i := range t.NumField() {
		if field := t.Field(i); field.Type.Size() > 0 {
			s.addMember(ctype.MemberName(field), typeOfPart(field.Type))
		}
	}
	return s
}

// promoted returns the type in which C computes with a t.
func (t *typ) promoted() *typ {
	if t.isInteger() && t.size < 4 {
		return intType
	}
	return t
}

// common returns the type to which C converts the operands of an arithmetic operator.
func common(a, b *typ) *typ {
	a, b = a.promoted(), b.promoted()
	switch {
	case a.kind == complexNumber, b.kind != complexNumber && a.width > 1:
		return a
	case b.width > 1:
		return b
	case !a.isReal() || !b.isReal():
		return unknownType
	case (a.kind == float) != (b.kind == float):
		if a.kind == float {
			return a
		}
		return b
	case a.size > b.size, a.size == b.size && a.kind == unsigned:
		return a
	}
	return b
}
