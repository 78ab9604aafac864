package snippet_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opencl/opencl/algo/internal/snippet"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"x > lo": "", "a[(i)] = '}'; /* ) */ { printf(\"(\\\"\"); } // {": "", "x // \\": "", "\uFEFFx\r\n": "",
		"x // \\\n\ny": "", "x \\\n // y": "", "x /* # ?? */": "", "x ? y : z % 2": "",

		"": "is empty", "/* x */ // y": "is empty", "x)": "a ) that closes no (", "(x]": "a ] that closes no [",
		"x; } {": "a } that closes no {", "f(x": "a ( that is not closed", "x // y\r}": "a } that closes no {",
		"x /* y": "comment that is not closed", "x /*/": "comment that is not closed", "x /* *\\ \n/ }": "a } that closes no {",
		"x // \\\n}": "ends in a backslash", "x // / \\\n  // y": "", "x /\\\n/ }": "",
		"'x": "a ' that is not closed", "\"x\n\"": `a " that is not closed`, `"x\`: `a " that is not closed`,
		"#define n 0": "preprocessor", "%:define n 0": "preprocessor", "%>": "digraph", "??>": "trigraph", "x // ??/": "trigraph",
		"x\x00": "NUL", "\xff": "UTF-8", "algo_body(i)": "reserved", "y[get_global_id(0)]": "not work-items",
		strings.Repeat("x", snippet.MaxLen+1): "the limit is 65536",
	} {
		if _, err := snippet.Parse(text); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("y[i] = '\\'' /* \\\n */ + x[i] // \\")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := snippet.Parse(text)
		if err != nil {
			return
		}
		s.AlwaysIndexes("x")
		if _, err := snippet.Parse(s.Text + ")"); err == nil {
			t.Errorf("%q hides what follows it", text)
		}
	})
}

func TestAlwaysIndexes(t *testing.T) {
	for text, want := range map[string]bool{
		"y[i] = x [ i ] * 2": true, "x[i] > 0 ? 1 : 2": true, "if (x[i]) f()": true, "y[i] = vload_half(i, x)": true,
		"vstore_half_rtz(1, i, x)": true, "x[i] = 0; if (i) return": true, "y[i] = m[i] & x[i]": true, "y[i] = 1 & x[i]": true,
		"float t = y[i]; vstore_half(f(t, 1), i, x)": true,

		"y[i] = x[i / 2]": false, "if (i < m) x[i] = 0": false, "i < m && x[i]": false, "i >= m || x[i]": false,
		"i < m ? x[i] : 0": false, "{ int i = 0; x[i] = 0; }": false, "*(&x[i] - i)": false, "p[i].x[i]": false,
		"p->x[i]": false, "xx[i]": false, "/* x[i] */ 1": false, "sizeof x[i]": false,
		"if (f(i)) x[i] = 0": false, "if (i < m && x[i]) f()": false, "(long)&x[i]": false, "p = &x[i]": false,
		"vstore_half(f(1, i, x), 0, y)": false,
	} {
		if s, err := snippet.Parse(text); err != nil || s.AlwaysIndexes("x") != want {
			t.Errorf("%q: got %v, %v", text, !want, err)
		}
	}
}

func TestCheckName(t *testing.T) {
	for _, name := range strings.Fields("x lo_2 N float5 int32 length algo") {
		if err := snippet.CheckName(name); err != nil {
			t.Errorf("%s %v", name, err)
		}
	}
	for _, name := range []string{"", "2x", "a b", "a-b", "é", "x\n", "half", "uchar16", "local", "NAN", "_x", "algo_x", "FLT_MAX", strings.Repeat("x", 256)} {
		if snippet.CheckName(name) == nil {
			t.Errorf("%q is allowed", name)
		}
	}
}
