package algo

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"strings"
	"testing"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/algo/internal/translate"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

// answer is statements that set y, and what Go would have set it to.
type answer[T any] struct {
	text string
	want T
}

// checkAnswers runs all in one program, after these helpers.
func checkAnswers[T comparable](b bench, helpers string, args []Arg, answers []answer[T]) {
	b.Helper()
	text := helpers
	for n, a := range answers {
		text += fmt.Sprintf("\n{ %s; }", strings.ReplaceAll(a.text, "@", fmt.Sprintf("out[%d]", n)))
	}
	out := guard(b, make([]T, len(answers)))
	b.ok(EnqueueFor(b.r, b.q, 1, text, append(args, Named("out", out.View))...))
	for n, got := range out.read()[out.Offset:][:out.Len] {
		if got != answers[n].want && check.Computes() {
			b.Errorf("%s gives %v, want %v", answers[n].text, got, answers[n].want)
		}
	}
}

func one[T any](b bench, name string, values ...T) Arg { return Named(name, guard(b, values).View) }

func TestNumbersAsInGo(t *testing.T) {
	b := newBench(t)
	args := []Arg{
		one(b, "f", float32(0.1), float32(math.NaN())), one[int32](b, "s", -5, math.MaxInt32, 40), one[uint32](b, "u", 10, 1<<31), one[int64](b, "l", -7), one[uint64](b, "w", 1<<63+1),
		one(b, "h", cl.NewHalf(300), 0), one(b, "bf", gemm.NewBFloat16(1.5), 0), one(b, "p", struct{ H, G cl.Half }{H: cl.NewHalf(2)}),
		Named("tenth", 0.1), Named("ten", uint32(10)), Named("three", 3), Named("most", math.MaxInt), one[uint8](b, "byte", 32), Named("minus", int32(-2)),
	}
	checkAnswers(b, `typedef struct { int n; float sum; } mean_t;
		enum { two = 2 };
		float lane(mean_t m) { return m.sum / m.n; }
		inline long reduce(const global int *x, int at) { return x[at] * (long)two; }`, args, []answer[int64]{
		{"@ = f[0] <= tenth && f[0] == 0.1 && f[0] - tenth <= 0 && f[0] >= tenth * 1", 1},
		{"@ = fmax(f[0], tenth) == f[0] && min(f[0], 0.5) == tenth", 1},
		{"@ = isnan(min(f[0], f[1])) + isnan(max(f[1], f[0]))", 2},
		{"@ = s[0] < ten && u[0] > minus && l[0] < w[0] && w[0] > l[0] && w[0] > three && !(l[0] >= w[0]) && i < w[0]", 1},
		{"@ = s[0] / (uint)2", -2}, {"@ = s[0] % ten", -5}, {"@ = l[0] / (ulong)2", -3}, {"@ = l[0] % w[0]", -7}, {"@ = w[0] % minus", 1},
		{"int x = -9; x /= ten / 5; @ = x", -4},
		{"@ = s[1] + 1 < s[1]", 1}, {"@ = s[1] * s[1]", 1}, {"@ = s[1] + s[1] - s[0] * 2 + 1", 9}, {"@ = (s[1] + 1) * 1L", math.MinInt32},
		{"@ = 1 << 40", 1 << 40}, {"@ = 1000000 * 1000000", 1e12}, {"@ = w[0] >= 1 << 63", 1}, {"@ = u[1] >= 1 << 31", 1},
		{"@ = 1 << s[2]", 1 << 40}, {"@ = l[0] & ((1 << s[2]) - 1)", -7 & (1<<40 - 1)}, {"@ = u[0] < 1 << (s[2] - 9)", 1},
		{"@ = u[0] >> (s[2] - 8)", 0}, {"@ = s[0] >> s[2]", -1}, {"uint x = u[0]; x <<= s[2]; @ = x", 0},
		{"@ = s[0] * 2654435761u >> 24", int64((1<<32 - 5) * 2654435761 % (1 << 32) >> 24)}, {"@ = u[0] - 11 == -1", 1},
		{"@ = (u[1] + (1<<31)) >> 1", 0}, {"@ = clz(u[0] | 1 << 31) + clz(1 << 31) + (s[1] + 1 == 1<<31)", 1}, {"@ = ~(u[0] | 0xFF << 24) >> 24", 0},
		{"@ = as_float(as_uint(2.0f) ^ (1 << 31)) + as_float(1 << (s[2] - 10))", 0}, {"@ = ((uint4)(u[0]) | (1 << 31)).w", 1<<31 + 10},
		{"@ = as_uchar4((0xFF << 24) | (byte[0] << 16)).w", 255}, {"@ = (u[0] * 2654435761) >> 24", 10 * 2654435761 % (1 << 32) >> 24},
		{"@ = ((w[0] * 11400714819323198485) >> 56) + ((w[0] * 0x9E3779B97F4A7C15ULL) >> 56)", 2 * 0x1e}, {"@ = 1000000 / 10 * 1000000", 1e11},
		{"@ = s[2] < 64 ? 1 << s[2] : 0", 1 << 40}, {"@ = ((1 << s[2]) > 1000) + popcount((1 << s[2]) - 1) + max(1 << s[2], 1)", 41 + 1<<40},
		{"enum { bits = 2, more }; const int most = more + 1; int a[1 << most]; switch (4) { case 1 << bits: @ = sizeof a; }", 64},
		{"@ = *(s[0] + 4 + (s + 3))", 40}, {"@ = u[0] / minus", -5}, {"@ = (w[0] >> 60) / minus < 0", 1},
		{"int a = s[1]; a *= 2; @ = a / 2", -1}, {"int a = s[1]; a += s[1]; @ = a < 0", 1}, {"@ = (int)s[1] + 1 < s[1] && most + 1 < most", 1}, {"@ = -(s[1] + 1)", math.MinInt32},
		{"@ = byte[0] - '0' < 10u || byte[0] - '0' < ten", 0}, {"@ = s[0] % 16u", 11}, {"@ = (byte[0] * 77 + u[0]) >> 8", 9}, {"@ = (u[0] ^ s[2]) % 7", 6},
		{"int d = -1; @ = u[0] * d", -10}, {"@ = f[0] < 0 ? u[0] : -1", -1}, {"@ = 0.5f * (s[0] * ten)", -25}, {"@ = s[s[0] * ten + 52]", 40},
		{"@ = i - w[0] / w[0] < 0 && abs(s[0]) - 10 < 0", 1}, {"@ = -abs(s[0]) + abs(-1.5f) * 2", -2}, {"@ = s[clamp(i - 1, 0, three)] + min(s[2], three) + max(u[0], minus)", 8},
		{"global int *q = 0; size_t none; if (q != 0) h[1] = 1; else h[1] = 0; @ = 2 + none", 2}, {"@ = bf[1] = 2", 2},
		{"@ = s[0] < 0 & u[0] > 1 | s[0] == 3", 1}, {"@ = round(f[0] * 1000 / sqrt(2)) + round(pow(2, 10) * log2(three + 1))", 71 + 2048},
		{"@ = abs(s[0]) * 2 - 100 < 0 && abs(s[0]) / 2 - 3 < 0 && min(abs(s[0]), 4) - 5 < 0", 1}, {"@ = min(w[0], s[0]) + (max(w[0], -1) == w[0])", -4},
		{"@ = (w[0] & ~0xFFFFFFFF) >> 60", 8}, {"@ = (l[0] & (0xFFFFFFFF << (s[2] - 8))) >> 32", -1}, {"@ = (0xFFFFFFFF + 1) + (0xFF000000 << 8)", 1 << 40}, {"@ = l[0] < -0x80000000", 0},
		{"@ = as_float(as_uint(-2.0f) & ~0x80000000) + ((s[0] ^ 0x80000000) >> 24)", 2 + 127}, {"@ = (s[0] < 0 ? 3 : 1) * 1000000000", 3e9}, {"@ = -abs(abs(s[0]))", -5},
		{"const uint limit = 2; @ = (s[0] < limit) + s[0] / limit", -1}, {`@ = byte[0] < '\x80' && 'é' == 233`, 1}, {"@ = 1_000 + 0o17 + 0b11 + (int)1_0.5", 1028},
		{"@ = (UINT_MAX >> (s[2] - 8)) + (u[0] > INT_MIN) + min(l[0], INT_MAX) + (w[0] < ULONG_MAX)", -5}, {"int d = -1; @ = ((long2)(u[0] * d, 0)).x", -10},
		{"@ = clamp(f[0] * 20, 0, 1) + clamp(f[0] / (tenth - tenth * 0.5), 0.0f, 1.0f) + round(atan2(1, 1))", 3}, {"float seconds = l[0] / 1e1; @ = round(seconds * 10)", -7},
		{"const global int *q; @ = q == 0", 1}, {"@ = (i - w[0] / w[0] * 10 < 0) + ((i - (w[0] >> 60)) >> 1)", -3}, {"@ = (u[0] * 10 + (byte[0] - '0')) % ten", 4},
		{"int d = -1; long2 q = {u[0] * d, 0}; float4 v = {(float2)(1, 2), 0.5, 3}; @ = q.x + v.y", -8},
		{"mean_t m = {1, 2}; struct { mean_t m; int n; } v[1] = {m, 3}; @ = v[0].n", 3},
		{"@ = h[0] * h[0]", 90000}, {"h[1] = h[0] + 1; h[1] *= 2; @ = vload_half(1, h)", 602},
		{"bf[1] = bf[0] * 171.5f; @ = bf[1]", 258}, {"bf[1] += 1; @ = bf[1].bits", 0x4382}, {"p[0].G = p->H / 4; @ = 8 * p[0].G", 4},
		{"long sum, each[3]; for (int k = 0; k < 3; k++) sum += ++each[k]; @ = sum", 3},
		{"switch (three) { case 2: case 3: @ = 1; break; default: @ = 2; }", 1},
		{"@ = (int)(lane((mean_t){2, 8}) + lane(mean_t{sum: 9, n: 3})) + reduce(s, 1)", 7 + 2*math.MaxInt32},
	})
}

func TestDoublesStayDoubles(t *testing.T) {
	b := newBench(t)
	if !b.r.hasDoubles {
		check.Skip(t, "the device has no float64")
	}
	f := float32(0.1)
	gave[float32](b, 1e10)(ReduceOf[float32](b.r, b.q, Add, 1, "1e-30f * (1e20 * 1e20)"))
	checkAnswers(b, "", []Arg{one(b, "f", f), one(b, "z", complex64(1+2i)), Named("tenth", 0.1), Named("huge", 1e60)}, []answer[float64]{
		{"@ = f[0] * tenth", float64(f) * 0.1}, {"@ = f[0] <= tenth", 1}, {"@ = (double)f[0] <= tenth", 0}, {"@ = f[0] * huge > 1e58", 1},
		{"@ = real(complex128(z[0]) * z[0] * tenth)", -3*0.1 - 0x1p-54},
	})
}

func TestComplexArithmetic(t *testing.T) {
	b := newBench(t)
	type sample struct {
		N int32
		Z complex64
	}
	args := []Arg{one(b, "z", complex64(1+2i), 3-4i, 2), one(b, "s", sample{1, 5 + 6i}, sample{}), Named("w", 2i), Named("held", sample{Z: 1 + 1i}), Named("a", float32(2))}
	checkAnswers(b, "complex64 square(complex64 x) { return x * x; }", args, []answer[complex64]{
		{"@ = z[0] * z[0]", -3 + 4i}, {"@ = square(z[0]) + square(2)", 1 + 4i}, {"@ = z[0] * z[1] / z[2] * 2", 11 + 2i}, {"@ = 4 / (z[0] - 1)", -2i},
		{"@ = z[0] + 1", 2 + 2i}, {"@ = a - z[0]", 1 - 2i}, {"@ = 3", 3}, {"@ = -z[0] * w", 4 - 2i}, {"@ = z[0] * (1+1i)", -1 + 3i},
		{"@ = z[0]; @ *= z[0]; @ += 1; @ /= a", -1 + 2i}, {"@ = a > 1 ? 1 : z[0]", 1}, {"@ = (z[0] == z[0]) + 2 * (z[2] == 2) + 4 * (z[0] != 1)", 7},
		{"@ = complex(imag(z[0]), real(z[0])) + conj(z[1])", 5 + 5i}, {"@ = round(abs(z[1]))", 5},
		{"@ = s[0].Z.y", 6}, {"s[1].Z = s[0].Z * held.Z; s[1].Z.x += 1; @ = s[1].Z", 11i},
		// These are how a float2 is used.
		{"float2 v = z[0]; @ = round(length(v - 1)) * (float2)(1, 0)", 1},
		{"@ = a * z[0] + z[1]", 5}, {"@ = (float2)(z[0].x * z[1].x - z[0].y * z[1].y, dot(z[0].yx, z[1]))", 11 + 2i},
		{"@ = z[0].xx * z[1] + z[0].yy * z[1].yx * (float2)(-1, 1)", 11 + 2i}, {"float2 v = z[0], squares = v * v; @ = squares.x + squares.y", 5},
	})
}

// inGo works out an expression on int32s, in which a truth is 0 or 1.
func inGo(e ast.Expr, variables map[string]int32) int32 {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return inGo(e.X, variables)
	case *ast.Ident:
		return variables[e.Name]
	}
	binary := e.(*ast.BinaryExpr)
	x, y := inGo(binary.X, variables), inGo(binary.Y, variables)
	if truth, ok := map[token.Token]bool{token.EQL: x == y, token.LSS: x < y, token.LAND: x != 0 && y != 0}[binary.Op]; ok {
		return map[bool]int32{true: 1}[truth]
	}
	return map[token.Token]int32{
		token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.AND: x & y, token.OR: x | y, token.XOR: x ^ y,
		token.SHL: x << uint32(y), token.SHR: x >> uint32(y),
	}[binary.Op]
}

// An expression is refused, or else means what it does in Go.
func TestRandomExpressions(t *testing.T) {
	b := newBench(t)
	values, args := map[string]int32{"a": 3, "b": -77, "c": 1234567891, "d": 17}, []Arg{}
	var variables []translate.Variable
	for name, value := range values {
		args, variables = append(args, Named(name, value)), append(variables, translate.Variable{Name: name, Type: ctype.For[int32]()})
	}
	var random func(depth int, operators []string) string
	random = func(depth int, operators []string) string {
		if depth == 0 {
			return string(rune('a' + b.IntN(4)))
		}
		text := random(b.IntN(depth), operators) + " " + operators[b.IntN(len(operators))] + " " + random(b.IntN(depth), operators)
		if b.IntN(3) == 0 {
			return "(" + text + ")"
		}
		return text
	}
	var answers []answer[int32]
	for range 400 {
		operators := strings.Fields("+ - * & | ^ << >>")
		text := random(4, operators)
		if b.IntN(2) == 0 {
			text += []string{" == ", " < ", " && "}[b.IntN(3)] + random(b.IntN(3), operators)
		}
		if _, _, err := translate.Translate(translate.Function{Text: check.Get(snippet.Parse(text))(t), Variables: variables}); err == nil {
			answers = append(answers, answer[int32]{"@ = " + text, inGo(check.Get(parser.ParseExpr(text))(t), values)})
		}
	}
	if len(answers) < 150 || len(answers) > 350 {
		t.Fatalf("%d of 400 expressions were accepted", len(answers))
	}
	checkAnswers(b, "", args, answers)
}

func TestTextsThatWouldBeWrong(t *testing.T) {
	b := newBench(t)
	y := guard(b, []int32{7})
	args := []Arg{
		Named("y", y.View), one(b, "mean", float32(1)), one(b, "z", complex64(1)), one(b, "bf", gemm.BFloat16(0)),
		Named("x", int32(2)), Named("u", uint32(3)), Named("v", [2]float32{}),
	}
	for text, want := range map[string]string{
		"y[i] = x&1 == 0":          "write (x&1) == 0 for Go's meaning, or x& (1 == 0) for C's",
		"y[i] = 1<<x - 1":          "write (1<<x) - 1 for",
		"y[i] = x + x&3":           "write x + (x&3) for Go's meaning, or (x + x) &3 for C's",
		"y[i] = 0 < x < 1":         "join two comparisons with &&",
		"y[i] = x &^ 1":            "& ~ for &^",
		"n := x":                   "declare it with its type",
		"if (y[i] = 0) return":     "write == to compare",
		"y[i] = x > mean":          "as in mean[0]",
		"y[i] = x + mean":          "uses x + mean as a number",
		"if (mean) return":         "as in mean[0]",
		"global int *p = mean":     "a pointer to another type",
		"y[i] = vload_half(i, bf)": "as in bf[i]",
		"y[i] = (x - u) / 2":       "mixes signed and unsigned values in (x - u)",
		"y[i] = float(x) / 2":      "write (float)(…)",
		"switch (x) { case 1: if (u) break; case 2: return; }": "end it with break",
		"mean[0] = x * u % 7":                                         "mixes signed",
		"int k = 1; y[i] = ((ulong)u * 31 + k) >> 8":                  "mixes signed",
		"y[i] = clamp(x, 0, (ulong)u)":                                "no type holds both",
		"float add(float a, b) { return a + b; } mean[0] = add(1, 2)": "has b where a type",
		"const k = 2.0; mean[0] = 1 / k":                              "has k where a type",
		"int f(int n) { if (n) return; return 1; } y[i] = f(x)":       "return with no value",
		"return x * 2":                                       "returns x * 2, which nothing uses",
		"int a = x; { int a = -a; y[i] = a; }":               "its own initializer",
		"long ns = x; y[i] = ns / 1e9 - 1":                   "write the constant as an integer",
		"long ns = x; ns /= 1e9":                             "write the constant as an integer",
		"y[i] = uint8(x)":                                    "write (uchar)(…)",
		"mean[0] = float32(x)":                               "write (float)(…)",
		"mean[0] = sqrt(x)":                                  "cast it to float",
		"int a[1] = {1, 2}; y[i] = a[0]":                     "more values in braces than the 1 ",
		"struct { int a, b; } s = {1, 2, x}; y[i] = s.a":     "than the 2 that their type holds, from x on",
		"union { int a; float b; } n = {1, 2}; y[i] = n.a":   "more values in braces",
		"int a = {1, 2}; y[i] = a":                           "more values in braces",
		"switch (x) { case 2: {} case 3: y[i] = 3; }":        "end it with break",
		"y[i] = x / 0":                                       "divides x by zero",
		"int a[2][3]; y[i] = a[1][3]":                        "the index 3 for a[1], which has 3 elements",
		"int f(int n) { if (n) return 1; } y[i] = f(x)":      "can end with no result",
		"y[i] = x << 32":                                     "which has 32 bits, by 32",
		"z[i] = sqrt(z[i])":                                  "would work on each part",
		"z[i] = z[i] * v":                                    "cast the vector to complex64",
		"y[i] = z[i] < 1":                                    "complex numbers have no <",
		"float2 w = z[i]; z[i] = w * w":                      "declare its operands complex64",
		"float2 w = 0; w = w * w + z[i]":                     "declare its operands complex64",
		"float2 w = z[i]; w *= w; z[i] = w":                  "declare its operands complex64",
		"z[y[i]++] *= z[0]":                                  "put its index in a variable",
		"int f(float2 p) { return 1; } f(*z)":                "declare that parameter complex64",
		"y[i] = 1; int f() { return 1; } f()":                "which must come first",
		"int f() { return 1; }":                              "has only functions",
		"switch (x) { case 1: y[i] = 1; case 2: y[i] = 2; }": "end it with break",
	} {
		check.Fails(t, EnqueueFor(b.r, b.q, 1, text, args...), cl.ErrInvalidValue, want)
	}
	for text, want := range map[string]string{
		"y[i] == 0":               "unused",
		"y[0], y[i] = y[i], y[0]": "unused",
		"y[i] = 0.5":              "changes value",
		"y[i] = x x":              "cannot_read_line_1_column_10",
	} {
		t.Run(text, func(t *testing.T) {
			check.Fails(t, EnqueueFor(b.r, b.q, 1, text, args...), cl.ErrBuildProgramFailure, want)
		})
	}
	y.holds()
}

// An int32 does not hold the difference.
func TestBinsOfAWideRange(t *testing.T) {
	b := newBench(t)
	counts := guard(b, make([]uint32, 3))
	b.ok(EnqueueHistogram(b.r, b.q, counts.View, guard(b, []int32{-1.6e9, -1.5e9, 0, 1.4e9}).View,
		"x < lo ? -1L : (x - lo) / width", Named("lo", int32(-1.5e9)), Named("width", int32(1e9))))
	counts.holds(1, 1, 1)
}

func TestBinIsWorkedOutOnce(t *testing.T) {
	b := newBench(t)
	for _, bin := range []string{"int k = x; ++k", "float f = x; f += 1.5f"} {
		counts := guard(b, make([]uint32, 4))
		b.ok(EnqueueHistogram(b.r, b.q, counts.View, guard(b, []int32{0, 0, 1}).View, bin))
		counts.holds(0, 2, 1, 0)
	}
}

func TestZeroIsAnEdge(t *testing.T) {
	b := newBench(t)
	zero := guard(b, []float32{0})
	for bins := 2; bins < 200; bins += 2 {
		counts := guard(b, make([]uint32, bins))
		b.ok(EnqueueEvenHistogram(b.r, b.q, counts.View, zero.View, -5, 5))
		counts.holds(append(make([]uint32, bins/2), 1)...)
	}
}

func TestTermsNameTheirType(t *testing.T) {
	b := newBench(t)
	type least struct {
		Value float32
		Index int32
	}
	argmin := NewOp("b.Value < a.Value ? b : a", least{float32(math.Inf(1)), -1})
	gave(b, least{1, 2})(ReduceOf[least](b.r, b.q, argmin, 4, `
		T pair(float value, int index) { return (T){value, index}; }
		float d = x[i] - 5;
		if (d == 0)
			return pair(INFINITY, -1);
		(T){d * d, i}`, one[float32](b, "x", 9, 5, 4, 6)))
	gave[int32](b, 6)(ReduceOf[int32](b.r, b.q, Add, 2, "T", Named("T", 3)))

	halves := guard(b, make([]gemm.BFloat16, 2))
	gave(b, 2)(FilterOf(b.r, b.q, halves.View, 4, "i > 1", "i / 2.0f"))
	halves.holds(gemm.NewBFloat16(1), gemm.NewBFloat16(1.5))

	pairs := guard(b, make([][2]complex64, 1))
	gave(b, 1)(FilterOf(b.r, b.q, pairs.View, 1, "true", "T{i + 1.5f, 2i}"))
	pairs.holds([2]complex64{1.5, 2i})
}

func TestLongTexts(t *testing.T) {
	b := newBench(t)
	gave[int32](b, 2001)(ReduceOf[int32](b.r, b.q, Add, 1, "x"+strings.Repeat("+x", 2000), Named("x", int32(1))))
}

func TestOperationsAreTried(t *testing.T) {
	b := newBench(t)
	check.NeedResults(t)
	x, y := guard(b, []int32{1, 1, 0}), guard(b, []int32{7})
	for _, op := range []Op{NewOp("a + b", 0), NewOp("(a || b) * 2", 0), NewOp("(a + b) % m", 0, Named("m", 3)), NewOp("a + b >= 3 ? a + b - 3 : a + b", 0)} {
		gave[int32](b, 2)(Reduce(b.r, b.q, op, x.View))
	}
	for want, op := range map[string]Op{
		"identity 10: with a = 10 and b = 11 it gives 21": NewOp("a + b", 10),
		"on 1, 1 and 1 it gives 3 from the left, and 5":   NewOp("a + b*b", 0),
		"with a = 0 it gives that again, whatever b is":   NewOp("a * b", 0),
		"with a = 1 and b = 0 it gives 0, and not a":      NewOp("b", 0),
		"not associative: on 1, 1 and 2 it gives 2 from":  NewOp("abs(a - b)", 0),
	} {
		check.Fails(t, EnqueueReduce(b.r, b.q, op, y.View, x.View), cl.ErrInvalidValue, want)
	}
	y.holds()

	gave[int32](b, -3)(Reduce(b.r, b.q, NewOp("min(a, b)", 0), guard(b, []int32{-3}).View))
	swap := [4]uint32{1, 0, 2, 3}
	gave(b, swap)(Reduce(b.r, b.q, NewOp("shuffle(b, a)", [4]uint32{0, 1, 2, 3}), guard(b, [][4]uint32{swap, swap, swap}).View))
	logSum := NewOp("a == -INFINITY ? b : fmax(a, b) + log1p(exp(-fabs(a - b)))", math.Inf(-1))
	if got := check.Get(Reduce(b.r, b.q, logSum, guard(b, []float32{0, 0}).View))(t); math.Abs(float64(got)-math.Ln2) > 1e-5 {
		t.Errorf("got %v", got)
	}
	gave[complex64](b, -2)(Reduce(b.r, b.q, NewOp("a * b", 1), guard(b, []complex64{1 + 1i, -1 + 1i}).View))
}
