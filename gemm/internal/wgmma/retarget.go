package wgmma

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/internal/compute"
)

// buildForSM90a builds the product kernel for a target that no build option selects. It
// builds it with sm_90a's instructions as comments, and edits the binary, which is PTX text.
func buildForSM90a(d *family.Device, s compute.Source) (*kernel.Kernel, error) {
	type key compute.Source
	return compute.Once(d.Device, key(s), func() (*kernel.Kernel, error) {
		draft, err := d.Program(s)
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
		p, err := program.FromBinaries(d.Context, binaries, nil)
		if err != nil {
			return nil, err
		}
		defer p.Close()
		k, err := kernel.New(p, "product")
		if err == nil {
			d.Adopt(k)
		}
		return k, err
	})
}

var ptxHeader = regexp.MustCompile(`(?m)^\.version \d+\.\d+\s+\.target sm_90\b`)

// retarget turns PTX for sm_90 into PTX for sm_90a, with the instructions that
// the kernel left as comments.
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
