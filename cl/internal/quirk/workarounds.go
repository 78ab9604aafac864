package quirk

import "github.com/opencl/opencl/cl/internal/driver"

// ForQueue returns the calls for a queue whose driver has the faults f. Each workaround wraps the
// plain ones, and replaces only what its fault needs.
func ForQueue(q *driver.Queue, f *Faults) driver.Calls {
	var calls driver.Calls = driver.Plain{Queue: q.ID}
	if f.FreesBusySubDevice {
		keepSubDevice(q)
	}
	if f.WedgesOnQueueRelease && !q.InOrder && !q.OnDevice {
		calls = lateRelease{calls, q}
	}
	if f.KeepsUnawaitedCommands {
		calls = finishingRelease{calls, q}
	}
	if f.RunsOnlyInWaits {
		calls = carefulFlush{calls, q}
	}
	if f.FencesOrderNothing && !q.InOrder {
		calls = finishingFences{calls, q}
	}
	if f.ConfusesMappings {
		calls = orderedUnmaps{calls, q}
	}
	if f.RefusesSecondUnmap {
		calls = retriedUnmaps{calls, q}
	}
	if f.MapsWaitUnderLock {
		calls = lateMaps{calls}
	}
	if f.LosesFills {
		calls = recordedFills{calls}
	}
	if f.UploadsEarly {
		calls = lateUploads{calls}
	}
	if f.AbortsBehindUserEvents {
		calls = noHandover{calls, q}
	}
	if f.BlocksInLargeTransfers {
		calls = &lateLargeTransfers{Calls: calls, q: q, staged: map[*driver.Command]uintptr{}}
	}
	if f.SlowAsyncTransfers {
		calls = blockingTransfers{calls, q}
	}
	switch {
	case f.SpinsInWaits:
		calls = polledWait{calls, q}
	// Under the checker, no Go thread may wait in the driver and so run a kernel: if that crashed there,
	// the checker could not name it.
	case f.WedgesInUnorderedWait && !q.InOrder, f.WaitComputes && q.IsChecked:
		calls = polledWait{trustedStatus{calls}, q}
	case f.WaitComputes:
		calls = assistedWait{calls, q}
	}
	return calls
}

// Alignment returns the alignment of the buffers that a driver allocates, in bytes, given the one
// that it reports.
func (f *Faults) Alignment(reported int) int {
	if reported <= 0 || f.OverstatesAlignment {
		return 64 // the least that the specification allows
	}
	return reported
}
