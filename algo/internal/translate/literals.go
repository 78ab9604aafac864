package translate

import (
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// integerLimits are the compiler's macros for them. Like the constants of Go's package math, they take the type of what they meet.
var integerLimits = map[string]struct {
	typeName string
	number   int64
}{
	"INT_MIN": {"int", math.MinInt32}, "INT_MAX": {"int", math.MaxInt32}, "UINT_MAX": {"uint", math.MaxUint32},
	"LONG_MIN": {"long", math.MinInt64}, "LONG_MAX": {"long", math.MaxInt64}, "ULONG_MAX": {"ulong", math.MaxInt64},
	"SHRT_MIN": {"int", math.MinInt16}, "SHRT_MAX": {"int", math.MaxInt16}, "USHRT_MAX": {"int", math.MaxUint16},
	"CHAR_MIN": {"int", math.MinInt8}, "CHAR_MAX": {"int", math.MaxInt8}, "UCHAR_MAX": {"int", math.MaxUint8},
}

// macro reads a name that the text has not declared, which is presumably one of the compiler's macros.
func (t *translator) macro() value {
	first, name, of, traits := t.at, t.peek(), unknownType, traits(0)
	if limit, ok := integerLimits[name]; ok {
		v := t.newValue(first, scalars[limit.typeName], isConstant|isKnown, t.take())
		v.number = limit.number
		return v
	}
	switch {
	case name == "NAN" || name == "INFINITY" || name == "MAXFLOAT" || name == "FLT_MAX" || name == "FLT_MIN" || name == "FLT_EPSILON",
		strings.HasPrefix(name, "M_") && strings.HasSuffix(name, "_F"):
		of = floatType
	case strings.HasPrefix(name, "M_") && !t.HasDoubles:
		return t.newValue(first, floatType, isConstant, t.replace(name+"_F"))
	case strings.HasPrefix(name, "M_"):
		of, traits = doubleType, isConstant
	case name == "true" || name == "false":
		of, traits = intType, isTruth
	}
	return t.newValue(first, of, traits, t.take())
}

// constantFloat is the type of a literal such as 0.1.
func (t *translator) constantFloat() *typ {
	if t.HasDoubles {
		return doubleType
	}
	return floatType
}

// character reads a literal such as 'a'. One beyond ASCII is not negative, as it would be in C.
func (t *translator) character() value {
	first, text := t.at, t.peek()
	if r, _, rest, err := strconv.UnquoteChar(text[1:], '\''); err == nil && rest == "'" && r >= utf8.RuneSelf {
		text = strconv.Itoa(int(r))
	}
	return t.newValue(first, intType, isConstant|isNatural, t.replace(text))
}

func (t *translator) literal() value {
	first, token := t.at, strings.ReplaceAll(strings.ToLower(t.peek()), "_", "")
	if digits, isImaginary := strings.CutSuffix(token, "i"); isImaginary {
		of := numberType(complexNumber, t.constantFloat().size, 2)
		return t.newValue(first, of, isConstant, "(", of.scalarName(), "2)(0,", t.replace(digits), ")")
	}
	digits := strings.TrimRight(token, "ul")
	n, err := strconv.ParseUint(digits, 0, 64)
	if err != nil {
		x, err := strconv.ParseFloat(token, 64)
		switch {
		case err == nil && !t.HasDoubles && strings.ContainsAny(token, ".ep"):
			return t.newValue(first, floatType, isConstant, t.replace(token+"f"))
		case err == nil && FitsFloat32(x):
			return t.newValue(first, doubleType, isConstant, t.replace(token))
		case err == nil:
			return t.newValue(first, doubleType, 0, t.replace(token))
		case strings.HasSuffix(token, "f"):
			return t.newValue(first, floatType, 0, t.replace(token))
		}
		return t.newValue(first, unknownType, 0, t.take())
	}
	suffix, text := token[len(digits):], strings.Replace(digits, "0o", "0", 1)
	of, mayBeUnsigned := numberType(signed, 4, 1), strings.Contains(suffix, "u") || token[0] == '0'
	if strings.Contains(suffix, "l") || n > math.MaxUint32 || n > math.MaxInt32 && !mayBeUnsigned {
		of.size = 8
	}
	if strings.Contains(suffix, "u") || n>>(8*of.size-1) != 0 {
		of.kind = unsigned
	}
	// The suffix is written anew, since in OpenCL C the suffix LL, or a decimal above 2⁶³, would have 128 bits.
	text += map[kind]string{unsigned: "u"}[of.kind] + map[int]string{8: "L"}[of.size]
	v := t.newValue(first, of, isKnown, t.replace(text))
	if suffix == "" {
		v.traits |= isConstant
	}
	v.number = int64(min(n, math.MaxInt64))
	return v
}

// FitsFloat32 reports whether converting x to a float32 loses only precision, with no overflow or underflow. Only such
// a value may be treated as a [Constant].
func FitsFloat32(x float64) bool {
	x = math.Abs(x)
	return !(0 < x && x < 0x1p-126 || math.MaxFloat32 < x && x <= math.MaxFloat64)
}
