package main

import (
	"regexp"
	"strings"
	"testing"
)

const sharedHeader = "enum mode { FAST, SLOW };\nstruct params { enum mode mode; T gain; };\n"

func twoPrograms(t *testing.T) {
	const source = "#include \"h.h\"\nkernel void k(struct params p) {}"
	inFolder(t, files{"h.h": sharedHeader, "a.cl": source, "b.cl": source})
}

func TestEqualTypesAreShared(t *testing.T) {
	twoPrograms(t)
	a, _ := generate(t, "a_cl.go", "-DT=float", "a.cl")
	b, messages := generate(t, "b_cl.go", "-DT=float", "b.cl")
	marker := regexp.MustCompile(`clgenParams_\w+`).FindString(a)
	has(t, b, "p Params", "!type Params", "!Fast", "_ = "+marker)
	if again, _ := generate(t, "a_cl.go", "-DT=float", "a.cl"); again != a || messages != "" {
		t.Errorf("messages: %q; the second time, a_cl.go is:\n%s", messages, again)
	}

	// Until it is generated again, b_cl.go must not compile with the new type.
	a, _ = generate(t, "a_cl.go", "-DT=int", "a.cl")
	has(t, a, "type Params struct", "!"+marker)
}

func TestDifferentTypesAreNot(t *testing.T) {
	twoPrograms(t)
	for range 2 {
		a, _ := generate(t, "a_cl.go", "-DT=float", "a.cl")
		b, messages := generate(t, "b_cl.go", "-DT=int", "b.cl")
		has(t, a, "type Params struct { Mode Mode Gain float32 }")
		has(t, b, "type BParams struct { Mode Mode Gain int32 }", "p BParams", "!type Mode")
		has(t, messages, "params is named BParams, as a_cl.go has a Params")
	}
}

func TestSharedTypesKeepTheirNamesWhenTheyChange(t *testing.T) {
	twoPrograms(t)
	generate(t, "b_cl.go", "-DT=float", "b.cl") // it declares them, yet comes second from now on
	generate(t, "a_cl.go", "-DT=float", "a.cl")
	write(t, files{"h.h": strings.Replace(sharedHeader, "SLOW", "EXACT, SLOW", 1)})
	a, _ := generate(t, "a_cl.go", "-DT=int", "a.cl")
	b, _ := generate(t, "b_cl.go", "-DT=int", "b.cl")
	has(t, a, "type Params struct { Mode Mode Gain int32 }", "( Fast Mode = 0 Exact Mode = 1 Slow Mode = 2 )")
	has(t, b, "p Params", "!type Params", "!type Mode")
}

func TestThePackagesOwnNames(t *testing.T) {
	twoPrograms(t)
	write(t, files{"main.go": "package main\n\nconst Fast, kernel = 1, 2\n\nfunc Params() {}\n\nvar aFiles int\n\nfunc broken( {"})
	code, _ := generate(t, "a_cl.go", "-DT=float", "a.cl")
	has(t, code, "AFast Mode = 0 // FAST", "type AParams struct", `kernelpkg "github.com/`, "r kernelpkg.Range", "var aFiles_ =")
}

func TestThePackagesOwnMethods(t *testing.T) {
	inFolder(t, files{"k.cl": "typedef union u { float f; int i; } u_t; kernel void k(u_t v) {}"})
	generate(t, "k_cl.go", "k.cl")
	write(t, files{"main.go": "package main\n\nfunc (u U) F() {}\n\nfunc (u *UT) SetI() {}\n"})
	code, _ := generate(t, "k_cl.go", "k.cl")
	has(t, code, "U) F_()", "U) I()", "U) SetI_(")
}

func TestASharedNameStaysTaken(t *testing.T) {
	twoPrograms(t)
	write(t, files{"b.cl": "#include \"h.h\"\nstruct PARAMS { int n; };\nkernel void k(struct PARAMS first, struct params p) {}"})
	generate(t, "a_cl.go", "-DT=float", "a.cl")
	for range 2 {
		b, _ := generate(t, "b_cl.go", "-DT=float", "b.cl")
		has(t, b, "first BParams, p Params", "!type Params")
	}
}
