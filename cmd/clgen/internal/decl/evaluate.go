package decl

import (
	"math/big"
	"strings"
)

// evaluator works out constant expressions as a device's compiler does. It knows only the types and enumerators that
// the generated assertions check, since a build could change any other without notice.
type evaluator struct {
	types       map[string]Type // by spelling
	enumerators map[string]Number
	rest        tokens // what is still to be read
}

func newEvaluator(converted map[any]Type) *evaluator {
	e := &evaluator{types: map[string]Type{}, enumerators: map[string]Number{}}
	for name, b := range namedTypes {
		if !b.VariesByDevice() && !isOptional(name) {
			e.types[name] = b
		}
	}
	for _, b := range keywordTypes {
		if !b.VariesByDevice() {
			e.types[b.Name] = b
		}
	}
	for spelling, name := range map[string]string{
		"unsigned": "uint", "unsigned int": "uint", "unsigned long": "ulong", "unsigned short": "ushort", "unsigned char": "uchar",
	} {
		e.types[spelling] = e.types[name]
	}
	for _, t := range converted {
		switch t := t.(type) {
		case *Typedef:
			e.types[t.Name] = t
		case *Record:
			if strings.Contains(t.Spelling, " ") { // else its typedef stands for it
				e.types[t.Spelling] = t
			}
		case *Enum:
			for _, k := range t.Constants {
				e.enumerators[k.Name] = exactly(k.Value, "int")
			}
		}
	}
	return e
}

func (e *evaluator) evaluate(ts tokens) (n Number, ok bool) {
	if len(ts) > maxExpression {
		return n, false
	}
	e.rest = ts
	n = e.conditional()
	return n, n.Type != "" && len(e.rest) == 0
}

// take skips the next token if it has this text.
func (e *evaluator) take(text string) bool {
	if e.rest.at(0).text != text {
		return false
	}
	e.rest = e.rest[1:]
	return true
}

func (e *evaluator) conditional() Number {
	condition := e.binary(1)
	if !e.take("?") {
		return condition
	}
	yes := e.conditional()
	if !e.take(":") || condition.Int == nil { // OpenCL C allows no float there
		return Number{}
	}
	yes, no := toCommonType(yes, e.conditional())
	if condition.isTrue() {
		return yes
	}
	return no
}

var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, "<=": 7, ">": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10,
}

// binary evaluates an expression whose binary operators have a precedence of least or more.
func (e *evaluator) binary(least int) Number {
	n := e.unary()
	for operator := e.rest.at(0).text; precedence[operator] >= least; operator = e.rest.at(0).text {
		e.take(operator)
		n = apply(n, operator, e.binary(precedence[operator]+1))
	}
	return n
}

func (e *evaluator) unary() Number {
	if t := e.typeInParentheses(); t != nil {
		if b, _ := Underlying(t).(Builtin); b.Lanes == 1 && !b.VariesByDevice() {
			return e.unary().to(b.Scalar)
		}
		return Number{}
	}
	switch {
	case len(e.rest) == 0:
		return Number{}
	case e.take("+"):
		return e.unary()
	case e.take("-"):
		return apply(e.unary(), "*", exactly(big.NewInt(-1), "int"))
	case e.take("~"):
		return apply(e.unary(), "^", exactly(big.NewInt(-1), "int"))
	case e.take("!"):
		return apply(e.unary(), "==", truth(false))
	case e.take("sizeof"):
		if t := e.typeInParentheses(); t != nil {
			return exactly(big.NewInt(t.Size()), "ulong")
		}
		return Number{}
	case e.take("("):
		if n := e.conditional(); e.take(")") {
			return n
		}
		return Number{}
	}
	t := e.rest[0]
	if e.rest = e.rest[1:]; t.isName() {
		return e.enumerators[t.text]
	}
	return literal(t.text)
}

// typeInParentheses takes a type of one or two words, as in a cast, or else returns nil.
func (e *evaluator) typeInParentheses() Type {
	for end := 2; end <= 3; end++ {
		if e.rest.at(0).text == "(" && e.rest.at(end).text == ")" {
			if t := e.types[e.rest[1:end].String()]; t != nil {
				e.rest = e.rest[end+1:]
				return t
			}
		}
	}
	return nil
}
