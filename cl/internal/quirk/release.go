package quirk

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl/raw"
)

// In both faults here, a driver's threads go on using an object after its commands have ended,
// and nothing tells when they stop. A small leak is the only cure.

// keptSubDevices is the workaround for FreesBusySubDevice: a sub-device that has had a queue is
// never released, nor are those that it is part of.
type keptSubDevices struct{ Workarounds }

var keptDevices sync.Map // of raw.DeviceID

func (k keptSubDevices) OpenQueue(q *Queue) {
	if n := len(q.Ancestors); n > 0 {
		for _, id := range append([]raw.DeviceID{q.Device}, q.Ancestors[:n-1]...) {
			if _, kept := keptDevices.Load(id); !kept && raw.RetainDevice(id) == nil {
				keptDevices.Store(id, true)
			}
		}
	}
	k.Workarounds.OpenQueue(q)
}

// lateQueueRelease is the workaround for WedgesOnQueueRelease. A worker that drops the last
// reference to an out-of-order queue waits for itself, for ever. So the process keeps its last
// few closed ones, and releases each only after clFinish, when that many more have been closed.
type lateQueueRelease struct{ Workarounds }

// KeptQueues is how many closed queues lateQueueRelease keeps.
const KeptQueues = 16

var closedQueues struct {
	sync.Mutex
	ring [KeptQueues]raw.CommandQueue
	next int
}

func (l lateQueueRelease) ReleaseQueue(q *Queue) error {
	if q.InOrder || q.OnDevice {
		return l.Workarounds.ReleaseQueue(q)
	}
	flushErr := raw.Flush(q.ID)
	closedQueues.Lock()
	oldest := closedQueues.ring[closedQueues.next]
	closedQueues.ring[closedQueues.next] = q.ID
	closedQueues.next = (closedQueues.next + 1) % KeptQueues
	closedQueues.Unlock()
	if oldest == 0 {
		return flushErr
	}
	return errors.Join(flushErr, raw.Finish(oldest), raw.ReleaseCommandQueue(oldest))
}
