// Package source holds the files that one run of clgen reads: their text, their comments,
// and the tree in which they are embedded.
package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Position is a line of a file.
type Position struct {
	File string // an absolute path
	Line int
}

func (p Position) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Files reads each file once, so that what is embedded is what was parsed.
type Files struct {
	// IncludeDirs are the absolute paths given by -I.
	IncludeDirs []string

	lines      map[string][]string
	directives map[string][]directive
}

// Line ends become \n, so that the output is the same from any checkout.
var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Lines returns the lines of the file at an absolute path, without a byte-order mark.
func (f *Files) Lines(path string) ([]string, error) {
	if lines, ok := f.lines[path]; ok {
		return lines, nil
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	} else if err == nil && info.Size() > maxFileSize {
		return nil, fmt.Errorf("%s has %w", path, errTooLarge)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text := lineEnds.Replace(strings.TrimPrefix(string(data), "\ufeff"))
	if before, _, found := strings.Cut(text, "\x00"); found {
		return nil, fmt.Errorf("%v: a NUL byte, as in UTF-16; save the file as UTF-8", Position{path, 1 + strings.Count(before, "\n")})
	}
	if strings.ContainsAny(filepath.ToSlash(path), "\"\\\n") {
		return nil, fmt.Errorf("%q: #include cannot name a path with a quote, a backslash or a line end", path)
	}
	if f.lines == nil {
		f.lines, f.directives = map[string][]string{}, map[string][]directive{}
	}
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	directives := directivesOf(path, lines)
	if err := checkNesting(directives); err != nil {
		return nil, err
	}
	f.lines[path], f.directives[path] = lines, directives
	return lines, nil
}
