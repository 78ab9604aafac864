package kernel_test

import (
	"fmt"
	"log"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

func ExampleKernel_Enqueue() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, nil))
	defer q.Close()
	prog := must(program.Build(ctx, `kernel void scale(global float *x, float a) { x[get_global_id(0)] *= a; }`, nil))
	defer prog.Close()
	scale := must(kernel.New(prog, "scale"))
	defer scale.Close()

	values := []float32{1, 2, 3}
	x := must(memory.NewBufferFrom(ctx, memory.ReadWrite, values))
	defer x.Close()
	try(scale.Enqueue(q, kernel.Global(len(values)), x, 2.5))
	try(x.Read(q, 0, values))
	fmt.Println(values)

	fmt.Println(scale.Enqueue(q, kernel.Global(len(values)), x, int32(2)))
	// Output:
	// [2.5 5 7.5]
	// clSetKernelArg: kernel scale, argument 1 (float a): got int32, want float32: CL_INVALID_ARG_VALUE (-50)
}

func ExampleTypeName() {
	fmt.Println(must(kernel.TypeName[float32]()), must(kernel.TypeName[[4]uint8]()))
	// Output: float uchar4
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
