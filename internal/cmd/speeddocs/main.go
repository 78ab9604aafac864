// Speeddocs makes the tables of speed in the docs from the files in docs/results. A table stands
// under a comment that names it, such as <!-- gemm GPU: complex --> or <!-- bench: waiting -->.
//
//	go run ./internal/cmd/speeddocs [RUN.json...]
//
// Each RUN.json is from gemmbench -targets or -drivers, and first replaces the stored run of its kind.
package main

import (
	"errors"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

func main() {
	log.SetFlags(0)
	if err := run("docs", os.Args[1:]); err != nil {
		log.Fatal("speeddocs: ", err)
	}
}

func run(dir string, newRuns []string) error {
	for _, file := range newRuns {
		if err := storeRun(dir, file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	pages, err := remade(dir)
	if err != nil {
		return err
	}
	for file, text := range pages {
		err = errors.Join(err, os.WriteFile(file, []byte(text), 0o666))
	}
	return err
}

var tableInPage = regexp.MustCompile(`(?m)^<!-- (?:gemm (GPU|CPU|platforms)|bench): (.+) -->\n(?:\|.*\n)*`)

// remade returns the pages in dir that have tables, by their paths, as they should be.
func remade(dir string) (pages map[string]string, err error) {
	products, productsErr := readProducts(dir)
	benchmarks, benchmarksErr := readBenchmarks(dir)
	files, err := filepath.Glob(filepath.Join(dir, "*.md"))
	if err := errors.Join(err, productsErr, benchmarksErr); err != nil {
		return nil, err
	}
	pages = map[string]string{}
	for _, file := range files {
		page, readErr := os.ReadFile(file)
		if err = errors.Join(err, readErr); !tableInPage.Match(page) {
			continue
		}
		pages[file] = tableInPage.ReplaceAllStringFunc(string(page), func(old string) string {
			match := tableInPage.FindStringSubmatch(old)
			comment, _, _ := strings.Cut(old, "\n")
			lines := benchmarks.table(match[2])
			if match[1] != "" {
				lines = products.table(match[1], match[2])
			}
			if len(lines) < 2 {
				err = errors.Join(err, fmt.Errorf("%s: there are no results for %s", file, comment))
			}
			return comment + "\n" + markdown(lines)
		})
	}
	return pages, err
}

func markdown(lines [][]string) string {
	var text strings.Builder
	for i, cells := range lines {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(cells, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "|%s\n", strings.Repeat("---|", len(cells)))
		}
	}
	return text.String()
}

// threeDigits formats a positive x without an exponent, and anything else as "-".
func threeDigits(x float64) string {
	if !(x > 0) || math.IsInf(x, 1) {
		return "-"
	}
	return strconv.FormatFloat(x, 'f', max(0, 2-int(math.Floor(math.Log10(x)))), 64)
}

// distinct returns the keys of items, each once, in their order.
func distinct[T any](items []T, key func(T) string) (keys []string) {
	seen := map[string]bool{}
	for _, item := range items {
		if k := key(item); !seen[k] {
			keys, seen[k] = append(keys, k), true
		}
	}
	return keys
}
