package core

import (
	"container/heap"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/callback"
	"github.com/opencl/opencl/cl/raw"
)

// One goroutine watches all pending events by polling their status, which holds
// no thread and which no event can stall. Drivers omit callbacks for failed,
// unflushed or finished commands, so a callback only brings a poll forward.

const (
	minPollDelay = time.Millisecond
	maxPollDelay = 200 * time.Millisecond
	// After this many failed polls the device is taken to be lost.
	maxPollFailures = 3
)

type watch struct {
	event   *Event
	status  int32       // to wait for
	prompt  bool        // someone is waiting: worth a callback
	reached func(error) // runs on the watcher

	since    time.Time
	flushed  bool
	callback uintptr
	failures int

	// Guarded by watcher.
	due    time.Time
	index  int  // in the heap; -1 while being polled
	nudged bool // a callback came during the poll
}

var watcher = struct {
	sync.Mutex
	pending watchHeap
	running bool
	wake    chan struct{}
}{wake: make(chan struct{}, 1)}

// Watch keeps e, which the caller has in use, until it gets to status or fails,
// and then calls reached, which must not block.
func (e *Event) Watch(status int32, prompt bool, reached func(error)) {
	e.Hold()
	w := &watch{event: e, status: status, prompt: prompt, reached: reached, since: time.Now()}
	w.due = w.since
	if !prompt {
		w.due = w.due.Add(minPollDelay)
	}
	watcher.Lock()
	defer watcher.Unlock()
	heap.Push(&watcher.pending, w)
	if !watcher.running {
		watcher.running = true
		go runWatcher()
	} else if w.index == 0 {
		wakeWatcher()
	}
}

func wakeWatcher() {
	select {
	case watcher.wake <- struct{}{}:
	default:
	}
}

// nudge makes w due now.
func (w *watch) nudge() {
	watcher.Lock()
	defer watcher.Unlock()
	if w.index < 0 {
		w.nudged = true
		return
	}
	w.due = time.Time{}
	heap.Fix(&watcher.pending, w.index)
	wakeWatcher()
}

func runWatcher() {
	timer := time.NewTimer(maxPollDelay)
	defer timer.Stop()
	watcher.Lock()
	defer watcher.Unlock()
	for len(watcher.pending) > 0 {
		if delay := time.Until(watcher.pending[0].due); delay > 0 {
			watcher.Unlock()
			timer.Reset(delay)
			select {
			case <-timer.C:
			case <-watcher.wake:
			}
			watcher.Lock()
			continue
		}

		w := heap.Pop(&watcher.pending).(*watch)
		watcher.Unlock()
		reached, err := w.poll()
		if reached {
			callback.Unregister(w.callback)
			w.reached(err)
			w.event.Drop()
		}
		watcher.Lock()
		if !reached {
			w.due = time.Now()
			if !w.nudged {
				w.due = w.due.Add(min(max(w.due.Sub(w.since)/8, minPollDelay), maxPollDelay))
			}
			w.nudged = false
			heap.Push(&watcher.pending, w)
		}
	}
	watcher.running = false
}

func (w *watch) poll() (reached bool, err error) {
	e := w.event
	if e.Context.serial && !e.gate.open() && e.User == nil {
		return false, nil
	}
	status, err := e.Status()
	switch {
	case err != nil:
		if w.failures++; w.failures < maxPollFailures {
			return false, nil
		}
		_, err = e.block()
		return true, err
	case status < 0:
		return true, Failure("clWaitForEvents", status)
	case status <= w.status:
		return true, nil
	case e.Context.serial && e.Queue != nil: // only a wait runs it
		return e.block()
	}

	// If either call fails, polling goes on regardless.
	if e.Queue != nil && (status == raw.QUEUED || !w.flushed) {
		w.flushed = e.Queue.Flush() == nil
	}
	if w.prompt && w.callback == 0 {
		w.callback = callback.Register(w.nudge)
		_ = raw.SetEventCallback(e.ID(), raw.COMPLETE, callback.EventTrampoline(), w.callback)
	}
	return false, nil
}

// watchHeap orders watches by when they are due.
type watchHeap []*watch

func (h watchHeap) Len() int           { return len(h) }
func (h watchHeap) Less(i, j int) bool { return h[i].due.Before(h[j].due) }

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
	(*h)[last], *h, w.index = nil, (*h)[:last], -1
	return w
}
