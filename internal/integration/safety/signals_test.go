//go:build linux

package safety

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/pprof"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/testutil/check"
)

var nowhere *int

func dereferenceNil() (recovered bool) {
	defer func() { recovered = recover() != nil }()
	return *nowhere == 0
}

//go:noinline
func spinForProfile() {
	for start := time.Now(); time.Since(start) < 200*time.Millisecond; {
	}
}

func TestSignalsSurviveTheDriver(t *testing.T) {
	if !check.IsChild() {
		check.RunChild(t)
		return
	}
	runtime.LockOSThread() // the thread whose alternate stack a driver replaces
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1, syscall.SIGINT)
	c, q := check.Queue(t, nil)
	k := check.Kernel(t, c, `kernel void k(global int *x, int n) { x[0] /= n; x[1] = 1; }`)
	x := check.Buffer[int32](t, c, 5, 0)
	check.OK(t, k.Enqueue(q, kernel.Global(1), x, 0))
	got := []int32{0}
	check.OK(t, x.Read(q, 1, got))
	check.Computed(t, got, 1)

	fault := func() {
		for range 200 {
			if !dereferenceNil() {
				t.Error("a nil dereference did not panic")
			}
		}
	}
	var others sync.WaitGroup
	others.Go(fault)
	others.Go(fault)
	fault()
	others.Wait()

	for _, sig := range []syscall.Signal{syscall.SIGUSR1, syscall.SIGINT} {
		check.OK(t, syscall.Kill(os.Getpid(), sig))
		check.Equal(t, []os.Signal{check.Receive(t, sig.String(), signals)}, os.Signal(sig))
	}

	var profile bytes.Buffer
	check.OK(t, pprof.StartCPUProfile(&profile))
	for range 200 {
		check.OK(t, k.Enqueue(q, kernel.Global(1), x, 1))
	}
	spinForProfile()
	check.OK(t, q.Finish())
	pprof.StopCPUProfile()
	if samples := check.Get(io.ReadAll(check.Get(gzip.NewReader(&profile))(t)))(t); !bytes.Contains(samples, []byte("spinForProfile")) {
		t.Error("the CPU profile has no sample of the busy function")
	}
}
