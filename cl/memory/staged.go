package memory

import (
	"errors"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/staging"
	"github.com/opencl/opencl/cl/raw"
)

// The functions here are the workaround for SlowPageableTransfers.

// stage carries out a large transfer through page-locked memory, if that is faster than the driver's own
// transfer, and reports whether it did. The buffer's side must have no gaps. To its queue it is still one
// command.
func stage(c *core.Command, host staging.Rows) (ran bool, err error) {
	b, q := &c.Operands[0], c.Queue
	if !q.Device.Faults.SlowPageableTransfers || int(b.Size) < staging.LeastBytes || int(b.Size) != host.Width*host.Count ||
		c.Host.OfDriver || Flags(object.MemoryOf(b).Flags)&(UseHostPtr|AllocHostPtr) != 0 || !c.MayRunInCall() {
		return false, nil
	}
	ran, err = q.Context.Staging.Run(staging.Transfer{
		Context: q.Context.ID, Device: q.Device.ID(), Queue: c.ID(), Buffer: b.Mem(), Offset: b.Offset, Host: host, IsRead: c.Host.Written,
	})
	if c.RanInCall = ran; ran && err == nil && c.EventOut() != nil {
		err = core.Marker.Call(c)
	}
	return ran, err
}

func oneRow(start unsafe.Pointer, size uintptr) staging.Rows {
	return staging.Rows{Start: start, Width: int(size), Count: 1}
}

// createStaged is clCreateBuffer, except that it uploads a large buffer's contents by staging where that
// is faster than CL_MEM_COPY_HOST_PTR.
func createStaged(c *core.Context, flags uint64, size uintptr, host unsafe.Pointer) (raw.Mem, error) {
	d := c.Devices[0]
	if !d.Faults.SlowPageableTransfers || int(size) < staging.LeastBytes || len(c.Devices) > 1 || Flags(flags)&^(kernelAccess|HostWriteOnly) != CopyHostPtr {
		return raw.CreateBuffer(c.ID, flags, size, host)
	}
	id, err := raw.CreateBuffer(c.ID, flags&^raw.MEM_COPY_HOST_PTR, size, nil)
	if err != nil {
		return 0, err
	}
	ran, err := c.Staging.Run(staging.Transfer{Context: c.ID, Device: d.ID(), Buffer: id, Host: oneRow(host, size)})
	if ran && err == nil {
		return id, nil
	}
	if err = errors.Join(err, raw.ReleaseMemObject(id)); err != nil {
		return 0, err
	}
	return raw.CreateBuffer(c.ID, flags, size, host)
}
