package kernel

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/opencl/opencl/cl/internal/elem"
)

// number is a scalar in a struct, in Go or on the device. A half counts as an integer, since it
// is often handled as its bits.
type number struct {
	offset, size int
	isFloat      bool
}

func (n number) end() int                  { return n.offset + n.size }
func (n number) contains(o number) bool    { return n.offset <= o.offset && o.end() <= n.end() }
func (n number) typeAlone() number         { return number{0, n.size, n.isFloat} }
func (n number) distanceFrom(o number) int { return max(n.offset-o.offset, o.offset-n.offset) }

// field is a number, or an array of numbers, in a Go struct.
type field struct {
	name     string // such as Inner[2].Pos
	goType   reflect.Type
	numbers  []number
	isSigned bool
	isBytes  bool // it is an array of bytes, which can store anything
}

// paddingName matches the names that people give to padding, whose type means nothing.
var paddingName = regexp.MustCompile(`(?i)^(?:_|(?:pad|padding|reserved|unused|spare|dummy|filler|gap|align|alignment)(?:$|[\d_]|(?-i:[A-Z])))|(?-i:Pad|Padding)\d*$`)

// fieldsOf lists the fields in the first limit bytes of t, without its padding.
func fieldsOf(t reflect.Type, limit int) (fields []field) {
	var walk func(t reflect.Type, name string, offset int)
	walk = func(t reflect.Type, name string, offset int) {
		switch kind := t.Kind(); {
		case offset >= limit || t.Size() == 0:
		case kind == reflect.Struct:
			for i := range t.NumField() {
				if f := t.Field(i); !paddingName.MatchString(f.Name) {
					walk(f.Type, name+"."+f.Name, offset+int(f.Offset))
				}
			}
		case kind == reflect.Array && (t.Elem().Kind() == reflect.Array || t.Elem().Kind() == reflect.Struct):
			for i, step := 0, int(t.Elem().Size()); i < t.Len() && offset+i*step < limit; i++ {
				walk(t.Elem(), fmt.Sprintf("%s[%d]", name, i), offset+i*step)
			}
		default:
			if f := newField(t, strings.TrimPrefix(name, "."), offset, limit); f.numbers != nil {
				fields = append(fields, f)
			}
		}
	}
	walk(t, "", 0)
	return fields
}

func newField(t reflect.Type, name string, offset, limit int) field {
	e, _ := elem.Of(t) // cannot fail: elem.Of has accepted the struct that t is part of
	s := scalarOf(elem.Builtin{Scalar: e.Scalar, Width: 1})
	f := field{name: name, goType: t, isSigned: !s.float && !s.unsigned, isBytes: t.Kind() == reflect.Array && s.size == 1}
	for at := offset; at+s.size <= min(offset+e.Size, limit); at += s.size {
		f.numbers = append(f.numbers, number{at, s.size, s.float && s.size > 2})
	}
	return f
}
