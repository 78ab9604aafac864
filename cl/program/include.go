package program

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
)

// Headers are pasted into the source here, not passed to clCompileProgram. So a Build
// needs no linker, and the cache has one text to hash.

// token matches the directives that matter, and the comments and strings in which they do
// not count. Its groups are numbered below.
var token = regexp.MustCompile(`(?m)/\*(?s:.*?)\*/|//.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'` +
	`|^[ \t]*#[ \t]*(?:include[ \t]*["<]([^">\n]+)[">]|(pragma[ \t]+once|if|el|endif))` +
	`|__has_include[ \t]*\([ \t]*["<]([^">\n]+)[">][ \t]*\)`)

const includeGroup, keywordGroup, hasIncludeGroup = 1, 2, 3

// guard matches the start of a header, up to the two names of an include guard.
var guard = regexp.MustCompile(`\A(?:\s|//.*\n|/\*(?s:.*?)\*/)*#[ \t]*ifndef[ \t]+(\w+)\s+#[ \t]*define[ \t]+(\w+)`)

// maxSource bounds the source with its headers pasted in.
const maxSource = 64 << 20

// prepare returns the text that the compiler gets for src, whose file is name or "".
func (j *job) prepare(name, src string) (string, error) {
	e := expander{op: j.op, headers: j.Headers, open: map[string]bool{}, spent: map[string]bool{}}
	err := e.expand(name, src)
	return e.out.String(), err
}

type expander struct {
	op      string
	headers fs.FS
	out     strings.Builder
	// Only the compiler knows which #if is taken, so a header is pasted each time unless it
	// is sure to come to nothing.
	open         map[string]bool // the files being expanded, and whether each counts only once
	spent        map[string]bool // those that count only once, and were pasted outside any #if
	conditionals int             // open ones, without include guards
}

// source is a file with its tokens.
type source struct {
	text    string
	matches [][]int
}

func (s source) group(m []int, i int) string {
	if m[2*i] < 0 {
		return ""
	}
	return s.text[m[2*i]:m[2*i+1]]
}

// guarded reports whether all directives of s lie in the one branch of an include guard.
func (s source) guarded() bool {
	names, depth, end := guard.FindStringSubmatch(s.text), 0, 0
	for _, m := range s.matches {
		switch keyword := s.group(m, keywordGroup); {
		case end > 0 && s.text[m[0]] != '/', keyword == "el" && depth == 1:
			return false
		case keyword == "if":
			depth++
		case keyword == "endif":
			if depth--; depth == 0 {
				end = m[1]
			}
		}
	}
	return names != nil && names[1] == names[2] && strings.TrimSpace(token.ReplaceAllString(s.text[end:], "")) == ""
}

func (e *expander) expand(name, text string) error {
	label := cmp.Or(name, "<source>")
	if _, err := cval.CString(e.op, label, text); err != nil {
		return err
	}
	text = strings.TrimPrefix(text, "\ufeff") // a byte-order mark
	if e.headers == nil {
		e.out.WriteString(text)
		return nil
	}
	if e.out.Len()+len(text) > maxSource {
		return errs.Invalid(e.op, "with its headers, the source exceeds %d MiB at %s", maxSource>>20, label)
	}

	s := source{text, token.FindAllStringSubmatchIndex(text, -1)}
	isPragma := func(m []int) bool { return strings.HasPrefix(s.group(m, keywordGroup), "pragma") }
	pragma, guarded := slices.ContainsFunc(s.matches, isPragma), s.guarded()
	e.open[name], e.spent[name] = pragma || guarded, (pragma || guarded) && e.conditionals == 0
	defer delete(e.open, name)
	if pragma {
		fmt.Fprintf(&e.out, "#ifndef ONCE_%x\n#define ONCE_%[1]x\n", name)
		defer e.out.WriteString("\n#endif\n")
	}
	if guarded {
		e.conditionals--
		defer func() { e.conditionals++ }()
	}

	fmt.Fprintf(&e.out, "#line 1 %q\n", label)
	copied := 0
	for _, m := range s.matches {
		e.conditionals += map[string]int{"if": 1, "endif": -1}[s.group(m, keywordGroup)]
		header, text, err := e.find(name, s.group(m, includeGroup)+s.group(m, hasIncludeGroup))
		if err != nil {
			return err
		}
		if header == "" && !isPragma(m) {
			continue
		}
		e.out.WriteString(s.text[copied:m[0]])
		copied = m[1]
		switch once, cycle := e.open[header]; {
		case s.group(m, hasIncludeGroup) != "":
			e.out.WriteString("1")
		case header == "" || once || e.spent[header]:
		case cycle:
			fmt.Fprintf(&e.out, "#error %q includes itself without a guard, which Options.Headers cannot follow", header)
		default:
			if err := e.expand(header, text); err != nil {
				return err
			}
			fmt.Fprintf(&e.out, "\n#line %d %q\n", 1+strings.Count(s.text[:copied], "\n"), label)
		}
	}
	e.out.WriteString(s.text[copied:])
	return nil
}

// find reads the header that the file from includes as name. It returns no path if
// there is none.
func (e *expander) find(from, name string) (found, text string, err error) {
	name = strings.ReplaceAll(name, `\`, "/")
	for _, candidate := range []string{path.Join(path.Dir(from), name), path.Clean(name)} {
		if name == "" || path.IsAbs(name) || !fs.ValidPath(candidate) {
			continue
		}
		data, err := fs.ReadFile(e.headers, candidate)
		if err == nil {
			return candidate, string(data), nil
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return "", "", &cl.Error{Op: e.op, Err: err}
		}
	}
	return "", "", nil
}
