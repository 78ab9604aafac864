package algo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/algo/internal/snippet"
	"github.com/opencl/opencl/algo/internal/translate"
	"github.com/opencl/opencl/internal/testutil/check"
)

// exact is an expression on small integers, with its value in mathematics.
type exact struct {
	text       string
	value      int64
	isUnsigned bool // an operand is
	isSigned   bool // an operand is, and is no constant
}

// randomExact returns false for an expression whose value Go would wrap round, or that has none.
func randomExact(b bench, leaves []exact, depth int) (exact, bool) {
	if depth == 0 {
		return leaves[b.IntN(len(leaves))], true
	}
	x, xOK := randomExact(b, leaves, depth-1)
	y, yOK := randomExact(b, leaves, b.IntN(depth))
	if !xOK || !yOK || y.value == 0 {
		return x, false
	}
	forms := []exact{
		{text: "(%s + %s)", value: x.value + y.value}, {text: "(%s - %s)", value: x.value - y.value}, {text: "(%s * %s)", value: x.value * y.value},
		{text: "(%s / %s)", value: x.value / y.value}, {text: "(%s %% %s)", value: x.value % y.value}, {text: "(i == 0 ? %s : %s)", value: x.value},
		{text: "(%s >> 1)%.0s", value: x.value >> 1}, {text: "abs(%s)%.0s", value: max(x.value, -x.value)}, {text: "min(%s, %s)", value: min(x.value, y.value)},
		{text: "(- %s)%.0s", value: -x.value}, {text: "(long)(0.5f * %s * 2)%.0s", value: x.value}, {text: "max(%s, %s)", value: max(x.value, y.value)},
	}
	e := forms[b.IntN(len(forms))]
	if strings.HasPrefix(e.text, "(- ") && x.isUnsigned {
		return x, false
	}
	e.isUnsigned, e.isSigned = x.isUnsigned, x.isSigned
	if !strings.HasSuffix(e.text, "%.0s") {
		e.isUnsigned, e.isSigned = e.isUnsigned || y.isUnsigned, e.isSigned || y.isSigned
	}
	e.text = fmt.Sprintf(e.text, x.text, y.text)
	return e, max(e.value, -e.value) < 1<<20 && (e.value >= 0 || !e.isUnsigned || e.isSigned && (x.value < 0 || y.value < 0))
}

func TestMixedSignsGoByValue(t *testing.T) {
	b := newBench(t)
	args := []Arg{one[int32](b, "s", -5), one[uint32](b, "u", 3), one[int64](b, "l", -7), one[uint64](b, "w", 10), one[uint8](b, "c", 1, 5), Named("named", -9)}
	variables := []translate.Variable{{Name: "i", Type: ctype.For[int64](), Origin: translate.Index}, {Name: "named", Type: ctype.For[int64](), Origin: translate.Constant}}
	for name, of := range map[string]*ctype.Type{"s": ctype.For[int32](), "u": ctype.For[uint32](), "l": ctype.For[int64](), "w": ctype.For[uint64](), "c": ctype.For[uint8]()} {
		variables = append(variables, translate.Variable{Name: name, Type: of, Origin: translate.Buffer})
	}
	leaves := []exact{
		{"s[0]", -5, false, true}, {"u[0]", 3, true, false}, {"l[0]", -7, false, true}, {"w[0]", 10, true, false},
		{"(c[0] - c[1])", -4, false, true}, {"k", -6, false, true}, {"2", 2, false, false},
		{"(-3)", -3, false, true}, {"named", -9, false, true}, {"c[1]", 5, true, false}, {"(i + 4)", 4, false, true},
	}
	count := 120
	if *everything {
		count = 3000
	}
	var answers []answer[int64]
	for tries := 0; len(answers) < count && tries < 20*count; tries++ {
		e, ok := randomExact(b, leaves, 1+b.IntN(3))
		if strings.Contains(e.text, "named") && strings.Contains(e.text, "w[") { // as a constant of Go's, it would be unsigned there
			continue
		}
		if tries%4 == 0 {
			e.text, e.value = fmt.Sprintf("%[1]s == l[0] + %[2]d && %[1]s == s[0] + %[3]d && %[1]s < l[0] + %[2]d + 1", e.text, e.value+7, e.value+5), 1
		}
		if _, _, err := translate.Translate(translate.Function{Text: check.Get(snippet.Parse("int k = -6; " + e.text))(t), Variables: variables}); ok && err == nil {
			answers = append(answers, answer[int64]{"int k = -6; @ = " + e.text, e.value})
		}
	}
	if len(answers) < count {
		t.Fatalf("only %d expressions were accepted", len(answers))
	}
	for some := range slices.Chunk(answers, 300) {
		checkAnswers(b, "", args, some)
	}
}
