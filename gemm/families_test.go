package gemm

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/blocked"
	"github.com/opencl/opencl/gemm/internal/cpu"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/internal/check"
	"github.com/opencl/opencl/internal/compute"
)

// This is the suite that every family passes, through its interface alone.

// portableVariants returns the variants to test. CPU drivers take up to seconds to
// compile one, so of the blocked kernel's they get three: plain, in slices and with
// idle work-items. Oclgrind and GPUs that compute get all.
func portableVariants(e *engine) (names []string) {
	for _, f := range portableFamilies() {
		for _, v := range f.Variants(e.dev) {
			names = append(names, v.String())
		}
	}
	if e.dev.Type != cl.CPU && check.Computes() {
		return names
	}
	few := []string{"blocked-64x64x16-4x8x1", "blocked-16x16x16-4x4x2", "blocked-4x64x32-4x4x8", "reference-16"}
	return slices.DeleteFunc(names, func(name string) bool {
		if testing.Short() {
			return name != names[0] && name != few[1]
		}
		return !strings.HasPrefix(name, "cpu") && !slices.Contains(few, name)
	})
}

// portableFamilies leaves the tensor cores to TestNVIDIAKernels.
func portableFamilies() []family.Family {
	return slices.DeleteFunc(slices.Clone(families), func(f family.Family) bool {
		_, isTensor := f.(tensor.Instruction)
		return isTensor
	})
}

// reach returns sizes just past one tile and one step of a variant, and past two short steps.
func reach(v family.Variant) (m, n, k int) {
	m, n, k = v.Extent()
	if k <= 128 {
		k *= 2
	}
	return compute.RoundUp(m+1, 4), compute.RoundUp(n+1, 4), compute.RoundUp(k+1, 4)
}

// checkVariant checks one build of a variant. The low three bits of layout give the
// transposes and whether rows are aligned, on which the build depends.
func checkVariant[In, Out number](t *testing.T, name string, layout int) {
	b, random := newBench[In, Out](t, nil), seeded(t)
	v := b.variant(name)
	unit := 1 + 3*(layout>>2&1)
	check := func(m, n, k, batch, splits int) {
		t.Helper()
		if unit == 1 {
			m, n, k = max(m-random.IntN(4), 1), max(n-random.IntN(4), 1), max(k-random.IntN(4), 1)
		}
		c := newCall[In, Out](random, Shape{m, n, k, Transpose(layout & 1), Transpose(layout >> 1 & 1), batch}, unit)
		b.checkBy(c, v, splits)
	}
	m, n, k := reach(v)
	if onOclgrind(b.e.dev.Handle) { // only one size at a time can be large, and a large tile's k cannot
		if strings.HasPrefix(name, "blocked") && m*n > 64*64 {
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

// checkBy runs c by a variant, twice if that is quick, and compares the results.
func (b bench[In, Out]) checkBy(c *call[In, Out], v family.Variant, splits int) {
	b.t.Helper()
	run := func() []Out { return download(b.t, b.q, c.enqueueBy(b, b.q, v, splits)) }
	first := run()
	must(b.t, c.compare(first, Precision(b.e.dev.Precision)))
	if !onOclgrind(b.e.dev.Handle) && check.Computes() && !slices.EqualFunc(first, run(), same) {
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
	if testing.Short() && e.dev.Handle.Type() == cl.CPU {
		return
	}
	for i, f := range portableFamilies() {
		checkTypes[float64, float64](t, f, 4+i)
		checkTypes[cl.Half, cl.Half](t, f, 3+i)
	}
	checkTypes[BFloat16, BFloat16](t, blocked.Family, 2) // the types' code is common to all kernels
}

// checkTypes checks a small variant of f on other types than float32.
func checkTypes[In, Out number](t *testing.T, f family.Family, layout int) {
	t.Run(f.Name()+"/"+scalarOf[In]().String(), func(t *testing.T) {
		e := newBench[In, Out](t, nil).e
		plans := f.Rank(e.dev, e.dense(Shape{M: 16, N: 16, K: 16, Batch: 1000}), f.Variants(e.dev))
		if len(plans) == 0 {
			t.Skip("the device does not have this kernel")
		}
		checkVariant[In, Out](t, plans[0].Variant.String(), layout)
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
	variants := cpu.Family.Variants(b.e.dev)
	if len(variants) == 0 || testing.Short() {
		t.Skip("it needs a CPU, and a build too many for -short")
	}
	b.e.dev.MaxScratch = 512
	b.checkBy(newCall[cl.Half, cl.Half](random, Shape{13, 21, 6, Trans, Trans, 3}, 1), variants[0], 2)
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
	if !onOclgrind(b.e.dev.Handle) {
		t.Skip("the device is not Oclgrind")
	}
	if !watched() {
		if report := watch(t); !strings.Contains(report, "data race") || !strings.Contains(report, "Invalid write") {
			t.Errorf("Oclgrind missed a planted race or bad access:\n%s", report)
		}
		return
	}
	k, err := b.e.dev.Kernel(compute.Source{Text: `kernel void faulty(global float *x) { x[0] = get_global_id(0); x[9] = 0; }`}, "faulty")
	must(t, err)
	must(t, k.Enqueue(b.q, kernel.Global(2).Local(2), upload(t, b.ctx, filled[float32](2, 0))))
	must(t, b.q.Finish())
}
