// Package core holds what lies behind the public handles: reference counts,
// the life of a command, and the host memory that commands borrow.
package core

import (
	"cmp"
	"runtime"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/errs"
)

// Handle is the shape of a public handle. Its one field is unexported, so a
// type defined as a Handle exports nothing.
type Handle[S any] struct{ state *S }

// Wrap makes a public handle for state.
func Wrap[H ~struct{ state *S }, S any](state *S) *H { return &H{state} }

// State returns what lies behind h, or nil for a nil or zero handle.
func State[H ~struct{ state *S }, S any](h *H) *S {
	if h == nil {
		return nil
	}
	return Handle[S](*h).state
}

// Object is a pointer to a state that embeds a Ref.
type Object[S any] interface {
	*S
	ref() *Ref
}

// RefOf returns s's Ref, or nil if s is nil.
func RefOf[S any, P Object[S]](s P) *Ref {
	if s == nil {
		return nil
	}
	return s.ref()
}

// Use begins a call on s, which the caller ends with s.Done. If s is nil or
// closed, the error says that op needed an open object of this kind.
func Hold[S any, P Object[S]](s P, op string, kind Kind) (P, error) {
	if !RefOf(s).TryHold() {
		return nil, errs.Closed(op, kind)
	}
	return s, nil
}

// Control calls f with r's driver handle, which stays valid meanwhile.
func Control[H ~uintptr](r *Ref, kind Kind, f func(H) error) error {
	if f == nil {
		return errs.Invalid("Control", "the function is nil")
	}
	if !r.TryHold() {
		return errs.Closed("Control", kind)
	}
	defer r.Drop()
	return f(H(r.Raw))
}

// Kind names a type of object in errors and leak reports.
type Kind string

// The kinds of object.
const (
	PlatformKind Kind = "platform"
	DeviceKind   Kind = "device"
	ContextKind  Kind = "context"
	QueueKind    Kind = "queue"
	EventKind    Kind = "event"
	BufferKind   Kind = "buffer"
	ImageKind    Kind = "image"
	PipeKind     Kind = "pipe"
	SamplerKind  Kind = "sampler"
	SVMKind      Kind = "SVM allocation"
	MappingKind  Kind = "mapping"
	ProgramKind  Kind = "program"
	KernelKind   Kind = "kernel"
)

// Resource is one reference to a driver's object. Nothing in it may lead back
// to its Ref, or the cleanup would never run.
type Resource struct {
	Kind    Kind
	Raw     uintptr
	Context *Context                // nil for a device
	Parent  *Ref                    // in use until this is released; may be nil
	Release func(raw uintptr) error // nil if Context or Parent has the reference

	trace *trace
}

// Releaser adapts one of raw's release functions to Resource.Release.
func Releaser[H ~uintptr](release func(H) error) func(uintptr) error {
	return func(h uintptr) error { return release(H(h)) }
}

func (r Resource) free() (err error) {
	if r.Release != nil {
		err = r.Release(r.Raw)
	}
	if r.Parent != nil {
		r.Parent.Drop()
	}
	if r.Context != nil {
		err = cmp.Or(err, r.Context.drop())
	}
	return err
}

// freeAside frees r for a caller who did not ask for it, and so must not wait
// for a queue to drain nor hear of a failure.
func (r Resource) freeAside() {
	if r.Kind == QueueKind || r.Kind == MappingKind {
		go r.free() //nolint:errcheck // see above
		return
	}
	_ = r.free()
}

// Ref owns a Resource. One word holds a closed bit and the count of calls in
// flight; the last one out of a closed Ref releases.
type Ref struct {
	Resource
	Loans *Loans // of a mapping, or nil

	state   atomic.Uint64
	cleanup runtime.Cleanup
}

const closedBit = 1 << 63

func (r *Ref) ref() *Ref { return r }

// Init takes over res for the binding's own use. The caller has res.Parent and
// some object of res.Context in use.
func (r *Ref) Init(res Resource) {
	r.Resource = res
	if res.Context != nil {
		res.Context.users.Add(1)
	}
	if res.Parent != nil {
		res.Parent.Hold()
	}
}

// Own is Init for an object that a user gets: it shows in leak reports, and is
// released if it is collected while open. Host memory that was handed out as a
// slice is not, since the slice may outlive the handle.
func (r *Ref) Own(res Resource) {
	res.trace = newTrace(res.Kind)
	r.Init(res)
	if res.Kind != SVMKind && res.Kind != MappingKind {
		r.cleanup = runtime.AddCleanup(r, Resource.freeAside, res)
	}
}

// Use begins a call unless r is nil or closed.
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

// Share begins a second call beside one in flight, even if r has been closed.
func (r *Ref) Hold() { r.state.Add(1) }

// Done ends a call.
func (r *Ref) Drop() {
	if r.state.Add(^uint64(0)) == closedBit {
		r.cleanup.Stop()
		r.freeAside()
	}
}

// Close refuses further calls, and releases unless some are in flight.
func (r *Ref) Close() error {
	if r == nil {
		return nil
	}
	r.trace.forget()
	return r.Abandon()
}

// Abandon is Close on behalf of a user who forgot to: the leak stays on record.
func (r *Ref) Abandon() error {
	if r.state.Or(closedBit) != 0 {
		return nil
	}
	r.cleanup.Stop()
	defer runtime.KeepAlive(r) // Stop is sure only while r is reachable
	return r.free()
}
