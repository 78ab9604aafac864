package core

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/opencl/opencl/cl/raw"
)

// A failure spreads to the commands that wait for the failed one, by a wait list or by their
// queue's order, until a Finish has reported it. Its cause is the error that began it.

const failedWait = raw.Code(raw.EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)

// spread returns a cause as the commands behind the first one have it, or nil.
func spread(cause error) error {
	if cause == nil || errors.Is(cause, failedWait) {
		return cause
	}
	return fmt.Errorf("%w: the failure began with %w", failedWait, cause)
}

// failure is the error of op when a command that it needs has failed. It is nil if cause is.
func failure(op string, cause error) error {
	if cause == nil {
		return nil
	}
	return &raw.Error{Op: op, Err: spread(cause)}
}

// failures are those of a queue's commands that no Finish has reported. Context.mu guards them.
type failures struct {
	cause error // of the first command; nil if there is none

	// Serials of failed commands.
	first, last  uint64
	firstBarrier uint64 // 0 if there is none
}

func (sq *sharedQueue) noteFailure(o order, cause error) {
	f := sq.failures
	if cause == nil || o.serial <= sq.finished {
		return
	}
	if f.cause == nil || o.serial < f.first {
		f.cause, f.first = cause, o.serial
	}
	f.last = max(f.last, o.serial)
	sq.mayBlockOrFail.Store(true)
	if o.isBarrier {
		f.firstBarrier = min(cmp.Or(f.firstBarrier, o.serial), o.serial)
	}
}

// causeFor returns the cause for which a command in this position fails, or nil.
func (f *failures) causeFor(o order) error {
	if o.afterAll && f.first < o.serial || f.firstBarrier != 0 && f.firstBarrier < o.serial {
		return spread(f.cause)
	}
	return nil
}

// priorFailure returns the cause for which c cannot run, or nil. It needs Context.mu.
func (c *Command) priorFailure() error {
	for _, e := range c.after {
		if e.stage() != blocked && e.cause != nil {
			return spread(e.cause)
		}
	}
	return c.Queue.shared.failures.causeFor(c.order)
}

// refusal is the error of op for a command in this position, or nil if cause is. It needs Context.mu.
func (sq *sharedQueue) refusal(op string, o order, cause error) error {
	if sq.failures.causeFor(o) != nil {
		cause = fmt.Errorf("%w; the queue takes commands again once Finish has reported that", cause)
	}
	return failure(op, cause)
}

// report ends a Finish that covers the commands up to this serial, and that began when sq had the
// failures f. It returns the cause of any among those commands. The queue works again unless a
// later command has failed too.
func (sq *sharedQueue) report(f *failures, serial uint64) (cause error) {
	sq.context.mu.Lock()
	defer sq.context.mu.Unlock()
	sq.finished = max(sq.finished, serial)
	if now := sq.failures; now.cause != nil && now.last <= serial {
		sq.failures = new(failures) // each Finish that is under way keeps the old ones
	}
	if f.first > serial {
		return nil
	}
	return f.cause
}
