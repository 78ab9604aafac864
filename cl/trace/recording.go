package trace

import (
	"slices"
	"sync"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/timeline"
)

const maxLimit = 100_000_000

// Start records every command of the process as it ends, with the host's waits and builds, as clprof does.
// It replaces any earlier recording of t, and keeps the last limit entries, at about 100 bytes each. limit
// may be up to 100 million. A command has times only if its queue has cl.QueueOptions.Profiling, or was
// made during a recording.
func (t *Trace) Start(limit int) error {
	const op = "Trace.Start"
	if t == nil || limit <= 0 || limit > maxLimit {
		return errs.Invalid(op, "it needs a Trace, and a limit from 1 to %d", maxLimit)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isRecording {
		return errs.Invalid(op, "the Trace is recording already")
	}
	t.recorded, t.isRecording = &latest{limit: limit}, true
	timeline.Start(t.recorded)
	return nil
}

// Stop ends a recording. Commands that are still under way are left out of it.
func (t *Trace) Stop() {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isRecording {
		t.isRecording = false
		timeline.Stop(t.recorded)
	}
}

// latest is a timeline.Sink that keeps the last spans, in a ring.
type latest struct {
	mu     sync.Mutex
	limit  int
	spans  []timeline.Span
	oldest int
}

func (l *latest) Add(s timeline.Span) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.spans) < l.limit {
		l.spans = append(l.spans, s)
	} else {
		l.spans[l.oldest], l.oldest = s, (l.oldest+1)%l.limit
	}
}

func (*latest) Flush() {}

// all returns a copy of the spans of l, which may be nil, oldest first.
func (l *latest) all() []timeline.Span {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Concat(l.spans[l.oldest:], l.spans[:l.oldest])
}
