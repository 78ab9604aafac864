package gemm

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/program"
)

// checkFallback checks that a portable kernel gives the right answer, and returns why
// mma did not run.
func checkFallback[In number](b bench[In, float32]) error {
	b.t.Helper()
	b.e.computeUnits = 1 // so that a small product is worth the tensor cores
	s := Shape{M: 128, N: 128, K: 512}
	if !onOclgrind(b.e.dev) {
		b.check(newCall[In, float32](seeded(b.t), s, 0))
	}
	choice, err := b.e.explain(s)
	must(b.t, err)
	i := slices.IndexFunc(choice.Rejected, func(r Rejection) bool { return strings.HasPrefix(r.Kernel, "mma") })
	if i < 0 || strings.Contains(choice.Kernel, "mma") {
		b.t.Fatalf("the choice is %v", choice)
	}
	return choice.Rejected[i].Err
}

func TestFallbackWithoutTensorCores(t *testing.T) {
	for _, err := range []error{
		checkFallback(benchOn[float32, float32](t, pretendRig(t, 0), TF32)),
		checkFallback(benchOn[float32, float32](t, pretendRig(t, 0), Split)),
		checkFallback(benchOn[cl.Half, float32](t, pretendRig(t, 75), IEEE)),
	} {
		if !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("the cause is %v", err)
		}
	}
}

func TestFallbackWhenPTXDoesNotBuild(t *testing.T) {
	b := benchOn[cl.Half, float32](t, pretendRig(t, 90), IEEE)
	if b.e.dev.HasExtension("cl_nv_device_attribute_query") {
		t.Skip("NVIDIA's driver builds PTX")
	}
	if err := checkFallback(b); !errors.As(err, new(*program.BuildError)) {
		t.Errorf("the cause is %v", err)
	}

	named := benchOn[cl.Half, float32](t, pretendRig(t, 90), IEEE).e
	named.named = "wgmma"
	if choice, err := named.explain(Shape{M: 8, N: 8, K: 8}); !errors.As(err, new(*program.BuildError)) {
		t.Errorf("a kernel that was named gave way to %v, %v", choice, err)
	}
}

func TestFallbackWhenSelfCheckFails(t *testing.T) {
	defer func(common, mma string) { tensorSource, mmaSource = common, mma }(tensorSource, mmaSource)
	tensorSource = "#define OPERAND(x) global void *x, long x##_offset, long x##_step, long ld##x\n"
	mmaSource = `kernel void product(int m, int n, int k, int depth, int batch, float alpha, float beta,
		OPERAND(a), OPERAND(b), OPERAND(c)) { ((global float *)c)[c_offset] = 1000; }`
	err := checkFallback(benchOn[cl.Half, float32](t, pretendRig(t, 80), IEEE))
	if errors.Is(err, cl.ErrInvalidWorkGroupSize) {
		t.Skip("this driver cannot run the wrong kernel at all:", err)
	}
	if !strings.Contains(err.Error(), "self-check: wrong result") {
		t.Errorf("the cause is %v", err)
	}
}

func TestRetarget(t *testing.T) {
	const body = ", texmode_independent\n\t//sm_90a wgmma.fence;\n// a comment\n"
	got, err := retarget([]byte("//\n.version 9.0\n.target sm_90" + body))
	if want := "//\n.version 9.0\n.target sm_90a, texmode_independent\n\twgmma.fence;\n// a comment\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	for _, binary := range []string{"", "\x7fELF", ".version 8.4\n.target sm_90" + body, ".version 9.0\n.target sm_100" + body} {
		if _, err := retarget([]byte(binary)); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%q: %v", binary, err)
		}
	}
}

func TestTensorRoutesStayInBounds(t *testing.T) {
	random := seeded(t)
	size := func() int { return int(math.Exp2(16 * random.Float64())) }
	for _, e := range []*engine{likeH100[cl.Half](t, 90, IEEE), likeH100[float32](t, 90, TF32), likeH100[float32](t, 90, Split)} {
		e.maxScratch = 160 << 20 // enough for one tile at the longest k
		for range 300 {
			s := denseShape(Shape{size(), size(), size(), Transpose(random.IntN(2)), Transpose(random.IntN(2)), 1 + size()>>12})
			for _, tile := range append(wgmmaFamily.tilesFor(e), mmaFamily.tilesFor(e)...) {
				route := tile.route(e, s, []int{math.MinInt, 1, 7, math.MaxInt}[random.IntN(4)])
				if depth := route.depth(s.k); ceilDiv(s.k, depth) != route.splits {
					t.Fatalf("%v, %+v: %d pieces of %d", tile, s, route.splits, depth)
				}
				block, ok := route.block(e, s)
				wholeTiles := (block.m == s.m || block.m%tile.bm == 0) && (block.n == s.n || block.n%tile.bn == 0)
				if !wholeTiles || ok != (route.layout(e, block).end <= e.maxScratch) || !ok && route.splits == 1 {
					t.Fatalf("%v, %+v: the block is %+v, %v", tile, s, block, ok)
				}
			}
		}
	}
}

func TestTensorCoresAreChosen(t *testing.T) {
	large := denseShape(Shape{M: 4000, N: 4000, K: 4000})
	first := func(e *engine, s shape) string { return e.plans(s)[0].kernel }
	for _, c := range []struct{ got, want string }{
		{first(likeH100[cl.Half](t, 90, IEEE), large), "wgmma-"},
		{first(likeH100[cl.Half](t, 80, IEEE), large), "mma-"},
		{first(likeH100[cl.Half](t, 120, IEEE), large), "mma-"},
		{first(likeH100[float32](t, 90, TF32), large), "wgmma-"},
		{first(likeH100[float32](t, 90, Split), large), "wgmma-"},
		{first(likeH100[float32](t, 90, Split), denseShape(Shape{M: 4000, N: 4000, K: minSplitK - 1})), "blocked-"},
		{first(likeH100[float32](t, 90, Split), denseShape(Shape{M: 12, N: 4000, K: 4000})), "blocked-"},
		{first(likeH100[float32](t, 89, Split), large), "blocked-"},
		{first(likeH100[float32](t, 90, IEEE), large), "blocked-"},
	} {
		if !strings.HasPrefix(c.got, c.want) {
			t.Errorf("got %s, want %s…", c.got, c.want)
		}
	}
}

// likeH100 returns an engine that plans for an H100's limits and the given capability.
func likeH100[In number](t *testing.T, c capability, precision Precision) *engine {
	e := benchOn[In, float32](t, pretendRig(t, c), precision).e
	e.limits = limits{vendorID: 0x10de, computeUnits: 132, maxGroup: 1024, localMem: 48 << 10, maxScratch: 1 << 30}
	e.class = classOf(cl.GPU, e.limits)
	return e
}

// pretendRig is the default device, taken for an NVIDIA GPU with the given capability.
func pretendRig(t *testing.T, c capability) rig {
	cltest.CheckLeaks(t)
	ctx, q := cltest.Queue(t, nil, nil)
	return rig{ctx, q.Device(), c}
}
