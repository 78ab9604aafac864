package memory

import (
	"errors"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"weak"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/internal/hook"
)

// Pool reuses [ReadWrite] buffers, which saves the driver's allocation: on a GPU
// that costs more than most kernels. A buffer may go back while commands still use
// it, because the pool hands it out again only for commands that run after those.
// A Pool is safe for concurrent use.
type Pool[T any] struct {
	mu        sync.Mutex
	closed    bool
	isScratch bool        // it serves gemm or algo, whose buffers need no zeroing
	limit     int         // on the elements in idle
	idle      []pooled[T] // the oldest first
	onLoan    map[weak.Pointer[Buffer[T]]]bool
	share     *poolShare
	ctx       *cl.Context // must be last: cl.ExcuseLeak looks for a handle in the last field
}

// pooled is a buffer that waits for its next use.
type pooled[T any] struct {
	buf *Buffer[T]
	// A buffer that was put back with an in-order queue can be reused only on that queue, which costs no
	// event. Otherwise it has a marker, and any queue can reuse it once that has ended.
	queue  weak.Pointer[cl.Queue]
	marker *cl.Event
}

func (e pooled[T]) suits(q weak.Pointer[cl.Queue]) bool {
	if checkBuffer(e.buf) != nil { // closed by a caller who had put it back
		return false
	}
	if e.marker == nil {
		return e.queue == q
	}
	status, err := e.marker.Status()
	return err == nil && status == cl.Complete
}

func (e pooled[T]) close() error { return errors.Join(e.buf.Close(), e.marker.Close()) }

const poolKind = "pool"

func init() {
	hook.SkipZeroing = func(p any) { p.(interface{ skipZeroing() }).skipZeroing() }
}

func (p *Pool[T]) skipZeroing() { p.isScratch = true }

// poolShare is one pool's part of its context's PooledBytes.
type poolShare struct {
	counts *core.Counts
	bytes  int
}

func (s *poolShare) add(bytes int) {
	s.bytes += bytes
	s.counts.Pooled.Add(int64(bytes))
}

// NewPool returns a pool that keeps at most maxBytes of unused buffers, and closes
// the oldest beyond that. It does not limit the buffers that are in use.
func NewPool[T any](c *cl.Context, maxBytes int) (*Pool[T], error) {
	const op = "NewPool"
	element, err := elementOf[T](op)
	if err != nil {
		return nil, err
	}
	if maxBytes < 0 {
		return nil, errs.Invalid(op, "the limit is %d bytes", maxBytes)
	}
	p := &Pool[T]{limit: maxBytes / element.Size, onLoan: map[weak.Pointer[Buffer[T]]]bool{}}
	// With a handle of its own, the pool outlives the caller's.
	if p.ctx, err = c.Clone(); err != nil {
		return nil, err
	}
	p.share = &poolShare{counts: &core.State(p.ctx).Context.Counts}
	runtime.AddCleanup(p, func(s *poolShare) { s.add(-s.bytes) }, p.share)
	return p, nil
}

// Get returns a buffer of at least n elements. It holds zeros if it is new, and otherwise whatever its
// last user left there. Earlier commands of q may still be using it, so use it on q, or after an event of
// q. Give it to [Pool.Put], or close it.
func (p *Pool[T]) Get(q *cl.Queue, n int) (*Buffer[T], error) {
	const op = "Pool.Get"
	if p == nil {
		return nil, errs.Closed(op, poolKind)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed || p.ctx == nil {
		return nil, errs.Closed(op, poolKind)
	}
	if err := checkQueue(op, q, core.State(p.ctx).Context); err != nil {
		return nil, err
	}
	if n <= 0 {
		return nil, errs.Refuse(op, cl.ErrInvalidBufferSize, "the length is %d", n)
	}

	best, queue := -1, weak.Make(q)
	for i, e := range slices.Backward(p.idle) {
		if size := e.buf.Len(); size >= n && (best < 0 || size < p.idle[best].buf.Len()) && e.suits(queue) {
			best = i
		}
	}
	if best >= 0 {
		e := p.idle[best]
		p.idle = slices.Delete(p.idle, best, best+1)
		p.share.add(-e.buf.buffer.Size)
		if err := e.marker.Close(); err != nil {
			return nil, errors.Join(err, e.buf.Close())
		}
		p.onLoan[weak.Make(e.buf)] = true
		cl.ExcuseLeak(e.buf, nil)
		if m := e.buf.buffer; m.Context.Checker != nil && !p.isScratch && !q.OutOfOrder() {
			poisonReused(q, m)
		}
		return e.buf, nil
	}
	return p.allocate(n)
}

func (p *Pool[T]) allocate(n int) (*Buffer[T], error) {
	// Rounding up, by at most a quarter, lets a slowly growing size reuse its buffer.
	spare := -n & (1<<max(bits.Len(uint(n))-3, 0) - 1)
	spare = min(spare, max(p.limit-n, 0))
	flags := ReadWrite
	if p.isScratch {
		flags |= Uninitialized
	}
	b, err := newBuffer[T](p.ctx, flags, n+spare, nil, p.isScratch)
	if err != nil && spare > 0 {
		b, err = newBuffer[T](p.ctx, flags, n, nil, p.isScratch)
	}
	if err != nil {
		return nil, err
	}
	key := weak.Make(b)
	p.onLoan[key] = true
	runtime.AddCleanup(b, forgetLoan[T], loan[T]{weak.Make(p), key})
	return b, nil
}

// loan lets the pool forget a buffer that never came back.
type loan[T any] struct {
	pool weak.Pointer[Pool[T]]
	buf  weak.Pointer[Buffer[T]]
}

func forgetLoan[T any](l loan[T]) {
	if p := l.pool.Value(); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.onLoan, l.buf)
	}
}

// Put takes back a buffer from [Pool.Get], whose unfinished commands must all be on q. The caller must not
// use b again. If p is closed, Put closes b. If q is not an open queue of p's context, Put closes b and
// returns an error.
func (p *Pool[T]) Put(q *cl.Queue, b *Buffer[T]) error {
	const op = "Pool.Put"
	if p == nil {
		return errs.Closed(op, poolKind)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := checkBuffer(b); err != nil {
		return err
	}
	key := weak.Make(b)
	if !p.onLoan[key] {
		return errs.Refuse(op, cl.ErrInvalidMemObject, "the buffer is not on loan from this pool")
	}
	delete(p.onLoan, key)
	if err := checkQueue(op, q, b.buffer.Context); err != nil || p.closed || b.Len() > p.limit {
		return errors.Join(err, b.Close())
	}

	e := pooled[T]{buf: b, queue: weak.Make(q)}
	if q.OutOfOrder() {
		if err := cl.EnqueueMarker(q.Record(&e.marker)); err != nil {
			if errors.Is(err, cl.ErrExecStatusErrorForEventsInWaitList) { // which is for Finish to report
				err = nil
			}
			return errors.Join(err, b.Close())
		}
	}
	cl.ExcuseLeak(b, p.ctx)
	cl.ExcuseLeak(e.marker, p.ctx)
	p.idle = append(p.idle, e)
	p.share.add(b.buffer.Size)
	return p.trim(p.limit)
}

// trim closes the oldest buffers until at most limit elements are left. OpenCL
// keeps a closed buffer until its commands have ended.
func (p *Pool[T]) trim(limit int) (err error) {
	const maxIdle = 256 // bounds Get's search
	keep := len(p.idle)
	for ; keep > 0 && len(p.idle)-keep < maxIdle; keep-- {
		if limit -= p.idle[keep-1].buf.Len(); limit < 0 {
			break
		}
	}
	for _, e := range p.idle[:keep] {
		p.share.add(-e.buf.buffer.Size)
		err = errors.Join(err, e.close())
	}
	p.idle = slices.Delete(p.idle, 0, keep)
	return err
}

// Close closes the unused buffers. Those on loan stay usable.
func (p *Pool[T]) Close() error {
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	return errors.Join(p.trim(-1), p.ctx.Close())
}

func checkBuffer(b Object) error {
	m, err := core.Hold(b.state(), "Pool.Put", core.BufferKind)
	if err == nil {
		m.Drop()
	}
	return err
}

func checkQueue(op string, q *cl.Queue, c *core.Context) error {
	s, err := core.Hold(core.QueueOf(q), op, core.QueueKind)
	if err != nil {
		return err
	}
	defer s.Drop()
	return c.Owns(op, &s.Ref)
}
