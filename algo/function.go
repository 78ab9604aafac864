package algo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/internal/compute"
)

// role is a use that kernels have for a user's text.
type role struct {
	name     string   // in errors, in the compiler's log, and of the macro that calls it
	operands []string // the names that the kernel supplies
	alias    string   // a name for the operands' type, if the text has one
	form     string   // the function's body, with @ for the text
	use      access   // of the buffers that it names
}

// The roles.
var (
	bodyRole    = &role{name: "body", operands: []string{"i"}, form: "@;"}
	termRole    = &role{name: "term", operands: []string{"i"}, form: "return (@);", use: reads}
	combineRole = &role{name: "combine", operands: []string{"a", "b"}, alias: "T", form: "return (@);", use: reads}
	keepRole    = &role{name: "keep", operands: []string{"i", "x"}, form: "return (@);", use: reads}
	// A plain conversion would put -0.5 in bin 0, and NaN anywhere.
	binRole = &role{name: "bin", operands: []string{"i", "x"}, form: "return (@) >= 0 ? convert_long_sat(+(@)) : -1;", use: reads}
)

// function is a user's text with its arguments, which have been checked.
type function struct {
	*role
	text   snippet.Snippet
	params []param
}

// maxArgumentBytes leaves room for a kernel's own in the 1024 that every device allows. A
// kernel has up to two functions, and an identity.
const maxArgumentBytes = 320

// newFunction checks text, which is used for each i below n, and args.
func (c *call) newFunction(r *role, text string, n int, args []Arg) (f function, err error) {
	f = function{role: r, params: make([]param, 0, min(len(args), maxArgumentBytes))}
	if f.text, err = snippet.Parse(text); err != nil {
		return f, library.Invalid("%s %v", f.describe(text), err)
	}
	bytes := 0
	for _, a := range args {
		if err := f.checkName(a.name); err != nil {
			return f, err
		}
		p, err := c.bind(a, r.use)
		if err != nil {
			return f, err
		}
		if p.isPointer() && p.span.len < n && f.text.AlwaysIndexes(p.name) {
			return f, library.Invalid("%s has %d elements, and %s needs %d", p.name, p.span.len, f.describe(text), n)
		}
		if p.isPointer() {
			bytes = compute.RoundUp(bytes, 8) + 16
		} else {
			bytes = compute.RoundUp(bytes, p.typ.Align) + p.typ.Size
		}
		if bytes > maxArgumentBytes {
			return f, library.Refuse(compute.ErrOverLimit, "with %s the arguments of %s exceed %d bytes, of which a buffer takes 16", p.name, r.name, maxArgumentBytes)
		}
		f.params = append(f.params, p)
	}
	return f, nil
}

func (f function) checkName(name string) error {
	switch err := snippet.CheckName(name); {
	case err != nil:
		return library.Invalid("the name %.80q %v", name, err)
	case slices.Contains(f.operands, name) || name == f.alias:
		return library.Invalid("the name %q already has a meaning in %s", name, f.name)
	case slices.ContainsFunc(f.params, func(p param) bool { return p.name == name }):
		return library.Invalid("the name %q is given twice", name)
	}
	return nil
}

// describe names a text in an error.
func (r *role) describe(text string) string {
	const longest = 80
	if text = strings.TrimSpace(text); len(text) > longest {
		text = text[:longest] + "…"
	}
	return r.name + " " + strconv.Quote(text)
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

// arguments returns what a launch passes for the parameters in f's macro.
func (f function) arguments() []any {
	args := make([]any, 0, 2*len(f.params))
	for _, p := range f.params {
		if p.isPointer() {
			args = append(args, p.span.buffer, int64(p.span.offset))
		} else {
			args = append(args, p.value)
		}
	}
	return args
}
