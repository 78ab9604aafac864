package gemm

import (
	"cmp"
	"errors"
	"math"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

const (
	maxLanes      = 8
	pinnedBytes   = 4 << 20   // of each lane
	maxPanelBytes = 64 << 20  // of A, and of C
	minTaskBytes  = 512 << 10 // less is not worth a lane of its own
)

// stager multiplies matrices that lie in host memory.
//
// It puts a block of B on the device, all of B if that fits, and then works through
// A and C in panels of rows. Each panel takes a lane, which uploads, multiplies and
// downloads in plain sequence; that the lanes run side by side is what overlaps
// copying, transfers and arithmetic.
type stager[T Element] struct {
	e *engine
	// Matrices of up to this many elements in all go without lanes: the driver copies
	// small ones faster, and on a CPU there is nothing to overlap.
	directLimit int
	// The most elements in a block of B, and in a panel.
	blockLimit, panelLimit int

	buffers *memory.Pool[T]
	lanes   chan *lane[T]
	// Each call holds one of these queues, for its block of B. That there are two
	// bounds the device memory that any number of goroutines take.
	calls chan *lane[T]
}

// lane is a queue and, unless it is one of calls, page-locked memory. Both are made
// on first use.
type lane[T Element] struct {
	q      *cl.Queue
	pinned *memory.Pinned[T]
}

func newStager[T Element](e *engine) (*stager[T], error) {
	size := e.in.size()
	s := &stager[T]{
		e: e, directLimit: 4 * minTaskBytes / size, blockLimit: min(e.maxAlloc, e.globalMem/8) / size,
		lanes: newLanes[T](maxLanes), calls: newLanes[T](2),
	}
	s.panelLimit = min(s.blockLimit/maxLanes, maxPanelBytes/size)
	if e.dev.Type() == cl.CPU {
		s.directLimit, s.panelLimit = math.MaxInt, s.blockLimit
	}
	var err error
	s.buffers, err = memory.NewPool[T](e.ctx, e.maxScratch)
	return s, err
}

func newLanes[T Element](count int) chan *lane[T] {
	lanes := make(chan *lane[T], count)
	for range count {
		lanes <- new(lane[T])
	}
	return lanes
}

// Close waits for the calls under way, which fail now that the engine is closed.
func (s *stager[T]) Close() (err error) {
	for _, lanes := range []chan *lane[T]{s.calls, s.lanes} {
		for range cap(lanes) {
			l := <-lanes
			defer func() { lanes <- l }()
			err = errors.Join(err, l.pinned.Close(), l.q.Close())
		}
	}
	return errors.Join(err, s.buffers.Close())
}

// inLane calls f with one of lanes.
func (s *stager[T]) inLane(lanes chan *lane[T], f func(*lane[T]) error) error {
	l := <-lanes
	defer func() { lanes <- l }()
	err := s.e.checkOpen()
	if err == nil && l.q == nil {
		l.q, err = cl.NewQueue(s.e.ctx, s.e.dev, nil)
	}
	if err == nil && l.pinned == nil && lanes == s.lanes {
		l.pinned, err = memory.NewPinned[T](l.q, s.chunk())
	}
	if err != nil {
		return err
	}
	return f(l)
}

// chunk is the number of elements in a lane's page-locked memory.
func (s *stager[T]) chunk() int { return min(pinnedBytes/s.e.in.size(), s.panelLimit) }

// inParallel calls task for each multiple of step below end, until one fails.
func (s *stager[T]) inParallel(end, step int, task func(l *lane[T], start int) error) error {
	var next atomic.Int64
	errs := make([]error, min(ceilDiv(end, step), cap(s.lanes)))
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

// blocks returns the rows of a panel, and the size of a block of B.
func (s *stager[T]) blocks(m, n, k int, direct bool) (rows, depth, cols int) {
	const rowUnit = 32
	depth, cols = k, n
	for depth*cols > s.blockLimit || max(depth, cols) > max(s.panelLimit/min(m, rowUnit), 1) {
		if depth > cols {
			depth = ceilDiv(depth, 2)
		} else {
			cols = ceilDiv(cols, 2)
		}
	}
	width := max(depth, cols)
	rows = m
	if !direct { // two panels a lane, so that the lanes fall out of step
		rows = roundUp(max(ceilDiv(m, 2*maxLanes), minTaskBytes/s.e.in.size()/width), rowUnit)
	}
	return min(rows, s.panelLimit/width), depth, cols
}

// multiply computes p, whose C lies in rows.
func (s *stager[T]) multiply(p hostProblem[T]) error {
	m, n, k := p.c.rows, p.c.cols, p.a.cols
	direct := m*k+k*n+m*n <= s.directLimit
	rows, depth, cols := s.blocks(m, n, k, direct)
	return s.inLane(s.calls, func(call *lane[T]) error {
		for j := 0; j < n; j += cols {
			beta := p.beta
			for start := 0; start < k; start += depth {
				part := hostProblem[T]{p.alpha, beta, p.a.block(0, start, m, depth), p.b.block(start, j, depth, cols), p.c.block(0, j, m, cols)}
				err := s.withMatrix(call.q, part.b, func(b Matrix[T]) error {
					if direct {
						return s.multiplyDirect(call, part, b, rows)
					}
					return s.multiplyInLanes(call.q, part, b, rows)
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

// multiplyDirect computes p on one queue, given room for its B.
func (s *stager[T]) multiplyDirect(l *lane[T], p hostProblem[T], b Matrix[T], rows int) error {
	err := l.upload(l.q, b, p.b, 0, b.Rows*b.Cols)
	for i := 0; err == nil && i < p.c.rows; i += rows {
		err = s.multiplyPanel(l, p, b, i, rows)
	}
	return err
}

// multiplyInLanes computes p, given room for its B that belongs to q.
func (s *stager[T]) multiplyInLanes(q *cl.Queue, p hostProblem[T], b Matrix[T], rows int) error {
	size := b.Rows * b.Cols
	step := min(max(size/maxLanes, minTaskBytes/s.e.in.size()), s.chunk())
	// All of B goes through q: OpenCL does not let two queues write to one buffer at once.
	err := s.inParallel(size, step, func(l *lane[T], start int) error {
		return l.upload(q, b, p.b, start, min(start+step, size))
	})
	if err = cmp.Or(err, q.Finish()); err != nil {
		return err
	}
	return s.inParallel(p.c.rows, rows, func(l *lane[T], i int) error { return s.multiplyPanel(l, p, b, i, rows) })
}

// multiplyPanel computes up to `rows` of p's rows from number i on, with B on the device.
func (s *stager[T]) multiplyPanel(l *lane[T], p hostProblem[T], b Matrix[T], i, rows int) error {
	p.a, p.c = p.a.block(i, 0, rows, p.a.cols), p.c.block(i, 0, rows, p.c.cols)
	return s.withMatrix(l.q, p.a, func(a Matrix[T]) error {
		return s.withMatrix(l.q, p.c, func(c Matrix[T]) error { return l.roundTrip(s.e, p, a, b, c) })
	})
}

// roundTrip computes p, given room for its A and C, and its B on the device.
func (l *lane[T]) roundTrip(e *engine, p hostProblem[T], a, b, c Matrix[T]) error {
	err := l.upload(l.q, a, p.a, 0, a.Rows*a.Cols)
	if err == nil && p.beta != 0 {
		err = l.upload(l.q, c, p.c, 0, c.Rows*c.Cols)
	}
	if err != nil {
		return err
	}
	var done *cl.Event // only the event tells of a kernel that failed
	tA, tB := Transpose(bit(p.a.trans)), Transpose(bit(p.b.trans))
	if err := enqueue(e, l.q.Record(&done), Batch{Count: 1}, tA, tB, float64(p.alpha), a, b, float64(p.beta), c); err != nil {
		return errors.Join(err, l.q.Finish()) // a first kernel may be reading B
	}
	if err := errors.Join(done.Wait(), done.Close()); err != nil {
		return err
	}
	return l.download(p.c, c)
}

// withMatrix calls f with room on the device for v's lines, back to back.
func (s *stager[T]) withMatrix(q *cl.Queue, v view[T], f func(Matrix[T]) error) error {
	count, length := v.lines()
	buf, err := s.buffers.Get(q, count*length)
	if err != nil {
		return err
	}
	err = f(Matrix[T]{Data: buf, Rows: count, Cols: length})
	return errors.Join(err, s.buffers.Put(q, buf))
}

// upload copies elements start to end of v's lines. Without page-locked memory,
// these must be all of them.
func (l *lane[T]) upload(q *cl.Queue, to Matrix[T], v view[T], start, end int) error {
	switch {
	case l.pinned != nil:
	case v.ld == to.Cols:
		return to.Data.Write(q, 0, v.from(0))
	default:
		return to.Data.WriteRect(q, memory.Rect{Width: to.Cols, Height: to.Rows, Src: memory.Layout{RowPitch: v.ld}}, v.data)
	}
	for pinned := l.pinned.Slice(); start < end; start += len(pinned) {
		chunk := pinned[:min(len(pinned), end-start)]
		for rest := chunk; len(rest) > 0; {
			rest = rest[copy(rest, v.from(start+len(chunk)-len(rest))):]
		}
		if err := to.Data.Write(q, start, chunk); err != nil {
			return err
		}
	}
	return nil
}

func (l *lane[T]) download(v view[T], from Matrix[T]) error {
	switch {
	case l.pinned != nil:
	case v.ld == from.Cols:
		return from.Data.Read(l.q, 0, v.from(0))
	default:
		return from.Data.ReadRect(l.q, memory.Rect{Width: from.Cols, Height: from.Rows, Dst: memory.Layout{RowPitch: v.ld}}, v.data)
	}
	for pinned, start, end := l.pinned.Slice(), 0, from.Rows*from.Cols; start < end; {
		chunk := pinned[:min(len(pinned), end-start)]
		if err := from.Data.Read(l.q, start, chunk); err != nil {
			return err
		}
		for len(chunk) > 0 {
			copied := copy(v.from(start), chunk)
			chunk, start = chunk[copied:], start+copied
		}
	}
	return nil
}

// from returns v's elements from number i, counted along its lines, to the next gap.
func (v view[T]) from(i int) []T {
	count, length := v.lines()
	if v.ld == length {
		return v.data[i : count*length]
	}
	return v.line(i / length)[i%length:]
}
