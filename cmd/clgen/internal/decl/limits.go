package decl

import (
	"fmt"
	"strings"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// The limits on one program, which docs/clgen.md states. Without them, a few lines could take
// hours or all memory.
const (
	maxIncludeDepth  = 200 // clang's limit; cc has none that works
	maxIncludes      = 100_000
	maxIncludedBytes = 256 << 20
	maxExpansion     = 20_000_000 // cc's steps: each token that it reads, rereads or marks
	maxExpression    = 4096       // tokens
	maxTypeDepth     = 256        // of structs, arrays and typedefs
	maxMembers       = 16384      // in a struct, with those of the unnamed structs in it

	// maxSize is the largest type that Go compiles on every 64-bit system, and beyond any use.
	maxSize = 1<<31 - 1
)

// checkBrackets limits the nesting of brackets after macros have been expanded.
func (ts tokens) checkBrackets() error {
	depth := 0
	for _, t := range ts {
		if depth = max(0, depth+nesting[t.text]); depth > source.MaxNesting {
			return fmt.Errorf("%v: brackets nest more than %d deep", t.at, source.MaxNesting)
		}
	}
	return nil
}

// checkExpressions limits the length of each expression and declarator, since cc recurses for every operator in one.
func (ts tokens) checkExpressions() error {
	length := 0
	for _, t := range ts {
		if length++; len(t.text) == 1 && strings.Contains(",;{}", t.text) {
			length = 0
		} else if length > maxExpression {
			return fmt.Errorf("%v: an expression in a declaration has more than %d tokens", t.at, maxExpression)
		}
	}
	return nil
}

// extent measures a type for the limits maxTypeDepth and maxMembers.
type extent struct{ depth, members int }

// extentOf returns the extent of t, from those of the types in it.
func (c *converter) extentOf(t Type) (e extent) {
	if known, ok := c.extents[t]; ok {
		return known
	}
	switch t := t.(type) {
	case Array:
		e = c.extentOf(t.Elem)
	case *Typedef:
		e.depth = c.extentOf(t.Type).depth
	case *Record:
		for _, m := range t.Members {
			inner := c.extentOf(m.Type)
			e.depth, e.members = max(e.depth, inner.depth), e.members+1
			if isUnnamedRecord(m.Type) {
				e.members += inner.members
			}
		}
	default:
		return e
	}
	e.depth++
	c.extents[t] = e
	return e
}

var errTooDeep = fmt.Errorf("structs, arrays and typedefs nest more than %d deep", maxTypeDepth)

func (c *converter) checkExtent(t Type) error {
	switch e := c.extentOf(t); {
	case e.depth > maxTypeDepth:
		return errTooDeep
	case e.members > maxMembers:
		return fmt.Errorf("a struct has more than %d members; use arrays, or give the structs in it names", maxMembers)
	}
	return nil
}
