package source

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

// QuoteOrComment matches a comment, a string or a character. As for clang, a quote that
// is not closed takes the rest of its line.
var QuoteOrComment = regexp.MustCompile(`(?s)/\*.*?(?:\*/|\z)|//(?:\\\n|[^\n])*|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?`)

// EndsInComment reports whether a line leaves a block comment open.
func EndsInComment(line string) bool {
	return !strings.HasSuffix(QuoteOrComment.ReplaceAllString(line+"\n", ""), "\n")
}

// directive is a line as a preprocessor sees it: joined to its continuations, and without comments.
type directive struct {
	keyword string // "" for a line of code
	operand string // or that code
	at      Position
}

var (
	splice        = regexp.MustCompile(`\\[ \t]*\n`)
	directiveLine = regexp.MustCompile(`^#\s*(\w+)\s*`)
)

// directivesOf returns the lines of a file that are not blank, in every branch.
func directivesOf(path string, lines []string) (found []directive) {
	// A line end within a comment or after a backslash does not end a directive, but must still be counted. It becomes
	// a NUL, which Lines allows in no file.
	text := splice.ReplaceAllString(strings.Join(lines, "\n"), "\\\n")
	text = QuoteOrComment.ReplaceAllStringFunc(text, func(match string) string {
		if match[0] != '/' {
			return match
		}
		return " " + strings.Repeat("\x00", strings.Count(match, "\n"))
	})
	at := Position{path, 1}
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", "\x00")) {
		if code := strings.TrimSpace(strings.ReplaceAll(line, "\x00", "")); code != "" {
			d := directive{operand: code, at: at}
			if m := directiveLine.FindStringSubmatch(code); m != nil {
				d.keyword, d.operand = m[1], code[len(m[0]):]
			}
			found = append(found, d)
		}
		at.Line += 1 + strings.Count(line, "\x00")
	}
	return found
}

var identifier = regexp.MustCompile(`\b[A-Za-z_]\w*`)

// namesIn returns the identifiers in code, outside its strings.
func namesIn(code string) []string {
	return identifier.FindAllString(QuoteOrComment.ReplaceAllString(code, " "), -1)
}

// IncludeMacros returns the macros that an #include in any branch uses, directly or not, to form its file's name.
func (f *Files) IncludeMacros() []string {
	definitions, found := map[string][]string{}, map[string]bool{}
	var queue []string
	for _, directives := range f.directives {
		for _, d := range directives {
			if d.keyword == "define" {
				name := identifier.FindString(d.operand)
				definitions[name] = append(definitions[name], d.operand)
			} else if d.keyword == "include" && !strings.HasPrefix(d.operand, "<") {
				queue = append(queue, d.operand)
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, name := range namesIn(queue[0]) {
			if !found[name] && definitions[name] != nil {
				found[name], queue = true, append(queue, definitions[name]...)
			}
		}
	}
	return slices.Sorted(maps.Keys(found))
}
