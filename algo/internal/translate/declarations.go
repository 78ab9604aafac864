package translate

import (
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
)

// specifiers are what a declaration has before its first name.
type specifiers struct {
	*code
	typ   *typ
	words map[string]bool // its qualifiers
}

// startsDeclaration reports whether a declaration starts at the next token. A type's name may instead start a value
// that is written as in Go: T{…} or complex64(…).
func (t *translator) startsDeclaration() bool {
	next := t.token(t.at + 1)
	isValue := (t.symbols[t.peek()] != nil || builtinType(t.peek()) != nil) && (next == "{" || next == "(" && t.token(t.at+2) != "*")
	return t.startsType(t.peek()) && !isValue
}

func (t *translator) specifiers() specifiers {
	s := specifiers{code: join(), words: map[string]bool{}}
	for {
		switch token, named := t.peek(), t.symbols[t.peek()]; {
		case token == "__attribute__":
			s.add(t.take(), t.verbatim())
		case qualifiers[token] || token == "signed" || token == "unsigned":
			s.words[token] = true
			s.add(t.take())
		case token == "struct" || token == "union" || token == "enum":
			s.typ = t.taggedType(s.code)
		case typeKeywords[token]: // typeof
			s.add(t.take(), t.expect("("))
			v := t.expression()
			s.typ = v.typ
			s.add(v.code, t.expect(")"))
		case builtinType(token) != nil:
			if s.typ == nil || token != "int" { // as in long int
				s.typ = builtinType(token)
			}
			s.add(t.take())
		case named != nil && named.isType && s.typ == nil:
			s.typ = named.typ
			s.add(t.replace(named.cName))
		default:
			if s.typ == nil {
				if s.typ = intType; !s.words["signed"] && !s.words["unsigned"] && token != "" { // C would take it for an int
					t.refuse("has %s where a type of OpenCL's must stand, as float does in const float k, or in (float a, float b)", token)
				}
			}
			if s.words["unsigned"] {
				s.typ = numberType(unsigned, s.typ.size, s.typ.width)
			}
			return s
		}
	}
}

// taggedType reads a struct, a union or an enum, and adds it to c.
func (t *translator) taggedType(c *code) *typ {
	keyword, tag, declared := t.peek(), "", &typ{kind: record, isUnion: t.peek() == "union"}
	for c.add(t.take()); t.peek() == "__attribute__"; {
		c.add(t.take(), t.verbatim())
	}
	if isIdentifier(t.peek()) {
		tag = keyword + " " + t.peek()
		c.add(t.replace(snippet.Prefix + t.Name + "_" + t.peek()))
	}
	if keyword == "enum" {
		declared = intType
	}
	if t.peek() != "{" {
		if named := t.symbols[tag]; named != nil {
			return named.typ
		}
		return declared
	}
	t.declare(tag, &symbol{typ: declared})
	last := &symbol{traits: isKnown, number: -1}
	for c.add(t.take()); t.peek() != "}" && t.peek() != ""; {
		if keyword == "enum" {
			last = t.enumerator(c, last)
		} else {
			c.add(t.members(declared))
		}
	}
	c.add(t.expect("}"))
	return declared
}

// enumerator reads an enumerator, declares it, and adds its code to c.
func (t *translator) enumerator(c *code, previous *symbol) *symbol {
	name := t.peek()
	s := &symbol{typ: intType, cName: t.prefix + name, traits: isConstant | previous.traits&isKnown, number: previous.number + 1}
	if c.add(t.replace(s.cName)); t.peek() == "=" {
		c.add(t.take())
		v := t.conditional()
		s.traits, s.number = isConstant|v.traits&isKnown, v.number
		c.add(t.convert(v, intType))
	}
	if t.declare(name, s); t.peek() != "}" {
		c.add(t.expect(","))
	}
	return s
}

// members reads one declaration within a struct.
func (t *translator) members(of *typ) *code {
	s := t.specifiers()
	for {
		d := t.declarator(s.typ, "")
		of.addMember(d.name, d.typ)
		if s.add(d.code); t.peek() != "," {
			return s.add(t.expect(";"))
		}
		s.add(t.take())
	}
}

// declarator is a name, if any, with the stars and brackets round it.
type declarator struct {
	*code
	name string
	typ  *typ
}

// declarator reads a declarator, and puts prefix before its name.
func (t *translator) declarator(base *typ, prefix string) declarator {
	d := declarator{code: join(), typ: base}
	for t.peek() == "*" || qualifiers[t.peek()] {
		if t.peek() == "*" {
			d.typ = &typ{kind: pointer, element: d.typ}
		}
		d.add(t.take())
	}
	if d.typ.kind == bareHalf {
		d.typ = unknownType // a device that allows it computes in it
	}
	switch {
	case t.peek() == "(" && t.token(t.at+1) == "*": // a pointer to arrays
		d.add(t.take())
		inner := t.declarator(unknownType, prefix)
		d.add(inner.code, t.expect(")"))
		d.name, d.typ = inner.name, t.dimensions(d.code, d.typ)
		d.typ = &typ{kind: pointer, element: d.typ}
	case isIdentifier(t.peek()):
		d.name = t.peek()
		d.add(t.replace(prefix + d.name))
	}
	for d.typ = t.dimensions(d.code, d.typ); t.peek() == "__attribute__"; {
		d.add(t.take(), t.verbatim())
	}
	return d
}

// dimensions reads any lengths in square brackets into c, and returns the array that they make of element.
func (t *translator) dimensions(c *code, element *typ) *typ {
	if t.peek() != "[" {
		return element
	}
	of := &typ{kind: array}
	if c.add(t.take()); t.peek() != "]" {
		length := t.conditional()
		if c.add(length.code); length.is(isKnown) {
			of.length = int(length.number)
		}
	}
	of.element = t.dimensions(c.add(t.expect("]")), element)
	return of
}

// typeName reads the type of a cast.
func (t *translator) typeName() (*code, *typ) {
	s := t.specifiers()
	d := t.declarator(s.typ, "")
	return s.add(d.code), d.typ
}

// declaration reads a declaration of variables or types, or the definition of a helper function.
func (t *translator) declaration() *code {
	if !t.startsType(t.peek()) && t.at < t.bodyStart {
		t.refuse("has %s before the end of its functions, which must come first", t.excerpt(t.at, t.bodyStart))
	}
	s := t.specifiers()
	for t.peek() != ";" && t.peek() != "" {
		d := t.declarator(s.typ, t.prefix)
		declared := &symbol{typ: d.typ, cName: t.prefix + d.name, isType: s.words["typedef"]}
		t.declare(d.name, declared)
		switch s.add(d.code); {
		case d.name == "":
			t.unexpected()
		case t.peek() == "(":
			return t.helper(s, declared)
		case t.peek() == "=":
			s.add(t.take())
			declared.isInitializing = true
			v := t.initializer(d.typ)
			declared.isInitializing = false
			if declared.inherit(v); d.typ.isInteger() && v.is(isKnown) && (s.words["const"] || s.words["constant"] || s.words["__constant"]) && fitsIn(v.number, d.typ) {
				declared.traits, declared.number = isKnown, v.number
			}
			s.add(v.code)
		case !declared.isType && !s.words["local"] && !s.words["__local"]:
			s.add(zeroInitializer(d.typ))
		}
		if t.peek() != "," {
			break
		}
		s.add(t.take())
	}
	return s.add(t.semicolon())
}

// zeroInitializer returns the initializer that starts a variable of type t at zero, as Go does.
func zeroInitializer(t *typ) string {
	switch {
	case t.kind == array || len(t.members) > 0:
		return " = {}"
	case t.width > 0 || t.kind == pointer:
		return " = 0"
	}
	return ""
}

// helper reads the rest of the helper function f, starting at the ( of its parameters.
func (t *translator) helper(s specifiers, f *symbol) *code {
	defer t.enter()()
	f.isFunction = true
	for s.add(t.take()); t.peek() != ")" && t.peek() != ""; {
		param := t.specifiers()
		d := t.declarator(param.typ, "")
		t.declare(d.name, &symbol{typ: d.typ, cName: d.name, traits: isData})
		f.params = append(f.params, d.typ)
		if s.add(param.code, d.code); t.peek() != ")" {
			s.add(t.expect(","))
		}
	}
	if !s.words["static"] {
		s.code = join(" static ", s.code) // without static, an inline function would need an external definition too
	}
	if s.add(t.expect(")")); t.peek() == ";" {
		return s.add(t.take())
	}
	prefix, returns, hasResult := t.prefix, t.returns, t.hasResult
	t.hasResult = f.typ != voidType
	t.prefix, t.returns = "", func(v value) *code { return t.store(v, f.typ) }
	if s.add(t.block()); f.typ != voidType && !t.hasReturned {
		t.refuse("has a function that can end with no result; end it with return")
	}
	t.prefix, t.returns, t.hasResult = prefix, returns, hasResult
	return s.code
}

// initializer reads the initializer, with or without braces, of something of type to.
func (t *translator) initializer(to *typ) value {
	if t.peek() != "{" {
		v := t.assignment()
		if to.kind != array && (to.kind != record || v.typ.kind == record) { // otherwise v is only the first part, with the braces left out
			v.code = t.store(v, to)
		}
		return v
	}
	c, closing := join(t.take()), ""
	// A Go array is a struct round an array, but a user writes only one pair of braces.
	if len(to.members) == 1 && to.members[0].kind == array && !strings.Contains("{}.", t.peek()) && t.token(t.at+1) != ":" {
		c, closing, to = c.add("{"), "}", to.members[0]
	}
	isInOrder := true // so that the values can be counted
	for n := 0; t.peek() != "}" && t.peek() != ""; n++ {
		if t.peek() == "." || t.token(t.at+1) == ":" { // as in C, or as in Go
			n, isInOrder = t.designator(c, to), false
		}
		part := unknownType
		switch {
		case t.peek() == "[": // which element is meant does not matter
			c.add(t.verbatim(), t.expect("="))
			part, isInOrder = to.elementType(), false
		case isInOrder && n > 0 && n == to.parts(): // NVIDIA's compiler would drop the rest with no error
			t.refuse("has more values in braces than the %d that their type holds, from %s on", n, t.peek())
		case to.kind == array:
			part = to.elementType()
		case to.isVector():
			part = to.withWidth(1)
		case n < len(to.members):
			part = to.members[n]
		}
		isBraced := t.peek() == "{"
		v := t.initializer(part)
		if !isBraced && (part.kind == array || part.kind == record && v.typ.kind != record) {
			to = unknownType // without braces, the next values may still belong to this part
		}
		if part.kind == record && v.typ != part {
			isInOrder = false // v may be only the first member of this part
		}
		if c.add(v.code); t.peek() != "}" {
			c.add(t.expect(","))
		}
	}
	return value{code: c.add(closing, t.expect("}")), typ: to}
}

// designator reads the name of a member of to into c, and returns the member's index.
func (t *translator) designator(c *code, to *typ) int {
	if t.peek() == "." {
		c.add(t.take())
	} else {
		c.add(" .")
	}
	n, isMember := to.byName[t.peek()]
	for c.add(t.take()); t.peek() != "=" && t.peek() != ":" && t.peek() != ""; isMember = false {
		c.add(t.verbatim()) // a part of the member
	}
	if c.add(t.replace("=")); !isMember {
		return len(to.members)
	}
	return n
}
