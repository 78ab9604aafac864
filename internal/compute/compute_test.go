package compute_test

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

func open(t *testing.T) (*compute.Device, *cl.Queue) {
	c, q := check.Queue(t, nil)
	d, err := compute.Library{Name: "test", Owner: "tester"}.Open(c, q.Device(), "")
	check.OK(t, err)
	t.Cleanup(func() { check.OK(t, d.Close()) })
	return d, q
}

func TestOnceMakesOneValue(t *testing.T) {
	d, _ := open(t)
	var made atomic.Int32
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			if n, err := compute.Once(d, "key", func() (int32, error) { return made.Add(1), nil }); n != 1 || err != nil {
				t.Errorf("got %d, %v", n, err)
			}
		})
	}
	callers.Wait()
	check.OK(t, d.Close())
	check.Fails(t, check.Err(compute.Once(d, "key", func() (int32, error) { return 0, nil })), cl.ErrClosed, "tester")
}

func TestIsShortage(t *testing.T) {
	logged := func(text string) error {
		return &program.BuildError{Err: cl.ErrBuildProgramFailure, Logs: []program.Log{{Text: text}}}
	}
	for err, want := range map[error]bool{
		logged("LLVM ERROR: out of memory"): true, logged("error: expected ';'"): false,
		cl.ErrMemObjectAllocationFailure: true, compute.ErrOverLimit: false, errors.ErrUnsupported: false,
	} {
		if compute.IsShortage(err) != want {
			t.Errorf("for %v, got %v", err, !want)
		}
	}
}

func TestOnlyARefusalIsRemembered(t *testing.T) {
	for code, remembered := range map[cl.Code]bool{cl.ErrBuildProgramFailure: true, cl.ErrOutOfHostMemory: false} {
		t.Run(code.Error(), func(t *testing.T) {
			d, _ := open(t)
			builds, first := 0, 0
			check.Intercept(t, "clBuildProgram", func([]uintptr, func() uintptr) uintptr {
				builds++
				return check.Result(code)
			})
			for range 2 {
				_, err := d.Kernel(compute.Source{Text: "kernel void k(void) {}"}, "k")
				check.Fails(t, err, code)
				first = cmp.Or(first, builds)
			}
			if (builds == first) != remembered {
				t.Errorf("%d builds at first, and %d in all", first, builds)
			}
		})
	}
}

func TestScratchIsBounded(t *testing.T) {
	d, q := open(t)
	d.MaxScratch = 512
	err := d.Run(q, func(c *compute.Chain) error {
		check.OK(t, check.Err(c.Scratch(512)))
		return check.Err(c.Scratch(513))
	})
	check.Fails(t, err, compute.ErrOverLimit, "513 bytes")
}

// zink says 1 of any GPU, and Mesa's driver for Apple's says 0 without one.
func TestGPUThatReportsTooFewUnits(t *testing.T) {
	if !check.Imitating(t, "lazy") {
		return
	}
	for _, reported := range []uint32{0, 1} {
		check.Intercept(t, "clGetDeviceInfo", func(args []uintptr, next func() uintptr) uintptr {
			result := next()
			if units := hook.Pointer[uint32](args[3]); args[1] == raw.DEVICE_MAX_COMPUTE_UNITS && units != nil {
				*units = reported
			}
			return result
		})
		d, _ := open(t)
		check.Equal(t, []int{d.ComputeUnits}, 16) // for its 4 GiB
	}
}
