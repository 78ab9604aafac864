// Package tiny is the kernel for a GPU and a large batch of small matrices.
package tiny

import (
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

//go:embed tiny.cl
var source string

// Family is the tiny kernel.
var Family family.Family = tiny{}

type tiny struct{}

const (
	groupSize = 256
	// operandBytes is the local memory for one group's As and Bs, less their padding.
	operandBytes = 16 << 10
)

func (tiny) Name() string { return "tiny" }

func (tiny) Variants(d *family.Device) []family.Variant {
	if d.Type&cl.GPU == 0 || d.MaxGroup < groupSize || d.LocalMem < 2*operandBytes {
		return nil
	}
	return []family.Variant{maxSide(32)}
}

// Suits requires a batch that fills the device, since each shape costs a build of its own.
func (f tiny) Suits(d *family.Device, s product.Shape) bool {
	return d.IsGPU() && slices.ContainsFunc(f.Variants(d), func(v family.Variant) bool {
		t := v.(maxSide).tileFor(d, s)
		return t.whole && t.groups(s) >= d.Cores()
	})
}

func (tiny) Rank(d *family.Device, s product.Shape, among []family.Variant) (plans []family.Plan) {
	// At the largest sizes, reading local memory limits the speed. At smaller ones this kernel comes
	// nearer to the speed of global memory than any other, so its estimate is lowered to favour it.
	const operationsPerCycle, preference = 52, 0.9
	busy := s.Operations() / operationsPerCycle / float64(d.Cores())
	const oneRun = math.MaxInt // the matrices follow each other
	cycles := family.CallCycles(s, max(busy, preference*d.KernelCycles(s, 0, oneRun, oneRun)), 1)
	for _, v := range among {
		plans = append(plans, family.Plan{Variant: v, Splits: 1, Cycles: cycles, Reason: "the kernel for a large batch of small matrices"})
	}
	return plans
}

// maxSide is a variant: the largest m, n and k for which a work-group takes whole matrices.
type maxSide int

func (l maxSide) String() string { return fmt.Sprintf("tiny-%d", int(l)) }

func (l maxSide) Extent() (m, n, k int) { return int(l), int(l), int(l) }

func (maxSide) Splits(*family.Device, product.Shape, int) int { return 1 }

// tile has the parameters of tiny.cl.
type tile struct {
	bm, bn, bk, matrices int
	whole                bool
}

func (l maxSide) tileFor(d *family.Device, s product.Shape) tile {
	if side := int(l); max(s.M, s.N, s.K) > side {
		return tile{side, side, side, 1, false}
	}
	// Local memory limits the matrices in a group. If half of C is larger than A and B together,
	// that is counted instead, so that no group gets too many results to compute.
	elements := max((s.M+s.N)*s.K, s.M*s.N/2)
	return tile{s.M, s.N, s.K, max(operandBytes/d.Acc().Size()/elements, 1), true}
}

func (t tile) groups(s product.Shape) int {
	s.Batch = compute.CeilDiv(s.Batch, t.matrices)
	return s.Tiles(t.bm, t.bn)
}

func (l maxSide) Build(d *family.Device, s product.Shape, _ int) (family.Launch, error) {
	t := l.tileFor(d, s)
	if err := family.CheckGroups(t.groups(s)); err != nil {
		return nil, err
	}
	// More results a work-item save reads of local memory, and fewer keep neighbours' stores together.
	tm, tn := min(compute.CeilDiv(t.bm, 4), 4), min(compute.CeilDiv(t.bn, 8), 2)
	flags := fmt.Sprintf("-DBM=%d -DBN=%d -DBK=%d -DTM=%d -DTN=%d -DMATRICES=%d -DWHOLE=%d -DTRANS_A=%d -DTRANS_B=%d -DUNROLLS_DEEPLY=%d",
		t.bm, t.bn, t.bk, tm, tn, t.matrices, compute.Bit(t.whole), compute.Bit(s.TransA), compute.Bit(s.TransB), compute.Bit(d.Class.UnrollsDeeply))
	k, err := d.KernelForGroups(groupSize, d.Source(flags, source), "tiny")
	return func(r family.Run, p *product.Problem) error {
		return r.EnqueueProduct(k, kernel.Global(t.groups(s)*groupSize).Local(groupSize), p, int32(p.Batch))
	}, err
}
