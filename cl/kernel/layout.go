package kernel

import (
	"fmt"
	"reflect"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/object"
)

// The rules for structs and typedefs are looser than those for built-in types: bytes can stand for
// anything, numbers for a struct, and an integer's sign does not count.

// learnLayouts gives the parameters the layouts of their types. It may wait for a build,
// so the caller holds no lock.
func (s *state) learnLayouts() {
	if !s.TryHold() {
		return
	}
	defer s.Drop()
	layouts, final := s.Program.Layouts.Get()
	s.lock()
	defer s.unlock()
	for i := range s.params {
		p := &s.params[i]
		if l := layouts[p.UserType()]; l.Size > 0 {
			p.layout, p.goType, p.acceptedElement, p.acceptedStructs, p.current.goType = l, nil, nil, nil, nil
			p.setBuiltin(elem.ParseBuiltin(l.Builtin))
			if l.Builtin == object.SamplerType {
				p.class, p.access = samplerClass, 0
			}
		}
	}
	if final {
		s.lacksLayouts.Store(false)
	}
}

// wanted describes p's type, whose layout is known.
func (p *param) wanted() string {
	if p.builtin.Width > 0 {
		return fmt.Sprintf("%s is %v, of %s", p.UserType(), p.builtin, byteCount(p.layout.Size))
	}
	return fmt.Sprintf("%s has %s", p.UserType(), byteCount(p.layout.Size))
}

func byteCount(n int) string {
	if n == 1 {
		return "1 byte"
	}
	return fmt.Sprint(n, " bytes")
}

const paddingAdvice = "give the Go type the same members and padding (OpenCL C aligns a vector to its size), or have clgen write it"

// hasSizeOf reports whether a value of e is as large as one of p's type, whose layout is known.
func (p *param) hasSizeOf(e *elem.Element) bool {
	return e.Size == p.layout.Size || p.builtin.Width == 3 && e.Size == p.layout.Size/4*3 && e.Builtin.Width == 3
}

// fitsValue reports whether a value of e can be one of p's type, whatever a struct's members are.
func (p *param) fitsValue(e *elem.Element) bool {
	b := p.builtin
	sameKind := b.Width == 0 || e.Scalar == "" || isByte(e.Scalar) || isInteger(e.Scalar) && isInteger(b.Scalar) || standsFor(e.Scalar, b.Scalar)
	return p.hasSizeOf(e) && sameKind
}

// checkValue says why a value of e cannot be one of p's type, whose layout is known.
func (p *param) checkValue(e *elem.Element) error {
	if p.fitsValue(e) {
		if why := p.memberMismatch(e.Type); why != "" {
			return mismatch(e.Type, ", "+why)
		}
		return nil
	}
	code, cure := cl.ErrInvalidArgValue, paddingAdvice
	if !p.hasSizeOf(e) {
		code = cl.ErrInvalidArgSize
	}
	if p.builtin.Width > 0 {
		cure = "pass " + p.goValue()
	}
	return fmt.Errorf("got %v, of %s, but %s; %s: %w", e.Type, byteCount(e.Size), p.wanted(), cure, code)
}

// checkElements says why m, behind a handle of type t, cannot hold values of p's type,
// whose layout is known.
func (p *param) checkElements(m *object.Memory, t reflect.Type) error {
	e, size, cure := m.Element, p.layout.Size, paddingAdvice
	var ok bool
	switch {
	case p.class == pipeClass:
		ok = p.fitsValue(e)
	case p.builtin.Width > 0:
		ok = p.builtin.Size() == 1 && isInteger(e.Scalar) || isByte(e.Scalar) || isSequenceOf(e, p.builtin, true)
	case isNumbers(e.Type):
		ok = size%e.Size == 0 || e.Size%size == 0 || m.Size%size == 0 || e.Builtin.Width == 1
	default: // a struct, which must be the type, consist of it, or be a single larger element that may start with it
		ok = startsWith(e.Type, size) || m.Size == e.Size && e.Size > size
	}
	if ok {
		if why := p.memberMismatch(e.Type); why != "" {
			return mismatch(t, fmt.Sprintf(" of %v, %s%s", e.Type, why, reinterpretAdvice(m)))
		}
		return nil
	}
	if p.builtin.Width > 0 {
		cure = "want elements of " + p.builtin.GoType()
	}
	return mismatch(t, fmt.Sprintf(", whose elements have %s, but %s; %s%s", byteCount(e.Size), p.wanted(), cure, reinterpretAdvice(m)))
}

// isNumbers reports whether t is a number, or an array that has no struct in it.
func isNumbers(t reflect.Type) bool {
	for t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t.Kind() != reflect.Struct
}

// startsWith reports whether t is a struct of this size, or starts with one and has a multiple of that size.
func startsWith(t reflect.Type, size int) bool {
	switch kind := t.Kind(); {
	case int(t.Size())%size != 0 || t.Size() == 0:
		return false
	case kind == reflect.Struct:
		return int(t.Size()) == size || startsWith(t.Field(0).Type, size)
	default:
		return kind == reflect.Array && startsWith(t.Elem(), size)
	}
}
