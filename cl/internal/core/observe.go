package core

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/raw"
)

// The checker and the recorder see each command here, and nowhere else. When both are off, that costs a
// command two memory loads.

// An Observer looks at commands.
type Observer interface {
	// Watch is called for each command that has passed its check, by the goroutine that enqueues it.
	// It returns nil for one of no interest.
	Watch(*Command) Watcher
}

// A Watcher follows one command. A watched command always has an event, and is pending until it has ended.
type Watcher interface {
	// Submit calls submit, unless it refuses the command. It has the queue's turn.
	Submit(c *Command, submit func() error) error
	// End is called after a successful Submit, when the command has ended and still holds its operands. It
	// is given the driver's cause of failure, or nil, and returns the cause that the command is to have.
	End(c *Command, cause error) error
	// Seen is called whenever the program learns that the command has ended. Its error is returned by the
	// call through which the program learnt that.
	Seen() error
}

// A Checker is the Observer of one context.
type Checker interface {
	Observer
	// Lend says that package raw can now reach an object, and so use it in ways that no Observer sees.
	Lend(*Ref)
}

// A Recorder is the Observer of the whole process.
type Recorder interface {
	Observer
	// Host records an activity of the calling goroutine, from start until now, that moved this many bytes.
	Host(activity string, start time.Time, bytes int)
}

// Recording is nil unless commands are being recorded.
var Recording atomic.Pointer[Recorder]

// HostSpan times an activity of the host's, such as a build:
//
//	defer core.BeginOnHost().End("build", 0)
type HostSpan struct {
	recorder *Recorder
	start    time.Time
}

// RecordingProperties returns the properties to add to a new queue: profiling during a recording, and
// otherwise none.
func RecordingProperties() uint64 {
	if Recording.Load() != nil {
		return raw.QUEUE_PROFILING_ENABLE
	}
	return 0
}

// BeginOnHost starts a HostSpan.
func BeginOnHost() (s HostSpan) {
	if s.recorder = Recording.Load(); s.recorder != nil {
		s.start = time.Now()
	}
	return s
}

// End records the span as this activity, if a recording was under way when it began.
func (s HostSpan) End(activity string, bytes int) {
	if s.recorder != nil {
		(*s.recorder).Host(activity, s.start, bytes)
	}
}

// watchers are those of one command. Either may be nil.
type watchers struct{ checker, recorder Watcher }

func (w *watchers) any() bool { return w.checker != nil || w.recorder != nil }

// watch offers c to the observers.
func (c *Command) watch() {
	if checker := c.Queue.Context.Checker; checker != nil {
		c.checker = checker.Watch(c)
	}
	if recorder := Recording.Load(); recorder != nil {
		c.recorder = (*recorder).Watch(c)
	}
	c.holdsToEnd = c.holdsToEnd || c.any()
}

// call gives c to the driver, by way of its watchers.
func (c *Command) call() error {
	if !c.any() {
		return c.Queue.shared.Calls.Submit(&c.Command)
	}
	c.Recorded = true
	submit := func() error { return c.Queue.shared.Calls.Submit(&c.Command) }
	for _, w := range []Watcher{c.recorder, c.checker} {
		if inner := submit; w != nil {
			submit = func() error { return w.Submit(c, inner) }
		}
	}
	return submit()
}

// endWatched tells c's watchers that it has ended. It returns the cause of its failure, given the driver's.
func (c *Command) endWatched(cause error) error {
	if !c.any() {
		return cause
	}
	// End the commands of c's wait list first. That is how a finding of the checker's, of which the driver
	// knows nothing, spreads to c. It also gets them into a recording before the program can exit.
	for _, e := range c.after {
		if e.stage() == submitted && e.ticket.Place != 0 {
			e.await(driver.Urgent)
		}
	}
	if c.recorder != nil {
		cause = c.recorder.End(c, cause)
	}
	if c.checker != nil {
		cause = c.checker.End(c, cmp.Or(cause, c.priorFailureAtEnd()))
	}
	return cause
}

// waitForUser is wait on behalf of the program: it also ends the span, and tells e's watchers that the
// program has seen the end.
func (e *Event) waitForUser(op string, waiting HostSpan) error {
	err := e.wait(op)
	waiting.End(op, 0)
	return cmp.Or(err, failure(op, e.seen()))
}

// StatusForUser is Status on behalf of the program: if e has ended, it tells e's watchers that the program
// has seen that.
func (e *Event) StatusForUser() (int32, error) {
	status, err := e.Status()
	if err == nil && status <= raw.COMPLETE {
		err = failure("clGetEventInfo", e.seen())
	}
	return status, err
}

func (e *Event) seen() (err error) {
	for _, w := range []Watcher{e.watchers.recorder, e.watchers.checker} {
		if w != nil {
			err = cmp.Or(err, w.Seen())
		}
	}
	return err
}

// Lend tells the checker, if there is one, that package raw can reach r.
func (r *Ref) Lend() {
	if r.Context != nil && r.Context.Checker != nil {
		r.Context.Checker.Lend(r)
	}
}

// The methods below are for observers.

// Predecessors yields the checker's Watcher of each command in c's wait list, or nil for one that
// package raw enqueued.
func (c *Command) Predecessors(yield func(Watcher) bool) {
	for _, e := range c.after {
		if e.Queue != nil && !yield(e.watchers.checker) {
			return
		}
	}
}

// Order says, once c is being submitted, whether it waits for all earlier commands of its queue, and
// whether all later ones wait for it.
func (c *Command) Order() (afterAll, isBarrier bool) { return c.afterAll, c.isBarrier }

// IsRect reports whether c moves a rectangle of a buffer.
func (c *Command) IsRect() bool {
	t := c.Operation.Type
	return t == raw.COMMAND_READ_BUFFER_RECT || t == raw.COMMAND_WRITE_BUFFER_RECT || t == raw.COMMAND_COPY_BUFFER_RECT
}

// ZeroedBytes returns the size of the new memory that c zeroes, or 0 for any other command.
func (c *Command) ZeroedBytes() int {
	if z, ok := c.Detail.(*Zeros); ok {
		return int(z.Size)
	}
	return 0
}

// priorFailureAtEnd returns the failure, if any, of a command that c follows, and that ended after c was submitted.
func (c *Command) priorFailureAtEnd() error {
	c.Queue.Context.mu.Lock()
	defer c.Queue.Context.mu.Unlock()
	return c.priorFailure()
}

// HostOwners returns the mappings or SVM in which c's host memory lies.
func (c *Command) HostOwners() []*Ref { return c.owners }

// IsSharedWithC reports whether C may enqueue to q at any time, or some of q's commands have been handed over.
func (q *Queue) IsSharedWithC() bool {
	return q.shared.rawUsers.Load() > 0 || q.shared.HandedOver.Load() > 0
}

// WaitFor waits, as q's driver needs, for an event that an observer has enqueued there.
func (q *Queue) WaitFor(id raw.Event) error {
	_ = q.Flush() // the wait fails too, or flushes
	return q.shared.Calls.Wait(&driver.Ticket{Event: id}, driver.Urgent)
}

// RunsInOrder reports whether c's commands run one after another: it has at most one user's queue, and
// that is in order.
func (c *Context) RunsInOrder() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	users := 0
	for _, sq := range c.queues {
		if !sq.isForZeros.Load() {
			if users++; users > 1 || !sq.InOrder {
				return false
			}
		}
	}
	return true
}
