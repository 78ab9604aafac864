package info

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// Value is a query's result whose type is found at run time. It is what a key
// such as DeviceKey[Value](0x102B) gets: the result that the key's constant
// would give, or the reply's bytes if this package has no such constant.
type Value struct {
	typ Type
	v   any
}

// Type classifies the result.
func (v Value) Type() Type { return v.typ }

// Any returns the result, or nil from the zero Value. Handles in it are the
// caller's to close.
func (v Value) Any() any { return v.v }

// String formats the result: lists with commas, bytes in hexadecimal, binaries
// by their lengths, and a missing handle as "none".
func (v Value) String() string { return format(reflect.ValueOf(v.v)) }

func format(v reflect.Value) string {
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return "none"
	}
	switch x := v.Interface().(type) {
	case fmt.Stringer:
		return x.String()
	case []byte:
		return fmt.Sprintf("%x", x)
	case uintptr:
		return fmt.Sprintf("%#x", x)
	case [][]byte:
		return join(len(x), func(i int) string { return strconv.Itoa(len(x[i])) + " bytes" })
	}
	switch v.Kind() {
	case reflect.Slice, reflect.Array:
		return join(v.Len(), func(i int) string { return format(v.Index(i)) })
	case reflect.Pointer:
		return v.Type().String()
	}
	return fmt.Sprintf("%+v", v)
}

func join(n int, item func(int) string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = item(i)
	}
	return strings.Join(items, ", ")
}

// Type tells which Go type a [Value] holds.
type Type int

// The types of result, each with what [Value.Any] returns and its C type.
const (
	TypeInvalid      Type = iota // nil, from the zero Value
	TypeBool                     // bool: cl_bool
	TypeUint32                   // uint32: cl_uint
	TypeUint64                   // uint64: cl_ulong
	TypeSize                     // int: size_t
	TypePointer                  // uintptr: an address
	TypeDuration                 // time.Duration: nanoseconds
	TypeVersion                  // cl.Version: cl_version
	TypeString                   // string: char[]
	TypeUUID                     // UUID
	TypeLUID                     // LUID
	TypeImageFormat              // memory.ImageFormat: cl_image_format
	TypeStatus                   // cl.Status or BuildStatus: cl_int
	TypeEnum                     // a named uint32, such as CacheType
	TypeBits                     // a named uint64, such as FPConfig: cl_bitfield
	TypeStruct                   // another struct, such as PCIAddress
	TypeHandle                   // a handle, such as *cl.Context, which may be nil
	TypeBytes                    // []byte: intermediate language, or an unknown key's reply
	TypeBinaries                 // [][]byte: unsigned char*[]
	TypeUint32s                  // []uint32: cl_uint[]
	TypeUint64s                  // []uint64: cl_ulong[], or a list of cl_properties
	TypeSizes                    // []int or [3]int: size_t[]
	TypePointers                 // []uintptr: a list of intptr_t properties
	TypeStrings                  // []string: const char*[]
	TypeNameVersions             // []NameVersion: cl_name_version[]
	TypeList                     // a slice of enums, bit sets, structs or handles
)

// types has each Type's name and, where there is just one, its Go type.
var types = [...]struct {
	name   string
	goType reflect.Type
}{
	TypeInvalid:      {name: "invalid"},
	TypeBool:         {"bool", reflect.TypeFor[bool]()},
	TypeUint32:       {"uint32", reflect.TypeFor[uint32]()},
	TypeUint64:       {"uint64", reflect.TypeFor[uint64]()},
	TypeSize:         {"size", reflect.TypeFor[int]()},
	TypePointer:      {"pointer", reflect.TypeFor[uintptr]()},
	TypeDuration:     {"duration", reflect.TypeFor[time.Duration]()},
	TypeVersion:      {"version", reflect.TypeFor[cl.Version]()},
	TypeString:       {"string", reflect.TypeFor[string]()},
	TypeUUID:         {"UUID", reflect.TypeFor[UUID]()},
	TypeLUID:         {"LUID", reflect.TypeFor[LUID]()},
	TypeImageFormat:  {"image format", reflect.TypeFor[memory.ImageFormat]()},
	TypeStatus:       {name: "status"},
	TypeEnum:         {name: "enum"},
	TypeBits:         {name: "bits"},
	TypeStruct:       {name: "struct"},
	TypeHandle:       {name: "handle"},
	TypeBytes:        {"bytes", reflect.TypeFor[[]byte]()},
	TypeBinaries:     {"binaries", reflect.TypeFor[[][]byte]()},
	TypeUint32s:      {"uint32s", reflect.TypeFor[[]uint32]()},
	TypeUint64s:      {"uint64s", reflect.TypeFor[[]uint64]()},
	TypeSizes:        {"sizes", reflect.TypeFor[[]int]()},
	TypePointers:     {"pointers", reflect.TypeFor[[]uintptr]()},
	TypeStrings:      {"strings", reflect.TypeFor[[]string]()},
	TypeNameVersions: {"name-versions", reflect.TypeFor[[]NameVersion]()},
	TypeList:         {name: "list"},
}

// String returns a short name, such as "uint32".
func (t Type) String() string {
	if t < 0 || int(t) >= len(types) {
		return "Type(" + strconv.Itoa(int(t)) + ")"
	}
	return types[t].name
}

// classify returns the Type of t, the result type of some key of this package.
func classify(t reflect.Type) Type {
	for typ, known := range types {
		if known.goType == t {
			return Type(typ)
		}
	}
	return typeOfKind[t.Kind()]
}

var typeOfKind = map[reflect.Kind]Type{
	reflect.Int32:     TypeStatus,
	reflect.Uint32:    TypeEnum,
	reflect.Uint64:    TypeBits,
	reflect.Struct:    TypeStruct,
	reflect.Pointer:   TypeHandle,
	reflect.Interface: TypeHandle,
	reflect.Array:     TypeSizes,
	reflect.Slice:     TypeList,
}
