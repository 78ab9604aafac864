//go:build linux

package safety

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// measure returns the time that f takes, and the process's use of cores meanwhile.
func measure(b *testing.B, f func() error) (wall, cpu time.Duration) {
	used := func() time.Duration {
		var usage syscall.Rusage
		check.OK(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	before, start := used(), time.Now()
	err := f()
	wall, cpu = time.Since(start), used()-before
	check.OK(b, err)
	return wall, cpu
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

// BenchmarkWaiting launches a kernel and waits, by turns in the binding's way and in the
// driver's own blocking call. It reports the medians, and the share of a core that the
// process used in the binding's way. On a CPU that includes the kernel.
func BenchmarkWaiting(b *testing.B) {
	c, q := check.Queue(b, nil)
	x, values := check.Buffer[int32](b, c, 0, 0, 0, 0), make([]int32, 4)
	check.OK(b, x.Read(q, 0, values)) // a driver may allocate it only now
	queue, buffer := idOf(q), idOf(x)
	waitInC := func(e *cl.Event) error {
		return e.Control(func(id raw.Event) error { return raw.WaitForEvents(1, &id) })
	}
	ways := []struct {
		name      string
		records   bool
		inGo, inC func(*cl.Event) error
	}{
		{"Wait", true, (*cl.Event).Wait, waitInC},
		{"Done", true, func(e *cl.Event) error { <-e.Done(); return nil }, waitInC},
		{"Finish", false, func(*cl.Event) error { return q.Finish() }, func(*cl.Event) error { return raw.Finish(queue) }},
		{"Read", false, func(*cl.Event) error { return x.Read(q, 0, values) }, func(*cl.Event) error {
			return raw.EnqueueReadBuffer(queue, buffer, raw.TRUE, 0, 16, unsafe.Pointer(&values[0]), 0, nil, nil)
		}},
		{"64xWait", true, func(e *cl.Event) error { return together(64, e.Wait) }, waitInC},
		{"64xFinish", false, func(*cl.Event) error { return together(64, q.Finish) }, func(*cl.Event) error { return raw.Finish(queue) }},
	}
	for _, length := range []time.Duration{0, 200 * time.Microsecond, time.Millisecond, 2500 * time.Microsecond, 10 * time.Millisecond, 500 * time.Millisecond} {
		k := slowKernel(b, c, q, length)
		for _, way := range ways {
			b.Run(fmt.Sprint(length, "/", way.name), func(b *testing.B) {
				launchAnd := func(wait func(*cl.Event) error) (wall, cpu time.Duration) {
					var e *cl.Event
					defer func() { check.OK(b, e.Close()) }()
					step := q.After()
					if way.records {
						step = q.Record(&e)
					}
					return measure(b, func() error { return errors.Join(k.Enqueue(step, kernel.Global(1)), wait(e)) })
				}
				var goTimes, cTimes []time.Duration
				var totalWall, totalCPU time.Duration
				for b.Loop() {
					wall, cpu := launchAnd(way.inGo)
					goTimes, totalWall, totalCPU = append(goTimes, wall), totalWall+wall, totalCPU+cpu
					wall, _ = launchAnd(way.inC)
					cTimes = append(cTimes, wall)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(median(goTimes))/1e3, "Go-µs")
				b.ReportMetric(float64(median(cTimes))/1e3, "C-µs")
				b.ReportMetric(100*float64(totalCPU)/float64(totalWall), "%core")
			})
		}
	}
}

func together(n int, f func() error) error {
	var group sync.WaitGroup
	results := make([]error, n)
	for i := range results {
		group.Go(func() { results[i] = f() })
	}
	group.Wait()
	return errors.Join(results...)
}

// BenchmarkPending reports what 100,000 reads cost while they wait for a user event: the share
// of a core, and the time of another queue's Done.
func BenchmarkPending(b *testing.B) {
	c, q := check.Queue(b, nil)
	gate, other := pendingReads(b, c, q, 100_000), check.Get(cl.NewQueue(c, q.Device(), nil))(b)
	runtime.GC()
	wall, cpu := measure(b, func() error { time.Sleep(time.Second); return nil })
	var times []time.Duration
	for b.Loop() {
		var e *cl.Event
		start := time.Now()
		check.OK(b, cl.EnqueueMarker(other.Record(&e)))
		<-e.Done()
		times = append(times, time.Since(start))
		check.OK(b, e.Close())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*float64(cpu)/float64(wall), "%core")
	b.ReportMetric(float64(median(times))/1e3, "Done-µs")
	check.OK(b, errors.Join(gate.Complete(), q.Finish()))
}
