// Package cl runs code on GPUs and CPUs through OpenCL, without cgo. It finds devices and
// makes contexts, queues and events. The packages below it hold the rest: memory has
// buffers, program builds OpenCL C, kernel launches it, and info answers queries. The OpenCL
// library is loaded on first use. This is a whole program:
//
//	package main
//
//	import (
//		"fmt"
//		"log"
//
//		"github.com/opencl/opencl/cl"
//		"github.com/opencl/opencl/cl/kernel"
//		"github.com/opencl/opencl/cl/memory"
//		"github.com/opencl/opencl/cl/program"
//	)
//
//	const source = `kernel void saxpy(float a, global const float *x, global float *y) {
//		size_t i = get_global_id(0);
//		y[i] += a * x[i];
//	}`
//
//	func main() {
//		dev := must(cl.DefaultDevice()) // the best GPU, or else the CPU
//		ctx := must(cl.NewContext(dev))
//		defer ctx.Close()
//		q := must(cl.NewQueue(ctx, dev, nil))
//		defer q.Close()
//		prog := must(program.Build(ctx, source, nil))
//		defer prog.Close()
//		saxpy := must(kernel.New(prog, "saxpy"))
//		defer saxpy.Close()
//
//		xs, ys := []float32{1, 2, 3}, []float32{10, 20, 30}
//		x := must(memory.NewBufferFrom(ctx, memory.ReadOnly, xs))
//		defer x.Close()
//		y := must(memory.NewBufferFrom(ctx, memory.ReadWrite, ys))
//		defer y.Close()
//
//		check(saxpy.Enqueue(q, kernel.Global(len(ys)), 2.5, x, y))
//		check(y.Read(q, 0, ys))
//		fmt.Println(ys) // prints [12.5 25 37.5]
//	}
//
//	func must[T any](v T, err error) T {
//		check(err)
//		return v
//	}
//
//	func check(err error) {
//		if err != nil {
//			log.Fatal(err)
//		}
//	}
//
// # Handles
//
// Every handle is an [io.Closer]. Close is idempotent, safe on nil and safe to call concurrently with
// other methods, and objects may be closed in any order. A nil, zero or closed handle gives [ErrClosed]. A
// handle that becomes unreachable while open is released only after a garbage collection, so close what
// you make. All methods may be called concurrently.
//
// Each handle's Control method lends the driver's handle to package raw, and a FromRaw function turns a
// driver's handle into one of the binding's. Neither can check what it is given.
//
// # Commands
//
// A method named Enqueue… returns before its work is done; any other blocks.
// By default a queue runs its commands in order, so a read sees the results of the
// launches before it, and most programs need no events.
//
// Each command takes a [Target]: a [*Queue], or a [Step] that adds events to wait for
// or asks for the command's own event.
//
//	var sent, ran *cl.Event
//	x.EnqueueWrite(q.Record(&sent), 0, xs)
//	k.Enqueue(q.After(sent).Record(&ran), kernel.Global(n), x)
//
// # Errors
//
// A driver's [Code] matches through [errors.Is], as in errors.Is(err, cl.ErrOutOfResources). Input that
// the binding refuses has the code that the driver should have given. The error for a feature that a
// device lacks matches [errors.ErrUnsupported].
package cl
