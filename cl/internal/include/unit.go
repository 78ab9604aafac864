// Package include finds the files that a source may include, and puts those of an fs.FS
// where a compiler can read them. It evaluates no #if: it finds every file of every
// branch, and the compiler decides what is included.
package include

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Search is where the files of a source are, and what else can name them.
type Search struct {
	Headers fs.FS    // may be nil
	Dirs    []string // of -I, in Headers or on disk
	Defines []string // of -D, as they are written
}

// Unit is a source with its own copy of each file of Search.Headers that it may include.
type Unit struct {
	// Traced is true if all files on disk that the source may include have been found.
	Traced bool
	// MissingHeaders says why the compiler may not find a file that Search.Headers has. It is nil if it will.
	MissingHeaders error
	// Shadowed says why a compiler that searches the working directory first would read the wrong file.
	// It is nil if it would not.
	Shadowed error

	main        *file
	labelled    bool             // logs call main by its label
	files       map[string]*file // by path
	defines     []string         // of -D, without their quotes
	macros      macros
	unread      []*file           // whose definitions are not in macros yet
	dirs        map[string]string // of Search.Dirs, those that files were found in, with their paths
	crossedDirs []string          // folders that names enter and leave again by ".."
	maxDotDots  int               // the most ".." in one name
	usesCwd     bool              // it may include a file in the working directory
	disk        disk

	// Digests of the files in Search.Headers and on disk; "" if there are none.
	headersSum, diskSum string
}

// file is the source, or a header.
type file struct {
	path     string // in Search.Headers; "" for a source without a name
	original string // the path of the file on disk that it is a copy of, or ""
	text     string
	parsed   []directive // see directives
	uses     []*use
}

// use is a place where a file names another: an #include, or a __has_include.
type use struct {
	directive
	isHasInclude bool // if so, operand is that of the __has_include, not of the whole directive
	names        int  // how many different names its operand can have
	targets      []target
}

// target is a file of Search.Headers that a use can mean.
type target struct {
	outcome       // its choice is nil if the name is plain
	file          *file
	needsRedirect bool // the compiler would not find it by that name, or find another first
}

func newFile(path, text string) *file {
	text = strings.TrimPrefix(text, "\ufeff") // a byte-order mark
	return &file{path: path, text: text}
}

// directives returns all of f's directives.
func (f *file) directives() []directive {
	if f.parsed == nil {
		f.parsed = directivesOf(f.text, true)
	}
	return f.parsed
}

// readMacros brings u.macros up to date. Most builds never need them.
func (u *Unit) readMacros() {
	for _, f := range u.unread {
		for _, d := range f.directives() {
			switch d.keyword {
			case "define":
				u.macros.define(d.operand)
			case "undef":
				u.macros.changes[firstWord(d.operand)]++
			}
		}
	}
	u.unread = nil
}

func (f *file) label() string { return cmp.Or(f.original, f.path, "<source>") }

// NeedsHeaders reports whether the source may include a file of Search.Headers, or a copy of one on disk.
func (u *Unit) NeedsHeaders() bool { return len(u.files) > 0 }

// Matches reports whether pattern is in the source, a definition among its flags or a file that it
// may include. It sees no comments and no literals, and one space after each word or mark.
func (u *Unit) Matches(pattern *regexp.Regexp) bool {
	texts := append([]string{u.main.text}, u.defines...)
	for _, f := range u.files {
		texts = append(texts, f.text)
	}
	for _, f := range u.disk.files {
		texts = append(texts, f.text)
	}
	return slices.ContainsFunc(texts, func(text string) bool { return pattern.MatchString(codeOf(text)) })
}

// Labelled reports whether Text starts with a #line that names the source.
func (u *Unit) Labelled() bool { return u.labelled }

// Text returns the source alone, with comments that change if any of its files does. The
// keys of the build cache are made of it.
func (u *Unit) Text() string {
	if !u.labelled {
		return u.main.text + u.digests()
	}
	return lineDirective(1, u.main) + u.main.text + u.digests()
}

// digests returns comments that change if any included file does. The compiler gets them too: drivers have
// caches of their own, and some overlook included files.
func (u *Unit) digests() (comments string) {
	if u.diskSum != "" {
		comments += "\n// included files: " + u.diskSum + "\n"
	}
	if u.headersSum != "" {
		comments += "\n// headers: " + u.headersSum + "\n"
	}
	return comments
}

func lineDirective(line int, f *file) string { return fmt.Sprintf("#line %d %q\n", line, f.label()) }

func sumOf(files map[string]*file) string {
	if len(files) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintf(hash, "%q %d\n", path, len(files[path].text))
		hash.Write([]byte(files[path].text))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
