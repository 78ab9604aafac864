package main

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
)

// productsFile has a line for each library on each problem: of the latest run of gemmbench -targets on a GPU and
// on a CPU, and of -drivers on each platform.
const productsFile = "results/gemm.csv"

var productsHeading = []string{"kind", "device", "table", "mode", "shape", "batch", "m", "n", "k", "library", "microseconds", "GFLOP/s"}

// product is as much of such a line as the tables need.
type product struct {
	kind                        string // GPU, CPU, or the name of a platform
	table, mode, shape, library string
	microseconds, gflops        float64
}

type products []product

func readRecords(dir string) ([][]string, error) {
	data, err := os.ReadFile(filepath.Join(dir, productsFile))
	if err != nil {
		return nil, err
	}
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(records) == 0 || !slices.Equal(records[0], productsHeading) {
		return nil, errors.Join(fmt.Errorf("%s is not a table of %q", productsFile, productsHeading), err)
	}
	return records, nil
}

func readProducts(dir string) (all products, err error) {
	records, err := readRecords(dir)
	if err != nil {
		return nil, err
	}
	for i, fields := range records[1:] {
		p := product{kind: fields[0], table: fields[2], mode: fields[3], shape: fields[4], library: fields[9]}
		if _, err := fmt.Sscan(fields[10]+" "+fields[11], &p.microseconds, &p.gflops); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", productsFile, i+2, err)
		}
		all = append(all, p)
	}
	return all, nil
}

// savedRun is what gemmbench -json writes.
type savedRun struct {
	Version          int
	Device, Platform string
	OnCPU            bool `json:"on_cpu"`
	Drivers          bool
	Tables           []struct {
		Part, Mode string
		Cold       bool
		Rows       []struct {
			Label          string
			M, N, K, Batch int
			Results        []struct {
				Library, Failure string
				Seconds, GFLOPS  float64
			}
		}
	}
}

// storeRun puts the run in file in the place of the last one of its kind.
func storeRun(dir, file string) error {
	var r savedRun
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	records, recordsErr := readRecords(dir)
	if err := errors.Join(err, recordsErr); err != nil {
		return err
	}
	if r.Version != 1 {
		return fmt.Errorf("it has version %d, and not 1", r.Version)
	}
	kind := map[bool]string{false: "GPU", true: "CPU"}[r.OnCPU]
	if r.Drivers {
		kind = r.Platform
	}
	records = slices.DeleteFunc(records, func(fields []string) bool { return fields[0] == kind })
	for _, t := range r.Tables {
		for _, row := range t.Rows {
			for _, x := range row.Results {
				if x.Failure != "" {
					return fmt.Errorf("%s failed on %s: %s", x.Library, row.Label, x.Failure)
				}
				if !t.Cold {
					records = append(records, []string{kind, r.Device, t.Part, t.Mode, row.Label,
						strconv.Itoa(row.Batch), strconv.Itoa(row.M), strconv.Itoa(row.N), strconv.Itoa(row.K),
						x.Library, fmt.Sprintf("%.1f", 1e6*x.Seconds), fmt.Sprintf("%.5g", x.GFLOPS)})
				}
			}
		}
	}
	var text bytes.Buffer
	return errors.Join(csv.NewWriter(&text).WriteAll(records), os.WriteFile(filepath.Join(dir, productsFile), text.Bytes(), 0o666))
}
