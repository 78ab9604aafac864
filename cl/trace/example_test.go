package trace_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/trace"
)

func ExampleTrace() {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	defer ctx.Close()
	q := must(cl.NewQueue(ctx, dev, &cl.QueueOptions{Profiling: true}))
	defer q.Close()
	b := must(memory.NewBuffer[int32](ctx, memory.ReadWrite, 1024))
	defer b.Close()

	var timeline trace.Trace
	var filled *cl.Event
	try(b.EnqueueFill(q.Record(&filled), 0, b.Len(), 1))
	try(timeline.Add("fill", filled))
	try(filled.Close())

	var file strings.Builder
	must(timeline.WriteTo(&file))
	fmt.Println(strings.Contains(file.String(), `"name":"fill"`))
	// Output: true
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
