package source

import (
	"regexp"
	"slices"
	"strings"
)

// Macro is a name that a program's files define or undefine, in any branch.
type Macro struct {
	Name       string
	Definition string   // what follows #define
	At         Position // the zero Position unless there is just one definition
	// Fixed reports that no device and no build flag can change the macro: it has a single definition, which is outside
	// every #if.
	Fixed bool
}

// Uses returns the names in m's definition.
func (m *Macro) Uses() []string { return namesIn(m.Definition[len(m.Name):]) }

// HasParameters reports whether m is called like a function.
func (m *Macro) HasParameters() bool { return strings.HasPrefix(m.Definition[len(m.Name):], "(") }

// Macros are those of one program.
type Macros struct {
	ByName map[string]*Macro
	Fixed  []*Macro // of the program's own files, in their order
}

// Macros returns the macros of the program at an absolute path. read lists the files that the preprocessor read for it.
// builtIn has the definitions that every device has, and flags has the directives for -D and -U.
func (f *Files) Macros(program string, read []string, builtIn, flags string) *Macros {
	ms := &Macros{ByName: map[string]*Macro{}}
	for _, d := range directivesOf("", strings.Split(flags, "\n")) {
		ms.add(d)
	}
	seen := map[string]bool{}
	for queue := append([]string{program}, read...); len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		if _, err := f.Lines(path); err != nil || seen[path] { // Tree reports the error
			continue
		}
		seen[path] = true
		for _, d := range f.directives[path] {
			if ms.add(d); f.headerOf(d) != "" {
				queue = append(queue, f.headerOf(d))
			}
		}
	}
	f.markFixed(ms, program, map[string]bool{})
	for _, d := range directivesOf("", strings.Split(builtIn, "\n")) {
		if name := identifier.FindString(d.operand); ms.ByName[name] == nil {
			ms.ByName[name] = &Macro{Name: name, Definition: d.operand, Fixed: true}
		}
	}
	return ms
}

var savedMacro = regexp.MustCompile(`^(?:push|pop)_macro\s*\(\s*"(\w+)"`)

func (ms *Macros) add(d directive) {
	name := ""
	switch d.keyword {
	case "define", "undef":
		name = identifier.FindString(d.operand)
	case "pragma":
		if m := savedMacro.FindStringSubmatch(d.operand); m != nil {
			name = m[1]
		}
	}
	if name == "" {
		return
	}
	m := &Macro{Name: name, Definition: name}
	if d.keyword == "define" && ms.ByName[name] == nil && strings.HasPrefix(d.operand, name) {
		m.Definition, m.At = d.operand, d.at
	}
	ms.ByName[name] = m
}

func (f *Files) headerOf(d directive) string {
	if d.keyword != "include" {
		return ""
	}
	header, _ := f.includedBy(d.at.File, "#include "+d.operand)
	return header
}

// markFixed marks as Fixed the macros whose only definition every build reads: those outside any #if, in the file at
// path and in the headers that it always includes.
func (f *Files) markFixed(ms *Macros, path string, seen map[string]bool) {
	if seen[path] {
		return
	}
	seen[path] = true
	depth := 0
	for _, d := range ms.withoutGuard(f.directives[path]) {
		if depth += d.nesting(); depth > 0 {
			continue
		}
		if m := ms.definedOnlyBy(d); m != nil {
			m.Fixed, ms.Fixed = true, append(ms.Fixed, m)
		} else if header := f.headerOf(d); header != "" {
			f.markFixed(ms, header, seen)
		}
	}
}

func (ms *Macros) definedOnlyBy(d directive) *Macro {
	if d.keyword == "define" {
		if m := ms.ByName[identifier.FindString(d.operand)]; m != nil && m.At == d.at {
			return m
		}
	}
	return nil
}

var (
	guardTest       = regexp.MustCompile(`^(?:ifndef |if !\s*defined\b[\s(]*)(\w+)[\s)]*$`)
	guardDefinition = regexp.MustCompile(`^(\w+)(?:\s+1)?$`)
)

// withoutGuard returns the lines of a file inside its include guard, or all if it has none.
func (ms *Macros) withoutGuard(lines []directive) []directive {
	lines = slices.DeleteFunc(slices.Clone(lines), func(d directive) bool { return d.keyword == "pragma" })
	if len(lines) < 3 || ms.definedOnlyBy(lines[1]) == nil {
		return lines
	}
	tested, defined := guardTest.FindStringSubmatch(lines[0].keyword+" "+lines[0].operand), guardDefinition.FindStringSubmatch(lines[1].operand)
	if tested == nil || defined == nil || tested[1] != defined[1] {
		return lines
	}
	inside, depth := lines[2:len(lines)-1], 0
	for _, d := range inside {
		if depth += d.nesting(); depth < 0 || depth == 0 && strings.HasPrefix(d.keyword, "el") {
			return lines
		}
	}
	return inside
}
