package translate

import "regexp"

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
	if v.typ.kind == pointer && v.variable != nil && !t.isParameter(v) {
		return v.code // a pointer that the text declares may be null, so a test of it makes sense
	}
	return t.number(v).code
}

// isParameter reports whether the variable v is one of Function.Variables, rather than one that the text declares.
func (t *translator) isParameter(v value) bool {
	for _, given := range t.Variables {
		if given.Name == v.variable.cName {
			return true
		}
	}
	return false
}

// adaptConstants gives whichever operand of op is a constant the type of the other, as Go does.
func (t *translator) adaptConstants(a value, op string, b value) (_, _ value) {
	adapt := func(v, other value) value {
		// A double constant beside a float is always narrowed in a comparison, so that the float equals the constant
		// that it was made from, and beside a vector, which takes no double. Elsewhere it is not if the text uses
		// doubles, and so is meant to compute in them, nor if it was computed from other constants, and so may be too
		// large for a float.
		mayNarrow := precedences[op].golang == comparison || other.typ.width > 1 || !t.hasOwnDoubles && !v.is(isComputed)
		return v.adaptedTo(op, other, mayNarrow)
	}
	return adapt(a, b), adapt(b, a)
}

// adaptedTo converts v for use with other as the operands of op. mayNarrow allows a double constant to become a float.
func (v value) adaptedTo(op string, other value, mayNarrow bool) value {
	switch {
	case other.typ.kind == float || other.typ.kind == complexNumber:
		if v = v.withTrueSign(); v.is(isConstant) && other.typ.isSingle() && !other.is(isConstant) && mayNarrow {
			return v.narrowed()
		}
	case v.is(isConstant) && !other.is(isConstant) && v.typ.isInteger() && (other.typ.kind == signed || other.typ.kind == unsigned):
		return v.integerAdaptedTo(op, other)
	}
	return v
}

var wholeWithExponent = regexp.MustCompile(`^\d+[eE]\+?\d+$`)

// integerInGo returns isIntegerInGo if C makes a float of an operation on a and b, and Go a 64-bit integer.
func (t *translator) integerInGo(a, b value) traits {
	isWhole := func(v value) bool { return v.end == v.first+1 && wholeWithExponent.MatchString(t.token(v.first)) }
	isWide := func(v value) bool { return v.typ.isInteger() && v.typ.size == 8 && v.is(isData) && !v.is(isConstant) }
	keeps := func(v, other value) bool {
		return isWide(v) && isWhole(other) || v.is(isIntegerInGo) && (other.typ.isInteger() || isWhole(other) || other.is(isIntegerInGo))
	}
	if keeps(a, b) || keeps(b, a) {
		return isIntegerInGo
	}
	return 0
}

// refuseLostDigits is for a value that becomes an integer.
func (t *translator) refuseLostDigits(v value) {
	if v.is(isIntegerInGo) {
		t.refuse("works out %s in floats, which lose digits of a 64-bit integer; write the constant as an integer, as in 1_000_000 for 1e6", t.quote(v))
	}
}

// narrowed converts a double or a complex128 to single precision.
func (v value) narrowed() value {
	switch {
	case v.typ.kind == complexNumber && v.typ.size == 8:
		v.code, v.typ = join("convert_float2(", v.code, ")"), complex64Type
	case v.typ.kind == float && v.typ.size == 8:
		v.code, v.typ = cast("float", v.code), floatType
	}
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
	if v = t.number(v); to.size > v.typ.size {
		v = v.withTrueSign()
	}
	if to.isInteger() {
		t.refuseLostDigits(v)
	} else {
		v = v.adaptedTo("=", value{typ: to}, to.width > 1)
	}
	if to.kind == complexNumber {
		return t.asComplex(v, to)
	}
	return v.code
}

// store is convert for an initializer or an argument. There a 16-bit float must be the whole struct, not only its bits.
func (t *translator) store(v value, to *typ) *code {
	switch {
	case !to.isShortFloat():
		return t.convert(v, to)
	case v.typ == to:
		return v.code
	}
	return join("{", t.convert(v, to), "}")
}
