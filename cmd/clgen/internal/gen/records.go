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
	what, b := "the struct "+cName, recordBody{align: 1, fields: scope{}}
	if r.Union {
		b.text, b.alternatives = bytesOf(r.Bytes).expr, w.alternatives(r, cName, "")
		what = "the bytes of the union " + cName + ": " + describe(b.alternatives)
		b.definition = b.text + what
	} else {
		w.fillStruct(&b, r, cName)
	}
	names, isNew := w.share(b.definition, cName)
	if isNew {
		intro := comment([]string{fmt.Sprintf("%s is %s.", names[0], what)}, r.Comment)
		w.declarations = append(w.declarations, fmt.Sprintf("%stype %s %s\n%s", intro, names[0], b.text, w.accessors(names[0], b.fields, b.alternatives)))
	}
	return goType{names[0], b.align}
}

// recordBody is the Go form of a struct or a union, before it has a name.
type recordBody struct {
	text         string
	definition   string // the same without the user's comments
	align        int64
	fields       scope
	alternatives []alternative // a union's members, or those of a struct's anonymous unions
}

func (w *typeWriter) fillStruct(b *recordBody, r *decl.Record, cName string) {
	var text, definition strings.Builder
	end := int64(0)
	add := func(above []string, field, ours, theirs string) {
		text.WriteString(comment(above) + field + remark(ours, theirs) + "\n")
		definition.WriteString(field + remark(ours) + "\n")
	}
	padTo := func(offset int64) {
		if offset > end {
			add(nil, "_ "+bytesOf(offset-end).expr, "", "")
		}
	}
	for _, m := range flatten(r, 0) {
		size := m.Type.Size()
		if size == 0 { // Go would add padding for it at the end
			text.WriteString(comment([]string{fmt.Sprintf("%s, at byte %d, has no size.", m.Name, m.Offset)}))
			continue
		}
		padTo(m.Offset)
		end = m.Offset + size
		if m.Name == "" {
			union := m.Type.(*decl.Record)
			field := b.fields.claim(unionField(union))
			members := w.alternatives(union, cName, field)
			add(m.Comment, field+" "+bytesOf(size).expr, "a union of "+describe(members), m.Remark)
			b.alternatives = append(b.alternatives, members...)
			continue
		}
		g, why := w.field(m, r, cName)
		field := b.fields.claim(exported(m.Name))
		if field != exported(m.Name) {
			why = strings.TrimSuffix(m.Name+": "+why, ": ")
		}
		add(m.Comment, field+" "+g.expr, why, m.Remark)
		b.align = max(b.align, g.align)
	}
	padTo(r.Bytes)
	b.text, b.definition = "struct {\n"+text.String()+"}", "struct "+definition.String()
}

// field returns the Go type for m, a member of in, and a remark for the field if the type alone would mislead.
func (w *typeWriter) field(m decl.Member, in *decl.Record, cName string) (g goType, why string) {
	g = w.goType(m.Type, memberPath(cName, m.Name))
	if m.Offset%g.align != 0 || in.Bytes%g.align != 0 {
		return bytesOf(m.Type.Size()), fmt.Sprintf("the bytes of %s, which Go would align", g.expr)
	}
	switch t := elementOf(m.Type).(type) {
	case *decl.Address:
		why = "a pointer; see memory.SVM.Address"
	case decl.Builtin:
		if t.VariesByDevice() || t.Lanes == 4 && strings.HasSuffix(t.Name, "3") {
			why = t.Name
		}
	}
	return g, why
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

// namedMembers returns every member that C can name directly in r, including those of its anonymous structs and unions.
func namedMembers(r *decl.Record) (members []decl.Member) {
	for _, m := range r.Members {
		if m.Name != "" {
			members = append(members, m)
			continue
		}
		for _, inner := range namedMembers(m.Type.(*decl.Record)) {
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
