package decl

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"sort"
	"strings"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// abi has the sizes and alignments that OpenCL C prescribes, whatever the host is.
var abi, _ = cc.NewABI("linux", "amd64")

// translate has cc check the wanted parts of o.
func translate(o *outline) (*cc.AST, error) {
	for _, p := range o.parts {
		if err := p.checkExpressions(); p.wanted && err != nil {
			return nil, err
		}
	}
	w := &cWriter{packed: map[string]string{}}
	ast, err := w.translate(o)
	if err != nil {
		return nil, cmp.Or(o.unknownType(), w.withPosition(o, err))
	}
	if len(w.packed) == 0 {
		return ast, nil
	}
	// cc ignores packed on an enum, but accepts an explicit base type. The first translation, with long, gave the
	// values, so translate again with the smallest type that holds them.
	for _, e := range definitionsOf(ast).enums {
		if first := e.Enumerators()[0].Token.SrcStr(); w.packed[first] != "" {
			w.packed[first] = smallestBase(e.Min(), e.Max())
		}
	}
	return w.translate(o)
}

// withPosition adds a position to an error that lacks one. It finds the first part that fails by bisection.
func (w *cWriter) withPosition(o *outline, err error) error {
	if hasLine.MatchString(err.Error()) {
		return err
	}
	first := sort.Search(len(o.parts)-1, func(i int) bool {
		_, err := w.translate(&outline{parts: o.parts[:i+1], declaredBy: o.declaredBy})
		return err != nil
	})
	return fmt.Errorf("%v: %s", o.parts[first].tokens[0].at, strings.TrimPrefix(err.Error(), "-: "))
}

var hasLine = regexp.MustCompile(`:\d+: `)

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
	ast, err := cc.Translate(config, []cc.Source{{Name: preludeName, Value: prelude(o)}, {Name: "<declarations>", Value: w.text.String()}})
	return ast, firstError(err)
}

func positionOf(n cc.Node) source.Position {
	p := n.Position()
	return source.Position{File: filepath.FromSlash(p.Filename), Line: p.Line}
}
