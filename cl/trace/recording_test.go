package trace_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/trace"
	"github.com/opencl/opencl/internal/testutil/check"
)

// spansOf returns the category and the name of each span.
func spansOf(t *testing.T, timeline *trace.Trace) (spans []string) {
	t.Helper()
	var text bytes.Buffer
	check.OK(t, check.Err(timeline.WriteTo(&text)))
	var file struct {
		TraceEvents []struct{ Name, Cat, Ph string }
	}
	check.OK(t, json.Unmarshal(text.Bytes(), &file))
	for _, e := range file.TraceEvents {
		if e.Ph == "X" {
			spans = append(spans, e.Cat+" "+e.Name)
		}
	}
	return spans
}

func TestRecording(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	k, x := check.Kernel(t, c, "kernel void k(global int *x) { ++*x; }"), check.Buffer(t, c, int32(0))
	var timeline trace.Trace
	defer timeline.Stop()
	check.Fails(t, timeline.Start(0), cl.ErrInvalidValue, "limit")
	check.OK(t, timeline.Start(4))
	check.Fails(t, timeline.Start(4), cl.ErrInvalidValue, "already")
	for range 100 {
		check.OK(t, x.EnqueueFill(q, 0, 1, 5))
	}
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x), x.Read(q, 0, make([]int32, 1))))
	timeline.Stop()
	check.OK(t, errors.Join(k.Enqueue(q, kernel.Global(1), x), q.Finish()))
	check.Equal(t, spansOf(t, &timeline), "transfer fill", "kernel k", "transfer read", "host clEnqueueReadBuffer")
}

func TestRecordingGivesNewQueuesTimes(t *testing.T) {
	c, before := check.Queue(t, nil)
	x := check.Buffer(t, c, int32(0))
	var timeline trace.Trace
	defer timeline.Stop()
	check.OK(t, timeline.Start(10))
	during := check.Get(cl.NewQueue(c, before.Device(), nil))(t)
	check.OK(t, errors.Join(x.EnqueueFill(before, 0, 1, 5), before.Finish(), x.EnqueueFill(during, 0, 1, 6), during.Finish()))
	spans := spansOf(t, &timeline)
	check.Equal(t, spans[1:], "host clFinish", "transfer fill", "host clFinish")
	if spans[0] != "untimed fill" && spans[0] != "transfer fill" { // some drivers time every queue
		t.Errorf("the fill on the earlier queue is %q", spans[0])
	}
}

func TestRecordingHasWhatAnotherQueueWaitedFor(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	other, x := check.Get(cl.NewQueue(c, q.Device(), &cl.QueueOptions{Profiling: true}))(t), check.Buffer(t, c, int32(0))
	var timeline trace.Trace
	defer timeline.Stop()
	check.OK(t, timeline.Start(10))
	var filled *cl.Event
	check.OK(t, x.EnqueueFill(q.Record(&filled), 0, 1, 5))
	check.OK(t, errors.Join(cl.EnqueueMarker(other.After(filled)), other.Finish(), filled.Close()))
	timeline.Stop()
	check.Equal(t, spansOf(t, &timeline), "transfer fill", "host clFinish")
}
