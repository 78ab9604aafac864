package gemm

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
)

func (f *tensorFamily) build(e *engine, s shape, p plan) (launch, error) {
	tiles := variantsNamed(f.tilesFor(e), p.kernel)
	if len(tiles) == 0 {
		return nil, fmt.Errorf("%s has no NVIDIA tensor cores for %v: %w", e.dev, e.in, errors.ErrUnsupported)
	}
	r := tiles[0].route(e, s, p.splits)
	if _, ok := r.block(e, s); !ok {
		return nil, fmt.Errorf("with k = %d, one tile's operands exceed the %d bytes of scratch memory: %w", s.k, e.maxScratch, errors.ErrUnsupported)
	}
	// Any number of pieces above one needs the same kernels.
	sample := r
	sample.splits = min(r.splits, 2)
	kernels, err := once(e, sample, func() (tensorKernels, error) { return sample.buildAndCheck(e) })
	return tensorProduct{r, kernels}.launch, err
}

// tensorKernels are those of one route. The engine owns them.
type tensorKernels struct {
	product, pack *kernel.Kernel
	reducer       *reducer
}

// buildAndCheck returns r's kernels once they have computed a product rightly, since
// nothing promises that a driver runs them.
func (r route) buildAndCheck(e *engine) (k tensorKernels, err error) {
	common := fmt.Sprintf("-DSPLIT=%d -DSTEPS=%d", bit(e.precision == Split), r.steps)
	aAlongK, bAlongK := r.alongK(e)
	flags := fmt.Sprintf("%s -DBM=%d -DBN=%d -DSTAGES=%d -DA_ALONG_K=%d -DB_ALONG_K=%d -DPARTIAL=%d",
		common, r.bm, r.bn, r.stages, bit(aAlongK), bit(bAlongK), bit(r.splits > 1 && e.out != e.acc))
	source := tensorSource + "#line 1\n" + *r.family.source
	if r.family == wgmmaFamily {
		k.product, err = e.sm90aKernel(source, flags)
	} else {
		flags += fmt.Sprintf(" -DWM=%d -DWN=%d -DCOPY=%d -DSM=%d", r.wm, r.wn, r.copyBytes, e.capability())
		k.product, err = e.kernel(source, flags, "product", r.groupSize())
	}
	if err == nil && (r.packA || r.packB) {
		k.pack, err = e.kernel(tensorSource+"#line 1\n"+packSource, common, "pack", packGroup)
	}
	if err == nil && r.splits > 1 {
		k.reducer, err = e.reducer()
	}
	if err != nil {
		return k, err
	}

	// Whole tiles and ragged ones, and more than one lap of the stages in each piece of k.
	s := shape{m: r.bm + 24, n: r.bn + 40, k: r.splits*(r.stages+2)*r.bk - 8, batch: 2, transA: r.transA, transB: r.transB}
	if err := e.verify(tensorProduct{r, k}.launch, s); err != nil {
		return k, fmt.Errorf("self-check: %w", err)
	}
	return k, nil
}

// sm90aKernel builds the product kernel for a target that no build option selects. It
// builds it with sm_90a's instructions as comments, and edits the binary, which is PTX text.
func (e *engine) sm90aKernel(source, flags string) (*kernel.Kernel, error) {
	type key struct{ source, flags string }
	return once(e, key{source, flags}, func() (*kernel.Kernel, error) {
		draft, err := e.program(source, flags)
		if err != nil {
			return nil, err
		}
		binaries, err := draft.Binaries()
		if err != nil {
			return nil, err
		}
		binaries = slices.DeleteFunc(binaries, func(b program.Binary) bool { return len(b.Data) == 0 })
		for i := range binaries {
			if binaries[i].Data, err = retarget(binaries[i].Data); err != nil {
				return nil, err
			}
		}
		p, err := program.FromBinaries(e.ctx, binaries, nil)
		if err != nil {
			return nil, err
		}
		defer p.Close()
		return kernel.New(p, "product")
	})
}

var ptxHeader = regexp.MustCompile(`(?m)^\.version \d+\.\d+\s+\.target sm_90\b`)

// retarget turns PTX for sm_90 into PTX for sm_90a, with the instructions that
// wgmma.cl left as comments.
func retarget(ptx []byte) ([]byte, error) {
	header := ptxHeader.Find(ptx)
	var major, minor int
	if _, err := fmt.Sscanf(string(header), ".version %d.%d", &major, &minor); err != nil {
		return nil, fmt.Errorf("the program's binary is not PTX for sm_90: %w", errors.ErrUnsupported)
	}
	// Earlier drivers take a tensor map's strides in other units, and would read out of bounds.
	if cmp.Or(cmp.Compare(major, 8), cmp.Compare(minor, 5)) < 0 {
		return nil, fmt.Errorf("the driver has PTX %d.%d, and wgmma needs 8.5: %w", major, minor, errors.ErrUnsupported)
	}
	ptx = bytes.Replace(ptx, header, append(slices.Clip(header), 'a'), 1)
	return bytes.ReplaceAll(ptx, []byte("//sm_90a "), nil), nil
}
