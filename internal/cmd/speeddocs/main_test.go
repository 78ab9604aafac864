package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

func TestDocsFollowTheResults(t *testing.T) {
	pages, err := remade("../../../docs")
	if err != nil || len(pages) < 3 {
		t.Fatalf("%d pages: %v", len(pages), err)
	}
	for file, want := range pages {
		if string(check.Get(os.ReadFile(file))(t)) != want {
			t.Errorf("%s is not what its results give; run make speed-docs", file)
		}
	}
}

func TestTables(t *testing.T) {
	dir := t.TempDir()
	check.OK(t, os.Mkdir(filepath.Join(dir, "results"), 0o777))
	write := func(name, text string) string {
		check.OK(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
		return filepath.Join(dir, name)
	}
	store := func(onCPU bool, speed float64, modes ...string) error {
		var tables []string
		for _, mode := range modes {
			tables = append(tables, fmt.Sprintf(`{"part": "squares", "mode": %q, "rows": [{"label": "8³",
				"results": [{"library": "gemm", "gflops": %v}, {"library": "peer", "gflops": 2}]}]}`, mode, speed))
		}
		return run(dir, []string{write("run.json", fmt.Sprintf(`{"version": 1, "device": "a \"device\", or so", "on_cpu": %v, "tables": [%s]}`, onCPU, strings.Join(tables, ",")))})
	}
	write(productsFile, strings.Join(productsHeading, ",")+"\n")
	write("results/cpu.txt", "")
	write("results/gpu.txt", "goos: linux\n"+strings.Repeat("BenchmarkAlgo/a_sum-16 1 4 algo-µs 6 rival-µs 3 short-µs 2 launch-µs\n", 2)+"BenchmarkAlgo/a_sum-16 1 400 algo-µs\n")
	check.OK(t, store(false, 3, "f32"))
	page := write("page.md", "<!-- gemm GPU: squares -->\n| old |\n\ntext\n<!-- gemm CPU: squares -->\n<!-- bench: algo on the GPU -->\n")
	if err := store(false, 4, "f32"); !strings.Contains(fmt.Sprint(err), "no results for <!-- gemm CPU: squares") {
		t.Errorf("a table without results gave %v", err)
	}
	check.OK(t, store(true, 5, "f32", "f64"))
	const want = `<!-- gemm GPU: squares -->
| m×n×k, GFLOP/s | gemm | peer | ÷ peer |
|---|---|---|---|
| 8³ | 4.00 | 2.00 | 2.00 |

text
<!-- gemm CPU: squares -->
| m×n×k, GFLOP/s | f32 | f64 |
|---|---|---|
| 8³ | 5.00 (2.50) | 5.00 (2.50) |
<!-- bench: algo on the GPU -->
| µs | algo | CUB | CUB ÷ algo | 1000 elements ÷ an empty launch, each with its wait |
|---|---|---|---|---|
| a sum | 4.00 | 6.00 | 1.50 | 1.50 |
`
	if got := string(check.Get(os.ReadFile(page))(t)); got != want {
		t.Errorf("the page is\n%s", got)
	}
}
