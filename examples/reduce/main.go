// Reduce sums an array on the default device, with a tree in local memory.
package main

import (
	_ "embed"
	"fmt"
	"log"
	"math/bits"
	"math/rand/v2"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

//go:embed reduce.cl
var source string

func main() {
	log.SetFlags(0)
	if err := run(10_000_000); err != nil {
		log.Fatal("reduce: ", err)
	}
}

func run(n int) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)

	values := make([]int32, n)
	var want int64
	for i := range values {
		values[i] = rand.Int32()
		want += int64(values[i])
	}
	got, err := sum(dev, values)
	if err != nil {
		return err
	}
	if got != want {
		return fmt.Errorf("the sum is %d, want %d", got, want)
	}
	fmt.Printf("reduce: the sum of %d values is correct\n", n)
	return nil
}

func sum(dev *cl.Device, values []int32) (int64, error) {
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return 0, err
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return 0, err
	}
	defer q.Close()
	prog, err := program.Build(ctx, source, nil)
	if err != nil {
		return 0, err
	}
	defer prog.Close()
	k, err := kernel.New(prog, "sum")
	if err != nil {
		return 0, err
	}
	defer k.Close()

	// The largest power of two that the kernel allows, up to 256.
	limit, err := info.KernelWorkGroupSize.Get(k, dev)
	if err != nil {
		return 0, err
	}
	size := 1 << (bits.Len(uint(min(limit, 256))) - 1)
	groups := min((len(values)+size-1)/size, 1024)

	in, err := memory.NewBufferFrom(ctx, memory.ReadOnly, values)
	if err != nil {
		return 0, err
	}
	defer in.Close()
	out, err := memory.NewBuffer[int64](ctx, memory.WriteOnly, groups)
	if err != nil {
		return 0, err
	}
	defer out.Close()

	scratch := kernel.Local[int64](size) // a sum for each work-item
	if err := k.Enqueue(q, kernel.Global(groups*size).Local(size), in, len(values), scratch, out); err != nil {
		return 0, err
	}
	// Groups cannot wait for each other, so the host adds their few sums.
	sums := make([]int64, groups)
	if err := out.Read(q, 0, sums); err != nil {
		return 0, err
	}
	var total int64
	for _, s := range sums {
		total += s
	}
	return total, nil
}
