package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// A trial is one run of a check. It has a context of its own, which no earlier failure has spoilt.
type trial struct {
	ctx    *cl.Context
	q      *cl.Queue
	random *rand.Rand
	notes  []string // for the report
}

// failure is the panic that ends a trial.
type failure struct{ error }

func try(err error) {
	if err != nil {
		panic(failure{err})
	}
}

func must[T any](v T, err error) T {
	try(err)
	return v
}

// run calls f with a new context and queue, and returns the error that f passed to try or must, if any.
func (t *trial) run(d *cl.Device, f func(*trial)) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			err = r.error
		default:
			panic(r)
		}
	}()
	t.ctx = must(cl.NewContext(d))
	defer t.ctx.Close()
	t.q = must(cl.NewQueue(t.ctx, d, nil))
	defer t.q.Close()
	f(t)
	return nil
}

// size returns n, but at most onSimulator on a slow simulator such as Oclgrind, which is known by claiming every device
// type.
func (t *trial) size(n, onSimulator int) int {
	if both := cl.CPU | cl.GPU; t.q.Device().Type()&both == both {
		return min(n, onSimulator)
	}
	return n
}

// randomIntegers returns n random whole numbers from 0 to limit-1. While sums of them stay below
// 2²⁴, a float32 is exact in any order, so no check needs a tolerance.
func randomIntegers[T int32 | uint32 | float32 | float64](t *trial, n, limit int) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = T(t.random.IntN(limit))
	}
	return values
}

func upload[T any](t *trial, values []T) *memory.Buffer[T] {
	return must(memory.NewBufferFrom(t.ctx, memory.ReadWrite, values))
}

// expectIn ends the trial unless b holds want.
func expectIn[T comparable](t *trial, b *memory.Buffer[T], want []T) {
	got := make([]T, len(want))
	try(b.Read(t.q, 0, got))
	expect(got, want)
}

// expect ends the trial unless got equals want, which is as long.
func expect[T comparable](got, want []T) {
	first, wrong := 0, 0
	for i := len(want) - 1; i >= 0; i-- {
		if got[i] != want[i] {
			first, wrong = i, wrong+1
		}
	}
	if wrong > 0 {
		try(fmt.Errorf("%d of %d results are wrong: at %d, got %v, want %v", wrong, len(want), first, got[first], want[first]))
	}
}
