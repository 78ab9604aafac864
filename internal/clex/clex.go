// Package clex finds the comments, literals and words in C, as its preprocessor does.
package clex

import (
	"regexp"
	"slices"
	"strings"
)

var continuation = regexp.MustCompile(`\\[ \t\f\v]*(?:\r\n?|\n)`)

// JoinLines joins each line that ends in a backslash to the next. inFile turns an offset in text into one in file.
func JoinLines(file string) (text string, inFile func(int) int) {
	var joined strings.Builder
	var joints []int    // offsets in text
	removed := []int{0} // removed[n] is the number of bytes that the first n joints took out
	copied := 0
	for _, m := range continuation.FindAllStringIndex(file, -1) {
		joined.WriteString(file[copied:m[0]])
		copied = m[1]
		joints, removed = append(joints, joined.Len()), append(removed, copied-joined.Len())
	}
	return joined.String() + file[copied:], func(offset int) int {
		n, _ := slices.BinarySearch(joints, offset+1)
		return offset + removed[n]
	}
}

// Len returns the length of the comment, literal, word or punctuation with which s starts. A literal that is not closed
// runs to the end of its line, and such a block comment to the end of s.
func Len(s string) int {
	switch c := s[0]; {
	case IsWordByte(c):
		return WordLen(s)
	case c == '"' || c == '\'':
		n := 1
		for ; n < len(s) && !IsLineEnd(s[n]); n++ {
			if s[n] == c {
				return n + 1
			}
			if s[n] == '\\' {
				n++
			}
		}
		return min(n, len(s))
	case c != '/' && c != '#' && c != '%':
	case strings.HasPrefix(s, "//"):
		return LineLen(s)
	case strings.HasPrefix(s, "/*"):
		_, after, _ := strings.Cut(s[2:], "*/")
		return len(s) - len(after)
	case strings.HasPrefix(s, "%:%:"):
		return 4
	case strings.HasPrefix(s, "##"), strings.HasPrefix(s, "%:"):
		return 2
	}
	return 1
}

// LineLen returns the length of the first line of s, without its line end.
func LineLen(s string) (n int) {
	for n < len(s) && !IsLineEnd(s[n]) {
		n++
	}
	return n
}

// WordLen returns the length of the identifier or the digits with which s starts.
func WordLen(s string) (n int) {
	for n < len(s) && IsWordByte(s[n]) {
		n++
	}
	return n
}

// IsWordByte reports whether c can be part of an identifier.
func IsWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '_' || c == '$' || c >= 0x80
}

// IsLineEnd reports whether c is a line feed or a carriage return.
func IsLineEnd(c byte) bool { return c == '\n' || c == '\r' }

// IsBlank reports whether s starts with a comment, or with white space within a line.
func IsBlank(s string) bool {
	return s[0] <= ' ' && !IsLineEnd(s[0]) || s[0] == '/' && len(s) > 1 && (s[1] == '/' || s[1] == '*')
}
