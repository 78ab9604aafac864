package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/opencl/opencl/internal/cmd/internal/registry"
)

// irregular holds the values whose C spelling does not carry over. An empty
// one cannot be a Go constant; package math has it.
var irregular = map[string]string{
	"CL_NAN": "", "CL_INFINITY": "", "CL_HUGE_VAL": "", "CL_HUGE_VALF": "",
	"CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM": "1<<64 - 1",
	"CL_PARTITION_BY_NAMES_LIST_END_EXT":    "1<<64 - 1",
}

var (
	cast          = regexp.MustCompile(`\((cl_\w+|intptr_t)\)|\\`)
	integerSuffix = regexp.MustCompile(`\b(0x[[:xdigit:]]+|\d+)(U?LL|U)\b`)
	floatSuffix   = regexp.MustCompile(`(\.\d+(e[-+]?\d+)?)f\b`)
	objectMacro   = regexp.MustCompile(`#define (CL_\w+) ([^#]+)`)
)

func goExpression(c string) string {
	c = cast.ReplaceAllString(c, "")
	c = integerSuffix.ReplaceAllString(c, "$1")
	c = floatSuffix.ReplaceAllString(c, "$1")
	return strings.ReplaceAll(c, "CL_", "")
}

func (g *generator) constants() string {
	var b strings.Builder
	for _, group := range g.Groups {
		var block strings.Builder
		for _, e := range group.Enums {
			value, ok := irregular[e.Name]
			switch {
			case ok:
			case e.Bit != "":
				value = "1 << " + e.Bit
			default:
				value = goExpression(e.Value)
			}
			if value == "" || strings.Contains(e.Name, "_RESERVED") {
				continue
			}
			comment := strings.TrimSuffix(e.Name+", "+g.origin(e.Name), ", ")
			fmt.Fprintf(&block, "%s = %s // %s\n", registry.RawName(e.Name), value, comment)
		}
		if block.Len() > 0 {
			fmt.Fprintf(&b, "// The registry's group %s.\nconst (\n%s)\n\n", group.Name, &block)
		}
	}
	b.WriteString("// Macros without parameters.\nconst (\n")
	for _, t := range g.Types {
		if all := objectMacro.FindAllStringSubmatch(t.C(), -1); all != nil {
			m := all[len(all)-1] // of two definitions, the second is for 64 bits
			fmt.Fprintf(&b, "%s = %s // %s\n", registry.RawName(m[1]), goExpression(m[2]), m[1])
		}
	}
	return b.String() + ")\n"
}

// errorCodes returns raw's table of names and cl's typed constants.
func (g *generator) errorCodes() (names, codes string) {
	names = "var codeNames = map[Code]string{\n"
	codes = "// The error codes of core OpenCL. For an extension's, convert its constant in\n// package raw to a [Code].\nconst (\n"
	named := map[string]bool{}
	for _, group := range g.Groups {
		for _, e := range group.Enums {
			if !strings.HasPrefix(group.Name, "ErrorCodes") || strings.Contains(e.Name, "_RESERVED") {
				continue
			}
			if named[e.Value] { // Intel's and Khronos's DX9 extensions share values
				continue
			}
			named[e.Value] = true
			names += fmt.Sprintf("%s: %q,\n", e.Value, e.Name)
			if g.origins[e.Name].Number != "" && e.Value != "0" {
				codes += fmt.Sprintf("Err%s Code = %s // %s\n", registry.GoName(e.Name), e.Value, e.Name)
			}
		}
	}
	return names + "}\n", codes + ")\n"
}
