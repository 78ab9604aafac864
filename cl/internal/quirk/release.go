package quirk

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/raw"
)

// finishingRelease is the workaround for KeepsUnawaitedCommands.
type finishingRelease struct {
	driver.Calls
	q *driver.Queue
}

func (f finishingRelease) Release() error { return errors.Join(raw.Finish(f.q.ID), f.Calls.Release()) }

// In both faults below, a driver's threads go on using an object after its commands have ended,
// and nothing tells when they stop. A small leak is the only cure.

var keptDevices sync.Map // of raw.DeviceID

// keepSubDevice is the workaround for FreesBusySubDevice: a sub-device that has had a queue is
// never released, nor are those that it is part of.
func keepSubDevice(q *driver.Queue) {
	if n := len(q.Ancestors); n > 0 {
		for _, id := range append([]raw.DeviceID{q.Device}, q.Ancestors[:n-1]...) {
			if _, kept := keptDevices.Load(id); !kept && raw.RetainDevice(id) == nil {
				keptDevices.Store(id, true)
			}
		}
	}
}

// lateRelease is the workaround for WedgesOnQueueRelease. A worker that drops the last
// reference to an out-of-order queue waits for itself, for ever. So the process keeps its last
// few closed ones, and releases each only after clFinish, when that many more have been closed.
type lateRelease struct {
	driver.Calls
	q *driver.Queue
}

var closedQueues struct {
	sync.Mutex
	ring [16]raw.CommandQueue
	next int
}

func (l lateRelease) Release() error {
	flushErr := l.Flush()
	closedQueues.Lock()
	oldest := closedQueues.ring[closedQueues.next]
	closedQueues.ring[closedQueues.next] = l.q.ID
	closedQueues.next = (closedQueues.next + 1) % len(closedQueues.ring)
	closedQueues.Unlock()
	if oldest == 0 {
		return flushErr
	}
	return errors.Join(flushErr, raw.Finish(oldest), raw.ReleaseCommandQueue(oldest))
}
