package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// tableInPage finds a table that is made from the results, under a comment that has the
// kind of device and the title of one of its targets.
var tableInPage = regexp.MustCompile(`(?m)^<!-- gemmbench (GPU|CPU|platforms): (.+) -->\n(?:\|.*\n)*`)

const plotFile = "gemm.svg"

// updateDocs puts r in place of the last run on its kind of device, and remakes the rest.
func updateDocs(dir string, r *report) error {
	all, err := readRuns(dir)
	if err != nil {
		return err
	}
	kept := *r
	kept.Tables = slices.DeleteFunc(slices.Clone(r.Tables), func(t table) bool { return t.Cold })
	all[r.kind()] = &kept
	results := all.csv()
	if all, err = parseRuns(results); err != nil { // so that the pages get the same digits as from the file
		return err
	}
	files, err := all.docs(dir)
	if err != nil {
		return err
	}
	files[resultsFile] = string(results)
	for name, text := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	return err
}

func readRuns(dir string) (runs, error) {
	file := filepath.Join(dir, resultsFile)
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	all, err := parseRuns(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return all, nil
}

// docs returns the plot, and the pages in dir that have tables, as they should be.
func (all runs) docs(dir string) (files map[string]string, err error) {
	entries, err := os.ReadDir(dir)
	files = map[string]string{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".md" {
			continue
		}
		page, readErr := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err = errors.Join(err, readErr); !tableInPage.Match(page) {
			continue
		}
		files[entry.Name()] = tableInPage.ReplaceAllStringFunc(string(page), func(old string) string {
			match := tableInPage.FindStringSubmatch(old)
			comment, _, _ := strings.Cut(old, "\n")
			text, tableErr := all.markdown(match[1], match[2])
			err = errors.Join(err, tableErr)
			return comment + "\n" + text
		})
	}
	if gpu := all["GPU"]; gpu != nil && err == nil {
		files[plotFile], err = gpu.svg()
	}
	return files, err
}

// markdown returns one table for all modes of a target.
func (all runs) markdown(kind, title string) (string, error) {
	tables := all.tablesOf(kind, title)
	var lines [][]string
	switch {
	case len(tables) == 0:
		return "", fmt.Errorf("there are no results for %q on a %s: they come from -targets or -drivers", title, kind)
	case slices.ContainsFunc(gpuTargets, func(p part) bool { return p.title == title && p.sweep > 0 }):
		lines = standings(tables)
	case len(tables) == 1:
		lines = tables[0].lines(tables[0].speeds())
		unit, _ := tables[0].unit()
		lines[0][0] += ", " + unit
	default:
		lines = modesSideBySide(tables)
	}
	var text strings.Builder
	for i, cells := range lines {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(cells, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "|%s\n", strings.Repeat("---|", len(cells)))
		}
	}
	return text.String(), nil
}

// tablesOf returns a target's tables from one kind of device, or from all platforms. Those then
// stand in the place of modes.
func (all runs) tablesOf(kind, title string) (tables []table) {
	kinds := []string{kind}
	if kind == "platforms" {
		kinds = all.platforms()
	}
	for _, k := range kinds {
		for _, t := range cmp.Or(all[k], new(report)).Tables {
			if k != kind {
				t.Mode = k
			}
			if t.Part == title {
				tables = append(tables, t)
			}
		}
	}
	return tables
}

// modesSideBySide has a column for each mode: the first library's speed, and its ratio to the best other's.
func modesSideBySide(tables []table) (lines [][]string) {
	var all table
	for _, t := range tables {
		all.Rows = append(all.Rows, t.Rows...)
	}
	unit, scale := all.unit()
	lines = tables[0].lines(tables[0].speeds()[:1])
	lines[0][0] += ", " + unit
	for _, t := range tables {
		names := t.libraries()
		cell := func(rows ...row) string {
			text := threeDigits(geometricMean(rows, func(r row) float64 { return r.speed(names[0]) / scale }))
			if len(names) > 1 {
				text += fmt.Sprintf(" (%.2f)", geometricMean(rows, func(r row) float64 { return r.speed(names[0]) / r.bestOf(names[1:]) }))
			}
			return text
		}
		for i, cells := range t.lines([]column{{t.Mode, func(r row) string { return cell(r) }, cell(t.Rows...)}}) {
			lines[i] = append(lines[i], cells...)
		}
	}
	return lines
}

// standings has a line for each mode's random shapes.
func standings(tables []table) [][]string {
	lines := [][]string{{"mode", "shapes", fmt.Sprint("below ", goodRatio), "geometric mean", "the worst"}}
	for _, t := range tables {
		if names := t.libraries(); len(names) > 1 && len(t.standing().rows) > 0 {
			s := t.standing()
			worst := s.rows[0]
			lines = append(lines, []string{t.Mode, strconv.Itoa(len(s.rows)), strconv.Itoa(s.behind), fmt.Sprintf("%.2f", s.mean),
				fmt.Sprintf("%.2f at %s", worst.speed(names[0])/worst.speed(names[1]), worst.Label)})
		}
	}
	return lines
}
