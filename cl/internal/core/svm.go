package core

import (
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
)

// SVM must be held until the commands that use it have ended, and an event for each would double the
// cost of a launch. So the queue holds it for them, and soon passes all such holds to one pending marker.

type heldSVM struct {
	isInUse  atomic.Bool // set from the first hold until the marker has been submitted
	settling sync.Mutex

	// Guarded by the turn.
	queue *Queue        // held; nil if refs is empty
	refs  map[*Ref]bool // held
}

// holdSVM holds the SVM of c, which has just been submitted. It needs the turn.
func (sq *sharedQueue) holdSVM(c *Command) {
	held := &sq.svm
	if held.queue == nil {
		c.Queue.Hold()
		held.queue, held.refs = c.Queue, map[*Ref]bool{}
		held.isInUse.Store(true)
		go func() {
			sleepBriefly()
			sq.passSVMToMarker()
		}()
	}
	for _, o := range c.Operands {
		if o.Object.Kind == SVMKind && !held.refs[o.Object] {
			o.Object.Hold()
			held.refs[o.Object] = true
		}
	}
}

// passSVMToMarker enqueues a marker that takes over the holds of holdSVM, and so drops them once the
// earlier commands have ended.
func (sq *sharedQueue) passSVMToMarker() {
	held := &sq.svm
	held.settling.Lock()
	defer held.settling.Unlock()
	sq.TakeTurn()
	q, refs := held.queue, held.refs
	held.queue, held.refs = nil, nil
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
		_ = raw.Finish(sq.ID) // without a marker, only this shows that the commands have ended
	}
	for r := range refs {
		sq.drop(r)
	}
	sq.TakeTurn()
	held.isInUse.Store(held.queue != nil)
	sq.EndTurn()
}
