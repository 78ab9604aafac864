package gemm

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

// smallFamily is the reference kernel's smallest variant, so that a whole search is short.
func smallFamily(t *testing.T) family.Family {
	return &fakeFamily{"small", []family.Variant{newBench[float32, float32](t, nil).variant("reference-1")}}
}

func TestTunerVerifiesEachCandidate(t *testing.T) {
	check.NeedResults(t)
	useFamilies(t, brokenFamily, smallFamily(t))
	m, _, _ := newMultiplier[float32](t, nil)
	s := Shape{M: 8, N: 8, K: 4, TransB: Trans}
	outcomes := map[string]error{}
	tuning, err := m.Tune(t.Context(), []Shape{s}, &TuneOptions{Budget: time.Hour, Progress: func(trial Trial) { outcomes[trial.Kernel] = trial.Err }})
	must(t, err)
	expectError(t, outcomes["broken-build"], errBroken, "")
	expectError(t, outcomes["broken-idle"], nil, "wrong result")
	if len(tuning.Entries) != 1 || tuning.Entries[0].Kernel != "reference-1" || tuning.Entries[0].GFLOPS <= 0 {
		t.Fatalf("the result is %+v", tuning)
	}

	data, err := json.Marshal(tuning)
	must(t, err)
	var loaded Tuning
	must(t, json.Unmarshal(data, &loaded))
	if !reflect.DeepEqual(&loaded, tuning) {
		t.Errorf("%s loads as %+v", data, loaded)
	}
	tuned, _, _ := newMultiplier[float32](t, &Options{Tuning: &loaded})
	for s, want := range map[Shape]string{
		s:                                 "tuned for 8×8×4 NoTrans,Trans",
		{M: 9, N: 7, K: 4, TransB: Trans}: "tuned for 8×8×4 NoTrans,Trans",
		{M: 8, N: 8, K: 8, TransB: Trans}: "small",
		{M: 8, N: 8, K: 4}:                "small",
	} {
		if c, err := tuned.Choose(s); err != nil || c.Reason != want {
			t.Errorf("%v gets %v, %v; want the reason %q", s, c, err, want)
		}
	}
}

func TestTunerStops(t *testing.T) {
	check.NeedResults(t)
	m, _, _ := newMultiplier[float32](t, nil)
	shapes := []Shape{{M: 5, N: 17, K: 7}, {M: 5, N: 17, K: 6}}
	trials := 0
	tuning, err := m.Tune(t.Context(), shapes, &TuneOptions{Budget: 1, Progress: func(Trial) { trials++ }})
	if err != nil || trials != 2 || len(tuning.Entries) != 2 {
		t.Errorf("without time, %d trials gave %+v, %v; want one for each shape", trials, tuning, err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	tuning, err = m.Tune(ctx, shapes, &TuneOptions{Progress: func(Trial) { cancel() }})
	if expectError(t, err, context.Canceled, ""); len(tuning.Entries) != 1 {
		t.Errorf("cancelled after one trial, it gave %+v", tuning)
	}

	for text, s := range map[string][]Shape{"no shape": nil, "empty": {{}}, "largest allocation": {{M: 1 << 20, N: 1 << 20, K: 1}}} {
		_, err := m.Tune(t.Context(), s, nil)
		expectError(t, err, cl.ErrInvalidValue, text)
	}
	_, err = m.Tune(t.Context(), shapes, &TuneOptions{Budget: -1})
	expectError(t, err, cl.ErrInvalidValue, "budget")
}

func TestVerifyNoticesAShortSum(t *testing.T) {
	check.NeedResults(t)
	e := newBench[float32, float32](t, nil).e
	s := e.dense(Shape{M: 5, N: 17, K: 7})
	chosen, err := e.choose(s)
	must(t, err)
	expectError(t, verify.Launch(e.dev, func(r family.Run, p *product.Problem) error {
		short := *p
		short.K--
		return chosen.launch(r, &short)
	}, s.shape), nil, "wrong result")
}

// A complex product's copies have padded rows, which its kernels count on. A GPU faults on a
// misaligned load, and a CPU does not.
func TestSamplesAreAsAlignedAsTheirShapes(t *testing.T) {
	check.NeedResults(t)
	e := newComplexBench[complex64](t, nil).engine()
	for _, s := range []Shape{{M: 40, N: 3, K: 33, TransB: Trans}, {M: 2, N: 33, K: 40, TransA: Trans, Batch: 2}, {M: 3, N: 65, K: 70, Batch: 2}} {
		r := e.dense(s)
		if r.shape == r.shape.Dense() {
			t.Errorf("%v has no padded copy", s)
		}
		chosen, err := e.choose(r)
		must(t, err)
		must(t, verify.Launch(e.dev, func(run family.Run, p *product.Problem) error {
			aligns := []int{p.AlignA, p.AlignB, p.AlignC}
			for i, x := range []product.Operand{p.A, p.B, p.C} {
				if (x.Offset|x.Stride|x.Step)%aligns[i] != 0 {
					t.Errorf("%v: %c has stride %d and step %d, but is said to be aligned to %d", s, 'A'+i, x.Stride, x.Step, aligns[i])
				}
			}
			return chosen.launch(run, p)
		}, r.shape))
	}
}

// Files of this version must load for ever, even if their kernel is gone.
const tuningFile = `{
  "version": 1, "device": "DEVICE", "input": "float32", "output": "float32", "precision": "IEEE",
  "entries": [{
    "shape": {"m": 5, "n": 17, "k": 7, "transA": "NoTrans", "transB": "NoTrans"},
    "kernel": "retired-1x1", "splits": 1, "gflops": 1.5
  }]
}`

func TestTuningFile(t *testing.T) {
	_, ctx, q := newMultiplier[float32](t, nil)
	load := func(from, to string) (*Multiplier[float32], error) {
		text := strings.Replace(strings.Replace(tuningFile, from, to, 1), "DEVICE", q.Device().Name(), 1)
		var tuning Tuning
		if err := json.Unmarshal([]byte(text), &tuning); err != nil {
			return nil, err
		}
		return New[float32](ctx, q.Device(), &Options{Tuning: &tuning})
	}
	m, err := load("", "")
	must(t, err)
	closeAtEnd(t, m)
	if c, err := m.Choose(Shape{M: 5, N: 17, K: 7}); err != nil || len(c.Rejected) == 0 || c.Rejected[0].Kernel != "retired-1x1" {
		t.Errorf("the choice is %v, %v", c, err)
	}
	for _, test := range [][3]string{
		{`"version": 1`, `"version": 2`, "version 2"},
		{"DEVICE", "Abacus", "on Abacus"},
		{"float32", "float64", "is for float64"},
		{"IEEE", "TF32", "(TF32)"},
		{"IEEE", "exact", `"exact" is not one of`},
		{"NoTrans", "Conj", `"Conj" is not one of`},
		{`"k": 7`, `"k": 0`, "entry 0"},
		{`"splits": 1`, `"splits": -1`, "Splits is -1"},
	} {
		_, err := load(test[0], test[1])
		expectError(t, err, cl.ErrInvalidValue, test[2])
	}
}

func TestReadTuning(t *testing.T) {
	var want Tuning
	must(t, json.Unmarshal([]byte(tuningFile), &want))
	for _, text := range []string{tuningFile, "\ufeff" + strings.ReplaceAll(tuningFile, "\n", "\r\n") + "\r\n"} {
		if got, err := ReadTuning(strings.NewReader(text)); err != nil || !reflect.DeepEqual(got, &want) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
	with := func(from, to string) string { return strings.Replace(tuningFile, from, to, 1) }
	for cause, text := range map[string]string{
		`"entires"`:          with("entries", "entires"),
		`"transpB"`:          with("transB", "transpB"),
		`"verison"`:          with("version", "verison"),
		"no version":         with(`"version": 1,`, ""),
		"version 2":          with(`"version": 1`, `"version": 2, "new": true`),
		"line 5":             with(`1.5`, `1.5,,`),
		"splits":             with(`"splits": 1`, `"splits": "1"`),
		`"exact" is not one`: with("IEEE", "exact"),
		"after top-level":    tuningFile + tuningFile,
		"a JSON array":       "[]",
		"end of JSON input":  "",
		"not in UTF-8":       "\xff\xfe{\x00}\x00",
		"exceeds":            tuningFile + strings.Repeat(" ", maxTuningBytes),
	} {
		_, err := ReadTuning(strings.NewReader(text))
		expectError(t, err, cl.ErrInvalidValue, cause)
	}
	_, err := ReadTuning(iotest.ErrReader(errBroken))
	expectError(t, err, errBroken, "")
}

// Tunings of version 1 may hold these names, which must keep their kernels.
func TestStoredNamesKeepTheirKernels(t *testing.T) {
	stored := func(e *engine, names string) {
		t.Helper()
		for name := range strings.FieldsSeq(names) {
			s := Shape{M: 300, N: 300, K: 300}
			e.tuned = []TuningEntry{{Shape: s, Kernel: name, Splits: 1}}
			p := e.plans(e.dense(s))[0]
			if _, isMissing := p.Variant.(family.Missing); isMissing || p.Origin != family.Tuned || p.Variant.String() != name {
				t.Errorf("%s gives %+v", name, p)
			}
		}
	}
	half := likeH100[cl.Half](t, 90, IEEE)
	half.dev.MaxGroupHeight = 1024
	stored(half, `wgmma-128x256x64 wgmma-128x128x64 wgmma-64x128x64
		mma-128x256x64 mma-128x128x64 mma-64x64x64 mma-32x32x64 mma-16x128x64
		blocked-128x256x8-8x16x1 blocked-128x128x16-8x16x1 blocked-128x128x16-8x16x2 blocked-64x256x16-8x16x1 blocked-64x128x16-8x16x2
		blocked-128x128x8-8x8x1 blocked-128x64x16-8x8x2 blocked-64x64x16-8x8x2 blocked-64x64x16-4x8x1 blocked-64x64x16-4x4x1
		blocked-32x64x32-4x8x4 blocked-32x32x32-4x4x2 blocked-16x32x64-4x4x8 blocked-16x16x16-4x4x2 blocked-32x128x16-4x8x1
		blocked-128x32x16-8x4x1 blocked-16x128x32-8x4x4 blocked-128x16x32-4x8x4 blocked-4x64x32-4x4x8 blocked-64x4x32-4x4x8
		blocked-4x4x128-4x4x64
		reference-16 reference-8 reference-4 reference-1`)
	half.dev.Limits = compute.Limits{Type: cl.CPU, FloatWidth: 8, ComputeUnits: 2, LocalMem: 1 << 20, MaxScratch: 1 << 20}
	half.dev.Class, half.dev.ComputeCapability = family.ClassOf(half.dev.Limits), 0
	stored(half, "cpu-6x16 cpu-2x32 cpu-12x8")
}

// Kernels may get a column as a row, but an entry is for the call as it was made.
func TestEntriesForVectors(t *testing.T) {
	column, row := Shape{M: 9, N: 1, K: 9}, Shape{M: 9, N: 1, K: 9, TransB: Trans}
	tuning := newBench[float32, float32](t, nil).e.emptyTuning()
	tuning.Entries = []TuningEntry{{Shape: column, Kernel: "reference-4"}, {Shape: row, Kernel: "reference-1"}}
	b := newBench[float32, float32](t, &Options{Tuning: tuning})
	var side uintptr
	check.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		side = **(**uintptr)(unsafe.Pointer(&args[5]))
		return next()
	})
	for s, want := range map[Shape]uintptr{column: 4, row: 1} {
		for _, unit := range []int{0, 4} { // without gaps, and with them
			if b.check(newCall[float32, float32](seeded(t), s, unit)); side != want {
				t.Errorf("%v in units of %d ran in groups %d wide, want %d", s, unit, side, want)
			}
		}
	}
}

func TestShortageDoesNotDecideATuning(t *testing.T) {
	check.NeedResults(t)
	useFamilies(t, smallFamily(t))
	m, _, _ := newMultiplier[float32](t, nil)
	builds := 0
	check.Intercept(t, "clBuildProgram", func(_ []uintptr, next func() uintptr) uintptr {
		if builds++; builds == 1 {
			return check.Result(cl.ErrOutOfHostMemory)
		}
		return next()
	})
	tuning, err := m.Tune(t.Context(), []Shape{{M: 8, N: 8, K: 4}}, &TuneOptions{Budget: time.Hour})
	if err != nil || len(tuning.Entries) != 1 {
		t.Errorf("got %+v, %v", tuning, err)
	}
}
