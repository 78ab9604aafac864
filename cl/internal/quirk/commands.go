package quirk

import (
	"slices"
	"sync"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// carefulFlush is the workaround for RunsOnlyInWaits. A flush there runs every command, and spins
// if a user event is in the way.
type carefulFlush struct {
	driver.Calls
	q *driver.Queue
}

func (f carefulFlush) Flush() error {
	if f.q.HandedOver.Load() > 0 {
		return nil
	}
	return f.Calls.Flush()
}

// finishingFences is the workaround for FencesOrderNothing. That driver runs its commands in a
// flush, so one that follows a fence does the fence's work.
type finishingFences struct {
	driver.Calls
	q *driver.Queue
}

func (f finishingFences) Submit(c *driver.Command) error {
	err := f.Calls.Submit(c)
	if err == nil && (c.Type == raw.COMMAND_MARKER || c.Type == raw.COMMAND_BARRIER) {
		_ = f.Flush() // an error would say that the fence was not enqueued
	}
	return err
}

// noHandover is the workaround for AbortsBehindUserEvents.
type noHandover struct {
	driver.Calls
	q *driver.Queue
}

func (n noHandover) Submit(c *driver.Command) error {
	if n.q.HandedOver.Load() > 0 {
		return errs.Unsupported("Control", "this driver cannot have a command behind a user event; end that first")
	}
	return n.Calls.Submit(c)
}

// recordedFills is the workaround for LosesFills.
type recordedFills struct{ driver.Calls }

func (r recordedFills) Submit(c *driver.Command) error {
	c.Recorded = c.Recorded || c.Type == raw.COMMAND_FILL_BUFFER || c.Type == raw.COMMAND_FILL_IMAGE
	return r.Calls.Submit(c)
}

// markersForSVMMaps is the workaround for BreaksOnSVMMap. On a CPU the map and the unmap of SVM
// have no work, so only their order matters.
type markersForSVMMaps struct {
	driver.Calls
	q *driver.Queue
}

func (m markersForSVMMaps) Submit(c *driver.Command) error {
	if c.Type == raw.COMMAND_SVM_MAP || c.Type == raw.COMMAND_SVM_UNMAP {
		return raw.EnqueueMarkerWithWaitList(m.q.ID, c.NumWait(), c.Waits(), c.EventOut())
	}
	return m.Calls.Submit(c)
}

// orderedUnmaps is the workaround for ConfusesMappings. An unmap there frees the record of the first
// map that gave its address, even one that has yet to run. So it waits for all such maps.
type orderedUnmaps struct {
	driver.Calls
	q *driver.Queue
}

// runningMaps has the commands that map each part, from Submit until Ended. Its lock keeps an
// unmap from passing a map that the driver has, and that is not yet here.
var runningMaps = struct {
	sync.Mutex
	at map[driver.MappedPart][]runningMap
}{at: map[driver.MappedPart][]runningMap{}}

type runningMap struct {
	*driver.Command
	q *driver.Queue
}

func isMap(c *driver.Command) bool {
	return c.Type == raw.COMMAND_MAP_BUFFER || c.Type == raw.COMMAND_MAP_IMAGE
}

func (o orderedUnmaps) Submit(c *driver.Command) error {
	if !isMap(c) && c.Type != raw.COMMAND_UNMAP_MEM_OBJECT {
		return o.Calls.Submit(c)
	}
	runningMaps.Lock()
	defer runningMaps.Unlock()
	if !isMap(c) {
		for _, m := range runningMaps.at[c.Mapped] {
			if m.q.HandedOver.Load() == 0 { // or it may wait for this unmap
				c.WaitList = append(c.WaitList, m.Event)
			}
		}
	}
	err := o.Calls.Submit(c)
	if err == nil && isMap(c) {
		runningMaps.at[c.Mapped] = append(runningMaps.at[c.Mapped], runningMap{c, o.q})
	}
	return err
}

func (o orderedUnmaps) Ended(c *driver.Command) {
	if isMap(c) {
		runningMaps.Lock()
		others := slices.DeleteFunc(runningMaps.at[c.Mapped], func(m runningMap) bool { return m.Command == c })
		if runningMaps.at[c.Mapped] = others; len(others) == 0 {
			delete(runningMaps.at, c.Mapped)
		}
		runningMaps.Unlock()
	}
	o.Calls.Ended(c)
}
