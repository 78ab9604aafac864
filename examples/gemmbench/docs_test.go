package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDocsFollowTheResults(t *testing.T) {
	const dir = "../../docs"
	all, err := readRuns(dir)
	if err != nil {
		t.Fatal(err)
	}
	files, err := all.docs(dir)
	if err != nil || len(files) < 2 {
		t.Fatalf("%d files: %v", len(files), err)
	}
	for name, want := range files {
		if got, err := os.ReadFile(filepath.Join(dir, name)); string(got) != want {
			t.Errorf("%s is not what %s gives (%v); it should be\n%s", name, resultsFile, err, want)
		}
	}
}

func TestARunReplacesOnlyItsKind(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	update := func(onCPU bool, speed float64, modes ...string) error {
		r := &report{Device: `a "device", or so`, OnCPU: onCPU}
		for _, mode := range modes {
			pair := []result{{Library: "gemm", GFLOPS: speed}, {Library: "peer", GFLOPS: 2}}
			r.Tables = append(r.Tables, table{Part: "squares", Mode: mode, Rows: []row{{Label: "8³", Results: pair}}})
		}
		return updateDocs(dir, r)
	}
	write(resultsFile, string(runs{}.csv()))
	if err := update(false, 3, "f32"); err != nil {
		t.Fatal(err)
	}
	write("page.md", "<!-- gemmbench GPU: squares -->\n| old |\n\ntext\n<!-- gemmbench CPU: squares -->\n")
	if err := update(false, 4, "f32"); err == nil || !strings.Contains(err.Error(), `"squares" on a CPU`) {
		t.Errorf("a table without results gave %v", err)
	}
	if err := update(true, 5, "f32", "f64"); err != nil {
		t.Fatal(err)
	}
	const want = `<!-- gemmbench GPU: squares -->
| m×n×k, GFLOP/s | gemm | peer | ÷ peer |
|---|---|---|---|
| 8³ | 3.00 | 2.00 | 1.50 |

text
<!-- gemmbench CPU: squares -->
| m×n×k, GFLOP/s | f32 | f64 |
|---|---|---|
| 8³ | 5.00 (2.50) | 5.00 (2.50) |
`
	if got, err := os.ReadFile(filepath.Join(dir, "page.md")); string(got) != want {
		t.Errorf("the page is %s, %v", got, err)
	}
}
