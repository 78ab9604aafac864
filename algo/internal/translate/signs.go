package translate

import "slices"

// Given a signed and an unsigned operand, C converts the signed one to unsigned, and Go refuses to compile. In a text
// they are compared and divided by their mathematical values.

func (v value) mayBeNegative() bool {
	return v.typ.isInteger() && v.typ.kind == signed && !v.is(isNatural|isTruth) && (!v.is(isKnown) || v.number < 0)
}

// losesSign reports whether C would convert a, which may be negative, to the unsigned type of b. It is false if b is a
// literal such as 10u, by which the user has asked for that conversion.
func losesSign(a, b value) bool {
	return a.mayBeNegative() && b.typ.isInteger() && b.typ.kind == unsigned && b.typ.size >= a.typ.promoted().size &&
		(!b.is(isKnown) || b.is(isConstant) || b.variable != nil)
}

// withRoomForASign casts an unsigned result of abs to long, so that arithmetic on it can go below zero.
func (v value) withRoomForASign() value {
	if v.is(isMagnitude) {
		return v.as(longType)
	}
	return v
}

// magnitudeOf returns isMagnitude if a result of type of is unsigned only because some of its operands come from abs.
func magnitudeOf(of *typ, operands ...value) traits {
	if !of.isInteger() || of.kind != unsigned || slices.ContainsFunc(operands, func(v value) bool { return v.typ.kind == unsigned && !v.is(isMagnitude) }) {
		return 0
	}
	return isMagnitude
}

// noteMixedSigns prepares v, the result of an operator on a and b, for the case that C makes a negative operand
// unsigned. It returns the operands with an empty slot before such a one, and records the slot in v. The result stays
// unsigned, as a hash needs, unless [value.withTrueSign] later fills the slots.
func (v *value) noteMixedSigns(a, b value) (_, _ value) {
	v.signCasts = append(a.signCasts, b.signCasts...)
	for _, pair := range [][2]*value{{&a, &b}, {&b, &a}} {
		one, other := pair[0], pair[1]
		if !losesSign(*one, *other) || v.typ.size == 8 && one.is(isConstant) && !one.is(isKnown) { // Go would make that constant unsigned
			continue
		}
		place := new(code)
		one.code, v.signCasts = join(place, "(", one.code, ")"), append(v.signCasts, place)
		if one.is(isData) && other.is(isData) && !one.is(isConstant|isSmallDifference) {
			v.traits |= hasAmbiguousSign
		}
	}
	return a, b
}

// withTrueSign returns v computed as a long, if it mixes signed and unsigned operands, and otherwise unchanged. It is
// called where the sign matters, as in an ordering or a conversion to a wider type.
func (v value) withTrueSign() value {
	if len(v.signCasts) == 0 {
		return v
	}
	for _, place := range v.signCasts {
		place.text = "(long)"
	}
	v = v.as(longType)
	v.signCasts, v.traits = nil, v.traits&^(hasAmbiguousSign|isNatural)
	return v
}

// withDecidedSign is withTrueSign for an operand of a division or a right shift. It refuses one that could be a hash,
// which must stay unsigned, as well as a difference, which must not.
func (t *translator) withDecidedSign(v value) value {
	if v.is(hasAmbiguousSign) || len(v.signCasts) > 0 && v.typ.size == 8 && v.is(hasProduct) {
		t.refuse("mixes signed and unsigned values in %s; cast it to long for its value, or to an unsigned type for its bits", t.quote(v))
	}
	return v.withTrueSign()
}

// asEqualTo returns v as an operand of == or !=. Its bits serve, unless other is wider, or may be negative by value.
func (v value) asEqualTo(other value) value {
	if other.typ.size > v.typ.size || other.mayBeNegative() && !other.is(isKnown) {
		return v.withTrueSign()
	}
	return v
}

func (t *translator) compare(a value, op operator, b value) value {
	isOrder := precedences[op.text].c == ordering
	if isOrder {
		a, b = a.withTrueSign(), b.withTrueSign()
	} else {
		a = a.asEqualTo(b)
		b = b.asEqualTo(a)
		a = a.asEqualTo(b) // which may have got its sign only now
	}
	v := t.newValue(a.first, truthOf(common(a.typ, b.typ)), isTruth, a.code, op.code, b.code)
	switch {
	case !losesSign(a, b) && !losesSign(b, a), !isOrder && (a.is(isKnown) || b.is(isKnown)): // x == -1 can only mean the bits
	case isOrder && (a.is(isSmallDifference) || b.is(isSmallDifference)): // as in c - '0' < n, where Go's byte would wrap round too
	case max(a.typ.size, b.typ.size) == 4:
		v.code = join(cast("long", a.code), op.code, b.code)
	case losesSign(a, b):
		v.code = join("algo_order(", a.code, ",", b.code, ")", op.code, "0")
	default:
		v.code = join("0", op.code, "algo_order_unsigned(", a.code, ",", b.code, ")")
	}
	return v
}

// divide completes v as a quotient or a remainder. With mixed signs it is signed only if the dividend is, since its
// magnitude is no greater than the dividend's.
func (t *translator) divide(v, a value, op operator, b value) value {
	if !losesSign(a, b) && !losesSign(b, a) {
		v.add(a.code, op.code, b.code)
		return v
	}
	v.typ = numberType(a.typ.promoted().kind, v.typ.size, 1)
	v.traits &^= isMagnitude
	back := &code{text: "(" + v.typ.scalarName() + ")"}
	if v.typ.kind == unsigned && op.text == "/" && (v.typ.size == 4 || !b.is(isConstant) || b.is(isKnown)) {
		v.signCasts = []*code{back}
	}
	function := map[string]string{"/": "algo_quotient", "%": "algo_remainder"}[op.text] + map[kind]string{unsigned: "_unsigned"}[v.typ.kind]
	if v.typ.size == 4 {
		v.add(back, "(", cast("long", a.code), op.code, b.code, ")")
	} else {
		v.add(back, function, "(", a.code, ",", b.code, ")")
	}
	return v
}
