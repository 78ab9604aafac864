package core

import (
	"cmp"
	"container/heap"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/alarm"
	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// watch is the wish to hear when an event gets to a status or fails.
type watch struct {
	event   *Event
	status  int32 // raw.COMPLETE, or an earlier one
	awaited bool  // someone is waiting, so a late answer costs time
	since   time.Time
	reached func(error)

	// The watcher's own.
	lane       *lane
	index      int // in lane.watches
	over       bool
	flushed    bool
	callbackID uintptr
	refusals   int // of polls, in a row
	isLost     bool

	lostOutcome atomic.Pointer[error]
}

// lane is the watches of one queue, or of a context's user events, that are equally urgent.
// Commands mostly end in order, so a visit polls the oldest and a few others in turn: its cost
// does not grow with their number.
type lane struct {
	laneKey
	precise bool // no callback will come, and someone waits

	watches watchHeap
	cursor  int
	owed    int       // polls in turn, before the lane may rest
	since   time.Time // of the latest wait, from which the delays grow
	delay   time.Duration
	due     time.Time
	woken   int
}

type laneKey struct {
	context *Context
	line    *line // nil for user events
	awaited bool
}

func laneKeyOf(w *watch) laneKey {
	key := laneKey{context: w.event.Context, awaited: w.awaited}
	if q := w.event.Queue; q != nil {
		key.line = q.line
	}
	return key
}

func newLane(key laneKey, first *watch) *lane {
	return &lane{laneKey: key, precise: key.awaited && !first.event.onCPU()}
}

const (
	relaxedDivisor  = 8
	minRelaxedDelay = time.Millisecond
	maxRelaxedDelay = 200 * time.Millisecond

	// A visit ends after so many watches have ended, to give other lanes their turn, or after so
	// many have not.
	maxHits, maxMisses = 32, 4

	// After this many polls that the driver refuses, the device is taken to be lost.
	maxRefusals = 3
)

// pollDelay returns the time between polls for a wait of this age.
func pollDelay(age time.Duration, precise bool) time.Duration {
	if precise {
		return alarm.PollDelay(age)
	}
	return min(max(age/relaxedDivisor, minRelaxedDelay), maxRelaxedDelay)
}

func (l *lane) add(w *watch) {
	w.lane = l
	heap.Push(&l.watches, w)
}

// renew lets the delays grow afresh from since, if that is later than before.
func (l *lane) renew(since time.Time) {
	if !since.After(l.since) {
		return
	}
	l.since, l.delay = since, pollDelay(0, l.precise)
	if due := since.Add(l.delay); l.due.IsZero() || due.Before(l.due) {
		l.due = due
	}
}

// isDue errs on the early side, so that lanes come to share their wake-ups.
func (l *lane) isDue(now time.Time) bool { return l.due.Sub(now) <= l.delay/2 }

func (l *lane) visit(now time.Time) {
	hits := 0
	for hits < maxHits && len(l.watches) > 0 && l.poll(l.watches[0]) {
		hits++
	}
	misses := maxMisses
	if l.owed > 0 || l.precise && (l.line == nil || !l.line.InOrder) {
		misses = maxHits
	}
	for misses = min(misses, len(l.watches)-1); misses > 0 && hits < maxHits && len(l.watches) > 1; {
		l.cursor = l.cursor%(len(l.watches)-1) + 1
		if l.poll(l.watches[l.cursor]) {
			hits++
		} else {
			misses, l.owed = misses-1, l.owed-1
		}
	}
	l.owed = min(l.owed, len(l.watches)-1)
	if hits > 0 && !l.awaited {
		l.since = now // the next may be as near its end
	}
	if l.delay = pollDelay(now.Sub(l.since), l.precise); hits == maxHits || l.owed > 0 {
		l.delay = 0
	}
	l.due = now.Add(l.delay)
}

// noteChange makes l due. A failure can strike any command, and brings no callback.
func (l *lane) noteChange(failed bool) {
	l.due = time.Now()
	if failed && l.awaited {
		l.owed = len(l.watches)
	}
}

func (l *lane) takeWoken() (n int) {
	n, l.woken = l.woken, 0
	return n
}

// poll ends w if its time has come, and reports whether it has.
func (l *lane) poll(w *watch) bool {
	reached, err := w.check()
	if !reached {
		return false
	}
	heap.Remove(&l.watches, w.index)
	w.over = true
	if w.callbackID != 0 {
		callback.Unregister(w.callbackID)
	}
	w.reached(err)
	w.event.dropLater()
	if w.awaited {
		l.woken++
	}
	return true
}

func (w *watch) check() (reached bool, failure error) {
	e := w.event
	status, err := e.Status()
	if err == nil && status > w.status && e.Queue != nil && (status == raw.QUEUED || !w.flushed) {
		w.flushed = e.Queue.flush(e) == nil // if that fails, polling goes on regardless
		status, err = e.Status()
	}
	if err != nil {
		return w.checkLost(err)
	}
	if w.refusals = 0; status <= w.status {
		return true, Failure(waitOp, status)
	}
	if e.onCPU() && (w.awaited || e.User != nil) {
		w.hasten()
	}
	return false, nil
}

// checkLost follows a refused poll. If the driver can still tell, the command must be over before
// its memory is let go, so in the end a goroutine waits for it there.
func (w *watch) checkLost(refusal error) (reached bool, failure error) {
	if outcome := w.lostOutcome.Load(); outcome != nil {
		return true, *outcome
	}
	if w.refusals++; w.refusals >= maxRefusals && !w.isLost && threads.take() {
		w.isLost = true
		w.waitAside(&threads, func(err error) {
			err = cmp.Or(err, refusal)
			w.lostOutcome.Store(&err)
		})
	}
	return false, nil
}

// waitAside waits in the driver, on a thread that has been taken from bound, and then asks for a poll.
func (w *watch) waitAside(bound *threadBound, note func(error)) {
	w.event.Hold()
	go func() {
		defer w.event.Drop()
		note(w.event.waitInDriver())
		bound.give()
		watcher.recheck(w, time.Time{})
	}()
}

// hasten does what makes a CPU's command end, and be seen to, soonest.
func (w *watch) hasten() {
	e := w.event
	if w.callbackID == 0 {
		w.callbackID = callback.Register(func() { watcher.recheck(w, time.Time{}) })
		_ = raw.SetEventCallback(e.ID(), raw.COMPLETE, callback.EventTrampoline(), w.callbackID) // polls remain
	}
	// There, a goroutine of the binding's own waits in the driver. A user's would be kept for as
	// long as the queue has work.
	if e.Queue != nil && e.Queue.Device.Faults.WaitComputes && !quirk.Serialised() && !e.isBlocked() && assistants.take() {
		w.waitAside(&assistants, func(error) {})
	}
}

// watchHeap puts first the watch that is likely to end first.
type watchHeap []*watch

func (h watchHeap) Len() int { return len(h) }

func (h watchHeap) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].event.place, h[j].event.place), cmp.Compare(h[j].status, h[i].status)) < 0
}

func (h watchHeap) Swap(i, j int) {
	h[i], h[j] = h[j], h[i]
	h[i].index, h[j].index = i, j
}

func (h *watchHeap) Push(x any) {
	w := x.(*watch)
	w.index = len(*h)
	*h = append(*h, w)
}

func (h *watchHeap) Pop() any {
	last := len(*h) - 1
	w := (*h)[last]
	(*h)[last], *h = nil, (*h)[:last]
	return w
}
