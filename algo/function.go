package algo

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/algo/internal/translate"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

// role is the purpose that a user's text serves in a kernel, such as the test of a filter.
type role struct {
	name     string   // names the text in errors and in the compiler's log, and is the macro by which kernels call it
	operands []string // the variables that the kernel supplies: see isElement
	result   translate.Result
	use      access // what the text does with its buffers; 0 for a body, which may read or write any
	argsOf   *role  // if not nil, the text shares that role's arguments, so a launch passes them only once
}

var (
	bodyRole        = &role{name: "body", operands: []string{"i"}}
	termRole        = &role{name: "term", operands: []string{"i"}, result: translate.Element, use: reads}
	segmentTermRole = &role{name: "term", operands: []string{"i", "segment", "j"}, result: translate.Element, use: reads}
	combineRole     = &role{name: "combine", operands: []string{"a", "b"}, result: translate.Element, use: reads}
	keepRole        = &role{name: "keep", operands: []string{"i", "x"}, result: translate.Truth, use: reads}
	keepIndexRole   = &role{name: "keep", operands: []string{"i"}, result: translate.Truth, use: reads}
	emitRole        = &role{name: "emit", operands: []string{"i"}, result: translate.Element, use: reads, argsOf: keepIndexRole}
	binRole         = &role{name: "bin", operands: []string{"i", "x"}, result: translate.Bin, use: reads}
)

// isElement reports whether an operand is an element. The others are indexes, of type long.
func isElement(operand string) bool { return operand == "x" || operand == "a" || operand == "b" }

// function is a user's text with its arguments. The arguments' values have been checked. The text and the arguments'
// names are checked only when a program is built, so that a call which finds it cached need not parse them.
type function struct {
	*role
	text   string
	params []param
	// readsOutput says that the kernel writes what the text reads, as a scan in place does.
	readsOutput bool
}

// maxArgumentBytes limits one function's arguments. Every device allows a kernel 1024 bytes, which must hold those of
// two functions, an operation's identity, and the kernel's own.
const maxArgumentBytes = 320

// newFunction checks the arguments of a text that will run for each i below n.
func (c *call) newFunction(r *role, text string, n int, args []Arg) (function, error) {
	f, first, bytes := function{role: r, text: text}, len(c.params), 0
	for _, a := range args {
		p, err := c.bind(a, r.use)
		if err != nil {
			return f, err
		}
		if p.isPointer() {
			bytes = compute.RoundUp(bytes, 8) + 16
		} else {
			bytes = compute.RoundUp(bytes, p.typ.Align) + p.typ.Size
		}
		if bytes > maxArgumentBytes {
			return f, library.Refuse(compute.ErrOverLimit, "with %s the arguments of %s exceed %d bytes, of which a buffer takes 16", p.name, r.name, maxArgumentBytes)
		}
		if p.isPointer() && p.span.len < n {
			if s, err := snippet.Parse(text); err == nil && s.AlwaysIndexes(p.name) {
				return f, library.Invalid("%s has %d elements, and %v needs %d", p.name, p.span.len, f, n)
			}
		}
		c.params = append(c.params, p)
	}
	f.params = slices.Clip(c.params[first:])
	return f, nil
}

// parse checks the text and the names.
func (f function) parse() (snippet.Snippet, error) {
	s, err := snippet.Parse(f.text)
	if err != nil {
		return s, library.Invalid("%v %v", f, err)
	}
	for n, p := range f.params {
		switch err := snippet.CheckName(p.name); {
		case err != nil:
			return s, library.Invalid("the name %.80q %v", p.name, err)
		case slices.Contains(f.operands, p.name):
			return s, library.Invalid("the name %q already has a meaning in %s", p.name, f.name)
		case slices.ContainsFunc(f.params[:n], func(other param) bool { return other.name == p.name }):
			return s, library.Invalid("the name %q is given twice", p.name)
		}
	}
	return s, nil
}

// String names f in an error.
func (f function) String() string {
	const longest = 80
	text := strings.TrimSpace(f.text)
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return f.name + " " + strconv.Quote(text)
}

// appendSignature adds to key everything that f's generated code depends on. Strings are prefixed with their lengths,
// so that different functions cannot give the same bytes.
func (f function) appendSignature(key []byte) []byte {
	add := func(s string) { key = append(binary.AppendUvarint(key, uint64(len(s))), s...) }
	add(f.text)
	key = append(binary.AppendUvarint(key, uint64(len(f.params))), byte(compute.Bit(f.mayAlias())))
	for _, p := range f.params {
		add(p.name)
		add(p.typeName)
		key = append(binary.AppendUvarint(key, p.typ.ID), byte(p.origin))
		add(f.qualifiers(p))
	}
	return key
}

// qualifiers returns the words that precede a pointer's type in its declaration, or "" if p is a value.
func (f function) qualifiers(p param) string {
	switch {
	case !p.isPointer():
		return ""
	case f.use == reads || p.span.flags&memory.ReadOnly != 0:
		return "const global"
	}
	return "global"
}

// mayAlias reports whether memory that one of f's pointers reaches may be written through another pointer, which rules
// out restrict.
func (f function) mayAlias() bool {
	if f.use == reads {
		return f.readsOutput
	}
	for n, p := range f.params {
		for _, other := range f.params[:n] {
			if p.isPointer() && other.isPointer() && p.span.overlaps(other.span) {
				return true
			}
		}
	}
	return false
}

// spans returns the buffers that f names.
func (f function) spans() (all []span) {
	for _, p := range f.params {
		if p.isPointer() {
			all = append(all, p.span)
		}
	}
	return all
}

// appendArguments adds the arguments for f's macro name_PARAMS.
func (f function) appendArguments(args []any) []any {
	for _, p := range f.params {
		if p.isPointer() {
			args = p.span.appendArguments(args)
		} else {
			args = append(args, p.value)
		}
	}
	return args
}
