package info

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

func TestOwnKeys(t *testing.T) {
	d := cltest.Device(t)
	units, sizes := must(DeviceMaxComputeUnits.Get(d))(t), must(DeviceMaxWorkItemSizes.Get(d))(t)
	type count uint32
	type extent struct{ X, Y, Z int }
	is(DeviceKey[count](raw.DEVICE_MAX_COMPUTE_UNITS).Get(d))(t, count(units))
	is(DeviceKey[[]byte](raw.DEVICE_MAX_COMPUTE_UNITS).Get(d))(t, binary.NativeEndian.AppendUint32(nil, units))
	is(DeviceKey[extent](raw.DEVICE_MAX_WORK_ITEM_SIZES).Get(d))(t, extent{sizes[0], sizes[1], sizes[2]})
	is(DeviceKey[raw.PlatformID](raw.DEVICE_PLATFORM).Get(d))(t, rawOf(t, d.Platform().Control))
}

func TestUnknownKey(t *testing.T) {
	d := cltest.Device(t)
	const unassigned = 0x7FFF
	fails(DeviceKey[uint32](unassigned).Get(d))(t, errors.ErrUnsupported, cl.ErrInvalidValue)
	fails(DeviceKey[string](unassigned).Get(d))(t, errors.ErrUnsupported, cl.ErrInvalidValue)
	fails(DeviceKey[Value](unassigned).Get(d))(t, errors.ErrUnsupported, cl.ErrInvalidValue)

	// No device is both NVIDIA's and AMD's.
	key, extension := DeviceWarpSizeNV, "cl_nv_device_attribute_query"
	if d.HasExtension(extension) {
		key, extension = DeviceWavefrontWidthAMD, "cl_amd_device_attribute_query"
	}
	if _, err := key.Get(d); !strings.Contains(fmt.Sprint(err), extension) {
		t.Errorf("got %v, want an error that names %s", err, extension)
	}

	// A key that the driver knows and the table does not gives bytes.
	v, err := get[Value](&family{}, raw.DEVICE_ADDRESS_BITS, core.RefOf(core.State(d)), raw.GetDeviceInfo)
	bits := must(DeviceAddressBits.Get(d))(t)
	is(v, err)(t, Value{TypeBytes, binary.NativeEndian.AppendUint32(nil, bits)})
}

// refused checks an error that is the caller's fault, and not the driver's lack.
func refused[T any](got T, err error) func(*testing.T, string) {
	return func(t *testing.T, want string) {
		t.Helper()
		fails(got, err)(t)
		if !strings.Contains(fmt.Sprint(err), want) || errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestWrongSize(t *testing.T) {
	d := cltest.Device(t)
	refused(DeviceKey[uint64](DeviceMaxComputeUnits).Get(d))(t, "4 bytes is the wrong size for uint64")
	refused(DeviceKey[uint32](DeviceGlobalMemSize).Get(d))(t, "8 bytes is the wrong size for uint32")
	refused(DeviceKey[bool](DeviceMaxWorkGroupSize).Get(d))(t, "8 bytes is the wrong size for bool")
	refused(DeviceKey[[2]int](DeviceMaxWorkItemSizes).Get(d))(t, "24 bytes is the wrong size for [2]int")
	refused(DeviceKey[[]int](DeviceMaxComputeUnits).Get(d))(t, "4 bytes is the wrong size for []int")
}

// Each of these would have a number followed as an address, or has no C type.
func TestUnreadableTypes(t *testing.T) {
	o := newObjects(t)
	const key, want = raw.DEVICE_GLOBAL_MEM_SIZE, "cannot be read as"
	refused(DeviceKey[*cl.Context](key).Get(o.device))(t, want)
	refused(DeviceKey[*cl.Device](DevicePlatform).Get(o.device))(t, want)
	refused(DeviceKey[[]*cl.Device](key).Get(o.device))(t, want)
	refused(DeviceKey[memory.Object](key).Get(o.device))(t, want)
	refused(DeviceKey[[]string](key).Get(o.device))(t, want)
	refused(DeviceKey[[][]byte](key).Get(o.device))(t, want)
	refused(DeviceKey[*int](key).Get(o.device))(t, want)
	refused(DeviceKey[any](key).Get(o.device))(t, want)
	refused(DeviceKey[struct{}](key).Get(o.device))(t, want)
	refused(DeviceKey[[]struct{}](key).Get(o.device))(t, want)
	refused(DeviceKey[struct{ hidden uint64 }](key).Get(o.device))(t, want)
	refused(DeviceKey[struct{ P *byte }](key).Get(o.device))(t, want)
	refused(ProgramKey[uint64](ProgramBinaries).Get(o.program))(t, want)
	refused(ProgramKey[[]byte](ProgramBinaries).Get(o.program))(t, want)
}

func TestValueTypes(t *testing.T) {
	o := newObjects(t)
	is(DeviceKey[Value](DeviceAvailable).Get(o.device))(t, Value{TypeBool, true})
	is(KernelKey[Value](KernelFunctionName).Get(o.foo))(t, Value{TypeString, "foo"})
	is(MemKey[Value](MemSize).Get(o.buffer))(t, Value{TypeSize, 4096})
	is(MemKey[Value](MemAssociatedMemObject).Get(o.buffer))(t, Value{TypeHandle, nil})
	is(WorkGroupKey[Value](KernelCompileWorkGroupSize).Get(o.foo, o.device))(t, Value{TypeSizes, [3]int{4, 2, 1}})

	want := map[fmt.Stringer]Type{
		DeviceAvailable: TypeBool, DeviceVendorID: TypeUint32, DeviceGlobalMemSize: TypeUint64, MemSize: TypeSize,
		MemHostPtr: TypePointer, ProfilingCommandEnd: TypeDuration, DeviceNumericVersion: TypeVersion,
		DeviceName: TypeString, DeviceUUID: TypeUUID, DeviceLUID: TypeLUID, ImageFormat: TypeImageFormat,
		ProgramBuildStatus: TypeStatus, EventCommandExecutionStatus: TypeStatus, MemType: TypeEnum, MemFlags: TypeBits,
		DevicePCIBusInfoKHR: TypeStruct, QueueContext: TypeHandle, ProgramIL: TypeBytes, ProgramBinaries: TypeBinaries,
		DeviceSPIRVCapabilities: TypeUint32s, MemProperties: TypeUint64s, DeviceMaxWorkItemSizes: TypeSizes,
		ContextProperties: TypePointers, DeviceSPIRVExtensions: TypeStrings, DeviceOpenCLCFeatures: TypeNameVersions,
		ContextDevices: TypeList,
	}
	got := map[string]Type{}
	for _, k := range o.everyKey() {
		if got[k.name] = classify(k.result); got[k.name] == TypeInvalid {
			t.Errorf("%s has no Type", k.name)
		}
	}
	for key, typ := range want {
		if got[key.String()] != typ {
			t.Errorf("%v is of type %v, want %v", key, got[key.String()], typ)
		}
	}
}

func TestValueString(t *testing.T) {
	for _, c := range []struct {
		v    any
		want string
	}{
		{[]int{1, 2}, "1, 2"}, {[]byte{1, 0xab}, "01ab"}, {[]uintptr{0x1084, 0}, "0x1084, 0x0"},
		{[][]byte{nil, {1, 2}}, "0 bytes, 2 bytes"}, {(*cl.Device)(nil), "none"}, {new(cl.Context), "*cl.Context"},
		{[]PartitionScheme{DevicePartitionEqually}, "CL_DEVICE_PARTITION_EQUALLY"}, {[]string(nil), ""},
	} {
		is(Value{v: c.v}.String(), nil)(t, c.want)
	}
}

func TestFixedSizesDoNotAllocate(t *testing.T) {
	if build, _ := debug.ReadBuildInfo(); slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		t.Skip("the race detector makes sync.Pool drop items")
	}
	o := newObjects(t)
	if hook.Current.Load() != nil {
		t.Skip("this driver's calls are serialised, which allocates")
	}
	_, noSubGroups := KernelMaxNumSubGroups.Get(o.bar, o.device)
	var err error
	allocs := testing.AllocsPerRun(20, func() {
		err = cmp.Or(err, errorOf(DeviceGlobalMemSize.Get(o.device)))
		err = cmp.Or(err, errorOf(DeviceAvailable.Get(o.device)))
		err = cmp.Or(err, errorOf(ContextNumDevices.Get(o.context)))
		err = cmp.Or(err, errorOf(QueueProperties.Get(o.queue)))
		err = cmp.Or(err, errorOf(MemSize.Get(o.buffer)))
		err = cmp.Or(err, errorOf(ProgramNumKernels.Get(o.program)))
		err = cmp.Or(err, errorOf(ProgramBuildStatus.Get(o.program, o.device)))
		err = cmp.Or(err, errorOf(KernelNumArgs.Get(o.foo)))
		err = cmp.Or(err, errorOf(KernelArgAddressQualifier.Get(o.foo, 1)))
		err = cmp.Or(err, errorOf(KernelCompileWorkGroupSize.Get(o.foo, o.device)))
		err = cmp.Or(err, errorOf(EventCommandExecutionStatus.Get(o.event)))
		err = cmp.Or(err, errorOf(ProfilingCommandEnd.Get(o.event)))
		if o.image != nil {
			err = cmp.Or(err, errorOf(ImageFormat.Get(o.image)))
		}
		if noSubGroups == nil {
			err = cmp.Or(err, errorOf(KernelSubGroupCountForNDRange.Get(o.bar, o.device, 8, 2)))
		}
	})
	if allocs != 0 || err != nil {
		t.Errorf("%v allocations, error %v", allocs, err)
	}
}

func errorOf[T any](_ T, err error) error { return err }

// Queries race with each other, with new arguments and with Close.
func TestConcurrentUse(t *testing.T) {
	o := newObjects(t)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for {
				size, err := KernelCompileWorkGroupSize.Get(o.foo, o.device)
				if errors.Is(err, cl.ErrClosed) {
					return
				}
				is(size, err)(t, [3]int{4, 2, 1})
				is(MemSize.Get(o.buffer))(t, 4096)
				if _, err := KernelLocalMemSize.Get(o.foo, o.device); err != nil && !errors.Is(err, cl.ErrClosed) {
					t.Error(err)
				}
				if t.Failed() {
					return
				}
			}
		})
	}
	for i := range 5000 {
		if err := o.foo.SetArg(2, kernel.LocalMem(4+i%2*4)); err != nil {
			t.Error(err)
			break
		}
	}
	o.foo.Close()
	wg.Wait()
}

func BenchmarkGet(b *testing.B) {
	d := cltest.Device(b)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := DeviceMaxComputeUnits.Get(d); err != nil {
			b.Fatal(err)
		}
	}
}
