package kernel_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const add = `kernel void k(global int *x, int n) { x[get_global_id(0)] += n; }`

var one = kernel.Global(1)

func TestCreate(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, `kernel void foo(global int *x) { *x = 1; } kernel void bar(void) {}`, nil))(t)
	check.Fails(t, check.Err(kernel.New(p, "baz")), cl.ErrInvalidKernelName, `"baz"`, "foo", "bar")
	check.Fails(t, check.Err(kernel.New(p, "foo\x00")), cl.ErrInvalidValue, "NUL")
	all := check.Get(kernel.All(p))(t)
	check.Equal(t, slices.Sorted(maps.Keys(all)), "bar", "foo")
	check.Equal(t, []string{check.Get(all["foo"], nil)(t).Name(), check.Get(all["bar"], nil)(t).Name()}, "foo", "bar")

	check.Fails(t, all["foo"].SetArg(0, check.Buffer[float32](t, c, 0)), cl.ErrInvalidArgValue)
	x := check.Buffer[int32](t, c, 0)
	check.OK(t, errors.Join(p.Close(), all["bar"].Enqueue(q, one), all["foo"].Enqueue(q, one, x)))
	check.Holds(t, q, x, 1)
}

func TestRanges(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int *out) {
		for (int d = 0; d < 3; d++)
			if (get_global_id(d) != get_global_offset(d)) return;
		*out++ = get_work_dim();
		for (int d = 0; d < 3; d++) *out++ = 100 * get_global_size(d) + 10 * get_local_size(d) + get_global_offset(d);
	}`)
	out := check.Buffer[int32](t, c, 0, 0, 0, 0)
	for r, want := range map[kernel.Range][]int32{
		kernel.Global(6).Local(3):                             {1, 630, 110, 110},
		kernel.Global(6, 4).Offset(1, 0).Local(1, 2):          {2, 611, 420, 110},
		kernel.Global(6, 4, 2).Local(3, 1, 2).Offset(7, 8, 9): {3, 637, 418, 229},
	} {
		check.OK(t, k.Enqueue(q, r, out))
		check.Holds(t, q, out, want...)
	}
	for r, want := range map[kernel.Range]cl.Code{
		{}:                                   cl.ErrInvalidWorkDimension,
		kernel.Global(1, 1, 1, 1):            cl.ErrInvalidWorkDimension,
		kernel.Global(4, 4).Local(2):         cl.ErrInvalidWorkDimension,
		kernel.Global(4).Offset(1, 1):        cl.ErrInvalidWorkDimension,
		kernel.Global(0, -1):                 cl.ErrInvalidGlobalWorkSize,
		kernel.Global(4, -1):                 cl.ErrInvalidGlobalWorkSize,
		kernel.Global(1<<32, 1<<32):          cl.ErrInvalidGlobalWorkSize,
		kernel.Global(4).Local(0):            cl.ErrInvalidWorkGroupSize,
		kernel.Global(4).Offset(-1):          cl.ErrInvalidGlobalOffset,
		kernel.Global(4).Offset(math.MaxInt): cl.ErrInvalidGlobalOffset,
	} {
		check.Fails(t, k.Enqueue(q, r, out), want)
	}
	if core.State(q.Device()).Faults.CountsGroupsIn32Bits {
		check.Fails(t, k.Enqueue(q, kernel.Global(1<<32).Local(1), out), cl.ErrInvalidGlobalWorkSize)
	}
	err := k.Enqueue(q, kernel.Global(1<<20).Local(1<<20), out)
	if !errors.Is(err, cl.ErrInvalidWorkItemSize) { // either limit may be found first
		check.Fails(t, err, cl.ErrInvalidWorkGroupSize, "kernel k", "local size [1048576]", "at most")
	}
}

func TestBadLocalSizeNamesItsRule(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, `kernel void loose(global int *x) {}
		kernel __attribute__((reqd_work_group_size(2, 1, 1))) void fixed(global int *x) {}`, &program.Options{Flags: "-cl-std=CL1.2"}))(t)
	loose, fixed := check.Get(kernel.New(p, "loose"))(t), check.Get(kernel.New(p, "fixed"))(t)
	// Drivers differ in what they let pass.
	check.Intercept(t, "clEnqueueNDRangeKernel", func([]uintptr, func() uintptr) uintptr { return check.Result(cl.ErrInvalidWorkGroupSize) })
	rules := []string{"reqd_work_group_size is [2 1 1]", "1048576 work-items in a group", "dimension 1, 2 does not divide 3; Range.Padded"}
	for i, err := range []error{
		fixed.Enqueue(q, kernel.Global(4).Local(4), kernel.Null{}),
		loose.Enqueue(q, kernel.Global(1024, 1024).Local(1024, 1024), kernel.Null{}),
		loose.Enqueue(q, kernel.Global(4, 3).Local(2, 2), kernel.Null{}),
	} {
		for j, rule := range rules {
			if strings.Contains(fmt.Sprint(err), rule) != (i == j) {
				t.Errorf("rule %d was broken, and the error is: %v", i, err)
			}
		}
	}
}

func TestEmptyRange(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x := check.Kernel(t, c, add), check.Buffer[int32](t, c, 0)
	check.Fails(t, k.Enqueue(q, kernel.Global(0), x, 0.5), cl.ErrInvalidArgValue)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(0), x, 1), k.Enqueue(q, kernel.Global(4, 0).Local(2, 2).Padded(), x, 2)))
	check.Holds(t, q, x, 0)

	gate := check.Get(cl.NewUserEvent(c))(t)
	var done *cl.Event
	check.OK(t, k.Enqueue(q.After(gate).Record(&done), kernel.Global(0)))
	if status := check.Get(check.Get(done, nil)(t).Status())(t); status == cl.Complete {
		t.Error("it did not wait for its event")
	}
	check.OK(t, errors.Join(gate.Complete(), done.Wait(), k.Enqueue(q, one)))
	check.Holds(t, q, x, 2)
}

func TestPadded(t *testing.T) {
	for r, want := range map[kernel.Range]kernel.Range{
		kernel.Global(100).Local(64).Offset(3): kernel.Global(128).Local(64).Offset(3),
		kernel.Global(8, 1, 9).Local(4, 2, 3):  kernel.Global(8, 2, 9).Local(4, 2, 3),
		kernel.Global(100):                     kernel.Global(100),
		kernel.Global(0, -1, 5).Local(4, 4, 0): kernel.Global(0, -1, 5).Local(4, 4, 0),
		kernel.Global(math.MaxInt).Local(2):    kernel.Global(math.MaxInt).Local(2),
	} {
		if got := r.Padded(); got != want {
			t.Errorf("%v became %v, want %v", r, got, want)
		}
	}
}

func TestNoLocalSizeIsNull(t *testing.T) {
	c, q := check.Queue(t, nil)
	var offsetAndLocal []uintptr
	check.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		offsetAndLocal = []uintptr{args[3], args[5]}
		return next()
	})
	check.OK(t, check.Kernel(t, c, add).Enqueue(q, one, check.Buffer[int32](t, c, 0), 1))
	check.Equal(t, offsetAndLocal, 0, 0)
}

func TestArgumentsPersist(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x, y := check.Kernel(t, c, add), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	check.OK(t, k.SetArg(0, x))
	check.Fails(t, k.Enqueue(q, one), cl.ErrInvalidKernelArgs, "int n", "not been set")
	check.Fails(t, k.Enqueue(q, one, x), cl.ErrInvalidKernelArgs, "2 parameters", "1 arguments")
	check.OK(t, errors.Join(k.SetArg(1, 1), k.Enqueue(q, one)))

	// A refused launch sets none of its arguments.
	check.Fails(t, k.Enqueue(q, one, y, 0.5), cl.ErrInvalidArgValue)
	check.OK(t, k.Enqueue(q, one))

	clone := check.Get(k.Clone())(t)
	check.OK(t, errors.Join(k.SetArg(1, 100), clone.Enqueue(q, one), clone.SetArg(1, 10), clone.Enqueue(q, one), k.Enqueue(q, one)))
	check.Holds(t, q, x, 113)
	check.Holds(t, q, y, 0)

	check.OK(t, x.Close())
	check.Fails(t, k.Enqueue(q, one), cl.ErrClosed, "global int* x")
	check.Fails(t, check.Get(k.Clone())(t).Enqueue(q, one), cl.ErrClosed)
}

func TestArgumentSurvivesCollection(t *testing.T) {
	d := cltest.Device(t) // no leak check: the buffer is dropped on purpose
	ctx := check.Get(cl.NewContext(d))(t)
	q := check.Get(cl.NewQueue(ctx, d, nil))(t)
	k := check.Kernel(t, ctx, `kernel void k(global int *in, global int *out) { *out = *in; }`)
	destroyed := make(chan struct{})
	in, err := memory.NewBufferFrom(ctx, 0, []int32{77})
	out := check.Buffer[int32](t, ctx, 0)
	check.OK(t, errors.Join(err, memory.OnDestroy(in, func() { close(destroyed) }), k.SetArg(0, in), k.SetArg(1, out)))
	for range 3 {
		runtime.GC()
	}
	check.OK(t, k.Enqueue(q, one))
	check.Holds(t, q, out, 77)
	check.OK(t, errors.Join(k.Enqueue(q, one, out, out), q.Finish()))
	check.Collected(t, "the replaced argument", destroyed)
}

func TestOnlyChangedArgumentsAreSet(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, add)
	var indexes []uintptr
	check.Intercept(t, "clSetKernelArg", func(args []uintptr, next func() uintptr) uintptr {
		indexes = append(indexes, args[1])
		return next()
	})
	for range 20 { // drivers give these buffers the same address
		indexes = nil
		x := check.Buffer[int32](t, c, 0)
		check.OK(t, errors.Join(k.Enqueue(q, one, x, 1), k.Enqueue(q, one, x, int32(1)), k.Enqueue(q, one, x, 5)))
		check.Holds(t, q, x, 7)
		check.Equal(t, indexes, 0, 1, 1)
		check.OK(t, x.Close())
	}
}

func TestArgumentsSetThroughControl(t *testing.T) {
	c, q := check.Queue(t, nil)
	k, x := check.Kernel(t, c, add), check.Buffer[int32](t, c, 0)
	check.OK(t, k.Enqueue(q, one, x, 1))
	check.OK(t, k.Control(func(id raw.Kernel) error {
		return raw.SetKernelArg(id, 1, 4, unsafe.Pointer(&[]int32{10}[0]))
	}))
	check.OK(t, errors.Join(k.Enqueue(q, one), k.Enqueue(q, one, x, 1)))
	check.OK(t, k.Control(func(id raw.Kernel) error { return check.Get(kernel.FromRaw(id))(t).Enqueue(q, one, x, 100) }))
	check.Holds(t, q, x, 112)
}

func TestSharedKernel(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, add)
	var group sync.WaitGroup
	for n := range int32(4) {
		own, x := check.Get(cl.NewQueue(c, q.Device(), nil))(t), check.Buffer[int32](t, c, 0)
		group.Go(func() {
			for range 500 {
				if err := k.Enqueue(own, one, x, n); err != nil {
					t.Error(err)
				}
			}
			check.Holds(t, own, x, 500*n)
		})
	}
	group.Wait()
}

func TestLaunchAllocatesNothing(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global float *x, float a, int n, float b, float4 v, local int *l) { *x = a + n + b + v.w; }`)
	x := check.Buffer[float32](t, c, 0)
	var earlier *cl.Event
	check.OK(t, cl.EnqueueMarker(q.Record(&earlier)))
	defer earlier.Close()
	n := 1000
	check.NoAllocations(t, q.Device(), func() {
		n++
		check.OK(t, k.Enqueue(q, kernel.Global(1), x, float32(n), n, float64(n), [4]float32{3: float32(n)}, kernel.LocalMem(n)))
		check.OK(t, k.Enqueue(q.After(earlier, nil), kernel.Global(1).Local(1), x, float32(n), -n, float64(n), [4]float32{3: 1}, kernel.LocalMem(n)))
		check.OK(t, k.SetArg(2, n))
	})
	check.Holds(t, q, x, float32(n+1))
}

func TestSuggestedLocalSize(t *testing.T) {
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int *out) { if (get_global_id(0) + get_global_id(1) == 0) vstore2((int2)(get_local_size(0), get_local_size(1)), 0, out); }`)
	out, r := check.Buffer[int32](t, c, 0, 0), kernel.Global(96, 64)
	check.OK(t, k.Enqueue(q, r, out))
	size := check.Get(k.SuggestedLocalSize(q, r))(t)
	check.Holds(t, q, out, int32(size[0]), int32(size[1]))
}

func TestKernelNamedAsABuiltInFunction(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, strings.Replace(add, " k(", " step(", 1), nil))(t)
	all, x := check.Get(kernel.All(p))(t), check.Buffer[int32](t, c, 0)
	defer func() { check.OK(t, kernel.CloseAll(all)) }()
	for _, k := range []*kernel.Kernel{check.Get(kernel.New(p, "step"))(t), all["step"], check.Get(all["step"].Clone())(t)} {
		check.Equal(t, []string{k.Name()}, "step")
		check.OK(t, k.Enqueue(q, kernel.Global(1), x, 1))
	}
	check.Holds(t, q, x, 3)
}
