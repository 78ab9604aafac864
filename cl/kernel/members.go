package kernel

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl/internal/object"
)

// A Go struct is compared with the device's by offsets, sizes and kinds alone, since members' names are
// not known. Either side may name its padding, pack integers into wider ones, or keep anything as bytes.
// So a field is refused only if it clashes with a member in its place, or has been displaced from one.

// memberMismatch says why the first bytes of t do not match the members of p's type, or returns "".
func (p *param) memberMismatch(t reflect.Type) string {
	if p.layout.Members == "" || isNumbers(t) {
		return ""
	}
	if slices.Contains(p.acceptedStructs, t) { // comparing allocates, which a launch must not do again
		return ""
	}
	c := newComparison(fieldsOf(t, p.layout.Size), p.layout.Members)
	for _, f := range c.fields {
		if f.isBytes {
			continue
		}
		for i, n := range f.numbers {
			if member, clashes := c.clash(n, f.isSigned); clashes {
				return c.explain(f, n, p.UserType(), member.String())
			}
			if i == 0 && c.isDisplaced(f) {
				return c.explain(f, n, p.UserType(), "padding")
			}
		}
	}
	p.acceptedStructs = append(p.acceptedStructs, t)
	return ""
}

func (n number) String() string {
	if n.isFloat {
		return "a float of " + byteCount(n.size)
	}
	return "an integer of " + byteCount(n.size)
}

// comparison is a Go struct laid over the device's.
type comparison struct {
	fields  []field
	inField []bool // for each byte
	letters string // object.Layout.Members
	members []number

	// Counts by number.typeAlone. unmatched has the members that no field overlaps. inPadding has the Go
	// numbers that lie in the device's padding, and whose field starts there too.
	unmatched, inPadding map[number]int
}

func newComparison(fields []field, letters string) *comparison {
	c := &comparison{
		fields: fields, inField: make([]bool, len(letters)), letters: letters, members: membersOf(letters),
		unmatched: map[number]int{}, inPadding: map[number]int{},
	}
	for _, f := range fields {
		for _, n := range f.numbers {
			for i := n.offset; i < n.end(); i++ {
				c.inField[i] = true
			}
			if !f.isBytes && c.isPadding(f.numbers[0]) && c.isPadding(n) {
				c.inPadding[n.typeAlone()]++
			}
		}
	}
	for _, m := range c.members {
		if !slices.Contains(c.inField[m.offset:m.end()], true) {
			c.unmatched[m.typeAlone()]++
		}
	}
	return c
}

// membersOf lists the numbers in a Layout.Members.
func membersOf(letters string) (members []number) {
	for offset, letter := range []byte(letters) {
		if letter == object.IntegerMember || letter == object.FloatMember {
			size := len(letters) - offset - len(strings.TrimLeft(letters[offset+1:], string(object.RestOfMember)))
			members = append(members, number{offset, size, letter == object.FloatMember && size > 2})
		}
	}
	return members
}

// isPadding reports whether the device has no member in the place of n. The probe cannot tell a bool from
// padding, so such a byte counts as a member under an integer, and as padding under a float.
func (c *comparison) isPadding(n number) bool {
	return len(c.under(n)) == 0 && (n.isFloat || !strings.ContainsRune(c.letters[n.offset:n.end()], object.BoolMember))
}

// under returns the members that overlap n.
func (c *comparison) under(n number) []number {
	first, _ := slices.BinarySearchFunc(c.members, n.offset+1, func(m number, end int) int { return m.end() - end })
	last, _ := slices.BinarySearchFunc(c.members, n.end(), func(m number, offset int) int { return m.offset - offset })
	return c.members[first:last]
}

// clash finds a member in the place of n that n cannot stand for.
func (c *comparison) clash(n number, isSigned bool) (member number, found bool) {
	under := c.under(n)
	if len(under) == n.size && under[0].size == 1 { // the device keeps it as bytes
		return member, false
	}
	for _, m := range under {
		switch {
		case m == n:
		case m.isFloat || n.isFloat, !m.contains(n) && !n.contains(m):
			return m, true
		case isSigned && len(under) == 1 && c.losesSign(n, m):
			return m, true
		}
	}
	return member, false
}

// losesSign reports whether the integer n is wider or narrower than the only member in its place,
// with padding for the difference. A member of one byte may be a flag, which has no sign to lose.
func (c *comparison) losesSign(n, member number) bool {
	if member.size < n.size {
		return member.size > 1
	}
	return slices.Contains(c.inField[member.offset:member.end()], false)
}

// isDisplaced reports whether f seems to be a member at the wrong offset: it starts in the device's
// padding, while some members of its type have no field. That alone could be padding which each side has
// named in a different place. So f must also end in a member, or the Go numbers of its type in padding
// must be exactly as many as those members.
func (c *comparison) isDisplaced(f field) bool {
	first := f.numbers[0]
	unmatched := c.unmatched[first.typeAlone()]
	if !c.isPadding(first) || unmatched == 0 {
		return false
	}
	return !c.isPadding(f.numbers[len(f.numbers)-1]) || unmatched == c.inPadding[first.typeAlone()]
}

// explain words the mismatch of n, a number of f, in whose place the device's type has something else.
func (c *comparison) explain(f field, n number, typeName, inItsPlace string) string {
	name, goType := f.name, f.goType
	if i := slices.Index(f.numbers, n); i > 0 && goType.Kind() == reflect.Array && goType.Len() == len(f.numbers) {
		name, goType = fmt.Sprintf("%s[%d]", name, i), goType.Elem()
	}
	text := fmt.Sprintf("whose field %s is a %v at offset %d, where %s has %s", name, goType, n.offset, typeName, inItsPlace)
	if member, found := c.counterpart(n); found {
		text += fmt.Sprintf("; the device seems to have it at offset %d", member.offset)
	}
	return text + "; " + memberAdvice
}

const memberAdvice = paddingAdvice + "; a field named _ or an array of bytes is not compared"

// counterpart finds the nearest member of n's type that no earlier number of the Go struct has taken.
func (c *comparison) counterpart(n number) (nearest number, found bool) {
	taken := map[number]bool{}
	for _, f := range c.fields {
		for _, other := range f.numbers {
			taken[other] = other.offset < n.offset
		}
	}
	for _, m := range c.members {
		if m.typeAlone() == n.typeAlone() && !taken[m] && (!found || m.distanceFrom(n) < nearest.distanceFrom(n)) {
			nearest, found = m, true
		}
	}
	return nearest, found
}
