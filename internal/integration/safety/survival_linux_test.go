package safety

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"syscall"
	"testing"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/testutil/check"
)

// These are about what would end the process on PoCL.

// inChildOnPoCL reports whether the caller is that child.
func inChildOnPoCL(t *testing.T, env ...string) bool {
	if check.IsChild() {
		return true
	}
	if d := cltest.Device(t); d.Platform().Name() != "Portable Computing Language" || d.Type()&cl.CPU == 0 {
		check.Skip(t, "needs PoCL on a CPU")
	}
	check.RunChild(t, env...)
	return false
}

// limitAddresses leaves the process so many more bytes to map, until the test ends.
func limitAddresses(t *testing.T, spare uint64) {
	var pages uint64
	check.Get(fmt.Sscan(string(check.Get(os.ReadFile("/proc/self/statm"))(t)), &pages))(t)
	var before syscall.Rlimit
	check.OK(t, syscall.Getrlimit(syscall.RLIMIT_AS, &before))
	check.OK(t, syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: pages*uint64(os.Getpagesize()) + spare, Max: before.Max}))
	t.Cleanup(func() { check.OK(t, syscall.Setrlimit(syscall.RLIMIT_AS, &before)) })
}

func TestLackOfMemoryIsAnError(t *testing.T) {
	cltest.NoCheck(t) // the checker takes memory of Go's
	if !inChildOnPoCL(t) {
		return
	}
	const n, side = 1 << 26, 1 << 13 // 256 MiB of float32, of which no page is touched
	c, q := check.Queue(t, nil)
	r, m := check.Get(algo.New(c, q.Device(), nil))(t), check.Get(gemm.New[float32](c, q.Device(), nil))(t)
	keys, host := check.Get(memory.NewBuffer[float32](c, memory.Uninitialized, n))(t), make([]float32, n+2*side)
	check.OK(t, algo.EnqueueSort(r, q, algo.View[float32]{Data: keys, Len: 1 << 16})) // to compile takes memory too
	check.Get(m.Choose(gemm.Shape{M: 1, N: side, K: side}))(t)
	check.OK(t, q.Finish())
	runtime.GC()
	limitAddresses(t, 200<<20)

	image := memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: memory.UNormInt8}, Width: side, Height: side}
	for what, err := range map[string]error{
		"NewBuffer":     check.Err(memory.NewBuffer[float32](c, 0, n)),
		"NewBufferFrom": check.Err(memory.NewBufferFrom(c, 0, host)),
		"NewImage":      check.Err(memory.NewImage[byte](c, 0, image)),
		"NewSVM":        check.Err(memory.NewSVM[float32](c, 0, n)),
		"NewPinned":     check.Err(memory.NewPinned[float32](q, n)),
		"EnqueueSort":   algo.EnqueueSort(r, q, algo.All(keys)),
		"Gemm":          m.Gemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 1, side, side, 1, host[n:], side, host, side, 0, host[n+side:], side),
	} {
		if !errors.Is(err, cl.ErrOutOfHostMemory) && !errors.Is(err, cl.ErrMemObjectAllocationFailure) {
			t.Errorf("%s: %v", what, err)
		}
	}
	check.Holds(t, q, check.Get(memory.NewBuffer[int32](c, 0, 1))(t), 0)
}

func TestLargePrivateArray(t *testing.T) {
	if !inChildOnPoCL(t) {
		return
	}
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int *x) {
		int own[2048], i = get_global_id(0);
		for (int j = 0; j < 2048; j++) own[j] = j + i;
		barrier(CLK_GLOBAL_MEM_FENCE);
		x[i] = own[x[i]];
	}`)
	x := check.Get(memory.NewBuffer[int32](c, 0, 1<<13))(t)
	check.OK(t, k.Enqueue(q, kernel.Global(x.Len()), x))
	check.Holds(t, q, x, check.Count[int32](x.Len())...)
}

func TestPoCLWithoutItsCacheSaysSo(t *testing.T) {
	if !inChildOnPoCL(t, "POCL_CACHE_DIR=/proc/none", "OPENCL_DEVICE=") {
		return
	}
	d, err := cl.DefaultDevice()
	if err == nil {
		t.Skip("another driver has a device:", d)
	}
	check.Fails(t, err, cl.ErrNoDevice, "/proc/none", "POCL_CACHE_DIR")
}
