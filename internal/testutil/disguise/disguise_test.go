package disguise_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
	"github.com/opencl/opencl/internal/testutil/disguise"
)

// This shows that a suite which passes in disguise has kept within the limits.
func TestLimitsAreEnforced(t *testing.T) {
	c, q := check.Queue(t, nil)
	d := q.Device()
	gpu, _ := disguise.Named(d.Name())
	if !strings.HasPrefix(gpu.Name, "small-") {
		check.Skip(t, "the device passes for no small GPU")
	}
	if d.Type() != cl.GPU || d.HasExtension("cl_khr_fp64") {
		t.Errorf("the device is a %v; want a GPU without cl_khr_fp64", d.Type())
	}

	check.Get(memory.NewBuffer[byte](c, 0, gpu.MaxAlloc))(t)
	check.Fails(t, check.Err(memory.NewBuffer[byte](c, 0, gpu.MaxAlloc+1)), cl.ErrInvalidBufferSize)
	check.Fails(t, check.Err(program.Build(c, "kernel void k(global double *x) {}", nil)), cl.ErrBuildProgramFailure, "no_double")

	// The array is static, since the binding itself refuses too large an argument.
	withLocal := func(bytes int) *kernel.Kernel {
		return check.Kernel(t, c, fmt.Sprintf(`kernel void k(global char *x) {
			local volatile char shared[%d];
			shared[get_local_id(0)] = 7;
			*x = shared[get_local_id(0)];
		}`, bytes))
	}
	k, x := withLocal(gpu.LocalMem), check.Buffer[int8](t, c, 0)
	group := func(height int) kernel.Range { return kernel.Global(gpu.MaxGroup, height).Local(gpu.MaxGroup, height) }
	check.Equal(t, []int{check.Get(info.KernelWorkGroupSize.Get(k, d))(t)}, gpu.MaxGroup)
	check.Fails(t, k.Enqueue(q, group(2), x), cl.ErrInvalidWorkGroupSize)
	check.Fails(t, k.Enqueue(q, group(1), kernel.Null{}), cl.ErrInvalidMemObject)
	check.Fails(t, withLocal(gpu.LocalMem+1).Enqueue(q, group(1), x), cl.ErrOutOfResources)
	check.OK(t, k.Enqueue(q, group(1), x))
	check.Holds(t, q, x, 7)
}
