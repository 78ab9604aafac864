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

// spread returns the cause that a command inherits from a failed one that it waits for: cause, wrapped in
// failedWait unless it is already. It returns nil for nil.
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

// noteFailure records that the command at o has failed, unless cause is nil or a Finish has covered it. It
// needs Context.mu.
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

// refusal is failure for a command in this position, with the advice to call Finish if the queue has
// stopped. It needs Context.mu.
func (sq *sharedQueue) refusal(op string, o order, cause error) error {
	if sq.failures.causeFor(o) != nil {
		cause = fmt.Errorf("%w; the queue takes commands again once Finish has reported that", cause)
	}
	return failure(op, cause)
}

// report is the last step of a Finish that covers the commands up to this serial. f is sq.failures as of
// the start of that Finish. It returns the cause of the first failure among those commands, or nil. The
// queue works again unless a later command has failed too.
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
