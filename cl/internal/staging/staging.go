// Package staging moves large slices to and from buffers through page-locked memory. Some drivers
// do that themselves on one core, at a fraction of the bus's speed. Here several goroutines copy,
// each while its last piece is on the bus.
package staging

import (
	"cmp"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/opencl/opencl/cl/raw"
)

const (
	// LeastBytes is the size from which staging pays. Below it, waking the goroutines takes too long.
	LeastBytes = 8 << 20

	pieceBytes = 2 << 20 // smaller ones lose to the cost of a command
	laneBytes  = 2 * pieceBytes
)

// Pool is one context's page-locked memory. It grows as it is used, to 32 MiB, and its zero value is empty.
type Pool struct {
	lanes   [8]lane
	waiters atomic.Uint32 // counts the transfers that found no free lane, to spread them over the lanes

	turn  sync.Mutex       // guards queue
	queue raw.CommandQueue // has mapped the lanes
}

// lane is room for two pieces: one is copied while the other is on the bus.
type lane struct {
	inUse  sync.Mutex
	id     raw.Mem // 0 until its first use
	memory []byte
}

// Rows is host memory that a transfer takes as one run of bytes: Count rows of Width, Pitch apart.
type Rows struct {
	Start               unsafe.Pointer
	Width, Count, Pitch int
}

// copy copies between piece and r's bytes from offset at on, not counting the gaps between rows.
func (r Rows) copy(piece []byte, at int, toRows bool) {
	for len(piece) > 0 {
		row := unsafe.Slice((*byte)(unsafe.Add(r.Start, at/r.Width*r.Pitch)), r.Width)[at%r.Width:]
		to, from := piece, row
		if toRows {
			to, from = row, piece
		}
		n := copy(to, from)
		piece, at = piece[n:], at+n
	}
}

// Transfer is a read or a write of a buffer, from Offset on.
type Transfer struct {
	Context raw.Context
	Device  raw.DeviceID
	Queue   raw.CommandQueue // nothing else may use it meanwhile; 0 for one of the pool's own
	Buffer  raw.Mem
	Offset  uintptr
	Host    Rows
	IsRead  bool
}

// Run carries t out, and returns when the driver has done with it. If there is no page-locked memory
// to be had, it does nothing, and returns false.
func (p *Pool) Run(t Transfer) (ran bool, err error) {
	size := t.Host.Width * t.Host.Count
	lanes := p.take(t, (size+laneBytes-1)/laneBytes)
	if len(lanes) == 0 {
		return false, nil
	}
	r := &run{Transfer: t, size: size, turn: new(sync.Mutex)}
	if t.Queue == 0 {
		r.Queue, r.turn = p.queue, &p.turn
	}
	errs := make([]error, len(lanes))
	var workers sync.WaitGroup
	for i := 1; i < len(lanes); i++ {
		workers.Go(func() { errs[i] = r.work(lanes[i]) })
	}
	errs[0] = r.work(lanes[0])
	workers.Wait()
	return true, cmp.Or(errs...)
}

// take returns up to n lanes, with inUse locked. It waits only if none is free.
func (p *Pool) take(t Transfer, n int) (lanes []*lane) {
	for i := 0; i < len(p.lanes) && len(lanes) < n; i++ {
		if p.lanes[i].inUse.TryLock() {
			lanes = append(lanes, &p.lanes[i])
		}
	}
	if len(lanes) == 0 {
		lanes = append(lanes, &p.lanes[p.waiters.Add(1)%uint32(len(p.lanes))])
		lanes[0].inUse.Lock()
	}
	return slices.DeleteFunc(lanes, func(l *lane) bool {
		if l.id != 0 || p.allocate(t, l) == nil {
			return false
		}
		l.inUse.Unlock() // fewer will do
		return true
	})
}

func (p *Pool) allocate(t Transfer, l *lane) (err error) {
	p.turn.Lock()
	defer p.turn.Unlock()
	if p.queue == 0 {
		if p.queue, err = raw.CreateCommandQueue(t.Context, t.Device, 0); err != nil {
			return err
		}
	}
	id, err := raw.CreateBuffer(t.Context, raw.MEM_READ_WRITE|raw.MEM_ALLOC_HOST_PTR, laneBytes, nil)
	if err != nil {
		return err
	}
	start, err := raw.EnqueueMapBuffer(p.queue, id, raw.TRUE, raw.MAP_READ|raw.MAP_WRITE, 0, laneBytes, 0, nil, nil)
	if err != nil {
		return errors.Join(err, raw.ReleaseMemObject(id))
	}
	l.id, l.memory = id, unsafe.Slice((*byte)(start), laneBytes)
	return nil
}

// Close frees p's memory. No transfer may be under way.
func (p *Pool) Close() (err error) {
	if p.queue == 0 {
		return nil
	}
	for i := range p.lanes {
		if l := &p.lanes[i]; l.id != 0 {
			err = errors.Join(err, raw.EnqueueUnmapMemObject(p.queue, l.id, unsafe.Pointer(&l.memory[0]), 0, nil, nil), raw.ReleaseMemObject(l.id))
		}
	}
	return errors.Join(err, raw.Finish(p.queue), raw.ReleaseCommandQueue(p.queue))
}

// run is a Transfer under way. Its lanes take the pieces in turn.
type run struct {
	Transfer
	size  int
	taken atomic.Int64 // bytes
	turn  *sync.Mutex  // guards the use of Queue
}

// piece is a part of a transfer, in one half of a lane.
type piece struct {
	at    int
	bytes []byte
	event raw.Event // 0 unless the driver has it
}

// work moves pieces through l until none is left, or one fails. Then it gives l up.
func (r *run) work(l *lane) (err error) {
	defer l.inUse.Unlock()
	var halves [2]piece
	for half := 0; err == nil; half = 1 - half {
		at := int(r.taken.Add(pieceBytes)) - pieceBytes
		if at >= r.size {
			break
		}
		halves[half] = piece{at: at, bytes: l.memory[half*pieceBytes:][:min(pieceBytes, r.size-at)]}
		err = cmp.Or(r.start(&halves[half]), r.finish(&halves[1-half]))
	}
	if err = cmp.Or(err, r.finish(&halves[0]), r.finish(&halves[1])); err != nil {
		r.taken.Store(int64(r.size))
	}
	return err
}

func (r *run) start(p *piece) error {
	enqueue := raw.EnqueueReadBuffer
	if !r.IsRead {
		enqueue = raw.EnqueueWriteBuffer
		r.Host.copy(p.bytes, p.at, false)
	}
	r.turn.Lock()
	defer r.turn.Unlock()
	err := enqueue(r.Queue, r.Buffer, raw.FALSE, r.Offset+uintptr(p.at), uintptr(len(p.bytes)), unsafe.Pointer(&p.bytes[0]), 0, nil, &p.event)
	if err != nil {
		p.event = 0
		return err
	}
	return raw.Flush(r.Queue)
}

func (r *run) finish(p *piece) error {
	if p.event == 0 {
		return nil
	}
	err := raw.WaitForEvents(1, &p.event)
	if err == nil && r.IsRead {
		r.Host.copy(p.bytes, p.at, true)
	}
	err, p.event = cmp.Or(err, raw.ReleaseEvent(p.event)), 0
	return err
}
