package snippet

import (
	"slices"
	"strings"

	"github.com/opencl/opencl/internal/clex"
)

// mayAvoidAccess has the tokens after which x[i] might not be evaluated, or might mean something else.
var mayAvoidAccess = SetOf(`if for while switch goto return ? && || { sizeof vec_step typeof __typeof __typeof__`)

// AlwaysIndexes reports whether s is certain to access name[i]. It looks only at the text before the first token that
// could make an access conditional, so it may miss one.
func (s Snippet) AlwaysIndexes(name string) bool {
	found, tokens := false, s.Tokens
	if at := slices.Index(tokens, "if"); at >= 0 && startsWith(tokens[at+1:], "(") {
		tokens = slices.Concat(tokens[:at], bracketed(tokens[at+1:])) // only its condition is certain
	}
	for at, token := range tokens {
		rest := tokens[at+1:]
		switch {
		case mayAvoidAccess[token]:
			return found
		case token == "&" && startsWith(rest, name) && !endsInOperand(tokens[:at]): // an address
			return found
		case token == name && startsWith(rest, "[", "i", "]"):
			found = found || at == 0 || tokens[at-1] != "." && tokens[at-1] != "->"
		case token == "vload_half":
			found = found || startsWith(rest, "(", "i", ",", name, ")")
		case strings.HasPrefix(token, "vstore_half") && startsWith(rest, "("):
			call := bracketed(rest)
			found = found || startsWith(call[max(len(call)-5, 0):], ",", "i", ",", name, ")")
		}
	}
	return found
}

// bracketed returns tokens from the ( that starts them through the ) that closes it.
func bracketed(tokens []string) []string {
	depth := 0
	for at, token := range tokens {
		switch token {
		case "(":
			depth++
		case ")":
			if depth--; depth == 0 {
				return tokens[:at+1]
			}
		}
	}
	return tokens
}

// endsInOperand reports whether the last token surely ends an operand, so that a following & is binary. A ) does not
// count, since it may end a cast.
func endsInOperand(tokens []string) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	return last == "]" || clex.IsWordByte(last[0])
}

func startsWith(tokens []string, want ...string) bool {
	return len(tokens) >= len(want) && slices.Equal(tokens[:len(want)], want)
}
