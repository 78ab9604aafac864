package include

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// numbered joins n copies of format, each with its number.
func numbered(format string, n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func nested(depth int) string {
	return "#define F(x) x\n#include " + strings.Repeat("F(", depth) + "<a.h>" + strings.Repeat(")", depth) + "\n"
}

// allocated stands in for the work that f does, which unlike its time is the same on any machine.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestWorkIsBounded(t *testing.T) {
	const definitions = "#define A a%d\n#define B b%[1]d\n"
	for name, tc := range map[string]struct {
		src    string
		traced bool
		mib    uint64
	}{
		"nesting within the limit":  {nested(maxDepth - 1), true, 32},
		"nesting beyond it":         {nested(3000), false, 32},
		"definitions of one macro":  {numbered("#define A <%d.h>\n", 2000) + "#include A", true, 32},
		"definitions of two":        {stringify + numbered(definitions, 2000) + "#include S(A/B)", false, 64},
		"many such directives":      {stringify + numbered(definitions, 2000) + strings.Repeat("#include S(A/B)\n", 2000), false, 512},
		"many plain ones by macros": {stringify + strings.Repeat("#include S(a.h)\n", 2000), true, 64},
		"a long definition":         {"#define L " + strings.Repeat("x ", 50_000) + "\n#define N(x)\n#include " + strings.Repeat("L ", 2000), false, 64},
		"a word that doubles":       {stringify + "#define D(x) C(x, x)\n#include " + strings.Repeat("D(", 40) + "x" + strings.Repeat(")", 40), false, 64},
		"questions on one line":     {"#if " + strings.Repeat("__has_include(FLAG) + __has_include(<a.h>) + ", 2000) + "1\n#endif", true, 64},
	} {
		var u *Unit
		bytes := allocated(func() {
			u = trace(t, "", "#if 0\n"+tc.src+"\n#endif\n", sampleSearch)
			if _, err := u.Paste(); err != nil {
				t.Error(err)
			}
		})
		if u.Traced != tc.traced || bytes>>20 > tc.mib {
			t.Errorf("%s: traced is %v, with %d MiB; want %v, with at most %d", name, u.Traced, bytes>>20, tc.traced, tc.mib)
		}
	}
}

func TestLargeFileOnDiskIsNotRead(t *testing.T) {
	dir := t.TempDir()
	large := filepath.Join(dir, "large.h")
	if err := os.WriteFile(large, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(large, maxBytes+1); err != nil {
		t.Fatal(err)
	}
	for src, traced := range map[string]bool{"// #include <large.h>": true, "#if 0\n#include <large.h>\n#endif": false} {
		var u *Unit
		if bytes := allocated(func() { u = trace(t, "", src, Search{Dirs: []string{dir}}) }); u.Traced != traced || bytes > 1<<20 {
			t.Errorf("%q: traced is %v, with %d bytes", src, u.Traced, bytes)
		}
	}
}
