package memory_test

import (
	"errors"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/internal/check"
)

// earlyUploader returns two queues of a device that is taken to have the fault UploadsEarly.
func earlyUploader(t *testing.T) (c *cl.Context, q, other *cl.Queue) {
	c, q = check.Queue(t, nil)
	faults := &core.QueueOf(q).Device.Faults
	before := faults.UploadsEarly
	faults.UploadsEarly = true
	t.Cleanup(func() { faults.UploadsEarly = before })
	return c, q, check.Get(cl.NewQueue(c, q.Device(), nil))(t)
}

// The read is enqueued first, but may start only after the write.
func TestUploadPassesADownloadThatItIsNotBehind(t *testing.T) {
	c, q, other := earlyUploader(t)
	from, to, host := check.Buffer[int32](t, c, 1), check.Buffer[int32](t, c, 2), []int32{3}
	gate, written := check.Get(cl.NewUserEvent(c))(t), make(chan error, 1)
	check.OK(t, from.EnqueueRead(other.After(gate), 0, host))
	go func() { written <- to.Write(q, 0, host) }()
	check.OK(t, errors.Join(check.Receive(t, "the write", written), gate.Complete(), other.Finish()))
	check.Holds(t, q, to, 3)
	check.Computed(t, host, 1)
}

// Each write needs a user event for the read just before it, and none for earlier ones.
func TestUploadFollowsOnlyTheLatestDownload(t *testing.T) {
	const rounds = 20
	for _, way := range []string{"in order", "on two queues", "through a marker"} {
		t.Run(way, func(t *testing.T) {
			c, q, other := earlyUploader(t)
			from, to, host := check.Buffer[int32](t, c, 1), check.Buffer[int32](t, c, 2), []int32{3}
			gate := check.Get(cl.NewUserEvent(c))(t)
			var last *cl.Event
			next := func(q *cl.Queue) cl.Step {
				before := last
				t.Cleanup(func() { check.OK(t, before.Close()) })
				return q.After(gate, before).Record(&last)
			}
			if way == "in order" {
				other, next = q, func(q *cl.Queue) cl.Step { return q.After(gate) }
			}

			// Some drivers' workarounds make user events too, as many for a marker as for a write.
			made := 0
			check.Intercept(t, "clCreateUserEvent", func(_ []uintptr, call func() uintptr) uintptr {
				made++
				return call()
			})
			for range rounds {
				check.OK(t, from.EnqueueRead(next(other), 0, host))
				if way == "through a marker" {
					check.OK(t, cl.EnqueueMarker(next(q)))
				}
				start := made
				check.OK(t, to.EnqueueWrite(next(q), 0, host))
				forWrite := made - start
				check.OK(t, cl.EnqueueMarker(next(q)))
				if more := forWrite - (made - start - forWrite); more != 1 {
					t.Fatalf("a write took %d user events", more)
				}
			}
			check.OK(t, errors.Join(gate.Complete(), q.Finish(), last.Close()))
			check.Holds(t, q, to, 1)
		})
	}
}
