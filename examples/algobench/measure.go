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

// bench holds four arrays on the device and on the host: the inputs w and x, and the outputs y and z.
type bench struct {
	settings
	ctx              *cl.Context
	q                *cl.Queue
	r                *algo.Runner
	empty            *kernel.Kernel
	w, x, y, z       *memory.Buffer[uint32]
	floatsX, floatsY *memory.Buffer[float32] // x and y again
	ws, xs, ys, zs   []uint32
	segments         map[[2]int]algo.Segments // see evenSegments
	open             []io.Closer
}

func newBench(dev *cl.Device, s settings) (_ *bench, err error) {
	room := max(s.n, manyBins)
	b := &bench{settings: s, ws: make([]uint32, s.n), xs: make([]uint32, s.n), ys: make([]uint32, room), zs: make([]uint32, room)}
	b.segments = map[[2]int]algo.Segments{}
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
	p, e := program.Build(b.ctx, "kernel void empty(global uint *x) {}", nil)
	keep(p, e)
	b.empty, e = kernel.New(p, "empty")
	keep(b.empty, e)
	for _, array := range []**memory.Buffer[uint32]{&b.w, &b.x, &b.y, &b.z} {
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

// measurement is the time of one call at each length, that of its rival at the whole, and that
// of an empty launch.
type measurement struct{ whole, tenth, short, rival, launch time.Duration }

func (b *bench) measure(op operation, withGo bool) (m measurement, err error) {
	for i := range b.xs {
		b.xs[i] = op.input(hash(uint32(i)))
	}
	if err := b.x.Write(b.q, 0, b.xs); err != nil {
		return m, err
	}
	if op.groups != nil {
		for i := range b.ws {
			b.ws[i] = op.groups(i)
		}
		if err := b.w.Write(b.q, 0, b.ws); err != nil {
			return m, err
		}
	}
	// The first call builds, and is the one that is checked.
	if err := errors.Join(b.prepare(b.n), op.call(b, b.n)); err != nil {
		return m, err
	}
	if err := op.verify(b); err != nil {
		return m, err
	}

	// Long calls go back to back, as CUB's do, unless each needs its input restored.
	calls := 10
	if op.inPlace {
		calls = 1
	}
	onDevice := func(result *time.Duration, n, calls int) trial {
		return trial{result, calls, func() error { return b.prepare(n) }, func() error { return op.call(b, n) }}
	}
	long := []trial{onDevice(&m.whole, b.n, calls)}
	if withGo {
		long = append(long, trial{&m.rival, calls, func() error { copy(b.ys, b.xs); return nil }, func() error { op.inGo(b.ys[:b.n], b.xs, b.ws); return nil }})
	}
	launch := onDevice(&m.launch, short, 1)
	launch.call = func() error { return b.empty.Enqueue(b.q, kernel.Global(1).Local(1), b.x) }
	err = errors.Join(b.time(long...), b.time(onDevice(&m.tenth, b.n/10, calls)), b.time(onDevice(&m.short, short, 1), launch))
	return m, err
}

// trial is a call to time.
type trial struct {
	result        *time.Duration
	calls         int // in a round, which ends with a wait
	prepare, call func() error
}

// time has the trials take turns, and gives each the median of its rounds but the first.
func (b *bench) time(trials ...trial) error {
	rounds := make([][]time.Duration, len(trials))
	for begun := time.Now(); len(rounds[0]) < 4 || time.Since(begun) < b.budget; {
		for i, t := range trials {
			err := errors.Join(t.prepare(), b.q.Finish())
			start := time.Now()
			for range t.calls {
				err = errors.Join(err, t.call())
			}
			if err = errors.Join(err, b.q.Finish()); err != nil {
				return err
			}
			rounds[i] = append(rounds[i], time.Since(start)/time.Duration(t.calls))
		}
	}
	for i, t := range trials {
		times := slices.Sorted(slices.Values(rounds[i][1:]))
		*t.result = times[len(times)/2]
	}
	return nil
}
