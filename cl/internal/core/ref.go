package core

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
)

// Ref owns a Resource, and releases it exactly once: when it is closed and nothing
// holds it.
//
// One atomic word has a closed bit and the count of holds:
//
//	TryHold  adds 1, unless the bit is set
//	Hold     adds 1 beside a hold that the caller has, whatever the bit
//	Drop     takes 1 away
//	Close    sets the bit
//
// The word reaches "closed, no holds" in one step, a Drop or the first Close, and that
// step releases. It cannot leave that state: TryHold refuses, and nobody has the hold
// that Hold and Drop need. No step waits for another.
//
// A Ref that is collected while open is released by its cleanup. Whoever holds a Ref
// points to it, so that never happens under a hold.
type Ref struct {
	Resource

	state   atomic.Uint64
	cleanup runtime.Cleanup
}

const closedBit = 1 << 63

// Resource is one reference to a driver's object. If its Ref has a cleanup, nothing in it may lead back to
// that Ref, or the cleanup would never run.
type Resource struct {
	Kind    Kind
	Raw     uintptr
	Context *Context                // held until the release; nil for a device
	Parent  *Ref                    // held until the release; may be nil
	Release func(raw uintptr) error // nil if Context or Parent has the reference
	Bytes   int                     // of the driver's memory, which the release frees
	Zeros   *Zeros                  // of a buffer or an image; nil if its memory has had other contents from the start

	trace     *trace
	isCounted bool // it counts among its context's handles
}

// Releaser adapts one of raw's release functions to Resource.Release.
func Releaser[H ~uintptr](release func(H) error) func(uintptr) error {
	return func(h uintptr) error { return release(H(h)) }
}

func (r *Ref) ref() *Ref { return r }

// OwnPrivately takes over res for the binding itself, which will close it. The caller
// holds res.Parent and some object of res.Context.
func (r *Ref) OwnPrivately(res Resource) {
	r.Resource = res
	if res.Context != nil {
		res.Context.holds.Add(1)
		res.Context.Counts.addBytes(res.Bytes)
	}
	if res.Parent != nil {
		res.Parent.Hold()
	}
	deviceMemory.grow(res.Bytes)
}

// Own is OwnPrivately for an object that a user gets: it shows in leak reports, and is released if it is
// collected while open. SVM and mappings are never released so, since a slice of them may outlive the
// handle.
func (r *Ref) Own(res Resource) {
	res.trace = newTrace(res.Kind, res.Context)
	if res.isCounted = res.Context != nil; res.isCounted {
		res.Context.Counts.handles.Add(1)
	}
	r.OwnPrivately(res)
	if res.Kind != SVMKind && res.Kind != MappingKind {
		r.cleanup = runtime.AddCleanup(r, Resource.releaseCollected, res)
	}
}

// ownWhileHeld is OwnPrivately for an object that has no Close. It begins with one hold, and is
// released when the last one ends.
func (r *Ref) ownWhileHeld(res Resource) {
	r.OwnPrivately(res)
	r.state.Store(closedBit | 1)
}

// holdUnlessReleased is TryHold for an object of ownWhileHeld, whose closed bit is always set.
func (r *Ref) holdUnlessReleased() bool {
	for s := r.state.Load(); s != closedBit; s = r.state.Load() {
		if r.state.CompareAndSwap(s, s+1) {
			return true
		}
	}
	return false
}

// TryHold holds r unless it is nil or closed.
func (r *Ref) TryHold() bool {
	for r != nil {
		s := r.state.Load()
		if s&closedBit != 0 {
			break
		}
		if r.state.CompareAndSwap(s, s+1) {
			return true
		}
	}
	return false
}

// Hold holds r once more, even if it has been closed. It must be held already.
func (r *Ref) Hold() { r.state.Add(1) }

// Drop ends a hold.
func (r *Ref) Drop() {
	if r.dropIsLast() {
		r.releaseUnasked()
	}
}

func (r *Ref) dropIsLast() bool {
	last := r.state.Add(^uint64(0)) == closedBit
	if last {
		r.cleanup.Stop()
	}
	return last
}

// Close refuses further calls of TryHold, and releases unless r is held.
func (r *Ref) Close() error {
	if r == nil {
		return nil
	}
	r.trace.forget()
	before := r.state.Or(closedBit)
	if before&closedBit == 0 {
		r.noteClosed()
	}
	if before != 0 {
		return nil
	}
	r.cleanup.Stop()
	defer runtime.KeepAlive(r) // Stop is sure only while r is reachable
	return r.release()
}

func (r Resource) release() (err error) {
	if r.Release != nil {
		err = r.Release(r.Raw)
	}
	deviceMemory.shrink(r.Bytes)
	if r.Parent != nil {
		r.Parent.Drop()
	}
	if r.Context != nil {
		r.Context.Counts.addBytes(-r.Bytes)
		err = cmp.Or(err, r.Context.drop())
	}
	return err
}

// releaseUnasked releases r as a side effect of a Drop or a collection. Such a caller gets no error and
// must not block. So a queue or a mapping, whose release may wait for the queue, is released on another
// goroutine.
func (r Resource) releaseUnasked() {
	if r.Kind == QueueKind || r.Kind == MappingKind {
		r := r // only this copy escapes
		go releaseSerially(func() { _ = r.release() })
		return
	}
	_ = r.release()
}

var lateReleases sync.Mutex

// releaseSerially calls release when no other such call is under way, so that they take one thread.
func releaseSerially(release func()) {
	lateReleases.Lock()
	defer lateReleases.Unlock()
	release()
}

func (r Resource) releaseCollected() {
	deviceMemory.noteCollected(r.Bytes)
	r.noteClosed()
	r.releaseUnasked()
}
