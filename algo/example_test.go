package algo_test

import (
	"fmt"
	"log"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func Example() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, nil))
	defer q.Close()
	r := must(algo.New(ctx, dev, nil))
	defer r.Close()
	values := must(memory.NewBufferFrom(ctx, memory.ReadOnly, []int32{40, 3, 25, 7, 11}))
	defer values.Close()
	kept := must(memory.NewBuffer[int32](ctx, memory.ReadWrite, values.Len()))
	defer kept.Close()

	n := must(algo.Filter(r, q, algo.All(kept), algo.All(values), "x > lo", algo.Named("lo", 10)))
	large := algo.View[int32]{Data: kept, Len: n}
	if err := algo.EnqueueSort(r, q, large); err != nil {
		log.Fatal(err)
	}
	sum := must(algo.Reduce(r, q, algo.Add, large))

	sorted := make([]int32, n)
	if err := kept.Read(q, 0, sorted); err != nil {
		log.Fatal(err)
	}
	fmt.Println(sorted, sum)
	// Output: [11 25 40] 76
}

// A term can pair each value with its index, and an operation choose among the pairs.
func ExampleNewOp() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, nil))
	defer q.Close()
	r := must(algo.New(ctx, dev, nil))
	defer r.Close()
	x := must(memory.NewBufferFrom(ctx, memory.ReadOnly, []uint32{3, 9, 4, 9}))
	defer x.Close()

	firstGreatest := algo.NewOp("b.x > a.x ? b : a", [2]uint32{0, 0})
	best := must(algo.ReduceOf[[2]uint32](r, q, firstGreatest, x.Len(), "(uint2)(x[i], i)", algo.Named("x", x)))
	fmt.Println(best[0], "at", best[1])
	// Output: 9 at 1
}
