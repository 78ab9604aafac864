package cl_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func statsBecome(t *testing.T, c *cl.Context, want cl.ContextStats) {
	t.Helper()
	check.Eventually(t, func() error {
		if got := c.Stats(); got != want {
			return fmt.Errorf("got %+v, want %+v", got, want)
		}
		return nil
	})
}

func TestStats(t *testing.T) {
	c, q := check.Queue(t, nil)
	statsBecome(t, c, cl.ContextStats{Handles: 2})
	pool, gate := check.Get(memory.NewPool[int32](c, 1<<20))(t), check.Get(cl.NewUserEvent(c))(t)
	x := check.Get(pool.Get(q, 256))(t)
	check.OK(t, errors.Join(x.EnqueueFill(q.After(gate), 0, 256, 1), x.EnqueueFill(q, 0, 1, 2)))
	statsBecome(t, c, cl.ContextStats{Bytes: 1024, Handles: 5, PendingCommands: 2})
	check.OK(t, errors.Join(gate.Complete(), gate.Close(), gate.Close(), pool.Put(q, x), q.Finish()))
	statsBecome(t, c, cl.ContextStats{Bytes: 1024, PooledBytes: 1024, Handles: 4})
	check.OK(t, pool.Close())
	statsBecome(t, c, cl.ContextStats{Handles: 2})
}

func TestStatsOfAQueueThatIsNeverFinished(t *testing.T) {
	c, q := check.Queue(t, &cl.QueueOptions{OutOfOrder: true})
	x := check.Buffer(t, c, int32(0))
	for range 10 {
		var filled *cl.Event
		check.OK(t, x.EnqueueFill(q.Record(&filled), 0, 1, 1))
		check.OK(t, errors.Join(filled.Wait(), x.Read(q.After(filled), 0, make([]int32, 1)), filled.Close()))
	}
	statsBecome(t, c, cl.ContextStats{Bytes: 4, Handles: 3})
}

func TestStatsOfAQueueThatAnotherWaitsFor(t *testing.T) {
	c, q := check.Queue(t, nil)
	other, x := check.Get(cl.NewQueue(c, q.Device(), nil))(t), check.Buffer(t, c, int32(0))
	var filled *cl.Event
	check.OK(t, x.EnqueueFill(q.Record(&filled), 0, 1, 1))
	check.OK(t, errors.Join(x.Read(other.After(filled), 0, make([]int32, 1)), filled.Close()))
	statsBecome(t, c, cl.ContextStats{Bytes: 4, Handles: 4})
}
