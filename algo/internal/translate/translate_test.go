package translate_test

import (
	"strings"
	"testing"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/algo/internal/translate"
	"github.com/opencl/opencl/cl"
)

// The meanings of translations are tested on devices, in package algo.

func translated(text string) (string, error) {
	parsed, err := snippet.Parse(text)
	if err != nil {
		return "", err
	}
	helpers, body, err := translate.Translate(translate.Function{
		Name: "body", Text: parsed, HasDoubles: true, Element: ctype.For[complex64](),
		Variables: []translate.Variable{
			{"i", ctype.For[int64](), translate.Index}, {"y", ctype.For[float32](), translate.Buffer}, {"n", ctype.For[int32](), translate.Data},
			{"z", ctype.For[complex64](), translate.Buffer}, {"h", ctype.For[cl.Half](), translate.Buffer}, {"c", ctype.For[float64](), translate.Constant},
		},
	})
	return helpers + body, err
}

// plainC has the same meaning in Go, or none.
var plainC = []string{
	"y[i] += 2.0f * y[i + 1], y[0] = -y[i] / n;",
	"for (;;) { if (n) break; else continue; } do y[i]++; while (y[i] < 3); again: goto again;",
	"const unsigned long int k = sizeof(float4) + sizeof y[0] + vec_step(y[0]); global const float *restrict p = &y[k], *q = p + 1; if (p && p != q) return;",
	"float4 v = (float4)(y[0], (float2)(1), 2), w = vload4(i, y); v.lo = w.s01; y[i] = (float4)(1, 2, 3, 4).x + (v > w ? v : w).z;",
	`_Pragma("unroll") for (int k = 0; k < 2; k++) printf("%d" "\n", 'k');`,
	"float m[2][2] __attribute__((aligned(16))) = {{1, 2}, [1] = {3, 4}}, (*row)[2] = m; y[i] = row[1][0];",
	"union { int bits; float real; } u = {.real = y[i]}; __typeof__(n) k = u.bits; y[i] = ({ k; }) + *(global float *)y + 1e-3f + 0x1p3f + .5f;",
	"y[i] = n >> 8 & 255 | n & 7; y[i] = (n & 1) == 0 && n != 3 || !n; y[i] = as_float(atomic_inc((global uint *)y)) * M_PI_F;",
}

func TestPlainCIsLeftAlone(t *testing.T) {
	for _, text := range plainC {
		got, err := translated(text)
		got = got[strings.LastIndex(got, `"body"`)+len(`"body"`):]
		if bare := strings.NewReplacer(" ", "", "\n", ""); err != nil || bare.Replace(got) != bare.Replace(text) {
			t.Errorf("%s became %s, %v", text, got, err)
		}
	}
}

func TestMissingResults(t *testing.T) {
	for text, isComplete := range map[string]bool{
		"1": true, "int k = 1; k;": true, "if (1) return 1; else { return 2; };": true, "for (;;) { while (1) break; return 1; }": true,
		"while (true) if (1) return 1": true, "switch (1) { case 1: return 1; default: return 2; }": true, "void f(void) {} f(); 1": true,

		"int k = 1": false, "if (1) return; 1": false, "if (1) return 1": false, "if (1) 1; else 2": false, "if (1) {} else return 1": false, "for (;;) break": false,
		"for (; 1 < 2;) return 1": false, "switch (1) { case 1: return 1; }": false, "switch (1) { case 1: break; default: return 1; }": false,
	} {
		parsed, err := snippet.Parse(text)
		if err == nil {
			_, _, err = translate.Translate(translate.Function{Text: parsed, Result: translate.Truth})
		}
		if (err == nil) != isComplete {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestOutputIsLinear(t *testing.T) {
	const n = snippet.MaxLen / 12
	for _, text := range []string{
		strings.Repeat("z[0]*", n) + "1", strings.Repeat("h[0]+=", n) + "1", strings.Repeat("(1<<n)+", n) + "i",
		strings.Repeat("h[h[0]+=", n) + "0" + strings.Repeat("]", n), strings.Repeat("{int n;", n) + strings.Repeat("}", n),
	} {
		if got, _ := translated(text); len(got) > 20*len(text) {
			t.Errorf("%.20s… of %d bytes became %d", text, len(text), len(got))
		}
	}
}

// No text makes it panic or go on for ever, or escapes from its brackets.
func FuzzTranslate(f *testing.F) {
	for _, text := range plainC {
		f.Add(text)
	}
	f.Add("typedef struct s { T a, b[2]; } s; enum { k = 1 }; s f(s v); T g(T v) { return v * 2i; } z[i] /= g(T{c, 1}); h[i] <<= 1 << n")
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := translated(text)
		for _, pair := range []string{"()", "[]", "{}"} {
			if !strings.ContainsAny(text, `"'/`) && !strings.Contains(got, "algo_cannot_read") && strings.Count(got, pair[:1]) != strings.Count(got, pair[1:]) {
				t.Errorf("%q became %q", text, got)
			}
		}
	})
}
