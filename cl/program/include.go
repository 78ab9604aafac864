package program

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
)

// Headers are pasted into the source here, not passed to clCompileProgram: that
// would make each Build a compile and a link, which loses argument metadata on some
// drivers, and it leaves the cache one text to hash.

// directive matches, besides the directives that matter, the comments and strings
// in which they do not count. Group 1 is an #include's name; group 2 is #pragma once.
var directive = regexp.MustCompile(`(?m)/\*(?s:.*?)\*/|//.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'` +
	`|^[ \t]*#[ \t]*(?:include[ \t]*["<]([^">\n]+)[">]|(pragma[ \t]+once)\b)`)

// maxSource bounds the source with its headers pasted in.
const maxSource = 64 << 20

// prepare returns the text that the compiler gets for src, whose file is name or "".
func (j *job) prepare(name, src string) (string, error) {
	e := expander{op: j.op, headers: j.Headers}
	err := e.expand(name, src)
	return e.out.String(), err
}

type expander struct {
	op      string
	headers fs.FS
	out     strings.Builder
	stack   []string // the files being expanded
}

func (e *expander) expand(name, src string) error {
	label := name
	if name == "" {
		label = "<source>"
	}
	if _, err := core.CString(e.op, label, src); err != nil {
		return err
	}
	src = strings.TrimPrefix(src, "\ufeff") // a byte-order mark
	if e.headers == nil {
		e.out.WriteString(src)
		return nil
	}
	if e.out.Len()+len(src) > maxSource {
		return core.Invalid(e.op, "with its headers, the source exceeds %d MiB at %s", maxSource>>20, label)
	}
	e.stack = append(e.stack, name)
	defer func() { e.stack = e.stack[:len(e.stack)-1] }()

	matches := directive.FindAllStringSubmatchIndex(src, -1)
	if slices.ContainsFunc(matches, func(m []int) bool { return m[4] >= 0 }) {
		// Only the compiler knows which #if is taken, so it must do the skipping.
		fmt.Fprintf(&e.out, "#ifndef ONCE_%x\n#define ONCE_%[1]x\n", name)
		defer e.out.WriteString("\n#endif\n")
	}
	fmt.Fprintf(&e.out, "#line 1 %q\n", label)
	copied := 0
	for _, m := range matches {
		if m[4] >= 0 {
			e.out.WriteString(src[copied:m[0]])
			copied = m[1]
		}
		if m[2] < 0 {
			continue
		}
		header, text, err := e.find(name, src[m[2]:m[3]])
		if err != nil {
			return err
		}
		if header == "" {
			continue
		}
		e.out.WriteString(src[copied:m[0]])
		copied = m[1]
		if slices.Contains(e.stack, header) { // its guard would leave nothing of it
			continue
		}
		if err := e.expand(header, text); err != nil {
			return err
		}
		fmt.Fprintf(&e.out, "\n#line %d %q\n", 1+strings.Count(src[:copied], "\n"), label)
	}
	e.out.WriteString(src[copied:])
	return nil
}

// find reads the header that the file from includes as name. It returns no path if
// there is none.
func (e *expander) find(from, name string) (found, text string, err error) {
	name = strings.ReplaceAll(name, `\`, "/")
	for _, candidate := range []string{path.Join(path.Dir(from), name), path.Clean(name)} {
		if !fs.ValidPath(candidate) || path.IsAbs(name) {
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
