package gen

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// Macros are the -D and -U flags of a run, of which the last for each name counts.
type Macros []macro

type macro struct {
	name       string
	definition string // what follows #define; "" to remove it
}

var (
	macroName       = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	macroDefinition = regexp.MustCompile(`^([A-Za-z_]\w*)(\([\w\s,.]*\))?(?:=((?s:.*)))?$`)
)

// Define adds NAME, NAME=VALUE or NAME(PARAMETERS)=VALUE.
func (ms *Macros) Define(flag string) error {
	m := macroDefinition.FindStringSubmatch(flag)
	if m == nil {
		return errors.New("want NAME or NAME=VALUE, where NAME is an identifier")
	}
	value := m[3]
	if !strings.Contains(flag, "=") {
		value = "1"
	}
	// Any of these would reach past the line of its #define.
	if strings.ContainsAny(flag, "\r\n\x00") || strings.HasSuffix(strings.TrimSpace(value), `\`) || source.EndsInComment(value) {
		return errors.New("a value cannot have a line end or an open comment, nor end in a backslash")
	}
	ms.set(macro{m[1], strings.TrimSpace(m[1] + m[2] + " " + value)})
	return nil
}

// Undefine removes a macro, such as one that most devices predefine.
func (ms *Macros) Undefine(name string) error {
	if !macroName.MatchString(name) {
		return errors.New("want an identifier")
	}
	ms.set(macro{name: name})
	return nil
}

func (ms *Macros) set(m macro) {
	*ms = append(slices.DeleteFunc(*ms, func(old macro) bool { return old.name == m.name }), m)
}

// directives returns ms as #define and #undef lines. With asDefaults, a definition gives way to a build's own -D. They
// are passed as source and not as flags, since drivers disagree about spaces and quotes in flags.
func (ms Macros) directives(asDefaults bool) string {
	var text strings.Builder
	for _, m := range ms {
		switch {
		case m.definition == "":
			fmt.Fprintf(&text, "#undef %s\n", m.name)
		case asDefaults:
			fmt.Fprintf(&text, "#ifndef %s\n#define %s\n#endif\n", m.name, m.definition)
		default:
			fmt.Fprintf(&text, "#define %s\n", m.definition)
		}
	}
	return text.String()
}
