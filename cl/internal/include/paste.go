package include

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Pasting is for a compiler that can read no folder of ours: none can be written, or it is on another
// machine. clCompileProgram's own headers are no way out, as PoCL-Remote drops them. A header is pasted at
// every #include, unless its guard is sure to be defined there. What pasting cannot express becomes an
// #error, which fails the build only if the compiler takes that branch.

// Paste returns the source with its headers in it.
func (u *Unit) Paste() (string, error) {
	u.readMacros()
	p := paster{Unit: u, open: map[*file]int{}, guarding: map[*file]bool{}, defined: map[string]bool{}}
	if p.paste(u.main); p.isTooLong() {
		return "", fmt.Errorf("with its headers pasted in, the source is too long: %w", ErrLimit)
	}
	return p.out.String() + u.digests(), nil
}

type paster struct {
	*Unit
	out      strings.Builder
	read     int            // the bytes of all files that were pasted, with the parts that guards left out
	open     map[*file]int  // how often each file is being pasted
	guarding map[*file]bool // the files whose guarded part is being pasted
	// defined is the set of guards that are sure to be defined if the compiler gets to this point. learnt
	// lists them in the order in which they were added.
	defined map[string]bool
	learnt  []string
}

func (p *paster) isTooLong() bool { return p.out.Len() > maxBytes || p.read > maxPastedBytes }

func (p *paster) learn(guard string) {
	if !p.defined[guard] {
		p.defined[guard], p.learnt = true, append(p.learnt, guard)
	}
}

// leaveBranch forgets all but the first n guards that were learnt.
func (p *paster) leaveBranch(n int) {
	for _, guard := range p.learnt[n:] {
		delete(p.defined, guard)
	}
	p.learnt = p.learnt[:n]
}

// onceGuard is the macro that stands in for f's #pragma once.
func (f *file) onceGuard() string { return fmt.Sprintf("ONCE_%x", f.path) }

func (p *paster) paste(f *file) {
	p.read += len(f.text)
	if p.open[f]++; p.open[f] > 1 { // #pragma once may skip this nested copy, so its guards may stay undefined
		defer p.leaveBranch(len(p.learnt))
	}
	defer func() { p.open[f]-- }()
	if slices.ContainsFunc(f.directives(), directive.isOnce) {
		p.out.WriteString("#ifndef " + f.onceGuard() + "\n")
		defer p.out.WriteString("#endif\n")
	}
	p.out.WriteString(lineDirective(1, f))

	guard := f.guard()
	var branches []int // for each open #if, how many guards were learnt before it
	copied, line, shifted, inGuard := 0, 1, false, false
	for _, d := range f.directives() {
		if d.start < copied || p.isTooLong() {
			continue
		}
		p.out.WriteString(f.text[copied:d.start])
		line, copied = line+len(lineEnds(f.text[copied:d.end])), d.end

		if inGuard && d.start == guard.end {
			p.guarding[f] = false
			// If nothing else defines the guard, the compiler has now been through the guarded part, here
			// or earlier. So the guards learnt there stay defined.
			if p.macros.changes[guard.macro] == 1 {
				branches[0] = len(p.learnt)
			}
		}
		if d.opensBranch() {
			branches = append(branches, len(p.learnt))
		} else if d.endsBranch() && len(branches) > 0 {
			if p.leaveBranch(branches[len(branches)-1]); d.keyword == "endif" {
				branches = branches[:len(branches)-1]
			}
		}

		replaced := p.replace(f, d)
		if guard.macro != "" && d.start == guard.start {
			if inGuard = !p.defined[guard.macro] && !p.guarding[f]; !inGuard {
				p.out.WriteString("\n" + recursion + "\n")
				line, copied, shifted = line+len(lineEnds(f.text[copied:guard.end])), guard.end, true
				continue
			}
			if p.guarding[f] = true; p.macros.changes[guard.macro] == 1 {
				p.learn(guard.macro)
			}
		}
		// The compiler skips a #line with its branch, so each later branch needs one too.
		if shifted = shifted || replaced; replaced || shifted && d.endsBranch() {
			p.out.WriteString("\n" + strings.TrimSuffix(lineDirective(line+1, f), "\n"))
		}
	}
	p.out.WriteString(f.text[copied:] + "\n\n") // the last line may end in a backslash
}

// replace writes a directive of f, and reports whether it wrote something else in its place.
func (p *paster) replace(f *file, d directive) bool {
	text := f.text[d.start:d.end]
	first, _ := slices.BinarySearchFunc(f.uses, d.start, func(u *use, start int) int { return u.start - start })
	var found []*use
	for i := first; i < len(f.uses) && f.uses[i].start == d.start; i++ {
		if f.uses[i].targets != nil {
			found = append(found, f.uses[i])
		}
	}
	switch {
	case d.isOnce():
		p.learn(f.onceGuard())
		p.out.WriteString("#define " + f.onceGuard())
	case found == nil:
		p.out.WriteString(text)
		return false
	case found[0].isHasInclude:
		p.replaceHasIncludes(d, found)
	default:
		p.include(found[0], text)
	}
	return true
}

const (
	needsFolder = "#error this needs a temporary folder that the compiler can read: "
	recursion   = needsFolder + "a header that includes itself"
)

// include writes the replacement of an #include that can mean a file of Search.Headers.
func (p *paster) include(u *use, text string) {
	if u.keyword != "include" {
		p.out.WriteString(needsFolder + "#" + u.keyword)
		return
	}
	if u.targets[0].choice == nil {
		p.header(u.targets[0].file)
		return
	}
	for _, t := range u.targets {
		if !p.isTestable(t.choice) {
			p.out.WriteString(needsFolder + "an #include by a macro that has several definitions")
			return
		}
	}
	for _, t := range u.targets {
		p.out.WriteString("#if 1")
		for _, name := range slices.Sorted(maps.Keys(t.choice)) {
			fmt.Fprintf(&p.out, " && defined(%s) == %d", name, min(1, t.choice[name]-undefined))
		}
		p.out.WriteString("\n")
		before := len(p.learnt)
		p.header(t.file)
		p.leaveBranch(before)
		p.out.WriteString("\n#else\n")
	}
	p.out.WriteString(text + strings.Repeat("\n#endif", len(u.targets)))
}

// isTestable reports whether defined() can tell that c is in force.
func (p *paster) isTestable(c choice) bool {
	for name := range c {
		if p.macros.changes[name] > 1 && len(p.macros.definitions[name]) > 1 {
			return false
		}
	}
	return true
}

func (p *paster) header(f *file) {
	switch {
	case p.defined[f.onceGuard()]:
	case p.open[f] == maxRecursion:
		p.out.WriteString(recursion)
	default:
		p.paste(f)
	}
}

// replaceHasIncludes writes a directive with each __has_include of a file of Search.Headers made true.
func (p *paster) replaceHasIncludes(d directive, uses []*use) {
	var text strings.Builder
	copied := 0
	for _, q := range uses {
		h, isPlain := plainHeader(q.operand)
		if !isPlain {
			p.out.WriteString("#" + d.keyword + " this needs a temporary folder that the compiler can read") // no expression, so an error if it is reached
			return
		}
		name := len(d.operand) - len(q.operand)
		if operator := strings.LastIndex(d.operand[:name], "__has_"); operator >= copied { // else it is part of a name
			text.WriteString(d.operand[copied:operator] + "(1")
			copied = name + len(h.name) + 2
		}
	}
	p.out.WriteString("#" + d.keyword + " " + text.String() + d.operand[copied:])
}

// includeGuard is an #ifndef that comes first in a file, and defines its own macro first.
type includeGuard struct {
	macro      string
	start, end int // of the #ifndef, and of the directive that ends its branch
}

var guardTest = regexp.MustCompile(`^(?:ifndef (\w+)|if ! ?defined ?(?:\( ?(\w+) ?\)|(\w+)))$`)

// guard returns the zero value if f has none.
func (f *file) guard() includeGuard {
	list := slices.DeleteFunc(slices.Clone(f.directives()), directive.isOnce)
	if len(list) < 3 || list[1].keyword != "define" {
		return includeGuard{}
	}
	m := guardTest.FindStringSubmatch(list[0].keyword + " " + spell(tokensOf(list[0].operand)))
	if m == nil || m[1]+m[2]+m[3] != firstWord(list[1].operand) {
		return includeGuard{}
	}
	depth := 0
	for _, d := range list {
		switch {
		case d.opensBranch():
			depth++
		case depth == 1 && d.endsBranch():
			return includeGuard{firstWord(list[1].operand), list[0].start, d.start}
		case d.keyword == "endif":
			depth--
		}
	}
	return includeGuard{}
}
