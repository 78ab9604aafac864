package core

import (
	"runtime"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/alarm"
)

// The watcher is one goroutine, alive only while there are watches. It polls, because
// drivers omit callbacks for failed, unflushed or finished commands, and because a callback
// makes some GPUs' drivers spin. On a CPU, a callback brings a poll forward.
//
// The protocol:
//
//   - Other goroutines, and drivers' threads, only post to the inbox. All else is the
//     watcher's own, so it never calls the driver with the inbox locked.
//   - A watch holds its event from add until reached has returned. reached is called exactly
//     once, on the watcher, and must not block.
//   - A post may be stale or repeated. It never ends a watch: only a poll does.
//   - Each watch is in one lane, and each lane has a time for its next poll. So no post is
//     needed for progress.
//   - The watcher says under the inbox's lock that it sleeps or that it has left, having seen the
//     inbox empty. A post under that lock then wakes it or starts another, so none is lost.
type eventWatcher struct {
	mu      sync.Mutex
	inbox   []post
	running bool
	wakeAt  time.Time // zero unless it sleeps
	alarm   *alarm.Alarm

	lanes map[laneKey]*lane // the watcher's own
}

var watcher = &eventWatcher{alarm: alarm.New(), lanes: map[laneKey]*lane{}}

// post is a new watch, a reason to poll one, or news of a queue.
type post struct {
	watch *watch
	since time.Time // when a wait for it began; may be zero

	context *Context
	line    *line // a user event has freed some of its commands
	failed  bool  // or failed them
}

func (ew *eventWatcher) add(w *watch) {
	w.event.Hold()
	ew.post(post{watch: w, since: w.since}, w.awaited)
}

// recheck asks for a poll of w, for which a further wait began at since unless that is zero.
func (ew *eventWatcher) recheck(w *watch, since time.Time) {
	ew.post(post{watch: w, since: since}, true)
}

// noteChange asks for polls of a queue's commands, after the end of a user event.
func (ew *eventWatcher) noteChange(c *Context, l *line, failed bool) {
	ew.post(post{context: c, line: l, failed: failed}, true)
}

func (ew *eventWatcher) post(p post, urgent bool) {
	ew.mu.Lock()
	defer ew.mu.Unlock()
	ew.inbox = append(ew.inbox, p)
	switch {
	case !ew.running:
		ew.running = true
		go ew.run()
	case ew.wakeAt.IsZero():
	case urgent || ew.wakeAt.Sub(p.since) > minRelaxedDelay:
		ew.wakeAt = time.Time{}
		ew.alarm.Ring()
	}
}

func (ew *eventWatcher) run() {
	for next := (time.Time{}); ; {
		posts, stay := ew.receive(next)
		if !stay {
			return
		}
		woken := 0
		for _, p := range posts {
			woken += ew.read(p)
		}
		var polled int
		if next, polled = ew.pollLanes(); woken+polled > 0 {
			runtime.Gosched() // a waiter starts sooner on this thread than on one that must wake
		}
	}
}

// receive sleeps until next unless there are posts, and returns them. It reports false if
// nothing is left to watch.
func (ew *eventWatcher) receive(next time.Time) (posts []post, stay bool) {
	ew.mu.Lock()
	defer ew.mu.Unlock()
	if len(ew.inbox) == 0 && len(ew.lanes) == 0 {
		ew.running = false
		return nil, false
	}
	if delay := time.Until(next); len(ew.inbox) == 0 && delay > 0 {
		ew.wakeAt = next
		ew.mu.Unlock()
		ew.alarm.Sleep(delay)
		ew.mu.Lock()
		ew.wakeAt = time.Time{}
	}
	posts, ew.inbox = ew.inbox, nil
	return posts, true
}

// read acts on a post, and returns the number of waits that it ended.
func (ew *eventWatcher) read(p post) int {
	if p.watch == nil {
		for _, awaited := range []bool{false, true} {
			if l := ew.lanes[laneKey{p.context, p.line, awaited}]; l != nil {
				l.noteChange(p.failed)
			}
		}
		return 0
	}
	w := p.watch
	if w.over {
		return 0
	}
	isNew := w.lane == nil
	if isNew {
		key := laneKeyOf(w)
		if ew.lanes[key] == nil {
			ew.lanes[key] = newLane(key, w)
		}
		ew.lanes[key].add(w)
	}
	w.lane.renew(p.since)
	if w.awaited || !isNew || w.event.User != nil {
		w.lane.poll(w)
	}
	return w.lane.takeWoken()
}

// pollLanes polls those that are due, and returns when the next one is.
func (ew *eventWatcher) pollLanes() (next time.Time, woken int) {
	now := time.Now()
	for key, l := range ew.lanes {
		if l.isDue(now) {
			l.visit(now)
			woken += l.takeWoken()
		}
		if len(l.watches) == 0 {
			delete(ew.lanes, key)
		} else if next.IsZero() || l.due.Before(next) {
			next = l.due
		}
	}
	return next, woken
}
