package decl

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"modernc.org/cc/v4"

	"github.com/opencl/opencl/cmd/clgen/internal/source"
)

// preprocessor is the file system, the pragma handler and the output of cc.Preprocess.
//
// cc's output has no positions. So each file is served with pragmas that announce its
// start, its end and each of its lines, and they arrive in order with the tokens.
type preprocessor struct {
	files  *source.Files
	output tokens
	asked  []expansion // of the macros that -const names, which are expanded after the program
	err    error

	open                    []string        // the files being included, innermost last
	once                    map[string]bool // those that had #pragma once
	sizes                   map[string]int  // of the files, in bytes
	includes, includedBytes int
	at                      source.Position
	midLine                 bool // at stays until the output's line ends, so that a macro call over several lines is placed at its first
}

// expansion is what a macro stands for at the end of a program.
type expansion struct {
	name string
	tokens
}

// preprocess reads the file at path.
func preprocess(files *source.Files, path string, options Options) (*preprocessor, error) {
	if _, err := files.Lines(path); err != nil {
		return nil, err
	}
	p := &preprocessor{files: files, once: map[string]bool{}, sizes: map[string]int{}}
	config := &cc.Config{
		ABI: abi, FS: p, FSOnly: true, PragmaHandler: p.pragma, ExpansionLimit: maxExpansion,
		IncludePaths:    slices.Concat([]string{""}, files.IncludeDirs), // "" is the includer's folder
		SysIncludePaths: files.IncludeDirs,
	}
	questions := "\n"
	for _, name := range options.Constants {
		questions += fmt.Sprintf("#ifdef %s\n#pragma clgen_constant %[1]s\n%[1]s\n#endif\n", name)
	}
	err := cc.Preprocess(config, []cc.Source{
		{Name: "<predefined>", Value: standardMacros + usualDeviceMacros},
		{Name: "<flags>", Value: options.Macros + impliedMacros + options.Macros}, // the flags have the last word
		{Name: path},
		{Name: "<constants>", Value: questions},
	}, p)
	if p.err != nil {
		return nil, p.err
	}
	if err != nil && strings.Contains(err.Error(), "Config.ExpansionLimit") {
		return nil, fmt.Errorf("%v: macros expand too far, in more than %d steps", cmp.Or(p.at, source.Position{File: path, Line: 1}), maxExpansion)
	}
	return p, cmp.Or(firstError(err), p.output.checkBrackets())
}

// Open returns a file with the pragmas added. Unlike most of fs.FS, it takes an absolute path, as cc passes it.
func (p *preprocessor) Open(name string) (fs.File, error) {
	path := filepath.FromSlash(name)
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return nil, fs.ErrNotExist
	}
	lines, err := p.files.Lines(path)
	if err != nil {
		p.fail(err) // cc would only try the next folder
		return nil, err
	}
	text := annotate(lines)
	p.sizes[path] = len(text)
	return fstest.MapFS{"file": {Data: text}}.Open("file")
}

var (
	closedQuote = regexp.MustCompile(`(?s)^(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+')$`)
	asProse     = strings.NewReplacer(`"`, "`", "'", "`", "/*", "/ *")
)

// cleanForCC joins the lines into a text without the things that clang tolerates and cc does not: spaces after a
// backslash, bytes that are not UTF-8, and a lone quote, as in prose under #if 0.
func cleanForCC(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(strings.ToValidUTF8(strings.TrimRight(line, " \t"), "?") + "\n")
	}
	return source.QuoteOrComment.ReplaceAllStringFunc(text.String(), func(match string) string {
		if match[0] != '/' && !closedQuote.MatchString(match) {
			return asProse.Replace(match)
		}
		return match
	})
}

// annotate returns a file's text with the pragmas that [preprocessor] needs. Any that land inside a block comment
// become part of it, and do no harm.
func annotate(lines []string) []byte {
	text := []byte("#pragma clgen_enter\n")
	continued := false
	for i, line := range strings.Split(cleanForCC(lines), "\n") {
		if code := strings.TrimSpace(line); code != "" && !continued {
			if code[0] != '#' {
				text = fmt.Appendf(text, "#pragma clgen_line %d\n", i+1)
			}
			text = fmt.Appendf(text, "#line %d\n", i+1)
		}
		text = append(append(text, line...), '\n')
		continued = strings.HasSuffix(line, `\`)
	}
	return fmt.Appendf(text, "#pragma clgen_leave\n#line %d\n\n", len(lines))
}

func (p *preprocessor) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *preprocessor) pragma(words []cc.Token) error {
	if len(words) == 0 {
		return nil
	}
	switch words[0].SrcStr() {
	case "clgen_enter":
		file := words[0].Position().Filename
		if len(p.open) == maxIncludeDepth {
			p.fail(fmt.Errorf("%s: includes nest more than %d deep; does it lack a guard?", file, maxIncludeDepth))
		}
		p.includes, p.includedBytes = p.includes+1, p.includedBytes+p.sizes[filepath.FromSlash(file)]
		if p.includes > maxIncludes || p.includedBytes > maxIncludedBytes {
			p.fail(fmt.Errorf("%s: headers are included more than %d times, or make more than %d MiB; do they lack guards?", file, maxIncludes, maxIncludedBytes>>20))
		}
		if p.once[file] || p.err != nil {
			return cc.SkipSource
		}
		p.open = append(p.open, file)
	case "clgen_leave":
		p.open = p.open[:len(p.open)-1]
	case "clgen_line":
		if !p.midLine {
			line, _ := strconv.Atoi(words[1].SrcStr()) // annotate wrote it
			p.at, p.midLine = source.Position{File: p.open[len(p.open)-1], Line: line}, true
		}
	case "clgen_constant":
		p.asked = append(p.asked, expansion{name: words[1].SrcStr()})
	case "once":
		p.once[p.open[len(p.open)-1]] = true
	case "pack":
		text := "#pragma"
		for _, word := range words {
			text += " " + word.SrcStr()
		}
		p.output = append(p.output, token{text, p.at})
	}
	return nil
}

// Write receives cc's output, one token at a time.
func (p *preprocessor) Write(text []byte) (int, error) {
	switch word := string(text); {
	case word == "\n":
		p.midLine = false
	case strings.TrimSpace(word) == "":
	case len(p.asked) > 0:
		last := &p.asked[len(p.asked)-1]
		last.tokens = append(last.tokens, token{text: word})
	default:
		p.output = append(p.output, token{word, p.at})
	}
	return len(text), nil
}

// firstError keeps the first of cc's messages, as the rest tend to follow from it.
func firstError(err error) error {
	if err == nil {
		return nil
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	return errors.New(ccNoise.ReplaceAllString(first, "$1"))
}

// ccNoise matches the parts of cc's messages that would mislead a user: the column, which refers to rewritten text, and
// cc's own source positions and data.
var ccNoise = regexp.MustCompile(`(:\d+):\d+\b| \(\w+\.go:\d+:.*$|: \(&\{.*$`)
