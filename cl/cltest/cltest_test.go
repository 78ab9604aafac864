package cltest_test

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// spy is a test whose verdict can be read.
type spy struct {
	testing.TB
	verdict  string
	cleanups []func()
}

func (s *spy) Cleanup(f func())                  { s.cleanups = append(s.cleanups, f) }
func (s *spy) Error(args ...any)                 { s.verdict += "fail: " + fmt.Sprint(args...) }
func (s *spy) Errorf(format string, args ...any) { s.Error(fmt.Sprintf(format, args...)) }
func (s *spy) Fatal(args ...any)                 { s.Error(args...); runtime.Goexit() }
func (s *spy) Fatalf(format string, args ...any) { s.Fatal(fmt.Sprintf(format, args...)) }
func (s *spy) Skip(args ...any)                  { s.verdict += "skip: " + fmt.Sprint(args...); runtime.Goexit() }

// expect runs f as a test, whose verdict must have each of words, or be a pass if there are none.
func expect(t *testing.T, f func(testing.TB), words ...string) {
	t.Helper()
	s := &spy{TB: t}
	var test sync.WaitGroup
	test.Go(func() { f(s) })
	test.Wait()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	if (s.verdict == "") != (words == nil) || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(s.verdict, w) }) {
		t.Errorf("got the verdict %q, want %q", s.verdict, words)
	}
}

func TestWithoutDevice(t *testing.T) {
	cltest.Device(t)
	check.Intercept(t, "clGetPlatformIDs", func([]uintptr, func() uintptr) uintptr { return check.Result(-1001) })
	device := func(t testing.TB) { cltest.Device(t) }
	for _, name := range []string{"OPENCL_DEVICE", "OPENCL_LIBRARY"} {
		t.Setenv(name, "")
	}
	for setting, words := range map[string][]string{"": {"skip", "install"}, "0": {"skip"}, " 1": {"fail", "install"}, "yes": {"fail", "1 or 0"}} {
		t.Setenv("OPENCL_REQUIRE_DEVICE", setting)
		expect(t, device, words...)
	}
	t.Setenv("OPENCL_REQUIRE_DEVICE", "")
	t.Setenv("OPENCL_DEVICE", "gpu")
	expect(t, device, "fail")
}

func TestLeaksFail(t *testing.T) {
	c, _ := cltest.Queue(t, nil, nil)
	leak := func() { check.Get(cl.NewUserEvent(c))(t) }
	expect(t, func(t testing.TB) { cltest.CheckLeaks(t); leak() }, "event was never closed", "TestLeaksFail")
	expect(t, func(t testing.TB) { cltest.CheckLeaks(t, "NewUserEvent"); leak() })
	expect(t, func(t testing.TB) { cltest.CheckLeaks(t); cltest.Queue(t, nil, nil) })
}

func TestLeaksOfOnePlaceAreCounted(t *testing.T) {
	c, _ := cltest.Queue(t, nil, nil)
	s := &spy{TB: t}
	cltest.CheckLeaks(s)
	for range 3 {
		check.Buffer(t, c, int32(1))
	}
	check.Buffer(t, c, int32(1))
	s.cleanups[0]()
	reports := regexp.MustCompile(`fail: (.*never closed)`).FindAllString(s.verdict, -1)
	check.Equal(t, reports, "fail: 3 times: buffer was never closed", "fail: buffer was never closed")
}

func TestExcusedLeaks(t *testing.T) {
	c, q := cltest.Queue(t, nil, nil)
	kinds := map[string]func() io.Closer{
		"event":   func() io.Closer { return check.Get(cl.NewUserEvent(c))(t) },
		"queue":   func() io.Closer { return check.Get(cl.NewQueue(c, q.Device(), nil))(t) },
		"buffer":  func() io.Closer { return check.Buffer(t, c, int32(1)) },
		"mapping": func() io.Closer { return check.Get(memory.NewPinned[int32](q, 1))(t) },
		"context": func() io.Closer { return check.Get(memory.NewPool[int32](c, 1))(t) },
	}
	for kind, create := range kinds {
		keeper := check.Get(c.Clone())(t)
		expect(t, func(t testing.TB) { cltest.CheckLeaks(t); cl.ExcuseLeak(create(), keeper) })
		expect(t, func(spy testing.TB) {
			cltest.CheckLeaks(spy)
			cl.ExcuseLeak(create(), keeper)
			check.OK(t, keeper.Close())
		}, kind+" was never closed")
	}
}

func TestOnlyHandlesAreExcused(t *testing.T) {
	c, _ := cltest.Queue(t, nil, nil)
	expect(t, func(spy testing.TB) {
		cltest.CheckLeaks(spy)
		cl.ExcuseLeak(&struct{ *cl.Event }{check.Get(cl.NewUserEvent(c))(t)}, c)
	}, "event was never closed")
}

func TestALastingContextExcusesItsObjects(t *testing.T) {
	c, _ := cltest.Queue(t, nil, nil)
	cl.ExcuseLeak(c, c)
	expect(t, func(spy testing.TB) { cltest.CheckLeaks(spy); check.Get(cl.NewUserEvent(c))(t) })
}

func TestOnlyBuffersOnLoanLeakFromAPool(t *testing.T) {
	c, q := cltest.Queue(t, nil, nil)
	pool := check.Get(memory.NewPool[int32](c, 1<<10))(t)
	cycle := func(n int) { check.OK(t, pool.Put(q, check.Get(pool.Get(q, n))(t))) }
	expect(t, func(t testing.TB) { cltest.CheckLeaks(t); cycle(1) })
	expect(t, func(spy testing.TB) {
		cltest.CheckLeaks(spy)
		cycle(16)
		check.Get(pool.Get(q, 16))(t)
	}, "buffer was never closed")
}

func TestSgemmIsNoLeak(t *testing.T) {
	cltest.Device(t)
	n := 1024 // enough to be staged through several queues on a GPU
	if testing.Short() {
		n = 8
	}
	a, c := make([]float32, n*n), make([]float32, n*n)
	expect(t, func(spy testing.TB) {
		cltest.CheckLeaks(spy)
		if err := gemm.Sgemm(gemm.RowMajor, gemm.NoTrans, gemm.NoTrans, n, n, n, 1, a, n, a, n, 0, c, n); err != nil {
			spy.Error(err)
		}
	})
}

func TestEachDevice(t *testing.T) {
	var seen []*cl.Device
	cltest.EachDevice(t, func(t *testing.T, d *cl.Device) {
		_, q := cltest.Queue(t, d, nil)
		check.Equal(t, []*cl.Device{q.Device()}, d)
		seen = append(seen, d)
	})
	if !slices.Contains(seen, cltest.Device(t)) {
		t.Errorf("ran on %v", seen)
	}
}

func TestChecks(t *testing.T) {
	t.Setenv("OPENCL_CHECK", "")
	race := func(t testing.TB) error {
		c, q := cltest.Queue(t, nil, nil)
		other, x := check.Get(cl.NewQueue(c, q.Device(), nil))(t), check.Buffer(t, c, int32(0))
		return errors.Join(x.EnqueueFill(q, 0, 1, 1), x.EnqueueFill(other, 0, 1, 2), q.Finish(), other.Finish())
	}
	expect(t, func(t testing.TB) { check.OK(t, race(t)) }, "OPENCL_CHECK: race")
	expect(t, func(t testing.TB) { _ = race(t) }, "OPENCL_CHECK: race")
	expect(t, func(t testing.TB) { check.Fails(t, race(t), cl.ErrCheck) })
	expect(t, func(t testing.TB) { cltest.NoCheck(t); check.OK(t, race(t)) })
	b := new(testing.B)
	cltest.Device(b)
	c := check.Get(cl.NewContext(check.Get(cl.DefaultDevice())(t)))(t)
	if hook.IsChecked(c) {
		t.Error("a benchmark is checked")
	}
}
