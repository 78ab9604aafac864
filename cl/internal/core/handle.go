package core

import "github.com/opencl/opencl/cl/internal/errs"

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

// Hold holds s, for the caller to drop. If s is nil or closed, the error says that
// op needed an open object of this kind.
func Hold[S any, P Object[S]](s P, op string, kind Kind) (P, error) {
	if !RefOf(s).TryHold() {
		return nil, errs.Closed(op, kind)
	}
	return s, nil
}

// Control calls f with r's driver handle, which stays valid meanwhile.
func Control[H ~uintptr](r *Ref, kind Kind, f func(H) error) error {
	if err := HoldForControl(r, kind, f); err != nil {
		return err
	}
	defer r.Drop()
	if err := r.ZeroNow(); err != nil {
		return err
	}
	r.Lend()
	return f(H(r.Raw))
}

// HoldForControl checks the arguments of a Control method, and holds r for the caller to drop.
func HoldForControl[H any](r *Ref, kind Kind, f func(H) error) error {
	if f == nil {
		return errs.Invalid("Control", "the function is nil")
	}
	if !r.TryHold() {
		return errs.Closed("Control", kind)
	}
	return nil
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
