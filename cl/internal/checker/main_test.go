package checker_test

import (
	"errors"
	"fmt"
	"runtime"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestMain(m *testing.M) { check.Main(m) }

// checked returns a context under the checker, and a queue.
func checked(t *testing.T) (*cl.Context, *cl.Queue) {
	t.Helper()
	t.Setenv("OPENCL_CHECK", "1")
	c, q := check.Queue(t, nil)
	check.NeedResults(t)
	return c, q
}

func anotherQueue(t *testing.T, c *cl.Context, o *cl.QueueOptions) *cl.Queue {
	t.Helper()
	return check.Get(cl.NewQueue(c, c.Devices()[0], o))(t)
}

func zeros(t *testing.T, c *cl.Context, n int) *memory.Buffer[int32] {
	t.Helper()
	return check.Get(memory.NewBuffer[int32](c, memory.ReadWrite, n))(t)
}

// storeKernel takes out, first and value, and stores value from out[first] on.
func storeKernel(t *testing.T, c *cl.Context) *kernel.Kernel {
	t.Helper()
	return check.Kernel(t, c, `kernel void k(global int *out, int first, int value) { out[first + (int)get_global_id(0)] = value; }`)
}

// copyKernel takes out and in.
func copyKernel(t *testing.T, c *cl.Context) *kernel.Kernel {
	t.Helper()
	return check.Kernel(t, c, `kernel void k(global int *out, global const int *in) { out[get_global_id(0)] = in[get_global_id(0)]; }`)
}

// here returns its caller's line as a finding gives it, after checking err.
func here(t *testing.T, err error) string {
	t.Helper()
	check.OK(t, err)
	_, file, line, _ := runtime.Caller(1)
	return fmt.Sprintf("%s:%d", file, line)
}

func finishAll(queues ...*cl.Queue) (err error) {
	for _, q := range queues {
		err = errors.Join(err, q.Finish())
	}
	return err
}

// isOclgrind reports whether the driver checks kernels itself, and so has its own words for a finding.
func isOclgrind(c *cl.Context) bool { return core.State(c).Context.Devices[0].Faults.FindingsOnlyInLog }
