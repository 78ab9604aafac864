package gen

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// record declares a struct with its padding, or a union as its bytes.
func (w *typeWriter) record(r *decl.Record, path string) goType {
	cName := cmp.Or(r.Name, path)
	what := "the struct " + cName
	if r.Union {
		what = "the bytes of the union " + cName
	}
	var body, definition string
	align := int64(1)
	if r.Union {
		body, what = bytesOf(r.Bytes).expr, what+": "+w.alternatives(r, cName)
		definition = body + what
	} else {
		body, definition, align = w.structBody(r, cName)
	}
	names, isNew := w.share(definition, cName)
	if isNew {
		intro := fmt.Sprintf("%s is %s.", names[0], what)
		w.declarations = append(w.declarations, fmt.Sprintf("%stype %s %s\n", comment([]string{intro}, r.Comment), names[0], body))
	}
	return goType{names[0], align}
}

// structBody returns a struct type with its comments, the same without the user's, and its alignment.
func (w *typeWriter) structBody(r *decl.Record, cName string) (body, definition string, align int64) {
	fields, end := scope{}, int64(0)
	add := func(above []string, field, ours, theirs string) {
		body += comment(above) + field + remark(ours, theirs) + "\n"
		definition += field + remark(ours) + "\n"
	}
	padTo := func(offset int64) {
		if offset > end {
			add(nil, "_ "+bytesOf(offset-end).expr, "", "")
		}
	}
	align = 1
	for _, m := range flatten(r, 0) {
		size := m.Type.Size()
		if size == 0 { // Go would add padding for it at the end
			body += comment([]string{fmt.Sprintf("%s, at byte %d, has no size.", m.Name, m.Offset)})
			continue
		}
		padTo(m.Offset)
		name, g, why := w.field(m, r, cName)
		field := fields.claim(name)
		if field != name {
			why = strings.TrimSuffix(m.Name+": "+why, ": ")
		}
		add(m.Comment, field+" "+g.expr, why, m.Remark)
		align, end = max(align, g.align), m.Offset+size
	}
	padTo(r.Bytes)
	return "struct {\n" + body + "}", "struct " + definition, align
}

// field returns the name and type for m, and says what they do not tell.
func (w *typeWriter) field(m decl.Member, in *decl.Record, cName string) (name string, g goType, why string) {
	if m.Name == "" {
		union := m.Type.(*decl.Record)
		var names []string
		for _, alternative := range leaves(union) {
			names = append(names, exported(alternative.Name))
		}
		return strings.Join(names, "Or"), bytesOf(union.Bytes), "a union of " + w.alternatives(union, cName)
	}
	g = w.goType(m.Type, cName+"."+m.Name)
	if m.Offset%g.align != 0 || in.Bytes%g.align != 0 {
		return exported(m.Name), bytesOf(m.Type.Size()), fmt.Sprintf("the bytes of %s, which Go would align", g.expr)
	}
	switch t := elementOf(m.Type).(type) {
	case *decl.Address:
		why = "a pointer; see memory.SVM.Address"
	case decl.Builtin:
		if t.VariesByDevice() || t.Lanes == 4 && strings.HasSuffix(t.Name, "3") {
			why = t.Name
		}
	}
	return exported(m.Name), g, why
}

// alternatives declares the types in a union, and lists its members.
func (w *typeWriter) alternatives(union *decl.Record, cName string) string {
	var list []string
	for _, m := range leaves(union) {
		text := m.Name + " " + w.goType(m.Type, cName+"."+m.Name).expr
		if m.Offset > 0 {
			text += fmt.Sprintf(" at byte %d", m.Offset)
		}
		list = append(list, text)
	}
	return strings.Join(list, ", ")
}

// flatten returns the members of r, which lies at offset, with those of its anonymous structs.
func flatten(r *decl.Record, offset int64) (members []decl.Member) {
	for _, m := range r.Members {
		m.Offset += offset
		if inner, _ := m.Type.(*decl.Record); m.Name == "" && !inner.Union {
			members = append(members, flatten(inner, m.Offset)...)
		} else {
			members = append(members, m)
		}
	}
	return members
}

// leaves returns all that C names as members of r: those of its anonymous unions too.
func leaves(r *decl.Record) (members []decl.Member) {
	for _, m := range r.Members {
		if m.Name != "" {
			members = append(members, m)
			continue
		}
		for _, inner := range leaves(m.Type.(*decl.Record)) {
			inner.Offset += m.Offset
			members = append(members, inner)
		}
	}
	return members
}

// elementOf returns t without its arrays.
func elementOf(t decl.Type) decl.Type {
	if a, ok := t.(decl.Array); ok {
		return elementOf(a.Elem)
	}
	return t
}
