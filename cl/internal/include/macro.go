package include

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Only the compiler knows which #if is taken, and so which definitions are in force at
// an #include NAME. To find every file that it could name, the operand is expanded under
// each combination of definitions. A file too many costs only its copy.

// macros is what a source and its files say of macros, in any branch.
type macros struct {
	definitions map[string][]string // by name, the text that follows the name
	changes     map[string]int      // by name, how many directives and flags define or undefine it
	isKnown     map[string]bool     // the set of name+definition, to skip repeats
}

func newMacros() macros { return macros{map[string][]string{}, map[string]int{}, map[string]bool{}} }

// define records one definition, in the form of the operand of #define. It has several readings if drivers
// differ in how they parse it.
func (m macros) define(readings ...string) {
	name := firstWord(readings[0])
	m.changes[name]++
	for _, r := range readings {
		if text := strings.TrimPrefix(r, name); !m.isKnown[name+text] {
			m.isKnown[name+text] = true
			m.definitions[name] = append(m.definitions[name], text)
		}
	}
}

// choice is one combination of definitions. It maps a macro's name to an index in its definitions, or to
// undefined.
type choice map[string]int

const (
	undefined   = -1
	choiceSteps = 8 // a choice costs about as much as this many tokens
)

// outcome is what an operand names under one choice.
type outcome struct {
	header
	choice choice
}

// outcomes lists what operand can name, and takes the steps that it needed from budget. The list is
// not complete if the operand depends on a macro of the compiler's, or exceeds a limit.
func (m macros) outcomes(operand string, budget *int) (list []outcome, complete bool) {
	allowed := min(*budget, maxOperandSteps)
	e := expansion{macros: m, stepsLeft: allowed}
	defer func() { *budget -= allowed - e.stepsLeft }()
	tokens := e.read(operand)
	for pending := []choice{{}}; len(pending) > 0 && e.stepsLeft > 0; pending = pending[1:] {
		e.choice, e.unchosen = pending[0], ""
		result := e.expand(tokens)
		if e.unchosen != "" {
			for i := undefined; i < len(m.definitions[e.unchosen]) && e.stepsLeft > 0; i++ {
				next := maps.Clone(e.choice)
				next[e.unchosen] = i
				pending = append(pending, next)
				e.stepsLeft -= choiceSteps + len(next)
			}
		} else if h, ok := plainHeader(spell(result)); ok {
			list = append(list, outcome{h, e.choice})
			// Compilers differ in the spaces that they leave between tokens.
			if tight := strings.ReplaceAll(h.name, " ", ""); tight != h.name {
				list = append(list, outcome{header{tight, h.angled}, e.choice})
			}
		}
	}
	return list, !e.unknowable && e.stepsLeft > 0
}

func spell(tokens []token) string {
	var text strings.Builder
	for i, t := range tokens {
		if t.spaced && i > 0 {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// expansion replaces macros as C does, under one choice at a time.
type expansion struct {
	macros
	choice     choice
	unchosen   string // a macro that choice lacks, at which the expansion stopped
	unknowable bool   // the result depends on the compiler
	stepsLeft  int
	depth      int
}

// count takes the steps for handling tokens.
func (e *expansion) count(tokens ...token) {
	for _, t := range tokens {
		e.stepsLeft -= 1 + len(t.text)/bytesPerStep
	}
}

// read returns the tokens of text, or none if that would take more steps than are left.
func (e *expansion) read(text string) []token {
	if e.stepsLeft -= 1 + len(text); e.stepsLeft <= 0 {
		return nil
	}
	return tokensOf(text)
}

var compilersMacro = regexp.MustCompile(`^(?:__|CLK?_[A-Z]|cl_(?:khr|ext|amd|arm|intel|nv)_)`)

func (e *expansion) definition(t token) (text string, ok bool) {
	all := e.definitions[t.text]
	i, chosen := e.choice[t.text]
	switch {
	case all == nil:
		e.unknowable = e.unknowable || compilersMacro.MatchString(t.text)
	case t.isFrom(t.text):
	case !chosen:
		e.unchosen = t.text
	case i != undefined:
		return all[i], true
	}
	return "", false
}

func (e *expansion) expand(in []token) (out []token) {
	if e.depth++; e.depth > maxDepth {
		e.stepsLeft = 0
	}
	defer func() { e.depth-- }()
	for len(in) > 0 && e.unchosen == "" && e.stepsLeft > 0 {
		t := in[0]
		in = in[1:]
		e.count(t)
		text, ok := e.definition(t)
		isFunction := strings.HasPrefix(text, "(")
		if !ok || isFunction && (len(in) == 0 || in[0].text != "(") {
			out = append(out, t)
			continue
		}
		body, from := e.read(text), t.from
		var args map[string][]token
		if isFunction {
			params, paramsLen := splitList(body)
			values, valuesLen := splitList(in)
			closer := in[valuesLen-1]
			from = slices.DeleteFunc(slices.Clone(from), func(name string) bool { return !closer.isFrom(name) })
			e.stepsLeft -= valuesLen + len(t.from)
			args, body, in = bind(params, values), body[paramsLen:], in[valuesLen:]
		}
		body = e.substitute(body, args)
		for i := 0; i < len(body) && e.stepsLeft > 0; i++ {
			body[i].from = slices.Compact(slices.Sorted(slices.Values(slices.Concat(body[i].from, from, []string{t.text}))))
			e.stepsLeft -= len(body[i].from)
		}
		if len(body) > 0 {
			body[0].spaced = t.spaced
		}
		in = append(body, in...)
		e.stepsLeft -= len(in)
	}
	return out
}

// splitList splits the list in brackets with which tokens start, and counts its tokens.
func splitList(tokens []token) (items [][]token, n int) {
	depth, start := 0, 1
	for i, t := range tokens {
		if depth == 1 && (t.text == "," || t.text == ")") {
			items, start = append(items, tokens[start:i]), i+1
		}
		switch t.text {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 {
				return items, i + 1
			}
		}
	}
	return items, len(tokens)
}

// bind gives each parameter its argument.
func bind(params, values [][]token) map[string][]token {
	args := map[string][]token{}
	for i, param := range params {
		name, isVariadic := strings.CutSuffix(spell(param), "...")
		if name = strings.TrimSpace(name); name == "" {
			name = "__VA_ARGS__"
		}
		var value []token
		for j := i; j < len(values) && (j == i || isVariadic); j++ {
			if j > i {
				value = append(value, token{text: ","})
			}
			value = append(value, values[j]...)
		}
		if args[name] = value; isVariadic {
			break
		}
	}
	return args
}

// substitute puts the arguments into a macro's body, and applies # and ##.
func (e *expansion) substitute(body []token, args map[string][]token) (out []token) {
	isPaste := func(i int) bool {
		return 0 <= i && i < len(body) && (body[i].text == "##" || body[i].text == "%:%:")
	}
	leftIsEmpty := true
	for i := 0; i < len(body) && e.stepsLeft > 0; i++ {
		t, pasted := body[i], isPaste(i-1)
		piece, isArg := args[t.text]
		switch {
		case isPaste(i):
			continue
		case args != nil && (t.text == "#" || t.text == "%:") && i+1 < len(body):
			i++
			e.count(args[body[i].text]...)
			piece = []token{{text: `"` + spell(args[body[i].text]) + `"`}}
		case !isArg:
			piece = []token{t}
		case !pasted && !isPaste(i+1):
			piece = e.expand(piece)
		}
		first := len(out)
		out = append(out, piece...)
		e.count(piece...)
		if len(piece) > 0 {
			out[first].spaced = t.spaced && !pasted
		}
		if pasted && !leftIsEmpty {
			left := &out[first-1]
			e.unknowable = e.unknowable || left.text == "," // an extension, which may drop the comma
			if len(piece) > 0 {
				*left = token{text: left.text + piece[0].text, spaced: left.spaced}
				e.count(*left)
				out = slices.Delete(out, first, first+1)
			}
		}
		leftIsEmpty = len(piece) == 0 && (leftIsEmpty || !pasted)
	}
	return out
}
