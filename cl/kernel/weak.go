package kernel

import (
	"weak"

	"github.com/opencl/opencl/internal/hook"
)

// A library's kernel lasts as long as its owner, and must not keep its users' buffers that long. So
// between launches it has only weak pointers to them, which still spare it setting one again.

func init() {
	hook.WeakenArguments = func(k any) {
		s := k.(*Kernel).state()
		s.lock()
		defer s.unlock()
		s.isWeak = true
	}
}

// lock takes Mu, with the objects of the arguments at hand.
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
