package published

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// documented returns the doc comment of each exported function and method of a package,
// by a name such as "cl.Queue.Flush".
func documented(t *testing.T, dir string) map[string]string {
	p := readDoc(t, dir)
	comments := map[string]string{}
	for _, f := range functions(p) {
		receiver, _, _ := strings.Cut(strings.TrimPrefix(f.Recv, "*"), "[")
		comments[strings.Replace(p.Name+"."+receiver+"."+f.Name, "..", ".", 1)] = f.Doc
	}
	return comments
}

// rawOnly says why a core function has no wrapper.
var rawOnly = map[string]string{
	"clCreateContextFromType":      "use `cl.Platform.Devices` and `cl.NewContext`",
	"clCreateBufferWithProperties": "only extensions have properties",
	"clCreateImageWithProperties":  "only extensions have properties",
	"clEnqueueNativeKernel":        "runs a C function",
	"clEnqueueSVMFree":             "`memory.SVM.Close` waits for commands itself",

	"clCreateImage2D": "deprecated", "clCreateImage3D": "deprecated", "clEnqueueBarrier": "deprecated", "clEnqueueMarker": "deprecated",
	"clEnqueueTask": "deprecated", "clEnqueueWaitForEvents": "deprecated", "clGetExtensionFunctionAddress": "deprecated",
	"clSetCommandQueueProperty": "deprecated", "clSetProgramReleaseCallback": "deprecated", "clUnloadCompiler": "deprecated",

	"clGetExtensionFunctionAddressForPlatform": "`raw.Extensions` calls it",
}

// TestFunctionTable makes docs/functions.md from the C functions that doc comments name.
func TestFunctionTable(t *testing.T) {
	wrappers := map[string][]string{}
	for _, dir := range []string{"cl", "cl/info", "cl/kernel", "cl/memory", "cl/program"} {
		for name, comment := range documented(t, dir) {
			for _, c := range regexp.MustCompile(`\bcl[A-Z]\w+`).FindAllString(comment, -1) {
				wrappers[c] = append(wrappers[c], "`"+name+"`")
			}
		}
	}
	var core, extensions []string
	for name, comment := range documented(t, "cl/raw") {
		m := regexp.MustCompile(`^\w+ calls (cl\w+) \((.*)\)`).FindStringSubmatch(comment)
		if m == nil {
			continue
		}
		c, origin := m[1], m[2]
		safe := strings.Join(slices.Compact(slices.Sorted(slices.Values(wrappers[c]))), ", ")
		delete(wrappers, c)
		table := &extensions
		if version, isCore := strings.CutPrefix(origin, "OpenCL "); isCore {
			if table, origin = &core, version; (safe == "") == (rawOnly[c] == "") {
				t.Errorf("%s needs either a wrapper or a reason in rawOnly", c)
			} else if safe == "" {
				safe = "none: " + rawOnly[c]
			}
		}
		*table = append(*table, fmt.Sprintf("| `%s` | %s | `%s` | %s |", c, origin, name, safe))
	}
	for c := range maps.Keys(wrappers) {
		t.Errorf("the comment of %v names %s, which does not exist", wrappers[c], c)
	}
	slices.Sort(core)
	slices.Sort(extensions)

	want := slices.Concat([]string{
		"# From C functions to Go names", "",
		fmt.Sprintf("The %d core functions, then the %d of extensions. `make listings` writes this page from the doc comments.", len(core), len(extensions)),
		"", "| C | from | package raw | safe API |", "|---|---|---|---|",
	}, core, extensions)
	if *update {
		check.OK(t, os.WriteFile(root+"docs/functions.md", []byte(strings.Join(want, "\n")+"\n"), 0o644))
	} else if !slices.Equal(readLines(t, "docs/functions.md"), want) {
		t.Error("docs/functions.md is out of date; run `make listings`")
	}
}

// snippetPrelude declares what the docs' fragments take for granted.
const snippetPrelude = `package snippets

import (
	"context"; "embed"; "encoding/json"; "errors"; "expvar"; "fmt"; "image"; "log"; "os"; "testing"; "time"; "unsafe"

	"MODULEcl"; "MODULEcl/cltest"; "MODULEcl/info"; "MODULEcl/kernel"; "MODULEcl/memory"
	"MODULEcl/program"; "MODULEcl/raw"; "MODULEcl/trace"; "MODULEgemm"; "MODULEalgo"
)

var (
	dev *cl.Device; ctx *cl.Context; q, upload *cl.Queue; prog *program.Program; k *kernel.Kernel; event *cl.Event
	x, y, bufA, bufB, bufC *memory.Buffer[float32]; xs, ys []float32; m, n int; src string; err error
	picture image.Image; kernels embed.FS; goctx context.Context; file *os.File; t *testing.T
	a, b, c []float32; mul *gemm.Multiplier[float32]; r *algo.Runner
)
`

// gemmNames gives k its meaning in linear algebra.
var gemmNames = map[string]string{"docs/gemm.md": "var k int\n"}

// goBlocks returns the Go of a page.
func goBlocks(t *testing.T, path string) (blocks []string) {
	for _, m := range regexp.MustCompile("(?ms)^```go\n(.*?)^```").FindAllStringSubmatch(strings.Join(readLines(t, path), "\n"), -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

// typeCheck checks a whole file or a fragment, from the page or package at path.
func typeCheck(t *testing.T, imports types.Importer, path, block string) {
	src, whole := block, strings.HasPrefix(block, "package ")
	if strings.Contains("\n"+block, "\nfunc ") && !whole {
		src = strings.ReplaceAll(snippetPrelude, "MODULE", module) + block
	} else if !whole {
		src = strings.ReplaceAll(snippetPrelude, "MODULE", module) + "func _() error {\n" + gemmNames[path] + block + "return nil\n}"
	}
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, src, 0)
	if err != nil {
		t.Errorf("%v in:\n%s", err, block)
		return
	}
	config := types.Config{Importer: imports, Error: func(err error) {
		// A fragment need not use what it declares.
		if whole || !strings.Contains(err.Error(), "not used") {
			t.Errorf("%v in:\n%s", err, block)
		}
	}}
	parsed := []*ast.File{file}
	if !whole { // a fragment may use what clgen wrote for an example
		generated := check.Get(parser.ParseFile(files, root+"examples/nbody/nbody_cl.go", nil, 0))(t)
		generated.Name, parsed = file.Name, append(parsed, generated)
	}
	_, _ = config.Check("snippets", files, parsed, nil)
}

// TestDocs type-checks each Go block of the README and docs/, and follows their links.
func TestDocs(t *testing.T) {
	imports := listExports(t).importer()
	blocks := 0
	for _, path := range append(check.Get(fs.Glob(os.DirFS(root), "docs/*.md"))(t), "README.md", "CONTRIBUTING.md", "CHANGELOG.md") {
		for _, block := range goBlocks(t, path) {
			blocks++
			typeCheck(t, imports, path, block)
		}
		text := strings.Join(readLines(t, path), "\n")
		prose := regexp.MustCompile("(?s)```.*?```|`[^`]*`").ReplaceAllString(text, "")
		for _, m := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(prose, -1) {
			if _, err := os.Stat(filepath.Join(root, filepath.Dir(path), m[1])); err != nil {
				t.Errorf("%s links to %s, which does not exist", path, m[1])
			}
		}
	}
	if blocks < 10 {
		t.Errorf("found only %d blocks of Go", blocks)
	}
}
