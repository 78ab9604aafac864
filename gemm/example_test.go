package gemm_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// openQueue returns a context and a queue on the default device.
func openQueue() (*cl.Context, *cl.Queue) {
	dev := must(cl.DefaultDevice())
	ctx := must(cl.NewContext(dev))
	return ctx, must(cl.NewQueue(ctx, dev, nil))
}

func ExampleSgemm() {
	a, b, c := []float32{1, 2, 3, 4}, []float32{5, 6, 7, 8}, make([]float32, 4)
	err := gemm.Sgemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, 2, 2, 2, 1, a, 2, b, 2, 0, c, 2)
	if errors.Is(err, cl.ErrNoDevice) || errors.Is(err, cl.ErrNoLibrary) {
		fmt.Println("no device: multiply some other way")
		return
	}
	check(err)
	fmt.Println(c)
	// Output: [19 22 43 50]
}

func ExampleMultiplier_Enqueue() {
	ctx, q := openQueue()
	defer ctx.Close()
	defer q.Close()
	mul := must(gemm.New[float32](ctx, q.Device(), nil))
	defer mul.Close()

	a := gemm.Matrix[float32]{Data: must(memory.NewBufferFrom(ctx, memory.ReadOnly, []float32{1, 2, 3, 4})), Rows: 2, Cols: 2}
	defer a.Data.Close()
	c := gemm.Matrix[float32]{Data: must(memory.NewBuffer[float32](ctx, memory.ReadWrite, 4)), Rows: 2, Cols: 2}
	defer c.Data.Close()

	check(mul.Enqueue(q, gemm.NoTrans, gemm.NoTrans, 1, a, a, 0, c)) // C = A·A
	result := make([]float32, 4)
	check(c.Data.Read(q, 0, result))
	fmt.Println(result)
	// Output: [7 10 15 22]
}

// Three rows of 16-bit numbers, each multiplied by the same column.
func ExampleMixed_EnqueueBatch() {
	ctx, q := openQueue()
	defer ctx.Close()
	defer q.Close()
	mul := must(gemm.NewMixed[gemm.BFloat16, float32](ctx, q.Device(), nil))
	defer mul.Close()

	var values []gemm.BFloat16
	for _, v := range []float64{1, 2, 3, 4, 5, 6, 10, 0.5} {
		values = append(values, gemm.NewBFloat16(v))
	}
	in, out := must(memory.NewBufferFrom(ctx, memory.ReadOnly, values)), must(memory.NewBuffer[float32](ctx, memory.ReadWrite, 3))
	defer in.Close()
	defer out.Close()

	check(mul.EnqueueBatch(q, gemm.Batch{Count: 3, StrideA: 2, StrideC: 1}, gemm.NoTrans, gemm.NoTrans,
		1, gemm.Matrix[gemm.BFloat16]{Data: in, Rows: 1, Cols: 2}, gemm.Matrix[gemm.BFloat16]{Data: in, Rows: 2, Cols: 1, Offset: 6},
		0, gemm.Matrix[float32]{Data: out, Rows: 1, Cols: 1}))
	result := make([]float32, 3)
	check(out.Read(q, 0, result))
	fmt.Println(result)
	// Output: [11 32 53]
}

func ExampleMultiplier_Tune() {
	ctx, q := openQueue()
	defer ctx.Close()
	defer q.Close()
	mul := must(gemm.New[float32](ctx, q.Device(), nil))
	defer mul.Close()

	shape := gemm.Shape{M: 1000, N: 1000, K: 1000}
	tuning := must(mul.Tune(context.Background(), []gemm.Shape{shape}, &gemm.TuneOptions{
		Budget:   10 * time.Second,
		Progress: func(t gemm.Trial) { fmt.Println(t.Kernel, t.GFLOPS, t.Err) },
	}))
	check(os.WriteFile("tuning.json", must(json.Marshal(tuning)), 0o666))

	// In a later run:
	file := must(os.Open("tuning.json"))
	defer file.Close()
	saved := must(gemm.ReadTuning(file))
	tuned := must(gemm.New[float32](ctx, q.Device(), &gemm.Options{Tuning: saved}))
	defer tuned.Close()
	fmt.Println(must(tuned.Choose(shape)))
}
