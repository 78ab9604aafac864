package quirk

import (
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// statusOf takes an event that cannot be asked for one that has not ended.
func statusOf(id raw.Event) int32 {
	status, err := query.Scalar[int32](query.Of(raw.GetEventInfo, id, raw.EVENT_COMMAND_EXECUTION_STATUS))
	if err != nil {
		return raw.QUEUED
	}
	return status
}

func enqueueMarker(q raw.CommandQueue, after ...raw.Event) (marker raw.Event, err error) {
	err = raw.EnqueueMarkerWithWaitList(q, uint32(len(after)), cval.First(after), &marker)
	return marker, err
}

// release has nobody to tell of a failure.
func release(events ...raw.Event) {
	for _, id := range events {
		_ = raw.ReleaseEvent(id)
	}
}

// spellOutOrder adds c.Behind to its wait list, for a driver that loses its queues' order.
// One that has failed is left out, as it would be by the queue.
func (c *Command) spellOutOrder() {
	for _, id := range c.Behind {
		if statusOf(id) >= raw.COMPLETE {
			c.WaitList = append(c.WaitList, id)
		}
	}
}
