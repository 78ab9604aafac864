// Package outer is the kernel for a GPU and a short k.
package outer

import (
	"cmp"
	_ "embed" // for the kernel
	"fmt"
	"math"
	"slices"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed outer.cl
var source string

// Family is the outer kernel.
var Family family.Family = outer{}

type outer struct{}

const groupSize = 128

func (outer) Name() string { return "outer" }

func (outer) Variants(d *family.Device) []family.Variant {
	if d.Type&cl.GPU == 0 || d.MaxGroup < groupSize {
		return nil
	}
	return []family.Variant{block{8, 4}, block{4, 4}, block{4, 2}, block{4, 1}, block{1, 1}}
}

// Suits accepts a short k, and also a C that is too small for any tile of another family.
func (outer) Suits(d *family.Device, s product.Shape) bool {
	const mostDepthBytes, smallC = 64, 64
	return d.IsGPU() && (s.K*d.Acc().Size() <= mostDepthBytes || s.M*s.N <= smallC)
}

func (outer) Rank(d *family.Device, s product.Shape, among []family.Variant) (plans []family.Plan) {
	for _, v := range among {
		if b := v.(block); len(among) > 1 && b.rows*b.cols*d.Acc().Size() > d.Class.OuterSumBytes {
			continue
		}
		plans = append(plans, family.Plan{Variant: v, Splits: 1, Cycles: v.(block).cycles(d, s), Reason: "the kernel for a short k"})
	}
	slices.SortStableFunc(plans, func(a, b family.Plan) int { return cmp.Compare(a.Cycles, b.Cycles) })
	return plans
}

// block is a variant: the rows and columns of C that one work-item computes.
type block struct{ rows, cols int }

func (b block) String() string { return fmt.Sprintf("outer-%dx%d", b.rows, b.cols) }

func (b block) depth() int { return 4 >> compute.Bit(b.rows+b.cols > 8) }

func (b block) Extent() (m, n, k int) { return b.rows, b.cols * groupSize, b.depth() }

func (block) Splits(*family.Device, product.Shape, int) int { return 1 }

func (b block) Build(d *family.Device, s product.Shape, _ int) (family.Launch, error) {
	items := compute.RoundUp(s.Tiles(b.rows, b.cols), groupSize)
	if items > math.MaxInt32 {
		return nil, fmt.Errorf("%d work-items are too many", items)
	}
	flags := fmt.Sprintf("-DTM=%d -DTN=%d -DDEPTH=%d -DTRANS_A=%d -DTRANS_B=%d", b.rows, b.cols, b.depth(), compute.Bit(s.TransA), compute.Bit(s.TransB))
	k, err := d.KernelForGroups(groupSize, d.Source(flags, source), "outer")
	return func(r family.Run, p *product.Problem) error {
		return r.EnqueueProduct(k, kernel.Global(items).Local(groupSize), p, uint32(p.Batch))
	}, err
}
