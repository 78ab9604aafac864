package quirk

import "github.com/opencl/opencl/cl/raw"

// earlyFlush is the workaround for CompletesInBatches: a blocked command begins a new batch, so
// that those before it do not seem to wait for its user event.
type earlyFlush struct{ Workarounds }

func (earlyFlush) BeforeEnqueue(c *Command) error {
	if c.Blocked && len(c.WaitList) > 0 {
		return raw.Flush(c.Queue.ID)
	}
	return nil
}
