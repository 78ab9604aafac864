package kernel_test

import (
	"fmt"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// The compiler tells layouts through kernels' reqd_work_group_size. One that the device cannot
// run is illegal, and hangs Mesa's compiler for AMD's GPUs.
func TestLayoutProbeIsLegal(t *testing.T) {
	for _, limit := range []int{1, 2, 48, 256} {
		t.Run(fmt.Sprint(limit), func(t *testing.T) {
			c, _ := check.Queue(t, nil)
			k := check.Kernel(t, c, `typedef ushort16 wide; struct big { int4 x[100000001]; };
				kernel void k(global wide *w, global struct big *b) {}`)
			check.Intercept(t, "clGetDeviceInfo", func(args []uintptr, next func() uintptr) uintptr {
				result := next()
				if sizes := hook.Pointer[int](args[3]); uint32(args[1]) == raw.DEVICE_MAX_WORK_ITEM_SIZES && sizes != nil {
					*sizes = min(*sizes, limit)
				}
				return result
			})
			probes := 0
			check.Intercept(t, "clGetKernelWorkGroupInfo", func(args []uintptr, next func() uintptr) uintptr {
				result := next()
				if uint32(args[2]) == raw.KERNEL_COMPILE_WORK_GROUP_SIZE {
					probes++
					if size := unsafe.Slice(hook.Pointer[int](args[4]), 3); size[0]*size[1]*size[2] > limit {
						t.Errorf("a kernel requires groups of %v", size)
					}
				}
				return result
			})

			err := k.SetArg(0, buffer[float32](t, c, 8))
			if limit == 1 { // no size can tell anything, so the argument goes unchecked
				check.OK(t, err)
				return
			}
			check.Fails(t, err, cl.ErrInvalidArgValue, "wide is ushort16")
			check.Fails(t, k.SetArg(1, buffer[particle](t, c, 1)), cl.ErrInvalidArgValue, "struct big has 1600000016 bytes")
			if probes == 0 {
				t.Error("the test saw no probe")
			}
		})
	}
}
