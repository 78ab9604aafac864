package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// resultsFile has the latest run of -targets on a GPU and on a CPU, and that of -drivers on each
// platform: a line for each library on each problem.
const resultsFile = "gemm-results.csv"

var resultsHeading = []string{"kind", "device", "table", "mode", "shape", "batch", "m", "n", "k", "library", "microseconds", "GFLOP/s"}

// runs are reports by their kind: one of device, or the name of a platform.
type runs map[string]*report

var deviceKinds = []string{"GPU", "CPU"}

func (all runs) platforms() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(kind string) bool { return slices.Contains(deviceKinds, kind) })
}

func (r *report) kind() string {
	switch {
	case r.Drivers:
		return r.Platform
	case r.OnCPU:
		return "CPU"
	}
	return "GPU"
}

func (all runs) csv() []byte {
	var text bytes.Buffer
	records := [][]string{resultsHeading}
	for _, kind := range slices.Concat(deviceKinds, all.platforms()) {
		if all[kind] == nil {
			continue
		}
		for _, t := range all[kind].Tables {
			for _, r := range t.Rows {
				for _, x := range r.Results {
					records = append(records, []string{kind, all[kind].Device, t.Part, t.Mode, r.Label,
						strconv.Itoa(r.Batch), strconv.Itoa(r.M), strconv.Itoa(r.N), strconv.Itoa(r.K),
						x.Library, fmt.Sprintf("%.1f", 1e6*x.Seconds), fmt.Sprintf("%.5g", x.GFLOPS)})
				}
			}
		}
	}
	_ = csv.NewWriter(&text).WriteAll(records) // a buffer cannot fail
	return text.Bytes()
}

func parseRuns(data []byte) (runs, error) {
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil {
		return nil, err
	}
	if len(records) == 0 || !slices.Equal(records[0], resultsHeading) {
		return nil, fmt.Errorf("the first line is not %q", resultsHeading)
	}
	all := runs{}
	for i, fields := range records[1:] {
		if err := all.add(fields); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+2, err)
		}
	}
	return all, nil
}

// add takes a record. Those of one table, and of one row, come together.
func (all runs) add(fields []string) error {
	kind, device, part, mode := fields[0], fields[1], fields[2], fields[3]
	r, x := row{Label: fields[4]}, result{Library: fields[9]}
	_, err := oneOf("mode", modeNames()...)(mode)
	for i, number := range map[int]any{5: &r.Batch, 6: &r.M, 7: &r.N, 8: &r.K, 10: &x.Seconds, 11: &x.GFLOPS} {
		_, scanErr := fmt.Sscan(fields[i], number)
		err = errors.Join(err, scanErr)
	}
	if err != nil {
		return err
	}
	x.Seconds /= 1e6

	if all[kind] == nil {
		all[kind] = &report{Device: device}
	}
	t := lastOrNew(&all[kind].Tables, table{Title: modeNamed(mode).title + ", " + part, Part: part, Mode: mode},
		func(last table) bool { return last.Part == part && last.Mode == mode })
	results := &lastOrNew(&t.Rows, r, func(last row) bool { return last.Label == r.Label }).Results
	*results = append(*results, x)
	return nil
}

// lastOrNew returns the last of list, after appending fresh unless the last one fits.
func lastOrNew[T any](list *[]T, fresh T, fits func(T) bool) *T {
	if len(*list) == 0 || !fits((*list)[len(*list)-1]) {
		*list = append(*list, fresh)
	}
	return &(*list)[len(*list)-1]
}
