package main

import (
	"errors"
	"io"
	"slices"
	"time"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

// bench holds three arrays on the device and on the host: the input x, and the outputs y and z.
type bench struct {
	settings
	ctx              *cl.Context
	q                *cl.Queue
	r                *algo.Runner
	x, y, z          *memory.Buffer[uint32]
	floatsX, floatsY *memory.Buffer[float32] // x and y again
	xs, ys, zs       []uint32
	open             []io.Closer
}

func newBench(dev *cl.Device, s settings) (_ *bench, err error) {
	room := max(s.n, manyBins)
	b := &bench{settings: s, xs: make([]uint32, s.n), ys: make([]uint32, room), zs: make([]uint32, room)}
	// A step after one that failed gets a nil handle, and fails too.
	keep := func(h io.Closer, stepErr error) {
		b.open, err = append(b.open, h), errors.Join(err, stepErr)
	}
	var e error
	b.ctx, e = cl.NewContext(dev)
	keep(b.ctx, e)
	b.q, e = cl.NewQueue(b.ctx, dev, nil)
	keep(b.q, e)
	b.r, e = algo.New(b.ctx, dev, &algo.Options{CacheDir: s.cacheDir})
	keep(b.r, e)
	for _, array := range []**memory.Buffer[uint32]{&b.x, &b.y, &b.z} {
		*array, e = memory.NewBuffer[uint32](b.ctx, memory.ReadWrite, room)
		keep(*array, e)
	}
	b.floatsX, e = memory.Reinterpret[float32](b.x)
	keep(b.floatsX, e)
	b.floatsY, e = memory.Reinterpret[float32](b.y)
	keep(b.floatsY, e)
	if err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *bench) Close() (err error) {
	for _, h := range b.open {
		err = errors.Join(err, h.Close())
	}
	return err
}

// measurement is the time of one call at each length, and that of its rival at the whole.
type measurement struct{ whole, tenth, short, rival time.Duration }

func (b *bench) measure(op operation, withGo bool) (m measurement, err error) {
	for i := range b.xs {
		b.xs[i] = op.input(hash(uint32(i)))
	}
	if err := b.x.Write(b.q, 0, b.xs); err != nil {
		return m, err
	}
	// The first call builds, and is the one that is checked.
	if err := errors.Join(b.prepare(b.n), op.call(b, b.n)); err != nil {
		return m, err
	}
	if err := op.verify(b); err != nil {
		return m, err
	}

	// Long calls go back to back, as CUB's do, unless each needs its input restored.
	onDevice := func(n, calls int) (time.Duration, error) {
		if op.inPlace {
			calls = 1
		}
		return b.time(calls, func() error { return b.prepare(n) }, func() error { return op.call(b, n) })
	}
	var errs [4]error
	m.whole, errs[0] = onDevice(b.n, 10)
	m.tenth, errs[1] = onDevice(b.n/10, 10)
	m.short, errs[2] = onDevice(short, 1)
	if withGo {
		m.rival, errs[3] = b.time(1, func() error { copy(b.ys, b.xs); return nil }, func() error { op.inGo(b.ys[:b.n], b.xs); return nil })
	}
	return m, errors.Join(errs[:]...)
}

// time returns the median time of a call, over rounds of several calls and a wait. The first
// round is not counted.
func (b *bench) time(calls int, prepare, call func() error) (time.Duration, error) {
	var rounds []time.Duration
	for spent := time.Duration(0); len(rounds) < 4 || spent < b.budget && len(rounds) < 1000; {
		err := errors.Join(prepare(), b.q.Finish())
		start := time.Now()
		for range calls {
			err = errors.Join(err, call())
		}
		if err = errors.Join(err, b.q.Finish()); err != nil {
			return 0, err
		}
		if rounds = append(rounds, time.Since(start)); len(rounds) > 1 {
			spent += rounds[len(rounds)-1]
		}
	}
	rounds = slices.Sorted(slices.Values(rounds[1:]))
	return rounds[len(rounds)/2] / time.Duration(calls), nil
}

func (b *bench) timeLaunch() (time.Duration, error) {
	p, err := program.Build(b.ctx, "kernel void empty(global uint *x) {}", nil)
	if err != nil {
		return 0, err
	}
	defer p.Close()
	k, err := kernel.New(p, "empty")
	if err != nil {
		return 0, err
	}
	defer k.Close()
	return b.time(1, func() error { return nil }, func() error { return k.Enqueue(b.q, kernel.Global(1).Local(1), b.x) })
}
