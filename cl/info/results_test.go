package info

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestPlatformAndDevice(t *testing.T) {
	cltest.EachDevice(t, func(t *testing.T, d *cl.Device) {
		is(PlatformName.Get(d.Platform()))(t, d.Platform().Name())
		is(DeviceType.Get(d))(t, d.Type())
		is(DeviceAvailable.Get(d))(t, true)
		is(DeviceParentDevice.Get(d))(t, nil)
		if name := must(DeviceName.Get(d))(t); strings.TrimSpace(name) != d.Name() {
			t.Errorf("the name is %q", name)
		}
		if p := must(DevicePlatform.Get(d))(t); p != d.Platform() {
			t.Errorf("the platform is %p, want %p", p, d.Platform())
		}
		sizes := must(DeviceMaxWorkItemSizes.Get(d))(t)
		is(DeviceMaxWorkItemDimensions.Get(d))(t, uint32(len(sizes)))
		if config := must(DeviceSingleFPConfig.Get(d))(t); config&FPInfNaN == 0 {
			t.Errorf("float has only %v", config)
		}
		if d.Version() < cl.MakeVersion(3, 0, 0) {
			return
		}
		if v := must(DeviceNumericVersion.Get(d))(t); v < d.Version() || v.Minor() != d.Version().Minor() {
			t.Errorf("the version is %v, want %v", v, d.Version())
		}
		for _, e := range must(DeviceExtensionsWithVersion.Get(d))(t) {
			if !d.HasExtension(e.Name) {
				t.Errorf("%q is not among the extensions", e.Name)
			}
		}
	})
}

func TestSPIRVStrings(t *testing.T) {
	d := cltest.Device(t)
	if d.Version() < cl.MakeVersion(3, 1, 0) && !d.HasExtension("cl_khr_spirv_queries") {
		check.Skip(t, "the device has no SPIR-V queries")
	}
	if sets := must(DeviceSPIRVExtendedInstructionSets.Get(d))(t); !slices.Contains(sets, "OpenCL.std") {
		t.Errorf("the instruction sets are %q", sets)
	}
}

func TestMemory(t *testing.T) {
	o := newObjects(t)
	is(MemType.Get(o.buffer))(t, memory.TypeBuffer)
	is(MemFlags.Get(o.buffer))(t, memory.ReadOnly)
	is(MemSize.Get(o.buffer))(t, 4096)
	is(MemSize.Get(struct{ *memory.Buffer[float32] }{o.buffer}))(t, 4096)
	is(MemAssociatedMemObject.Get(o.buffer))(t, nil)

	sub := must(o.buffer.Sub(0, 512, 16))(t)
	is(MemOffset.Get(sub))(t, 2048)
	parent := must(MemAssociatedMemObject.Get(sub))(t)
	is(rawOf(t, parent.Control), nil)(t, rawOf(t, o.buffer.Control))

	host := make([]float32, 1024)
	shared := must(memory.NewBufferFrom(o.context, memory.UseHostPtr, host))(t)
	is(MemHostPtr.Get(shared))(t, uintptr(unsafe.Pointer(&host[0])))
}

func TestImageAndSampler(t *testing.T) {
	o := newObjects(t)
	if o.image == nil {
		check.Skip(t, "the device has no images")
	}
	is(MemType.Get(o.image))(t, memory.Image2D)
	is(ImageFormat.Get(o.image))(t, rgba8)
	is(ImageElementSize.Get(o.image))(t, 4)
	is(ImageWidth.Get(o.image))(t, 5)
	is(ImageHeight.Get(o.image))(t, 3)
	is(SamplerNormalizedCoords.Get(o.sampler))(t, true)
	is(SamplerAddressingMode.Get(o.sampler))(t, memory.AddressRepeat)
	is(SamplerFilterMode.Get(o.sampler))(t, memory.FilterLinear)
}

func TestPipe(t *testing.T) {
	o := newObjects(t)
	if o.pipe == nil {
		check.Skip(t, "the device has no pipes")
	}
	is(MemType.Get(o.pipe))(t, memory.TypePipe)
	is(PipePacketSize.Get(o.pipe))(t, 8)
	is(PipeMaxPackets.Get(o.pipe))(t, 16)
}

func TestQueueAndEvents(t *testing.T) {
	o := newObjects(t)
	is(QueueProperties.Get(o.queue))(t, QueueProfilingEnable)
	is(EventCommandType.Get(o.event))(t, CommandFillBuffer)
	is(EventCommandExecutionStatus.Get(o.event))(t, cl.Complete)
	var times []time.Duration
	for _, k := range []ProfilingKey[time.Duration]{ProfilingCommandQueued, ProfilingCommandStart, ProfilingCommandEnd} {
		times = append(times, must(k.Get(o.event))(t))
	}
	if check.Computes() && (!slices.IsSorted(times) || times[2] == 0) { // no device, no device's clock
		t.Errorf("queued, started and ended at %v", times)
	}

	user := must(cl.NewUserEvent(o.context))(t)
	is(EventCommandType.Get(user))(t, CommandUser)
	is(EventCommandQueue.Get(user))(t, nil)
	fails(ProfilingCommandEnd.Get(user))(t, cl.ErrProfilingInfoNotAvailable)
	if err := user.Fail(cl.ErrOutOfResources); err != nil {
		t.Fatal(err)
	}
	is(EventCommandExecutionStatus.Get(user))(t, cl.Status(cl.ErrOutOfResources))
}

func TestOnDeviceQueue(t *testing.T) {
	cltest.CheckLeaks(t)
	c, host := cltest.Queue(t, nil, nil)
	q := optional(cl.NewQueue(c, host.Device(), &cl.QueueOptions{DeviceDefault: true, Size: 1 << 14}))(t)
	if q == nil {
		check.Skip(t, "the device has no on-device queues")
	}
	is(QueueSize.Get(q))(t, 1<<14)
	def := must(QueueDeviceDefault.Get(host))(t)
	is(rawOf(t, def.Control), nil)(t, rawOf(t, q.Control))
}

func TestProgram(t *testing.T) {
	o := newObjects(t)
	if text := must(ProgramSource.Get(o.program))(t); strings.TrimSpace(text) != strings.TrimSpace(source) {
		t.Errorf("the source is %q", text)
	}
	is(ProgramNumKernels.Get(o.program))(t, 2)
	is(ProgramBuildStatus.Get(o.program, o.device))(t, BuildSuccess)
	is(ProgramBinaryType.Get(o.program, o.device))(t, ProgramBinaryTypeExecutable)
	if flags := must(ProgramBuildOptions.Get(o.program, o.device))(t); !strings.Contains(flags, "-DANSWER=42") {
		t.Errorf("the flags are %q", flags)
	}

	binaries := must(ProgramBinaries.Get(o.program))(t)
	is(ProgramBinarySizes.Get(o.program))(t, []int{len(binaries[0])})
	loaded := must(program.FromBinaries(o.context, []program.Binary{{Device: o.device, Data: binaries[0]}}, nil))(t)
	is(KernelNumArgs.Get(must(kernel.New(loaded, "foo"))(t)))(t, 4)
}

func TestKernel(t *testing.T) {
	o := newObjects(t)
	is(KernelFunctionName.Get(o.foo))(t, "foo")
	is(KernelCompileWorkGroupSize.Get(o.foo, o.device))(t, [3]int{4, 2, 1})
	is(KernelCompileWorkGroupSize.Get(o.bar, o.device))(t, [3]int{})
	if n := must(KernelWorkGroupSize.Get(o.bar, o.device))(t); n < 1 || n > must(DeviceMaxWorkGroupSize.Get(o.device))(t) {
		t.Errorf("the largest work-group is %d", n)
	}
	for i, want := range []struct {
		name, typeName string
		address        AddressQualifier
	}{
		{"out", "float*", KernelArgAddressGlobal},
		{"table", "int*", KernelArgAddressConstant},
		{"tile", "float*", KernelArgAddressLocal},
		{"n", "uint", KernelArgAddressPrivate},
	} {
		is(KernelArgName.Get(o.foo, i))(t, want.name)
		is(KernelArgTypeName.Get(o.foo, i))(t, want.typeName)
		is(KernelArgAddressQualifier.Get(o.foo, i))(t, want.address)
	}
	is(KernelArgTypeQualifier.Get(o.foo, 0))(t, KernelArgTypeRestrict)
	for _, i := range []int{-1, 4, 1 << 32} {
		fails(KernelArgName.Get(o.foo, i))(t, cl.ErrInvalidArgIndex)
	}
	fails(KernelWorkGroupSize.Get(o.foo, nil))(t, cl.ErrClosed)
	fails(ProgramBuildLog.Get(o.program, nil))(t, cl.ErrClosed)
}

func TestSubGroups(t *testing.T) {
	o := newObjects(t)
	local, err := KernelLocalSizeForSubGroupCount.Get(o.bar, o.device, 1)
	if errors.Is(err, errors.ErrUnsupported) {
		check.Skip(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
	is(KernelSubGroupCountForNDRange.Get(o.bar, o.device, local[:]...))(t, 1)
	is(KernelMaxSubGroupSizeForNDRange.Get(o.bar, o.device, local[0]))(t, local[0])
	is(KernelLocalSizeForSubGroupCount.Get(o.bar, o.device, 1<<31-1))(t, [3]int{})
}

func TestSubGroupInput(t *testing.T) {
	o := newObjects(t)
	for _, input := range [][]int{nil, {0}, {-1}, {8, 0}, {1, 1, 1, 1}, {1 << 31}, {1 << 16, 1 << 16}, {1 << 32, 1 << 32}} {
		fails(KernelSubGroupCountForNDRange.Get(o.bar, o.device, input...))(t, cl.ErrInvalidValue)
		fails(KernelLocalSizeForSubGroupCount.Get(o.bar, o.device, input...))(t, cl.ErrInvalidValue)
	}
	if _, err := KernelMaxNumSubGroups.Get(o.bar, o.device, 8); !strings.Contains(fmt.Sprint(err), "must be nothing") {
		t.Errorf("with an input that it does not take: %v", err)
	}
}

// No driver at hand is that old, so the device's recorded version is lowered.
func TestOlderVersions(t *testing.T) {
	o := newObjects(t)
	d := core.State(o.device)
	defer func(v clversion.Version) { d.Version = v }(d.Version)

	want, _ := KernelSubGroupCountForNDRange.Get(o.bar, o.device, 64)
	d.Version = clversion.V20
	got, err := KernelSubGroupCountForNDRange.Get(o.bar, o.device, 64)
	if strings.Contains(fmt.Sprint(err), "lacks this function") || !d.Has("cl_khr_subgroups") && !d.Has("cl_intel_subgroups") {
		fails(got, err)(t, errors.ErrUnsupported)
	} else {
		t.Log("asked through clGetKernelSubGroupInfoKHR")
		is(got, err)(t, want)
	}

	d.Version = clversion.Make(1, 1, 0)
	fails(KernelArgName.Get(o.foo, 0))(t, errors.ErrUnsupported)
}

func TestSubDevices(t *testing.T) {
	subs, root := twoDevices(t), cltest.Device(t)
	if schemes := must(DevicePartitionProperties.Get(root))(t); !slices.Contains(schemes, DevicePartitionByCounts) {
		t.Errorf("the schemes are %v", schemes)
	}
	is(DeviceMaxComputeUnits.Get(subs[1]))(t, 1)
	if parent := must(DeviceParentDevice.Get(subs[1]))(t); parent != root {
		t.Errorf("the parent is %p, want %p", parent, root)
	}
	if list := must(DevicePartitionType.Get(subs[1]))(t); len(list) == 0 || list[0] != raw.DEVICE_PARTITION_BY_COUNTS {
		t.Errorf("the partition is %#x", list)
	}

	c := must(cl.NewContext(subs[0]))(t)
	p := must(program.Build(c, source, nil))(t)
	k := must(kernel.New(p, "bar"))(t)
	is(KernelCompileWorkGroupSize.Get(k, subs[0]))(t, [3]int{})
	fails(KernelWorkGroupSize.Get(k, subs[1]))(t, cl.ErrInvalidDevice)
	fails(KernelMaxNumSubGroups.Get(k, subs[1]))(t, cl.ErrInvalidDevice)
	fails(ProgramBuildLog.Get(p, subs[1]))(t, cl.ErrInvalidDevice)

	subs[1].Close()
	fails(DeviceName.Get(subs[1]))(t, cl.ErrClosed)
}

func twoDevices(t *testing.T) []*cl.Device {
	root := cltest.Device(t)
	cltest.CheckLeaks(t)
	if n, _ := DevicePartitionMaxSubDevices.Get(root); n < 2 {
		check.Skip(t, "the device cannot be split in two")
	}
	return must(root.PartitionByCounts(1, 1))(t)
}
