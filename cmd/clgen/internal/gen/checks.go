package gen

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// checkMacros are the assertions. Each is defined only in a source that uses it.
var checkMacros = []struct{ name, definition string }{
	{"CLGEN_SIZE", `(T, size) _Static_assert(sizeof(T) == size, \
	#T ": Go expects size " #size CLGEN_CURE)`},
	{"CLGEN_TYPE", `(T, type, size) _Static_assert(__builtin_types_compatible_p(T, type) && sizeof(T) == size, \
	#T ": Go expects " #type " of size " #size CLGEN_CURE)`},
	{"CLGEN_PLACE", `(T, m, offset, size) _Static_assert(__builtin_offsetof(T, m) == offset && sizeof(((T *)0)->m) == size, \
	#T ", member " #m ": Go expects size " #size " at offset " #offset CLGEN_CURE)`},
	{"CLGEN_MEMBER", `(T, m, type, offset, size) _Static_assert(__builtin_offsetof(T, m) == offset && sizeof(((T *)0)->m) == size && \
	__builtin_types_compatible_p(__typeof__(((T *)0)->m), type), \
	#T ", member " #m ": Go expects " #type " of size " #size " at offset " #offset CLGEN_CURE)`},
	{"CLGEN_VALUE", `(name, value) _Static_assert(CLGEN_FOLD((name) == value && ((name) < 0) == (value < 0)), \
	#name ": Go expects " #value CLGEN_CURE)`},
	{"CLGEN_FLOAT", `(name, value) _Static_assert(CLGEN_FOLD((name) == value), \
	#name ": Go expects " #value CLGEN_CURE)`},
	// Without doubles, or with -cl-single-precision-constant, each step is rounded to a float.
	{"CLGEN_DOUBLE", `(name, value) _Static_assert(CLGEN_FOLD((name) == value || \
	sizeof(1.0) == 4 && (name) / value > 0.99999 && (name) / value < 1.00001), \
	#name ": Go expects " #value CLGEN_CURE)`},
}

// cure ends the message of each failed assertion.
const cure = "run go generate, with any -D flags of this build"

// checker writes the OpenCL C in which a device's compiler confirms what the Go code assumes.
type checker struct {
	seen       map[decl.Type]bool
	asserted   map[string]bool
	assertions []string
	records    []*decl.Record // those with a name
}

// checks returns the assertions that are appended to p's source. macros are the names that p's files define.
func checks(p *decl.Program, macros map[string]bool) string {
	c := &checker{seen: map[decl.Type]bool{}, asserted: map[string]bool{}}
	var prototypes []string
	for _, k := range p.Kernels {
		for _, param := range k.Params {
			if c.visit(param.Type); param.Typedef != "" && param.Type != nil { // the prototype hides what it points at
				c.value("", "(*("+param.Typedef+" *)0)[0]", param.Type)
			}
		}
		if len(k.Params) > 0 { // the generated Go checks the number of parameters, which is enough if there are none
			prototypes = append(prototypes, k.Prototype+";")
		}
	}
	for _, t := range p.Types {
		c.visit(t)
	}

	var text strings.Builder
	text.WriteString("\n#pragma clang diagnostic ignored \"-Weverything\"\n") // a build may have -Werror
	values := macroChecks(p.Macros)
	writeCheckMacros(&text, strings.Join(slices.Concat(values, c.assertions), "\n"))
	writeLines(&text, values)
	writeUndefs(&text, strings.Join(slices.Concat(c.assertions, prototypes), "\n"), macros)
	writeLines(&text, c.assertions)
	writePaddingChecks(&text, c.records)
	if len(prototypes) > 0 {
		fmt.Fprintf(&text, "\n#line 1 \"a kernel's parameters are not those that Go passes; %s\"\n%s\n", cure, strings.Join(prototypes, "\n"))
	}
	return text.String()
}

var identifier = regexp.MustCompile(`\b[A-Za-z_]\w*`)

// writeUndefs undefines each of the program's macros that occurs in used. That text has been preprocessed already, and
// must not be expanded again. The driver's own macros must stay: PoCL has one that renames a member called length.
func writeUndefs(text *strings.Builder, used string, macros map[string]bool) {
	for _, word := range slices.Compact(slices.Sorted(slices.Values(identifier.FindAllString(used, -1)))) {
		if macros[word] && !decl.IsReserved(word) {
			fmt.Fprintf(text, "#undef %s\n", word)
		}
	}
}

// writeCheckMacros defines those of checkMacros that the assertions use.
func writeCheckMacros(text *strings.Builder, assertions string) {
	if assertions == "" {
		return
	}
	// _Static_assert accepts a comparison of floats only if __builtin_constant_p forces it to be folded.
	fmt.Fprintf(text, "\n#define CLGEN_CURE \"; %s\"\n#define CLGEN_FOLD(x) (__builtin_constant_p(x) ? (x) : 0)\n", cure)
	for _, macro := range checkMacros {
		if strings.Contains(assertions, macro.name+"(") {
			fmt.Fprintf(text, "#define %s%s\n", macro.name, macro.definition)
		}
	}
}

func writeLines(text *strings.Builder, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(text, "\n%s\n", strings.Join(lines, "\n"))
	}
}

func (c *checker) assert(macro string, args ...any) {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = fmt.Sprint(arg)
	}
	if line := fmt.Sprintf("CLGEN_%s(%s);", macro, strings.Join(words, ", ")); !c.asserted[line] {
		c.asserted[line], c.assertions = true, append(c.assertions, line)
	}
}

// visit adds the assertions for t, and for every type that t contains or points to.
func (c *checker) visit(t decl.Type) {
	if t == nil || c.seen[t] {
		return
	}
	c.seen[t] = true
	switch t := t.(type) {
	case decl.Builtin:
		if t.VariesByDevice() {
			c.assert("SIZE", t.Name, t.Size())
		}
	case decl.Array:
		c.visit(t.Elem)
	case *decl.Address:
		c.assert("SIZE", "global void *", t.Size())
		c.visit(t.To)
	case *decl.Typedef:
		c.visit(t.Type)
		c.value(t.Name, "(*("+t.Name+" *)0)", t)
	case *decl.Enum:
		c.enum(t)
	case *decl.Record:
		c.record(t)
	}
}

// spelling returns how C names t, or "" if only its size can be compared.
func spelling(t decl.Type) string {
	t = decl.Underlying(t)
	if b, ok := t.(decl.Builtin); ok {
		return b.Name
	}
	if named := namedOf(t); named != nil {
		return named.Spelling
	}
	return ""
}

// value asserts that an expression has type t. name is that of its type, or "".
func (c *checker) value(name, expression string, t decl.Type) {
	name = cmp.Or(name, "__typeof__("+expression+")")
	if want := spelling(t); want == "" && t.Size() > 0 {
		c.assert("SIZE", name, t.Size())
	} else if want != "" && want != name {
		c.assert("TYPE", name, want, t.Size())
	}
	if a, ok := decl.Underlying(t).(decl.Array); ok {
		c.value("", expression+"[0]", a.Elem)
	}
}

func (c *checker) enum(e *decl.Enum) {
	if e.Spelling != "" {
		c.assert("SIZE", e.Spelling, e.Size())
	}
	for _, k := range e.Constants {
		c.assert("VALUE", k.Name, cInteger(k.Value))
	}
}

func (c *checker) record(r *decl.Record) {
	for _, m := range r.Members {
		c.visit(m.Type)
	}
	if r.Spelling == "" { // its members are reached from the struct around it
		return
	}
	c.members(r.Spelling, "", 0, r)
	c.assert("SIZE", r.Spelling, r.Bytes)
	c.records = append(c.records, r)
}

func (c *checker) members(outer, prefix string, offset int64, r *decl.Record) {
	for _, m := range namedMembers(r) {
		if m.Type.Size() > 0 {
			c.member(outer, prefix+m.Name, offset+m.Offset, m.Type)
		}
	}
}

func (c *checker) member(outer, path string, offset int64, t decl.Type) {
	if want := spelling(t); want != "" {
		c.assert("MEMBER", outer, path, want, offset, t.Size())
		return
	}
	c.assert("PLACE", outer, path, offset, t.Size())
	switch t := decl.Underlying(t).(type) {
	case decl.Array:
		c.member(outer, path+"[0]", offset, t.Elem)
	case *decl.Record:
		c.members(outer, path+".", offset, t)
	}
}
