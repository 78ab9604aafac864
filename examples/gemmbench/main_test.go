package main

import (
	"bytes"
	"encoding/xml"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/gemm"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && strings.HasPrefix(os.Args[1], "-"+shareFlag) {
		main() // prebuild started this binary
		return
	}
	m.Run()
}

// measured runs the command, which fails on a wrong result, and returns its report.
func measured(t *testing.T, args string) *report {
	t.Helper()
	cltest.Device(t)
	cltest.CheckLeaks(t)
	file := filepath.Join(t.TempDir(), "run.json")
	if err := run(t.Output(), parseFlags(append(strings.Fields(args), "-time=1ms", "-json", file))); err != nil {
		t.Fatal(err)
	}
	r, err := readReport(file)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestLibrariesSideBySide(t *testing.T) {
	r := measured(t, "-shapes 9x20x13 -trans TT -data spread -modes f32,bf16-bf16 -libs gemm,slices,copies,gonum,openblas")
	for i, want := range [][]string{{"gemm", "slices", "copies", "gonum"}, {"gemm", "copies"}} {
		for _, row := range r.Tables[i].Rows {
			for _, name := range want {
				if !(row.speed(name) > 0) || row.result(name).Error == 0 {
					t.Errorf("%s, %s: %s has the result %+v", r.Tables[i].Mode, row.Label, name, row.result(name))
				}
			}
		}
	}
}

func TestBatchesAndComplexNumbers(t *testing.T) {
	r := measured(t, "-shapes 3@9x4x5,1x6x5,6x1x5 -trans NT,TN -modes f32,c64 -libs gemm:reference-4,openblas,traffic")
	for _, table := range r.Tables {
		for _, row := range table.Rows {
			if !(row.speed("gemm:reference-4") > 0 && row.speed("traffic") > 0) || row.result("gemm:reference-4").Error == 0 {
				t.Errorf("%s, %s has the results %+v", table.Mode, row.Label, row.Results)
			}
		}
	}
}

func TestSweepShowsTheWorstFirst(t *testing.T) {
	pair := func(label string, ours, theirSeconds float64) row {
		return row{Label: label, Results: []result{{Library: "gemm", GFLOPS: ours}, {Library: "peer", GFLOPS: 1, Seconds: theirSeconds}}}
	}
	var out bytes.Buffer
	worst := table{Rows: []row{pair("fast", 8, 1), pair("short", 0.1, 1e-6), pair("slow", 0.5, 1)}}.worst(&out)
	if len(worst.Rows) != 2 || worst.Rows[0].Label != "slow" || !strings.Contains(out.String(), "1 are below 0.9. The geometric mean is 2.00") {
		t.Errorf("got %+v after %q", worst.Rows, &out)
	}
	out.Reset()
	table{Sweep: true, Rows: []row{pair("short", 0.1, 1e-6)}}.print(&out)
	if !strings.Contains(out.String(), "| short") {
		t.Errorf("a sweep of short products alone printed %q", &out)
	}
}

func TestLadder(t *testing.T) {
	rungs := []string{"go-plain", "go-transposed", "go-blocked", "one-result", "private-row", "local-row", "local-column"}
	// The first shape spans two of the kernels' pieces. No call is within the limit.
	ladder := measured(t, "-ladder -shapes 3x5x270,4 -limit 1ns -libs "+strings.Join(rungs, ",")).Tables[0]
	if len(ladder.Rows) != 1 || !slices.Equal(ladder.libraries(), rungs) {
		t.Errorf("want every rung on the first shape alone, got %+v", ladder)
	}
}

func TestPrebuild(t *testing.T) {
	cltest.Device(t)
	if err := prebuild([]string{"-shapes=4", "-libs=gemm:reference"}, 2); err != nil {
		t.Error(err)
	}
	if err := prebuild([]string{"-modes=nope"}, 1); err == nil || !strings.Contains(err.Error(), "nope") {
		t.Errorf("a copy's failure gave %v", err)
	}
}

func TestWrongResultsFail(t *testing.T) {
	p := problem{gemm.Shape{M: 200, N: 200, K: 50}, modeNamed("f32"), "uniform"}
	calls := 0
	for name, spoil := range map[string]func(c []float32){
		"nothing":                       func([]float32) {},
		"the last element off by 0.001": func(c []float32) { c[len(c)-1] += 0.001 },
		"a column of NaN": func(c []float32) {
			for i := range p.M {
				c[i*p.N+77] = float32(math.NaN())
			}
		},
		"all but the first call": nil,
	} {
		b := &bench{budget: time.Millisecond, made: map[any]any{}}
		_, _ = once(b, "fake", func() (library, error) {
			return hostLibrary(func(p problem, a, b, c []float32) {
				if spoil != nil {
					plainLoops(p, a, b, c)
					spoil(c)
				} else if calls++; calls == 1 {
					plainLoops(p, a, b, c)
				}
			}, nil, 0), nil
		})
		r := report{Tables: []table{{Rows: []row{{Results: b.measure(p, []string{"fake"})}}}}}
		if err := r.failures(); (err == nil) != (name == "nothing") {
			t.Errorf("spoiling %s gave %v", name, err)
		}
	}
}

func TestDotKeepsWhatFloat64Loses(t *testing.T) {
	const x = 1 + 0x1p-30
	if got := dot([]float64{x, 0x1p60, -0x1p60}, []float64{x, 1, 1}); got.hi != 0 || got.lo != 1+0x1p-29 {
		t.Errorf("a small term among large ones: %+v", got)
	}
	if got := dot([]float64{x}, []float64{x}); got.lo != 0x1p-60 {
		t.Errorf("a product's last bits: %+v", got)
	}
}

func TestPatternRepeats(t *testing.T) {
	p, memory := pattern{bytes: []byte("abc")}, make([]byte, 14)
	err := p.fill(len(memory),
		func(data []byte) error { copy(memory, data); return nil },
		func(off, n int) error { copy(memory[off:off+n], memory[:n]); return nil })
	if string(memory) != "abcabcabcabcab" || err != nil {
		t.Errorf("got %q, %v", memory, err)
	}
}

func TestFlags(t *testing.T) {
	for _, onCPU := range []bool{false, true} {
		for _, args := range []string{"", "-targets", "-drivers", "-ladder", "-modes all", "-sweep 50 -modes all"} {
			if all, err := parseFlags(strings.Fields(args)).experiments(onCPU); len(all) == 0 || err != nil {
				t.Errorf("%q gave %d experiments and %v", args, len(all), err)
			}
		}
	}
	for _, args := range []string{"-shapes 0", "-shapes 2x2", "-shapes 99999", "-shapes 2x2@2", "-shapes 9@20000", "-sweep -1", "-trans N", "-modes f8", "-data ones", "-libs mkl"} {
		words := strings.Fields(args)
		if _, err := parseFlags(words).experiments(false); err == nil || !strings.Contains(err.Error(), words[1]) {
			t.Errorf("%q gave %v", args, err)
		}
	}
}

func TestSavedReport(t *testing.T) {
	pair := func(label string, ours, theirs float64) row {
		return row{Label: label, Results: []result{{Library: "gemm", GFLOPS: ours}, {Library: "peer", GFLOPS: theirs}}}
	}
	saved := report{Version: reportVersion, Device: "<a & b>", Tables: []table{{Rows: []row{pair("x", 2, 1), pair("y", 8, 1)}}}}
	file, picture := filepath.Join(t.TempDir(), "run.json"), filepath.Join(t.TempDir(), "run.svg")
	if err := saved.write(file); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := run(&out, settings{from: file, svg: picture}); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), "geometric mean | 4.00 | 1.00 | 4.00 |") {
		t.Errorf("wrong means in\n%s", &out)
	}

	var svg struct {
		Texts []string `xml:"g>text"`
	}
	data, err := os.ReadFile(picture)
	if err == nil {
		err = xml.Unmarshal(data, &svg)
	}
	if err != nil || !slices.Contains(svg.Texts, "8.00") {
		t.Errorf("the plot has the texts %q: %v", svg.Texts, err)
	}

	saved.Version++
	if saved.write(file) != nil || run(io.Discard, settings{from: file}) == nil {
		t.Error("a later version was accepted")
	}
}
