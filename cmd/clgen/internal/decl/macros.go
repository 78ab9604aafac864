package decl

import (
	"fmt"
	"slices"
	"strings"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// A macro that takes more than this to expand gives no constant. The program need not use it,
// so that is no error.
const (
	maxMacroDefinitions = 16 << 10 // bytes, with those of the macros that it leads to
	maxMacroExpansion   = 200_000
)

// macros returns the macros that become Go constants: the fixed ones that are numbers, and those that -const asked for,
// which the preprocessor has expanded already.
func (c *converter) macros(all *source.Macros, asked []expansion) (found []Macro, err error) {
	e := newEvaluator(c.converted)
	add := func(name string, ts tokens) bool {
		value, ok := e.evaluate(ts)
		if !ok {
			return false
		}
		m := Macro{Name: name, Value: value, NeedsDoubles: ts.has("double")}
		if def := all.ByName[name]; def != nil {
			m.File, m.Comment, m.Remark = def.At.File, c.files.CommentAbove(def.At), c.files.CommentBeside(def.At)
		}
		found = append(found, m)
		return true
	}
	for _, m := range all.Fixed {
		if !m.HasParameters() && !slices.ContainsFunc(asked, func(a expansion) bool { return a.name == m.Name }) {
			add(m.Name, expandAlone(all, m))
		}
	}
	for _, a := range asked {
		if !add(a.name, a.tokens) {
			return nil, fmt.Errorf("-const %s: it stands for %q, which is no number that clgen can work out", a.name, a.String())
		}
	}
	return found, nil
}

// expandAlone returns the expansion of m, or nil if that uses a macro that is not fixed. It runs a separate
// preprocessor, since an unused macro may hold any text, and an error in it must not fail the program.
func expandAlone(all *source.Macros, m *source.Macro) tokens {
	var text strings.Builder
	seen := map[string]bool{m.Name: true}
	for queue := []*source.Macro{m}; len(queue) > 0; queue = queue[1:] {
		if !queue[0].Fixed || text.Len()+len(queue[0].Definition) > maxMacroDefinitions {
			return nil
		}
		text.WriteString("#define " + queue[0].Definition + "\n")
		for _, name := range queue[0].Uses() {
			if used := all.ByName[name]; used != nil && !seen[name] {
				seen[name], queue = true, append(queue, used)
			}
		}
	}
	// These depend on where they are used.
	if strings.Contains(text.String(), "__LINE__") || strings.Contains(text.String(), "__COUNTER__") {
		return nil
	}
	defer func() { _ = recover() }() // cc panics on some malformed input
	p := new(preprocessor)
	if cc.Preprocess(&cc.Config{ABI: abi, ExpansionLimit: maxMacroExpansion}, []cc.Source{{Name: "<macro>", Value: text.String() + m.Name + "\n"}}, p) != nil {
		return nil
	}
	if slices.ContainsFunc(p.output, func(t token) bool { return all.ByName[t.text] != nil && !seen[t.text] }) {
		return nil // ## has made the name of another macro
	}
	return p.output
}
