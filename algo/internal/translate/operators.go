package translate

import (
	"slices"
	"strings"
)

// apply gives a binary operator Go's meaning.
func (t *translator) apply(a value, op operator, b value) value {
	if op.text == "&&" || op.text == "||" {
		return t.newValue(a.first, truthOf(common(a.typ, b.typ)), isTruth, t.condition(a.castBack()), op.code, t.condition(b))
	}
	if result := t.onAddresses(a, op, b); result != nil {
		return t.newValue(a.first, result, 0, a.castBack().withTrueSign().code, op.code, b.withTrueSign().code)
	}
	a, b = t.number(a), t.number(b)
	if op.text == "<<" || op.text == ">>" {
		return t.shift(a.castBack(), op, b)
	}
	if !a.typ.isInteger() || !b.typ.isInteger() {
		a = a.castBack()
	}
	a, b = t.adaptConstants(a, op.text, b)
	of := common(a.typ, b.typ)
	switch {
	case of.kind == complexNumber:
		return t.onComplex(a, op, b)
	case precedences[op.text].golang == comparison:
		return t.compare(a.castBack(), op, b)
	case of.isInteger():
		return t.onIntegers(a, op, b)
	}
	v := t.newValue(a.first, of, jointTraits(a, b)|(a.traits|b.traits)&(isSwizzled|isPerComponent)|t.integerInGo(a, b), a.code, op.code, b.code)
	isLinear := op.text == "*" && a.typ.width != b.typ.width || op.text == "/" && b.typ.width != 2 || (op.text == "+" || op.text == "-") && a.typ.width == b.typ.width
	if of.kind == float && of.width == 2 && !isLinear && !v.is(isSwizzled) {
		v.traits |= isPerComponent
	}
	return v
}

// jointTraits returns the traits that the result of any operator inherits from its operands a and b.
func jointTraits(a, b value) traits {
	joint := a.traits&b.traits&(isConstant|isTruth) | (a.traits|b.traits)&(isData|hasAmbiguousSign)
	if joint&isConstant != 0 {
		joint |= isComputed | (a.traits|b.traits)&isWidened
	}
	return joint
}

// applySign translates a unary +, - or ~.
func (t *translator) applySign(first int, op string, sign *code, v value) value {
	if op == "-" {
		v = v.withRoomForASign()
	}
	if op != "+" && v.isUintLiteral() {
		v = v.as(longType)
		if v.traits |= isWidened; op == "~" {
			v.traits &^= isKnown // so that it is a mask of 32 bits again beside an operand of 32
		}
	}
	result := t.newValue(first, v.typ.promoted(), v.traits&^(isTruth|isNatural), sign, v.code)
	result.signCasts, result.number = v.signCasts, map[string]int64{"+": v.number, "-": -v.number, "~": ^v.number}[op]
	switch of := result.typ; {
	case of.kind == unsigned && op != "+":
		result.traits &^= isKnown
	case op == "-" && of.isInteger() && v.is(isData) && len(v.signCasts) == 0:
		result.code = cast(of.scalarName(), join(sign, cast("u"+of.scalarName(), v.code)))
	}
	return result
}

// onAddresses returns the type of a op b if that is arithmetic on pointers or a comparison of them, and otherwise nil.
func (t *translator) onAddresses(a value, op operator, b value) *typ {
	if b.typ.isAddress() && op.text != "-" {
		a, b = b, a
	}
	switch isComparison := precedences[op.text].golang == comparison; {
	case !a.typ.isAddress():
		return nil
	case isComparison && (b.typ.isAddress() || b.typ.kind == unknown || b.is(isKnown) && b.number == 0 && a.variable != nil && !t.isParameter(a)):
		return intType
	case op.text == "-" && b.typ.isAddress():
		return longType
	case (op.text == "+" || op.text == "-") && (b.typ.isInteger() || b.typ.kind == unknown):
		return &typ{kind: pointer, element: a.typ.element}
	}
	return nil
}

// truthOf returns the type of a comparison of two values of type of.
func truthOf(of *typ) *typ {
	if of.isVector() {
		return numberType(signed, of.size, of.width)
	}
	return intType
}

// alternatives translates test ? a : b.
func (t *translator) alternatives(first int, test *code, a value, colon *code, b value) value {
	for _, v := range []value{a, b} {
		if v.typ.isAddress() || v.typ.kind == record {
			return t.newValue(first, v.typ, 0, test, a.code, colon, b.code)
		}
	}
	a, b = t.adaptConstants(t.number(a), "?", t.number(b))
	if a.mayBeNegative() || b.mayBeNegative() {
		a, b = a.withRoomForASign(), b.withRoomForASign()
	}
	if a.typ.size != b.typ.size {
		a, b = a.withTrueSign(), b.withTrueSign()
	}
	of := common(a.typ, b.typ)
	v := t.newValue(first, of, jointTraits(a, b)|(a.traits|b.traits)&isPerComponent|magnitudeOf(of, a, b))
	switch {
	case v.typ.kind == complexNumber:
		a.code, b.code = t.convert(a, v.typ), t.convert(b, v.typ)
	case v.typ.isInteger():
		a, b = v.noteMixedSigns(a, b)
	}
	v.add(test, a.code, colon, b.code)
	return v
}

// assign translates = and the operators such as +=.
func (t *translator) assign(target value, op operator, v value) value {
	if op.text != "=" {
		arithmetic := strings.TrimSuffix(op.text, "=")
		if !t.needsExpansion(target, arithmetic, v) {
			if !target.typ.isAddress() {
				_, v = t.adaptConstants(target, arithmetic, t.number(v))
			}
			if target.typ.isInteger() {
				t.refuseLostDigits(t.newValue(target.first, v.typ, t.integerInGo(target, v)))
			}
			if target.typ.size > v.typ.size || target.typ.isAddress() {
				v = v.withTrueSign()
			}
			return t.assigned(target, v, target.code, op.code, v.code)
		}
		if t.mayHaveEffect(target) {
			t.refuse("has %s before %s, and must read it twice; put its index in a variable first", t.quote(target), op.text)
			return target
		}
		v.code = join("(", v.code, ")")
		v = t.apply(target, operator{code: join(arithmetic), text: arithmetic}, v).castBack()
	}
	switch to := target.typ; {
	case to.kind == bareHalf:
		return t.newValue(target.first, unknownType, 0, "vstore_half(", t.asFloat(v), ", 0, &", target.code, ")")
	case to.isShortFloat():
		load := map[kind]string{halfBits: "algo_from_half((", bfloatBits: "algo_from_bfloat(("}[to.kind]
		return t.newValue(target.first, floatType, isData, load, target.code, ").bits =", t.convert(v, to), ")")
	}
	if op.text != "=" {
		op.code = join("=")
	}
	return t.assigned(target, v, target.code, op.code, t.convert(v, target.typ))
}

func (t *translator) assigned(target, v value, parts ...any) value {
	if target.variable != nil {
		target.variable.inherit(v)
	}
	return t.newValue(target.first, target.typ, isData, parts...)
}

// needsExpansion reports whether target op= v must be rewritten as target = target op v, because C's own operator would
// not give Go's result.
func (t *translator) needsExpansion(target value, op string, v value) bool {
	switch {
	case target.typ.isShortFloat():
		return true
	case target.typ.width == 2 && (target.typ.kind == complexNumber || v.typ.kind == complexNumber || target.typ.kind == float && target.variable != nil):
		return v.typ.width == 2 == (op == "*" || op == "/") || v.is(isPerComponent)
	case strings.Contains("+-*", op) && target.typ.isInteger() && target.typ.kind == signed && target.typ.size >= 4 && v.typ.isInteger():
		return (target.is(isData) || v.is(isData)) && !t.mayHaveEffect(target)
	case op == "<<" || op == ">>":
		return target.typ.isInteger() && (!v.is(isKnown) || v.number >= 32)
	}
	return (op == "/" || op == "%") && (losesSign(target, v) || losesSign(v, target))
}

// mayHaveEffect reports whether v may have a side effect, and so must not be evaluated twice.
func (t *translator) mayHaveEffect(v value) bool {
	return slices.ContainsFunc(t.tokens[v.first:v.end], func(token string) bool {
		return assignments[token] || token == "++" || token == "--" || strings.HasPrefix(token, "atom") ||
			t.symbols[token] != nil && t.symbols[token].isFunction
	})
}
