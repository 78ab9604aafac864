package core

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// script stands in for a driver, whose commands end when a test says so, in any order and without
// a callback. No real one can be made to do that.
type script struct {
	queue    *Queue
	statuses []atomic.Int32 // by event ID
	released atomic.Int32
	polls    atomic.Int64
	lost     atomic.Bool // it refuses every call
}

func newScript(t *testing.T, deviceType uint64, events int) *script {
	if err := raw.Load(""); err != nil { // a hook stands only before a function that exists
		t.Skip(err)
	}
	s := &script{statuses: make([]atomic.Int32, events)}
	for i := range s.statuses {
		s.statuses[i].Store(raw.SUBMITTED)
	}
	t.Cleanup(hook.Install(s.call))
	d := &Device{Type: deviceType}
	c := &Context{Devices: []*Device{d}, workarounds: quirk.For(d.Faults), lines: map[raw.CommandQueue]*line{}}
	c.holds.Add(1)
	s.queue = OwnQueue(c, 1, d, 0)
	t.Cleanup(func() {
		eventually(t, "the release of all events", func() bool { return int(s.released.Load()) == events })
		eventually(t, "the watcher's end", func() bool {
			watcher.mu.Lock()
			defer watcher.mu.Unlock()
			return !watcher.running && s.queue.state.Load() == 0
		})
		_ = s.queue.Close()
	})
	return s
}

func (s *script) call(name string, args []uintptr, _ func() uintptr) uintptr {
	switch code := int32(raw.OUT_OF_RESOURCES); {
	case name == "clReleaseEvent":
		s.released.Add(1)
	case s.lost.Load():
		return uintptr(uint32(code))
	case name == "clGetEventInfo":
		s.polls.Add(1)
		**(**int32)(unsafe.Pointer(&args[3])), **(**uintptr)(unsafe.Pointer(&args[4])) = s.statuses[args[0]].Load(), 4
	}
	return raw.SUCCESS
}

func (s *script) event(i int) *Event {
	return new(Event).own(raw.Event(i), s.queue, uint64(i+1), false)
}

var deviceTypes = map[string]uint64{"GPU": raw.DEVICE_TYPE_GPU, "CPU": raw.DEVICE_TYPE_CPU}

func TestEveryWatchEndsOnceWithItsOutcome(t *testing.T) {
	for name, deviceType := range deviceTypes {
		t.Run(name, func(t *testing.T) {
			const n = 300
			s := newScript(t, deviceType, n)
			outcomeOf := func(i int) int32 { return []int32{raw.COMPLETE, raw.COMPLETE, raw.OUT_OF_RESOURCES}[i%3] }
			var reports [n]atomic.Int32
			var waiters sync.WaitGroup
			for i := range n {
				waiters.Add(2)
				report := func(err error) {
					if s.statuses[i].Load() > raw.COMPLETE || errors.Is(err, raw.Code(raw.OUT_OF_RESOURCES)) != (outcomeOf(i) < 0) {
						t.Errorf("event %d, whose status is %d, ended with %v", i, s.statuses[i].Load(), err)
					}
					reports[i].Add(1)
					waiters.Done()
				}
				waiters.Go(func() {
					e := s.event(i)
					defer e.Close()
					e.Watch(report)
					e.OnStatus(raw.COMPLETE, report)
					if err := e.Wait(t.Context()); !errors.Is(err, context.Canceled) && (err != nil) != (outcomeOf(i) < 0) {
						t.Errorf("the wait for event %d gave %v", i, err)
					}
				})
			}
			// All but the oldest end, in any order. It must not hide them.
			for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(n - 1) {
				s.statuses[i+1].Store(outcomeOf(i + 1))
				if i%50 == 0 {
					time.Sleep(time.Millisecond)
				}
			}
			eventually(t, "the later events", func() bool { return s.released.Load() == n-1 })
			s.statuses[0].Store(raw.COMPLETE)
			waiters.Wait()
			for i := range reports {
				if got := reports[i].Load(); got != 2 {
					t.Errorf("event %d had %d reports for two watches", i, got)
				}
			}
		})
	}
}

// The watcher leaves after each of these waits, just as the next is posted.
func TestNoPostIsLost(t *testing.T) {
	const n = 5000
	s := newScript(t, raw.DEVICE_TYPE_CPU, n)
	for i := range n {
		s.statuses[i].Store(raw.COMPLETE)
		e := s.event(i)
		select {
		case <-e.Ended():
		case <-time.After(30 * time.Second):
			t.Fatal("hang: event", i)
		}
		_ = e.Close()
	}
}

func TestLostDeviceEndsWaits(t *testing.T) {
	s := newScript(t, raw.DEVICE_TYPE_GPU, 1)
	e := s.event(0)
	defer e.Close()
	s.lost.Store(true)
	if err := e.Wait(context.Background()); !errors.Is(err, raw.Code(raw.OUT_OF_RESOURCES)) {
		t.Errorf("the wait gave %v", err)
	}
}

func TestPollsDoNotGrowWithWatches(t *testing.T) {
	const n = 10000
	s := newScript(t, raw.DEVICE_TYPE_GPU, n)
	l := newLane(laneKey{line: s.queue.line}, nil)
	for i := range n {
		e := s.event(i)
		e.Hold()
		l.add(&watch{event: e, reached: func(error) {}})
		_ = e.Close()
	}
	if l.visit(time.Now()); s.polls.Load() > 2*(1+maxMisses) {
		t.Errorf("a visit made %d polls", s.polls.Load())
	}
	for i := range n {
		s.statuses[i].Store(raw.COMPLETE)
	}
	for now := time.Now(); len(l.watches) > 0; {
		before := len(l.watches)
		if l.visit(now); before-len(l.watches) != min(before, maxHits) || len(l.watches) > 0 && !l.isDue(now) {
			t.Fatalf("a visit left %d of %d ended watches, and is due in %v", len(l.watches), before, l.due.Sub(now))
		}
	}
}
