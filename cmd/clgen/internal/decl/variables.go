package decl

import (
	"slices"
)

// OpenCL's compilers accept a constant variable where C wants a constant expression, as for an array's length. cc does
// not, so each such variable is rewritten as an enumerator.

var integerWords = set(`char short int long signed unsigned uchar ushort uint ulong size_t ptrdiff_t intptr_t uintptr_t`)

// integerType returns the words of the integer type that starts a declaration, and the
// declarators that follow. typ is empty for any other type.
func (o *outline) integerType(ts tokens) (typ, declarators tokens) {
	for i, t := range ts {
		switch {
		case integerWords[t.text] || len(typ) == 0 && o.integers[t.text]:
			typ = append(typ, t)
		case !qualifiers[t.text] && !slices.Contains([]string{"const", "static", "typedef"}, t.text):
			return typ, ts[i:]
		}
	}
	return nil, nil
}

// addIntegerTypedefs notes the names that a typedef gives to an integer type.
func (o *outline) addIntegerTypedefs(ts tokens) {
	typ, declarators := o.integerType(ts)
	for _, d := range declarators.split(",") {
		if len(typ) > 0 && len(d) == 1 {
			o.integers[d[0].text] = true
		}
	}
}

// addVariables adds a part for each integer variable of a declaration whose value cc can work out.
func (o *outline) addVariables(ts tokens) {
	ts, _ = ts.withoutAttributes()
	typ, declarators := o.integerType(ts)
	for _, d := range declarators.split(",") {
		if len(typ) == 0 || len(d) < 3 || !d[0].isName() || d[1].text != "=" || d.has("{") || o.firstUnknown(d[2:]) != nil {
			continue
		}
		words := func(texts ...string) (ts tokens) {
			for _, text := range texts {
				ts = append(ts, token{text, d[0].at})
			}
			return ts
		}
		p := &part{tokens: slices.Concat(words("enum", "{"), d[:2], words("("), typ, words(")", "("), d[2:], words(")", "}"))}
		o.parts, o.variables[d[0].text] = append(o.parts, p), p
	}
}

// endOfExpression returns the end of the length, the attribute or the enumerators that start at i, or else i.
func (ts tokens) endOfExpression(i int) int {
	switch ts[i].text {
	case "[":
		return ts.next(i)
	case "_Alignas":
		return ts.next(i + 1)
	case "enum":
		if _, body := ts.tagged(i); body > 0 {
			return ts.next(body)
		}
	}
	return ts.skipAttributes(i)
}

// firstUnknown returns the first token of an expression whose value only a compiler knows, or nil.
func (o *outline) firstUnknown(expression tokens) *token {
	for i, t := range expression {
		if t.isName() && !o.knows(expression.key(i)) && o.variables[t.text] == nil {
			return &t
		}
	}
	return nil
}
