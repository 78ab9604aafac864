package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
)

const reportVersion = 1

// A report is a whole run, as it is stored in JSON.
type report struct {
	Version  int     `json:"version"`
	Device   string  `json:"device"`
	Platform string  `json:"platform"`
	OnCPU    bool    `json:"on_cpu,omitempty"`
	Drivers  bool    `json:"drivers,omitempty"` // it has the tables of -drivers
	Tables   []table `json:"tables"`
}

type table struct {
	Title  string `json:"title"`
	Part   string `json:"part,omitempty"` // the title without the mode
	Mode   string `json:"mode"`
	Cold   bool   `json:"cold,omitempty"` // nothing was built or cached before the first calls
	Ladder bool   `json:"ladder,omitempty"`
	Sweep  bool   `json:"sweep,omitempty"`
	Rows   []row  `json:"rows"`
}

type row struct {
	Label   string   `json:"label"`
	M       int      `json:"m"`
	N       int      `json:"n"`
	K       int      `json:"k"`
	Batch   int      `json:"batch,omitempty"`
	Results []result `json:"results"`
}

type result struct {
	Library      string  `json:"library"`
	Kernel       string  `json:"kernel,omitempty"`
	Seconds      float64 `json:"seconds"`
	GFLOPS       float64 `json:"gflops"`
	FirstSeconds float64 `json:"first_seconds"`
	Error        float64 `json:"error"`
	Failure      string  `json:"failure,omitempty"` // if set, the numbers are 0
}

func readReport(file string) (*report, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var r report
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if r.Version != reportVersion {
		return nil, fmt.Errorf("%s has version %d, not %d", file, r.Version, reportVersion)
	}
	return &r, nil
}

func (r *report) write(file string) error {
	data, err := json.MarshalIndent(r, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(data, '\n'), 0o666)
}

// failures returns the wrong results and the failed calls.
func (r *report) failures() (err error) {
	for _, t := range r.Tables {
		for _, row := range t.Rows {
			for _, res := range row.Results {
				if res.Failure != "" {
					err = errors.Join(err, fmt.Errorf("%s, %s, %s: %s", res.Library, t.Mode, row.Label, res.Failure))
				}
			}
		}
	}
	return err
}

func (r *report) print(out io.Writer) {
	fmt.Fprintf(out, "device: %s (%s)\n", r.Device, r.Platform)
	for _, t := range r.Tables {
		t.print(out)
	}
}

// result returns a library's result, or nil.
func (r row) result(library string) *result {
	if i := slices.IndexFunc(r.Results, func(x result) bool { return x.Library == library }); i >= 0 {
		return &r.Results[i]
	}
	return nil
}

// speed returns a library's GFLOP/s, or NaN if it has none.
func (r row) speed(library string) float64 {
	if res := r.result(library); res != nil && res.Failure == "" {
		return res.GFLOPS
	}
	return math.NaN()
}

// libraries returns those that have a result in some row.
func (t table) libraries() (names []string) {
	for _, row := range t.Rows {
		for _, res := range row.Results {
			if !slices.Contains(names, res.Library) {
				names = append(names, res.Library)
			}
		}
	}
	return names
}

// unit returns the unit that suits t's speeds, and its size in GFLOP/s.
func (t table) unit() (string, float64) {
	if !t.Ladder && t.topSpeed() >= 5000 {
		return "TFLOP/s", 1000
	}
	return "GFLOP/s", 1
}

func (t table) topSpeed() (top float64) {
	for _, row := range t.Rows {
		for _, res := range row.Results {
			top = max(top, res.GFLOPS)
		}
	}
	return top
}

// print writes t in Markdown.
func (t table) print(out io.Writer) {
	unit, _ := t.unit()
	fmt.Fprintf(out, "\n%s, %s\n\n", t.Title, unit)
	if t.Sweep {
		t = t.worst(out)
	}
	if len(t.libraries()) == 0 {
		fmt.Fprintln(out, "No library can run this here.")
		return
	}
	lines := t.lines(append(t.speeds(), t.details()...))
	if t.Ladder {
		lines = t.rungs()
	}
	lines = slices.Insert(lines, 1, slices.Repeat([]string{"---"}, len(lines[0])))
	w := tabwriter.NewWriter(out, 0, 0, 1, ' ', 0)
	for _, cells := range lines {
		fmt.Fprintf(w, "| %s\t|\n", strings.Join(cells, "\t| "))
	}
	_ = w.Flush() // as for Fprintf
}

// A column is a heading, the text for each row, and the text for the mean.
type column struct {
	heading string
	cell    func(row) string
	mean    string
}

// speeds returns the columns of the shapes, each library's speed, and the first's ratios to the others.
func (t table) speeds() []column {
	names := t.libraries()
	_, scale := t.unit()
	columns := []column{{"m×n×k", func(r row) string { return r.Label }, "geometric mean"}}
	numbers := func(heading string, value func(row) float64) {
		columns = append(columns, column{heading, func(r row) string { return threeDigits(value(r)) },
			threeDigits(geometricMean(t.Rows, value))})
	}
	for _, name := range names {
		numbers(name, func(r row) float64 { return r.speed(name) / scale })
	}
	for _, name := range names[1:] {
		numbers("÷ "+name, func(r row) float64 { return r.speed(names[0]) / r.speed(name) })
	}
	return columns
}

// details returns the columns of first calls, errors and kernels.
func (t table) details() (columns []column) {
	names := t.libraries()
	detail := func(heading, name string, text func(*result) string) {
		columns = append(columns, column{heading, func(r row) string {
			if res := r.result(name); res == nil {
				return ""
			} else if res.Failure == "" {
				return text(res)
			}
			return "FAILED"
		}, ""})
	}
	for _, name := range names {
		if t.Cold {
			detail("first call of "+name, name, func(r *result) string { return threeDigits(r.FirstSeconds) + " s" })
		}
	}
	for _, name := range names[:min(2, len(names))] {
		detail("error of "+name, name, func(r *result) string { return fmt.Sprintf("%.2e", r.Error) })
	}
	if isGemm(names[0]) {
		detail("kernel", names[0], func(r *result) string { return r.Kernel })
	}
	return columns
}

// lines returns a line for each problem, with the headings before and the geometric means after.
func (t table) lines(columns []column) [][]string {
	lines := make([][]string, len(t.Rows)+2)
	for _, c := range columns {
		lines[0] = append(lines[0], c.heading)
		for i, r := range t.Rows {
			lines[i+1] = append(lines[i+1], c.cell(r))
		}
		lines[len(lines)-1] = append(lines[len(lines)-1], c.mean)
	}
	if len(t.Rows) == 1 {
		return lines[:2]
	}
	return lines
}

// rungs returns a line for each library, with a column for each size.
func (t table) rungs() [][]string {
	lines := [][]string{{""}}
	for _, r := range t.Rows {
		lines[0] = append(lines[0], r.Label)
	}
	for _, name := range t.libraries() {
		cells := []string{name}
		for _, r := range t.Rows {
			cells = append(cells, threeDigits(r.speed(name)))
		}
		lines = append(lines, cells)
	}
	return lines
}

func geometricMean(rows []row, value func(row) float64) float64 {
	var logs float64
	for _, r := range rows {
		logs += math.Log(value(r))
	}
	return math.Exp(logs / float64(len(rows)))
}

// threeDigits formats a positive x without an exponent, and anything else as "-".
func threeDigits(x float64) string {
	if !(x > 0) || math.IsInf(x, 1) {
		return "-"
	}
	return strconv.FormatFloat(x, 'f', max(0, 2-int(math.Floor(math.Log10(x)))), 64)
}
