package main

import (
	"errors"

	"github.com/opencl/opencl/cl/memory"
)

// openTraffic is the limit that memory sets: a copy on the device that reads and writes as many
// bytes as A, B and C have.
func openTraffic(b *bench) (library, error) {
	return libraryFunc(func(p problem, _ *inputs) (*job, error) {
		sizes := p.bytes()
		half := (sizes[0] + sizes[1] + sizes[2]) / 2
		from, errFrom := memory.NewBuffer[byte](b.ctx, memory.ReadWrite, half)
		to, errTo := memory.NewBuffer[byte](b.ctx, memory.ReadWrite, half)
		s := &deviceStorage{b.q, [3]*memory.Buffer[byte]{from, nil, to}}
		if err := errors.Join(errFrom, errTo, from.EnqueueFill(b.q, 0, half, 1)); err != nil {
			return nil, errors.Join(err, s.Close())
		}
		return &job{storage: s, movesOnly: true, multiply: func() error { return to.EnqueueCopy(b.q, 0, from, 0, half) }}, nil
	}), nil
}
