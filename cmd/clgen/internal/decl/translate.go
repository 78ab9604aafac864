package decl

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// abi has the sizes and alignments that OpenCL C prescribes, whatever the host is.
var abi, _ = cc.NewABI("linux", "amd64")

// translate has cc check the wanted parts of o.
func translate(o *outline) (*cc.AST, error) {
	w := &cWriter{packed: map[string]string{}}
	ast, err := w.translate(o)
	if err != nil || len(w.packed) == 0 {
		return ast, err
	}
	// cc does not pack enums, but takes a base type for one. That follows from the values.
	for _, e := range definitionsOf(ast).enums {
		if first := e.Enumerators()[0].Token.SrcStr(); w.packed[first] != "" {
			w.packed[first] = smallestBase(e.Min(), e.Max())
		}
	}
	return w.translate(o)
}

func smallestBase(least int64, most uint64) string {
	for i, name := range []string{"char", "short", "int"} {
		limit := int64(1) << (8<<i - 1)
		switch {
		case least >= 0 && most < 2*uint64(limit):
			return "unsigned " + name
		case least >= -limit && most < uint64(limit):
			return "signed " + name
		}
	}
	if most > math.MaxInt64 {
		return "unsigned long"
	}
	return "long"
}

// cWriter turns parts into C, on the lines that they came from.
type cWriter struct {
	text   strings.Builder
	at     source.Position
	packed map[string]string // the base type of each packed enum, by its first enumerator
}

func (w *cWriter) translate(o *outline) (*cc.AST, error) {
	w.text.Reset()
	w.at = source.Position{}
	for _, p := range o.parts {
		if p.wanted {
			if w.write(p.tokens); !p.tokens[0].isPragma() {
				w.text.WriteString(";")
			}
		}
	}
	config := &cc.Config{ABI: abi, ABILayout: true, IgnoreStaticAssert: true, DefaultSizeT: cc.ULong, DefaultPtrdiffT: cc.Long}
	ast, err := cc.Translate(config, []cc.Source{{Name: "<prelude>", Value: prelude()}, {Name: "<declarations>", Value: w.text.String()}})
	return ast, firstError(err)
}

func (w *cWriter) write(ts tokens) {
	for i := 0; i < len(ts); i++ {
		t := ts[i]
		switch _, body := ts.tagged(i); {
		case t.isPragma():
			w.text.WriteString("\n" + t.text + "\n")
			w.at = source.Position{}
		case ts.isQualifier(i):
			w.word(token{"", t.at})
		case t.text == "enum" && body > 0:
			i = w.enum(ts, i) - 1
		case (t.text == "aligned" || t.text == "__aligned__") && (ts.at(i+1).text == ")" || ts.at(i+1).text == ",") && inAttribute(ts, i):
			w.word(token{"aligned(16)", t.at}) // clang's default, which cc lacks
		default:
			w.word(t)
		}
	}
}

func inAttribute(ts tokens, i int) bool {
	for start := range i {
		if ts.skipAttributes(start) > i {
			return true
		}
	}
	return false
}

// enum writes the definition at i without its attributes, and returns the index after it.
func (w *cWriter) enum(ts tokens, i int) int {
	tag, body := ts.tagged(i)
	after := ts.next(body)
	end := ts.skipAttributes(after)
	heading := "enum " + tag
	if ts[i:body].has("packed", "__packed__") || ts[after:end].has("packed", "__packed__") {
		first := ts.at(body + 1).text
		if w.packed[first] == "" {
			w.packed[first] = "long"
		}
		heading += " : " + w.packed[first]
	}
	w.word(token{heading, ts[i].at})
	w.write(ts[body:after])
	return end
}

func (w *cWriter) word(t token) {
	if t.at != w.at {
		fmt.Fprintf(&w.text, "\n#line %d \"%s\"\n", t.at.Line, filepath.ToSlash(t.at.File))
		w.at = t.at
	}
	w.text.WriteString(t.text + " ")
}

func positionOf(n cc.Node) source.Position {
	p := n.Position()
	return source.Position{File: filepath.FromSlash(p.Filename), Line: p.Line}
}
