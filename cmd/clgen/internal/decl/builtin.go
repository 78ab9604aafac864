package decl

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"modernc.org/cc/v4"
)

// Builtin is a scalar or vector type of OpenCL C.
type Builtin struct {
	Name   string // "float3", "size_t"
	Scalar string // what each lane is stored as: "float", "ulong"
	Lanes  int64  // in memory: 1 for a scalar, and 4 for a vector of three
}

// Size returns sizeof.
func (b Builtin) Size() int64 { return b.Lanes * scalarSizes[b.Scalar] }

// VariesByDevice reports whether the specification leaves b's size to the device.
func (b Builtin) VariesByDevice() bool { return deviceScalars[b.Name] != "" }

var (
	scalarSizes = map[string]int64{
		"char": 1, "uchar": 1, "short": 2, "ushort": 2, "int": 4, "uint": 4,
		"long": 8, "ulong": 8, "half": 2, "float": 4, "double": 8,
	}
	// deviceScalars maps each type whose size depends on the device to the scalar that clgen assumes. The generated
	// source asserts that size.
	deviceScalars = map[string]string{"bool": "uchar", "size_t": "ulong", "uintptr_t": "ulong", "ptrdiff_t": "long", "intptr_t": "long"}

	// keywordTypes are the builtins that C spells with keywords.
	keywordTypes = map[cc.Kind]Builtin{
		cc.Char: {"char", "char", 1}, cc.SChar: {"signed char", "char", 1}, cc.UChar: {"uchar", "uchar", 1},
		cc.Short: {"short", "short", 1}, cc.UShort: {"ushort", "ushort", 1}, cc.Int: {"int", "int", 1}, cc.UInt: {"uint", "uint", 1},
		cc.Long: {"long", "long", 1}, cc.ULong: {"ulong", "ulong", 1}, cc.Float: {"float", "float", 1},
		cc.Double: {"double", "double", 1}, cc.Bool: {"bool", "uchar", 1},
	}
	// namedTypes are the other builtins, which the prelude declares as typedefs.
	namedTypes = listNamedTypes()

	// opaqueTypes have no layout that a host may know.
	opaqueTypes = map[string]ParamKind{
		"image1d_t": Image, "image1d_array_t": Image, "image1d_buffer_t": Image, "image2d_t": Image, "image2d_array_t": Image,
		"image2d_depth_t": Image, "image2d_array_depth_t": Image, "image2d_msaa_t": Image, "image2d_array_msaa_t": Image,
		"image2d_msaa_depth_t": Image, "image2d_array_msaa_depth_t": Image, "image3d_t": Image,
		"sampler_t": Sampler, "queue_t": Queue,
	}
)

func listNamedTypes() map[string]Builtin {
	types := map[string]Builtin{"atomic_flag": {"atomic_flag", "int", 1}}
	add := func(name, scalar string, lanes int64) { types[name] = Builtin{name, scalar, lanes} }
	for scalar := range scalarSizes {
		for width, lanes := range map[int]int64{2: 2, 3: 4, 4: 4, 8: 8, 16: 16} {
			add(fmt.Sprint(scalar, width), scalar, lanes)
		}
		if !keywords[scalar] {
			add(scalar, scalar, 1)
		}
		add("atomic_"+scalar, scalar, 1)
	}
	for name, scalar := range deviceScalars {
		add(name, scalar, 1)
		add("atomic_"+name, scalar, 1)
	}
	return types
}

// isOptional reports whether name is a type only in OpenCL C 2.0 or with an extension, so that a program may declare a
// type of that name itself.
func isOptional(name string) bool {
	return name == "queue_t" || strings.HasPrefix(name, "atomic_") || strings.HasPrefix(name, "half")
}

const preludeName = "<prelude>"

// prelude returns C declarations of OpenCL C's types, except those that o declares itself. A vector is declared as an
// aligned struct, since cc cannot add a user's aligned attribute to a typedef that already has one.
func prelude(o *outline) string {
	var text strings.Builder
	text.WriteString("int __predefined_declarator;\n")
	text.WriteString("#define __builtin_offsetof(type, member) ((unsigned long)&((type *)0)->member)\n")
	for _, name := range slices.Sorted(maps.Keys(namedTypes)) {
		switch b := namedTypes[name]; {
		case o.declaredBy[name] != nil:
		case b.Lanes > 1 || b.Scalar == "half":
			fmt.Fprintf(&text, "typedef struct __attribute__((aligned(%d))) { char bytes[%[1]d]; } %s;\n", b.Size(), name)
		case strings.HasPrefix(b.Scalar, "u"):
			fmt.Fprintf(&text, "typedef unsigned %s %s;\n", b.Scalar[1:], name)
		default:
			fmt.Fprintf(&text, "typedef %s %s;\n", b.Scalar, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(opaqueTypes)) {
		if o.declaredBy[name] == nil {
			fmt.Fprintf(&text, "typedef struct { long handle; } %s;\n", name)
		}
	}
	return text.String()
}
