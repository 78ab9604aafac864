package timeline

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/opencl/opencl/cl/internal/callers"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/raw"
)

// Event is one of Chrome's trace event format, with times in microseconds. docs/debugging.md
// describes the ones that are made here.
type Event struct {
	Name     string  `json:"name"`
	Category Kind    `json:"cat,omitempty"`
	Phase    string  `json:"ph"`
	Process  int     `json:"pid"`
	Thread   int     `json:"tid"`
	Start    float64 `json:"ts"`
	Duration float64 `json:"dur"`
	Args     any     `json:"args"`
}

type spanArgs struct {
	Waited float64 `json:"waited_us"`
	Bytes  int     `json:"bytes,omitempty"`
	Call   string  `json:"call,omitempty"`
	Stack  int     `json:"stack,omitempty"`
}

type frame struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

// formatVersion changes when a reader of these events would misread them.
const formatVersion = 1

// Encoder turns spans into events. Each device is a process, and each queue a thread; the host is one
// more process. The zero value is ready.
type Encoder struct {
	processes map[*core.Device]int
	threads   map[track]int
	stacks    map[*callers.Stack]spanArgs
	hostEnds  []time.Duration // of the last span in each of the host's tracks
}

type track struct {
	device *core.Device // as a new queue may have the address of another device's old one
	queue  raw.CommandQueue
	lane   int // of the host
}

// Append adds s to events, after any that it is the first to need.
func (e *Encoder) Append(events []Event, s *Span) []Event {
	if e.processes == nil {
		e.processes, e.threads, e.stacks = map[*core.Device]int{}, map[track]int{}, map[*callers.Stack]spanArgs{}
	}
	t, processName, threadName := track{device: s.Device, queue: s.Queue}, "host", "waits and builds"
	if s.Device == nil {
		t.lane = e.laneFor(s)
	} else {
		processName, threadName = s.Device.Name, ""
	}
	process, thread := cmp.Or(e.processes[s.Device], len(e.processes)+1), cmp.Or(e.threads[t], len(e.threads)+1)
	about := func(name string, thread int, args map[string]any) {
		events = append(events, Event{Name: name, Phase: "M", Process: process, Thread: thread, Args: args})
	}
	if e.processes[s.Device] == 0 {
		e.processes[s.Device] = process
		about("process_name", 0, map[string]any{"name": processName, "format": formatVersion})
	}
	if e.threads[t] == 0 {
		e.threads[t] = thread
		about("thread_name", thread, map[string]any{"name": cmp.Or(threadName, fmt.Sprint("queue ", thread))})
	}
	args, isKnown := e.stacks[s.Stack]
	if !isKnown && s.Stack != nil {
		args = spanArgs{Call: s.Stack.LibraryCall(), Stack: len(e.stacks) + 1}
		e.stacks[s.Stack] = args
		about("stack", 0, map[string]any{"id": args.Stack, "frames": framesOf(s.Stack)})
	}
	args.Waited, args.Bytes = microseconds(s.Waited), s.Bytes
	return append(events, Event{s.Name, s.Kind, "X", process, thread, microseconds(s.Start), microseconds(s.Duration), args})
}

// laneFor finds a track in which a span of the host's overlaps no other.
func (e *Encoder) laneFor(s *Span) int {
	lane := slices.IndexFunc(e.hostEnds, func(end time.Duration) bool { return end <= s.Start })
	if lane < 0 {
		lane, e.hostEnds = len(e.hostEnds), append(e.hostEnds, 0)
	}
	e.hostEnds[lane] = s.Start + s.Duration
	return lane
}

func framesOf(s *callers.Stack) (frames []frame) {
	for f := range s.Frames {
		frames = append(frames, frame{f.Function, f.File, f.Line})
	}
	return frames
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }
