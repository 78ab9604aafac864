package algo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/cl/memory"
)

// code is a program's own part, which goes before the kernels' files.
type code struct {
	functions   string // with users' texts; they come first, so that no other name is in their way
	definitions string // for the kernels
}

func (a code) plus(b code) code {
	return code{a.functions + b.functions, a.definitions + b.definitions}
}

// code returns f as a function of OpenCL C, with the macros that kernels/common.cl describes.
// The operand i is a long, and the others are of type operand.
func (f function) code(result, operand string) code {
	return code{f.declaration(result, operand), f.macros()}
}

func (f function) declaration(result, operand string) string {
	var s text
	for _, p := range f.params {
		s.add(p.typ.Declaration)
	}
	s.add("static inline __attribute__((always_inline)) ", result, " ", snippet.Prefix, f.name, "(")
	for n, name := range f.operands {
		if n > 0 {
			s.add(", ")
		}
		if name == "i" {
			s.add("const long i")
		} else {
			s.add("const ", operand, " ", name)
		}
	}
	for _, p := range f.params {
		if p.isPointer() {
			s.add(", ", f.pointee(p), " *const ", p.name)
		} else {
			s.add(", const ", p.typeName, " ", p.name)
		}
	}
	s.add(") {")
	if f.alias != "" {
		s.add(typedef(operand, f.alias))
	}
	s.add(strings.ReplaceAll(f.form, "@", "\n#line 1 \""+f.name+"\"\n"+f.text.Text), "}\n")
	return s.String()
}

func (f function) macros() string {
	restrict := "restrict "
	if f.mayAlias() {
		restrict = ""
	}
	var params, args, call text
	for n, p := range f.params {
		name := f.name + "_" + strconv.Itoa(n)
		if p.isPointer() {
			params.add(", global void *", restrict, name, "_buffer, long ", name, "_offset")
			args.add(", ", name, "_buffer, ", name, "_offset")
			call.add(", (", f.pointee(p), " *)", name, "_buffer + ", name, "_offset")
		} else {
			params.add(", ", p.typeName, " ", name)
			args.add(", ", name)
			call.add(", ", name)
		}
	}
	return "#define " + f.name + "_PARAMS " + params.String() +
		"\n#define " + f.name + "_ARGS " + args.String() +
		"\n#define " + f.name + "(" + strings.Join(f.operands, ", ") + ") " +
		snippet.Prefix + f.name + "(" + strings.Join(f.operands, ", ") + call.String() + ")\n"
}

// pointee is the type that p points at, with its qualifiers.
func (f function) pointee(p param) string {
	if f.use == reads || p.span.flags&memory.ReadOnly != 0 {
		return "const global " + p.typeName
	}
	return "global " + p.typeName
}

// mayAlias reports whether a write through one of f's pointers could show through another.
func (f function) mayAlias() bool {
	if f.use == reads {
		return false
	}
	spans := f.spans()
	for i, s := range spans {
		if slices.ContainsFunc(spans[:i], s.overlaps) {
			return true
		}
	}
	return false
}

// text builds source. It runs on every call, where package fmt would cost as much as a launch.
type text struct{ strings.Builder }

func (s *text) add(pieces ...string) {
	if s.Cap() == 0 {
		s.Grow(256)
	}
	for _, piece := range pieces {
		s.WriteString(piece)
	}
}
