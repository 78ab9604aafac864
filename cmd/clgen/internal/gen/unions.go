package gen

import (
	"fmt"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// maxNameLength limits the names that clgen makes by joining others, for things that have no name in C.
const maxNameLength = 32

// alternative is a member of a union.
type alternative struct {
	decl.Member
	typ   string // in Go
	field string // for an anonymous union, the struct's field that holds its bytes
}

// alternatives declares the types in a union, and returns its members.
func (w *typeWriter) alternatives(union *decl.Record, cName, field string) (members []alternative) {
	for _, m := range namedMembers(union) {
		members = append(members, alternative{m, w.goType(m.Type, memberPath(cName, m.Name)).expr, field})
	}
	return members
}

// memberPath returns the name to give a member's type if that has no name of its own.
func memberPath(outer, member string) string {
	if path := outer + "." + member; len(exported(path)) <= maxNameLength {
		return path
	}
	outermost, _, _ := strings.Cut(outer, ".")
	return outermost + "." + member
}

// unionField returns the name for the bytes of an anonymous union.
func unionField(union *decl.Record) string {
	var names []string
	for _, m := range namedMembers(union) {
		names = append(names, exported(m.Name))
	}
	if joined := strings.Join(names, "Or"); len(joined) <= maxNameLength {
		return joined
	}
	return names[0] + "Union"
}

func describe(members []alternative) string {
	var list []string
	for _, m := range members {
		text := m.Name + " " + m.typ
		if m.Offset > 0 {
			text += fmt.Sprintf(" at byte %d", m.Offset)
		}
		list = append(list, text)
	}
	return strings.Join(list, ", ")
}

// accessors returns a getter and a setter for each of members, as methods of a type with
// these fields. They copy bytes, as a union need not be aligned in Go.
func (w *typeWriter) accessors(typeName string, fields scope, members []alternative) string {
	if len(members) == 0 {
		return ""
	}
	for _, name := range w.neighbours.methodsOf(typeName) {
		fields[name] = true
	}
	var getters []string
	for _, m := range members { // first, so that no setter takes a member's name
		getters = append(getters, fields.claim(exported(m.Name)))
	}
	var text strings.Builder
	for i, m := range members {
		size := m.Type.Size()
		if size == 0 {
			continue
		}
		stored := fmt.Sprintf("*(*[%d]byte)(%s[%d:])", size, strings.TrimSuffix("u."+m.field, "."), m.Offset)
		value := fmt.Sprintf("*(*[%d]byte)(%s.Pointer(&v))", size, w.imports.use("unsafe"))
		intro := fmt.Sprintf("%s returns the union's member %s.", getters[i], m.Name)
		if m.Remark != "" {
			m.Comment = append(m.Comment, m.Remark)
		}
		fmt.Fprintf(&text, "\n%sfunc (u %s) %s() (v %s) {\n%s = %s\nreturn v\n}\n", comment([]string{intro}, m.Comment), typeName, getters[i], m.typ, value, stored)
		setter := fields.claim("Set" + getters[i])
		intro = fmt.Sprintf("%s stores the union's member %s, and leaves its other bytes alone.", setter, m.Name)
		fmt.Fprintf(&text, "\n%sfunc (u *%s) %s(v %s) {\n%s = %s\n}\n", comment([]string{intro}), typeName, setter, m.typ, stored, value)
	}
	return text.String()
}
