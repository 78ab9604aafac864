package tune

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestLongProductsAreScreened(t *testing.T) {
	c, q := check.Queue(t, nil)
	d := check.Get(family.Open(c, q.Device(), family.Types{}, ""))(t)
	t.Cleanup(func() { check.OK(t, d.Close()) })
	if check.NeedResults(t); testing.Short() || !d.Class.CPU && d.Type != cl.GPU {
		t.Skip("too much work for -short or for this driver")
	}
	x := check.Get(verify.NewSample(d, product.Shape{M: 1024, N: 1024, K: 1024, Batch: 1}.Dense()))(t)
	variants := reference.Family.Variants(d)
	slow := family.Plan{Variant: variants[len(variants)-1]}
	w := check.Get(newStopwatch())(t)
	// The same kernel is far behind a best that takes a millisecond, and far ahead of one that takes hours.
	check.Fails(t, screen(w, x, slow, 2000), errTooSlow)
	check.OK(t, screen(w, x, slow, 1e-4))
}
