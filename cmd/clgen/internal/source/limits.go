package source

import (
	"fmt"
	"strings"
)

const (
	// MaxNesting is the deepest that brackets or #if may nest. clang allows 256 brackets.
	MaxNesting  = 1024
	maxFileSize = 16 << 20
)

var errTooLarge = fmt.Errorf("more than %d MiB", maxFileSize>>20)

// checkNesting limits the nesting that makes a preprocessor recurse: #if, and the parentheses of conditions and of
// macros' arguments.
func checkNesting(directives []directive) error {
	conditions, parentheses := 0, 0
	for _, d := range directives {
		if conditions += d.nesting(); conditions > MaxNesting {
			return fmt.Errorf("%v: #if nests more than %d deep", d.at, MaxNesting)
		}
		before := parentheses
		for _, c := range []byte(QuoteOrComment.ReplaceAllString(d.operand, "")) {
			if c == ')' && parentheses > 0 {
				parentheses--
			} else if c == '(' {
				if parentheses++; parentheses > MaxNesting {
					return fmt.Errorf("%v: brackets nest more than %d deep", d.at, MaxNesting)
				}
			}
		}
		if d.keyword != "" {
			parentheses = before
		}
	}
	return nil
}

// nesting returns 1 if d opens a conditional, -1 if it closes one, and otherwise 0.
func (d directive) nesting() int {
	switch {
	case strings.HasPrefix(d.keyword, "if"):
		return 1
	case d.keyword == "endif":
		return -1
	}
	return 0
}
