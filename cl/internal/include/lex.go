package include

import (
	"fmt"
	"slices"
	"strings"

	"github.com/opencl/opencl/internal/clex"
)

// directive is one line of a file for the preprocessor.
type directive struct {
	keyword    string // "include", "define" …
	operand    string // the rest of the line, with continued lines joined
	start, end int    // in the file, without the line's end
}

// String is for messages.
func (d directive) String() string { return fmt.Sprintf("#%s %.100s", d.keyword, d.operand) }

func (d directive) isOnce() bool      { return d.keyword == "pragma" && firstWord(d.operand) == "once" }
func (d directive) opensBranch() bool { return strings.HasPrefix(d.keyword, "if") }
func (d directive) endsBranch() bool {
	return d.keyword == "endif" || strings.HasPrefix(d.keyword, "el")
}

// directivesOf lists the directives of all branches of a file. Unless all are wanted, it
// stops after the last that can name a file, which in a large header is near the top.
func directivesOf(file string, all bool) (list []directive) {
	text, inFile := clex.JoinLines(file)
	limit := len(text)
	if !all {
		limit = max(endOfLast(text, "include"), endOfLast(text, "import"), endOfLast(text, "embed"))
	}
	for i, lineStart := 0, true; i < limit; {
		rest := text[i:]
		n := clex.Len(rest)
		switch {
		case clex.IsLineEnd(rest[0]):
			lineStart = true
		case clex.IsBlank(rest):
		case lineStart && (rest[0] == '#' || rest[:n] == "%:"):
			line := skipBlanks(rest[n:])
			keyword := firstWord(line)
			operand := line[len(keyword):]
			length := clex.LineLen(operand)
			if keyword != "error" && keyword != "warning" { // whose text has no comments
				operand = skipBlanks(operand)
				length = operandLen(operand)
			}
			n = len(rest) - len(operand) + length
			list = append(list, directive{keyword: keyword, operand: operand[:length], start: inFile(i), end: inFile(i + n)})
		default:
			for lineStart = false; n < len(rest) && !notable[rest[n]]; {
				n++
			}
		}
		i += n
	}
	return list
}

// notable has the bytes that can end a line of code, or start a comment or a literal.
var notable = [256]bool{'\n': true, '\r': true, '/': true, '"': true, '\'': true}

// endOfLast returns where the last word in text ends, or 0. strings.LastIndex is far slower.
func endOfLast(text, word string) (end int) {
	for {
		i := strings.Index(text[end:], word)
		if i < 0 {
			return end
		}
		end += i + len(word)
	}
}

// operandLen finds the end of a directive, which a comment can put on a later line.
func operandLen(s string) (n int) {
	if h, ok := plainHeader(s); ok {
		n = len(h.name) + 2
	}
	for n < len(s) && !clex.IsLineEnd(s[n]) {
		n += clex.Len(s[n:])
	}
	return n
}

// codeOf returns the words and marks of text, each followed by one space.
func codeOf(text string) string {
	var code strings.Builder
	for text, _ = clex.JoinLines(text); text != ""; {
		n := clex.Len(text)
		if c := text[0]; !clex.IsBlank(text) && !clex.IsLineEnd(c) && c != '"' && c != '\'' {
			code.WriteString(text[:n])
			code.WriteByte(' ')
		}
		text = text[n:]
	}
	return code.String()
}

func firstWord(s string) string { return s[:clex.WordLen(s)] }

func skipBlanks(s string) string {
	for s != "" && clex.IsBlank(s) {
		s = s[clex.Len(s):]
	}
	return s
}

// token is a word, a literal or a mark.
type token struct {
	text   string
	spaced bool     // something blank comes before it
	from   []string // the macros that made it, which it does not invoke again; sorted
}

func (t token) isFrom(macro string) bool {
	_, found := slices.BinarySearch(t.from, macro)
	return found
}

func tokensOf(s string) (tokens []token) {
	for spaced := false; s != ""; {
		n, blank := clex.Len(s), clex.IsBlank(s) || clex.IsLineEnd(s[0])
		if !blank {
			tokens = append(tokens, token{text: s[:n], spaced: spaced})
		}
		s, spaced = s[n:], blank
	}
	return tokens
}

// header is the operand of an #include.
type header struct {
	name   string
	angled bool
}

// plainHeader reads the "name" or <name> with which s starts.
func plainHeader(s string) (h header, ok bool) {
	if s == "" || s[0] != '"' && s[0] != '<' {
		return h, false
	}
	closer := `"`
	if h.angled = s[0] == '<'; h.angled {
		closer = ">"
	}
	h.name, _, ok = strings.Cut(s[1:min(len(s), maxNameLen)], closer)
	return h, ok && h.name != "" && !strings.ContainsAny(h.name, "\r\n")
}
