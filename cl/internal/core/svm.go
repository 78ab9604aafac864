package core

import (
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
)

// SVM must be held until the commands that use it have ended, and an event for each would double the
// cost of a launch. So the queue holds it for them, and soon passes all such holds to one pending marker.

type keptSVM struct {
	isInUse  atomic.Bool // until the marker has been submitted
	settling sync.Mutex

	// Guarded by the turn.
	queue *Queue        // held; nil if there are none
	refs  map[*Ref]bool // held
}

// keepSVM holds the SVM of c, which has just been submitted. It needs the turn.
func (sq *sharedQueue) keepSVM(c *Command) {
	kept := &sq.svm
	if kept.queue == nil {
		c.Queue.Hold()
		kept.queue, kept.refs = c.Queue, map[*Ref]bool{}
		kept.isInUse.Store(true)
		go func() {
			nap()
			sq.settleSVM()
		}()
	}
	for _, o := range c.Operands {
		if o.Object.Kind == SVMKind && !kept.refs[o.Object] {
			o.Object.Hold()
			kept.refs[o.Object] = true
		}
	}
}

// settleSVM returns once a marker holds all that keepSVM has.
func (sq *sharedQueue) settleSVM() {
	kept := &sq.svm
	kept.settling.Lock()
	defer kept.settling.Unlock()
	sq.TakeTurn()
	q, refs := kept.queue, kept.refs
	kept.queue, kept.refs = nil, nil
	sq.EndTurn()
	if q == nil {
		return
	}
	defer q.Drop()
	err := Run(q, Request{Operation: Marker, Bypasses: true}, func(marker *Command) error {
		for r := range refs {
			marker.UseHeld(r, 0)
		}
		marker.holdsToEnd = true
		return nil
	})
	if err != nil {
		_ = raw.Finish(sq.ID) // the only other way to know
	}
	for r := range refs {
		sq.drop(r)
	}
	sq.TakeTurn()
	kept.isInUse.Store(kept.queue != nil)
	sq.EndTurn()
}
