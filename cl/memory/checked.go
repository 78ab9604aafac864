package memory

import (
	"errors"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// The functions here make memory for a context that runs under OPENCL_CHECK.

func init() {
	hook.IsChecked = func(c any) bool { return core.State(c.(*cl.Context)).Context.Checker != nil }
}

func contentsOf(f Flags, host unsafe.Pointer, isScratch bool) checker.Contents {
	switch {
	case host != nil:
		return checker.Data
	case isScratch:
		return checker.Scratch
	case f&Uninitialized != 0:
		return checker.Poisoned
	}
	return checker.Zeros
}

// createChecked is clCreateBuffer for m under the checker. A buffer that gets guards is made as a
// sub-buffer of a larger one, which becomes its Root.
func createChecked(c *core.Context, m *object.Memory, f Flags, host unsafe.Pointer, contents checker.Contents) (raw.Mem, error) {
	before, whole, rootFlags := 0, m.Size, f
	if checker.HasGuards(c, m.Size) {
		before, whole, rootFlags = checker.GuardBefore, checker.GuardBefore+m.Size+checker.GuardAfter, f&^(kernelAccess|hostAccess)
	}
	if contents == checker.Poisoned || contents == checker.Data && before > 0 {
		initial := make([]byte, whole)
		if contents == checker.Data {
			copy(initial[before:], unsafe.Slice((*byte)(host), m.Size))
		} else {
			checker.FillWithPoison(initial)
		}
		host, rootFlags = unsafe.Pointer(&initial[0]), rootFlags|CopyHostPtr
	}
	root, err := createStaged(c, uint64(rootFlags), uintptr(whole), host)
	if err != nil || before == 0 {
		return root, err
	}
	region := raw.BufferRegion{Origin: uintptr(before), Size: uintptr(m.Size)}
	id, err := raw.CreateSubBuffer(root, uint64(f&(kernelAccess|hostAccess)), raw.BUFFER_CREATE_TYPE_REGION, unsafe.Pointer(&region))
	if err != nil {
		return 0, errors.Join(err, raw.ReleaseMemObject(root))
	}
	m.Root, m.Offset, m.Guard = uintptr(root), before, before
	return id, nil
}

// aliasOf returns a plain buffer over the memory of m, which its guards have made a sub-buffer. It is the
// workaround for RefusesSubBufferImage. That driver keeps a buffer at a fixed host address, so the address
// from a map stays valid after the unmap.
func aliasOf(m *object.Memory) (raw.Mem, error) {
	c, root := m.Context, raw.Mem(m.Root)
	q, err := raw.CreateCommandQueue(c.ID, c.Devices[0].ID(), 0)
	if err != nil {
		return 0, err
	}
	start, err := raw.EnqueueMapBuffer(q, root, raw.TRUE, raw.MAP_READ, 0, 1, 0, nil, nil)
	if err == nil {
		err = errors.Join(raw.EnqueueUnmapMemObject(q, root, start, 0, nil, nil), raw.Finish(q))
	}
	if err = errors.Join(err, raw.ReleaseCommandQueue(q)); err != nil {
		return 0, err
	}
	return raw.CreateBuffer(c.ID, m.Flags&uint64(kernelAccess|hostAccess)|raw.MEM_USE_HOST_PTR, uintptr(m.Size), unsafe.Add(start, m.Guard))
}

// poisonReused fills a buffer that a pool hands out again with poison, so that the checker notices a read
// of its stale contents. q must be in order.
func poisonReused(q *cl.Queue, m *object.Memory) {
	// A queue that refuses this will refuse the user's command too.
	_ = command.Run(q, fillBuffer, core.Async, func(c *core.Command) error {
		c.Pattern, c.Detail = append(c.Pattern[:0], 0, 0, 0, 0), checker.Poisoning
		checker.FillWithPoison(c.Pattern)
		err := c.Use(&m.Ref, core.BufferKind, core.Writes)
		if c.Narrow(0, uintptr(m.Size&^3)); m.Size < len(c.Pattern) {
			c.Skip()
		}
		return err
	})
}
