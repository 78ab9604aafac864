package main

import (
	"errors"
	"fmt"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// algo notes the programs of package algo's functions on q's device. Their tiles depend on
// the size of the elements.
func (r *recorder) algo(c *cl.Context, q *cl.Queue) error {
	runner, err := algo.New(c, q.Device(), nil)
	if err != nil {
		return err
	}
	defer runner.Close()
	return errors.Join(functions[float32](r, c, q, runner), functions[int64](r, c, q, runner))
}

func functions[T algo.Key](r *recorder, c *cl.Context, q *cl.Queue, runner *algo.Runner) error {
	const n = 1 << 20 // enough for several groups
	x, errX := view[T](c, n)
	y, errY := view[T](c, n)
	counts, errCounts := view[uint32](c, 256)
	defer x.Data.Close()
	defer y.Data.Close()
	defer counts.Data.Close()
	if err := errors.Join(errX, errY, errCounts); err != nil {
		return err
	}
	return r.during(fmt.Sprintf("%T", T(0)), func() (err error) {
		did := func(use string, failure error) {
			r.name(use)
			err = errors.Join(err, failure)
		}
		few := algo.View[T]{Data: x.Data, Len: 100}
		did("for", algo.EnqueueFor(runner, q, n, "y[i] += 2 * x[i]", algo.Named("x", x), algo.Named("y", y)))
		did("reduce", algo.EnqueueReduce(runner, q, algo.Max, y, x))
		did("scan", algo.EnqueueScan(runner, q, algo.Add, y, x))
		_, filterErr := algo.Filter(runner, q, y, x, "x > 0")
		did("filter", filterErr)
		segments, offsetsErr := algo.Offsets(runner, q, algo.View[uint32]{}) // no others could pass, as nothing runs
		did("offsets", offsetsErr)
		did("segments", algo.EnqueueReduceSegments(runner, q, algo.Add, y, segments, "x[i]", algo.Named("x", x)))
		did("histogram", algo.EnqueueHistogram(runner, q, counts, x, "x"))
		did("short sort", algo.EnqueueSortPairs(runner, q, few, algo.View[T]{Data: y.Data, Len: few.Len}))
		did("sort", algo.EnqueueSort(runner, q, x))
		did("sort of pairs", algo.EnqueueSortPairs(runner, q, x, y))
		return err
	})
}

func view[T any](c *cl.Context, n int) (algo.View[T], error) {
	b, err := memory.NewBuffer[T](c, memory.ReadWrite, n)
	return algo.View[T]{Data: b, Len: n}, err
}
