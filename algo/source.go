package algo

import "github.com/opencl/opencl/algo/internal/ctype"

// source is a view, and a function of each of its elements.
type source struct {
	span
	typ *ctype.Type
	f   function
}

func sourceOf[T any](c *call, src View[T], r *role, text string, args []Arg) (s source, err error) {
	if s.typ, err = elementOf[T](c); err != nil {
		return s, err
	}
	if s.span, err = c.spanOf("src", src.untyped(), s.typ, reads); err != nil {
		return s, err
	}
	s.f, err = c.newFunction(r, text, s.len, args)
	return s, err
}

func (s source) spans() []span { return append(s.f.spans(), s.span) }

// code defines the function, and the types that kernels/common.cl describes.
func (s source) code(result string) code {
	own, element, operand := code{functions: s.typ.Declaration}, s.typ.Name, s.typ.Name
	if s.typ.IsHalf() {
		own.definitions, element, operand = "#define HALF_ELEMENTS\n", "ushort", "float"
	}
	own.definitions += typedef(element, "element_t") + typedef(operand, "operand_t")
	return own.plus(s.f.code(result, operand))
}
