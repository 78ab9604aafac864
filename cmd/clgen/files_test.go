package main

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var embedLine = regexp.MustCompile(`(?m)^//go:embed "?(.*?)"?\nvar (\w+) string$`)

// embedded returns the files of generated code in the working folder, as Go would have them.
func embedded(t *testing.T, code string) files {
	t.Helper()
	set, found, variables := token.NewFileSet(), files{}, files{}
	file, err := parser.ParseFile(set, "", code, 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range embedLine.FindAllStringSubmatch(code, -1) {
		variables[m[2]] = read(t, m[1])
	}
	variable := file.Decls[len(file.Decls)-1].(*ast.GenDecl).Specs[0].(*ast.ValueSpec)
	for _, element := range variable.Values[0].(*ast.CompositeLit).Elts {
		fields := element.(*ast.CompositeLit).Elts
		name, _ := strconv.Unquote(fields[0].(*ast.KeyValueExpr).Value.(*ast.BasicLit).Value)
		text := fields[len(fields)-1].(*ast.KeyValueExpr).Value
		if id, ok := text.(*ast.Ident); ok {
			found[name] = variables[id.Name]
			continue
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if err := types.CheckExpr(set, nil, token.NoPos, text, info); err != nil {
			t.Fatal(err)
		}
		found[name] = constant.StringVal(info.Types[text].Value)
	}
	return found
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const (
		header = "#pragma once\n#define TWICE(x) \\\n(2 * x)\n// A pair.\nstruct s { int a[TWICE(2)]; };\n"
		source = "#include \"h.h\"\n#include \"h.h\"\n#if 0\nit's \"off @ `é` $ \\ ''\n#endif\n#warning don't\n// Adds.\nkernel void k(global struct s *p) {}\n// the end\n"
	)
	inFolder(t, files{"k.cl": source, "h.h": header})
	want, _ := generate(t, "k_cl.go", "k.cl")
	has(t, want, "A [4]int32", "// Adds.", "// A pair.")
	for name, save := range map[string]func(string) string{
		"BOM":              func(s string) string { return "\ufeff" + s },
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	} {
		inFolder(t, files{"k.cl": save(source), "h.h": save(header)})
		if got, _ := generate(t, "k_cl.go", "k.cl"); got != want {
			t.Errorf("%s changes the output to:\n%s", name, got)
		}
	}

	odd := files{"k.cl": "// caf\xe9 ``\ufeff\x1b\f\n//go:generate false\n" + source + "constant char s[] = \"\xe9`\\n\";\n", "h.h": strings.ReplaceAll(header, "\n", " \t\n") + "\n"}
	inFolder(t, odd)
	write(t, files{"out/doc.go": "package out"}) // from there, they must be copied
	code, _ := generate(t, "out/k_cl.go", "-o", "out/k_cl.go", "k.cl")
	if strings.Contains(code, "\n//go:generate") {
		t.Error("go generate would run a comment of the source")
	}
	if has(t, code, "A [4]int32"); !maps.Equal(embedded(t, code), odd) {
		t.Errorf("embedded %q, want %q", embedded(t, code), odd)
	}
}

func TestIncludes(t *testing.T) {
	wanted := files{
		"app/my kernels/k.cl":    "#include \"a.h\"\n#include <b.h>\n#include HEADER\n#ifdef OFF\n#include \"off.h\"\n#include \"none.h\"\n#endif\nkernel void k(a x, b y, c z) {}\n",
		"app/my kernels/a.h":     "typedef char a;\n",
		"app/my kernels/off.h":   "#include \"../../up.h\"\n",
		"app/my headers/b.h":     "typedef short b;\n",
		"app/my headers/sub/c.h": "typedef long c;\n",
		"up.h":                   "// only a build that defines OFF reads this\n",
	}
	inFolder(t, wanted)
	write(t, files{"app/my headers/a.h": "#error hidden", "app/my kernels/b.h": "#error not for <>", "unused/u.h": ""})
	t.Chdir("app")
	code, _ := generate(t, "k_cl.go", "my kernels/k.cl", "-Imy headers", "-I", "../unused", `-DHEADER="sub/c.h"`)
	has(t, code, "type A = int8", "type B = int16", "type C = int64", `"-I \"app/my headers\" " + options.Flags`)
	if got := embedded(t, code); !maps.Equal(got, wanted) {
		t.Errorf("embedded %q", got)
	}
}

func TestTwoHeadersOfOneName(t *testing.T) {
	inFolder(t, files{"k.cl": "#include \"h.h\"\n#include <h.h>\nkernel void k(a x, b y) {}", "h.h": "typedef char a;", "include/h.h": "typedef long b;"})
	code, _ := generate(t, "k_cl.go", "-I", "include", "k.cl")
	has(t, code, `#include "src/k.cl"`, `"-I src/include "`, `name: "src/h.h"`, `name: "src/include/h.h"`)
}

func TestFlags(t *testing.T) {
	inFolder(t, files{
		"2d-blur.cl": "#ifdef cl_khr_fp64\n#error\n#endif\nstruct s { int a[N]; int b[ON + ADD(1, 2)]; }; enum { E }; kernel void k(struct s v) {}",
		"out/doc.go": "package theirs", "out/a_test.go": "package theirs_test", "out/a.go": "//go:build ignore\n\npackage main",
	})
	args := []string{"-D", "N=1", "-DN=2 + 3", "-DON", "-D", "ADD(a, b)=a + b", "-Ucl_khr_fp64", "2d-blur.cl"}
	code, _ := generate(t, "2d-blur_cl.go", args...)
	has(t, code, "package main", "A [5]int32 B [4]int32", "func BuildX2dBlur", "#ifndef N #define N 2 + 3 #endif", "!#define N 1", "#undef cl_khr_fp64")

	t.Setenv("GOPACKAGE", "here")
	code, _ = generate(t, "2d-blur_cl.go", args...)
	has(t, code, "package here")
	code, _ = generate(t, "out/x.go", append(args, "-o", "out/x.go", "-prefix", "F32")...)
	has(t, code, "package theirs", "type F32S struct", "F32E = 0", "func BuildF32X2dBlur")
	code, _ = generate(t, "2d-blur_cl.go", append(args, "-package", "mine")...)
	has(t, code, "package mine")
}

var (
	generateLine = regexp.MustCompile(`(?m)^//go:generate go (?:tool |run \S*/)clgen (.*?)\r?$`)
	generateWord = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\S+`)
)

// TestCommittedCodeIsCurrent generates it again in another folder, from nothing and then
// over itself.
func TestCommittedCodeIsCurrent(t *testing.T) {
	for dir, file := range map[string]string{"../../examples/nbody": "main.go", "../../internal/integration/generatedcode": "doc.go"} {
		t.Run(file, func(t *testing.T) {
			if _, err := os.Stat(dir); err != nil {
				t.Skip("this is no checkout of the whole repository")
			}
			temp := t.TempDir()
			if err := os.CopyFS(temp, os.DirFS(dir)); err != nil {
				t.Fatal(err)
			}
			t.Chdir(temp)
			committed := outputs(t)
			for name := range committed {
				if err := os.Remove(name); err != nil {
					t.Fatal(err)
				}
			}
			for range 2 {
				goGenerate(t, file)
				if len(committed) == 0 || !maps.Equal(outputs(t), committed) {
					t.Fatalf("run go generate in %s", dir)
				}
			}
		})
	}
}

func outputs(t *testing.T) files {
	found := files{}
	entries, _ := os.ReadDir(".")
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), "_cl.go") {
			found[entry.Name()] = strings.ReplaceAll(read(t, entry.Name()), "\r\n", "\n")
		}
	}
	return found
}

func goGenerate(t *testing.T, file string) {
	for _, line := range generateLine.FindAllStringSubmatch(read(t, file), -1) {
		args := generateWord.FindAllString(line[1], -1)
		for i, arg := range args {
			if unquoted, err := strconv.Unquote(arg); err == nil {
				args[i] = unquoted
			}
		}
		if status, messages := clgen(args...); status != 0 {
			t.Fatal(messages)
		}
	}
}
