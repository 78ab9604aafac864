package translate

import (
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
)

// value is an expression that has been read.
type value struct {
	*code
	typ        *typ
	traits     traits
	first, end int     // the range of its tokens
	operator   int     // the index of its outermost binary operator or assignment; 0 if it has none, or is in brackets
	variable   *symbol // nil unless the expression is just a variable

	number int64 // its value, if isKnown; math.MaxInt64 also stands for any greater one
	// signCasts are slots within code, where withTrueSign can later put a cast to long: see noteMixedSigns.
	signCasts []*code
}

// traits are facts about a value that its C type does not tell.
type traits uint16

const (
	isConstant        traits = 1 << iota // like an untyped constant of Go, it takes the type of the other operand
	isKnown                              // it is an integer whose value is known from the text
	isComputed                           // it is a constant that was worked out from others
	isWidened                            // it is a constant that was made a long in case it overflows an int, as 1<<k is
	isData                               // it comes from the user's elements or named values
	isNatural                            // it is signed in C, but an index or unsigned in Go
	isMagnitude                          // it is unsigned only because OpenCL's abs returns that
	isTruth                              // Go would call it a bool
	hasAmbiguousSign                     // it mixes signed and unsigned data, and could be meant as a hash's bits or as a signed number
	hasProduct                           // it is a product, or a sum or a difference with one
	isSmallDifference                    // it is a difference of numbers that cannot be negative, such as bytes, and is an int
	isIntegerInGo                        // it is a float that a constant such as 1e9 made of a 64-bit integer, which Go would have kept exact
	needsCastBack                        // its type is signed, but its code is still unsigned: see wrapping
	isSwizzled                           // it comes from a selection of several components, such as z.yx
	isPerComponent                       // it is a vector of two floats whose value would differ had they been taken as a complex number
)

func (v value) is(t traits) bool { return v.traits&t != 0 }

// inherit gives a variable those traits of v that survive an assignment.
func (s *symbol) inherit(v value) { s.traits |= v.traits & (isData | isPerComponent) }

// newValue returns a value whose code is parts, and whose tokens run from first through the last one read.
func (t *translator) newValue(first int, of *typ, traits traits, parts ...any) value {
	return value{code: join(parts...), typ: of, traits: traits, first: first, end: t.at}
}

func (t *translator) expression() value {
	v := t.assignment()
	for t.peek() == "," {
		comma := t.take()
		last := t.assignment()
		v = t.newValue(v.first, last.typ, last.traits&isData, v.code, comma, last.code)
	}
	return v
}

var assignments = snippet.SetOf(`= += -= *= /= %= &= |= ^= <<= >>=`)

func (t *translator) assignment() value {
	target := t.conditional()
	if !assignments[t.peek()] {
		return target
	}
	op := t.operator()
	v := t.assign(target, op, t.assignment())
	v.operator = op.at
	return v
}

func (t *translator) conditional() value {
	v := t.binary(1)
	if t.peek() != "?" {
		return v
	}
	test := join(t.condition(v), t.take())
	a := t.expression()
	colon := t.expect(":")
	return t.alternatives(v.first, test, a, colon, t.conditional())
}

// operator is a binary operator or an assignment operator.
type operator struct {
	*code
	text string
	at   int
}

func (t *translator) operator() operator {
	text, at := t.peek(), t.at
	return operator{t.take(), text, at}
}

// binary reads an expression whose binary operators have a precedence of at least lowest.
func (t *translator) binary(lowest int) value {
	v := t.unary()
	for precedences[t.peek()].c >= lowest {
		op := t.operator()
		right := t.binary(precedences[op.text].c + 1)
		t.checkGrouping(v, op, right)
		v = t.apply(v, op, right)
		v.operator = op.at
	}
	return v.castBack()
}

func (t *translator) unary() value {
	first := t.at
	switch op := t.peek(); op {
	case "+", "-", "~":
		sign := t.take()
		return t.applySign(first, op, sign, t.number(t.unary()))
	case "!":
		not := t.take()
		v := t.unary()
		return t.newValue(first, truthOf(v.typ), isTruth, not, t.condition(v))
	case "^":
		t.refuse("has Go's ^ before an operand; write ~, and & ~ for &^")
	case "*":
		star := t.take()
		v := t.unary()
		return t.newValue(first, v.typ.elementType(), isData, star, v.code)
	case "&":
		ampersand := t.take()
		v := t.unary()
		return t.newValue(first, &typ{kind: pointer, element: v.typ}, 0, ampersand, v.code)
	case "++", "--":
		step := t.take()
		v := t.unary()
		return t.newValue(first, t.stepped(v), v.traits&isData, step, v.code)
	case "sizeof", "vec_step":
		c := join(t.take(), " ")
		if t.peek() == "(" && t.startsType(t.token(t.at+1)) {
			c.add(t.take())
			name, _ := t.typeName()
			c.add(name, t.expect(")"))
		} else {
			c.add(t.unary().code)
		}
		return t.newValue(first, scalars["ulong"], 0, c)
	}
	return t.postfix(t.primary())
}

func (t *typ) elementType() *typ {
	switch {
	case t.isAddress():
		return t.element
	case t.width > 1:
		return t.withWidth(1)
	}
	return unknownType
}

// stepped returns the type of v after ++ or --, which it refuses for complex numbers and 16-bit floats.
func (t *translator) stepped(v value) *typ {
	if v.typ.kind == complexNumber || v.typ.isShortFloat() {
		t.refuse("steps %[1]s, which is no integer; write %[1]s += 1 or %[1]s -= 1", t.quote(v))
	}
	return v.typ
}

func (t *translator) postfix(v value) value {
	for {
		switch t.peek() {
		case "[":
			open := t.take()
			index := t.expression()
			// The address just past the end is allowed.
			if end := int64(v.typ.length); end > 0 && index.is(isKnown) && (index.number < 0 || index.number > end || index.number == end && t.token(max(v.first-1, 0)) != "&") {
				t.refuse("has the index %d for %s, which has %d elements", index.number, t.quote(v), end)
			}
			v = t.newValue(v.first, v.typ.elementType(), isData, v.code, open, t.convert(index, longType), t.expect("]"))
		case "->":
			v.typ = v.typ.elementType()
			fallthrough
		case ".":
			dot, name := t.take(), t.peek()
			of, traits := v.typ.selected(name)
			v = t.newValue(v.first, of, traits, v.code, dot, t.take())
		case "++", "--":
			v = t.newValue(v.first, t.stepped(v), v.traits&isData, v.code, t.take())
		default:
			v.end = t.at
			return v
		}
	}
}

// selected returns the type and the traits of x.name for an x of type t: a struct's member, or a vector's components.
func (t *typ) selected(name string) (*typ, traits) {
	if n, isMember := t.byName[name]; isMember {
		return t.members[n], isData
	}
	switch {
	case t.width < 2 || name == "":
		return unknownType, 0
	case name == "lo" || name == "hi" || name == "even" || name == "odd":
		return t.withWidth((t.width + 1) / 2), isData | isSwizzled
	}
	width := len(strings.TrimLeft(name, "sS"))
	if width == 1 {
		return t.withWidth(1), isData
	}
	return t.withWidth(width), isData | isSwizzled
}

// goTypes gives OpenCL's name for each of Go's. In OpenCL C, uint8 is a vector.
var goTypes = map[string]string{
	"int8": "char", "uint8": "uchar", "byte": "uchar", "int16": "short", "uint16": "ushort", "int32": "int", "uint32": "uint",
	"int64": "long", "uint64": "ulong", "float32": "float", "float64": "double",
}

func (t *translator) primary() value {
	first, token := t.at, t.peek()
	named := t.symbols[token]
	switch {
	case token == "(" && t.token(t.at+1) == "{": // GNU's statements within an expression
		return t.newValue(first, unknownType, 0, t.take(), t.block(), t.expect(")"))
	case token == "(":
		open := t.take()
		if t.startsDeclaration() {
			name, to := t.typeName()
			return t.cast(first, join(open, name, t.expect(")")), to)
		}
		v := t.expression()
		v.code = join(open, v.code, t.expect(")"))
		v.first, v.operator = first, 0
		return v
	case named != nil && named.isType: // as Go writes a literal or a conversion
		return t.cast(first, join("(", t.replace(named.cName), ")"), named.typ)
	case named == nil && goTypes[token] != "" && t.token(t.at+1) == "(":
		t.refuse("has %s(…), as Go converts; write (%s)(…)", token, goTypes[token])
	case isIdentifier(token) && t.token(t.at+1) == "(":
		return t.call(named)
	case named != nil && named.isInitializing:
		t.refuse("reads %s in its own initializer, where C has the new variable and not an outer one; give it another name", token)
	case named != nil:
		v := t.newValue(first, named.typ, named.traits, t.replace(named.cName))
		v.variable, v.number = named, named.number
		return v
	case isIdentifier(token):
		return t.macro()
	case builtinType(token) != nil && t.token(t.at+1) == "(":
		t.refuse("has %[1]s(…), as Go converts; write (%[1]s)(…)", token)
	case strings.HasPrefix(token, `"`):
		c := join(t.take())
		for strings.HasPrefix(t.peek(), `"`) {
			c.add(t.take())
		}
		return t.newValue(first, unknownType, 0, c)
	case strings.HasPrefix(token, "'"):
		return t.character()
	case token != "." && strings.IndexAny(token, ".0123456789") == 0:
		return t.literal()
	}
	t.unexpected()
	return t.newValue(first, unknownType, 0)
}

// cast reads what follows a type in brackets: an operand, the components of a vector, or an initializer.
func (t *translator) cast(first int, name *code, to *typ) value {
	if t.peek() == "{" {
		list := t.initializer(to)
		return t.newValue(first, to, 0, name, list.code)
	}
	var v value
	if to.width > 1 && t.peek() == "(" && !t.startsType(t.token(t.at+1)) {
		open, components, closing := t.arguments()
		if len(components) != 1 {
			for i := range components {
				components[i].value = t.number(components[i].value)
				if to.size == 8 || to.kind != signed && to.kind != unsigned {
					components[i].value = components[i].withTrueSign()
				}
			}
			return t.newValue(first, to, 0, name, open, joinArguments(components), closing)
		}
		v = components[0].value
		v.code = join(open, v.code, closing)
	} else {
		v = t.unary()
	}
	v.traits &^= isPerComponent | isIntegerInGo // the user has said what is meant
	switch {
	case to.isShortFloat():
		return t.newValue(first, to, 0, name, t.store(v, to))
	case v.typ.isAddress() && (to.isAddress() || to.isInteger()):
		return t.newValue(first, to, 0, name, v.code)
	}
	result := t.newValue(first, to, 0, name, t.convert(v, to))
	if to.kind == signed {
		result.traits = v.traits & isData
	}
	return result
}
