package kernel

import (
	"weak"

	"github.com/opencl/opencl/internal/hook"
)

// A kernel of gemm's or algo's lasts as long as its owner, and must not keep its users' buffers alive that
// long. So if isWeak is set, unlock replaces the pointers to its arguments' objects by weak ones, and lock
// restores them. An argument that has not changed then still need not be set again.

func init() {
	hook.WeakenArguments = func(k any) {
		s := k.(*Kernel).state()
		s.lock()
		defer s.unlock()
		s.isWeak = true
	}
}

// lock takes Mu, and restores the arguments' objects. An argument whose object has been collected becomes unset.
func (s *state) lock() {
	s.Mu.Lock()
	if !s.areArgsWeak {
		return
	}
	s.areArgsWeak = false
	for i := range s.params {
		if a := s.params[i].current; a.isWeak {
			if a.object, a.isWeak = a.weak.Value(), false; a.object == nil {
				a.copyFrom(new(argument))
			}
		}
	}
}

func (s *state) unlock() {
	if s.areArgsWeak = s.isWeak && s.latest.launches == 0; s.areArgsWeak {
		for i := range s.params {
			if a := s.params[i].current; a.object != nil {
				if a.weak.Value() != a.object {
					a.weak = weak.Make(a.object)
				}
				a.object, a.isWeak = nil, true
			}
		}
	}
	s.Mu.Unlock()
}
