package gemm

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/check"
)

// portableVariants returns the variants to test. CPU drivers take up to seconds to
// compile one, so of the blocked kernel's they get three: plain, in slices and with
// idle work-items. Oclgrind and GPUs that compute get all.
func portableVariants(e *engine) (names []string) {
	for _, f := range []family{cpuFamily{}, blockedFamily{}, referenceFamily{}} {
		names = append(names, f.variants(e)...)
	}
	if e.dev.Type() != cl.CPU && check.Computes() {
		return names
	}
	few := []string{"blocked-64x64x16-4x8x1", "blocked-16x16x16-4x4x2", "blocked-4x64x32-4x4x8", "reference-16"}
	return slices.DeleteFunc(names, func(name string) bool {
		if testing.Short() {
			return name != names[0] && name != few[1]
		}
		return familyOf(name) != cpuFamily{} && !slices.Contains(few, name)
	})
}

// reach returns sizes just past one tile and two steps of a variant.
func reach(e *engine, name string) (m, n, k int) {
	switch familyOf(name).(type) {
	case blockedFamily:
		t := variantsNamed(blockedTiles(e), name)[0]
		return t.bm + 4, t.bn + 4, 2*t.bk + 4
	case cpuFamily:
		t := variantsNamed(cpuTiles(e), name)[0]
		return 8*t.mr + 4, t.nc + 4, t.kc + 4
	}
	side := int(variantsNamed(referenceTiles(e), name)[0])
	return roundUp(side+1, 4), roundUp(side+1, 4), roundUp(side+1, 4)
}

// checkVariant checks one build of a variant. The low three bits of layout give the
// transposes and whether rows are aligned, on which the build depends.
func checkVariant[In, Out number](t *testing.T, name string, layout int) {
	b, random := newBench[In, Out](t, &Options{Kernel: name}), seeded(t)
	unit := 1 + 3*(layout>>2&1)
	check := func(m, n, k, batch, splits int) {
		t.Helper()
		if unit == 1 {
			m, n, k = max(m-random.IntN(4), 1), max(n-random.IntN(4), 1), max(k-random.IntN(4), 1)
		}
		c := newCall[In, Out](random, Shape{m, n, k, Transpose(layout & 1), Transpose(layout >> 1 & 1), batch}, unit)
		b.checkPlan(c, plan{kernel: name, splits: splits})
	}
	m, n, k := reach(b.e, name)
	if onOclgrind(b.e.dev) { // only one size at a time can be large, and a large tile's k cannot
		if familyOf(name) == (blockedFamily{}) && m*n > 64*64 {
			check(m-4, 8, (k-4)/2+4, 1, 1+layout>>3&1)
			return
		}
		check(m, 4, 8, 2, 1)
		check(4, n, 8, 1, 1)
		check(8, 8, k, 1, 2)
		return
	}
	check(m, n, k, 1, 1)
	check(m, n, k, 2, 3)
	check(4, 4, 4, 1, 1)
	upTo := func(size int) int { return 4 * (1 + random.IntN(size/2)) }
	for range 5 {
		check(upTo(m), upTo(min(n, 100)), upTo(min(k, 100)), 1+random.IntN(2), 1+random.IntN(4))
	}
}

// checkPlan runs c by p, twice if that is quick, and compares the results.
func (b bench[In, Out]) checkPlan(c *call[In, Out], p plan) {
	b.t.Helper()
	s := denseShape(c.Shape)
	alignment := func(r region) int {
		r.step *= bit(r.count > 1)
		return r.alignment()
	}
	s.alignA, s.alignB, s.alignC = alignment(c.a.region), alignment(c.b.region), alignment(c.c.region)
	l, err := b.e.build(s, p)
	if errors.Is(err, cl.ErrInvalidWorkGroupSize) {
		b.t.Skip(err)
	}
	must(b.t, err)
	launches := 0
	b.e.choices[s] = &choice{launch: func(r *run, p *problem) error {
		launches++
		return l(r, p)
	}}
	first := b.check(c)
	if launches != 1 {
		b.t.Fatalf("%v did not run by its plan", c)
	}
	if !onOclgrind(b.e.dev) && check.Computes() && !slices.EqualFunc(first, download(b.t, b.q, c.enqueue(b, b.q)), same) {
		b.t.Errorf("%v gave other bits the second time", c)
	}
}

// TestEveryKernel gives the variants the layouts in turn. On Oclgrind it also fails
// for any race or bad access.
func TestEveryKernel(t *testing.T) {
	if onOclgrind(cltest.Device(t)) && !watched() {
		if report := watch(t); report != "" {
			t.Errorf("Oclgrind reports:\n%s", report)
		}
		return
	}
	e := newBench[float32, float32](t, nil).e
	for i, name := range portableVariants(e) {
		t.Run(name, func(t *testing.T) { checkVariant[float32, float32](t, name, 3*i) })
	}
	if testing.Short() && e.dev.Type() == cl.CPU {
		return
	}
	for i, f := range []family{cpuFamily{}, blockedFamily{}, referenceFamily{}} {
		checkTypes[float64, float64](t, f, 4+i)
		checkTypes[cl.Half, cl.Half](t, f, 3+i)
	}
	checkTypes[BFloat16, BFloat16](t, blockedFamily{}, 2) // the types' code is common to all kernels
}

// checkTypes checks a small variant of f on other types than float32.
func checkTypes[In, Out number](t *testing.T, f family, layout int) {
	t.Run(f.name()+"/"+scalarOf[In]().String(), func(t *testing.T) {
		e := newBench[In, Out](t, nil).e
		plans := f.plans(e, denseShape(Shape{M: 16, N: 16, K: 16, Batch: 1000}), f.name())
		if len(plans) == 0 {
			t.Skip("the device does not have this kernel")
		}
		checkVariant[In, Out](t, plans[0].kernel, layout)
	})
}

// TestChosenKernels leaves the choice of kernel, and of split, to the library.
func TestChosenKernels(t *testing.T) {
	b := newBench[float32, float32](t, nil)
	needSpeed(t, b.e)
	random := rand.New(rand.NewPCG(1, 1))
	for _, s := range []Shape{
		{M: 300, N: 700, K: 100}, {M: 1, N: 900, K: 500}, {M: 900, N: 1, K: 500}, {M: 1, N: 1, K: 70_000},
		{M: 20, N: 20, K: 20_000}, {M: 9, N: 9, K: 9, Batch: 500}, {M: 1700, N: 1500, K: 3},
	} {
		b.check(newCall[float32, float32](random, s, 1))
	}
}

// A product whose sums exceed the scratch bound goes through it in parts.
func TestScratchBound(t *testing.T) {
	b, random := newBench[cl.Half, cl.Half](t, nil), seeded(t)
	variants := cpuFamily{}.variants(b.e)
	if len(variants) == 0 || testing.Short() {
		t.Skip("it needs a CPU, and a build too many for -short")
	}
	b.e.maxScratch = 512
	b.checkPlan(newCall[cl.Half, cl.Half](random, Shape{13, 21, 6, Trans, Trans, 3}, 1), plan{kernel: variants[0], splits: 2})
	if _, err := (&run{e: b.e, q: b.q}).scratch(513); err == nil {
		t.Error("a run got more scratch than the bound")
	}
}

const watchSetting = "OCLGRIND_DATA_RACES"

func watched() bool { return os.Getenv(watchSetting) != "" }

// watch runs t in a process of its own, in which Oclgrind looks for races too and has
// a GPU's local memory. It returns what Oclgrind printed, which no API tells.
func watch(t *testing.T) string {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	child := exec.CommandContext(t.Context(), self, "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), watchSetting+"=1", "OCLGRIND_UNIFORM_WRITES=1", "OCLGRIND_LOCAL_MEM_SIZE=49152",
		"OCLGRIND_MAX_ERRORS=5", "OCLGRIND_LOG=/dev/stderr")
	var report bytes.Buffer
	child.Stderr = &report
	out, err := child.Output()
	if err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
		t.Fatalf("%v\n%s\n%s", err, out, &report)
	}
	t.Logf("%s", out)
	return report.String()
}

// This shows that TestEveryKernel's silence means something.
func TestOclgrindReportsFaults(t *testing.T) {
	b := newBench[float32, float32](t, nil)
	if !onOclgrind(b.e.dev) {
		t.Skip("the device is not Oclgrind")
	}
	if !watched() {
		if report := watch(t); !strings.Contains(report, "data race") || !strings.Contains(report, "Invalid write") {
			t.Errorf("Oclgrind missed a planted race or bad access:\n%s", report)
		}
		return
	}
	k, err := b.e.kernel(`kernel void faulty(global float *x) { x[0] = get_global_id(0); x[9] = 0; }`, "", "faulty", 2)
	must(t, err)
	must(t, k.Enqueue(b.q, kernel.Global(2).Local(2), upload(t, b.ctx, filled[float32](2, 0))))
	must(t, b.q.Finish())
}
