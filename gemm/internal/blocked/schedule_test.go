package blocked

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/internal/compute"
)

// imagine returns a GPU that is not there, to plan for.
func imagine(s product.Scalar, vendorID uint32, computeUnits, maxGroup, localMem int) *family.Device {
	l := compute.Limits{Type: cl.GPU, VendorID: vendorID, ComputeUnits: computeUnits, MaxGroup: maxGroup, LocalMem: localMem, MaxScratch: 64 << 20}
	l.Driver = map[uint32]compute.Driver{0x10de: compute.NVIDIADriver, 0x1002: compute.AMDDriver, 0x8086: compute.IntelDriver}[vendorID]
	return &family.Device{Device: &compute.Device{Limits: l}, Types: family.Types{In: s, Out: s}, Class: family.ClassOf(l)}
}

func plansFor(d *family.Device, s product.Shape) []family.Plan {
	s.Batch = max(s.Batch, 1)
	return Family.Rank(d, s.Dense(), Family.Variants(d))
}

func TestPlansFitEveryClassOfDevice(t *testing.T) {
	const f32, f64 = product.Float32, product.Float64
	random := rand.New(rand.NewPCG(1, 1))
	size := func() int { return 1 + random.IntN(1<<random.IntN(17)) }
	for _, d := range []*family.Device{
		imagine(f32, 0x10de, 132, 1024, 48<<10), imagine(f64, 0x10de, 20, 1024, 48<<10), imagine(f32, 0x1002, 60, 256, 64<<10),
		imagine(f32, 0x8086, 24, 256, 64<<10), imagine(f64, 0x8086, 8, 256, 64<<10), imagine(f32, 0x13b5, 4, 64, 16<<10),
	} {
		for range 100 {
			s := product.Shape{M: size(), N: size(), K: size(), Batch: 1 + random.IntN(2)}
			plans := plansFor(d, s)
			if len(plans) == 0 {
				t.Fatalf("%+v has no plan for %+v", d.Limits, s)
			}
			for _, p := range plans {
				tile := p.Variant.(tile)
				if size := d.Acc().Size(); tile.groupSize() > d.MaxGroup || tile.localSize(0)*size > d.LocalMem || tile.tm*tile.tn*size > d.Class.SumBytes {
					t.Fatalf("%v does not fit %+v", tile, d.Limits)
				}
				for _, splits := range []int{p.Splits, size()} {
					checkCut(t, d, tile, s, splits)
				}
			}
		}
	}
	tiny := imagine(f32, 0, 1, 4, 1024)
	tiny.MaxGroupHeight = 4
	if own, last := Family.Variants(tiny), reference.Family.Variants(tiny); len(own) != 0 || fmt.Sprint(last) != "[reference-1]" {
		t.Errorf("a tiny device gets %v and %v", own, last)
	}
}

func checkCut(t *testing.T, d *family.Device, tile tile, s product.Shape, splits int) {
	t.Helper()
	c := newSchedule(d, tile, s).cut(splits)
	coversTiles := c.wholeTiles+c.splitTiles == s.Tiles(tile.bm, tile.bn)
	coversK := c.splitTiles == 0 || c.chunk%tile.bk == 0 && compute.CeilDiv(s.K, c.chunk) == c.splits
	if !coversTiles || !coversK || c.splitTiles*c.splits*tile.bm*tile.bn*d.Acc().Size() > d.MaxScratch {
		t.Fatalf("%v cuts %+v in %d as %+v", tile, s, splits, c)
	}
}

func TestPlansSuitTheShape(t *testing.T) {
	h200 := imagine(product.Float32, 0x10de, 132, 1024, 48<<10)
	for s, suits := range map[product.Shape]func(tile, int) bool{
		{M: 5000, N: 5000, K: 5000}:       func(t tile, _ int) bool { return t.tm*t.tn == 128 },
		{M: 12, N: 5000, K: 5000}:         func(t tile, _ int) bool { return t.bm == 16 },
		{M: 9000, N: 1, K: 5000}:          func(t tile, _ int) bool { return t.bn <= 16 },
		{M: 200, N: 200, K: 50_000}:       func(_ tile, splits int) bool { return splits > 8 },
		{M: 200, N: 200, K: 200}:          func(t tile, splits int) bool { return t.bm*t.bn <= 1024 && splits == 1 },
		{M: 9, N: 9, K: 9, Batch: 50_000}: func(t tile, splits int) bool { return t.bm*t.bn <= 256 && splits == 1 },
	} {
		if p := plansFor(h200, s)[0]; !suits(p.Variant.(tile), p.Splits) {
			t.Errorf("%+v gets %+v", s, p)
		}
	}
}
