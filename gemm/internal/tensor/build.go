package tensor

import (
	_ "embed" // for the kernels
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/compute"
)

var (
	//go:embed tensor.cl
	commonSource string
	//go:embed pack.cl
	packSource string
)

// kernels are those of one route. The device owns them.
type kernels struct {
	product, pack *kernel.Kernel
	reducer       family.Reducer
}

// Build returns a launch that has passed its self-check.
func (t Tile) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	r := t.route(d, s, splits)
	if _, ok := r.block(d, s); !ok {
		return nil, fmt.Errorf("with k = %d, one tile's operands exceed the %d bytes of scratch memory: %w", s.K, d.MaxScratch, errors.ErrUnsupported)
	}
	// All routes that split k need the same kernels, so they share one build and one self-check.
	sample := r
	sample.splits = min(r.splits, 2)
	k, err := compute.Once(d.Device, sample, func() (kernels, error) { return sample.buildAndCheck(d) })
	return builtRoute{r, k, d.ComputeUnits}.launch, err
}

func commonFlags(d *family.Device, steps int) string {
	return fmt.Sprintf("-DSPLIT=%d -DSTEPS=%d", compute.Bit(d.Precision == family.Split), steps)
}

// Source returns the program for r, given an instruction's own file and flags.
func (r Route) Source(d *family.Device, file, flags string) compute.Source {
	types := d.Types
	if r.splits > 1 {
		types = types.WithSumsOut()
	}
	aAlongK, bAlongK := product.Transposed(r.Exchanged, compute.Bit(r.AAlongK), compute.Bit(r.BAlongK))
	return types.Source(fmt.Sprintf("%s -DBM=%d -DBN=%d -DSTAGES=%d -DA_ALONG_K=%d -DB_ALONG_K=%d -DC_TRANSPOSED=%d %s",
		commonFlags(d, r.Steps), r.BM, r.BN, r.Stages, aAlongK, bAlongK, compute.Bit(r.Exchanged), flags), commonSource, file)
}

// buildAndCheck builds r's kernels and checks them on a sample product. They rely on
// behaviour that NVIDIA does not document for OpenCL, so a driver may run them wrongly.
func (r Route) buildAndCheck(d *family.Device) (k kernels, err error) {
	k.product, err = r.Instruction.Compile(d, r)
	if err == nil && r.packs() {
		k.pack, err = d.KernelForGroups(packGroup, d.Source(commonFlags(d, family.CacheLineBytes/32), commonSource, packSource), "pack")
	}
	if err == nil && r.splits > 1 {
		k.reducer, err = d.Reducer()
	}
	if err != nil {
		return k, err
	}

	// The sample has whole tiles and partial ones, and each piece of k is long enough to reuse the stages.
	rows, cols := r.tileOfC()
	s := product.Shape{M: rows + 24, N: cols + 40, K: r.splits*(r.Stages+2)*r.BK - 8, Batch: 2, TransA: r.transA, TransB: r.transB}
	const groups = 3 // so few that each work-group of wgmma or dmma takes several tiles
	if err := verify.Launch(d, builtRoute{r, k, groups}.launch, s); err != nil {
		return k, fmt.Errorf("self-check: %w", err)
	}
	return k, nil
}
