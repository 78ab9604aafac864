// Package decl reads the declarations of an OpenCL C program that a host needs: its
// kernels, the types that they take, its enums and its numeric macros.
//
// modernc.org/cc reads C, but not OpenCL C, so it is run twice. It first preprocesses the source. The result is cut
// down to the declarations that matter, without bodies and without OpenCL's qualifiers, and cc then translates that and
// lays out the structs.
package decl

import "math/big"

// Program is what one .cl file declares.
type Program struct {
	Kernels []Kernel
	Types   []Type   // to declare even if no kernel takes them: the enums, and Options.Types
	Found   []string // the names in Options.Types that the file defines
	Macros  []Macro
	Notes   []string // on what was left out
}

// Kernel is a kernel's definition.
type Kernel struct {
	Name      string
	Comment   []string
	Params    []Param
	Prototype string // after preprocessing
}

// Param is a kernel's parameter.
type Param struct {
	Name string
	Kind ParamKind
	Type Type // of the value, or of what is pointed at; nil for void and for an opaque type

	// Typedef is the name by which a pointer was declared, if its type has one.
	Typedef string
}

// ParamKind is what a host passes for a parameter.
type ParamKind int

// The kinds of parameter.
const (
	Value   ParamKind = iota
	Pointer           // global or constant
	Local
	Image
	Sampler
	Pipe
	Queue
)

// Type is a [Builtin], an [Array], an [*Address], a [*Record], an [*Enum] or a [*Typedef].
type Type interface{ Size() int64 }

// Array is an array, which may have no elements at the end of a struct.
type Array struct {
	Elem Type
	Len  int64
}

// Address is a pointer that is stored in memory.
type Address struct {
	To Type // nil unless it is a type that has a name and can be laid out
}

// Named is what a struct, an enum and a typedef have in common.
type Named struct {
	Name     string // the tag, or else the first typedef; "" if there is neither
	Spelling string // how C refers to it: "struct particle", "particle" or ""
	Comment  []string
}

// Record is a struct or a union.
type Record struct {
	Named
	Union   bool
	Bytes   int64
	Members []Member
}

// Member is a member of a record.
type Member struct {
	Name    string // "" for an anonymous struct or union
	Type    Type
	Offset  int64
	Comment []string
	Remark  string // the comment beside it
}

// Enum is an enumeration.
type Enum struct {
	Named
	Base      Builtin
	Constants []Constant
}

// Constant is an enumerator.
type Constant struct {
	Name    string
	Value   *big.Int
	Comment []string
	Remark  string
}

// Macro is a macro that stands for a number.
type Macro struct {
	Name    string
	Value   Number
	File    string // the file that defines it; "" if a flag does, or several places
	Comment []string
	Remark  string

	NeedsDoubles bool // it names the type double, which not every device has
}

// Typedef is another name for a type.
type Typedef struct {
	Named
	Type Type
}

// Size returns sizeof.
func (a Array) Size() int64 { return a.Len * a.Elem.Size() }

// Size returns sizeof on a 64-bit device.
func (*Address) Size() int64 { return 8 }

// Size returns sizeof.
func (r *Record) Size() int64 { return r.Bytes }

// Size returns sizeof.
func (e *Enum) Size() int64 { return e.Base.Size() }

// Size returns sizeof.
func (t *Typedef) Size() int64 { return t.Type.Size() }

// Underlying returns t without its typedefs.
func Underlying(t Type) Type {
	if typedef, ok := t.(*Typedef); ok {
		return Underlying(typedef.Type)
	}
	return t
}
