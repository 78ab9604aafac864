package trace_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/trace"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestTrackForEachQueue(t *testing.T) {
	profiling := &cl.QueueOptions{Profiling: true}
	c, first := check.Queue(t, profiling)
	second := check.Get(cl.NewQueue(c, first.Device(), profiling))(t)
	b := check.Buffer(t, c, make([]int32, 4096)...)
	names := []string{`say "é"\`, "two\nlines", "third"}
	var timeline trace.Trace
	var events []*cl.Event
	for i, q := range []*cl.Queue{first, second, first} {
		var e *cl.Event
		check.OK(t, b.EnqueueFill(q.After(events...).Record(&e), 0, b.Len(), 1))
		events = append(events, check.Get(e.Clone())(t))
		check.OK(t, errors.Join(timeline.Add(names[i], e), e.Close()))
	}

	var out bytes.Buffer
	n := check.Get(timeline.WriteTo(&out))(t)
	check.Equal(t, []int{out.Len()}, int(n))
	var file struct {
		TraceEvents []struct {
			Name, Ph string
			Tid      int
			Ts, Dur  float64
			Args     struct{ Name string }
		}
	}
	check.OK(t, json.Unmarshal(out.Bytes(), &file))
	var labels, commands []string
	var tracks []int
	for _, r := range file.TraceEvents {
		if r.Ph == "M" {
			labels = append(labels, r.Args.Name)
			continue
		}
		p, origin := check.Get(events[len(commands)].Profile())(t), check.Get(events[0].Profile())(t).Queued
		check.Computed(t, []float64{r.Ts, r.Dur}, float64(p.Started-origin)/1000, float64(p.Duration())/1000)
		commands, tracks = append(commands, r.Name), append(tracks, r.Tid)
	}
	check.Equal(t, labels, first.Device().Name(), "queue 1", "queue 2")
	check.Equal(t, commands, names...)
	check.Equal(t, tracks, 1, 2, 1)
}

func TestEventsWithoutTimes(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{Profiling: true})
	var timeline trace.Trace
	gate := check.Get(cl.NewUserEvent(c))(t)
	check.Fails(t, timeline.Add("gate", gate), cl.ErrProfilingInfoNotAvailable, "gate")

	var e *cl.Event
	check.OK(t, check.Buffer[int32](t, c, 0).EnqueueFill(q.After(gate).Record(&e), 0, 1, 1))
	check.OK(t, errors.Join(timeline.Add("doomed", e), e.Close(), gate.Fail(cl.ErrOutOfResources)))
	var out bytes.Buffer
	check.Fails(t, check.Err(timeline.WriteTo(&out)), cl.ErrExecStatusErrorForEventsInWaitList, "doomed")
	check.Equal(t, out.Bytes())
}
