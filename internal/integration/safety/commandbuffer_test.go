package safety

import (
	"errors"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// TestCommandBuffer reaches an extension from the safe handles, and comes back.
func TestCommandBuffer(t *testing.T) {
	c, q := check.Queue(t, nil)
	if !q.Device().HasExtension("cl_khr_command_buffer") {
		t.Skip("needs cl_khr_command_buffer")
	}
	if slices.ContainsFunc(check.Get(info.DeviceExtensionsWithVersion.Get(q.Device()))(t), func(e info.NameVersion) bool {
		return e.Name == "cl_khr_command_buffer" && e.Version < cl.MakeVersion(0, 9, 5)
	}) {
		t.Skip("before revision 0.9.5, cl_khr_command_buffer has other prototypes")
	}
	var ext *raw.Extensions
	check.OK(t, q.Device().Platform().Control(func(id raw.PlatformID) error {
		ext = raw.NewExtensions(id)
		return nil
	}))
	k, x := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 1, 2)
	check.OK(t, errors.Join(k.SetArg(0, x), k.SetArg(1, 10)))

	var commands raw.CommandBufferKHR
	check.OK(t, q.Control(func(id raw.CommandQueue) (err error) {
		commands, err = ext.CreateCommandBufferKHR(1, &id, nil)
		return err
	}))
	defer func() { check.OK(t, ext.ReleaseCommandBufferKHR(commands)) }()
	check.OK(t, k.Control(func(id raw.Kernel) error {
		return ext.CommandNDRangeKernelKHR(commands, 0, nil, id, 1, nil, &[]uintptr{2}[0], nil, 0, nil, nil, nil)
	}))
	check.OK(t, ext.FinalizeCommandBufferKHR(commands))
	check.Holds(t, q, x, 1, 2)

	for range 3 {
		var id raw.Event
		check.OK(t, ext.EnqueueCommandBufferKHR(0, nil, commands, 0, nil, &id))
		check.OK(t, errors.Join(check.Get(cl.EventFromRaw(id))(t).Wait(), raw.ReleaseEvent(id), q.Finish()))
	}
	check.Holds(t, q, x, 31, 32)
}
