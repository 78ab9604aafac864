package memory

import (
	"cmp"
	"math"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// Pipe carries packets from one kernel to another (cl_mem). The host cannot read or write
// it.
type Pipe struct{ pipe *object.Memory }

func (p *Pipe) state() *object.Memory {
	if p == nil {
		return nil
	}
	return p.pipe
}

// NewPipe makes a pipe that holds up to n packets of type T (clCreatePipe).
func NewPipe[T any](c *cl.Context, n int) (*Pipe, error) {
	const op = "clCreatePipe"
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	packet, err := elementOf[T](op)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.Context.AnyDevice(func(d *core.Device) error {
		return core.Offers[uint32](d, op, "pipes", clversion.V20, raw.DEVICE_MAX_PIPE_ARGS, 0)
	}), s.Context.CheckSize(op, n, packet.Size)); err != nil {
		return nil, err
	}
	if n > math.MaxInt32/packet.Size { // drivers keep the size in 32 bits
		return nil, errs.Refuse(op, cl.ErrInvalidPipeSize, "%d packets of %d bytes reach 2 GiB", n, packet.Size)
	}
	id, err := raw.CreatePipe(s.Context.ID, 0, uint32(packet.Size), uint32(n), nil)
	if err != nil {
		return nil, err
	}
	return &Pipe{own(&object.Memory{Element: packet}, core.PipeKind, s.Context, id, nil)}, nil
}

// PipeFromRaw returns a handle of a pipe that C or package raw made, for the caller to close (clRetainMemObject).
func PipeFromRaw(id raw.Mem) (*Pipe, error) {
	m, err := ownRaw(id, core.PipeKind, func(*object.Memory) error { return nil })
	if err != nil {
		return nil, err
	}
	return &Pipe{m}, nil
}

// Control lends the driver's handle to f, for package raw or a C library (cl_mem). It is
// valid until f returns.
func (p *Pipe) Control(f func(raw.Mem) error) error {
	return core.Control(core.RefOf(p.state()), core.PipeKind, f)
}

// Close releases the pipe (clReleaseMemObject). Commands that use it still run.
func (p *Pipe) Close() error { return core.RefOf(p.state()).Close() }
