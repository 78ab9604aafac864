package cl_test

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestSelectDevice(t *testing.T) {
	d := cltest.Device(t)
	all, platforms := check.Get(cl.Devices(cl.AllDevices))(t), check.Get(cl.Platforms())(t)
	siblings := check.Get(d.Platform().Devices(cl.AllDevices))(t)
	for _, spec := range []string{
		fmt.Sprint(slices.Index(all, d)),
		fmt.Sprintf("%d:%d", slices.Index(platforms, d.Platform()), slices.Index(siblings, d)),
		" " + strings.ToUpper(d.Name()) + " ",
	} {
		t.Setenv("OPENCL_DEVICE", spec)
		check.Equal(t, []*cl.Device{check.Get(cl.SelectDevice(spec))(t), check.Get(cl.DefaultDevice())(t)}, d, d)
	}
	for _, spec := range []string{fmt.Sprint(len(all)), "0:77", "no such thing"} {
		check.Fails(t, check.Err(cl.SelectDevice(spec)), cl.ErrNoDevice, spec, d.Name())
		t.Setenv("OPENCL_DEVICE", spec)
		check.Fails(t, check.Err(cl.DefaultDevice()), cl.ErrNoDevice, "OPENCL_DEVICE", d.Name())
	}
}

func TestGPUIsTheDefault(t *testing.T) {
	cltest.Device(t)
	t.Setenv("OPENCL_DEVICE", "")
	gpus := slices.DeleteFunc(check.Get(cl.Devices(cl.GPU))(t), func(d *cl.Device) bool { return d.Type()&cl.CPU != 0 })
	if len(gpus) == 0 {
		t.Skip("needs a GPU")
	}
	if d := check.Get(cl.DefaultDevice())(t); !slices.Contains(gpus, d) {
		t.Errorf("chose %v over %v", d, gpus)
	}
}

func TestNoDriver(t *testing.T) {
	if !check.IsChild() {
		check.OnLinux(t, "it sets the ICD loader's variables")
		cltest.Device(t)
		check.RunChild(t, "OCL_ICD_VENDORS="+t.TempDir(), "OCL_ICD_FILENAMES=")
		return
	}
	if n := len(check.Get(cl.Platforms())(t)) + len(check.Get(cl.Devices(cl.AllDevices))(t)); n != 0 {
		t.Errorf("found %d platforms and devices", n)
	}
	check.Fails(t, check.Err(cl.DefaultDevice()), cl.ErrNoDevice, "install", "pocl-opencl-icd")
}

func TestBrokenDriverIsNamed(t *testing.T) {
	cltest.Device(t)
	check.Intercept(t, "clGetDeviceIDs", func([]uintptr, func() uintptr) uintptr { return check.Result(cl.ErrOutOfHostMemory) })
	err := check.Err(cl.DefaultDevice())
	check.Fails(t, err, cl.ErrNoDevice, "clGetDeviceIDs")
	check.Fails(t, err, cl.ErrOutOfHostMemory)
	check.Fails(t, check.Err(cl.Devices(cl.AllDevices)), cl.ErrOutOfHostMemory)
}

func TestRootDevicesAreInterned(t *testing.T) {
	d := cltest.Device(t)
	check.OK(t, errors.Join(d.Close(), d.Platform().Close()))
	check.OK(t, d.Control(func(id raw.DeviceID) error {
		check.Equal(t, []*cl.Device{check.Get(cl.DeviceFromRaw(id))(t)}, d)
		return nil
	}))
	check.OK(t, d.Platform().Control(func(id raw.PlatformID) error {
		check.Equal(t, []*cl.Platform{check.Get(cl.PlatformFromRaw(id))(t)}, d.Platform())
		return nil
	}))
	if d.Name() == "" || d.Platform().Name() == "" || d.Version() < cl.MakeVersion(1, 2, 0) || d.HasExtension("cl_khr") {
		t.Errorf("%q of %q has version %v", d, d.Platform(), d.Version())
	}
	if !slices.Contains(check.Get(cl.Devices(d.Type()&^cl.DefaultType))(t), d) {
		t.Errorf("%v is not among the devices of type %v", d, d.Type())
	}
}

func TestNames(t *testing.T) {
	v := cl.MakeVersion(3, 1, 4095)
	check.Equal(t, []string{
		(cl.GPU | cl.DefaultType | 1<<40).String(), cl.AllDevices.String(), cl.DeviceType(0).String(),
		cl.Running.String(), cl.Status(-5).String(), cl.AffinityNUMA.String(), v.String(),
	}, "CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU | 0x10000000000", "CL_DEVICE_TYPE_ALL", "0",
		"CL_RUNNING", "CL_OUT_OF_RESOURCES (-5)", "CL_DEVICE_AFFINITY_DOMAIN_NUMA", "3.1.4095")
	if v >= cl.MakeVersion(3, 2, 0) || v <= cl.MakeVersion(2, 9, 9) {
		t.Error("versions do not compare")
	}
}

func TestSubDevices(t *testing.T) {
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	halves := check.TwoDevices(t, d)
	c := check.Get(cl.NewContext(halves...))(t)
	check.Equal(t, c.Devices(), halves...)
	queues := []*cl.Queue{check.Get(cl.NewQueue(c, halves[0], nil))(t), check.Get(cl.NewQueue(c, halves[1], nil))(t)}
	check.OK(t, errors.Join(halves[0].Close(), halves[1].Close()))
	check.Fails(t, check.Err(cl.NewQueue(c, halves[0], nil)), cl.ErrClosed)

	k := check.Kernel(t, c, `kernel void k(global int *x, int n) { x[0] = x[0] * 10 + n; }`)
	x := check.Buffer[int32](t, c, 0)
	var first *cl.Event
	check.OK(t, k.Enqueue(queues[0].Record(&first), kernel.Global(1), x, 1))
	defer first.Close()
	check.OK(t, k.Enqueue(queues[1].After(first), kernel.Global(1), x, 2))
	check.Holds(t, queues[1], x, 12)
}

func TestSubDeviceKeepsItsParent(t *testing.T) {
	d := cltest.Device(t)
	check.TwoDevices(t, d) // skips on one core
	parent := check.Get(d.PartitionByCounts(2))(t)[0]
	leaf := check.TwoDevices(t, parent)[0]
	check.OK(t, parent.Close())
	c := check.Get(cl.NewContext(leaf))(t)
	q, x := check.Get(cl.NewQueue(c, leaf, nil))(t), check.Buffer[int32](t, c, 1)
	check.OK(t, check.Kernel(t, c, appendDigit).Enqueue(q, kernel.Global(1), x, 2))
	check.Holds(t, q, x, 12)
}

func TestSubDeviceClosedUnderItsCommands(t *testing.T) {
	half := check.TwoDevices(t, cltest.Device(t))[0]
	c := check.Get(cl.NewContext(half))(t)
	q, x, destroyed := check.Get(cl.NewQueue(c, half, nil))(t), check.Buffer[int32](t, c, 1), make(chan struct{})
	p := check.Get(program.Build(c, `kernel void k(global int *x) { for (int i = 0; i < 10000000; i++) *x = *x * *x + i; }`, nil))(t)
	k := check.Get(kernel.New(p, "k"))(t)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x), k.Enqueue(q, kernel.Global(1)), memory.OnDestroy(x, func() { close(destroyed) })))
	check.OK(t, errors.Join(k.Close(), p.Close(), x.Close(), q.Close(), c.Close(), half.Close()))
	check.Receive(t, "the end of the commands", destroyed)
}

func TestCloneDevice(t *testing.T) {
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	check.Equal(t, []*cl.Device{check.Get(d.Clone())(t)}, d)
	var none *cl.Device
	check.Equal(t, []bool{d.Equal(d), d.Equal(none), none.Equal(none)}, true, false, false)

	halves := check.TwoDevices(t, d)
	clone := check.Get(halves[0].Clone())(t)
	check.OK(t, errors.Join(halves[0].Close(), halves[1].Close()))
	check.Fails(t, check.Err(halves[0].Clone()), cl.ErrClosed)
	check.Equal(t, []bool{halves[0].Equal(clone), halves[0].Equal(halves[1]), clone.Equal(d)}, true, false, false)
	c := check.Get(cl.NewContext(clone))(t)
	check.Holds(t, check.Get(cl.NewQueue(c, clone, nil))(t), check.Buffer[int32](t, c, 1), 1)
}

// A driver is apt to give a new sub-device the address of one that has been released.
func TestReleasedDeviceEqualsNoLaterOne(t *testing.T) {
	d := cltest.Device(t)
	runtime.LockOSThread() // for the same arena of C's allocator
	defer runtime.UnlockOSThread()
	var earlier []*cl.Device
	for range 20 {
		part := check.Get(d.PartitionByCounts(1))(t)[0]
		if check.OK(t, part.Close()); slices.ContainsFunc(earlier, part.Equal) {
			t.Fatal("a new sub-device equals an earlier one")
		}
		earlier = append(earlier, part)
	}
}

func TestCloneContext(t *testing.T) {
	c, q := check.Queue(t, nil)
	clone := check.Get(c.Clone())(t)
	check.OK(t, c.Close())
	check.Fails(t, check.Err(c.Clone()), cl.ErrClosed)
	check.Holds(t, q, check.Buffer[int32](t, clone, 1), 1)
}

func TestPartitionEqually(t *testing.T) {
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	parts := check.Get(d.PartitionEqually(1))(t)
	for _, part := range parts {
		if check.Get(part, nil)(t) == d || part.Platform() != d.Platform() {
			t.Errorf("%v is no sub-device", part)
		}
	}
	check.Fails(t, check.Err(d.PartitionEqually(len(parts)+1)), cl.ErrInvalidDevicePartitionCount, fmt.Sprint("the ", len(parts), " compute units"))
}

func TestPartitionByAffinityAsksFirst(t *testing.T) {
	d := cltest.Device(t)
	check.Intercept(t, "clCreateSubDevices", func([]uintptr, func() uintptr) uintptr {
		t.Error("the driver was called")
		return check.Result(cl.ErrInvalidValue)
	})
	check.Fails(t, check.Err(d.PartitionByAffinity(cl.AffinityL4Cache)), errors.ErrUnsupported)
}

func TestTimers(t *testing.T) {
	d := cltest.Device(t)
	before := check.Get(d.HostTimer())(t)
	check.NeedResults(t) // without a GPU, there is no clock to read
	device, host, err := d.Timers()
	check.OK(t, err)
	if after := check.Get(d.HostTimer())(t); device <= 0 || host < before || after < host {
		t.Errorf("the host's clock read %v, %v, %v and the device's %v", before, host, after, device)
	}
}

func TestUnloadCompiler(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.OK(t, q.Device().Platform().UnloadCompiler())
	x := check.Buffer[int32](t, c, 0)
	check.OK(t, check.Kernel(t, c, `kernel void k(global int *x) { x[0] = 7; }`).Enqueue(q, kernel.Global(1), x))
	check.Holds(t, q, x, 7)
}
