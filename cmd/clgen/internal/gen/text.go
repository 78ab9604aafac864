package gen

import (
	"go/build/constraint"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// comment returns paragraphs of lines as a Go comment, with a line end unless it is empty.
func comment(paragraphs ...[]string) string {
	var parts []string
	for _, lines := range paragraphs {
		var text strings.Builder
		for _, line := range lines {
			text.WriteString(strings.TrimRight("// "+commentText(line), " ") + "\n")
		}
		if len(lines) > 0 {
			parts = append(parts, text.String())
		}
	}
	return strings.Join(parts, "//\n")
}

// remark returns a comment for the end of a line, or nothing.
func remark(parts ...string) string {
	var kept []string
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	if len(kept) == 0 {
		return ""
	}
	return " // " + commentText(strings.Join(kept, "; "))
}

// commentText makes a line of a user's comment safe in a Go comment: it drops control characters, and quotes what would
// be a build constraint. Bytes that are not UTF-8 become U+FFFD.
func commentText(line string) string {
	line = strings.Map(func(r rune) rune {
		if r == '\ufeff' || unicode.IsControl(r) && r != '\t' {
			return -1
		}
		return r
	}, line)
	if constraint.IsPlusBuild("// " + line) {
		return strconv.Quote(strings.TrimSpace(line))
	}
	return line
}

// stringLiteral returns an expression for exactly the bytes of text: a raw string, broken
// by quoted ones for what a raw string cannot hold.
func stringLiteral(text string) string {
	var parts []string
	for text != "" {
		n := rawPrefix(text, true)
		if n > 0 {
			parts = append(parts, "`"+text[:n]+"`")
		} else {
			n = rawPrefix(text, false)
			parts = append(parts, strconv.Quote(text[:n]))
		}
		text = text[n:]
	}
	// go generate would run a line that starts so, even in a string.
	return strings.ReplaceAll(strings.Join(parts, " + "), "\n//go:generate", "\n` + `//go:generate")
}

// rawPrefix returns the length of the longest prefix of text whose characters can all go in a raw string or, if can is
// false, all cannot.
func rawPrefix(text string, can bool) int {
	for i, r := range text {
		if (r != '`' && r != '\ufeff' && r != utf8.RuneError && (r >= ' ' || r == '\n' || r == '\t')) != can {
			return i
		}
	}
	return len(text)
}
