// Package snippet checks the pieces of OpenCL C that users give, and the names in them,
// before they become part of a program. It makes sure that a piece stays within the
// brackets that are put round it. What the piece means is left to the compiler.
package snippet

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxLen is the length of the longest snippet, in bytes.
const MaxLen = 64 << 10

// Snippet is a statement or an expression that is safe to put between brackets.
type Snippet struct {
	// Text ends in an empty line, which closes a comment even after a backslash.
	Text   string
	tokens []string // words, literals and single marks
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	splice   = regexp.MustCompile(`\\[ \t\f\v]*\n`)
)

// Parse checks text.
func Parse(text string) (Snippet, error) {
	switch {
	case len(text) > MaxLen:
		return Snippet{}, fmt.Errorf("has %d bytes, and the limit is %d", len(text), MaxLen)
	case !utf8.ValidString(text) || strings.Contains(text, "\x00"):
		return Snippet{}, errors.New("has a NUL, or is not UTF-8")
	case strings.Contains(text, "??/") || strings.Contains(text, "??'"):
		return Snippet{}, errors.New("has a trigraph, which compilers read in different ways")
	}
	s := Snippet{Text: lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")) + "\n\n"}
	code := s.Text
	if strings.Contains(code, `\`) {
		code = splice.ReplaceAllString(code, "")
	}
	var err error
	if s.tokens, err = split(code); err != nil {
		return s, err
	}
	return s, s.check()
}

// split cuts code, which ends in a newline, into tokens.
func split(code string) ([]string, error) {
	tokens := make([]string, 0, min(len(code), 64))
	for n := 0; code != ""; code = code[n:] {
		n = 1
		switch c, pair := code[0], code[:min(2, len(code))]; {
		case c <= ' ':
			continue
		case pair == "//":
			n = strings.IndexByte(code, '\n')
			continue
		case pair == "/*":
			if n = strings.Index(code[2:], "*/") + 4; n < 4 {
				return nil, errors.New("has a comment that is not closed")
			}
			continue
		case c == '#' || pair == "%:":
			return nil, errors.New("has a preprocessor directive, which would reach beyond it")
		case pair == "??" || pair == "<%" || pair == "%>" || pair == "<:" || pair == ":>":
			return nil, fmt.Errorf("has the digraph or trigraph %s", pair)
		case c == '"' || c == '\'':
			if n = literalLen(code); n == 0 {
				return nil, fmt.Errorf("has a %c that is not closed", c)
			}
		case isWordByte(c):
			for isWordByte(code[n]) {
				n++
			}
		}
		tokens = append(tokens, code[:n])
	}
	return tokens, nil
}

// literalLen measures the string or character at the start of code. It is 0 if the line ends first.
func literalLen(code string) int {
	for n := 1; n < len(code) && code[n] != '\n'; n++ {
		switch code[n] {
		case code[0]:
			return n + 1
		case '\\':
			n++
		}
	}
	return 0
}

func (s Snippet) check() error {
	if len(s.tokens) == 0 {
		return errors.New("is empty")
	}
	const opening, closing = "([{", ")]}"
	var open []byte
	for _, token := range s.tokens {
		switch kind := strings.IndexByte(closing, token[0]); {
		case strings.IndexByte(opening, token[0]) >= 0:
			open = append(open, token[0])
		case kind >= 0 && (len(open) == 0 || open[len(open)-1] != opening[kind]):
			return fmt.Errorf("has a %s that closes no %c", token, opening[kind])
		case kind >= 0:
			open = open[:len(open)-1]
		case strings.HasPrefix(token, Prefix):
			return fmt.Errorf("uses %s, and names that start with %s are reserved", token, Prefix)
		case workItemFunctions[token]:
			return fmt.Errorf("uses %s, but elements are not work-items", token)
		}
	}
	if len(open) > 0 {
		return fmt.Errorf("has a %c that is not closed", open[len(open)-1])
	}
	return nil
}

var (
	workItemFunctions = setOf(`barrier work_group_barrier get_global_id get_global_linear_id get_global_size
		get_global_offset get_group_id get_local_id get_local_linear_id get_local_size get_num_groups`)
	// mayAvoidAccess has the tokens by which x[i] might not be reached, or mean something else.
	mayAvoidAccess = setOf(`if for while switch goto return ? { sizeof vec_step typeof __typeof __typeof__`)
)

// AlwaysIndexes reports whether s is certain to use element i of the array called name. It
// reads as far as the first token that could cast doubt.
func (s Snippet) AlwaysIndexes(name string) bool {
	found, tokens := false, s.tokens
	if at := slices.Index(tokens, "if"); at >= 0 && startsWith(tokens[at+1:], "(") {
		tokens = slices.Concat(tokens[:at], bracketed(tokens[at+1:])) // only its condition is certain
	}
	for at, token := range tokens {
		rest := tokens[at+1:]
		switch {
		case mayAvoidAccess[token], (token == "&" || token == "|") && startsWith(rest, token):
			return found
		case token == "&" && startsWith(rest, name) && !endsInOperand(tokens[:at]): // an address
			return found
		case token == name && startsWith(rest, "[", "i", "]"):
			found = found || at == 0 || tokens[at-1] != "." && !startsWith(tokens[max(at-2, 0):], "-", ">")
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

// endsInOperand is false for a ), which may end a cast.
func endsInOperand(tokens []string) bool {
	if len(tokens) == 0 {
		return false
	}
	last := tokens[len(tokens)-1]
	return last == "]" || isWordByte(last[0])
}

func startsWith(tokens []string, want ...string) bool {
	return len(tokens) >= len(want) && slices.Equal(tokens[:len(want)], want)
}
