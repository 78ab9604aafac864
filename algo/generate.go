package algo

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/algo/internal/translate"
)

//go:embed kernels
var kernelFiles embed.FS

// silence turns warnings off, since some compilers print their count on the process's stderr.
const silence = "#pragma clang diagnostic ignored \"-Weverything\"\n"

// wrongNumberWarnings are the warnings that point to a wrong result, and so are made errors in a user's text. Package
// translate leaves these mistakes to the compiler. A warning that needs flow analysis, such as that of a missing
// return, would be no use here: NVIDIA's compiler never gives it.
var wrongNumberWarnings = strings.Fields(`constant-conversion excess-initializers implicit-function-declaration
	incompatible-pointer-types-discards-qualifiers int-conversion literal-conversion unsequenced unused-value`)

// source returns the text of r's program. Users' texts come first, so that the kernels' macros and names cannot clash
// with theirs.
func (r recipe) source(on *Runner, group int) (string, error) {
	var s strings.Builder
	s.WriteString(silence + on.preamble)
	if r.element != nil {
		s.WriteString(r.element.Declaration)
	}
	if len(r.functions) > 0 {
		if on.hasDoubles {
			s.WriteString("#define algo_HAS_DOUBLES\n")
		}
		s.WriteString(translate.Support)
		for _, warning := range wrongNumberWarnings {
			fmt.Fprintf(&s, "#pragma clang diagnostic error \"-W%s\"\n", warning)
		}
	}
	for _, f := range r.functions {
		if err := f.writeDefinition(&s, r.element, on.hasDoubles); err != nil {
			return "", err
		}
	}
	s.WriteString(silence + "#line 1 \"algo\"\n")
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

// writeDefinition writes f as a function of OpenCL C. element is nil for the body of a loop.
func (f function) writeDefinition(s *strings.Builder, element *ctype.Type, hasDoubles bool) error {
	text, err := f.parse()
	if err != nil {
		return err
	}
	var params []string
	var variables []translate.Variable
	for _, name := range f.operands {
		v := translate.Variable{Name: name, Type: ctype.For[int64](), Origin: translate.Index}
		if isElement(name) {
			v.Type, v.Origin = operandOf(element), translate.Data
		}
		params, variables = append(params, "const "+v.Type.Name+" "+name), append(variables, v)
	}
	for _, p := range f.params {
		s.WriteString(p.typ.Declaration)
		variables = append(variables, translate.Variable{Name: p.name, Type: p.typ, Origin: p.origin})
		if p.isPointer() {
			params = append(params, f.qualifiers(p)+" "+p.typeName+" *const "+p.name)
		} else {
			params = append(params, "const "+p.typeName+" "+p.name)
		}
	}
	helpers, body, err := translate.Translate(translate.Function{
		Name: f.name, Text: text, Variables: variables, Result: f.result, Element: element, HasDoubles: hasDoubles,
	})
	if err != nil {
		return library.Invalid("%v %v", f, err)
	}
	result := map[translate.Result]string{translate.Nothing: "void", translate.Truth: "bool", translate.Bin: "long"}[f.result]
	if f.result == translate.Element {
		result = storedAs(element).Name
	}
	fmt.Fprintf(s, "%salgo_inline %s %s(%s) {%s}\n", helpers, result, f.cName(), strings.Join(params, ", "), body)
	return nil
}

func (f function) cName() string { return snippet.Prefix + f.name }

// writeMacros defines the macros by which kernels use f: name(…), name_PARAMS and name_ARGS. See kernels/common.cl.
func (f function) writeMacros(s *strings.Builder) {
	restrict := "restrict "
	if f.mayAlias() {
		restrict = ""
	}
	var params, args, passed string
	for n, p := range f.params {
		name := fmt.Sprint(cmp.Or(f.argsOf, f.role).name, "_", n)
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
