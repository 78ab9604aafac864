// Package snippet checks the pieces of OpenCL C that users give, and the names in them,
// before they become part of a program. It makes sure that a piece stays within the
// brackets that are put round it. What the piece means is left to package translate.
package snippet

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/opencl/opencl/internal/clex"
)

// MaxLen is the length of the longest snippet, in bytes.
const MaxLen = 64 << 10

// Snippet is a statement or an expression that is safe to put between brackets.
type Snippet struct {
	// Text ends in a newline, which closes a comment. Lines that ended in a backslash are joined.
	Text   string
	Tokens []string // words, literals and operators
	Starts []int    // of each token, in Text
}

var (
	lineEnds   = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	number     = regexp.MustCompile(`^\.?\d([eEpP][+-]|[\w.])*`)
	lineOfCode = regexp.MustCompile(`\n[ \t]*/?[^\s/\\]`) // a later line that is neither blank nor a // comment
	operators  = SetOf(`-> ++ -- << >> <= >= == != && || += -= *= /= %= &= ^= |= <<= >>=`)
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
	var s Snippet
	var inFile func(int) int
	file := lineEnds.Replace(strings.TrimPrefix(text, "\uFEFF")) + "\n\n"
	s.Text, inFile = clex.JoinLines(file)
	if err := s.split(func(from, to int) string { return file[inFile(from):inFile(to)] }); err != nil {
		return s, err
	}
	return s, s.check()
}

// split cuts the text into tokens. unjoined returns a range of it as it was before its lines were joined.
func (s *Snippet) split(unjoined func(from, to int) string) error {
	for code, n := s.Text, 0; code != ""; code = code[n:] {
		n = clex.Len(code)
		start := len(s.Text) - len(code)
		switch c, pair := code[0], code[:min(2, len(code))]; {
		case pair == "/*" && n == len(code): // a closed comment would leave the final newline
			return errors.New("has a comment that is not closed")
		case pair == "//" && lineOfCode.MatchString(unjoined(start, start+n)):
			return errors.New("has a comment that ends in a backslash, and so would take in the next line; remove the backslash")
		case clex.IsBlank(code) || clex.IsLineEnd(c):
			continue
		case c == '#' || pair == "%:":
			return errors.New("has a preprocessor directive, which would reach beyond it")
		case pair == "??" || pair == "<%" || pair == "%>" || pair == "<:" || pair == ":>":
			return fmt.Errorf("has the digraph or trigraph %s", pair)
		case c == '"' || c == '\'':
			// A literal that is not closed would take in the added space.
			if clex.Len(code[:n]+" ") > n {
				return fmt.Errorf("has a %c that is not closed", c)
			}
		case strings.ContainsAny(code[:1], ".0123456789"):
			n = max(len(number.FindString(code)), 1)
		default:
			for operators[code[:n+1]] {
				n++
			}
		}
		s.Tokens, s.Starts = append(s.Tokens, code[:n]), append(s.Starts, start)
	}
	return nil
}

// check refuses an empty text, unbalanced brackets, reserved names and work-item functions.
func (s Snippet) check() error {
	if len(s.Tokens) == 0 {
		return errors.New("is empty")
	}
	const opening, closing = "([{", ")]}"
	var open []byte
	for _, token := range s.Tokens {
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

var workItemFunctions = SetOf(`barrier work_group_barrier get_global_id get_global_linear_id get_global_size
	get_global_offset get_group_id get_local_id get_local_linear_id get_local_size get_num_groups`)
