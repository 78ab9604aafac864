package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// figure is one number on a line that go test -bench prints.
type figure struct {
	machine, benchmark, unit string
	value                    float64
}

// benchmarks are the figures in results/cpu.txt and results/gpu.txt, whose names are the machines'.
type benchmarks []figure

var resultLine = regexp.MustCompile(`(?m)^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+(.*)$`)

func readBenchmarks(dir string) (all benchmarks, err error) {
	for _, machine := range []string{"cpu", "gpu"} {
		data, err := os.ReadFile(filepath.Join(dir, "results", machine+".txt"))
		if err != nil {
			return nil, err
		}
		for _, line := range resultLine.FindAllStringSubmatch(string(data), -1) {
			for pair := range slices.Chunk(strings.Fields(line[2]), 2) {
				value, err := strconv.ParseFloat(pair[0], 64)
				if err != nil || len(pair) < 2 {
					return nil, fmt.Errorf("%s.txt: %q is no result", machine, line[0])
				}
				all = append(all, figure{machine, line[1], pair[1], value})
			}
		}
	}
	return all, nil
}

// median is that of a benchmark's runs, or NaN if there are none.
func (all benchmarks) median(machine, benchmark, unit string) float64 {
	var values []float64
	for _, f := range all {
		if f.machine == machine && f.benchmark == benchmark && f.unit == unit {
			values = append(values, f.value)
		}
	}
	if slices.Sort(values); len(values) == 0 {
		return math.NaN()
	}
	return values[len(values)/2]
}

// labelled is a line's label, and the benchmark that it shows.
type labelled struct{ label, benchmark string }

// table returns the lines of the table of that name, or none if a figure is lacking.
func (all benchmarks) table(name string) (lines [][]string) {
	var rows []labelled
	var heading []string
	var cells func(benchmark string) []float64
	// pair gives two figures and their ratio, which is therefore true to them.
	pair := func(machine, benchmark, first, second string, scale float64) []float64 {
		a, b := all.median(machine, benchmark, first)/scale, all.median(machine, benchmark, second)/scale
		return []float64{a, b, b / a}
	}
	switch machine, isAlgo := strings.CutPrefix(name, "algo on the "); {
	case name == "cost":
		heading = []string{"µs", "CPU: C", "Go", "ratio", "GPU: C", "Go", "ratio"}
		rows = []labelled{
			{"launch, arguments unchanged", "Cost/launch/same-arguments"}, {"launch, all four changed", "Cost/launch/new-arguments"},
			{"launch with SVM for both buffers", "Cost/launch/svm"}, {"blocking read of 16 bytes", "Cost/read"}, {"info query", "Cost/query"},
		}
		cells = func(b string) []float64 {
			return append(pair("cpu", b, "C-ns", "Go-ns", 1000), pair("gpu", b, "C-ns", "Go-ns", 1000)...)
		}
	case name == "waiting":
		heading = []string{"µs for an empty kernel, and then", "CPU: driver's wait", "binding's", "GPU: driver's wait", "binding's"}
		rows = []labelled{{"`Wait`", "Waiting/0s/Wait"}, {"`Finish`", "Waiting/0s/Finish"}, {"a `Read` of 16 bytes", "Waiting/0s/Read"}, {"`Done`", "Waiting/0s/Done"}}
		cells = func(b string) []float64 {
			return append(pair("cpu", b, "C-µs", "Go-µs", 1)[:2], pair("gpu", b, "C-µs", "Go-µs", 1)[:2]...)
		}
	case name == "transfers":
		heading = []string{"GB/s on the GPU", "write 16 MiB", "64", "256", "read 16 MiB", "64", "256"}
		rows = []labelled{{"a slice, by the driver's own call", "driver"}, {"a slice, by the binding", "slice"}, {"`memory.Pinned`", "pinned"}}
		cells = func(b string) (speeds []float64) {
			for _, way := range []string{"write", "read"} {
				for _, size := range []int{16, 64, 256} {
					speeds = append(speeds, all.median("gpu", fmt.Sprintf("Transfer/%dMiB/%s/%s", size, way, b), "MB/s")/1000)
				}
			}
			return speeds
		}
	case name == "zeroing":
		heading = []string{"µs on the GPU, for a new buffer and its first use", "zeroed", "`Uninitialized`"}
		rows = []labelled{{"a `Write` of all of 64 MiB", "67108864/write"}, {"a kernel on 64 MiB", "67108864/kernel"}, {"a kernel on 4 KiB", "4096/kernel"}}
		cells = func(b string) []float64 {
			return []float64{all.median("gpu", "FirstUse/"+b+"/zeroed", "ns/op") / 1000, all.median("gpu", "FirstUse/"+b+"/uninitialized", "ns/op") / 1000}
		}
	case isAlgo:
		machine = strings.ToLower(machine)
		rival := map[string]string{"cpu": "Go", "gpu": "CUB"}[machine]
		heading = []string{"µs", "algo", rival, rival + " ÷ algo", "1000 elements ÷ an empty launch, each with its wait"}
		for _, b := range distinct(all, func(f figure) string { return f.benchmark }) {
			if label, ok := strings.CutPrefix(b, "Algo/"); ok {
				rows = append(rows, labelled{strings.ReplaceAll(label, "_", " "), b})
			}
		}
		cells = func(b string) []float64 {
			return append(pair(machine, b, "algo-µs", "rival-µs", 1), pair(machine, b, "launch-µs", "short-µs", 1)[2])
		}
	}
	lines = [][]string{heading}
	for _, row := range rows {
		line := []string{row.label}
		for _, value := range cells(row.benchmark) {
			if math.IsNaN(value) {
				return nil
			}
			line = append(line, threeDigits(value))
		}
		lines = append(lines, line)
	}
	return lines
}
