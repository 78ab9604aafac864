package info

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

// promises reports whether o's device must answer k.
func (o *objects) promises(k dynamicKey) bool {
	if k.family == &subGroupFamily {
		if n, _ := DeviceMaxNumSubGroups.Get(o.device); n == 0 {
			return false
		}
	}
	switch k.name {
	case KernelGlobalWorkSize.String(): // only built-in kernels have one
		return false
	case QueueDeviceDefault.String(): // Intel has no answer until there is one
		return false
	case KernelCompileSubGroupSizeINTEL.String(): // PoCL 7.1 lists the extension without it
		return false
	}
	for from := range strings.SplitSeq(k.from, " or ") {
		version, isCore := strings.CutPrefix(from, "OpenCL ")
		if isCore && version+".0" <= o.device.Version().String() || o.device.HasExtension(from) {
			return true
		}
	}
	return false
}

// nvidiaFaults lists what NVIDIA's driver 580 promises and refuses, or answers with the wrong size.
var nvidiaFaults = []string{
	"CL_PLATFORM_SEMAPHORE_TYPES_KHR", "CL_DEVICE_SEMAPHORE_TYPES_KHR", "CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR",
	"CL_QUEUE_DEVICE_DEFAULT", "CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE",
}

// intelGPUFault is what Intel's GPU driver 26.27 promises and refuses.
const intelGPUFault = "CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR"

// The driver checks the table: a key that has a wrong size, or is in the wrong
// family, fails here.
func TestEveryKey(t *testing.T) {
	o := newObjects(t)
	answered := 0
	for _, k := range o.everyKey() {
		v, err := k.get()
		closeHandles(v)
		switch {
		case k.family == &pipeFamily && o.pipe == nil,
			(k.family == &imageFamily || k.family == &samplerFamily) && o.image == nil:
			fails(v, err)(t, cl.ErrClosed)
		case k.name == QueueSize.String() || k.name == MemDeviceAddressEXT.String():
			// These need an object made for the purpose.
		case err != nil && o.device.HasExtension("cl_nv_device_attribute_query") && slices.Contains(nvidiaFaults, k.name):
		case err != nil && o.device.Platform().Name() == "Intel(R) OpenCL Graphics" && k.name == intelGPUFault:
		case err == nil:
			answered++
			if x := v.Any(); x != nil && !reflect.TypeOf(x).AssignableTo(k.result) || v.Type() == TypeInvalid {
				t.Errorf("%s: got a %T of type %v, want a %v", k.name, x, v.Type(), k.result)
			}
		case o.promises(k) || !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), k.name):
			t.Error(err)
		}
	}
	t.Log(answered, "keys answered")
}

func TestNilZeroAndClosedHandles(t *testing.T) {
	o := newObjects(t)
	// Platforms and root devices are never closed.
	closed := *o
	closed.platform, closed.device = nil, nil
	for _, h := range []any{o.context, o.queue, o.buffer, o.image, o.pipe, o.sampler, o.program, o.foo, o.bar, o.event} {
		closeHandles(h)
	}
	zero := objects{
		new(cl.Platform), new(cl.Device), new(cl.Context), new(cl.Queue), new(memory.Buffer[float32]),
		new(memory.Image[uint8]), new(memory.Pipe), new(memory.Sampler), new(program.Program),
		new(kernel.Kernel), new(kernel.Kernel), new(cl.Event),
	}
	for _, o := range []*objects{{}, &zero, &closed} {
		for _, k := range o.everyKey() {
			fails(k.get())(t, cl.ErrClosed)
		}
	}
	fails(MemSize.Get(nil))(t, cl.ErrClosed)
	fails(ImageWidth.Get(nil))(t, cl.ErrClosed)
}

func TestKeysKnowTheirNames(t *testing.T) {
	for key, want := range map[fmt.Stringer]string{
		DeviceName:                      "CL_DEVICE_NAME",
		DeviceKey[Value](0x102B):        "CL_DEVICE_NAME",
		DeviceMaxWorkGroupSizes:         "CL_DEVICE_MAX_WORK_ITEM_SIZES",
		DeviceUUID:                      "CL_DEVICE_UUID",
		DeviceComputeCapabilityMajorNV:  "CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV",
		KernelArgTypeName:               "CL_KERNEL_ARG_TYPE_NAME",
		DeviceKey[uint32](0x4008):       "0x4008",
		PlatformKey[string](DeviceName): "0x102B",
	} {
		if got := key.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	names := map[string]bool{}
	for _, k := range new(objects).everyKey() {
		if !strings.HasPrefix(k.name, "CL_") || names[k.name] {
			t.Errorf("%s is listed twice, or has no name", k.name)
		}
		names[k.name] = true
	}
}

func TestEnumsAndStructsPrint(t *testing.T) {
	for v, want := range map[fmt.Stringer]string{
		FPDenorm | FPFMA:          "CL_FP_DENORM | CL_FP_FMA",
		FPInfNaN | 1<<40:          "CL_FP_INF_NAN | 0x10000000000",
		FPConfig(0):               "0",
		KernelArgTypeNone:         "CL_KERNEL_ARG_TYPE_NONE",
		BuildError:                "CL_BUILD_ERROR",
		NoCache:                   "CL_NONE",
		CommandType(0x7777):       "0x7777",
		Type(-1):                  "Type(-1)",
		Value{}:                   "none",
		UUID{0: 0xab, 15: 1}:      "ab000000-0000-0000-0000-000000000001",
		LUID{1, 7: 0xff}:          "01000000000000ff",
		PCIAddress{1, 59, 0, 2}:   "0001:3b:00.2",
		TopologyAMD{Bus: 3}:       "",
		NameVersion{1 << 22, "x"}: "x 1.0.0",
	} {
		if got := v.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
