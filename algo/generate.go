package algo

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"github.com/opencl/opencl/algo/internal/snippet"
)

//go:embed kernels
var kernelFiles embed.FS

// source returns the text of r's program. Users' texts come first, so that no name of the
// kernels' is in their way.
func (r recipe) source(preamble string, group int) (string, error) {
	var s strings.Builder
	s.WriteString(preamble)
	element := ""
	if r.element != nil {
		s.WriteString(r.element.Declaration)
		element = operandName(r.element)
	}
	for _, f := range r.functions {
		if err := f.writeDefinition(&s, element); err != nil {
			return "", err
		}
	}
	s.WriteString("#line 1 \"algo\"\n")
	for _, f := range r.functions {
		f.writeMacros(&s)
	}
	fmt.Fprintf(&s, "%s#define GROUP %d\n#define ITEMS %d\n", r.definitions, group, r.items)
	for _, name := range append([]string{"common.cl"}, r.files...) {
		file, err := kernelFiles.ReadFile("kernels/" + name)
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&s, "#line 1 %q\n%s", name, file)
	}
	return s.String(), nil
}

// writeDefinition writes f as a function of OpenCL C, for elements of the type named.
func (f function) writeDefinition(s *strings.Builder, element string) error {
	text, err := f.parse()
	if err != nil {
		return err
	}
	var params []string
	for _, name := range f.operands {
		if name == "i" {
			params = append(params, "const long i")
		} else {
			params = append(params, "const "+element+" "+name)
		}
	}
	for _, p := range f.params {
		s.WriteString(p.typ.Declaration)
		if p.isPointer() {
			params = append(params, f.qualifiers(p)+" "+p.typeName+" *const "+p.name)
		} else {
			params = append(params, "const "+p.typeName+" "+p.name)
		}
	}
	fmt.Fprintf(s, "static inline __attribute__((always_inline)) %s %s(%s) {\n", cmp.Or(f.result, element), f.cName(), strings.Join(params, ", "))
	if f.alias != "" {
		s.WriteString(typedef(element, f.alias))
	}
	s.WriteString(strings.ReplaceAll(f.form, "@", fmt.Sprintf("\n#line 1 %q\n%s", f.name, text.Text)) + "}\n")
	return nil
}

func (f function) cName() string { return snippet.Prefix + f.name }

// writeMacros writes those that kernels/common.cl describes.
func (f function) writeMacros(s *strings.Builder) {
	restrict := "restrict "
	if f.mayAlias() {
		restrict = ""
	}
	var params, args, passed string
	for n, p := range f.params {
		name := fmt.Sprint(f.name, "_", n)
		if p.isPointer() {
			params += fmt.Sprintf(", global void *%[1]s%[2]s_buffer, long %[2]s_offset", restrict, name)
			args += fmt.Sprintf(", %[1]s_buffer, %[1]s_offset", name)
			passed += fmt.Sprintf(", START(%s, %s)", p.typeName, name)
		} else {
			params, args, passed = params+", "+p.typeName+" "+name, args+", "+name, passed+", "+name
		}
	}
	fmt.Fprintf(s, "#define %[1]s_PARAMS %[2]s\n#define %[1]s_ARGS %[3]s\n", f.name, params, args)
	fmt.Fprintf(s, "#define %[1]s(%[2]s) %[3]s(%[2]s%[4]s)\n", f.name, strings.Join(f.operands, ", "), f.cName(), passed)
}

func typedef(t, name string) string { return "typedef " + t + " " + name + ";\n" }
