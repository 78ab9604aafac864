package translate

import "github.com/opencl/opencl/algo/internal/snippet"

// symbol is a name that has been declared.
type symbol struct {
	typ        *typ // for a function, the type of its result
	cName      string
	traits     traits
	number     int64 // if isKnown
	isType     bool
	isFunction bool
	params     []*typ

	isInitializing bool // its initializer is being read
}

func symbolOf(v Variable) *symbol {
	s := &symbol{typ: typeOf(v.Type), cName: v.Name}
	switch v.Origin {
	case Data:
		s.traits = isData
	case Constant:
		if s.traits = isConstant; s.typ.isInteger() {
			s.traits |= isData
		}
	case Index:
		s.traits = isNatural
	case Buffer:
		s.typ = &typ{kind: pointer, element: s.typ}
	}
	return s
}

// scopes has the symbols that are visible at the current token. The tag of a struct is declared as "struct tag".
type scopes struct {
	symbols map[string]*symbol
	hidden  []hiddenSymbol // a stack, from which the end of a scope restores symbols
}

// hiddenSymbol is what a name meant before a declaration, if anything.
type hiddenSymbol struct {
	name   string
	symbol *symbol
}

func newScopes() scopes { return scopes{symbols: map[string]*symbol{}} }

func (s *scopes) declare(name string, meaning *symbol) {
	s.hidden = append(s.hidden, hiddenSymbol{name, s.symbols[name]})
	s.symbols[name] = meaning
}

// enter starts a scope, and returns the function that ends it.
func (s *scopes) enter() (leave func()) {
	outer := len(s.hidden)
	return func() {
		for ; len(s.hidden) > outer; s.hidden = s.hidden[:len(s.hidden)-1] {
			last := s.hidden[len(s.hidden)-1]
			s.symbols[last.name] = last.symbol
		}
	}
}

var (
	qualifiers = snippet.SetOf(`const volatile restrict register auto inline static extern typedef
		global __global local __local constant __constant private __private`)
	typeKeywords = snippet.SetOf(`signed unsigned struct union enum typeof __typeof __typeof__ __attribute__`)
	keywords     = snippet.SetOf(`if else for while do switch case default break continue goto return sizeof vec_step _Pragma`)
)

// isIdentifier reports whether token could be declared.
func isIdentifier(token string) bool {
	return token != "" && (token[0] == '_' || 'a' <= token[0]|0x20 && token[0]|0x20 <= 'z' || token[0] >= 0x80) &&
		!keywords[token] && !qualifiers[token] && !typeKeywords[token] && builtinType(token) == nil
}

// startsType reports whether a declaration or the name of a type starts with token.
func (s *scopes) startsType(token string) bool {
	return qualifiers[token] || typeKeywords[token] || builtinType(token) != nil || s.symbols[token] != nil && s.symbols[token].isType
}
