package main

import (
	"os"
	"testing"
)

const good = "kernel void k(int n) {}\n"

// refused checks that a run fails with these words, and changes no file.
func refused(t *testing.T, args []string, words ...string) {
	t.Helper()
	old := read(t, "k_cl.go")
	before, _ := os.ReadDir(".")
	status, messages := clgen(args...)
	if status == 0 {
		t.Errorf("clgen %q succeeded", args)
	}
	has(t, messages, words...)
	if after, _ := os.ReadDir("."); len(after) != len(before) || read(t, "k_cl.go") != old {
		t.Errorf("clgen %q changed the folder", args)
	}
}

func TestBadSources(t *testing.T) {
	const takesS = "\nkernel void k(global struct s *p) {}"
	for name, c := range map[string]struct{ source, header, want string }{
		"a bit-field":                        {`#include "h.h"` + takesS, "/* two\nlines */\nstruct s {\nint a : 3;\n};", "h.h:4: member a: OpenCL C has no bit-fields"},
		"an image in a struct":               {"struct s {\nimage2d_t i; };" + takesS, "", "k.cl:2: member i: image2d_t can only be a kernel's parameter"},
		"long long":                          {"struct s { long long a; };" + takesS, "", "k.cl:1: member a: OpenCL C gives long long no layout"},
		"clang's vectors":                    {"typedef float v __attribute__((ext_vector_type(4)));\nstruct s { v a; };" + takesS, "", "k.cl:2: member a: the attribute ext_vector_type"},
		"a length that only a driver knows":  {"constant int N = CLK_LOCAL_MEM_FENCE;\nstruct s { int a[N]; };" + takesS, "", "k.cl:2: undefined: N"},
		"two alignments":                     {"typedef int a __attribute__((aligned(8)));\ntypedef a b __attribute__((aligned(16)));\nstruct s { b x; };" + takesS, "", "k.cl:2: conflicting attributes"},
		"a huge struct":                      {"struct s { char a[1L << 40]; };" + takesS, "", "k.cl:2: kernel k, parameter p: a type of 1099511627776 bytes is too large"},
		"an empty struct":                    {"struct s {};" + takesS, "", "k.cl:2: kernel k, parameter p: its type has no bytes"},
		"bool":                               {"kernel void k(int n,\nbool b) {}", "", "k.cl:2: kernel k, parameter b: a kernel cannot take a bool by value"},
		"bool in a struct":                   {"struct s { int n; struct { bool on[2]; } flags; }; kernel void k(struct s p) {}", "", "parameter p: member flags: member on: a kernel cannot take a bool by value"},
		"size_t":                             {"typedef size_t index; kernel void k(index n) {}", "", "cannot take a size_t by value"},
		"an unknown type":                    {"\nkernel void k(global real *x) {}", "", "k.cl:2: real is not a known type; does it need a -D, a -I or an #include?"},
		"an unknown typedef":                 {"typedef uint32_t u32;\nkernel void k(u32 n) {}", "", "k.cl:1: uint32_t is not a known type"},
		"an unknown member":                  {"struct s {\nreal a; };" + takesS, "", "k.cl:2: real is not a known type"},
		"an undefined struct":                {"kernel void k(struct s v) {}", "", "k.cl:1: kernel k, parameter v: struct s is not defined"},
		"a struct in a typedef of a pointer": {"typedef global struct { int a; } *handle; kernel void k(handle h) {}", "", "needs a tag"},
		"a missing header":                   {"// one\n\n#include \"none.h\"\n" + good, "", `k.cl:3: include file not found: "none.h"`},
		"#error":                             {`#include "h.h"`, "\n#error define TILE", "h.h:2: define TILE"},
		"endless includes":                   {`#include "h.h"`, "#include \"h.h\"\n#include \"h.h\"", "h.h: includes nest more than 200 deep"},
		"an open #if":                        {"#if 1\n" + good, "", "k.cl:2: expected #endif"},
		"an open comment":                    {good + "/* ", "", "k.cl"},
		"an open body":                       {"\nkernel void k(int n) { if (n) {}", "", "k.cl:2: this declaration does not end"},
		"no kernel":                          {"#ifdef X\n" + good + "#endif", "", "k.cl defines no kernel"},
		"an empty file":                      {"", "", "k.cl defines no kernel"},
		"a kernel twice":                     {good + good, "", "k.cl:2: kernel k was already defined at k.cl:1"},
		"UTF-16":                             {"\xff\xfek\x00", "", "k.cl:1: a NUL byte, as in UTF-16; save the file as UTF-8"},
		"a header in UTF-16":                 {`#include "h.h"`, "\xff\xfek\x00", "h.h:1: a NUL byte"},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, files{"k.cl": good})
			generate(t, "k_cl.go", "k.cl")
			write(t, files{"k.cl": c.source, "h.h": c.header})
			refused(t, []string{"k.cl"}, c.want, "!.go:", "!clgen_")
		})
	}
}

func TestBadCommandLines(t *testing.T) {
	inFolder(t, files{"k.cl": good, "other/k.cl": good, "mine.cl": good, "main.go": "package main\n\ntype Mine int\n"})
	generate(t, "k_cl.go", "k.cl")
	for want, args := range map[string][]string{
		"usage: clgen":                       {},
		"not defined: -x":                    {"-x", "k.cl"},
		"none.cl":                            {"none.cl"},
		"-I none: no such folder":            {"-I", "none", "k.cl"},
		"want a folder":                      {"-I", "", "k.cl"},
		"NAME is an identifier":              {"-D", "4=N", "k.cl"},
		"cannot have a line end":             {"-D", "N=4\n#define M", "k.cl"},
		"an open comment":                    {"-D", "N=4 /*", "k.cl"},
		"want an identifier":                 {"-U", "N=4", "k.cl"},
		`-package "my-app"`:                  {"-package", "my-app", "k.cl"},
		`-prefix "f32"`:                      {"-prefix", "f32", "k.cl"},
		"-type body: no file defines":        {"-type", "body", "k.cl"},
		"-const N: no file defines":          {"-const", "N", "k.cl"},
		`-const "4": not`:                    {"-const", "4", "k.cl"},
		`-const N: it stands for "x + 1"`:    {"-const", "N", "-DN=x+1", "k.cl"},
		"must end in .go":                    {"-o", "k.cl", "k.cl"},
		"nowhere":                            {"-o", "nowhere/k.go", "k.cl"},
		"main.go was not written by clgen":   {"-o", "main.go", "mine.cl"},
		"needs the name Mine, which main.go": {"mine.cl"},
		"needs the name K, which k_cl.go":    {"-o", "second.go", "k.cl"},
		"other/k.cl needs the name K":        {"k.cl", "other/k.cl"},
	} {
		refused(t, args, want)
	}
}
