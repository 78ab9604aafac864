// Package check holds what the binding's own tests share.
package check

import (
	"errors"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/hook"
)

// OK ends the test if err is not nil: by [Skip] if the device lacks something, else
// as a failure.
func OK(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, errors.ErrUnsupported) {
		Skip(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Get is OK for a call with a result, which is closed when the test ends if it can be:
//
//	b := check.Get(memory.NewBuffer[int32](c, 0, 4))(t)
func Get[T any](v T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		OK(t, err)
		if c, ok := any(v).(io.Closer); ok {
			t.Cleanup(func() {
				if err := c.Close(); err != nil {
					t.Error(err)
				}
			})
		}
		return v
	}
}

// Queue returns a new context and queue on the default device, under cltest.CheckLeaks.
func Queue(t testing.TB, o *cl.QueueOptions) (*cl.Context, *cl.Queue) {
	t.Helper()
	cltest.CheckLeaks(t)
	d := cltest.Device(t)
	c := Get(cl.NewContext(d))(t)
	return c, Get(cl.NewQueue(c, d, o))(t)
}

// Err returns the error of a call with a result.
func Err[T any](_ T, err error) error { return err }

// Fails checks that err matches want and that its text has each of words.
func Fails(t testing.TB, err, want error, words ...string) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got the error %v, want %v", err, want)
		return
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the error lacks %q: %v", word, err)
		}
	}
}

// Equal checks that got holds want.
func Equal[T comparable](t testing.TB, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got[:min(len(got), 64)], want[:min(len(want), 64)])
	}
}

// Holds checks that b holds want, as [Computed] does.
func Holds[T comparable](t testing.TB, q *cl.Queue, b *memory.Buffer[T], want ...T) {
	t.Helper()
	got := make([]T, b.Len())
	OK(t, b.Read(q, 0, got))
	Computed(t, got, want...)
}

// Buffer makes a buffer of values.
func Buffer[T any](t testing.TB, c *cl.Context, values ...T) *memory.Buffer[T] {
	t.Helper()
	return Get(memory.NewBufferFrom(c, memory.ReadWrite, values))(t)
}

// Kernel builds src and returns its kernel named k.
func Kernel(t testing.TB, c *cl.Context, src string, flags ...string) *kernel.Kernel {
	t.Helper()
	p := Get(program.Build(c, src, &program.Options{Flags: strings.Join(flags, " ")}))(t)
	return Get(kernel.New(p, "k"))(t)
}

// Count returns 0, 1 … n-1.
func Count[T int32 | uint8 | float32](n int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(i)
	}
	return values
}

// Patience is how long a test waits before it calls something a hang.
const Patience = 30 * time.Second

// Receive waits for a value, or for the channel to be closed.
func Receive[T any](t testing.TB, what string, ch <-chan T) (v T) {
	t.Helper()
	select {
	case v = <-ch:
	case <-time.After(Patience):
		t.Fatalf("hang: %s", what)
	}
	return v
}

// Eventually waits, collecting garbage, until done returns nil.
func Eventually(t testing.TB, done func() error) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(time.Millisecond) {
		err := done()
		if err == nil {
			return
		}
		if time.Since(start) > Patience {
			t.Fatal(err)
		}
		runtime.GC()
	}
}

// Intercept has f stand in for one C function until the test ends.
func Intercept(t testing.TB, function string, f func(args []uintptr, next func() uintptr) uintptr) {
	t.Cleanup(hook.Install(func(name string, args []uintptr, next func() uintptr) uintptr {
		if name == function {
			return f(args, next)
		}
		return next()
	}))
}

// Result is code as a C function returns it.
func Result(code cl.Code) uintptr { return uintptr(uint32(code)) }

// TwoDevices returns two devices that can share a context: the halves of d.
func TwoDevices(t testing.TB, d *cl.Device) []*cl.Device {
	t.Helper()
	halves, err := d.PartitionByCounts(1, 1)
	if errors.Is(err, cl.ErrInvalidDevicePartitionCount) {
		Skip(t, err)
	}
	OK(t, err)
	for _, half := range halves {
		Get(half, nil)(t)
	}
	return halves
}

// IsChecked reports whether the suite runs under the checker.
func IsChecked() bool { return os.Getenv("OPENCL_CHECK") == "1" }

// NoAllocations checks that f allocates nothing.
func NoAllocations(t testing.TB, d *cl.Device, f func()) {
	t.Helper()
	if info, _ := debug.ReadBuildInfo(); slices.ContainsFunc(info.Settings, func(s debug.BuildSetting) bool {
		return s.Key == "-race" || s.Key == "-gcflags" && strings.Contains(s.Value, "checkptr")
	}) {
		t.Skip("instrumented builds allocate")
	}
	if IsChecked() {
		t.Skip("the checker allocates")
	}
	if hook.Current.Load() != nil {
		t.Skipf("calls are serialised for %v, which allocates", d)
	}
	if n := testing.AllocsPerRun(200, f); n != 0 {
		t.Errorf("%v allocations a run, want 0", n)
	}
}

// Collected waits, collecting garbage, until a cleanup has closed gone.
func Collected(t testing.TB, what string, gone <-chan struct{}) {
	t.Helper()
	Eventually(t, func() error {
		select {
		case <-gone:
			return nil
		default:
			return errors.New(what + " was never let go")
		}
	})
}
