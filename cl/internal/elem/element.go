// Package elem matches Go types with OpenCL C's.
package elem

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Builtin is one of OpenCL C's scalar or vector types. The zero value is any
// other type: a struct, a typedef or void.
type Builtin struct {
	Scalar string // "float"
	Width  int    // 1 for a scalar
}

var (
	scalarSizes = map[string]int{
		"char": 1, "uchar": 1, "short": 2, "ushort": 2, "int": 4, "uint": 4,
		"long": 8, "ulong": 8, "half": 2, "float": 4, "double": 8,
	}
	scalarNames = map[reflect.Kind]string{
		reflect.Int8: "char", reflect.Uint8: "uchar", reflect.Int16: "short", reflect.Uint16: "ushort",
		reflect.Int32: "int", reflect.Uint32: "uint", reflect.Int64: "long", reflect.Uint64: "ulong",
		reflect.Float32: "float", reflect.Float64: "double",
	}
	vectorWidths = []int{2, 3, 4, 8, 16}
)

// ParseBuiltin reads a type's name as clGetKernelArgInfo gives it, without a star.
func ParseBuiltin(name string) Builtin {
	name = strings.Replace(strings.TrimSpace(name), "unsigned ", "u", 1)
	b := Builtin{strings.TrimRight(name, "0123456789"), 1}
	if digits := name[len(b.Scalar):]; digits != "" {
		b.Width, _ = strconv.Atoi(digits)
		if !slices.Contains(vectorWidths, b.Width) {
			return Builtin{}
		}
	}
	if scalarSizes[b.Scalar] == 0 || b.String() != name {
		return Builtin{}
	}
	return b
}

// Builtins lists all scalar and vector types, always in the same order.
func Builtins() (all []Builtin) {
	for _, scalar := range slices.Sorted(maps.Keys(scalarSizes)) {
		for _, width := range append([]int{1}, vectorWidths...) {
			all = append(all, Builtin{scalar, width})
		}
	}
	return all
}

// Size returns sizeof, in which a vector of three is as large as one of four.
func (b Builtin) Size() int {
	if b.Width == 3 {
		return 4 * scalarSizes[b.Scalar]
	}
	return b.Width * scalarSizes[b.Scalar]
}

func (b Builtin) String() string {
	if b.Width <= 1 {
		return b.Scalar
	}
	return b.Scalar + strconv.Itoa(b.Width)
}

// Element is a Go type whose bytes can be given to a device.
type Element struct {
	Type    reflect.Type
	Size    int
	Builtin Builtin
	Scalar  string // the scalar type of all its numbers; "" if they differ
}

var elements sync.Map // reflect.Type to *Element

// Of describes t, or says why a device cannot have it.
func Of(t reflect.Type) (*Element, error) {
	if e, ok := elements.Load(t); ok {
		return e.(*Element), nil
	}
	if bad := unportable(t); bad == t {
		return nil, fmt.Errorf("%v has no counterpart on a device; use numbers of a fixed size, such as int32, or arrays or structs of them", t)
	} else if bad != nil {
		return nil, fmt.Errorf("%v contains %v, which has no counterpart on a device; use numbers of a fixed size, such as int32", t, bad)
	}
	if t.Size() == 0 {
		return nil, fmt.Errorf("%v has size 0", t)
	}
	e := &Element{t, int(t.Size()), builtinOf(t), scalarOf(t)}
	elements.Store(t, e)
	return e, nil
}

// unportable returns a part of t that holds a pointer or has no fixed size, or nil.
func unportable(t reflect.Type) reflect.Type {
	switch t.Kind() {
	case reflect.Array:
		return unportable(t.Elem())
	case reflect.Struct:
		for i := range t.NumField() {
			if bad := unportable(t.Field(i).Type); bad != nil {
				return bad
			}
		}
		return nil
	}
	if builtinOf(t).Width == 0 {
		return t
	}
	return nil
}

func scalarOf(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Array:
		return scalarOf(t.Elem())
	case reflect.Struct:
		var scalars []string
		for i := range t.NumField() {
			if f := t.Field(i); f.Name != "_" { // padding
				scalars = append(scalars, scalarOf(f.Type))
			}
		}
		if len(slices.Compact(scalars)) == 1 {
			return scalars[0]
		}
	}
	return builtinOf(t).Scalar
}

// GoType returns the Go type that is passed for b.
func (b Builtin) GoType() string {
	name := "cl.Half"
	for kind, scalar := range scalarNames {
		if scalar == b.Scalar {
			name = kind.String()
		}
	}
	if b.Width > 1 {
		return fmt.Sprintf("[%d]%s", b.Size()/scalarSizes[b.Scalar], name)
	}
	return name
}

func builtinOf(t reflect.Type) Builtin {
	switch kind := t.Kind(); {
	case t == Half:
		return Builtin{"half", 1}
	case scalarNames[kind] != "":
		return Builtin{scalarNames[kind], 1}
	case kind == reflect.Complex64:
		return Builtin{"float", 2}
	case kind == reflect.Complex128:
		return Builtin{"double", 2}
	case kind == reflect.Array && slices.Contains(vectorWidths, t.Len()):
		if b := builtinOf(t.Elem()); b.Width == 1 {
			return Builtin{b.Scalar, t.Len()}
		}
	}
	return Builtin{}
}

// Half is the type cl.Half. That package sets it, since it imports this one.
var Half reflect.Type
