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

// Support goes before any translation. It needs algo_HAS_DOUBLES to be defined on such a device.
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

// Variable is a name that a text is given.
type Variable struct {
	Name   string
	Type   *ctype.Type
	Origin Origin
}

// Result is what a text is for.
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
	Element    *ctype.Type // which the text calls T, unless it is nil or a variable has that name
	HasDoubles bool        // whether the device has
}

// Translate returns the definitions that go before f, and the statements of its body.
func Translate(f Function) (helpers, body string, err error) {
	t := newTranslator(f)
	before, statements := t.text()
	if t.syntaxFault != "" {
		// The compiler's message is likely to be the better one.
		opening, closing := "", ";"
		if f.Result != Nothing && !slices.Contains(f.Text.Tokens, ";") {
			opening, closing = "return (", ");"
		}
		// Should it take the text after all, the array stops it. An #error would hide its other messages.
		return "", fmt.Sprintf("%s\n#line 1 %q\n%s%s\nchar %s%s[-1];\n", opening, f.Name, f.Text.Text, closing, snippet.Prefix, t.syntaxFault), nil
	}
	if t.err != nil {
		return "", "", t.err
	}
	return before.String(), statements.String(), nil
}

// translator is a parser that returns the code for what it has read. After a fault it is at the end of the text.
type translator struct {
	Function
	tokens []string
	at     int // the next token

	scopes
	prefix        string // of the names that are declared, outside the body
	returns       func(value) *code
	bodyStart     int  // the first token after the helpers
	hasOwnDoubles bool // whether the text has more of them than its constants
	hasJumped     bool // whether the latest statement was a break, a return or the like
	exits         exits
	hasReturned   bool // whether no path goes on after the latest statement, as far as Go's simple rules tell

	syntaxFault string // as part of a name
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

// text reads all: the helpers, which do not see the variables, and then the body.
func (t *translator) text() (helpers, body *code) {
	t.bodyStart, t.prefix = t.endOfHelpers(), snippet.Prefix+t.Name+"_"
	helpers = join(t.lineDirective(0))
	for t.at < t.bodyStart {
		helpers.add(t.declaration())
	}
	t.prefix, t.returns = "", t.result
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

// after returns the position after a token, or after all that it brackets.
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
		return join("algo_bin_of((", t.number(v).withTrueSign().code, "))")
	case Element:
		return t.convert(v, typeOf(t.Element))
	}
	return v.code
}

func (t *translator) token(at int) string {
	if at >= len(t.tokens) {
		return ""
	}
	return t.tokens[at]
}

func (t *translator) peek() string { return t.token(t.at) }

// take returns the next token, after the spaces and comments before it, so that lines keep their numbers.
func (t *translator) take() *code { return t.replace(t.peek()) }

// replace is take with another text for the token.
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
		gap = t.lineDirective(t.Text.Starts[t.at]) // after any code that is put before the token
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

// unexpected notes a fault of syntax at the next token.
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

// refuse notes a fault in what the text means.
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
