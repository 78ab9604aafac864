package kernel

import (
	"slices"

	"github.com/opencl/opencl/cl/internal/object"
)

// argumentSet is the arguments of launches that have been checked and not yet submitted. A kernel's own
// may change in between: for long if a launch is blocked, and briefly if goroutines share the kernel.
// Only then are they copied. Until then the set is the kernel's latest, and stands for its current ones.
//
// All here needs the kernel's Mu.
type argumentSet struct {
	kernel   *state
	launches int // not yet submitted; one that fails in Go is counted for ever

	args     []argument
	indirect []*object.Memory
}

// beforeChange comes before the current arguments change.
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

// endLaunch follows the submission of a launch with this set.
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

// sendLatest sees to it that the driver has the current arguments, whose objects are held.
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
