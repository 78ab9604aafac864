package main

import (
	"strings"
	"testing"
)

// The package internal/integration/generatedcode has a device confirm many more values.
func TestMacros(t *testing.T) {
	inFolder(t, files{
		"k.cl": "#include \"h.h\"\n// Above.\n#define A 1 // Beside.\n#define B (A + /* two\nlines */ \\\nC)\n#define F 2.f\n" +
			"#define SIZE sizeof(struct s)\nstruct s { int a[C]; }; kernel void k(struct s v) {}",
		"h.h": "// A licence.\n#ifndef H_H\n#define H_H 1\n#define C 3\n#endif // H_H\n",
	})
	code, _ := generate(t, "k_cl.go", "k.cl")
	has(t, code, "( C = 3 // Above. A = 1 // Beside. B = 4 F = 2.0 Size = 12 )", "CLGEN_VALUE(B, 4)", "CLGEN_FLOAT(F, 2.0f)")
}

func TestMacrosThatGiveNoConstant(t *testing.T) {
	sources := []string{
		"#ifndef X\n#define X 1\n#endif", "#ifndef Y\n#define Y 1\n#endif\n#define X Y", "#define X 1\n#undef X",
		"#define X 1\n#ifdef Y\n#include \"redefines.h\"\n#endif", "#ifndef Y\n#include \"defines.h\"\n#endif",
		`#include "defaults.h"`, `#include "branches.h"`, "#define X() 1", "/*\n#define X 1\n*/",
		"#pragma push_macro(\"X\")\n#define X 1\n#pragma pop_macro(\"X\")",
		"typedef int own;\n#define X sizeof(own)", "enum { AB };\n#ifdef Y\n#define AB 1\n#endif\n#define X A##B",
		"#define F(a) a\n#define X F(", "#define A0 1\n" + chain(40, "#define A%[1]d A%[2]d + A%[2]d\n") + "#define X A40",
	}
	for _, value := range strings.Split(`|X|"s"|FLAG|__OPENCL_VERSION__|__LINE__|CLK_R|1 2|(1|1 +|1 / 0|1.f % 2|INT_MAX + 1|1 << 32|1 << -1|(int)1e10f|`+
		`1e39f|NAN|-0.f|1.h|1LL|09|99999999999999999999|(float2)1|(size_t)-1|sqrt(2.f)|1 ? 2|_Pragma("unroll")|'\xff'`, "|") {
		sources = append(sources, "#define X "+value)
	}
	inFolder(t, files{
		"defines.h": "#define X 1", "redefines.h": "#undef X\n#define X 2",
		"defaults.h": "#ifndef W\n#define W 16\n#define X 4\n#endif", "branches.h": "#ifndef G\n#define G\n#define X 4\n#else\n#endif",
	})
	for _, source := range sources {
		write(t, files{"k.cl": source + "\n" + good})
		if code, _ := generate(t, "k_cl.go", "-DFLAG=1", "k.cl"); strings.Contains(code, "(X, ") {
			t.Errorf("X is a constant in:\n%s", source)
		}
	}
}

func TestConstFlag(t *testing.T) {
	inFolder(t, files{"k.cl": "#ifndef TILE\n#define TILE (N * 2)\n#endif\n" + good})
	code, _ := generate(t, "k_cl.go", "-DN=8", "-const", "TILE", "-const", "N", "k.cl")
	has(t, code, "( Tile = 16 N = 8 )", "CLGEN_VALUE(TILE, 16)")
}

func TestMacrosTakeNoName(t *testing.T) {
	inFolder(t, files{
		"a.cl":    "#define DIM 1\n#define PARAMS 2\n#define B 3\n#define PI 4\nstruct params { int n; }; kernel void k(struct params p) {}",
		"b.cl":    good,
		"main.go": "package main\n\nconst Dim = 1\n",
	})
	a, _ := generate(t, "a_cl.go", "a.cl")
	has(t, a, "type Params struct", "ADim = 1 // DIM AParams = 2 // PARAMS B = 3 Pi = 4")

	_, messages := generate(t, "b_cl.go", "b.cl")
	has(t, messages, "B is also a macro's name in a_cl.go")
	a, _ = generate(t, "a_cl.go", "a.cl")
	has(t, a, "AB = 3")

	write(t, files{"dot.go": "package main\n\nimport . \"math\"\n"})
	a, _ = generate(t, "a_cl.go", "a.cl")
	has(t, a, "APi = 4")
}

func TestOnlyAHeadersMacrosAreShared(t *testing.T) {
	const source = "#include \"h.h\"\n#define TILE 16\n" + good
	inFolder(t, files{"h.h": "#define DIM 3", "a.cl": source, "b.cl": source})
	both, _ := generate(t, "a_cl.go", "a.cl", "b.cl")
	has(t, both, "( Dim = 3 ATile = 16 // TILE )", "( BTile = 16 // TILE )")

	a, _ := generate(t, "a_cl.go", "a.cl")
	b, _ := generate(t, "b_cl.go", "b.cl")
	has(t, a, "( Dim = 3 Tile = 16 )")
	has(t, b, "( BTile = 16 // TILE )", "_ = clgenMacroDim_", "CLGEN_VALUE(DIM, 3)")
}
