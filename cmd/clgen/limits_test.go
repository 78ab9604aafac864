package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// chain repeats a format n times, with the numbers i and i-1 for i from 1.
func chain(n int, format string) string {
	var text strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&text, format, i, i-1)
	}
	return text.String()
}

func nest(n int, open, middle, end string) string {
	return strings.Repeat(open, n) + middle + strings.Repeat(end, n)
}

// TestLimits has each kind of source once within its limit, and once far past it.
func TestLimits(t *testing.T) {
	takes := func(typ string, n int) string { return fmt.Sprintf("\nkernel void k(global %s%d *p) {}", typ, n) }
	for name, c := range map[string]struct {
		source       func(n int) string
		within, past int
		want         string
	}{
		"macros that double": {func(n int) string {
			return "#define A0 x\n" + chain(n, "#define A%[1]d A%[2]d A%[2]d\n") + fmt.Sprintf("void f() { A%d }\n", n) + good
		}, 10, 40, "macros expand too far"},
		"brackets in a body":   {func(n int) string { return good + "void f() " + nest(n, "{", "", "}") }, 1000, 300_000, "brackets nest more than 1024 deep"},
		"brackets in a length": {func(n int) string { return "typedef int t0[" + nest(n, "(", "1", ")") + "];" + takes("t", 0) }, 256, 5000, "brackets nest"},
		"brackets in #if":      {func(n int) string { return "#if " + nest(n, "(", "1", ")") + "\n" + good + "#endif" }, 1000, 5000, "brackets nest"},
		"calls of a macro":     {func(n int) string { return "#define F(x) x\n" + nest(n, "F(", good, ")") }, 256, 5000, "brackets nest"},
		"brackets from macros": {func(n int) string {
			return "#define L (\n#define R )\nenum { E = " + nest(n, "L ", "1", " R") + " };" + good
		}, 256, 2000, "brackets nest"},
		"#if":       {func(n int) string { return nest(n, "#if 1\n", good, "#endif\n") }, 1000, 5000, "#if nests more than 1024 deep"},
		"operators": {func(n int) string { return "enum { E = " + strings.Repeat("- ", n) + "1 };" + good }, 1000, 5000, "more than 4096 tokens"},
		"structs in structs": {func(n int) string {
			return "struct s0 {" + nest(n, "struct {", "int a;", "} m;") + "};" + takes("struct s", 0)
		}, 64, 1000, "nest more than 256 deep"},
		"named structs": {func(n int) string {
			return "struct s0 { int a; };" + chain(n, "struct s%[1]d { struct s%[2]d a; };\n") + takes("struct s", n)
		}, 200, 5000, "nest more than 256 deep"},
		"named unions that double": {func(n int) string {
			return "union u0 { int a; };" + chain(n, "union u%[1]d { union u%[2]d a, b; };\n") + takes("union u", n)
		}, 100, 5000, "nest more than 256 deep"},
		"typedefs": {func(n int) string { return "typedef int t0;" + chain(n, "typedef t%[2]d t%[1]d;\n") + takes("t", n) }, 200, 5000, "nest more than 256 deep"},
		"members that double": {func(n int) string {
			return "union u0 {" + nest(n, "union {", "int a;", "} a, b;") + "};" + takes("union u", 0)
		}, 6, 60, "more than 16384 members"},
		"a long array":     {func(n int) string { return fmt.Sprintf("typedef int t0[1L << %d];", n) + takes("t", 0) }, 28, 62, "too large"},
		"arrays of arrays": {func(n int) string { return "typedef char t0" + strings.Repeat("[256]", n) + ";" + takes("t", 0) }, 3, 8, "too large"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, files{"k.cl": c.source(c.within)})
			generate(t, "k_cl.go", "k.cl")
			write(t, files{"k.cl": c.source(c.past)})
			refused(t, []string{"k.cl"}, "k.cl:", c.want)
		})
	}
}

func TestIncludesThatDouble(t *testing.T) {
	inFolder(t, files{"k.cl": "#include \"10.h\"\n" + good, "0.h": ""})
	for i := 1; i <= 40; i++ {
		write(t, files{fmt.Sprint(i, ".h"): strings.Repeat(fmt.Sprintf("#include \"%d.h\"\n", i-1), 2)})
	}
	generate(t, "k_cl.go", "k.cl")
	write(t, files{"k.cl": "#include \"40.h\"\n" + good})
	refused(t, []string{"k.cl"}, "headers are included more than 100000 times")
	write(t, files{"0.h": "//" + strings.Repeat(" x", 1<<15)})
	refused(t, []string{"k.cl"}, "or make more than 256 MiB")
}

func TestAHugeFile(t *testing.T) {
	inFolder(t, files{"k.cl": "/*\n#include \"huge.h\"\n*/\n" + good, "huge.h": ""})
	if err := os.Truncate("huge.h", 32<<20); err != nil {
		t.Fatal(err)
	}
	generate(t, "k_cl.go", "k.cl")
	write(t, files{"k.cl": "#include \"huge.h\"\n" + good})
	refused(t, []string{"k.cl"}, "huge.h has more than 16 MiB")
}

// TestMain lets a test run clgen as a process, with little memory.
func TestMain(m *testing.M) {
	if os.Getenv("CLGEN_TEST_MAIN") != "" {
		maxMemory = 64 << 20
		main()
	}
	m.Run()
}

func TestATokenThatDoubles(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, files{"k.cl": "#define P(x) x##x\n#define D(x) P(x)\n" + nest(40, "D(", "x", ")") + good})
	cmd := exec.Command(self, "k.cl")
	cmd.Env = append(os.Environ(), "CLGEN_TEST_MAIN=1")
	out, _ := cmd.CombinedOutput()
	has(t, string(out), "more than 64 MiB of memory")
}
