// Package stage multiplies matrices that lie in host memory, by moving them through the device.
package stage

import (
	"cmp"
	"errors"
	"math"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

const (
	maxLanes      = 8
	maxPanelBytes = 64 << 20 // of A, and of C
	// Package memory leaves a smaller transfer to the driver's own call, and those do not run side by side.
	minTaskBytes = 8 << 20
)

// Stager multiplies matrices that lie in host memory.
//
// It puts a block of B on the device, all of B if that fits, and then works through
// A and C in panels of rows. Each panel takes a lane, which is a queue that uploads,
// multiplies and downloads in plain sequence. Several lanes run at once, and that is
// what overlaps copying, transfers and arithmetic.
type Stager[T Element] struct {
	dev     *compute.Device
	enqueue Enqueue[T]
	Limits

	buffers *memory.Pool[T]
	lanes   *lanes[T]
	// Each call holds one of these lanes, and uploads its blocks of B through it. There are
	// only two, which bounds the device memory in use however many goroutines call.
	calls *lanes[T]
}

// Limits say how a product is cut up. They count elements.
type Limits struct {
	// If A, B and C together are at most this large, one queue does all the work: the driver
	// copies small matrices faster, and on a CPU there is nothing to overlap.
	OneQueue int
	// The largest block of B, and the largest panel of A or of C.
	Block, Panel int
}

// Enqueue enqueues C = alpha·op(A)·op(B) + beta·C.
type Enqueue[T Element] func(t cl.Target, alpha T, a, b Matrix[T], beta T, c Matrix[T]) error

// Matrix is the device's copy of a [View]. Its rows are the view's lines, with no gaps between them.
type Matrix[T Element] struct {
	Data                   *memory.Buffer[T]
	Rows, Cols             int
	Transposed, Conjugated bool
}

// lane is a queue that one goroutine uses at a time. The queue is made on first use.
type lane[T Element] struct {
	inUse  sync.Mutex
	q      *cl.Queue
	packed []T // see packBuffer
}

// New returns a stager that calls enqueue for the arithmetic. It must be closed together with d.
func New[T Element](d *compute.Device, enqueue Enqueue[T]) (*Stager[T], error) {
	size := sizeOf[T]()
	s := &Stager[T]{
		dev: d, enqueue: enqueue, Limits: Limits{OneQueue: maxLanes * minTaskBytes / size, Block: min(d.MaxAlloc, d.GlobalMem/8) / size},
		lanes: newLanes[T](maxLanes), calls: newLanes[T](2),
	}
	s.Panel = min(s.Block/maxLanes, maxPanelBytes/size)
	if d.Type&cl.CPU != 0 && !d.IsSimulator() {
		s.OneQueue, s.Panel = math.MaxInt, s.Block
	}
	var err error
	s.buffers, err = compute.NewScratchPool[T](d)
	return s, err
}

// lanes hands out each of its lanes to one goroutine at a time. It uses mutexes because a
// channel would belong to the testing/synctest bubble of the first call.
type lanes[T Element] struct {
	all     []lane[T]
	waiters atomic.Uint32 // counts the goroutines that have had to wait, to spread them over the lanes
}

func newLanes[T Element](count int) *lanes[T] { return &lanes[T]{all: make([]lane[T], count)} }

// take locks a free lane, or else waits for one. The caller must unlock its inUse.
func (ls *lanes[T]) take() *lane[T] {
	for i := range ls.all {
		if ls.all[i].inUse.TryLock() {
			return &ls.all[i]
		}
	}
	l := &ls.all[ls.waiters.Add(1)%uint32(len(ls.all))]
	l.inUse.Lock()
	return l
}

// Close releases the queues and buffers. It first waits for the calls under way, which soon
// fail, as the device has been marked closed.
func (s *Stager[T]) Close() (err error) {
	for _, lanes := range []*lanes[T]{s.calls, s.lanes} {
		for i := range lanes.all {
			l := &lanes.all[i]
			l.inUse.Lock()
			defer l.inUse.Unlock()
			err = errors.Join(err, l.q.Close())
		}
	}
	return errors.Join(err, s.buffers.Close())
}

// inLane calls f with one of lanes.
func (s *Stager[T]) inLane(lanes *lanes[T], f func(*lane[T]) error) error {
	l := lanes.take()
	defer l.inUse.Unlock()
	err := s.dev.CheckOpen()
	if err == nil && l.q == nil {
		l.q, err = cl.NewQueue(s.dev.Context, s.dev.Handle, nil)
		s.dev.Keep(l.q)
	}
	if err != nil {
		return err
	}
	if err = f(l); err != nil {
		// Drain the queue: a kernel that was already enqueued may still be reading B, and an
		// unreported failure would stop the queue's next user.
		_ = l.q.Finish()
	}
	return err
}

// inParallel calls task for each multiple of step below end, until one fails.
func (s *Stager[T]) inParallel(end, step int, task func(l *lane[T], start int) error) error {
	var next atomic.Int64
	errs := make([]error, min(compute.CeilDiv(end, step), maxLanes))
	work := func(l *lane[T]) error {
		for {
			start := int(next.Add(int64(step))) - step
			if start >= end {
				return nil
			}
			if err := task(l, start); err != nil {
				next.Store(int64(end))
				return err
			}
		}
	}
	var workers sync.WaitGroup
	for i := 1; i < len(errs); i++ {
		workers.Go(func() { errs[i] = s.inLane(s.lanes, work) })
	}
	errs[0] = s.inLane(s.lanes, work)
	workers.Wait()
	return cmp.Or(errs...)
}

// blocks returns how to cut up a product: A and C into panels of that many rows, and B into
// blocks of depth × cols.
func (s *Stager[T]) blocks(m, n, k int, oneQueue bool) (rows, depth, cols int) {
	const rowUnit = 32
	depth, cols = k, n
	for depth*cols > s.Block || max(depth, cols) > max(s.Panel/min(m, rowUnit), 1) {
		if depth > cols {
			depth = compute.CeilDiv(depth, 2)
		} else {
			cols = compute.CeilDiv(cols, 2)
		}
	}
	width := max(depth, cols)
	rows = m
	if !oneQueue { // two panels a lane let the lanes drift apart, so that one transfers while another computes
		rows = compute.RoundUp(max(compute.CeilDiv(m, 2*maxLanes), minTaskBytes/sizeOf[T]()/width), rowUnit)
	}
	return min(rows, s.Panel/width), depth, cols
}

// Multiply computes p, whose C lies in rows.
func (s *Stager[T]) Multiply(p Problem[T]) error {
	m, n, k := p.C.Rows, p.C.Cols, p.A.Cols
	oneQueue := m*k+k*n+m*n <= s.OneQueue
	rows, depth, cols := s.blocks(m, n, k, oneQueue)
	return s.inLane(s.calls, func(call *lane[T]) error {
		for j := 0; j < n; j += cols {
			beta := p.Beta
			for start := 0; start < k; start += depth {
				part := Problem[T]{p.Alpha, beta, p.A.block(0, start, m, depth), p.B.block(start, j, depth, cols), p.C.block(0, j, m, cols)}
				err := s.withMatrix(call.q, part.B, func(b Matrix[T]) error {
					if err := call.upload(b, part.B); err != nil {
						return err
					}
					if oneQueue {
						return s.multiplyOnOneQueue(call, part, b, rows)
					}
					return s.inParallel(m, rows, func(l *lane[T], i int) error { return s.multiplyPanel(l, part, b, i, rows) })
				})
				if err != nil {
					return err
				}
				beta = 1
			}
		}
		return nil
	})
}

// multiplyOnOneQueue computes p on one queue, with B on the device.
func (s *Stager[T]) multiplyOnOneQueue(l *lane[T], p Problem[T], b Matrix[T], rows int) (err error) {
	for i := 0; err == nil && i < p.C.Rows; i += rows {
		err = s.multiplyPanel(l, p, b, i, rows)
	}
	return err
}

// multiplyPanel computes the panel of p that starts at row i and has up to that many rows. b is B on the device.
func (s *Stager[T]) multiplyPanel(l *lane[T], p Problem[T], b Matrix[T], i, rows int) error {
	p.A, p.C = p.A.block(i, 0, rows, p.A.Cols), p.C.block(i, 0, rows, p.C.Cols)
	return s.withMatrix(l.q, p.A, func(a Matrix[T]) error {
		return s.withMatrix(l.q, p.C, func(c Matrix[T]) error { return l.roundTrip(s.enqueue, p, a, b, c) })
	})
}

// roundTrip uploads p's A and C to a and c, multiplies by b, and downloads C. b is B on the device.
func (l *lane[T]) roundTrip(enqueue Enqueue[T], p Problem[T], a, b, c Matrix[T]) error {
	err := l.upload(a, p.A)
	if err == nil && p.Beta != 0 {
		err = l.upload(c, p.C)
	}
	if err != nil {
		return err
	}
	var done *cl.Event // a kernel's failure is reported only through its event
	if err := enqueue(l.q.Record(&done), p.Alpha, a, b, p.Beta, c); err != nil {
		return err
	}
	if err := errors.Join(done.Wait(), done.Close()); err != nil {
		return err
	}
	return l.download(p.C, c)
}

// withMatrix calls f with an uninitialised device matrix that fits v.
func (s *Stager[T]) withMatrix(q *cl.Queue, v View[T], f func(Matrix[T]) error) error {
	count, length := v.lines()
	buf, err := s.buffers.Get(q, count*length)
	if err != nil {
		return err
	}
	err = f(Matrix[T]{buf, count, length, v.Transposed, v.Conjugated})
	return errors.Join(err, s.buffers.Put(q, buf))
}
