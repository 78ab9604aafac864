package tensor_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/gemm/internal/wgmma"
	"github.com/opencl/opencl/internal/compute"
)

func likeH100(t family.Types, maxScratch int) *family.Device {
	l := compute.Limits{ComputeUnits: 132, MaxScratch: maxScratch}
	l.ComputeCapability = 90
	return &family.Device{Device: &compute.Device{Limits: l}, Types: t, Class: family.ClassOf(l)}
}

func TestRoutesStayInBounds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	size := func() int { return int(math.Exp2(16 * random.Float64())) }
	for _, types := range []family.Types{{In: product.Float16}, {Precision: family.TF32}, {Precision: family.Split}, {In: product.Float64, Out: product.Float64}} {
		d := likeH100(types, 160<<20) // enough for one tile at the longest k
		for range 300 {
			s := product.Shape{M: size(), N: size(), K: size(), Batch: 1 + size()>>12, TransA: random.IntN(2) == 0, TransB: random.IntN(2) == 0}.Dense()
			for _, v := range slices.Concat(wgmma.Family.Variants(d), wgmma.Float64.Variants(d), mma.Family.Variants(d)) {
				if err := v.(tensor.Tile).CheckRoute(d, s, []int{math.MinInt, 1, 7, math.MaxInt}[random.IntN(4)]); err != nil {
					t.Fatalf("%v, %+v: %v", v, s, err)
				}
			}
		}
	}
}

// Package gemm's checkBlocks runs this product on a GPU.
func TestLittleScratchCutsBothSides(t *testing.T) {
	d, s := likeH100(family.Types{Precision: family.Split}, 1<<20), product.Shape{M: 260, N: 270, K: 450, Batch: 2}.Dense()
	if block := wgmma.Family.Variants(d)[0].(tensor.Tile).Block(d, s); max(block.M, block.N) >= s.M {
		t.Errorf("the block %+v does not cut both m and n", block)
	}
}
