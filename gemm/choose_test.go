package gemm

import (
	"cmp"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/check"
)

// brokenFamily is preferred to all others. One variant does not build, and the
// other is quick because it does nothing.
type brokenFamily struct{}

var errBroken = errors.New("it does not build")

func (brokenFamily) name() string { return "broken" }

func (brokenFamily) variants(*engine) []string { return []string{"broken-build", "broken-idle"} }

func (brokenFamily) plans(_ *engine, _ shape, named string) []plan {
	if named == "broken-idle" {
		return []plan{{kernel: named}}
	}
	return []plan{{kernel: "broken-build"}}
}

func (brokenFamily) build(_ *engine, _ shape, p plan) (launch, error) {
	if p.kernel == "broken-build" {
		return nil, errBroken
	}
	return func(*run, *problem) error { return nil }, nil
}

func useFamilies(t *testing.T, these ...family) {
	before := families
	families = these
	t.Cleanup(func() { families = before })
}

func TestFallingBack(t *testing.T) {
	useFamilies(t, brokenFamily{}, referenceFamily{})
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
	_, err := e.kernel(scaleSource, "", "scale", 1<<20)
	expectError(t, err, cl.ErrInvalidWorkGroupSize, "not 1048576")
}

func TestChooseRefusesBadShapes(t *testing.T) {
	m, _, _ := newMultiplier[float32](t, nil)
	for text, s := range map[string]Shape{
		"empty": {}, "N is -1": {M: 1, N: -1, K: 1}, "tA is 3": {M: 1, N: 1, K: 1, TransA: 3},
		"Batch is": {M: 1, N: 1, K: 1, Batch: math.MaxInt}, "too large": {M: maxDim, N: maxDim, K: 1},
	} {
		_, err := m.Choose(s)
		expectError(t, err, cl.ErrInvalidValue, text)
	}
}

func TestOnlyWhatIsNeededIsBuiltAndCached(t *testing.T) {
	dir := t.TempDir()
	b := newBench[float32, float32](t, &Options{CacheDir: dir})
	if len(b.e.memos) != 0 {
		t.Errorf("a new multiplier has built %d things", len(b.e.memos))
	}
	for range 2 { // the second time from the cache
		b.check(newCall[float32, float32](seeded(t), Shape{M: 5, N: 17, K: 7}, 0))
		if files, err := os.ReadDir(dir); err != nil || len(files) != 1 {
			t.Errorf("the cache holds %v, %v; want one program", files, err)
		}
		b = newBench[float32, float32](t, &Options{CacheDir: dir})
	}
}

// imagine returns an engine that can plan for a GPU that is not there.
func imagine(acc scalar, vendorID uint32, computeUnits, maxGroup, localMem int) *engine {
	l := limits{vendorID: vendorID, computeUnits: computeUnits, maxGroup: maxGroup, maxGroupHeight: maxGroup, localMem: localMem, maxScratch: 64 << 20}
	return &engine{in: acc, out: acc, acc: acc, limits: l, class: classOf(cl.GPU, l)}
}

func TestPlansFitEveryClassOfDevice(t *testing.T) {
	random := seeded(t)
	size := func() int { return 1 + random.IntN(1<<random.IntN(17)) }
	for _, e := range []*engine{
		imagine(f32, 0x10de, 132, 1024, 48<<10), imagine(f64, 0x10de, 20, 1024, 48<<10), imagine(f32, 0x1002, 60, 256, 64<<10),
		imagine(f32, 0x8086, 24, 256, 64<<10), imagine(f64, 0x8086, 8, 256, 64<<10), imagine(f32, 0x13b5, 4, 64, 16<<10),
	} {
		for range 100 {
			s := denseShape(Shape{M: size(), N: size(), K: size(), Batch: random.IntN(3)})
			plans := blockedFamily{}.plans(e, s, "")
			if len(plans) == 0 {
				t.Fatalf("%+v has no plan for %+v", e.limits, s)
			}
			for _, p := range plans {
				tile := variantsNamed(tiles, p.kernel)[0]
				if size := e.acc.size(); tile.groupSize() > e.maxGroup || tile.localSize(0)*size > e.localMem || tile.tm*tile.tn*size > e.class.sumBytes {
					t.Fatalf("%v does not fit %+v", tile, e.limits)
				}
				for _, splits := range []int{p.splits, size()} {
					checkCut(t, e, tile, s, splits)
				}
			}
		}
	}
	if tiny := imagine(f32, 0, 1, 4, 1024); len(blockedTiles(tiny)) != 0 || !slices.Equal(referenceTiles(tiny), []referenceTile{1}) {
		t.Errorf("a tiny device gets %v and %v", blockedTiles(tiny), referenceTiles(tiny))
	}
}

func checkCut(t *testing.T, e *engine, tile tile, s shape, splits int) {
	t.Helper()
	c := newSchedule(e, tile, s).cut(splits)
	coversTiles := c.whole+c.split == s.batch*ceilDiv(s.m, tile.bm)*ceilDiv(s.n, tile.bn)
	coversK := c.split == 0 || c.chunk%tile.bk == 0 && ceilDiv(s.k, c.chunk) == c.splits
	if !coversTiles || !coversK || c.split*c.splits*tile.bm*tile.bn*e.acc.size() > e.maxScratch {
		t.Fatalf("%v cuts %+v in %d as %+v", tile, s, splits, c)
	}
}

func TestPlansSuitTheShape(t *testing.T) {
	h200 := imagine(f32, 0x10de, 132, 1024, 48<<10)
	for s, suits := range map[Shape]func(tile, int) bool{
		{M: 5000, N: 5000, K: 5000}:       func(t tile, _ int) bool { return t.tm*t.tn == 128 },
		{M: 12, N: 5000, K: 5000}:         func(t tile, _ int) bool { return t.bm == 16 },
		{M: 9000, N: 1, K: 5000}:          func(t tile, _ int) bool { return t.bn <= 16 },
		{M: 200, N: 200, K: 50_000}:       func(_ tile, splits int) bool { return splits > 8 },
		{M: 200, N: 200, K: 200}:          func(t tile, splits int) bool { return t.bm*t.bn <= 1024 && splits == 1 },
		{M: 9, N: 9, K: 9, Batch: 50_000}: func(t tile, splits int) bool { return t.bm*t.bn <= 256 && splits == 1 },
	} {
		if p := (blockedFamily{}).plans(h200, denseShape(s), "")[0]; !suits(variantsNamed(tiles, p.kernel)[0], p.splits) {
			t.Errorf("%v gets %+v", s, p)
		}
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

func TestIsShortage(t *testing.T) {
	logged := func(text string) error {
		return &program.BuildError{Err: cl.ErrBuildProgramFailure, Logs: []program.Log{{Text: text}}}
	}
	for err, want := range map[error]bool{
		logged("LLVM ERROR: out of memory"): true, logged("error: expected ';'"): false,
		cl.ErrMemObjectAllocationFailure: true, errOverLimit: false, errBroken: false,
	} {
		if isShortage(err) != want {
			t.Errorf("for %v, got %v", err, !want)
		}
	}
}

func TestRefusalIsRemembered(t *testing.T) {
	e, builds := newBench[float32, float32](t, nil).e, 0
	check.Intercept(t, "clBuildProgram", func([]uintptr, func() uintptr) uintptr {
		builds++
		return check.Result(cl.ErrBuildProgramFailure)
	})
	var first int
	for range 2 {
		_, err := e.scaler()
		expectError(t, err, cl.ErrBuildProgramFailure, "")
		first = cmp.Or(first, builds)
	}
	if builds != first {
		t.Errorf("%d builds, want %d", builds, first)
	}
}
