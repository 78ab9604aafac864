// Program runs known commands, closes nothing, and ends as its argument says.
package main

import (
	"fmt"
	"log"
	"os"
	"time"

	"github.com/opencl/opencl/algo"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func work() {
	d := must(cl.DefaultDevice())
	c := must(cl.NewContext(d))
	q := must(cl.NewQueue(c, d, nil))
	k := must(kernel.New(must(program.Build(c, "kernel void triple(global int *x) { x[get_global_id(0)] *= 3; }", nil)), "triple"))
	host := make([]int32, 1000)
	x := must(memory.NewBuffer[int32](c, 0, len(host)))
	must(0, x.Write(q, 0, host))
	for range 7 {
		must(0, k.Enqueue(q, kernel.Global(len(host)), x))
	}
	must(0, algo.EnqueueSort(must(algo.New(c, d, nil)), q, algo.All(x)))
	must(0, x.Read(q, 0, host))
}

func main() {
	work()
	fmt.Println("worked")
	switch os.Args[1] {
	case "exit":
		os.Exit(3)
	case "hang":
		time.Sleep(time.Hour)
	}
}
