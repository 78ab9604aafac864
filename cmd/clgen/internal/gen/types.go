package gen

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// goType is the Go form of a C type, of the same size.
type goType struct {
	expr  string
	align int64 // in Go, on a 64-bit system
}

var goScalars = map[string]string{
	"char": "int8", "uchar": "uint8", "short": "int16", "ushort": "uint16", "int": "int32", "uint": "uint32",
	"long": "int64", "ulong": "uint64", "float": "float32", "double": "float64",
}

func bytesOf(size int64) goType { return goType{fmt.Sprintf("[%d]byte", size), 1} }

// typeWriter declares the Go types of one output file.
type typeWriter struct {
	prefix     string
	program    string // the Go name of the program being written, which goes in front of a name that is taken
	scope      scope
	imports    *imports
	neighbours *neighbours

	known    map[decl.Type]goType
	pointees []decl.Type
	markers  map[string]marker // by hash: those of this file, and those that it refers to

	declarations  []string
	own, borrowed []marker
	notes         []string
}

// declare returns the Go form of t, once t and all that it leads to are declared.
func (w *typeWriter) declare(t decl.Type) string {
	g := w.goType(t, "")
	for ; len(w.pointees) > 0; w.pointees = w.pointees[1:] {
		w.goType(w.pointees[0], "")
	}
	return g.expr
}

// goType returns the Go form of t, and declares it if need be, but only queues the types that it points to. An unnamed
// struct is named after path, the member that has it.
func (w *typeWriter) goType(t decl.Type, path string) goType {
	g, ok := w.known[t]
	if ok {
		return g
	}
	switch t := t.(type) {
	case decl.Builtin:
		g = goType{goScalars[t.Scalar], t.Size() / t.Lanes}
		if t.Scalar == "half" {
			g.expr = w.imports.use("cl") + ".Half"
		}
		if t.Lanes > 1 {
			g.expr = fmt.Sprintf("[%d]%s", t.Lanes, g.expr)
		}
	case decl.Array:
		g = w.goType(t.Elem, path)
		g.expr = fmt.Sprintf("[%d]%s", t.Len, g.expr)
	case *decl.Address:
		if g = (goType{"uint64", 8}); t.To != nil {
			w.pointees = append(w.pointees, t.To)
		}
	case *decl.Typedef:
		g = w.typedef(t)
	case *decl.Enum:
		g = w.enum(t)
	case *decl.Record:
		g = w.record(t, path)
	}
	w.known[t] = g
	return g
}

// share returns the Go names for cNames: a C type with this definition, and its enumerators. If this file or another
// has declared the type, they are the names that it has there. Otherwise share claims new ones and sets isNew, and the
// caller must write the declaration.
func (w *typeWriter) share(definition string, cNames ...string) (names []string, isNew bool) {
	return w.shareAs("clgen", w.claim, definition, cNames...)
}

// shareAs is share with two more parameters: kind starts the marker's name, and claim chooses each Go name.
func (w *typeWriter) shareAs(kind string, claim func(string) string, definition string, cNames ...string) (names []string, isNew bool) {
	hash := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Appendln(nil, w.prefix, cNames, definition)))
	if m, ok := w.markers[hash]; ok {
		return m.Names, false
	}
	if m, ok := w.neighbours.markers[hash]; ok {
		w.markers[hash], w.borrowed = m, append(w.borrowed, m)
		return m.Names, false
	}
	for _, cName := range cNames {
		names = append(names, claim(cName))
	}
	m := marker{kind + names[0] + "_" + hash, names}
	w.markers[hash], w.own = m, append(w.own, m)
	return names, true
}

func (w *typeWriter) claim(cName string) string {
	usual := w.prefix + exported(cName)
	second := w.program + exported(cName)
	if usual == w.program {
		second = usual + "Type"
	}
	name := w.scope.claim(usual, second)
	if name != usual {
		w.notes = append(w.notes, fmt.Sprintf("%s is named %s, as %s has a %s", cName, name, cmp.Or(w.neighbours.fileOf[usual], "the output"), usual))
	}
	return name
}

func (w *typeWriter) typedef(t *decl.Typedef) goType {
	g := w.goType(t.Type, "")
	if inner := namedOf(t.Type); inner != nil && exported(inner.Name) == exported(t.Name) {
		return g // as in typedef struct particle { … } particle
	}
	names, isNew := w.share("= "+g.expr, t.Name)
	if isNew {
		intro := fmt.Sprintf("%s is the typedef %s.", names[0], t.Name)
		w.declarations = append(w.declarations, fmt.Sprintf("%stype %s = %s\n", comment([]string{intro}, t.Comment), names[0], g.expr))
	}
	return goType{names[0], g.align}
}

func namedOf(t decl.Type) *decl.Named {
	switch t := t.(type) {
	case *decl.Record:
		return &t.Named
	case *decl.Enum:
		return &t.Named
	case *decl.Typedef:
		return &t.Named
	}
	return nil
}

// enum declares a type and its constants, or untyped constants if the enum has no name.
func (w *typeWriter) enum(e *decl.Enum) goType {
	g := w.goType(e.Base, "")
	cNames, definition := []string{}, []string{"enum", g.expr}
	if e.Name != "" {
		cNames = append(cNames, e.Name)
	}
	for _, k := range e.Constants {
		cNames, definition = append(cNames, k.Name), append(definition, k.Value.String())
	}
	names, isNew := w.share(strings.Join(definition, " "), cNames...)

	var text strings.Builder
	typeName := ""
	if e.Name == "" {
		text.WriteString(comment(e.Comment))
	} else {
		typeName, names = names[0], names[1:]
		intro := fmt.Sprintf("%s is the enum %s.", typeName, e.Name)
		fmt.Fprintf(&text, "%stype %s %s\n\n// The values of %[2]s.\n", comment([]string{intro}, e.Comment), typeName, g.expr)
		g.expr = typeName
	}
	text.WriteString("const (\n")
	for i, k := range e.Constants {
		text.WriteString(w.constant(k.Name, names[i], typeName, k.Value.String(), k.Comment, k.Remark))
	}
	if isNew {
		w.declarations = append(w.declarations, text.String()+")\n")
	}
	return g
}

// constant returns the line that declares a constant, with its comments.
func (w *typeWriter) constant(cName, name, typeName, value string, above []string, beside string) string {
	if name == w.prefix+exported(cName) {
		cName = "" // the C name is obvious, and needs no remark
	}
	return fmt.Sprintf("%s%s %s = %s%s\n", comment(above), name, typeName, value, remark(cName, beside))
}
