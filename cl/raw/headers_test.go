package raw_test

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// changedSinceHeaders lists the names whose values in Debian 12's headers (2023.02.06)
// are not the registry's.
var changedSinceHeaders = []string{
	// cl_khr_command_buffer_mutable_dispatch is provisional, and dropped its chained structs.
	"CL_STRUCTURE_TYPE_MUTABLE_DISPATCH_CONFIG_KHR", "cl_mutable_dispatch_config_khr",
}

// TestAgainstCHeaders checks the generator by something that it did not produce.
func TestAgainstCHeaders(t *testing.T) {
	check.NeedHeaders(t)
	check.NeedGo(t)
	var headers string
	for _, name := range []string{"cl.h", "cl_ext.h", "cl_gl.h", "cl_egl.h"} {
		headers += string(check.Get(os.ReadFile("/usr/include/CL/" + name))(t))
	}

	files := token.NewFileSet()
	var parsed []*ast.File
	for _, name := range []string{"constants_gen.go", "types_gen.go"} {
		parsed = append(parsed, check.Get(parser.ParseFile(files, name, nil, parser.ParseComments))(t))
	}
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil)}
	scope := check.Get(config.Check("raw", files, parsed, nil))(t).Scope()

	var body strings.Builder
	for _, file := range parsed {
		ast.Inspect(file, func(node ast.Node) bool {
			switch n := node.(type) {
			case *ast.ValueSpec:
				name, _, _ := strings.Cut(strings.TrimSpace(n.Comment.Text()), ",")
				fmt.Fprintf(&body, "#ifdef %s\nSAME(%[1]q, %s);\n#endif\n", name, comparison(name, scope.Lookup(n.Names[0].Name).(*types.Const).Val()))
			case *ast.GenDecl:
				if spec, ok := n.Specs[0].(*ast.TypeSpec); ok {
					name := strings.TrimSuffix(strings.Fields(n.Doc.Text())[2], ".")
					if s, ok := spec.Type.(*ast.StructType); ok && strings.Contains(headers, "} "+name+";") {
						body.WriteString(layout(name, s, scope.Lookup(spec.Name.Name).Type().Underlying().(*types.Struct), headers))
					}
				}
			}
			return true
		})
	}
	exe := check.CompileC(t, "compare", `#define CL_TARGET_OPENCL_VERSION 300
		#define CL_ENABLE_BETA_EXTENSIONS
		#include <CL/opencl.h>
		#include <CL/cl_egl.h>
		#include <stddef.h>
		#include <stdio.h>
		#define SAME(name, equal) printf("%s %d\n", name, equal)
		int main(void) {`+"\n"+body.String()+"}", "-w")

	lines := strings.Split(strings.TrimSpace(string(check.Get(exec.Command(exe).Output())(t))), "\n")
	fields := 0
	for _, line := range lines {
		name, same, _ := strings.Cut(line, " ")
		if strings.Contains(name, ".") {
			fields++
		}
		if owner, _, _ := strings.Cut(name, "."); same != "1" && !slices.Contains(changedSinceHeaders, owner) {
			t.Errorf("%s differs from the C headers", name)
		}
	}
	t.Logf("compared %d names, %d of them struct fields", len(lines), fields)
	if len(lines) < 1000 || fields < 40 {
		t.Error("too few names were compared")
	}
}

func comparison(name string, v constant.Value) string {
	if v.Kind() == constant.Float {
		x, _ := constant.Float64Val(v)
		return fmt.Sprintf("%s == (__typeof__(%[1]s))%x", name, x)
	}
	return fmt.Sprintf("(%s) == (__typeof__(%[1]s))%sULL", name, v.ExactString())
}

func layout(name string, syntax *ast.StructType, s *types.Struct, headers string) string {
	sizes := types.SizesFor("gc", "amd64")
	text := fmt.Sprintf("SAME(%q, sizeof(%[1]s) == %d);\n", name, sizes.Sizeof(s))
	declaration := headers[:strings.Index(headers, "} "+name+";")]
	declaration = declaration[strings.LastIndex(declaration, "typedef struct"):]
	for i, offset := range sizes.Offsetsof(slices.Collect(s.Fields())) {
		if i == 0 {
			continue // structs.HostLayout
		}
		field := strings.TrimSpace(syntax.Fields.List[i].Comment.Text())
		equal := fmt.Sprintf("offsetof(%s, %s) == %d && sizeof(((%[1]s *)0)->%[2]s) == %[4]d", name, field, offset, sizes.Sizeof(s.Field(i).Type()))
		if !strings.Contains(declaration, field) {
			equal = "0"
		}
		text += fmt.Sprintf("SAME(\"%s.%s\", %s);\n", name, field, equal)
	}
	return text
}
