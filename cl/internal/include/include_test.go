package include

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func tree(nameAndText ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for pair := range slices.Chunk(nameAndText, 2) {
		fsys[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return fsys
}

func trace(t testing.TB, name, text string, s Search) *Unit {
	t.Helper()
	u, err := Trace(name, text, s)
	if err != nil {
		t.Fatal(err)
	}
	return u
}

var sample = tree("a.h", "", "b.h", "", "d/c.h", "", "d/n4.h", "", "my file.h", "", "late.h", "#define LATE <b.h>", "vector/x", "")

const stringify = "#define S_(...) #__VA_ARGS__\n#define S(x) S_(x)\n#define C_(a, b) a ## b\n#define C(a, b) C_(a, b)\n"

// takes maps sources to the files of sample that they need.
var takes = map[string]string{
	"#include \"a.h\"\r#import <b.h>":                                       "a.h b.h",
	"%:include <a.h>\n#inc\\ \r\nlude/**/\"b.h\"":                           "a.h b.h",
	"/*\n#include <a.h>\n*/ // #include <b.h>\nx = \"#include <a.h>\";":     "",
	"x = '\"'; y = \"/*\";\n#warning /*\n#include <a.h>\n#include <vector>": "a.h",
	"#if 1\n#define N <a.h>\n#else\n#define N \"b.h\"\n#endif\n#include N":  "a.h b.h",
	"#include LATE\n#include <late.h>":                                      "b.h late.h",
	"#if __has_include(FLAG) && X\n#endif":                                  "a.h",
	"#define N N\n#include N\n#include UNDEFINED":                           "",
	stringify + "#include S(DIR/C(n, WIDTH).h)":                             "d/n4.h",
	stringify + "#include S(C(, d)/C(c,).h)\n#include S(my file.h)":         "d/c.h my file.h",
	stringify + "#define F S\n#include F(a.h)":                              "a.h",
}

var sampleSearch = Search{Headers: sample, Defines: []string{`FLAG=\"a.h\"`, "DIR=d", `WIDTH="4"`}}

func TestTakesOnlyWhatCanBeIncluded(t *testing.T) {
	for src, want := range takes {
		u := trace(t, "", src, sampleSearch)
		if got := strings.Join(slices.Sorted(maps.Keys(u.files)), " "); got != want || !u.Traced {
			t.Errorf("%q took %q, want %q; traced: %v", src, got, want, u.Traced)
		}
	}
}

func TestTakesAllWhereItCannotTell(t *testing.T) {
	for _, src := range []string{
		"#include __FILE__",
		"??=include <a.h>",
		"#define HAS(x) __has_include(x)",
		"#define A B B B B B B B B\n#define B C C C C C C C C\n#define C D D D D D D D D\n#define D E E E E E E E E\n" +
			"#define E F F F F F F F F\n#define F G G G G G G G G\n#include A",
	} {
		if u := trace(t, "", src, sampleSearch); u.Traced || len(u.files) != len(sample) {
			t.Errorf("%q took %d files; traced: %v", src, len(u.files), u.Traced)
		}
	}
}

func FuzzTrace(f *testing.F) {
	for src := range takes {
		f.Add(src, "#ifndef G\n#define G\n#include \"h.h\"\n#else\n#pragma once\n#endif")
	}
	f.Fuzz(func(t *testing.T, src, header string) {
		if strings.Contains(src+header, "/") { // which could name any file of the machine
			src, header = strings.ReplaceAll(src, "/", ""), strings.ReplaceAll(header, "/", "")
		}
		u := trace(t, "", src+"\n#include <h.h>", Search{Headers: tree("h.h", header)})
		if text, err := u.Paste(); err == nil && !strings.HasSuffix(text, u.digests()) {
			t.Errorf("the text lacks its digests: %q", text)
		}
	})
}
