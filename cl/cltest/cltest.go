// Package cltest helps to test code that uses OpenCL: it finds devices, and reports
// handles that a test leaves open.
//
//	cltest.EachDevice(t, func(t *testing.T, dev *cl.Device) {
//		ctx, q := cltest.Queue(t, dev, nil) // closed at the end
//		x, err := memory.NewBuffer[float32](ctx, memory.ReadWrite, 4)
//		if err != nil {
//			t.Fatal(err)
//		}
//		defer x.Close() // or the test fails
//		// Try your kernel on q.
//	})
//
// A test that calls [Device], [EachDevice] or [Queue] runs under OPENCL_CHECK: the contexts that are made
// until it ends report races, writes out of bounds and more as [cl.ErrCheck]. In a context from [Queue], a finding
// that the test has neither printed nor matched with errors.Is fails it too. Benchmarks are not checked, and [NoCheck]
// or OPENCL_CHECK=0 turns it off.
//
// Without a device, a test is skipped with advice on what to install. Set the
// environment variable OPENCL_REQUIRE_DEVICE to 1, as in CI, to make it fail instead.
package cltest

import (
	"errors"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
)

// Device returns [cl.DefaultDevice], and logs its name. It skips the test if the
// machine has no device, but fails it if OPENCL_DEVICE or OPENCL_LIBRARY names
// one that is not there.
func Device(t testing.TB) *cl.Device {
	t.Helper()
	check(t)
	d, err := cl.DefaultDevice()
	if err == nil {
		t.Log("device:", d)
		return d
	}
	setting := strings.TrimSpace(os.Getenv("OPENCL_REQUIRE_DEVICE"))
	required, settingErr := strconv.ParseBool(setting)
	if setting != "" && settingErr != nil {
		t.Fatalf("OPENCL_REQUIRE_DEVICE is %q, and must be 1 or 0; %v", setting, err)
	}
	absent := errors.Is(err, cl.ErrNoDevice) || errors.Is(err, cl.ErrNoLibrary)
	if absent && !required && !isSet("OPENCL_DEVICE") && !isSet("OPENCL_LIBRARY") {
		t.Skip(err)
	}
	t.Fatal(err)
	return nil
}

func isSet(name string) bool { return strings.TrimSpace(os.Getenv(name)) != "" }

// EachDevice runs f as a subtest, under [CheckLeaks], for each device of OpenCL 1.2 or
// later, or only for the one that OPENCL_DEVICE names. f must not call t.Parallel.
func EachDevice(t *testing.T, f func(t *testing.T, d *cl.Device)) {
	t.Helper()
	devices := []*cl.Device{Device(t)}
	if !isSet("OPENCL_DEVICE") {
		var err error
		if devices, err = cl.Devices(cl.AllDevices); err != nil {
			t.Fatal(err)
		}
	}
	for _, d := range devices {
		if d.Version() >= cl.MakeVersion(1, 2, 0) {
			t.Run(d.Name(), func(t *testing.T) {
				CheckLeaks(t)
				f(t, d)
			})
		}
	}
}

// Queue returns a new context and queue on d, or on [Device] if d is nil, which are
// closed when the test ends. It skips the test if the device lacks what the
// options, which may be nil, ask for.
func Queue(t testing.TB, d *cl.Device, o *cl.QueueOptions) (*cl.Context, *cl.Queue) {
	t.Helper()
	if d == nil {
		d = Device(t)
	}
	check(t)
	c, err := cl.NewContext(d)
	if err != nil {
		t.Fatal(err)
	}
	closeAtEnd(t, c)
	q, err := cl.NewQueue(c, d, o)
	if errors.Is(err, errors.ErrUnsupported) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	closeAtEnd(t, q)
	return c, q
}

func closeAtEnd(t testing.TB, c io.Closer) {
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Error(err)
		}
	})
}

// CheckLeaks fails the test if a handle made from now on is open when the test and the
// cleanups registered after this call have ended. It sees all goroutines, so it does not
// suit parallel tests, and it does nothing in a benchmark, which it would slow. Handles
// of one kind that were made by the same stack of calls are reported once, with their count.
//
// A handle is not reported if the stack that made it contains one of the strings in ignore, such as a
// function's name, or if [cl.ExcuseLeak] covers it.
func CheckLeaks(t testing.TB, ignore ...string) {
	t.Helper()
	if _, ok := t.(*testing.B); ok {
		return
	}
	stop := cl.TrackLeaks()
	t.Cleanup(func() {
		var places []cl.Leak // oldest first
		counts := map[cl.Leak]int{}
		for _, leak := range stop() {
			if slices.ContainsFunc(ignore, func(s string) bool { return strings.Contains(leak.Stack, s) }) {
				continue
			}
			if counts[leak]++; counts[leak] == 1 {
				places = append(places, leak)
			}
		}
		for _, leak := range places {
			if n := counts[leak]; n > 1 {
				t.Errorf("%d times: %v", n, leak)
			} else {
				t.Error(leak)
			}
		}
	})
}
