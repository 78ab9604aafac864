package decl

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// token is a token of preprocessed source, or a whole #pragma pack.
type token struct {
	text string
	at   source.Position
}

func (t token) isPragma() bool { return strings.HasPrefix(t.text, "#pragma") }

func (t token) isName() bool {
	first, _ := utf8.DecodeRuneInString(t.text)
	return (first == '_' || unicode.IsLetter(first)) && !keywords[t.text] && !qualifiers[t.text]
}

func (t token) startsTagged() bool {
	return t.text == "struct" || t.text == "union" || t.text == "enum"
}

func set(words string) map[string]bool {
	members := map[string]bool{}
	for _, word := range strings.Fields(words) {
		members[word] = true
	}
	return members
}

var (
	keywords = set(`char short int long float double void signed unsigned const volatile restrict __restrict __restrict__
		struct union enum typedef static extern inline sizeof _Alignof __alignof__ _Alignas __typeof__ __attribute__ __attribute`)
	// qualifiers are the keywords that OpenCL C adds to C. In OpenCL C 1.2, pipe and generic are not among them.
	qualifiers = set(`kernel global local constant private read_only write_only read_write
		__kernel __global __local __constant __private __generic __read_only __write_only __read_write`)
)

// tokens is a run of tokens. Reading past either end with at gives an empty token, so truncated source needs no special
// cases.
type tokens []token

func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) has(words ...string) bool {
	return slices.ContainsFunc(ts, func(t token) bool { return slices.Contains(words, t.text) })
}

var nesting = map[string]int{"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

// next returns the index after token i or, if that opens a bracket, after the one that closes it.
func (ts tokens) next(i int) int {
	for depth := 0; i < len(ts); {
		depth += nesting[ts[i].text]
		if i++; depth <= 0 {
			break
		}
	}
	return min(i, len(ts))
}

// balanced reports whether ts closes each bracket that it opens.
func (ts tokens) balanced() bool {
	depth := 0
	for _, t := range ts {
		depth += nesting[t.text]
	}
	return depth == 0
}

// skipAttributes returns the index after the attributes, if any, that start at i.
func (ts tokens) skipAttributes(i int) int {
	for ts.at(i).text == "__attribute__" || ts.at(i).text == "__attribute" {
		i = ts.next(i + 1)
	}
	return i
}

// tagged takes apart the struct, union or enum at i. body is the index of its opening
// brace, or 0 if it has none.
func (ts tokens) tagged(i int) (tag string, body int) {
	if i = ts.skipAttributes(i + 1); ts.at(i).isName() {
		tag, i = ts[i].text, i+1
	}
	if ts.at(i).text == "{" {
		body = i
	}
	return tag, body
}

// inner returns what lies between the bracket that starts ts and the one that closes it.
func (ts tokens) inner() tokens {
	if end := ts.next(0); end >= 2 {
		return ts[1 : end-1]
	}
	return nil
}

// split divides ts at the separators that lie outside all brackets.
func (ts tokens) split(separator string) (parts []tokens) {
	start := 0
	for i := 0; i < len(ts); i = ts.next(i) {
		if ts[i].text == separator {
			parts, start = append(parts, ts[start:i]), i+1
		}
	}
	if start < len(ts) {
		parts = append(parts, ts[start:])
	}
	return parts
}

// isQualifier reports whether token i is one of OpenCL C's own keywords.
func (ts tokens) isQualifier(i int) bool {
	if word, after := ts[i].text, ts.at(i+1); word == "pipe" || word == "generic" {
		return !ts.at(i-1).startsTagged() && (after.isName() || keywords[after.text] && ts.skipAttributes(i+1) == i+1)
	}
	return qualifiers[ts[i].text]
}

// String returns ts as a person would space them.
func (ts tokens) String() string {
	var text strings.Builder
	for i, t := range ts {
		before := ts.at(i - 1).text
		joined := i == 0 || before == "(" || before == "[" || before == "*" ||
			t.text == ")" || t.text == "]" || t.text == "[" || t.text == ","
		if !joined {
			text.WriteByte(' ')
		}
		text.WriteString(t.text)
	}
	return text.String()
}

// IsReserved reports whether word is a keyword or a built-in type of OpenCL C, which a
// driver may itself have as a macro.
func IsReserved(word string) bool {
	_, isOpaque := opaqueTypes[word]
	return keywords[word] || qualifiers[word] || isOpaque || namedTypes[word].Name != ""
}
