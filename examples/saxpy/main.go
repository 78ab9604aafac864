// Saxpy computes y = a·x + y on the default device and checks the result.
package main

import (
	_ "embed"
	"fmt"
	"log"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

//go:embed saxpy.cl
var source string

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("saxpy: ", err)
	}
}

func run() error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)

	// Small whole numbers and a = 2.5 make every result exact.
	const n, a = 1 << 16, 2.5
	xs, ys := make([]float32, n), make([]float32, n)
	for i := range n {
		xs[i], ys[i] = float32(i%1000), float32(i%7)
	}
	if err := saxpy(dev, a, xs, ys); err != nil {
		return err
	}
	for i, got := range ys {
		if want := a*xs[i] + float32(i%7); got != want {
			return fmt.Errorf("y[%d] is %v, want %v", i, got, want)
		}
	}
	fmt.Printf("saxpy: all %d results are correct\n", n)
	return nil
}

func saxpy(dev *cl.Device, a float32, xs, ys []float32) error {
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return err
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return err
	}
	defer q.Close()

	prog, err := program.Build(ctx, source, nil)
	if err != nil {
		return err
	}
	defer prog.Close()
	k, err := kernel.New(prog, "saxpy")
	if err != nil {
		return err
	}
	defer k.Close()

	x, err := memory.NewBufferFrom(ctx, memory.ReadOnly, xs)
	if err != nil {
		return err
	}
	defer x.Close()
	y, err := memory.NewBufferFrom(ctx, memory.ReadWrite, ys)
	if err != nil {
		return err
	}
	defer y.Close()

	if err := k.Enqueue(q, kernel.Global(len(ys)), a, x, y); err != nil {
		return err
	}
	return y.Read(q, 0, ys)
}
