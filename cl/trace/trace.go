// Package trace writes commands as a timeline in Chrome's trace event format,
// which Perfetto and chrome://tracing open. Each device is a process there, and each
// queue a track. A service can record all that it runs for a while:
//
//	var timeline trace.Trace
//	err := timeline.Start(100_000)
//	time.Sleep(5 * time.Second)
//	timeline.Stop()
//	_, err = timeline.WriteTo(file)
//
// Or pick the commands, and name them:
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
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/timeline"
)

// Trace collects commands. The zero value is ready, and needs no closing, except that
// [Trace.Start] needs [Trace.Stop].
type Trace struct {
	mu    sync.Mutex
	spans []*span // from Add

	recorded    *latest
	isRecording bool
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

// WriteTo writes the commands as JSON, which `clprof -from` can also turn into a table or a pprof profile.
// It waits for the commands given to [Trace.Add], and writes nothing if one failed. Their times count, on
// each device, from when the first of them was enqueued. The commands of a recording share one clock.
func (t *Trace) WriteTo(w io.Writer) (int64, error) {
	if t == nil || w == nil {
		return 0, errs.Invalid("Trace.WriteTo", "the Trace or the writer is nil")
	}
	t.mu.Lock()
	spans, recorded := slices.Clone(t.spans), t.recorded.all()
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

	for _, s := range spans {
		d := s.queue.Device
		recorded = append(recorded, timeline.Span{
			Name: s.name, Device: d, Queue: s.queue.ID(),
			Start: s.timing.Started - origins[d], Duration: s.timing.Duration(), Waited: s.timing.Started - s.timing.Queued,
		})
	}
	var encoder timeline.Encoder
	events := []timeline.Event{}
	for i := range recorded {
		events = encoder.Append(events, &recorded[i])
	}
	text, err := json.Marshal(map[string]any{"traceEvents": events})
	if err != nil {
		return 0, err
	}
	n, err := w.Write(append(text, '\n'))
	return int64(n), err
}
