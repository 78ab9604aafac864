package safety

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const slowSource = `kernel void k(global float *x, int n) {
	float a = x[0];
	for (int i = 0; i < n; i++) a = a * 0.5f + 1;
	if (a < 0) x[0] = a;
}`

// slowKernel has its arguments set so that one work-item takes about d, if the device can be kept that busy.
func slowKernel(t testing.TB, c *cl.Context, q *cl.Queue, d time.Duration) *kernel.Kernel {
	k, x := check.Kernel(t, c, slowSource), check.Buffer[float32](t, c, 0)
	run := func(n int) time.Duration {
		start := time.Now()
		check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x, n), q.Finish()))
		return time.Since(start)
	}
	const most = 1 << 30
	run(1) // some drivers compile now
	n, took := 1024, run(1024)
	for ; took < 10*time.Millisecond && n < most/2; took = run(n) {
		n *= 2
	}
	check.OK(t, k.SetArg(1, int(min(float64(n)*float64(d)/float64(took), most))))
	return k
}

// afterCall returns a channel that is closed once the driver has returned from function.
func afterCall(t *testing.T, function string) <-chan struct{} {
	called := make(chan struct{})
	once := sync.OnceFunc(func() { close(called) })
	check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
		defer once()
		return next()
	})
	return called
}

func countCalls(t *testing.T, function string) *atomic.Int64 {
	calls := new(atomic.Int64)
	check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
		calls.Add(1)
		return next()
	})
	return calls
}

// inBackground starts f, and returns where its result arrives.
func inBackground(f func() error) <-chan error {
	result := make(chan error, 1)
	go func() { result <- f() }()
	return result
}

// stillWaits checks that a call has not returned. A slow machine can only make it pass.
func stillWaits(t *testing.T, what string, result <-chan error) {
	t.Helper()
	select {
	case err := <-result:
		t.Fatalf("%s returned early, with %v", what, err)
	case <-time.After(30 * time.Millisecond):
	}
}

func recorded(t testing.TB, command func(done **cl.Event) error) *cl.Event {
	t.Helper()
	var e *cl.Event
	err := command(&e)
	return check.Get(e, err)(t)
}

func markerAfter(t testing.TB, q *cl.Queue, after ...*cl.Event) *cl.Event {
	t.Helper()
	return recorded(t, func(done **cl.Event) error { return cl.EnqueueMarker(q.After(after...).Record(done)) })
}

// inBothOrders runs test on an in-order queue, and on an out-of-order one.
func inBothOrders(t *testing.T, test func(*testing.T, *cl.Context, *cl.Queue)) {
	for name, options := range map[string]*cl.QueueOptions{"in order": nil, "out of order": {OutOfOrder: true}} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, options)
			test(t, c, q)
		})
	}
}

func newGate(t testing.TB, c *cl.Context) *cl.Event { return check.Get(cl.NewUserEvent(c))(t) }

// secondQueue returns an in-order one beside q.
func secondQueue(t testing.TB, c *cl.Context, q *cl.Queue) *cl.Queue {
	return check.Get(cl.NewQueue(c, q.Device(), nil))(t)
}

// failsBehind checks that each of errs is a failure that began with this code.
func failsBehind(t testing.TB, code cl.Code, errs ...error) {
	t.Helper()
	for _, err := range errs {
		check.Fails(t, err, cl.ErrExecStatusErrorForEventsInWaitList)
		check.Fails(t, err, code)
	}
}

func expectCount(t testing.TB, what string, count *atomic.Int64, want int64) {
	t.Helper()
	if got := count.Load(); got != want {
		t.Errorf("%s: %d, want %d", what, got, want)
	}
}

func statusInC(id raw.Event) (status int32, err error) {
	err = raw.GetEventInfo(id, raw.EVENT_COMMAND_EXECUTION_STATUS, 4, unsafe.Pointer(&status), nil)
	return status, err
}
