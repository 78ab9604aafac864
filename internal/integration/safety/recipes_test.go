package safety

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// The guide has these functions, word for word.

// extensionsOf returns the functions that a device's platform may have beyond the core.
func extensionsOf(dev *cl.Device) (ext *raw.Extensions, err error) {
	err = dev.Platform().Control(func(id raw.PlatformID) error {
		ext = raw.NewExtensions(id)
		return nil
	})
	return ext, err
}

// withUSM gives use n zeros that it shares with the first argument of k.
func withUSM(ext *raw.Extensions, ctx *cl.Context, k *kernel.Kernel, n int, use func([]int32) error) error {
	return ctx.Control(func(c raw.Context) (err error) {
		var p unsafe.Pointer
		if err := ctx.Devices()[0].Control(func(d raw.DeviceID) (err error) {
			p, err = ext.SharedMemAllocINTEL(c, d, nil, uintptr(4*n), 0)
			return err
		}); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, ext.MemBlockingFreeINTEL(c, p)) }()
		if err := k.Control(func(id raw.Kernel) error { return ext.SetKernelArgMemPointerINTEL(id, 0, p) }); err != nil {
			return err
		}
		values := unsafe.Slice((*int32)(p), n)
		clear(values)
		return use(values)
	})
}

// record returns a command buffer of so many launches of k, with the arguments that it has now.
func record(ext *raw.Extensions, q *cl.Queue, k *kernel.Kernel, size uintptr, launches int) (commands raw.CommandBufferKHR, err error) {
	err = q.Control(func(queue raw.CommandQueue) error {
		if commands, err = ext.CreateCommandBufferKHR(1, &queue, nil); err != nil {
			return err
		}
		return k.Control(func(id raw.Kernel) (err error) {
			for range launches {
				err = errors.Join(err, ext.CommandNDRangeKernelKHR(commands, 0, nil, id, 1, nil, &size, nil, 0, nil, nil, nil))
			}
			return errors.Join(err, ext.FinalizeCommandBufferKHR(commands))
		})
	})
	return commands, err
}

// replay runs a command buffer, and waits for it.
func replay(ext *raw.Extensions, q *cl.Queue, commands raw.CommandBufferKHR) error {
	err := q.Control(func(raw.CommandQueue) error { return ext.EnqueueCommandBufferKHR(0, nil, commands, 0, nil, nil) })
	return errors.Join(err, q.Finish())
}

func TestGuideHasTheRecipes(t *testing.T) {
	guide, own := check.Get(os.ReadFile("../../../docs/guide.md"))(t), check.Get(os.ReadFile("recipes_test.go"))(t)
	recipes := regexp.MustCompile(`(?ms)^// (extensionsOf|withUSM|record|replay) .*?^}\n`).FindAllString(string(own), -1)
	if len(recipes) != 4 {
		t.Fatalf("found %d recipes", len(recipes))
	}
	for _, recipe := range recipes {
		if !strings.Contains(string(guide), recipe) {
			t.Errorf("the guide lacks\n%s", recipe)
		}
	}
}

func TestUSM(t *testing.T) {
	c, q := check.Queue(t, nil)
	if !q.Device().HasExtension("cl_intel_unified_shared_memory") {
		check.Skip(t, "needs cl_intel_unified_shared_memory")
	}
	check.NeedResults(t)
	k := check.Kernel(t, c, addSource)
	check.OK(t, withUSM(check.Get(extensionsOf(q.Device()))(t), c, k, 2, func(values []int32) error {
		values[1] = 5
		err := errors.Join(k.SetArg(1, 10), k.Enqueue(q, kernel.Global(2)), q.Finish())
		check.Equal(t, values, 10, 15)
		return err
	}))
}

func needCommandBuffers(t testing.TB, d *cl.Device) *raw.Extensions {
	if !d.HasExtension("cl_khr_command_buffer") {
		check.Skip(t, "needs cl_khr_command_buffer")
	}
	if slices.ContainsFunc(check.Get(info.DeviceExtensionsWithVersion.Get(d))(t), func(e info.NameVersion) bool {
		return e.Name == "cl_khr_command_buffer" && e.Version < cl.MakeVersion(0, 9, 5)
	}) {
		check.Skip(t, "before revision 0.9.5, cl_khr_command_buffer has other prototypes")
	}
	return check.Get(extensionsOf(d))(t)
}

func TestCommandBuffer(t *testing.T) {
	c, q := check.Queue(t, nil)
	ext, k, x := needCommandBuffers(t, q.Device()), check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 1, 2)
	check.OK(t, errors.Join(k.SetArg(0, x), k.SetArg(1, 10)))
	commands, err := record(ext, q, k, 2, 2)
	check.OK(t, err)
	check.Holds(t, q, x, 1, 2)
	check.OK(t, errors.Join(replay(ext, q, commands), replay(ext, q, commands), ext.ReleaseCommandBufferKHR(commands)))
	check.Holds(t, q, x, 41, 42)
}

// BenchmarkReplay compares a command buffer of 100 launches with making them again.
func BenchmarkReplay(b *testing.B) {
	const launches = 100
	c, q := check.Queue(b, nil)
	ext, k := needCommandBuffers(b, q.Device()), check.Kernel(b, c, addSource)
	check.OK(b, errors.Join(k.Enqueue(q, kernel.Global(1), check.Buffer[int32](b, c, 0), 1), q.Finish()))
	commands, err := record(ext, q, k, 1, launches)
	check.OK(b, err)
	b.Run("replay", func(b *testing.B) {
		for b.Loop() {
			check.OK(b, replay(ext, q, commands))
		}
	})
	b.Run("launch", func(b *testing.B) {
		for b.Loop() {
			for range launches {
				check.OK(b, k.Enqueue(q, kernel.Global(1)))
			}
			check.OK(b, q.Finish())
		}
	})
	check.OK(b, ext.ReleaseCommandBufferKHR(commands))
}
