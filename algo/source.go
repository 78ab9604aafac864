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

// recipe starts that of a program with the function, and the types that kernels/common.cl describes.
func (s source) recipe(f *family) recipe {
	stored := typedef(s.typ.Name, "element_t")
	if s.typ.IsHalf() {
		stored = "#define HALF_ELEMENTS\n" + typedef("ushort", "element_t")
	}
	return recipe{family: f, element: s.typ, functions: []function{s.f}, definitions: stored + typedef(operandOf(s.typ).Name, "operand_t")}
}
