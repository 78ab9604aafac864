package gemm

import (
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

// fakeFamily has the variants that a test gives it, and ranks only the first.
type fakeFamily struct {
	name     string
	variants []family.Variant
}

func (f *fakeFamily) Name() string                             { return f.name }
func (f *fakeFamily) Variants(*family.Device) []family.Variant { return f.variants }
func (f *fakeFamily) Suits(*family.Device, product.Shape) bool { return true }

func (f *fakeFamily) Rank(_ *family.Device, _ product.Shape, among []family.Variant) []family.Plan {
	return []family.Plan{{Variant: among[0], Splits: 1, Reason: f.name}}
}

// idleVariant is quick because it does nothing.
type idleVariant struct{ family.Missing }

func (idleVariant) Build(*family.Device, product.Shape, int) (family.Launch, error) {
	return func(family.Run, *product.Problem) error { return nil }, nil
}

var (
	errBroken    = errors.New("it does not build")
	brokenFamily = &fakeFamily{"broken", []family.Variant{
		family.Missing{Name: "broken-build", Err: errBroken}, idleVariant{family.Missing{Name: "broken-idle"}},
	}}
)

func useFamilies(t *testing.T, these ...family.Family) {
	before := families
	families = these
	t.Cleanup(func() { families = before })
}

func TestFallingBack(t *testing.T) {
	useFamilies(t, brokenFamily, reference.Family)
	b := newBench[float32, float32](t, nil)
	s := Shape{M: 2, N: 3, K: 4}
	c, err := b.e.explain(s)
	must(t, err)
	if !strings.HasPrefix(c.Kernel, "reference-") || len(c.Rejected) == 0 || c.Rejected[0] != (Rejection{"broken-build", errBroken}) ||
		!strings.Contains(c.String(), "(the last resort); not broken-build: it does not build") {
		t.Errorf("the choice is %v", c)
	}
	b.check(newCall[float32, float32](seeded(t), s, 0))

	_, err = newBench[float32, float32](t, &Options{Kernel: "broken"}).e.explain(s)
	expectError(t, err, errBroken, "broken-build")
}

func TestBuiltKernelsLimitIsChecked(t *testing.T) {
	e := newBench[float32, float32](t, nil).e
	_, err := e.dev.KernelForGroups(1<<20, compute.Source{Text: "kernel void k(void) {}"}, "k")
	expectError(t, err, cl.ErrInvalidWorkGroupSize, "not 1048576")
}

func TestChooseRefusesBadShapes(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	for text, s := range map[string]Shape{
		"empty": {}, "N is -1": {M: 1, N: -1, K: 1}, "tA is 3": {M: 1, N: 1, K: 1, TransA: 3},
		"Batch is": {M: 1, N: 1, K: 1, Batch: math.MaxInt}, "too large": {M: product.MaxDim, N: product.MaxDim, K: 1},
	} {
		_, err := m.Choose(s)
		expectError(t, err, cl.ErrInvalidValue, text)
	}
}

func TestOnlyWhatIsNeededIsBuiltAndCached(t *testing.T) {
	dir := t.TempDir()
	b := newBench[float32, float32](t, &Options{CacheDir: dir})
	if files, _ := os.ReadDir(dir); len(files) != 0 {
		t.Errorf("a new multiplier has built %v", files)
	}
	for range 2 { // the second time from the cache
		b.check(newCall[float32, float32](seeded(t), Shape{M: 5, N: 17, K: 7}, 0))
		if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
			t.Errorf("the cache holds %v, %v; want one program", files, err)
		}
		b = newBench[float32, float32](t, &Options{CacheDir: dir})
	}
}

func TestShortageIsNotRemembered(t *testing.T) {
	s := Shape{M: 5, N: 17, K: 7}
	best, err := newBench[float32, float32](t, nil).e.explain(s)
	must(t, err)
	for function, code := range map[string]cl.Code{"clBuildProgram": cl.ErrOutOfHostMemory, "clGetKernelWorkGroupInfo": cl.ErrOutOfResources} {
		t.Run(function, func(t *testing.T) {
			e, calls := newBench[float32, float32](t, nil).e, 0
			check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
				if calls++; calls == 1 {
					return check.Result(code)
				}
				return next()
			})
			if c, err := e.explain(s); err == nil && (len(c.Rejected) == 0 || !errors.Is(c.Rejected[0].Err, code)) {
				t.Fatalf("during the shortage, the choice is %v", c)
			}
			if c, err := e.explain(s); err != nil || c.String() != best.String() {
				t.Errorf("after the shortage, the choice is %v, %v; want %v", c, err, best)
			}
		})
	}
}
