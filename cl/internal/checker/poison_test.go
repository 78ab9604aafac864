package checker_test

import (
	"errors"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestReadOfUnwrittenMemory(t *testing.T) {
	c, q := checked(t)
	x, got := check.Get(memory.NewBuffer[int32](c, memory.Uninitialized, side))(t), make([]int32, side)
	check.Fails(t, copyKernel(t, c).Enqueue(q, kernel.Global(side), zeros(t, c, side), x), cl.ErrCheck, "kernel k", "may read in", "not zeroed")
	check.OK(t, storeKernel(t, c).Enqueue(q, kernel.Global(side-1), x, 0, 1))
	check.OK(t, x.Read(q, 0, got[:side-1]))
	check.Fails(t, x.Read(q, 0, got), cl.ErrCheck, "poison_test.go", "element 63", "never written")
}

func TestReadOfUnwrittenSVM(t *testing.T) {
	c, q := checked(t)
	x := check.Get(memory.NewSVM[int32](c, memory.Uninitialized, side))(t)
	check.OK(t, x.Write(q, 0, make([]int32, 9)))
	check.Fails(t, x.Read(q, 0, make([]int32, side)), cl.ErrCheck, "element 9")
}

func TestPoisonFollowsASum(t *testing.T) {
	c, q := checked(t)
	k := check.Kernel(t, c, `kernel void k(global float *sum) { sum[get_global_id(0)] += 1; }`)
	sum := check.Get(memory.NewBuffer[float32](c, memory.Uninitialized, side))(t)
	check.OK(t, k.Enqueue(q, kernel.Global(side), sum))
	check.Fails(t, sum.Read(q, 0, make([]float32, side)), cl.ErrCheck, "element 0")
}

func TestReadOfWhatAPoolsBufferHeld(t *testing.T) {
	c, q := checked(t)
	pool, got := check.Get(memory.NewPool[int32](c, 1<<20))(t), make([]int32, side)
	x := check.Get(pool.Get(q, side))(t)
	check.OK(t, errors.Join(x.EnqueueFill(q, 0, side, 1), pool.Put(q, x)))
	x = check.Get(pool.Get(q, side))(t)
	check.OK(t, errors.Join(x.EnqueueFill(q, 0, 3, 1), x.Read(q, 0, got[:3])))
	check.Fails(t, x.Read(q, 0, got), cl.ErrCheck, "element 3")
}

func TestPaddingNeedsNoWrite(t *testing.T) {
	c, q := checked(t)
	k := check.Kernel(t, c, `kernel void k(global float *xyz) { vstore3((float3)1, 0, xyz + 4 * get_global_id(0)); }`)
	points, got := check.Get(memory.NewBuffer[[4]float32](c, memory.Uninitialized, side))(t), make([][4]float32, side)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(side-1), points), points.Read(q, 0, got[:side-1])))
	check.Fails(t, points.Read(q, 0, got), cl.ErrCheck, "element 63")
}
