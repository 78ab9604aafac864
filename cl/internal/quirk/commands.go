package quirk

import (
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

// finishingFences is the workaround for FencesOrderNothing. That driver runs all of a queue's commands
// during a flush, so a flush after each marker or barrier orders them as the fence should.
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
