package decl

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Number is the value of a constant expression. The zero Number means no value: C leaves it undefined, or Go has no
// constant for it. Any operation on the zero Number gives the zero Number.
type Number struct {
	Type  string   // one of arithmeticTypes
	Int   *big.Int // nil for a float or a double
	Float float64
}

// arithmeticTypes are in the order in which C converts the operands of an operator.
var arithmeticTypes = []string{"int", "uint", "long", "ulong", "float", "double"}

func isFloat(scalar string) bool { return scalar == "float" || scalar == "double" }

func truth(b bool) Number {
	if b {
		return Number{Type: "int", Int: big.NewInt(1)}
	}
	return Number{Type: "int", Int: new(big.Int)}
}

func (n Number) isTrue() bool { return n.Float != 0 || n.Int != nil && n.Int.Sign() != 0 }

// wrapped truncates i to the integer type scalar. A type narrower than int is then promoted to int, as in C.
func wrapped(i *big.Int, scalar string) Number {
	bits := uint(8 * scalarSizes[scalar])
	modulus := new(big.Int).Lsh(big.NewInt(1), bits)
	if i = new(big.Int).Mod(i, modulus); scalar[0] != 'u' && i.Bit(int(bits)-1) == 1 {
		i.Sub(i, modulus)
	}
	if bits < 32 {
		scalar = "int"
	}
	return Number{Type: scalar, Int: i}
}

// exactly is like wrapped, but returns the zero Number if i does not fit.
func exactly(i *big.Int, scalar string) Number {
	if n := wrapped(i, scalar); n.Int.Cmp(i) == 0 {
		return n
	}
	return Number{}
}

// rounded returns f as a float or a double, or the zero Number for an infinity, a NaN or -0. Computing one operation on
// floats in a double and then rounding gives the same result as computing in floats.
func rounded(f float64, scalar string) Number {
	if scalar == "float" {
		f = float64(float32(f))
	}
	if math.IsInf(f, 0) || math.IsNaN(f) || f == 0 && math.Signbit(f) {
		return Number{}
	}
	return Number{Type: scalar, Float: f}
}

// to converts n to a scalar type.
func (n Number) to(scalar string) Number {
	switch {
	case n.Type == "" || scalar == "" || scalar == "half":
		return Number{}
	case n.Int == nil && isFloat(scalar):
		return rounded(n.Float, scalar)
	case n.Int == nil:
		whole, _ := big.NewFloat(n.Float).Int(nil)
		return exactly(whole, scalar)
	case scalar == "float":
		f, _ := new(big.Float).SetInt(n.Int).Float32()
		return rounded(float64(f), scalar)
	case scalar == "double":
		f, _ := n.Int.Float64()
		return rounded(f, scalar)
	}
	return wrapped(n.Int, scalar)
}

// toCommonType gives a and b their common type.
func toCommonType(a, b Number) (Number, Number) {
	if a.Type == "" || b.Type == "" {
		return Number{}, Number{}
	}
	common := arithmeticTypes[max(slices.Index(arithmeticTypes, a.Type), slices.Index(arithmeticTypes, b.Type))]
	return a.to(common), b.to(common)
}

var integerOperators = map[string]func(z, x, y *big.Int) *big.Int{
	"+": (*big.Int).Add, "-": (*big.Int).Sub, "*": (*big.Int).Mul, "/": (*big.Int).Quo, "%": (*big.Int).Rem,
	"&": (*big.Int).And, "|": (*big.Int).Or, "^": (*big.Int).Xor,
}

// apply returns the result of a binary operator.
func apply(a Number, operator string, b Number) Number {
	if operator == "<<" || operator == ">>" {
		return shift(a, operator, b)
	}
	if a, b = toCommonType(a, b); a.Type == "" || (operator == "/" || operator == "%") && !b.isTrue() {
		return Number{}
	}
	less, equal := a.Float < b.Float, a.Float == b.Float
	if a.Int != nil {
		less, equal = a.Int.Cmp(b.Int) < 0, a.Int.Cmp(b.Int) == 0
	}
	if result, ok := map[string]bool{
		"<": less, "<=": less || equal, ">": !less && !equal, ">=": !less, "==": equal, "!=": !equal,
		"&&": a.isTrue() && b.isTrue(), "||": a.isTrue() || b.isTrue(),
	}[operator]; ok {
		return truth(result)
	}
	if a.Int == nil {
		if result, ok := map[string]float64{"+": a.Float + b.Float, "-": a.Float - b.Float, "*": a.Float * b.Float, "/": a.Float / b.Float}[operator]; ok {
			return rounded(result, a.Type)
		}
		return Number{}
	}
	result := integerOperators[operator](new(big.Int), a.Int, b.Int)
	if a.Type[0] == 'u' {
		return wrapped(result, a.Type)
	}
	return exactly(result, a.Type)
}

func shift(a Number, operator string, count Number) Number {
	if a.Int == nil || count.Int == nil || !count.Int.IsUint64() || count.Int.Uint64() >= uint64(8*scalarSizes[a.Type]) {
		return Number{}
	}
	if operator == "<<" {
		return wrapped(new(big.Int).Lsh(a.Int, uint(count.Int.Uint64())), a.Type)
	}
	return wrapped(new(big.Int).Rsh(a.Int, uint(count.Int.Uint64())), a.Type)
}

var (
	integerLiteral = regexp.MustCompile(`^(0x[\da-f]+|0b[01]+|\d+)(u?l?|lu)$`)
	floatLiteral   = regexp.MustCompile(`^((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|0x[\da-f.]+p[-+]?\d+)(f?)$`)
)

// literal returns the value of a number or a plain character.
func literal(text string) Number {
	if len(text) == 3 && text[0] == '\'' && text[1] != '\\' && text[1] < 0x80 {
		return exactly(big.NewInt(int64(text[1])), "int")
	}
	text = strings.ToLower(text)
	if m := integerLiteral.FindStringSubmatch(text); m != nil {
		value, err := strconv.ParseUint(m[1], 0, 64)
		unsigned, long := strings.Contains(m[2], "u"), strings.Contains(m[2], "l")
		for _, scalar := range arithmeticTypes[:4] {
			// An octal, hexadecimal or binary literal may be unsigned without the suffix u. A decimal one may not.
			allowed := (scalar[0] == 'u') == unsigned || !unsigned && text[0] == '0'
			if n := exactly(new(big.Int).SetUint64(value), scalar); err == nil && n.Type != "" && allowed && (!long || scalarSizes[scalar] == 8) {
				return n
			}
		}
	} else if m := floatLiteral.FindStringSubmatch(text); m != nil && strings.ContainsAny(m[1], ".ep") {
		scalar := map[string]string{"f": "float", "": "double"}[m[2]]
		if f, err := strconv.ParseFloat(m[1], int(8*scalarSizes[scalar])); err == nil {
			return rounded(f, scalar)
		}
	}
	return Number{}
}
