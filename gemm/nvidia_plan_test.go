package gemm

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/internal/compute"
)

// checkFallback checks that a portable kernel gives the right answer, and returns why
// mma did not run.
func checkFallback[In number](b bench[In, float32]) error {
	b.t.Helper()
	b.e.dev.ComputeUnits = 1 // so that a small product is worth the tensor cores
	s := Shape{M: 128, N: 128, K: 512}
	if !onOclgrind(b.e.dev.Handle) {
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
	if b.e.dev.Handle.HasExtension("cl_nv_device_attribute_query") {
		t.Skip("NVIDIA's driver builds PTX")
	}
	if err := checkFallback(b); !errors.As(err, new(*program.BuildError)) {
		t.Errorf("the cause is %v", err)
	}

	named := benchOn[cl.Half, float32](t, pretendRig(t, 90), IEEE).e
	must(t, named.configure(&Options{Kernel: "wgmma"}))
	if choice, err := named.explain(Shape{M: 8, N: 8, K: 8}); !errors.As(err, new(*program.BuildError)) {
		t.Errorf("a kernel that was named gave way to %v, %v", choice, err)
	}
}

// wrongMMA is the mma family with a kernel that builds anywhere, and is wrong.
type wrongMMA struct{ tensor.Instruction }

func (f wrongMMA) Variants(d *family.Device) []family.Variant {
	variants := mma.Family.Variants(d)
	for i, v := range variants {
		tile := v.(tensor.Tile)
		tile.Instruction = f
		variants[i] = tile
	}
	return variants
}

func (wrongMMA) Compile(d *family.Device, r tensor.Route) (*kernel.Kernel, error) {
	return d.KernelForGroups(r.BM/r.WM*r.BN/r.WN*32, compute.Source{Text: `
		#define OPERAND(x) global void *x, long x##_offset, long x##_step, long ld##x
		kernel void product(int m, int n, int k, int depth, int batch, float alpha, float beta,
			OPERAND(a), OPERAND(b), OPERAND(c)) { ((global float *)c)[c_offset] = 1000; }`}, "product")
}

func TestFallbackWhenSelfCheckFails(t *testing.T) {
	useFamilies(t, append([]family.Family{wrongMMA{mma.Family}}, portableFamilies()...)...)
	err := checkFallback(benchOn[cl.Half, float32](t, pretendRig(t, 80), IEEE))
	if errors.Is(err, cl.ErrInvalidWorkGroupSize) {
		t.Skip("this driver cannot run the wrong kernel at all:", err)
	}
	if !strings.Contains(err.Error(), "self-check: wrong result") {
		t.Errorf("the cause is %v", err)
	}
}

func TestEachKindGetsItsFamily(t *testing.T) {
	large := Shape{M: 4000, N: 4000, K: 4000}
	first := func(e *engine, s Shape) string { return e.plans(e.dense(s))[0].Variant.String() }
	for _, c := range []struct{ got, want string }{
		{first(likeH100[cl.Half](t, 90, IEEE), large), "wgmma-"},
		{first(likeH100[cl.Half](t, 80, IEEE), large), "mma-"},
		{first(likeH100[cl.Half](t, 120, IEEE), large), "mma-"},
		{first(likeH100[cl.Half](t, 90, IEEE), Shape{M: 6304, N: 768, K: 3072, TransB: Trans}), "wgmma-192x192"}, // one full wave
		{first(likeH100[float32](t, 90, TF32), large), "wgmma-"},
		{first(likeH100[float32](t, 90, Split), large), "wgmma-"},
		{first(likeH100[float32](t, 90, Split), Shape{M: 4000, N: 4000, K: tensor.MinSplitK - 1}), "blocked-"},
		{first(likeH100[float32](t, 90, Split), Shape{M: 12, N: 4000, K: 4000}), "blocked-"},
		{first(likeH100[float32](t, 89, Split), large), "blocked-"},
		{first(likeH100[float32](t, 90, IEEE), large), "blocked-"},
		{first(likeH100[cl.Half](t, 90, IEEE), Shape{M: 8, N: 12000, K: 4000}), "mma-16x"},
		{first(likeH100[float32](t, 90, IEEE), Shape{M: 1, N: 12000, K: 4000, TransB: Trans}), "thin-"},
		{first(likeH100[float32](t, 90, IEEE), Shape{M: 4001, N: 4001, K: 2}), "outer-"},
		{first(likeH100[float32](t, 90, TF32), Shape{M: 4, N: 4, K: 4, Batch: 1_000_000}), "tiny-"},
	} {
		if !strings.HasPrefix(c.got, c.want) {
			t.Errorf("got %s, want %s…", c.got, c.want)
		}
	}
}

// likeH100 returns an engine that plans for an H100's limits and the given capability.
func likeH100[In number](t *testing.T, c int, precision Precision) *engine {
	e := benchOn[In, float32](t, pretendRig(t, c), precision).e
	e.dev.Limits = compute.Limits{Type: cl.GPU, VendorID: 0x10de, Driver: compute.NVIDIADriver, ComputeCapability: c, ComputeUnits: 132, MaxGroup: 1024, LocalMem: 48 << 10, MaxScratch: 1 << 30}
	e.dev.Class = family.ClassOf(e.dev.Limits)
	return e
}

// pretendRig is the default device, taken for an NVIDIA GPU with the given capability.
func pretendRig(t *testing.T, c int) rig {
	cltest.CheckLeaks(t)
	ctx, q := cltest.Queue(t, nil, nil)
	return rig{ctx, q.Device(), c}
}

// A batch may share its A and B, so no memory bounds the elements that it reads.
func TestEstimatesTakeTheLargestBatch(t *testing.T) {
	e := likeH100[cl.Half](t, 90, IEEE)
	s := Shape{M: 1, N: 64, K: 1 << 29, Batch: 1 << 29}.dense()
	for _, k := range e.allowed() {
		for _, p := range k.family.Rank(e.dev, s, k.variants) {
			if !(p.Cycles >= 0) {
				t.Errorf("%v takes %v cycles", p.Variant, p.Cycles)
			}
		}
	}
}

func TestTuneKeepsSplitAccurate(t *testing.T) {
	e := likeH100[float32](t, 90, Split)
	for k, want := range map[int]bool{255: false, 256: true} {
		got := slices.ContainsFunc(e.candidates(e.dense(Shape{M: 512, N: 512, K: k})), func(p family.Plan) bool {
			return strings.Contains(p.Variant.String(), "mma")
		})
		if got != want {
			t.Errorf("at k = %d, tensor cores are tried: %v", k, got)
		}
	}
}
