package translate

// asComplex returns the code that converts v to the complex type to. A real gets an imaginary part of 0, where C would
// copy it into both parts.
func (t *translator) asComplex(v value, to *typ) *code {
	switch {
	case v.is(isPerComponent):
		t.refuse("uses %s as a complex number, but it was computed as a vector, by components; declare its operands %[2]s, or cast it to %[2]s",
			t.quote(v), to.complexName())
	case v.typ.kind == complexNumber && v.typ.size != to.size:
		return join("convert_", to.scalarName(), "2(", v.code, ")")
	case v.typ.isReal():
		return join("(", to.scalarName(), "2)(", cast(to.scalarName(), v.code), ", 0)")
	}
	return v.code
}

// onComplex applies an operator of which one operand, or both, are complex.
func (t *translator) onComplex(a value, op operator, b value) value {
	of := common(a.typ, b.typ)
	for _, v := range []value{a, b} {
		if (v.typ.kind == complexNumber || v.typ.kind == float) && v.typ.size > of.size {
			of = complex128Type
		}
	}
	result := t.newValue(a.first, of, a.traits&b.traits&isConstant|(a.traits|b.traits)&isData)
	// C's componentwise * and / are right for a real factor or divisor, and for a swizzle such as z.yx, by which the
	// user has asked for components.
	scales := func(v value) bool { return v.typ.width < 2 || v.is(isSwizzled) }
	factor := func(v value) *code {
		if v.typ.width < 2 {
			return cast(of.scalarName(), v.code)
		}
		return t.convert(v, of)
	}
	switch op.text {
	case "+", "-":
		result.add(t.convert(a, of), op.code, t.convert(b, of))
	case "==", "!=":
		test := map[string]string{"==": "all(", "!=": "any("}[op.text]
		return t.newValue(a.first, intType, isTruth, test, t.convert(a, of), op.code, t.convert(b, of), ")")
	case "*", "/":
		switch {
		case scales(b) || scales(a) && op.text == "*":
			result.add(factor(a), op.code, factor(b))
		case a.typ.isVector() || b.typ.isVector():
			t.refuse("has a complex number and a vector in %s; cast the vector to %s, or the number to %s2 to work by components",
				t.excerpt(a.first, b.end), of.complexName(), of.scalarName())
		default:
			function := map[string]string{"*": "algo_multiply_", "/": "algo_divide_"}[op.text]
			result.add(function, of.complexName(), "(", t.convert(a, of), ",", t.convert(b, of), ")")
		}
	default:
		t.refuse("has %s, but complex numbers have no %s; use real, imag or abs of them", t.excerpt(a.first, b.end), op.text)
	}
	return result
}

// complexCall translates a call of Go's complex, real or imag, or of conj or abs as in package cmplx. For any other
// call it returns false.
func (t *translator) complexCall(first int, name string, args []argument) (value, bool) {
	if name == "complex" && len(args) == 2 {
		re, im := t.adaptConstants(args[0].withTrueSign(), ",", args[1].withTrueSign())
		part := common(re.typ, im.typ)
		if part.kind != float {
			part = t.constantFloat()
		}
		of := numberType(complexNumber, part.size, 2)
		return t.newValue(first, of, re.traits&im.traits&isConstant, "((", of.scalarName(), "2)(", re.code, ",", im.code, "))"), true
	}
	if len(args) != 1 || args[0].typ.kind != complexNumber {
		return value{}, false
	}
	z := args[0].value
	switch part := z.typ.withWidth(1); name {
	case "real":
		return t.newValue(first, part, z.traits, "(", z.code, ").x"), true
	case "imag":
		return t.newValue(first, part, z.traits, "(", z.code, ").y"), true
	case "abs":
		return t.newValue(first, part, z.traits, "algo_abs_", z.typ.complexName(), "(", z.code, ")"), true
	case "conj":
		return t.newValue(first, z.typ, z.traits, "algo_conj_", z.typ.complexName(), "(", z.code, ")"), true
	}
	return value{}, false
}
