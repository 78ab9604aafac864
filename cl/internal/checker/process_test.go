package checker_test

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/testutil/check"
)

// The process dies on a CPU. A GPU fails the command, and may take all of its contexts with it.
func TestKernelThatCrashes(t *testing.T) {
	check.OnLinux(t, "needs signals")
	c, q := checked(t)
	if d := c.Devices()[0]; d.Platform().Name() == "rusticl" && d.Type()&cl.CPU == 0 {
		check.Skip(t, "under zink, the wait for a kernel that crashes does not return")
	}
	if os.Getenv("CRASH") == "" {
		cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), "CRASH=1")
		out, err := cmd.CombinedOutput()
		if err == nil || !strings.Contains(string(out), "kernel k (") || !strings.Contains(string(out), "process_test.go") {
			t.Errorf("got %v, and the output\n%s", err, out)
		}
		return
	}
	k := check.Kernel(t, c, `kernel void k(global int *out, long far) { out[far] = 1; }`)
	x := zeros(t, c, side)
	t.Fatal(errors.Join(k.Enqueue(q, kernel.Global(1), x, 0), k.Enqueue(q, kernel.Global(1), x, int64(1)<<40), q.Finish()))
}

// The program never waits for the other queue, so nothing tells the checker that it may forget its commands.
func TestMemoryIsBounded(t *testing.T) {
	c, q := checked(t)
	other, x, y := anotherQueue(t, c, nil), zeros(t, c, side), zeros(t, c, side)
	k := storeKernel(t, c)
	heapAfter := func(commands int) int {
		for i := range commands {
			check.OK(t, y.EnqueueFill(other, 0, side, 1))
			if i%64 == 0 {
				check.OK(t, errors.Join(other.Flush(), k.Enqueue(q, kernel.Global(side), x, 0, i), q.Finish()))
			}
		}
		check.Eventually(t, func() error {
			if c.Stats().PendingCommands > 0 {
				return errors.New("commands are pending")
			}
			return nil
		})
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	if before, after := heapAfter(5000), heapAfter(10000); after > before+2<<20 {
		t.Errorf("the heap grew from %d to %d bytes", before, after)
	}
	check.OK(t, other.Finish())
}

func TestNoFindingWithoutTheChecker(t *testing.T) {
	t.Setenv("OPENCL_CHECK", "0")
	c, a := check.Queue(t, nil)
	b, x := anotherQueue(t, c, nil), zeros(t, c, side)
	if err := errors.Join(x.EnqueueFill(a, 0, side, 1), x.EnqueueFill(b, 0, side, 1), finishAll(a, b)); errors.Is(err, cl.ErrCheck) {
		t.Error(err)
	}
}
