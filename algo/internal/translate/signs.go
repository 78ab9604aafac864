package translate

// C makes the signed one of two operands unsigned, and Go does not mix them. Here they go by their values.

func (v value) mayBeNegative() bool {
	return v.typ.isInteger() && v.typ.kind == signed && !v.is(isNatural|isTruth) && (!v.is(isKnown) || v.number < 0)
}

// losesSign reports whether C would convert a, which may be negative, to the unsigned type of b. With
// a literal such as 10u, the user has asked for that.
func losesSign(a, b value) bool {
	return a.mayBeNegative() && b.typ.isInteger() && b.typ.kind == unsigned && b.typ.size >= a.typ.promoted().size &&
		(!b.is(isKnown) || b.is(isConstant))
}

// withRoomForASign returns a magnitude as a signed number.
func (v value) withRoomForASign() value {
	if v.is(isMagnitude) {
		return v.as(longType)
	}
	return v
}

// noteMixedSigns notes in v, which is made of a and b, whether it may have lost a sign. It stays unsigned,
// as a hash needs, unless [value.withTrueSign] is called.
func (v *value) noteMixedSigns(a, b value) (_, _ value) {
	v.signCasts = append(a.signCasts, b.signCasts...)
	for _, pair := range [][2]*value{{&a, &b}, {&b, &a}} {
		one, other := pair[0], pair[1]
		if !losesSign(*one, *other) || v.typ.size == 8 && one.is(isConstant) && !one.is(isKnown) { // Go would make that constant unsigned
			continue
		}
		place := new(code)
		one.code, v.signCasts = join(place, "(", one.code, ")"), append(v.signCasts, place)
		if one.is(isData) && other.is(isData) && !one.is(isConstant) {
			v.traits |= hasAmbiguousSign
		}
	}
	return a, b
}

// signed returns a mixed v as the long that it stands for. It is for where a sign matters.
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

// refuseAmbiguousSign is for the operands of a division or a shift, which a hash has as often as a difference does.
func (t *translator) refuseAmbiguousSign(operands ...value) {
	for _, v := range operands {
		if v.is(hasAmbiguousSign) {
			t.refuse("mixes signed and unsigned values in %s; cast it to long for its value, or to an unsigned type for its bits", t.quote(v))
		}
	}
}

func (t *translator) compare(a value, op operator, b value) value {
	isOrder := precedences[op.text].c == ordering
	if isOrder {
		a, b = a.withTrueSign(), b.withTrueSign()
	}
	v := t.newValue(a.first, truthOf(common(a.typ, b.typ)), isTruth, a.code, op.code, b.code)
	switch {
	case !losesSign(a, b) && !losesSign(b, a), !isOrder && (a.is(isKnown) || b.is(isKnown)): // x == -1 can only mean the bits
	case max(a.typ.size, b.typ.size) == 4:
		v.code = join(cast("long", a.code), op.code, b.code)
	case losesSign(a, b):
		v.code = join("algo_order(", a.code, ",", b.code, ")", op.code, "0")
	default:
		v.code = join("0", op.code, "algo_order_unsigned(", a.code, ",", b.code, ")")
	}
	return v
}

// divide makes v a quotient or a remainder, which is no greater than its dividend and so has that one's type.
func (t *translator) divide(v, a value, op operator, b value) value {
	t.refuseAmbiguousSign(a, b)
	if !losesSign(a, b) && !losesSign(b, a) {
		v.add(a.code, op.code, b.code)
		return v
	}
	v.typ = numberType(a.typ.promoted().kind, v.typ.size, 1)
	back := &code{text: "(" + v.typ.scalarName() + ")"}
	if v.typ.kind == unsigned && op.text == "/" && (v.typ.size == 4 || !b.is(isConstant)) {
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
