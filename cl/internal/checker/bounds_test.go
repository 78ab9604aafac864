package checker_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// guarded is checked, for a test that writes outside an allocation.
func guarded(t *testing.T) (*cl.Context, *cl.Queue) {
	t.Helper()
	c, q := checked(t)
	if !isOclgrind(c) && !checker.HasGuards(core.State(c).Context, 1) {
		check.Skip(t, "memory has no guards on this driver")
	}
	return c, q
}

func TestWriteOutOfBounds(t *testing.T) {
	const n = 1000
	for name, allocate := range map[string]func(*testing.T, *cl.Context) any{
		"buffer": func(t *testing.T, c *cl.Context) any { return zeros(t, c, n) },
		"buffer of data": func(t *testing.T, c *cl.Context) any {
			return check.Get(memory.NewBufferFrom(c, memory.WriteOnly|memory.HostReadOnly, make([]int32, n)))(t)
		},
		"sub-buffer": func(t *testing.T, c *cl.Context) any {
			return check.Get(zeros(t, c, 4096).Sub(0, 1024, n))(t)
		},
		"SVM": func(t *testing.T, c *cl.Context) any { return check.Get(memory.NewSVM[int32](c, 0, n))(t) },
		"part of SVM": func(t *testing.T, c *cl.Context) any {
			return check.Get(check.Get(memory.NewSVM[int32](c, 0, 2*n))(t).Sub(5, n))(t)
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, q := guarded(t)
			k, out := storeKernel(t, c), allocate(t, c)
			for i, tc := range []struct{ first, count, element int }{{1, n, n}, {-2, n, -1}, {n + 500, 1, n + 500}} {
				line := here(t, k.Enqueue(q, kernel.Global(tc.count), out, tc.first, i+1))
				words := fmt.Sprintf("wrote element %d of out, which has 1000", tc.element)
				if isOclgrind(c) && name != "sub-buffer" {
					words = "Invalid write of size 4"
				}
				check.Fails(t, q.Finish(), cl.ErrCheck, "kernel k", line, words)
			}
			check.OK(t, k.Enqueue(q, kernel.Global(n), out, 0, 9))
			check.OK(t, q.Finish())
		})
	}
}

func addZeroPastTheEnd[T any](t *testing.T, name string) {
	c, q := guarded(t)
	k := check.Kernel(t, c, `kernel void k(global T *y, global const T *zero) { y[get_global_id(0)] += *zero; }`, "-DT="+name)
	for _, n := range []int{3, 4} {
		check.OK(t, k.Enqueue(q, kernel.Global(n+1), check.Buffer(t, c, make([]T, n)...), check.Buffer(t, c, *new(T))))
		check.Fails(t, q.Finish(), cl.ErrCheck)
	}
}

func TestAddingZeroOutOfBounds(t *testing.T) {
	t.Run("float", func(t *testing.T) { addZeroPastTheEnd[float32](t, "float") })
	t.Run("double", func(t *testing.T) {
		if !cltest.Device(t).HasExtension("cl_khr_fp64") {
			check.Skip(t, "needs cl_khr_fp64")
		}
		addZeroPastTheEnd[float64](t, "double")
	})
}

func TestCopyFromOneGuardToAnother(t *testing.T) {
	c, q := guarded(t)
	k := check.Kernel(t, c, `kernel void k(global int *out, global int *in) { out[get_global_id(0)] = in[get_global_id(0)]; }`)
	check.OK(t, k.Enqueue(q, kernel.Global(side+1), zeros(t, c, side), zeros(t, c, side)))
	check.Fails(t, q.Finish(), cl.ErrCheck, "kernel k")
}

func TestFindingStopsTheQueue(t *testing.T) {
	c, q := guarded(t)
	out := zeros(t, c, 100)
	check.OK(t, storeKernel(t, c).Enqueue(q, kernel.Global(100).Local(64).Padded(), out, 0, 1))
	check.Fails(t, out.Read(q, 0, make([]int32, 100)), cl.ErrCheck, "kernel k")
	check.Fails(t, out.EnqueueFill(q, 0, 1, 0), cl.ErrCheck)
	check.Fails(t, q.Finish(), cl.ErrCheck)
	check.OK(t, q.Finish())
}

func TestFindingReachesAnotherQueue(t *testing.T) {
	c, q := guarded(t)
	out := zeros(t, c, 100)
	var ran *cl.Event
	check.OK(t, storeKernel(t, c).Enqueue(q.Record(&ran), kernel.Global(101), out, 0, 1))
	defer ran.Close()
	check.Fails(t, out.Read(anotherQueue(t, c, nil).After(ran), 0, make([]int32, 100)), cl.ErrCheck, "kernel k")
}

func TestWriteOutsideAView(t *testing.T) {
	c, q := checked(t)
	r := check.Get(algo.New(c, c.Devices()[0], nil))(t)
	view := algo.Named("y", algo.View[int32]{Data: zeros(t, c, 100), Offset: 10, Len: 20})
	check.OK(t, algo.EnqueueFor(r, q, 20, "y[i] = 1", view))
	check.OK(t, q.Finish())
	line := here(t, algo.EnqueueFor(r, q, 20, "y[i + 1] = 2", view))
	check.Fails(t, q.Finish(), cl.ErrCheck, line, "element 20 of y, which has 20")
}

func TestWriteToReadOnly(t *testing.T) {
	c, q := checked(t)
	out := check.Get(memory.NewBufferFrom(c, memory.ReadOnly, make([]int32, 64)))(t)
	line := here(t, storeKernel(t, c).Enqueue(q, kernel.Global(1), out, 7, 1))
	words := "element 7 of out, whose memory is memory.ReadOnly"
	if isOclgrind(c) {
		words = "read-only"
	}
	check.Fails(t, q.Finish(), cl.ErrCheck, line, words)
}

func TestGuardsAreHidden(t *testing.T) {
	c, q := checked(t)
	b := check.Buffer(t, c, check.Count[int32](2048)...)
	sub := check.Get(b.Sub(0, 1024, 2))(t)
	check.Holds(t, q, sub, check.Count[int32](2048)[1024:1026]...)
	check.Equal(t, []int{check.Get(info.MemOffset.Get(b))(t), check.Get(info.MemOffset.Get(sub))(t)}, 0, 4096)
	if parent := check.Get(info.MemAssociatedMemObject.Get(b))(t); parent != nil {
		t.Error("a buffer has a parent")
	}
}

func TestSetting(t *testing.T) {
	c, _ := checked(t)
	t.Setenv("OPENCL_CHECK", "yes please")
	check.Fails(t, check.Err(cl.NewContext(c.Devices()...)), cl.ErrInvalidValue, "OPENCL_CHECK", "1 or 0")
}

// Oclgrind runs both kernels in one wait, and writes one log.
func TestOclgrindBlamesTheRightLaunch(t *testing.T) {
	c, q := checked(t)
	if !isOclgrind(c) {
		check.Skip(t, "the device is not Oclgrind")
	}
	x := zeros(t, c, 4)
	p := check.Get(program.Build(c, "kernel void reader(global int *x) { x[0] = x[100000]; }", nil))(t)
	reader, writer := check.Get(kernel.New(p, "reader"))(t), storeKernel(t, c)
	check.OK(t, writer.Enqueue(q, kernel.Global(1), x, 1, 1))
	line := here(t, reader.Enqueue(q, kernel.Global(1), x))
	check.Fails(t, q.Finish(), cl.ErrCheck, "kernel reader (", line, "Invalid read")
}

func TestCloseReturnsAFindingThatNothingWaitedFor(t *testing.T) {
	c, q := guarded(t)
	line := here(t, storeKernel(t, c).Enqueue(q, kernel.Global(5), zeros(t, c, 4), 0, 1))
	// Nothing but a wait shows that the checker has looked at the launch, so Close is repeated until it has.
	var err error
	check.Eventually(t, func() error {
		if err = c.Close(); err == nil {
			return errors.New("there is no finding")
		}
		return nil
	})
	check.Fails(t, err, cl.ErrCheck, line)
}
