package gen

import (
	"fmt"
	"math"
	"math/big"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/decl"
)

// macroMarker starts the name of a macro's marker.
const macroMarker = "clgenMacro"

// declareMacros declares the macros of programs, whose Go names are typeNames, as constants.
// They come last, so that they take no name from a type or an enumerator.
func (g *generator) declareMacros(programs []*decl.Program, typeNames []string) {
	w := g.types
	for _, name := range g.othersMacros {
		if g.scope[name] {
			w.notes = append(w.notes, fmt.Sprintf("%s is also a macro's name in %s, which will give way; run go generate once more", name, w.neighbours.fileOf[name]))
		}
		g.scope[name] = true
	}
	// If different macros map to the same Go name, each gets its program's name in front. Were one to keep the plain
	// name, an edit could silently give that to the other.
	definitions, ambiguous := map[string]string{}, map[string]bool{}
	for _, p := range programs {
		for _, m := range p.Macros {
			if name := exported(m.Name); definitions[name] == "" {
				definitions[name] = g.macroDefinition(m)
			} else if definitions[name] != g.macroDefinition(m) {
				ambiguous[name] = true
			}
		}
	}
	for i, p := range programs {
		w.program = typeNames[i]
		claim := func(cName string) string {
			if ambiguous[exported(cName)] || w.neighbours.hasDotImport {
				return g.scope.claim(w.program + exported(cName))
			}
			return w.claim(cName)
		}
		var text strings.Builder
		for _, m := range p.Macros {
			if names, isNew := w.shareAs(macroMarker, claim, g.macroDefinition(m), m.Name); isNew {
				text.WriteString(w.constant(m.Name, names[0], "", goNumber(m.Value), m.Comment, m.Remark))
			}
		}
		if text.Len() > 0 {
			w.declarations = append(w.declarations, fmt.Sprintf("// The macros of %s.\nconst (\n%s)\n", w.program, text.String()))
		}
	}
}

// macroDefinition returns the text by which programs recognise a macro that they can share. It includes the defining
// file, since equal macros in two files are equal only by chance.
func (g *generator) macroDefinition(m decl.Macro) string {
	file, _ := filepath.Rel(filepath.Dir(g.Output), m.File) // "" for one of -D
	return fmt.Sprintln("macro", filepath.ToSlash(file), m.Name, goNumber(m.Value))
}

// goNumber returns n as an untyped constant, which converts to n's type without loss.
func goNumber(n decl.Number) string {
	if n.Int != nil {
		return n.Int.String()
	}
	text := strconv.FormatFloat(n.Float, 'g', -1, map[string]int{"float": 32, "double": 64}[n.Type])
	if !strings.ContainsAny(text, ".e") {
		text += ".0"
	}
	return text
}

func cInteger(i *big.Int) string {
	switch {
	case !i.IsInt64():
		return i.String() + "UL"
	case i.Int64() == math.MinInt64:
		return "LONG_MIN"
	}
	return i.String()
}

// macroChecks returns the assertions of the macros' values.
func macroChecks(macros []decl.Macro) (lines []string) {
	for _, m := range macros {
		var line string
		switch m.Value.Type {
		case "float":
			line = fmt.Sprintf("CLGEN_FLOAT(%s, %sf);", m.Name, goNumber(m.Value))
		case "double":
			line = fmt.Sprintf("CLGEN_DOUBLE(%s, %s);", m.Name, goNumber(m.Value))
		default:
			line = fmt.Sprintf("CLGEN_VALUE(%s, %s);", m.Name, cInteger(m.Value.Int))
		}
		if m.NeedsDoubles {
			line = "#ifdef cl_khr_fp64\n" + line + "\n#endif"
		}
		lines = append(lines, line)
	}
	return lines
}
