package main

import (
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
)

// The shapes are chosen to reach each family of kernels that a device gets by default, and to be multiples of no tile.
var gemmChecks = []check{
	{name: "gemm/square", run: checkReal[float32](gemm.Shape{M: 1001, N: 1003, K: 301})},
	{name: "gemm/transposed", run: checkReal[float32](gemm.Shape{M: 131, N: 67, K: 259, TransA: gemm.Trans, TransB: gemm.Trans})},
	{name: "gemm/thin", run: checkReal[float32](gemm.Shape{M: 2, N: 1003, K: 1001})},
	{name: "gemm/short", run: checkReal[float32](gemm.Shape{M: 1001, N: 1003, K: 3})},
	{name: "gemm/batch", run: checkReal[float32](gemm.Shape{M: 7, N: 9, K: 11, Batch: 5000})},
	{name: "gemm/float64", run: checkReal[float64](mediumShape), optional: true},
	{name: "gemm/float16", run: checkHalf},
	{name: "gemm/complex64", run: checkComplex},
	{name: "gemm/slices", run: checkSlices},
}

var mediumShape = gemm.Shape{M: 259, N: 131, K: 67}

type number interface{ float32 | float64 | complex64 }

// multiplier is what gemm's three kinds have in common.
type multiplier[In any, T number] interface {
	Choose(gemm.Shape) (gemm.Choice, error)
	EnqueueBatch(t cl.Target, batch gemm.Batch, tA, tB gemm.Transpose, alpha T, a, b gemm.Matrix[In], beta T, c gemm.Matrix[T]) error
	Close() error
}

func checkReal[T gemm.Element](s gemm.Shape) func(*trial) {
	return func(t *trial) {
		draw := func() T { return T(t.smallInteger()) }
		checkProduct(t, must(gemm.New[T](t.ctx, t.q.Device(), nil)), s, draw, func(v T) T { return v })
	}
}

func checkHalf(t *trial) {
	mul := must(gemm.NewMixed[cl.Half, float32](t.ctx, t.q.Device(), nil))
	checkProduct(t, mul, mediumShape, t.smallInteger, func(v float32) cl.Half { return cl.NewHalf(float64(v)) })
}

func checkComplex(t *trial) {
	mul := must(gemm.NewComplex[complex64](t.ctx, t.q.Device(), nil))
	draw := func() complex64 { return complex(t.smallInteger(), t.smallInteger()) }
	checkProduct(t, mul, mediumShape, draw, func(v complex64) complex64 { return v })
}

// smallInteger returns a whole number so small that every product of matrices here is exact.
func (t *trial) smallInteger() float32 { return float32(t.random.IntN(19) - 9) }

// checkProduct checks one product in buffers, and closes mul. draw makes a random element, and store converts one to
// the type of A and B.
func checkProduct[In any, T number](t *trial, mul multiplier[In, T], s gemm.Shape, draw func() T, store func(T) In) {
	defer mul.Close()
	p := newProduct(t, s, draw)
	t.noteChoice(must(mul.Choose(p.Shape)))
	input := func(values []T, rows, cols int, op gemm.Transpose) gemm.Matrix[In] {
		stored := make([]In, len(values))
		for i, v := range values {
			stored[i] = store(v)
		}
		if op == gemm.Trans {
			rows, cols = cols, rows
		}
		return gemm.Matrix[In]{Data: upload(t, stored), Rows: rows, Cols: cols}
	}
	a, b := input(p.a, p.M, p.K, p.TransA), input(p.b, p.K, p.N, p.TransB)
	defer a.Data.Close()
	defer b.Data.Close()
	c := gemm.Matrix[T]{Data: upload(t, p.c), Rows: p.M, Cols: p.N}
	defer c.Data.Close()
	batch := gemm.Batch{Count: p.Batch, StrideA: p.M * p.K, StrideB: p.K * p.N, StrideC: p.M * p.N}
	try(mul.EnqueueBatch(t.q, batch, p.TransA, p.TransB, alpha, a, b, beta, c))
	expectIn(t, c.Data, p.result())
}

// checkSlices is large enough to pass through several queues on a GPU.
func checkSlices(t *trial) {
	mul := must(gemm.New[float32](t.ctx, t.q.Device(), nil))
	defer mul.Close()
	p := newProduct(t, gemm.Shape{M: 2003, N: 501, K: 301}, t.smallInteger)
	want := p.result()
	try(mul.Gemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, p.M, p.N, p.K, alpha, p.a, p.K, p.b, p.N, beta, p.c, p.N))
	expect(p.c, want)
}

// noteChoice names the kernel, and any better one that the device could not run.
func (t *trial) noteChoice(c gemm.Choice) {
	t.notes = append(t.notes, c.Kernel)
	for _, r := range c.Rejected {
		t.notes = append(t.notes, fmt.Sprintf("not %s: %v", r.Kernel, r.Err))
	}
}
