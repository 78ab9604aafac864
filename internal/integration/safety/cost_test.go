//go:build linux

package safety

import (
	"cmp"
	_ "embed"
	"errors"
	"os"
	"testing"
	"time"
	"unsafe"

	"github.com/ebitengine/purego"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

//go:embed testdata/cost.c
var costSource string

// BenchmarkCost times batches of calls from Go and from C by turns, and reports the
// medians for one call. On a machine without the headers, OPENCL_TEST_COST_LIBRARY
// names testdata/cost.c as a shared library.
func BenchmarkCost(b *testing.B) {
	const batch = 200
	c, q := check.Queue(b, nil)
	path := os.Getenv("OPENCL_TEST_COST_LIBRARY")
	if path == "" {
		check.NeedHeaders(b)
		path = check.CompileC(b, "cost.so", costSource)
	}
	library := check.Get(purego.Dlopen(path, purego.RTLD_NOW))(b)
	const source = `kernel void k(float a, int n, global const float *x, global float *y) { if (n >= 0) y[0] = a * x[0]; }`
	k, kernelForC := check.Kernel(b, c, source), uintptr(idOf(check.Kernel(b, c, source)))
	x, y := check.Buffer[float32](b, c, 0, 0, 0, 0), check.Buffer[float32](b, c, 0, 0, 0, 0)
	d, queue, rawX, rawY := q.Device(), uintptr(idOf(q)), uintptr(idOf(x)), uintptr(idOf(y))

	compare := func(name, function string, args []uintptr, inGo func(i int) error, after func() error) {
		b.Run(name, func(b *testing.B) {
			symbol, args := check.Get(purego.Dlsym(library, function))(b), append([]uintptr{batch}, args...)
			goTimes, cTimes := make([]time.Duration, 0, 1<<16), make([]time.Duration, 0, 1<<16)
			for b.Loop() {
				var err error
				start := time.Now()
				for i := range batch {
					if callErr := inGo(i); callErr != nil {
						err = callErr
					}
				}
				err = cmp.Or(err, after())
				between := time.Now()
				code, _, _ := purego.SyscallN(symbol, args...)
				goTimes, cTimes = append(goTimes, between.Sub(start)), append(cTimes, time.Since(between))
				if err != nil || int32(code) != 0 {
					b.Fatal(err, cl.Code(code))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(median(goTimes))/batch, "Go-ns")
			b.ReportMetric(float64(median(cTimes))/batch, "C-ns")
			b.ReportMetric(float64(median(goTimes))/float64(median(cTimes)), "Go/C")
		})
	}
	nothing, values := func() error { return nil }, make([]float32, 4)
	compare("launch/same-arguments", "launch", []uintptr{queue, kernelForC, rawX, rawY, 0},
		func(int) error { return k.Enqueue(q, kernel.Global(1), float32(0), int32(0), x, y) }, q.Finish)
	compare("launch/new-arguments", "launch", []uintptr{queue, kernelForC, rawX, rawY, 1}, func(i int) error {
		x, y = y, x
		return k.Enqueue(q, kernel.Global(1), float32(i), int32(i), x, y)
	}, q.Finish)
	if shared, err := memory.NewSVM[float32](c, 0, 4); err == nil {
		defer shared.Close()
		check.OK(b, errors.Join(shared.Write(q, 0, values), shared.Control(func(p unsafe.Pointer) error {
			compare("launch/svm", "launch_svm", []uintptr{queue, uintptr(idOf(check.Kernel(b, c, source))), uintptr(p)},
				func(int) error { return k.Enqueue(q, kernel.Global(1), float32(0), int32(0), shared, shared) }, q.Finish)
			return nil
		})))
	}
	compare("query", "query", []uintptr{uintptr(idOf(d))}, func(int) error { return check.Err(info.DeviceMaxComputeUnits.Get(d)) }, nothing)
	compare("read", "small_read", []uintptr{queue, rawX}, func(int) error { return x.Read(q, 0, values) }, nothing)
}
