// Gemm multiplies float32 matrices on a device: two small products with known
// results, then random ones, which it times and checks against float64.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
)

func main() {
	var s gemm.Shape
	flag.IntVar(&s.M, "m", 1024, "rows of A and C")
	flag.IntVar(&s.N, "n", 1024, "columns of B and C")
	flag.IntVar(&s.K, "k", 1024, "columns of A and rows of B")
	device := flag.String("device", "", "the device, as for OPENCL_DEVICE")
	kernel := flag.String("kernel", "", "a kernel, such as reference or blocked (default the best)")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*device, *kernel, s); err != nil {
		log.Fatal("gemm: ", err)
	}
}

// A device is what a product needs.
type device struct {
	ctx *cl.Context
	q   *cl.Queue
	mul *gemm.Multiplier[float32]
}

func run(spec, kernel string, s gemm.Shape) error {
	if min(s.M, s.N, s.K) < 1 || max(s.M, s.N, s.K) > 1<<22 || max(s.M*s.K, s.K*s.N, s.M*s.N) > 1<<30 {
		return fmt.Errorf("%v: sizes must be from 1 to 2²², and a matrix at most 2³⁰ elements", s)
	}
	dev, err := cl.SelectDevice(spec)
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)
	var d device
	if d.ctx, err = cl.NewContext(dev); err != nil {
		return err
	}
	defer d.ctx.Close()
	if d.q, err = cl.NewQueue(d.ctx, dev, nil); err != nil {
		return err
	}
	defer d.q.Close()
	if d.mul, err = gemm.New[float32](d.ctx, dev, &gemm.Options{Kernel: kernel}); err != nil {
		return err
	}
	defer d.mul.Close()

	if err := d.knownProducts(); err != nil {
		return err
	}
	return d.randomProduct(s)
}

func (d device) knownProducts() error {
	for _, p := range []struct {
		n          int
		a, b, want []float32
	}{
		{2, []float32{1, 2, 3, 4}, []float32{5, 6, 7, 8}, []float32{19, 22, 43, 50}},
		{4, []float32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16},
			[]float32{16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1},
			[]float32{80, 70, 60, 50, 240, 214, 188, 162, 400, 358, 316, 274, 560, 502, 444, 386}},
	} {
		got, _, err := d.multiply(gemm.Shape{M: p.n, N: p.n, K: p.n}, p.a, p.b, 0)
		if err != nil {
			return err
		}
		if !slices.Equal(got, p.want) {
			return fmt.Errorf("the %d×%[1]d product is %v, want %v", p.n, got, p.want)
		}
		fmt.Printf("%d×%[1]d: correct\n", p.n)
	}
	return nil
}

func (d device) randomProduct(s gemm.Shape) error {
	choice, err := d.mul.Choose(s)
	if err != nil {
		return err
	}
	fmt.Println("kernel:", choice)
	a, b := random(s.M*s.K), random(s.K*s.N)
	c, each, err := d.multiply(s, a, b, 200*time.Millisecond)
	if err != nil {
		return err
	}
	worst, err := check(s, a, b, c)
	if err != nil {
		return err
	}
	fmt.Printf("%d×%d×%d: correct; error %.2g of Σ|a·b|, bound %.2g; %.1f GFLOP/s\n",
		s.M, s.N, s.K, worst, errorBound(s.K), 2e-9*float64(s.M*s.N)*float64(s.K)/each.Seconds())
	return nil
}

// multiply returns A·B. After a first product, which builds the kernel, it repeats
// the product for about as long as asked, and returns the time of one.
func (d device) multiply(s gemm.Shape, a, b []float32, long time.Duration) (c []float32, each time.Duration, err error) {
	// With beta 0 the old C is never read, so NaN shows any element that is missed.
	c = slices.Repeat([]float32{float32(math.NaN())}, s.M*s.N)
	matrices := []gemm.Matrix[float32]{{Rows: s.M, Cols: s.K}, {Rows: s.K, Cols: s.N}, {Rows: s.M, Cols: s.N}}
	for i, data := range [][]float32{a, b, c} {
		if matrices[i].Data, err = memory.NewBufferFrom(d.ctx, memory.ReadWrite, data); err != nil {
			return nil, 0, err
		}
		defer matrices[i].Data.Close()
	}
	product := func() error {
		if err := d.mul.Enqueue(d.q, gemm.NoTrans, gemm.NoTrans, 1, matrices[0], matrices[1], 0, matrices[2]); err != nil {
			return err
		}
		return d.q.Finish()
	}
	err = product()
	for start, calls := time.Now(), 1; err == nil && time.Since(start) < long; calls++ {
		err = product()
		each = time.Since(start) / time.Duration(calls)
	}
	if err != nil {
		return nil, 0, err
	}
	return c, each, matrices[2].Data.Read(d.q, 0, c)
}

func random(n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = 2*rand.Float32() - 1
	}
	return values
}
