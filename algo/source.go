package algo

import "github.com/opencl/opencl/algo/internal/ctype"

// source is the input of a filter or a histogram: a view, and the user's function of each element x.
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

// recipe returns a recipe with s's function, and with element_t and operand_t as kernels/common.cl expects them.
func (s source) recipe() recipe {
	stored := typedef(s.typ.Name, "element_t")
	if s.typ.IsHalf() {
		stored = "#define HALF_ELEMENTS\n" + typedef("ushort", "element_t")
	}
	return recipe{element: s.typ, functions: []function{s.f}, definitions: stored + typedef(operandOf(s.typ).Name, "operand_t")}
}
