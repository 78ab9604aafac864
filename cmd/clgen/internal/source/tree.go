package source

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Tree is the files to embed, as they lie below their nearest common folder. Its names
// have slashes.
type Tree struct {
	Texts       map[string]string // by absolute path
	IncludeDirs []string          // those of Files.IncludeDirs that hold a file
	root        string
	folder      string // an extra top folder for all the files, or "": see shadows
}

// Name returns the name in t of the file at an absolute path.
func (t *Tree) Name(path string) string {
	name, _ := filepath.Rel(t.root, path) // root was chosen to hold it
	return filepath.ToSlash(filepath.Join(t.folder, name))
}

var literalInclude = regexp.MustCompile(`^\s*#\s*include\s*(?:"([^"]+)"|<([^>]+)>)`)

// Tree returns the files that were read. It adds those that they name in a branch that
// was not taken, as a device or a build flag may take it.
func (f *Files) Tree() (*Tree, error) {
	var dirs []string // all that the tree must hold
	for queue := slices.Sorted(maps.Keys(f.lines)); len(queue) > 0; queue = queue[1:] {
		dirs = append(dirs, filepath.Dir(queue[0]))
		for _, line := range f.lines[queue[0]] {
			header, ancestor := f.includedBy(queue[0], line)
			if header == "" {
				continue
			}
			_, known := f.lines[header]
			if _, err := f.Lines(header); errors.Is(err, errTooLarge) { // it is data, and was not included
				continue
			} else if err != nil {
				return nil, err
			}
			if !known {
				queue = append(queue, header)
			}
			dirs = append(dirs, ancestor)
		}
	}
	used := slices.DeleteFunc(slices.Clone(f.IncludeDirs), func(dir string) bool {
		return !slices.ContainsFunc(dirs, func(d string) bool { return dirContains(dir, d) })
	})

	t := &Tree{Texts: map[string]string{}, root: dirs[0]}
	for _, dir := range slices.Concat(dirs, used) {
		for !dirContains(t.root, dir) {
			if t.root == filepath.Dir(t.root) {
				return nil, fmt.Errorf("%s and %s are on different drives, and cannot be embedded together", dirs[0], dir)
			}
			t.root = filepath.Dir(t.root)
		}
	}
	if f.shadows(t.root, used) {
		t.folder = "src"
	}
	for path, lines := range f.lines {
		t.Texts[path] = strings.Join(lines, "\n") + "\n"
	}
	for _, dir := range used {
		t.IncludeDirs = append(t.IncludeDirs, t.Name(dir))
	}
	return t, nil
}

// shadows reports whether one file's name relative to root equals another's relative to one of dirs. A build searches
// the root of its headers first, and would take the wrong file.
func (f *Files) shadows(root string, dirs []string) bool {
	for _, dir := range dirs {
		for path := range f.lines {
			if name, _ := filepath.Rel(dir, path); dir != root && dirContains(dir, path) && f.lines[filepath.Join(root, name)] != nil {
				return true
			}
		}
	}
	return false
}

// includedBy returns the header that line, in the file from, includes by a literal name, or "" if there is none.
// ancestor is the folder that the name's leading ".." lead to, which the tree must contain too.
func (f *Files) includedBy(from, line string) (header, ancestor string) {
	m := literalInclude.FindStringSubmatch(line)
	if m == nil {
		return "", ""
	}
	name, dirs := m[1]+m[2], f.IncludeDirs
	if m[1] != "" {
		dirs = slices.Concat([]string{filepath.Dir(from)}, dirs)
	}
	for _, dir := range dirs {
		header = filepath.Join(dir, name)
		if info, err := os.Stat(header); err == nil && info.Mode().IsRegular() {
			return header, filepath.Join(dir, name[:len(name)-len(trimDotDots(name))])
		}
	}
	return "", ""
}

func trimDotDots(name string) string {
	for strings.HasPrefix(name, "../") {
		name = name[len("../"):]
	}
	return name
}

func dirContains(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && rel != ".." && !strings.HasPrefix(rel, ".."+string(filepath.Separator))
}

var definition = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\s`)

// Macros returns the set of macros without parameters that some file defines, in any branch.
func (t *Tree) Macros() map[string]bool {
	names := map[string]bool{}
	for _, text := range t.Texts {
		for _, m := range definition.FindAllStringSubmatch(text, -1) {
			names[m[1]] = true
		}
	}
	return names
}
