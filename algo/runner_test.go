package algo

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func countBuilds(t *testing.T) *int { return countCalls(t, "clCreateProgramWithSource") }

func countCalls(t *testing.T, function string) *int {
	calls := new(int)
	check.Intercept(t, function, func(_ []uintptr, next func() uintptr) uintptr {
		*calls++
		return next()
	})
	return calls
}

// job is each algorithm in turn on one array, so that each needs the last one's result.
type job struct {
	values, kept guarded[int32]
	counts       guarded[uint32]
	total        guarded[int32]
	lo           int32
}

func newJob(b bench, n int) job {
	values := generate(n, func() int32 { return b.Int32N(100) })
	return job{guard(b, values), guard(b, make([]int32, n)), guard(b, make([]uint32, 50)), guard(b, []int32{0}), b.Int32N(50)}
}

// steps returns the calls that do not block.
func (j job) steps(r *Runner) []func(cl.Target) error {
	return []func(cl.Target) error{
		func(t cl.Target) error { return EnqueueSort(r, t, j.values.View) },
		func(t cl.Target) error { return EnqueueHistogram(r, t, j.counts.View, j.values.View, "x") },
		func(t cl.Target) error { return EnqueueScan(r, t, Add, j.values.View, j.values.View) },
		func(t cl.Target) error { return EnqueueReduce(r, t, Add, j.total.View, j.values.View) },
	}
}

// enqueue has each step wait for the one before, and the first for after, by events alone.
func (j job) enqueue(r *Runner, q *cl.Queue, after *cl.Event) (last *cl.Event, err error) {
	for _, step := range j.steps(r) {
		before := last
		if err = errors.Join(step(q.After(after, before).Record(&last)), before.Close()); err != nil {
			break
		}
	}
	return last, err
}

func (j job) run(r *Runner, q *cl.Queue) error {
	last, err := j.enqueue(r, q, nil)
	if err != nil {
		return errors.Join(err, last.Close())
	}
	defer last.Close()
	var done *cl.Event
	if _, err = Filter(r, q.After(last).Record(&done), j.kept.View, j.values.View, "x > lo", Named("lo", j.lo)); err != nil {
		return err
	}
	return errors.Join(done.Wait(), done.Close())
}

// check compares the results of enqueue, and returns the values.
func (j job) check() []int32 {
	values := slices.Sorted(slices.Values(j.values.before[j.values.Offset:][:j.values.Len]))
	counts, sum, total := make([]uint32, j.counts.Len), int32(0), int32(0)
	for i, x := range values {
		if int(x) < len(counts) {
			counts[x]++
		}
		sum += x
		values[i], total = sum, total+sum
	}
	j.values.holds(values...)
	j.counts.holds(counts...)
	j.total.holds(total)
	return values
}

func (j job) checkRun() {
	j.kept.holds(slices.DeleteFunc(j.check(), func(x int32) bool { return x <= j.lo })...)
}

// severalLaunches returns a bench and a size at which each call is several launches that
// share scratch memory.
func severalLaunches(t *testing.T) (bench, int) {
	b := newBench(t)
	tile := kernelCase{size: 4}.tiles(b.r.shape)[0]
	return b.finely(tile), 2*tile + 1
}

// newQueue returns a further queue, which is in order if the device has no other kind.
func (b bench) newQueue(outOfOrder bool) *cl.Queue {
	q, err := cl.NewQueue(b.r.dev.Context, b.r.dev.Handle, &cl.QueueOptions{OutOfOrder: outOfOrder})
	if errors.Is(err, errors.ErrUnsupported) {
		return b.newQueue(false)
	}
	return check.Get(q, err)(b.T)
}

// Each result is read on another queue than made it, so only events order the two.
func TestManyQueuesAtOnce(t *testing.T) {
	b, n := severalLaunches(t)
	inOrder := b.newQueue(false)
	var (
		jobs    []job
		workers sync.WaitGroup
	)
	// Intel's CPU runtime cannot have threads share an out-of-order queue.
	for _, q := range []*cl.Queue{inOrder, inOrder, b.newQueue(false), b.newQueue(true), b.newQueue(true)} {
		mine := []job{newJob(b, n), newJob(b, n+7)}
		jobs = append(jobs, mine...)
		workers.Go(func() {
			for _, j := range mine {
				if err := j.run(b.r, q); err != nil {
					t.Error(err)
				}
			}
		})
	}
	workers.Wait()
	for _, j := range jobs {
		j.checkRun()
	}
}

// A call that waits for an event holds its scratch memory, which must neither be lent to a
// later call nor hold that one up.
func TestCallsWaitForEvents(t *testing.T) {
	for _, outOfOrder := range []bool{false, true} {
		b, n := severalLaunches(t)
		gate, held, free := check.Get(cl.NewUserEvent(b.r.dev.Context))(t), newJob(b, n), newJob(b, n)
		done := check.Get(held.enqueue(b.r, b.newQueue(outOfOrder), gate))(t)
		b.ok(free.run(b.r, b.q))
		free.checkRun()
		if status, err := done.Status(); err != nil || status == cl.Complete {
			t.Errorf("before its event the job has status %v, %v", status, err)
		}
		b.ok(errors.Join(gate.Complete(), done.Wait()))
		held.check()
	}
}

func TestFailedEventFailsCalls(t *testing.T) {
	b, n := severalLaunches(t)
	j := newJob(b, n)
	for _, step := range j.steps(b.r) {
		gate, done := check.Get(cl.NewUserEvent(b.r.dev.Context))(t), (*cl.Event)(nil)
		q := b.newQueue(false)
		b.ok(step(q.After(gate).Record(&done)))
		if b.ok(gate.Fail(cl.ErrOutOfResources)); check.Get(done, nil)(t).Wait() == nil {
			t.Error("the call's event succeeded")
		}
		if _, err := Reduce(b.r, b.q.After(gate), Add, j.values.View); err == nil {
			t.Error("a sum was returned after a failed event")
		}
		check.Fails(t, q.Finish(), cl.ErrOutOfResources)
	}
}

func TestShortCallsAreFewCommands(t *testing.T) {
	b := newBench(t)
	n := 1000
	if !b.r.shape.cpu && b.r.shape.group < 256 {
		n = 3 * b.r.shape.group
	}
	j, launches := newJob(b, n), countCalls(t, "clEnqueueNDRangeKernel")
	for i, step := range j.steps(b.r) {
		*launches = 0
		if b.ok(step(b.q)); *launches != []int{1, 2, 1, 1}[i] {
			t.Errorf("step %d took %d launches", i, *launches)
		}
	}
	j.check()
}

func TestChangedValuesBuildNothing(t *testing.T) {
	b, n := severalLaunches(t)
	b.ok(newJob(b, n).run(b.r, b.q))
	builds, j := countBuilds(t), newJob(b, 2*n)
	j.lo = 1000
	if b.ok(j.run(b.r, b.q)); *builds != 0 {
		t.Errorf("other values, views and lengths took %d builds", *builds)
	}
	j.checkRun()
}

func TestKeptProgramsAreBounded(t *testing.T) {
	b := newBench(t).alone(&Options{MaxPrograms: 1, CacheDir: t.TempDir()})
	y := guard(b, []int32{0})
	builds, loads := countBuilds(t), countCalls(t, "clCreateProgramWithBinary")
	gate, done := check.Get(cl.NewUserEvent(b.r.dev.Context))(t), (*cl.Event)(nil)
	for _, digit := range []int{1, 1, 2, 1} {
		b.ok(EnqueueFor(b.r, b.q.After(gate), 1, fmt.Sprint("y[i] = 10 * y[i] + ", digit), Named("y", y.View)))
	}
	// Neither giving up a program nor closing the Runner stops what is enqueued.
	b.ok(errors.Join(cl.EnqueueMarker(b.q.Record(&done)), b.r.Close(), gate.Complete(), done.Wait(), done.Close()))
	y.holds(1121)
	if *builds != 2 || *loads != 1 {
		t.Errorf("%d programs were built, and %d loaded from CacheDir", *builds, *loads)
	}
	check.Fails(t, EnqueueSort(b.r, b.q, y.View), cl.ErrClosed, "runner")
}

// A blocking call must not return a result that a failure kept from being made.
func TestFailedEventEndsBlockingCall(t *testing.T) {
	b, n := severalLaunches(t)
	j := newJob(b, n)
	synctest.Test(t, func(t *testing.T) {
		gate, result := check.Get(cl.NewUserEvent(b.r.dev.Context))(t), make(chan error)
		go func() { result <- check.Err(Reduce(b.r, b.q.After(gate), Add, j.values.View)) }()
		synctest.Wait() // until the call is blocked
		check.OK(t, gate.Fail(cl.ErrOutOfResources))
		check.Fails(t, <-result, cl.ErrOutOfResources)
	})
	check.Fails(t, b.q.Finish(), cl.ErrOutOfResources)
}

// Whichever allocation fails, the keys stay as they were.
func TestShortageChangesNothing(t *testing.T) {
	b, n := severalLaunches(t)
	j, left := newJob(b, n), 0
	check.Intercept(t, "clCreateBuffer", func(args []uintptr, next func() uintptr) uintptr {
		if left--; left < 0 {
			args[2] = 0 // a size that any driver refuses
		}
		return next()
	})
	for allowed := 0; ; allowed++ {
		left = allowed
		q := b.newQueue(false)
		if err := errors.Join(EnqueueSort(b.r, q, j.values.View), q.Finish()); err == nil {
			if allowed < 2 {
				t.Errorf("the sort took only %d buffers", allowed)
			}
			return
		} else if allowed > 3 {
			t.Fatal(err)
		}
		j.values.holds()
	}
}

func TestCloseBesideUse(t *testing.T) {
	b := newBench(t).alone(nil)
	var callers sync.WaitGroup
	started := make(chan struct{}, 3)
	for range cap(started) {
		x, q := guard(b, []int32{1, 2, 3}), b.newQueue(false)
		callers.Go(func() {
			for calls := 0; ; calls++ {
				sum, err := Reduce(b.r, q, Add, x.View)
				if calls == 0 {
					started <- struct{}{}
				}
				if err != nil || sum != 6 && check.Computes() {
					if !errors.Is(err, cl.ErrClosed) {
						t.Errorf("got %d, %v", sum, err)
					}
					return
				}
			}
		})
	}
	check.Receive(t, "a first sum", started)
	b.ok(b.r.Close())
	callers.Wait()
}

func TestFloatsGiveTheSameBits(t *testing.T) {
	b, n := severalLaunches(t)
	check.NeedResults(t)
	xs, exact := generate(20*n, b.Float32), 0.0
	for _, x := range xs {
		exact += float64(x)
	}
	var sums []float32
	var scans [][]float32
	for range 2 { // at two offsets, too
		x := guard(b, xs)
		sums = append(sums, check.Get(Reduce(b.r, b.q, Add, x.View))(t))
		b.ok(EnqueueScan(b.r, b.q, Add, x.View, x.View))
		scans = append(scans, x.read()[x.Offset:][:x.Len])
	}
	if sums[0] != sums[1] || !slices.Equal(scans[0], scans[1]) {
		t.Errorf("the sums are %v, or the scans differ", sums)
	}
	for _, got := range []float32{sums[0], scans[0][len(xs)-1]} {
		if math.Abs(float64(got)/exact-1) > 1e-5 {
			t.Errorf("the sum is %v, want %v", got, exact)
		}
	}
}

// The bounds are those of docs/algo.md.
func TestScratchIsLinear(t *testing.T) {
	b := newBench(t)
	if b.r.dev.IsSimulator() {
		check.Skip(t, "too much work for a simulator")
	}
	allocated := 0
	check.Intercept(t, "clCreateBuffer", func(args []uintptr, next func() uintptr) uintptr {
		allocated += int(args[2])
		return next()
	})
	for _, n := range []int{100_000, 1_000_000} {
		j := newJob(b, n)
		filter := func(t cl.Target) error {
			return check.Err(Filter(b.r, t, j.kept.View, j.values.View, "x > lo", Named("lo", j.lo)))
		}
		perElement := []float64{4 + 0.5, 0.05, 0.05, 0.05, 0.25}
		if !b.r.shape.cpu && b.r.shape.group < 256 {
			perElement[0], perElement[4] = 4+8, 0.5
		}
		for i, step := range append(j.steps(b.r), filter) {
			allocated = 0
			q := b.newQueue(false) // which finds none of the others' scratch
			if b.ok(errors.Join(step(q), q.Finish())); float64(allocated) > 1.25*(perElement[i]*float64(n)+1<<16) {
				t.Errorf("step %d took %d bytes for %d elements", i, allocated, n)
			}
		}
	}
}

func TestRunnerKeepsNoBuffer(t *testing.T) {
	dev := cltest.Device(t)
	// The buffers are leaks on purpose, so this is no bench.
	b, destroyed := bench{T: t, r: shared, q: check.Get(cl.NewQueue(shared.dev.Context, dev, nil))(t)}, make(chan struct{})
	use := func() {
		x, err := memory.NewBuffer[int32](b.r.dev.Context, 0, 4)
		b.ok(errors.Join(err, memory.OnDestroy(x, func() { close(destroyed) })))
		b.ok(errors.Join(EnqueueFor(b.r, b.q, 4, "x[i] = 1", Named("x", x)), b.q.Finish()))
	}
	use()
	check.Collected(t, "a dropped buffer", destroyed)

	destroyed = make(chan struct{})
	use() // with the kernel whose argument has gone
	check.Collected(t, "the next one", destroyed)
}

func TestProfileCoversTheWholeCall(t *testing.T) {
	b := newBench(t)
	check.NeedResults(t)
	q := check.Get(cl.NewQueue(b.r.dev.Context, b.r.dev.Handle, &cl.QueueOptions{Profiling: true}))(t)
	keys := All(check.Get(memory.NewBuffer[int32](b.r.dev.Context, 0, 2*b.r.shape.oneGroupUpTo))(t))
	var sorted *cl.Event
	b.ok(EnqueueSort(b.r, q.Record(&sorted), keys))
	b.ok(check.Get(sorted, nil)(t).Wait())
	var ofLast cl.Profile // as the driver has it
	b.ok(sorted.Control(func(id raw.Event) (err error) {
		ofLast, err = check.Get(cl.EventFromRaw(id))(t).Profile()
		return err
	}))
	if whole := check.Get(sorted.Profile())(t); whole.Started >= ofLast.Started || whole.Ended != ofLast.Ended {
		t.Errorf("the sort has %+v, and its last kernel %+v", whole, ofLast)
	}
}
