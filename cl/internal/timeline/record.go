// Package timeline records the commands of the whole process with their times, for package trace and
// for clprof.
package timeline

import (
	"cmp"
	"slices"
	"sync"
	"time"
	"weak"

	"github.com/opencl/opencl/cl/internal/callers"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Span is a command, or something that the host did.
type Span struct {
	Name   string
	Kind   Kind
	Device *core.Device // nil for the host
	Queue  raw.CommandQueue
	Stack  *callers.Stack // of the call; nil if it is not known
	Bytes  int

	Start, Duration time.Duration // on the process's clock
	Waited          time.Duration // between its enqueueing and its start
}

// Kind is a span's category.
type Kind string

// The kinds.
const (
	Kernel   Kind = "kernel"
	Transfer Kind = "transfer" // or any other work on memory
	Host     Kind = "host"
	Untimed  Kind = "untimed" // a command that has failed, or whose queue has no profiling
)

// Sink takes spans, one at a time.
type Sink interface {
	Add(Span)
	// Flush is called before a wait returns to the program, which may then exit.
	Flush()
}

// recorder is the core.Recorder.
type recorder struct {
	mu     sync.Mutex
	sinks  []Sink
	stacks map[callers.Stack]*callers.Stack
	// offsets turn each device's clock into the process's.
	offsets map[weak.Pointer[core.Device]]time.Duration
}

var (
	shared recorder
	epoch  = time.Now()
)

// Start gives s the commands that end from now on.
func Start(s Sink) {
	r := &shared
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sinks = append(r.sinks, s); len(r.sinks) == 1 {
		r.stacks, r.offsets = map[callers.Stack]*callers.Stack{}, map[weak.Pointer[core.Device]]time.Duration{}
		var recording core.Recorder = r
		core.Recording.Store(&recording)
	}
}

// Stop undoes Start.
func Stop(s Sink) {
	r := &shared
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sinks = slices.DeleteFunc(r.sinks, func(other Sink) bool { return other == s }); len(r.sinks) == 0 {
		r.stacks, r.offsets = nil, nil
		core.Recording.Store(nil)
	}
}

// intern returns the one shared copy of s, or nil, for an unknown stack, once there are too many. It needs mu.
func (r *recorder) intern(s *callers.Stack) *callers.Stack {
	const mostStacks = 1 << 14
	known := r.stacks[*s]
	if known == nil && r.stacks != nil && len(r.stacks) < mostStacks {
		known = new(callers.Stack)
		*known, r.stacks[*s] = *s, known
	}
	return known
}

// add needs mu.
func (r *recorder) add(s Span) {
	for _, sink := range r.sinks {
		sink.Add(s)
	}
}

// flush needs mu.
func (r *recorder) flush() {
	for _, sink := range r.sinks {
		sink.Flush()
	}
}

// Host implements core.Recorder.
func (r *recorder) Host(activity string, start time.Time, bytes int) {
	duration, stack := time.Since(start), callers.Current()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.add(Span{Name: activity, Kind: Host, Stack: r.intern(&stack), Bytes: bytes, Start: start.Sub(epoch), Duration: duration})
	r.flush()
}

// Watch implements core.Observer.
func (r *recorder) Watch(c *core.Command) core.Watcher {
	if c.Operation == core.Marker || c.Operation == core.Barrier {
		if c.Bypasses { // it is the binding's own, and has no wait list
			return nil
		}
		return fence{}
	}
	x := &command{recorder: r, Span: Span{Device: c.Queue.Device, Queue: c.ID()}}
	x.Name, x.Kind, x.Bytes = describe(c)
	stack := callers.Current()
	r.mu.Lock()
	defer r.mu.Unlock()
	x.Stack = r.intern(&stack)
	return x
}

// fence is the core.Watcher of a command that has no span. Its end still ends those of its wait list.
type fence struct{}

func (fence) Submit(_ *core.Command, submit func() error) error { return submit() }
func (fence) End(_ *core.Command, cause error) error            { return cause }
func (fence) Seen() error                                       { return shared.seen() }

// command is the core.Watcher of one command. Until that ends, its span times the call that enqueued it.
type command struct {
	recorder *recorder
	Span
}

// Submit implements core.Watcher.
func (x *command) Submit(_ *core.Command, submit func() error) error {
	x.Start = time.Since(epoch)
	err := submit()
	x.Duration = time.Since(epoch) - x.Start
	return err
}

// End implements core.Watcher.
func (x *command) End(c *core.Command, cause error) error {
	err := cause
	read := func(key uint32) (t time.Duration) {
		if err == nil && !c.RanInCall {
			t, err = query.Scalar[time.Duration](query.Of(raw.GetEventProfilingInfo, c.Event, key))
		}
		return t
	}
	queued, started, ended := read(raw.PROFILING_COMMAND_QUEUED), read(raw.PROFILING_COMMAND_START), read(raw.PROFILING_COMMAND_END)

	r := x.recorder
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case err != nil:
		x.Kind, x.Duration = Untimed, 0
	case !c.RanInCall && r.offsets != nil:
		queued = min(cmp.Or(queued, started), started)
		// The driver takes its queued time after the call has begun, so each difference is a lower bound
		// on the clocks' offset. The largest is the best.
		device := weak.Make(x.Device)
		offset, isKnown := r.offsets[device]
		if !isKnown || x.Start-queued > offset {
			offset = x.Start - queued
			r.offsets[device] = offset
		}
		x.Start, x.Duration, x.Waited = started+offset, max(ended-started, 0), started-queued
	}
	r.add(x.Span)
	return cause
}

// Seen implements core.Watcher.
func (x *command) Seen() error { return x.recorder.seen() }

func (r *recorder) seen() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.flush()
	return nil
}
