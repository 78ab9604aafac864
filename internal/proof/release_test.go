package proof

import (
	"errors"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/check"
)

func TestClosingABusyOutOfOrderQueue(t *testing.T) {
	c, other := check.Queue(t, nil)
	k, x, y := check.Kernel(t, c, addSource), check.Buffer[int32](t, c, 0), check.Buffer[int32](t, c, 0)
	for range 100 {
		q := check.Get(cl.NewQueue(c, other.Device(), &cl.QueueOptions{OutOfOrder: true}))(t)
		check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x, 0), q.Close(), k.Enqueue(other, kernel.Global(1), y, 1), other.Flush()))
		// A waiting thread would do the work of a wedged one, so this only looks.
		e := markerAfter(t, other)
		check.OK(t, other.Flush())
		for start := time.Now(); check.Get(e.Status())(t) != cl.Complete; time.Sleep(100 * time.Microsecond) {
			if time.Since(start) > check.Patience {
				t.Fatal("hang: another queue")
			}
		}
	}
	check.Holds(t, other, y, 100)
}

func TestDroppedBuffersPromptACollection(t *testing.T) {
	if !check.IsChild() { // earlier tests' memory would count
		check.RunChild(t)
		return
	}
	const size, count = 32 << 20, 32
	debug.SetGCPercent(-1)
	c, q := cltest.Queue(t, nil, nil)
	var destroyed atomic.Int64
	fill := func() *memory.Buffer[byte] {
		b, err := memory.NewBuffer[byte](c, 0, size)
		check.OK(t, errors.Join(err, b.EnqueueFill(q, 0, 64, 1), q.Finish(), memory.OnDestroy(b, func() { destroyed.Add(1) })))
		return b
	}
	for range count {
		check.OK(t, fill().Close())
	}
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.NumForcedGC > 0 {
		t.Errorf("closing each buffer cost %d collections", stats.NumForcedGC)
	}
	for i := range int64(count) {
		fill()
		for start := time.Now(); count+i+1-destroyed.Load() > 6; time.Sleep(time.Millisecond) {
			if time.Since(start) > check.Patience {
				t.Fatalf("%d dropped buffers stay", count+i+1-destroyed.Load())
			}
		}
	}
}

func TestPrintfReachesAPipe(t *testing.T) {
	check.OnLinux(t, "C's streams are not flushed on Windows")
	if !check.IsChild() {
		check.NeedResults(t)
		if out := check.RunChild(t); !strings.Contains(out, "from the kernel: 42") {
			t.Errorf("the kernel's line is not in:\n%s", out)
		}
		return
	}
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(int n) { printf("from the kernel: %d\n", n); }`)
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), 42), q.Finish()))
}
