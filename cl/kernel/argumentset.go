package kernel

import (
	"slices"

	"github.com/opencl/opencl/cl/internal/object"
)

// argumentSet is the arguments of launches that have been checked and not yet submitted. The kernel's
// arguments may change between the two steps, if a launch is blocked or goroutines share the kernel. Only
// then are they copied into the set. Until then the set is the kernel's latest, and stands for its current
// arguments.
//
// All here needs the kernel's Mu.
type argumentSet struct {
	kernel   *state
	launches int // not yet submitted; one that fails in Go is counted for ever

	args     []argument
	indirect []*object.Memory
}

// beforeChange must be called before the current arguments change. It saves them for the launches that
// still need them.
func (s *state) beforeChange() {
	if s.latest.launches > 0 {
		s.copyLatest()
	}
}

func (s *state) copyLatest() {
	set := s.latest
	set.args, set.indirect = slices.Grow(set.args[:0], len(s.params))[:len(s.params)], s.indirect
	for i := range s.params {
		set.args[i].copyFrom(s.params[i].current)
	}
	if last := len(s.spares) - 1; last >= 0 {
		s.latest, s.spares = s.spares[last], s.spares[:last]
	} else {
		s.latest = &argumentSet{kernel: s}
	}
}

// endLaunch notes that a launch with this set has been submitted, and recycles the set if no other needs it.
func (s *state) endLaunch(set *argumentSet) {
	const maxSpares = 64 // one for each goroutine that shares the kernel
	if set.launches--; set.launches > 0 || set == s.latest || len(s.spares) == maxSpares {
		return
	}
	for i := range set.args {
		set.args[i].object = nil // let the collector have it
	}
	set.indirect, s.spares = nil, append(s.spares, set)
}

// sendLatest gives the driver those of the current arguments that it lacks. Their objects must be held.
func (s *state) sendLatest() error {
	for i := range s.params {
		if !s.params[i].stale {
			continue
		}
		if err := s.sendCurrent(i); err != nil {
			return err
		}
	}
	return s.sendSVMPointers(s.indirect)
}

// sendEarlier gives the driver an earlier set, whose objects are held.
func (s *state) sendEarlier(set *argumentSet) error {
	for i := range set.args {
		if p, a := &s.params[i], &set.args[i]; a.set && (p.stale || !a.equal(p.current)) {
			p.stale = true
			if err := s.send(i, a); err != nil {
				return err
			}
		}
	}
	return s.sendSVMPointers(set.indirect)
}

// restoreLatest undoes sendEarlier, for Control and for queries. What it cannot send is left for the
// next launch to report.
func (s *state) restoreLatest() {
	for i := range s.params {
		if object := s.params[i].current.object; object == nil {
			_ = s.sendCurrent(i)
		} else if s.params[i].stale && object.TryHold() {
			_ = s.sendCurrent(i)
			object.Drop()
		}
	}
}
