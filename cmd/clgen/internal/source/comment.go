package source

import (
	"regexp"
	"slices"
	"strings"
)

var (
	lineComment     = regexp.MustCompile(`^\s*//[/!]?<?`)
	blockStart      = regexp.MustCompile(`^\s*/\*[*!]*`)
	blockMargin     = regexp.MustCompile(`^\s*\*+( |$)`)
	trailingComment = regexp.MustCompile(`^[^/]*[^/\s]\s*(?://[/!]?<?(.*)|/\*[*!]?<?(.*?)\*/\s*)$`)
	separatorLine   = regexp.MustCompile(`^\s*[-=*/#_~]{3,}\s*$`)
)

// CommentAbove returns the lines of the comment that ends on the line before p.
func (f *Files) CommentAbove(p Position) []string {
	lines := f.lines[p.File]
	if p.Line < 2 || p.Line > len(lines) {
		return nil
	}
	above := lines[:p.Line-1]
	if comment := lineComments(above); len(comment) > 0 {
		return tidy(comment)
	}
	return tidy(blockComment(above))
}

// CommentBeside returns the comment that follows the code on p's line.
func (f *Files) CommentBeside(p Position) string {
	if lines := f.lines[p.File]; p.Line >= 1 && p.Line <= len(lines) {
		if m := trailingComment.FindStringSubmatch(lines[p.Line-1]); m != nil {
			return strings.TrimSpace(m[1] + m[2])
		}
	}
	return ""
}

func lineComments(above []string) (comment []string) {
	for _, line := range slices.Backward(above) {
		marker := lineComment.FindString(line)
		if marker == "" {
			break
		}
		comment = append(comment, line[len(marker):])
	}
	slices.Reverse(comment)
	return comment
}

func blockComment(above []string) (comment []string) {
	for i, line := range slices.Backward(above) {
		if i == len(above)-1 {
			var closed bool
			if line, closed = strings.CutSuffix(strings.TrimRight(line, " \t"), "*/"); !closed {
				return nil
			}
			line = strings.TrimRight(line, "*")
		}
		if marker := blockStart.FindString(line); marker != "" {
			if strings.Contains(line, "*/") {
				return nil
			}
			if len(comment) > 0 {
				slices.Reverse(comment)
				comment = unindent(comment)
			}
			return slices.Insert(comment, 0, strings.TrimSpace(line[len(marker):]))
		}
		if strings.Contains(line, "/*") { // it follows code, and is about that
			return nil
		}
		comment = append(comment, blockMargin.ReplaceAllString(line, ""))
	}
	return nil
}

// tidy drops separator lines, the common indent, and blank lines at either end.
func tidy(comment []string) []string {
	text := strings.Join(unindent(slices.DeleteFunc(comment, separatorLine.MatchString)), "\n")
	if text = strings.Trim(text, "\n"); text == "" {
		return nil
	}
	return strings.Split(text, "\n")
}

func unindent(lines []string) []string {
	var indents []int
	for i := range lines {
		if lines[i] = strings.TrimRight(lines[i], " \t"); lines[i] != "" {
			indents = append(indents, len(lines[i])-len(strings.TrimLeft(lines[i], " \t")))
		}
	}
	for i := range lines {
		if lines[i] != "" {
			lines[i] = lines[i][slices.Min(indents):]
		}
	}
	return lines
}
