package published

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

var update = flag.Bool("update", false, "write api.txt and docs/functions.md from the code")

const (
	root   = "../../../"
	module = "github.com/opencl/opencl/"
)

var publicPackages = []string{
	"algo", "cl", "cl/cltest", "cl/info", "cl/kernel", "cl/memory", "cl/program", "cl/raw", "cl/trace", "gemm",
}

var isCommand = regexp.MustCompile(`^cmd/\w+$`)

func readLines(t *testing.T, path string) []string {
	text := strings.ReplaceAll(string(check.Get(os.ReadFile(root+path))(t)), "\r\n", "\n")
	return strings.Split(strings.TrimSpace(text), "\n")
}

func goCommand(t *testing.T, args ...string) string {
	check.NeedGo(t)
	cmd := exec.Command("go", args...)
	cmd.Dir = root
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, out)
	}
	return strings.TrimSpace(string(out))
}

// exportData maps import paths to the compiler's descriptions of them.
type exportData map[string]string

func listExports(t *testing.T) exportData {
	exports := exportData{}
	for line := range strings.Lines(goCommand(t, "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...", "expvar")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	return exports
}

func (e exportData) importer() types.Importer {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(e[path]) })
}

// TestAPI holds the code to api.txt. With -update it writes the file. Either way a line
// may go only if the changelog names it, since that breaks programs.
func TestAPI(t *testing.T) {
	exports := listExports(t)
	for path := range exports {
		host, _, _ := strings.Cut(path, "/")
		switch name, ours := strings.CutPrefix(path, module); {
		case ours && !strings.Contains(name, "internal") && !isCommand.MatchString(name) && !slices.Contains(publicPackages, name):
			t.Errorf("%s is missing from publicPackages", name)
		case !ours && strings.Contains(host, ".") && !strings.HasPrefix(path, "github.com/ebitengine/purego"):
			t.Errorf("the library imports %s", path)
		}
	}
	imports := exports.importer()
	var code []string
	for _, name := range publicPackages {
		scope := check.Get(imports.Import(module + name))(t).Scope()
		for _, name := range scope.Names() {
			code = append(code, describe(scope.Lookup(name))...)
		}
	}
	slices.Sort(code)

	listed := slices.Sorted(slices.Values(readLines(t, "api.txt")))
	changelog := strings.Join(readLines(t, "CHANGELOG.md"), "\n")
	for _, line := range unannounced(slices.Concat(listed, droppedLines(t)), code, changelog) {
		t.Errorf("removed or changed, and CHANGELOG.md does not name it: %s", line)
	}
	if *update && !t.Failed() {
		check.OK(t, os.WriteFile(root+"api.txt", []byte(strings.Join(code, "\n")+"\n"), 0o644))
		return
	}
	for _, line := range missing(code, listed) {
		t.Errorf("not in api.txt; run `make listings`: %s", line)
	}
	for _, line := range missing(listed, code) {
		t.Errorf("only in api.txt; run `make listings`: %s", line)
	}
}

// missing returns the lines that the sorted others lack.
func missing(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
		_, found := slices.BinarySearch(others, line)
		return found || line == ""
	})
}

// unannounced returns the promises that the sorted code no longer keeps, unless changelog names them.
func unannounced(promises, code []string, changelog string) []string {
	return slices.DeleteFunc(missing(promises, code), func(line string) bool {
		name, _, _ := strings.Cut(line, " ")
		return strings.Contains(changelog, "`"+name+"`")
	})
}

// droppedLines returns what has left api.txt since the changelog began, committed or not, so
// that editing the file is no way round the check. Without git's history there is nothing.
func droppedLines(t *testing.T) (lines []string) {
	git := func(args ...string) string {
		out, err := exec.Command("git", append([]string{"-C", root}, args...)...).Output()
		if err != nil {
			t.Logf("git %s: %v", args[0], err)
		}
		return string(out)
	}
	diffs := git("diff", "--no-color", "HEAD", "--", "api.txt")
	if began := strings.Fields(git("log", "--diff-filter=A", "--format=%H", "--reverse", "--", "CHANGELOG.md")); len(began) > 0 {
		diffs += git("log", "--no-color", "--patch", "--format=", began[0]+"..HEAD", "--", "api.txt")
	}
	for _, match := range regexp.MustCompile(`(?m)^-(\w[^\r\n]*)`).FindAllStringSubmatch(diffs, -1) {
		lines = append(lines, match[1])
	}
	return lines
}

func TestOnlyTheChangelogExcusesARemoval(t *testing.T) {
	promises := []string{"cl.A func() ()", "cl.A.B field int", "cl.C var int", "cl.D var int"}
	got := unannounced(promises, []string{"cl.C var uint", "cl.D var int"}, "`cl.A.B` is gone, and cl.C is not in quotes.")
	check.Equal(t, got, "cl.A func() ()", "cl.C var int")
}

func typeText(t types.Type) string { return types.TypeString(t, (*types.Package).Name) }

// signature leaves out the parameters' names, which may change.
func signature(f *types.Func) string {
	s := f.Signature()
	list := func(vars *types.Tuple) string {
		var names []string
		for v := range vars.Variables() {
			names = append(names, typeText(v.Type()))
		}
		if last := len(names) - 1; vars == s.Params() && s.Variadic() {
			names[last] = "..." + strings.TrimPrefix(names[last], "[]")
		}
		return "(" + strings.Join(names, ", ") + ")"
	}
	return typeParams(s.TypeParams()) + list(s.Params()) + " " + list(s.Results())
}

func typeParams(list *types.TypeParamList) (text string) {
	for p := range list.TypeParams() {
		text += fmt.Sprintf("[%s %s]", p.Obj().Name(), typeText(p.Constraint()))
	}
	return text
}

// describe returns a line for each promise that o makes.
func describe(o types.Object) (lines []string) {
	if !o.Exported() {
		return nil
	}
	add := func(member, format string, args ...any) {
		lines = append(lines, o.Pkg().Name()+"."+o.Name()+member+" "+fmt.Sprintf(format, args...))
	}
	named, isNamed := o.Type().(*types.Named)
	switch o := o.(type) {
	case *types.Const:
		add("", "const %s = %s", typeText(o.Type()), o.Val())
		return lines
	case *types.Var:
		add("", "var %s", typeText(o.Type()))
		return lines
	case *types.Func:
		add("", "func%s", signature(o))
		return lines
	}
	if !isNamed {
		add("", "type = %s", typeText(types.Unalias(o.Type())))
		return lines
	}

	shape := typeText(named.Underlying())
	switch u := named.Underlying().(type) {
	case *types.Struct:
		shape = "struct"
		for f := range u.Fields() {
			if f.Exported() {
				add("."+f.Name(), "field %s", typeText(f.Type()))
			}
		}
	case *types.Interface:
		if u.IsMethodSet() {
			shape = "interface"
		}
		for m := range u.Methods() {
			if m.Exported() {
				add("."+m.Name(), "requirement%s", signature(m))
			}
		}
	}
	add("", "type%s %s", typeParams(named.TypeParams()), shape)
	for m := range named.Methods() {
		if m.Exported() {
			add("."+m.Name(), "method (%s) %s", typeText(m.Signature().Recv().Type()), signature(m))
		}
	}
	return lines
}
