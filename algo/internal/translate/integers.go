package translate

import (
	"go/constant"
	"go/token"
	"math"
	"strings"
)

// onIntegers translates the arithmetic and bitwise operators on integers, except shifts.
func (t *translator) onIntegers(a value, op operator, b value) value {
	divides := op.text == "/" || op.text == "%"
	if divides && b.is(isKnown) && b.number == 0 {
		t.refuse("divides %s by zero", t.quote(a))
		return a
	}
	if op.text == "-" || op.text == "+" || (op.text == "*" || divides) && (a.mayBeNegative() || b.mayBeNegative()) {
		a, b = a.withRoomForASign(), b.withRoomForASign()
	}
	if divides && a.typ.size >= b.typ.size {
		a = t.withDecidedSign(a.castBack())
	}
	if divides && b.typ.size >= a.typ.size {
		b = t.withDecidedSign(b)
	}
	if a.typ.size != b.typ.size && max(a.typ.size, b.typ.size) == 8 {
		a, b = a.castBack().withTrueSign(), b.withTrueSign()
	}
	of := common(a.typ, b.typ)
	if t.Result == Bin && op.text == "-" && of.kind == signed && of.size == 4 && (a.is(isData) || b.is(isData)) {
		a, of = a.as(longType), longType // the distance from the lowest bin must not wrap round
	}
	if op.text == "*" && of.size == 4 && a.is(isConstant) && b.is(isConstant) && (!a.is(isKnown) || !b.is(isKnown)) { // as in (c ? 3 : 1) * 1000000000
		a, of = a.as(longType), longType
		a.traits |= isWidened
	}
	v := t.newValue(a.first, of, jointTraits(a, b)|magnitudeOf(of, a, b))
	switch {
	case a.mayBeNegative() || b.mayBeNegative():
	case op.text != "-":
		v.traits |= isNatural
	case of.size == 4 && of.kind == signed:
		v.traits |= isSmallDifference
	}
	if op.text == "*" || (op.text == "+" || op.text == "-") && (a.is(hasProduct) || b.is(hasProduct)) {
		v.traits |= hasProduct
	}
	switch {
	case a.is(isKnown) && b.is(isKnown):
		return t.fold(v, a, op, b)
	case of.kind == signed && strings.Contains("+-*", op.text) && v.is(isData):
		return t.wrapping(v, a, op, b)
	case divides:
		return t.divide(v, a.castBack(), op, b)
	case strings.Contains("+-*", op.text):
		a, b = v.noteMixedSigns(a.castBack(), b)
		if op.text == "-" && of.kind == unsigned && of.size == 8 && a.typ.kind != b.typ.kind && !a.is(isConstant) && !b.is(isConstant) {
			v.signCasts = append(v.signCasts, new(code)) // an unused slot, so that withTrueSign casts a difference such as i - n
		}
	default:
		a, v.traits = a.castBack(), v.traits&^hasAmbiguousSign // a bitwise operator shows that the bits are meant
	}
	v.add(a.code, op.code, b.code)
	return v
}

// as returns v with a cast.
func (v value) as(to *typ) value {
	v = v.castBack()
	v.code, v.typ, v.traits = cast(to.scalarName(), v.code), to, v.traits&^isMagnitude
	return v
}

// wrapping completes v as a signed sum, difference or product that wraps round. It is computed unsigned, since C leaves
// signed overflow undefined. The cast back is left to castBack, so that a long sum needs only one, and no deep
// brackets.
func (t *translator) wrapping(v, a value, op operator, b value) value {
	if !a.is(needsCastBack) || a.typ.size != v.typ.size {
		a = a.as(numberType(unsigned, v.typ.size, 1))
	}
	v.add(a.code, op.code, b.code)
	v.traits |= needsCastBack
	return v
}

// castBack casts a result of wrapping to its signed type. It leaves any other value alone.
func (v value) castBack() value {
	switch {
	case !v.is(needsCastBack):
	case v.typ.size == 4:
		v.code = join("algo_wrapped(", v.code, ")")
	default:
		v.code = cast(v.typ.scalarName(), v.code)
	}
	v.traits &^= needsCastBack
	return v
}

// isUintLiteral reports whether v is a constant such as 0x80000000, which C makes a uint although it has no suffix.
func (v value) isUintLiteral() bool {
	return v.is(isConstant) && v.is(isKnown) && v.typ.kind == unsigned && v.typ.size == 4
}

func fitsIn(n int64, t *typ) bool {
	if unused := 64 - 8*t.size; t.kind == signed {
		return n<<unused>>unused == n
	}
	return n >= 0 && n>>(8*t.size-1)>>1 == 0
}

// goOperators are for package constant, to which QUO_ASSIGN means integer division.
var goOperators = map[string]token.Token{
	"+": token.ADD, "-": token.SUB, "*": token.MUL, "/": token.QUO_ASSIGN, "%": token.REM, "&": token.AND, "|": token.OR, "^": token.XOR,
}

// fold completes v as the result of op on two known integers. If a signed result would overflow its type, it is
// computed in 64 bits.
func (t *translator) fold(v, a value, op operator, b value) value {
	var exact constant.Value
	if x := constant.MakeInt64(a.number); op.text == "<<" || op.text == ">>" {
		exact = constant.Shift(x, map[string]token.Token{"<<": token.SHL, ">>": token.SHR}[op.text], uint(b.number))
	} else {
		exact = constant.BinaryOp(x, goOperators[op.text], constant.MakeInt64(b.number))
	}
	n, isLong := constant.Int64Val(exact)
	switch {
	case a.number == math.MaxInt64 || b.number == math.MaxInt64 || v.typ.kind == unsigned && (!isLong || !fitsIn(n, v.typ) && (v.typ.size == 8 || !v.is(isConstant))):
	case !isLong:
		a, v.typ = a.as(scalars["ulong"]), scalars["ulong"]
	case !fitsIn(n, v.typ) || op.text == "<<" && b.number >= int64(8*v.typ.size):
		a, v.typ, v.traits = a.as(longType), longType, v.traits|isWidened
		fallthrough
	default:
		v.traits, v.number = v.traits&^isNatural|isKnown, n
	}
	v.add(a.code, op.code, b.code)
	return v
}

// integerAdaptedTo narrows the integer constant v to the type of other, if C would widen other instead and so differ
// from Go.
func (v value) integerAdaptedTo(op string, other value) value {
	to := other.typ.withWidth(1).promoted()
	if other.typ.kind == unsigned || other.is(isNatural) && to.size == 4 {
		to = numberType(unsigned, to.size, 1)
	}
	fitsUint32 := v.is(isKnown) && fitsIn(v.number, scalars["uint"])
	switch {
	case v.typ.size <= to.size || other.is(isTruth) || precedences[op].c == ordering || op == "/" || op == "%":
	case fitsUint32 && to.kind == unsigned,
		v.is(isWidened) && (!v.is(isKnown) || fitsIn(v.number, to)),
		v.is(isWidened) && fitsUint32 && v.number != math.MaxUint32 && !strings.Contains("+-*?", op): // as in x & 1<<31
		v = v.as(to)
		if !fitsIn(v.number, to) {
			v.traits &^= isKnown
		}
	}
	return v
}

// shift translates << and >>. As in Go, a variable count of the width or more shifts all bits out, where OpenCL would
// take it modulo the width.
func (t *translator) shift(a value, op operator, count value) value {
	if op.text == ">>" {
		a = t.withDecidedSign(a)
	}
	v := t.newValue(a.first, a.typ.promoted(), a.traits&(isData|isConstant|isWidened|isMagnitude))
	if !v.typ.isInteger() {
		v.add(a.code, op.code, count.code)
		return v
	}
	if !a.mayBeNegative() {
		v.traits |= isNatural
	}
	switch bits := int64(8 * v.typ.size); {
	case !count.is(isKnown):
		if a.is(isConstant) && v.typ.kind == signed && !a.is(isData) || a.isUintLiteral() {
			v.typ, v.traits = longType, v.traits|isWidened
		}
		v.add(map[string]string{"<<": "algo_shift_left_", ">>": "algo_shift_right_"}[op.text], v.typ.scalarName(), "(", a.code, ",", count.code, ")")
	case a.is(isKnown) && 0 <= count.number && (count.number < bits || count.number < 64 && op.text == "<<" && v.typ.kind == signed):
		return t.fold(v, a, op, count)
	case count.number < 0 || count.number >= bits:
		t.refuse("shifts %s, which has %d bits, by %d; convert it to a wider type first", t.quote(a), bits, count.number)
	default:
		v.add(a.code, op.code, count.code)
	}
	return v
}
