package memory

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
)

// Pinned is page-locked host memory: a mapped CL_MEM_ALLOC_HOST_PTR buffer. A
// discrete GPU transfers its slice faster than an ordinary one, and
// alongside kernels. Like a [Mapping], it must be closed.
type Pinned[T any] struct{ mapping Mapping[T] }

// NewPinned allocates n elements, which are zero, for transfers on the
// queues of q's context. It waits for the commands in q.
func NewPinned[T any](q *cl.Queue, n int) (*Pinned[T], error) {
	s, err := core.Hold(core.QueueOf(q), "clCreateBuffer", core.QueueKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	b, err := createBuffer[T](s.Context, ReadWrite|AllocHostPtr|Uninitialized, n, nil, true)
	if err != nil {
		return nil, err
	}
	defer b.Close() // the mapping keeps it
	m, err := b.Map(q, MapReadWrite, 0, n)
	if err != nil {
		return nil, err
	}
	clear(m.Slice())
	return &Pinned[T]{*m}, nil
}

// Slice returns the memory, or nil once p is closed. It must not be used after Close.
func (p *Pinned[T]) Slice() []T {
	if p == nil {
		return nil
	}
	return p.mapping.Slice()
}

// Close frees the memory once the transfers that own part of it have ended.
func (p *Pinned[T]) Close() error {
	if p == nil {
		return nil
	}
	return core.RefOf(p.mapping.state()).Close() // the contents are discarded, so there is no need to wait for the unmap
}
