// Package translate turns a user's text into OpenCL C that gives the answer which Go would give.
//
// The texts are C, but Go programmers write them, and where the two languages differ a compiler
// says nothing, or says it only on some drivers. So this package reads the text and works out the
// type of each expression. Where Go's meaning is clear it writes code that has it, with the help of
// support.cl. Where the text could mean two things, the error says what to write. What it cannot
// type, such as a macro of the compiler's, it leaves as it is. Other faults are the compiler's to find.
package translate

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/snippet"
)

// Support is the OpenCL C that must precede any translation. On a device with doubles, define algo_HAS_DOUBLES before
// it.
//
//go:embed support.cl
var Support string

// Origin says what a variable is to the user's Go program.
type Origin uint8

// The origins.
const (
	Data     Origin = iota // an element, or a value whose type the user chose
	Constant               // a value that may have been an untyped constant
	Index                  // a position, which the kernel supplies
	Buffer                 // a pointer to elements
)

// Variable is a name that a text can use without declaring it.
type Variable struct {
	Name   string
	Type   *ctype.Type
	Origin Origin
}

// Result is the kind of value that a text must give.
type Result uint8

// The results.
const (
	Nothing Result = iota
	Truth
	Bin     // a long, which is negative for no bin
	Element // of Function.Element; for a 16-bit float, its bits as a ushort
)

// Function is a text with its surroundings.
type Function struct {
	Name       string // in the compiler's log
	Text       snippet.Snippet
	Variables  []Variable
	Result     Result
	Element    *ctype.Type // the type that the text calls T, unless a variable has that name; may be nil
	HasDoubles bool        // whether the device supports doubles
}

// Translate returns the definitions that go before f, and the statements of its body.
func Translate(f Function) (helpers, body string, err error) {
	t := newTranslator(f)
	before, statements := t.text()
	if t.syntaxFault != "" {
		// Pass on the text untranslated, since the compiler's message about its syntax is likely to be better than
		// ours.
		opening, closing := "", ";"
		if f.Result != Nothing && !slices.Contains(f.Text.Tokens, ";") {
			opening, closing = "return (", ");"
		}
		// In case the compiler accepts the text, an array of negative size fails the build. An #error would hide the
		// compiler's other messages.
		return "", fmt.Sprintf("%s\n#line 1 %q\n%s%s\nchar %s%s[-1];\n", opening, f.Name, f.Text.Text, closing, snippet.Prefix, t.syntaxFault), nil
	}
	if t.err != nil {
		return "", "", t.err
	}
	return before.String(), statements.String(), nil
}

// translator is a recursive-descent parser whose methods return the translation of what they read. After an error it
// skips to the end of the text, so that they all return.
type translator struct {
	Function
	tokens []string
	at     int // the next token

	scopes
	prefix        string            // goes before names that are declared at file scope, so that they clash with nothing
	returns       func(value) *code // converts the value of a return statement in the current function
	hasResult     bool              // whether the function that is being read must return a value
	bodyStart     int               // the first token after the helpers
	hasOwnDoubles bool              // whether the text uses doubles other than constants
	hasJumped     bool              // whether the latest statement was a break, a return or the like
	exits         exits
	hasReturned   bool // whether the latest statement is a terminating one, by rules as simple as Go's

	syntaxFault string // where the syntax is wrong, spelt as an identifier for the compiler to show
	err         error
}

var namesDoubles = regexp.MustCompile(`^((as_)?double\d*|convert_double\w*|complex128)$`)

func newTranslator(f Function) *translator {
	t := &translator{Function: f, tokens: f.Text.Tokens, scopes: newScopes()}
	t.hasOwnDoubles = f.Element != nil && f.Element.HasDouble ||
		slices.ContainsFunc(f.Variables, func(v Variable) bool { return v.Type.HasDouble && v.Origin != Constant }) ||
		slices.ContainsFunc(t.tokens, namesDoubles.MatchString)
	t.declare("complex64", &symbol{typ: complex64Type, cName: "float2", isType: true})
	t.declare("complex128", &symbol{typ: complex128Type, cName: "double2", isType: true})
	if f.Element != nil {
		t.declare("T", &symbol{typ: typeOf(f.Element), cName: f.Element.Name, isType: true})
	}
	return t
}

// text reads the whole text: first the helpers, which cannot see the variables, and then the body.
func (t *translator) text() (helpers, body *code) {
	t.bodyStart, t.prefix = t.endOfHelpers(), snippet.Prefix+t.Name+"_"
	helpers = join(t.lineDirective(0))
	for t.at < t.bodyStart {
		helpers.add(t.declaration())
	}
	t.prefix, t.returns, t.hasResult = "", t.result, t.Result != Nothing
	for _, v := range t.Variables {
		t.declare(v.Name, symbolOf(v))
	}
	if t.at == len(t.tokens) {
		t.refuse("has only functions; end it with a statement or an expression that uses them")
	}
	body = join()
	for t.at < len(t.tokens) {
		body.add(t.statement(t.Result != Nothing))
	}
	if t.Result != Nothing && !t.hasReturned {
		t.refuse("can end with no result; end it with an expression, or with return")
	}
	return helpers.add("\n"), body.add("\n")
}

// endOfHelpers returns the position after the last definition of a function, or 0.
func (t *translator) endOfHelpers() (end int) {
	for at := 0; at < len(t.tokens); at = t.after(at) {
		if at >= 2 && t.tokens[at] == "(" && isIdentifier(t.tokens[at-1]) && t.token(t.after(at)) == "{" {
			end = t.after(t.after(at))
		}
	}
	return end
}

// after returns the index after the token at or, if that opens a bracket, after the one that closes it.
func (t *translator) after(at int) int {
	for depth := 0; at < len(t.tokens); {
		switch t.tokens[at] {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if at++; depth <= 0 {
			break
		}
	}
	return at
}

// result converts what the body returns.
func (t *translator) result(v value) *code {
	switch t.Result {
	case Truth:
		return t.condition(v)
	case Bin:
		return t.binOf(t.number(v).withTrueSign())
	case Element:
		return t.convert(v, typeOf(t.Element))
	}
	return v.code
}

// binOf converts v to a long that is negative for no bin.
func (t *translator) binOf(v value) *code {
	t.refuseLostDigits(v)
	switch {
	case v.typ.isInteger(): // a ulong that is too great for a long becomes negative
		return cast("long", v.code)
	case v.typ.kind == float && v.typ.width == 1:
		return join("algo_bin_of_", v.typ.scalarName(), "(", v.code, ")")
	}
	return join("algo_bin_of_", t.constantFloat().scalarName(), "(", v.code, ")")
}

func (t *translator) token(at int) string {
	if at >= len(t.tokens) {
		return ""
	}
	return t.tokens[at]
}

func (t *translator) peek() string { return t.token(t.at) }

// take consumes the next token. Its code includes the spaces and comments before it, so that lines keep their numbers.
func (t *translator) take() *code { return t.replace(t.peek()) }

// replace consumes the next token as take does, but puts text in its place.
func (t *translator) replace(text string) *code {
	if t.at >= len(t.tokens) {
		t.unexpected()
		return join()
	}
	gapStart := 0
	if t.at > 0 {
		gapStart = t.Text.Starts[t.at-1] + len(t.tokens[t.at-1])
	}
	gap := t.Text.Text[gapStart:t.Text.Starts[t.at]]
	if t.at == t.bodyStart {
		gap = t.lineDirective(t.Text.Starts[t.at]) // here, so that it follows any code that the translation puts before the token
	}
	t.at++
	return &code{text: gap + text}
}

func (t *translator) expect(token string) *code {
	if t.peek() != token {
		t.unexpected()
	}
	return t.take()
}

// lineDirective tells the compiler that what follows is at this byte of the text.
func (t *translator) lineDirective(offset int) string {
	line, column := t.place(offset)
	return fmt.Sprintf("\n#line %d %q\n%*s", line, t.Name, column-1, "")
}

func (t *translator) place(offset int) (line, column int) {
	before := t.Text.Text[:offset]
	return strings.Count(before, "\n") + 1, offset - strings.LastIndexByte(before, '\n')
}

// unexpected records a syntax error at the next token, and stops the parse.
func (t *translator) unexpected() {
	if t.err == nil && t.syntaxFault == "" {
		t.syntaxFault = "cannot_read_the_end"
		if t.at < len(t.tokens) {
			line, column := t.place(t.Text.Starts[t.at])
			t.syntaxFault = fmt.Sprintf("cannot_read_line_%d_column_%d", line, column)
		}
	}
	t.at = len(t.tokens)
}

// refuse records an error in the text's meaning, and stops the parse. Only the first error of either kind is kept.
func (t *translator) refuse(format string, args ...any) {
	if t.err == nil && t.syntaxFault == "" {
		t.err = fmt.Errorf(format, args...)
	}
	t.at = len(t.tokens)
}

// excerpt returns the user's text of the tokens from first to end, for an error.
func (t *translator) excerpt(first, end int) string {
	if end = min(end, len(t.tokens)); first >= end || t.err != nil {
		return ""
	}
	const longest = 60
	text := t.Text.Text[t.Text.Starts[first] : t.Text.Starts[end-1]+len(t.tokens[end-1])]
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

func (t *translator) quote(v value) string { return t.excerpt(v.first, v.end) }
