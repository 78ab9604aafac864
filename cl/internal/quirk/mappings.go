package quirk

import (
	"slices"
	"sync"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// An unmap names its mapping by the address alone, and two drivers go wrong if several have the same one.

// running has the maps or the unmaps of each part, from Submit until Ended. Its lock is held across
// Submit, so that no command misses one that the driver has taken and that is not yet listed.
type running struct {
	sync.Mutex
	at map[driver.MappedPart][]runningCommand
}

type runningCommand struct {
	*driver.Command
	q *driver.Queue
}

var (
	runningMaps   = running{at: map[driver.MappedPart][]runningCommand{}}
	runningUnmaps = running{at: map[driver.MappedPart][]runningCommand{}}
)

// add lists c as running. It needs the lock.
func (r *running) add(c *driver.Command, q *driver.Queue) {
	r.at[c.Mapped] = append(r.at[c.Mapped], runningCommand{c, q})
}

// eventsBeside returns the events of the commands that are running on c's part. It leaves out queues that
// have commands behind an open user event, since those may be waiting for c. It needs the lock.
func (r *running) eventsBeside(c *driver.Command) (events []raw.Event) {
	for _, other := range r.at[c.Mapped] {
		if other.q.HandedOver.Load() == 0 {
			events = append(events, other.Event)
		}
	}
	return events
}

func (r *running) remove(c *driver.Command) {
	r.Lock()
	defer r.Unlock()
	others := slices.DeleteFunc(r.at[c.Mapped], func(other runningCommand) bool { return other.Command == c })
	if r.at[c.Mapped] = others; len(others) == 0 {
		delete(r.at, c.Mapped)
	}
}

func isMap(c *driver.Command) bool {
	return c.Type == raw.COMMAND_MAP_BUFFER || c.Type == raw.COMMAND_MAP_IMAGE
}

func isUnmap(c *driver.Command) bool { return c.Type == raw.COMMAND_UNMAP_MEM_OBJECT }

// orderedUnmaps is the workaround for ConfusesMappings. An unmap there frees the record of the first
// map that gave its address, even one that has yet to run. So it waits for all such maps.
type orderedUnmaps struct {
	driver.Calls
	q *driver.Queue
}

func (o orderedUnmaps) Submit(c *driver.Command) error {
	if !isMap(c) && !isUnmap(c) {
		return o.Calls.Submit(c)
	}
	runningMaps.Lock()
	defer runningMaps.Unlock()
	if isUnmap(c) {
		c.WaitList = append(c.WaitList, runningMaps.eventsBeside(c)...)
	}
	err := o.Calls.Submit(c)
	if err == nil && isMap(c) {
		runningMaps.add(c, o.q)
	}
	return err
}

func (o orderedUnmaps) Ended(c *driver.Command) {
	if isMap(c) {
		runningMaps.remove(c)
	}
	o.Calls.Ended(c)
}

// retriedUnmaps is the workaround for RefusesSecondUnmap. An unmap that is refused waits for the
// others of its address, and tries again.
type retriedUnmaps struct {
	driver.Calls
	q *driver.Queue
}

func (r retriedUnmaps) Submit(c *driver.Command) error {
	if !isUnmap(c) {
		return r.Calls.Submit(c)
	}
	runningUnmaps.Lock()
	defer runningUnmaps.Unlock()
	err := r.Calls.Submit(c)
	if errs.Is(err, raw.INVALID_VALUE) {
		for _, id := range runningUnmaps.eventsBeside(c) {
			_ = r.q.Calls.Wait(&driver.Ticket{Event: id}, driver.Urgent) // a failure is for its own caller
		}
		err = r.Calls.Submit(c)
	}
	if err == nil {
		runningUnmaps.add(c, r.q)
	}
	return err
}

func (r retriedUnmaps) Ended(c *driver.Command) {
	if isUnmap(c) {
		runningUnmaps.remove(c)
	}
	r.Calls.Ended(c)
}

// lateMaps is the workaround for MapsWaitUnderLock. A map or an unmap is delayed until its wait list has
// ended, and so reaches the driver with none.
type lateMaps struct{ driver.Calls }

func (l lateMaps) Delays(c *driver.Command) bool {
	return (isMap(c) || isUnmap(c)) && len(c.WaitList) > 0 || l.Calls.Delays(c)
}
