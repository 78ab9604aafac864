package translate

// number returns v as an operand of arithmetic. A 16-bit float becomes a float.
func (t *translator) number(v value) value {
	switch v.typ.kind {
	case pointer, array:
		t.refuse("uses %[1]s as a number, but it points to elements; write an index, as in %[1]s[0]", t.quote(v))
		return v
	case bareHalf:
		v.code = join("vload_half(0, &", v.code, ")")
	case halfBits:
		v.code = join("algo_from_half((", v.code, ").bits)")
	case bfloatBits:
		v.code = join("algo_from_bfloat((", v.code, ").bits)")
	default:
		return v
	}
	v.typ, v.variable = floatType, nil
	return v
}

// condition returns the code of v where it is tested.
func (t *translator) condition(v value) *code {
	if v.operator > 0 && t.token(v.operator) == "=" {
		t.refuse("tests the assignment %s; write == to compare, or put it in brackets", t.quote(v))
	}
	if v.typ.kind == pointer && v.variable != nil && !t.isGiven(v) {
		return v.code // one of the text's own may be null
	}
	return t.number(v).code
}

// isGiven reports whether v is one of the function's variables.
func (t *translator) isGiven(v value) bool {
	for _, given := range t.Variables {
		if given.Name == v.variable.cName {
			return true
		}
	}
	return false
}

// meet gives a constant the type of the other operand, as Go does.
func (t *translator) meet(a, b value, isComparison bool) (_, _ value) {
	// A text with doubles of its own is meant to compute in them. But a float is equal to the
	// constant that it was made from, and no vector takes a double.
	mayNarrow := isComparison || !t.hasOwnDoubles || a.typ.width > 1 || b.typ.width > 1
	return a.beside(b, mayNarrow), b.beside(a, mayNarrow)
}

// beside returns v as it is to be when it meets other.
func (v value) beside(other value, mayNarrow bool) value {
	switch {
	case !v.is(isConstant):
	case v.typ.isInteger():
		if other.typ.isInteger() && (!other.is(isConstant) || other.typ.size == 8) {
			v = v.typeShifts(other.typ.promoted())
		} else if other.typ.kind == float {
			v = v.typeShifts(longType)
		}
	case other.typ.isSingle() && !other.is(isConstant) && mayNarrow:
		v = v.narrowed()
	}
	return v
}

// narrowed returns a constant as float32s.
func (v value) narrowed() value {
	switch {
	case v.typ.kind == complexNumber && v.typ.size == 8:
		v.code, v.typ = join("convert_float2(", v.code, ")"), complex64Type
	case v.typ.kind == float && v.typ.size == 8:
		v.code, v.typ = cast("float", v.code), floatType
	}
	return v
}

// typeShifts settles the type of v's open shifts, and so of v.
func (v value) typeShifts(to *typ) value {
	if len(v.openShifts) == 0 {
		return v
	}
	for _, suffix := range v.openShifts {
		suffix.text = to.scalarName()
	}
	v.openShifts, v.typ = nil, common(v.typ, to)
	return v
}

// asFloat returns the code of v as a float or a double, which vstore_half takes.
func (t *translator) asFloat(v value) *code {
	if v = t.number(v); v.typ.kind == float {
		return v.code
	}
	return cast("float", t.convert(v, floatType))
}

// convert returns the code of v as a value of type to, or as the bits of a 16-bit float.
func (t *translator) convert(v value, to *typ) *code {
	switch to.kind {
	case unknown, record:
		return v.code
	case pointer, array:
		if from := v.typ.elementType(); v.typ.isAddress() && from.size > 0 && to.element.size > 0 &&
			(from.size != to.element.size || (from.kind == float || from.kind == complexNumber) != (to.element.kind == float || to.element.kind == complexNumber)) {
			t.refuse("uses %s as a pointer to another type; change that type, or cast the pointer to read the same bits", t.quote(v))
		}
		return v.code
	case bareHalf, halfBits:
		return join("algo_to_half(", t.asFloat(v), ")")
	case bfloatBits:
		return join("algo_to_bfloat(", t.asFloat(v), ")")
	}
	v = t.number(v).beside(value{typ: to}, to.width > 1)
	if to.size > v.typ.size || !to.isInteger() {
		t.needSign(v)
	}
	if to.kind == complexNumber {
		return t.asComplex(v, to)
	}
	return v.code
}

// store is convert for an initializer or an argument, where a 16-bit float is a whole struct.
func (t *translator) store(v value, to *typ) *code {
	switch {
	case !to.isShortFloat():
		return t.convert(v, to)
	case v.typ == to:
		return v.code
	}
	return join("{", t.convert(v, to), "}")
}
