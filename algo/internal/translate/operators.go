package translate

import (
	"math"
	"slices"
	"strings"
)

// apply gives a binary operator Go's meaning.
func (t *translator) apply(a value, op operator, b value) value {
	if op.text == "&&" || op.text == "||" {
		return t.made(a.first, truthOf(common(a.typ, b.typ)), isTruth, t.condition(a), op.code, t.condition(b))
	}
	isComparison := precedences[op.text].golang == comparison
	if result := t.onAddresses(a, op, b); result != nil {
		return t.made(a.first, result, 0, a.code, op.code, b.code)
	}
	a, b = t.number(a), t.number(b)
	if op.text == "<<" || op.text == ">>" {
		return t.shift(a.finished(), op, b)
	}
	a, b = t.meet(a, b, isComparison)
	of := common(a.typ, b.typ)
	if t.Result == Bin && op.text == "-" && of.isInteger() && of.kind == signed && of.size == 4 && (a.is(isData) || b.is(isData)) {
		// The distance from the lowest bin must not wrap round.
		a.code, a.typ, a.traits, of = cast("long", a.finished().code), longType, a.traits&^isUnsignedSoFar, longType
	}
	if of.isInteger() && of.kind == signed && strings.Contains("+-*", op.text) && (a.is(isData) || b.is(isData)) {
		return t.wrapping(a, op, b, of)
	}
	switch a = a.finished(); {
	case of.kind == complexNumber:
		return t.onComplex(a, op, b)
	case isComparison:
		return t.compare(a, op, b)
	case op.text == "/" || op.text == "%":
		if of.isInteger() && b.is(isKnown) && b.number == 0 {
			t.refuse("divides %s by zero", t.quote(a))
		}
		if t.needSign(a, b); hidesSign(a, b) || hidesSign(b, a) {
			return t.divideMixed(a, op, b)
		}
	case a.is(isKnown) && b.is(isKnown) && of.kind == signed && of.size == 4:
		return t.fold(a, op, b)
	}

	v := t.made(a.first, of, a.traits&b.traits&(isConstant|isTruth)|(a.traits|b.traits)&(isData|isSwizzled|isPerComponent), a.code, op.code, b.code)
	if of.isInteger() && op.text != "&" && (a.is(isMixed) || b.is(isMixed) || a.is(isData) && b.is(isData) && (hidesSign(a, b) || hidesSign(b, a))) {
		v.traits |= isMixed
	}
	isLinear := op.text == "*" && a.typ.width != b.typ.width || op.text == "/" && b.typ.width != 2 || (op.text == "+" || op.text == "-") && a.typ.width == b.typ.width
	if of.kind == float && of.width == 2 && !isLinear && !v.is(isSwizzled) {
		v.traits |= isPerComponent
	}
	if v.is(isConstant) {
		v.openShifts = append(a.openShifts, b.openShifts...)
	}
	return v
}

// onAddresses returns the type of what C can do with pointers, or nil.
func (t *translator) onAddresses(a value, op operator, b value) *typ {
	if b.typ.isAddress() && op.text != "-" {
		a, b = b, a
	}
	switch isComparison := precedences[op.text].golang == comparison; {
	case !a.typ.isAddress():
		return nil
	case isComparison && (b.typ.isAddress() || b.typ.kind == unknown):
		return intType
	case op.text == "-" && b.typ.isAddress():
		return longType
	case (op.text == "+" || op.text == "-") && (b.typ.isInteger() || b.typ.kind == unknown):
		b.typeShifts(longType)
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

// wrapping adds, subtracts or multiplies without a sign, since C leaves an overflow undefined. The
// cast back waits for finished, so that a long sum needs no deep brackets.
func (t *translator) wrapping(a value, op operator, b value, of *typ) value {
	if !a.is(isUnsignedSoFar) || a.typ.size != of.size || op.text == "*" && a.operator > 0 && t.token(a.operator) != "*" {
		a.code = cast("u"+of.scalarName(), a.finished().code)
	}
	return t.made(a.first, of, isData|isUnsignedSoFar|(a.traits|b.traits)&isMixed, a.code, op.code, b.code)
}

func (v value) finished() value {
	if v.is(isUnsignedSoFar) {
		v.code, v.traits = cast(v.typ.scalarName(), v.code), v.traits&^isUnsignedSoFar
	}
	return v
}

// fold works out arithmetic on two literal ints. A result that no int holds is made in a long.
func (t *translator) fold(a value, op operator, b value) value {
	x, y := a.number, b.number
	v := t.made(a.first, intType, isConstant|isKnown, a.code, op.code, b.code)
	v.number = map[string]int64{"+": x + y, "-": x - y, "*": x * y, "&": x & y, "|": x | y, "^": x ^ y}[op.text]
	if v.number != int64(int32(v.number)) {
		v.code, v.typ = join(cast("long", a.code), op.code, b.code), longType
	}
	return v
}

// shift moves all bits out if the count is too great, where OpenCL would take it modulo the width.
func (t *translator) shift(a value, op operator, count value) value {
	of, isLeft := a.typ.promoted(), op.text == "<<"
	if !isLeft {
		t.needSign(a)
	}
	v := t.made(a.first, of, a.traits&(isData|isMixed|isConstant), a.code, op.code, count.code)
	v.openShifts = a.openShifts
	switch {
	case !of.isInteger():
	case !count.is(isKnown):
		suffix := &code{text: of.scalarName()}
		if a.is(isConstant) && of.kind == signed && of.size == 4 {
			v.openShifts = append(v.openShifts, suffix)
		}
		v.code = join(map[string]string{"<<": "algo_shift_left_", ">>": "algo_shift_right_"}[op.text], suffix, "(", a.code, ",", count.code, ")")
	case a.is(isKnown) && of.kind == signed && isLeft && 0 <= count.number && count.number < 64:
		v.traits, v.number = v.traits|isKnown, a.number<<count.number
		switch {
		case v.number>>count.number != a.number:
			v.code, v.typ, v.number = join(cast("ulong", a.code), op.code, count.code), scalars["ulong"], math.MaxInt64
		case v.number != int64(int32(v.number)):
			v.code, v.typ = join(cast("long", a.code), op.code, count.code), longType
		}
	case count.number < 0 || count.number >= int64(8*of.size):
		t.refuse("shifts %s, which has %d bits, by %d; convert it to a wider type first", t.quote(a), 8*of.size, count.number)
	}
	return v
}

// hidesSign reports whether C would convert a, which may be negative, to the unsigned type of b.
func hidesSign(a, b value) bool {
	return a.typ.isInteger() && a.typ.kind == signed && (!a.is(isKnown) || a.number < 0) &&
		b.typ.isInteger() && b.typ.kind == unsigned && b.typ.size >= a.typ.promoted().size
}

// needSign refuses operands whose sign matters now, and has been lost.
func (t *translator) needSign(operands ...value) {
	for _, v := range operands {
		if v.is(isMixed) {
			t.refuse("mixes signed and unsigned values in %s, which C makes unsigned; give them one type, or convert one with a cast such as (long)", t.quote(v))
		}
	}
}

// compare goes by the operands' values, whatever their signs.
func (t *translator) compare(a value, op operator, b value) value {
	v := t.made(a.first, truthOf(common(a.typ, b.typ)), isTruth, a.code, op.code, b.code)
	if precedences[op.text].c == ordering {
		t.needSign(a, b)
	} else if a.is(isKnown) || b.is(isKnown) {
		return v // x == -1 can only mean the bits
	}
	switch {
	case !hidesSign(a, b) && !hidesSign(b, a):
	case max(a.typ.size, b.typ.size) == 4:
		v.code = join(cast("long", a.code), op.code, b.code)
	case hidesSign(a, b):
		v.code = join("algo_order(", a.code, ",", b.code, ")", op.code, "0")
	default:
		v.code = join("0", op.code, "algo_order_unsigned(", a.code, ",", b.code, ")")
	}
	return v
}

// divideMixed divides by the operands' values, whatever their signs.
func (t *translator) divideMixed(a value, op operator, b value) value {
	function := map[string]string{"/": "algo_quotient", "%": "algo_remainder"}[op.text]
	switch {
	case hidesSign(b, a) && max(a.typ.size, b.typ.size) == 8:
		function += "_unsigned"
	case max(a.typ.size, b.typ.size) == 4:
		// A quotient or a remainder is no greater than its dividend.
		return t.made(a.first, a.typ.promoted(), isData, cast(a.typ.promoted().scalarName(), join(cast("long", a.code), op.code, b.code)))
	}
	return t.made(a.first, numberType(a.typ.kind, 8, 1), isData, function, "(", a.code, ",", b.code, ")")
}

// alternatives gives the two results of ?: one type.
func (t *translator) alternatives(a, b value) (_, _ value, of *typ, result traits) {
	if a.typ.isAddress() || a.typ.kind == record {
		return a, b, a.typ, 0
	}
	if b.typ.isAddress() {
		return a, b, b.typ, 0
	}
	a, b = t.meet(t.number(a), t.number(b), false)
	of, result = common(a.typ, b.typ), a.traits&b.traits&(isConstant|isTruth)|(a.traits|b.traits)&(isData|isMixed|isPerComponent)
	switch {
	case of.kind == complexNumber:
		a.code, b.code = t.convert(a, of), t.convert(b, of)
	case hidesSign(a, b) && a.is(isData) && b.is(isData), hidesSign(b, a) && a.is(isData) && b.is(isData):
		result |= isMixed
	}
	return a, b, of, result
}

// assign translates = and the operators such as +=.
func (t *translator) assign(target value, op operator, v value) value {
	if op.text != "=" {
		arithmetic := strings.TrimSuffix(op.text, "=")
		if !t.needsExpansion(target, arithmetic, v) {
			if !target.typ.isAddress() {
				_, v = t.meet(target, t.number(v), false)
			}
			if target.typ.size > v.typ.size || target.typ.kind == float {
				t.needSign(v)
			}
			return t.assigned(target, v, target.code, op.code, v.code)
		}
		if slices.ContainsFunc(t.tokens[target.first:target.end], t.mayHaveEffect) {
			t.refuse("has %s before %s, and must read it twice; put its index in a variable first", t.quote(target), op.text)
			return target
		}
		v.code = join("(", v.code, ")")
		v = t.apply(target, operator{code: join(arithmetic), text: arithmetic}, v).finished()
	}
	switch to := target.typ; {
	case to.kind == bareHalf:
		return t.made(target.first, unknownType, 0, "vstore_half(", t.asFloat(v), ", 0, &", target.code, ")")
	case to.isShortFloat():
		return t.made(target.first, unknownType, 0, "(", target.code, ").bits =", t.convert(v, to))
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
	return t.made(target.first, target.typ, isData, parts...)
}

// needsExpansion reports whether target op= v needs more than C's operator.
func (t *translator) needsExpansion(target value, op string, v value) bool {
	switch {
	case target.typ.isShortFloat():
		return true
	case target.typ.width == 2 && (target.typ.kind == complexNumber || v.typ.kind == complexNumber || target.typ.kind == float && target.variable != nil):
		return v.typ.width == 2 == (op == "*" || op == "/") || v.is(isPerComponent)
	case op == "<<" || op == ">>":
		return target.typ.isInteger() && (!v.is(isKnown) || v.number >= 32)
	}
	return (op == "/" || op == "%") && (hidesSign(target, v) || hidesSign(v, target))
}

func (t *translator) mayHaveEffect(token string) bool {
	return assignments[token] || token == "++" || token == "--" || strings.HasPrefix(token, "atom") ||
		t.symbols[token] != nil && t.symbols[token].isFunction
}
