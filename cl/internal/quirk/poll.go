package quirk

import (
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/park"
	"github.com/opencl/opencl/cl/raw"
)

// poll is a wait that asks for an event's status: at first without pause, and then with sleeps
// that grow with its age.
type poll struct {
	event  raw.Event
	turnOf *driver.Queue // if set, it gives up when this queue's turn is wanted
	limit  time.Duration // if set, it gives up at this age

	start time.Time
	// leastAge is a lower bound on the age, which also counts queries and sleeps. The clock alone may move
	// in long steps, as on Windows, or not at all, as in package testing/synctest.
	leastAge time.Duration
	status   int32
}

const (
	spinFor     = 2 * time.Millisecond   // a sleep would make a shorter wait end too late
	leastPoll   = 100 * time.Nanosecond  // the least time that one query takes
	relaxedFrom = 64 * time.Millisecond  // the age at which a relaxed wait begins
	slowWakeUp  = 250 * time.Microsecond // of a thread whose core has gone to sleep
)

// pauseAt returns the sleep of a wait of this age, such that it ends at most 3% late.
func pauseAt(age time.Duration) time.Duration {
	return min(max(age/128, age/38-slowWakeUp, time.Microsecond), 20*time.Millisecond)
}

func (p *poll) age() time.Duration {
	p.leastAge = max(p.leastAge, time.Since(p.start))
	return p.leastAge
}

// isOver asks for the status once, and reports whether the poll is to stop. After an error it stops with
// the status QUEUED, so that the caller does not take the command for ended.
func (p *poll) isOver() bool {
	p.leastAge += leastPoll
	var err error
	if p.status, err = driver.Status(p.event); err != nil {
		p.status = raw.QUEUED
	}
	return err != nil || p.status <= raw.COMPLETE || p.turnOf != nil && p.turnOf.TurnIsWanted() || p.limit > 0 && p.age() > p.limit
}

// spinners limits the polls that spin, to leave the program half of its cores.
var spinners = make(park.Bound, max(runtime.NumCPU()/2, 1))

func (p *poll) spinUntil(age time.Duration) (isOver bool) {
	if !spinners.TryEnter() {
		return false
	}
	defer spinners.Leave()
	for !p.isOver() {
		if p.age() >= age {
			return false
		}
	}
	return true
}

// briefly reports whether the event ends in the time of a small launch.
func (p poll) briefly() bool {
	p.start = time.Now()
	return p.spinUntil(30*time.Microsecond) && p.status <= raw.COMPLETE
}

// run polls until the event ends or p gives up, and returns the last status that it saw.
func (p poll) run(u driver.Urgency) int32 {
	p.start = time.Now()
	if u == driver.Relaxed {
		p.start = p.start.Add(-relaxedFrom)
	} else if p.spinUntil(spinFor) {
		return p.status
	}
	s := &sleeper{poll: p}
	sleepers.Lock()
	defer sleepers.Unlock()
	if u == driver.Relaxed {
		sleepers.list = slices.Insert(sleepers.list, 0, s)
	} else {
		sleepers.list = append(sleepers.list, s)
	}
	for s.pollForAll(); !s.isDone; s.pollForAll() {
		s.rest()
	}
	return s.status
}

// sleepers are the polls that have stopped spinning. A sleep costs far more than a poll, so only the last
// in the list sleeps: it is the youngest, and so has the shortest pauses. It polls for all, and the others
// are parked.
var sleepers struct {
	sync.Mutex
	list []*sleeper
}

type sleeper struct {
	poll
	isDone, isParked bool
	woken            park.Latch
}

// The methods below need sleepers locked.

func (s *sleeper) leads() bool { return !s.isDone && sleepers.list[len(sleepers.list)-1] == s }

func (s *sleeper) pollForAll() {
	if !s.leads() {
		return
	}
	sleepers.list = slices.DeleteFunc(sleepers.list, func(other *sleeper) bool {
		if other.isDone = other.isOver(); other.isDone {
			other.wake()
		}
		return other.isDone
	})
	if n := len(sleepers.list); n > 0 {
		sleepers.list[n-1].wake() // to lead, if s is done
	}
}

func (s *sleeper) wake() {
	if s.isParked {
		s.isParked = false
		s.woken.Open()
	}
}

func (s *sleeper) rest() {
	defer sleepers.Lock()
	if s.isParked = !s.leads(); s.isParked {
		s.woken.Shut()
		sleepers.Unlock()
		s.woken.Wait()
		return
	}
	pause := pauseAt(s.age())
	s.leastAge += pause
	sleepers.Unlock()
	park.Sleep(pause)
}
