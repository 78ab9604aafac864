// Multigemm splits one matrix product among several devices, of any platforms. Each
// gets all of B and then takes bands of A's rows as fast as it can do them. A lone
// device is split into two sub-devices, if it allows that.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
)

func main() {
	specs := flag.String("devices", os.Getenv("OPENCL_DEVICE"), "a `list` of devices such as 0,1 or gpu,cpu (default all)")
	n := flag.Int("n", 1500, "rows and columns of the matrices")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*specs, *n); err != nil {
		log.Fatal("multigemm: ", err)
	}
}

func run(specs string, n int) error {
	if n < 1 || n > 1<<15 {
		return fmt.Errorf("n is %d, and must be from 1 to %d", n, 1<<15)
	}
	devices, err := findDevices(specs)
	if err != nil {
		return err
	}
	if len(devices) == 1 {
		if devices, err = halve(devices[0]); err != nil {
			return err
		}
	}

	// Eight bands a device let the faster ones take more. Device i starts on band i.
	p := product{n: n, band: max(1, n/(8*len(devices))), a: random(n * n), b: random(n * n), c: make([]float32, n*n)}
	p.taken.Store(int64(len(devices)))
	rows, errs := make([]int, len(devices)), make([]error, len(devices))
	var group sync.WaitGroup
	for i, dev := range devices {
		defer dev.Close() // needed for sub-devices only
		group.Go(func() { rows[i], errs[i] = p.work(dev, i) })
	}
	group.Wait()
	for i, dev := range devices {
		if errs[i] != nil {
			return fmt.Errorf("%s: %w", dev, errs[i])
		}
		fmt.Printf("device: %s did %d rows\n", dev, rows[i])
	}
	if err := p.check(); err != nil {
		return err
	}
	fmt.Printf("multigemm: the %d×%[1]d product is correct\n", n)
	return nil
}

func findDevices(specs string) ([]*cl.Device, error) {
	if specs == "" {
		if all, err := cl.Devices(cl.AllDevices); err != nil || len(all) > 0 {
			return all, err
		} // with none, SelectDevice says what to install
	}
	var devices []*cl.Device
	for spec := range strings.SplitSeq(specs, ",") {
		dev, err := cl.SelectDevice(spec)
		if err != nil {
			return nil, err
		}
		devices = append(devices, dev)
	}
	return devices, nil
}

// halve returns sub-devices of half of dev's compute units, or else dev itself.
func halve(dev *cl.Device) ([]*cl.Device, error) {
	units, err := info.DeviceMaxComputeUnits.Get(dev)
	if err != nil {
		return nil, err
	}
	halves, err := dev.PartitionEqually(max(1, int(units)/2))
	if errors.Is(err, errors.ErrUnsupported) {
		fmt.Println("there is one device, and it cannot be split")
		return []*cl.Device{dev}, nil
	}
	return halves, err
}

// A product is C = A·B, all n × n.
type product struct {
	n, band int // a band is this many rows
	a, b, c []float32
	taken   atomic.Int64 // bands handed out
}

// work does bands on dev until none is left, and returns how many rows that was. A
// context cannot span platforms, so each device has its own.
func (p *product) work(dev *cl.Device, first int) (done int, err error) {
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
	mul, err := gemm.New[float32](ctx, dev, nil)
	if err != nil {
		return 0, err
	}
	defer mul.Close()

	a := gemm.Matrix[float32]{Rows: p.band, Cols: p.n}
	b, c := gemm.Matrix[float32]{Rows: p.n, Cols: p.n}, a
	for _, m := range []*gemm.Matrix[float32]{&a, &b, &c} {
		if m.Data, err = memory.NewBuffer[float32](ctx, memory.ReadWrite, m.Rows*m.Cols); err != nil {
			return 0, err
		}
		defer m.Data.Close()
	}
	if err := b.Data.Write(q, 0, p.b); err != nil {
		return 0, err
	}

	for top := first * p.band; top < p.n; top = int(p.taken.Add(1)-1) * p.band {
		rows := min(p.band, p.n-top)
		a.Rows, c.Rows = rows, rows
		if err := a.Data.Write(q, 0, p.a[top*p.n:][:rows*p.n]); err != nil {
			return done, err
		}
		if err := mul.Enqueue(q, gemm.NoTrans, gemm.NoTrans, 1, a, b, 0, c); err != nil {
			return done, err
		}
		if err := c.Data.Read(q, 0, p.c[top*p.n:][:rows*p.n]); err != nil {
			return done, err
		}
		done += rows
	}
	return done, nil
}

// random returns small whole numbers, whose products and sums are exact.
func random(n int) []float32 {
	values := make([]float32, n)
	for i := range values {
		values[i] = float32(rand.IntN(9) - 4)
	}
	return values
}

// check compares C·x with A·(B·x) for a random x, which tests all of C in n² steps.
func (p *product) check() error {
	x := make([]float64, p.n)
	for i := range x {
		x[i] = float64(1 + rand.IntN(1<<16))
	}
	got, want := apply(p.c, x), apply(p.a, apply(p.b, x))
	for i := range got {
		if got[i] != want[i] {
			return fmt.Errorf("row %d of the product is wrong", i)
		}
	}
	return nil
}

// apply returns m·x for a square m.
func apply(m []float32, x []float64) []float64 {
	y := make([]float64, len(x))
	for i := range y {
		for j, v := range m[i*len(x):][:len(x)] {
			y[i] += float64(v) * x[j]
		}
	}
	return y
}
