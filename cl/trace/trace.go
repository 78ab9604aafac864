// Package trace writes profiled events as a timeline in Chrome's trace event format,
// which Perfetto and chrome://tracing open. Each device is a process there, and each
// queue a track.
//
//	q, err := cl.NewQueue(ctx, dev, &cl.QueueOptions{Profiling: true})
//	var ran *cl.Event
//	err = k.Enqueue(q.Record(&ran), kernel.Global(n), x)
//	defer ran.Close()
//
//	var timeline trace.Trace
//	err = timeline.Add("blur", ran)
//	_, err = timeline.WriteTo(file)
package trace

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
)

// Trace collects commands. The zero value is ready, and needs no closing.
type Trace struct {
	mu    sync.Mutex
	spans []*span
}

type span struct {
	name   string
	queue  *core.Queue
	ended  chan struct{}
	timing cl.Profile
	err    error
}

// Add notes the command behind e, which must be from a queue with
// cl.QueueOptions.Profiling. It does not wait, and e may be closed at once.
func (t *Trace) Add(name string, e *cl.Event) error {
	const op = "clGetEventProfilingInfo"
	if t == nil {
		return errs.Invalid(op, "the Trace is nil")
	}
	state, err := core.HoldEvent(core.State(e), op)
	if err != nil {
		return err
	}
	defer state.Drop()
	if !state.Profiled() {
		return errs.Refuse(op, cl.ErrProfilingInfoNotAvailable, "%q was not recorded on a queue with Profiling", name)
	}
	s := &span{name: name, queue: state.Queue, ended: make(chan struct{})}
	state.OnEnd(func(err error) {
		defer close(s.ended)
		if s.err = err; err == nil {
			times, err := state.Times()
			s.timing, s.err = cl.Profile(times), err
		}
	})
	t.mu.Lock()
	defer t.mu.Unlock()
	t.spans = append(t.spans, s)
	return nil
}

// record is one of the format's events, with times in microseconds.
type record struct {
	Name     string         `json:"name"`
	Phase    string         `json:"ph"`
	Process  int            `json:"pid"`
	Thread   int            `json:"tid"`
	Start    float64        `json:"ts"`
	Duration float64        `json:"dur"`
	Args     map[string]any `json:"args"`
}

func microseconds(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

// WriteTo waits for the commands and writes them as JSON. If one failed, it writes
// nothing. Devices have clocks of their own, so each one's timeline starts when its
// first command was enqueued.
func (t *Trace) WriteTo(w io.Writer) (int64, error) {
	if t == nil || w == nil {
		return 0, errs.Invalid("Trace.WriteTo", "the Trace or the writer is nil")
	}
	t.mu.Lock()
	spans := slices.Clone(t.spans)
	t.mu.Unlock()
	origins := map[*core.Device]time.Duration{}
	for _, s := range spans {
		if <-s.ended; s.err != nil {
			return 0, fmt.Errorf("command %q: %w", s.name, s.err)
		}
		if origin, ok := origins[s.queue.Device]; !ok || s.timing.Queued < origin {
			origins[s.queue.Device] = s.timing.Queued
		}
	}

	records := []record{}
	processes, threads := map[*core.Device]int{}, map[*core.Queue]int{}
	for _, s := range spans {
		device := s.queue.Device
		process, thread := cmp.Or(processes[device], len(processes)+1), cmp.Or(threads[s.queue], len(threads)+1)
		if processes[device] == 0 {
			records = append(records, record{Name: "process_name", Phase: "M", Process: process, Args: map[string]any{"name": device.Name}})
		}
		if threads[s.queue] == 0 {
			name := fmt.Sprint("queue ", thread)
			records = append(records, record{Name: "thread_name", Phase: "M", Process: process, Thread: thread, Args: map[string]any{"name": name}})
		}
		processes[device], threads[s.queue] = process, thread
		records = append(records, record{
			s.name, "X", process, thread, microseconds(s.timing.Started - origins[device]), microseconds(s.timing.Duration()),
			map[string]any{"waited_us": microseconds(s.timing.Started - s.timing.Queued)},
		})
	}
	text, err := json.Marshal(map[string]any{"traceEvents": records})
	if err != nil {
		return 0, err
	}
	n, err := w.Write(append(text, '\n'))
	return int64(n), err
}
