package safety

import (
	"errors"
	"runtime"
	"runtime/pprof"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// playAndSettle runs a scenario, and checks that it leaves nothing behind.
func playAndSettle(t *testing.T, scenario func(*scene)) {
	s := &scene{c: check.Get(cl.NewContext(cltest.Device(t)))(t)}
	s.program = check.Get(program.Build(s.c, addSource, nil))(t)
	s.ledger = newLedger(t)
	check.OK(t, s.play(scenario))
	s.settle("in the end")
}

func (s *scene) write(b *memory.Buffer[int32], after ...*cl.Event) *cl.Event {
	return s.record(func(t cl.Step) error { return b.EnqueueWrite(t, 0, s.slice(7)) }, after...)
}

// letGo waits until no transfer holds a slice any more.
func (s *scene) letGo() {
	check.Eventually(s.t, func() error {
		for _, slice := range s.slices {
			if slice.Value() != nil {
				return errors.New("a slice is still held")
			}
		}
		return nil
	})
}

func TestQueueThatIsNeverFlushed(t *testing.T) {
	cltest.NoCheck(t) // the checker keeps a slice until a wait
	playAndSettle(t, func(s *scene) {
		b := s.buffer(0, 0)
		s.do(b.EnqueueWrite(s.q, 0, s.slice(7)))
		s.letGo()
		e := s.record(func(t cl.Step) error { return b.EnqueueFill(t, 0, 1, 8) })
		check.Receive(t, "Done", e.Done())

		// Another queue depends on it.
		e = s.record(func(t cl.Step) error { return b.EnqueueFill(t, 0, 1, 9) })
		got := []int32{0}
		s.do(b.Read(get(cl.NewQueue(s.c, s.q.Device(), nil))(s).After(e), 0, got))
		s.expect(got, 9)
	})
}

func TestDroppedSliceIsStillUploaded(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		const n = 1 << 16
		b, gate := s.buffer(0, make([]int32, n)...), get(cl.NewUserEvent(s.c))(s)
		s.do(b.EnqueueWrite(s.q.After(gate), 0, s.slice(check.Count[int32](n)...)))
		for range 5 {
			runtime.GC()
			s.slice(make([]int32, n)...)
		}
		s.do(gate.Complete())
		s.holds(b, check.Count[int32](n)...)
	})
}

func TestCommandsThatFail(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b, k := s.buffer(0, 0), get(kernel.New(s.program, "k"))(s)
		for range 20 {
			s.q = get(cl.NewQueue(s.c, s.q.Device(), nil))(s)
			gate, later := get(cl.NewUserEvent(s.c))(s), get(cl.NewUserEvent(s.c))(s)
			s.do(k.Enqueue(s.q, kernel.Global(1), b, 0))
			// Commands with several predecessors, whose events nobody holds.
			s.do(b.EnqueueWrite(s.q.After(gate), 0, s.slice(1)))
			s.do(k.Enqueue(s.q.After(gate), kernel.Global(1), b, 1))
			s.do(b.EnqueueRead(s.q.After(later, gate), 0, s.slice(0)))
			e := s.write(b, gate)
			done, reported := e.Done(), make(chan error, 2)
			s.do(e.OnStatus(cl.Complete, func(err error) { reported <- err }))
			go func(q *cl.Queue) { reported <- b.Read(q.After(gate), 0, s.slice(0)) }(s.q)

			s.do(errors.Join(gate.Fail(cl.ErrOutOfResources), later.Complete()))
			check.Receive(t, "Done", done)
			for _, err := range []error{e.Wait(), check.Receive(t, "a report", reported), check.Receive(t, "a report", reported)} {
				check.Fails(t, err, cl.ErrExecStatusErrorForEventsInWaitList)
			}
			check.Fails(t, b.EnqueueWrite(s.q.After(e), 0, s.slice(1)), cl.ErrExecStatusErrorForEventsInWaitList)
		}
		s.letGo()
	})
}

// A command's other predecessor may end just as its user event fails.
func TestFailureRacesWithCompletion(t *testing.T) {
	cltest.NoCheck(t) // its fills race
	playAndSettle(t, func(s *scene) {
		b := s.buffer(0, 0)
		for i := range 200 {
			q, gate := get(cl.NewQueue(s.c, s.q.Device(), nil))(s), get(cl.NewUserEvent(s.c))(s)
			var e *cl.Event
			s.do(errors.Join(b.EnqueueFill(q, 0, 1, 1), b.EnqueueFill(q.After(gate).Record(&e), 0, 1, 2)))
			for start := time.Now(); time.Since(start) < time.Duration(i%50)*time.Microsecond; {
			}
			s.do(gate.Fail(cl.ErrOutOfResources))
			check.Fails(t, get(e, nil)(s).Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
			s.do(errors.Join(e.Close(), q.Close()))
		}
	})
}

func TestFailedMapReleasesItsBuffer(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		b, destroyed := s.buffer(0, 0), make(chan struct{})
		s.do(memory.OnDestroy(b, func() { close(destroyed) }))
		synctest.Test(t, func(t *testing.T) {
			gate := check.Get(cl.NewUserEvent(s.c))(t)
			mapped := inBackground(func() error { return check.Err(b.Map(s.q.After(gate), memory.MapRead, 0, 1)) })
			synctest.Wait() // until the map is blocked
			check.OK(t, gate.Close())
			check.Fails(t, <-mapped, cl.ErrExecStatusErrorForEventsInWaitList)
		})
		s.do(errors.Join(b.Close(), s.q.Close()))
		check.Receive(t, "the buffer's destruction", destroyed)
	})
}

func TestEverythingClosedFirst(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		reader, b, gate := s.q, s.buffer(0, 0), get(cl.NewUserEvent(s.c))(s)
		s.q = get(cl.NewQueue(s.c, s.q.Device(), nil))(s)
		view := get(memory.Reinterpret[int32](b))(s)
		e := s.write(view, gate)
		done := e.Done()
		s.do(errors.Join(e.Close(), view.Close(), s.q.Close(), gate.Complete(), gate.Close()))
		check.Receive(t, "Done", done)
		s.letGo()
		s.q = reader
		s.holds(b, 7)
	})
}

func TestQueueClosedBehindUserEvent(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		gate := get(cl.NewUserEvent(s.c))(s)
		s.do(s.buffer(0, 0).EnqueueFill(s.q.After(gate), 0, 1, 1))
		closed := make(chan error)
		go func() { closed <- s.q.Close() }()
		s.do(check.Receive(t, "Close", closed))
		s.do(gate.Complete())
	})
}

func TestUnfinishedUserEventFails(t *testing.T) {
	for name, abandon := range map[string]func(*cl.Event) error{"closed": (*cl.Event).Close, "dropped": func(*cl.Event) error { return nil }} {
		t.Run(name, func(t *testing.T) {
			playAndSettle(t, func(s *scene) {
				gate, err := cl.NewUserEvent(s.c)
				s.do(err)
				clone, e := get(gate.Clone())(s), s.write(s.buffer(0, 0), gate)
				s.do(abandon(gate))
				check.Collected(t, "the user event", e.Done())
				check.Fails(t, e.Wait(), cl.ErrExecStatusErrorForEventsInWaitList)
				check.Fails(t, clone.Wait(), cl.ErrInvalidEvent)
			})
		})
	}
}

func TestPendingEventsHoldFewThreads(t *testing.T) {
	playAndSettle(t, func(s *scene) {
		const n = 10000
		threads := pprof.Lookup("threadcreate").Count()
		start := time.Now()
		var gates []*cl.Event
		var started, waiters sync.WaitGroup
		wait := func(f func() error) {
			started.Add(1)
			waiters.Go(func() {
				started.Done()
				if err := f(); err != nil {
					t.Error(err)
				}
			})
		}
		first := s.q
		for range n / 200 {
			gate := get(cl.NewUserEvent(s.c))(s)
			gates = append(gates, gate)
			wait(gate.Wait)
			s.q = get(cl.NewQueue(s.c, s.q.Device(), nil))(s)
			for range 200 {
				e := s.record(func(t cl.Step) error { return cl.EnqueueMarker(t) }, gate)
				e.Done()
				wait(e.Wait)
			}
		}
		s.q = first
		t.Log("events made", time.Since(start))
		b := s.buffer(0, 0)
		for range 100 {
			wait(s.write(b, gates[0]).Wait)
			wait(func() error { return b.Read(s.q, 0, []int32{0}) })
			wait(s.q.Finish)
		}
		started.Wait()

		// Those that never end do not starve one that does.
		other := &scene{ledger: s.ledger, c: s.c}
		s.do(other.play(func(other *scene) {
			x := other.buffer(0, 0)
			check.Receive(t, "Done beside pending events", other.write(x).Done())
			other.holds(x, 7)
		}))
		t.Log("commands enqueued", time.Since(start))
		for _, gate := range gates {
			s.do(gate.Complete())
		}
		t.Log("user events ended", time.Since(start))
		waiters.Wait()
		// A driver may call back from a thread for each queue.
		if made := pprof.Lookup("threadcreate").Count() - threads; made > 64+len(gates)+2*runtime.GOMAXPROCS(0) {
			t.Errorf("%d waiters made %d threads", n, made)
		}
	})
}
