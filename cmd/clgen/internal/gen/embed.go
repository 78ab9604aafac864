package gen

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// sourceFile is a program's file or a header, for the template.
type sourceFile struct {
	Name     string   // in the tree
	Path     string   // from the output's folder, with slashes
	Variable string   // the variable that go:embed fills; "" if the output holds a copy of Text
	Text     string   // as clgen read it
	Sum      string   // of Text
	Includes []string // the matches of includePattern in Text
}

// Pattern returns the argument of go:embed that matches f alone.
func (f sourceFile) Pattern() string {
	pattern := strings.ReplaceAll(f.Path, "[", "[[]")
	if strings.Contains(pattern, " ") {
		return `"` + pattern + `"`
	}
	return pattern
}

// includePattern returns a regular expression for the directives that choose headers: each #include, and the
// definitions of macros, which are those that an #include uses. The generated code uses it to notice an edit that may
// need a header which is not embedded.
func includePattern(macros []string) string {
	pattern := `include\w*[ \t]*(?:"[^"\n]*"|<[^>\n]*>|.*)`
	if len(macros) > 0 {
		pattern += `|define[ \t]+(?:` + strings.Join(macros, "|") + `)\b(?:\\\n|.)*`
	}
	return `(?m)(?:^|\*/)[ \t]*#[ \t]*(` + pattern + `)`
}

// addFiles gives f the files of tree. It returns a note if it must copy some.
func (g *generator) addFiles(f *file, tree *source.Tree, stem string) (notes []string, err error) {
	dir, include := filepath.Dir(g.Output), regexp.MustCompile(f.IncludePattern)
	folded := map[string]bool{}
	for i, path := range slices.Sorted(maps.Keys(tree.Texts)) {
		relative, err := filepath.Rel(dir, path)
		if err != nil {
			return nil, fmt.Errorf("%s is on another drive than the output; move it into %s", path, dir)
		}
		s := sourceFile{Name: tree.Name(path), Path: filepath.ToSlash(relative), Text: tree.Texts[path]}
		s.Sum = fmt.Sprintf("%.8x", sha256.Sum256([]byte(s.Text)))
		for _, m := range include.FindAllStringSubmatch(s.Text, -1) {
			s.Includes = append(s.Includes, m[1])
		}
		obstacle := embedObstacle(dir, s.Path)
		if folded[strings.ToLower(s.Path)] {
			obstacle = "a name that differs from another only in case"
		}
		if folded[strings.ToLower(s.Path)] = true; obstacle == "" {
			s.Variable = g.scope.claim(fmt.Sprint(stem, "File", i+1))
		} else if !f.HasCopies {
			f.HasCopies = true
			notes = append(notes, fmt.Sprintf("%s is copied, as go:embed refuses %s; run go generate after each change to such a file", s.Path, obstacle))
		}
		f.Files = append(f.Files, s)
	}
	return notes, nil
}

// embedObstacle returns why go:embed cannot take the file at a slash-separated path below
// dir, or "" if it can.
func embedObstacle(dir, path string) string {
	names := strings.Split(path, "/")
	for i, name := range names {
		dir = filepath.Join(dir, name)
		info, err := os.Lstat(dir)
		_, noModule := os.Stat(filepath.Join(dir, "go.mod"))
		switch isFile := i == len(names)-1; {
		case name == "..":
			return "a file outside the package's folder"
		case err != nil || !info.IsDir() && !info.Mode().IsRegular():
			return "a symbolic link"
		case noModule == nil:
			return "a file of another module"
		case strings.ContainsFunc(name, isRefusedInName) || refusedName.MatchString(name) || isFile && refusedFileName.MatchString(name):
			return fmt.Sprintf("the name %q", name)
		}
	}
	return ""
}

// The go command's rules for the files of a module. It leaves vendor out of a module's zip.
var (
	refusedName     = regexp.MustCompile(`\.$|^(?:\.bzr|\.git|\.hg|\.svn|vendor)$|^(?i:con|prn|aux|nul|com[1-9]|lpt[1-9])(?:\.|$)`)
	refusedFileName = regexp.MustCompile(`^(?:_cgo_|[^\pL\d._])`)
)

func isRefusedInName(r rune) bool {
	return !unicode.IsLetter(r) && !strings.ContainsRune("0123456789!#$%&()+,-.=@[]^_{}~ ", r)
}
