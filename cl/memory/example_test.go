package memory_test

import (
	"fmt"
	"log"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

func ExampleBuffer() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, nil))
	defer q.Close()

	b := must(memory.NewBufferFrom(ctx, memory.ReadWrite, []int32{1, 2, 3, 4, 5, 6}))
	defer b.Close()
	try(b.EnqueueFill(q, 0, 2, -1))
	try(b.EnqueueCopy(q, 4, b, 1, 2))

	values := make([]int32, b.Len())
	try(b.Read(q, 0, values))
	fmt.Println(values)
	// Output: [-1 -1 3 4 -1 3]
}

func ExampleBuffer_ReadRect() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, nil))
	defer q.Close()

	matrix := must(memory.NewBufferFrom(ctx, memory.ReadOnly, []int32{
		1, 2, 3,
		4, 5, 6,
	}))
	defer matrix.Close()
	column := make([]int32, 2)
	try(matrix.ReadRect(q, memory.Rect{Width: 1, Height: 2, Src: memory.Layout{X: 2, RowPitch: 3}}, column))
	fmt.Println(column)
	// Output: [3 6]
}

// must and try keep the examples short; a program would return the error.
func must[T any](v T, err error) T {
	try(err)
	return v
}

func try(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
