package safety

import (
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// Each way copies a buffer through the host, with no wait in between. NVIDIA's driver uploads what
// the host's memory held before, about one time in five.
func TestUploadFollowsTheDownloadOfItsMemory(t *testing.T) {
	type buffer = *memory.Buffer[int32]
	for name, copyThroughHost := range map[string]func(q, other *cl.Queue, to, from buffer, host []int32) error{
		"in order": func(q, _ *cl.Queue, to, from buffer, host []int32) error {
			return errors.Join(from.EnqueueRead(q, 0, host), to.EnqueueWrite(q, 0, host))
		},
		"blocking, in parts": func(q, _ *cl.Queue, to, from buffer, host []int32) error {
			return errors.Join(from.EnqueueRead(q, 0, host), to.Write(q, 1, host[1:]), to.Write(q, 0, host[:1]))
		},
		"from another queue": func(q, other *cl.Queue, to, from buffer, host []int32) error {
			var read *cl.Event
			err := from.EnqueueRead(other.Record(&read), 0, host)
			return errors.Join(err, to.EnqueueWrite(q.After(read), 0, host), read.Close())
		},
		"as rectangles": func(q, _ *cl.Queue, to, from buffer, host []int32) error {
			all := memory.Rect{Width: len(host), Height: 1}
			return errors.Join(from.EnqueueReadRect(q, all, host), to.EnqueueWriteRect(q, all, host))
		},
		"in a mapping": func(q, _ *cl.Queue, to, from buffer, host []int32) error {
			m, err := to.Map(q, memory.MapReadWrite, 0, len(host))
			return errors.Join(err, from.EnqueueRead(q, 0, m.Slice()), m.EnqueueUnmap(q))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c, q := check.Queue(t, nil)
			other := check.Get(cl.NewQueue(c, q.Device(), nil))(t)
			a := &actor{random: rand.New(rand.NewPCG(1, 1))}
			for range 40 {
				want := a.values(2 + a.random.IntN(bufferLength))
				from, to := check.Buffer(t, c, want...), check.Buffer(t, c, a.values(len(want))...)
				check.OK(t, copyThroughHost(q, other, to, from, a.values(len(want))))
				check.Holds(t, q, to, want...)
			}
		})
	}
}
