package algo

import (
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"reflect"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

var trialFamily = newFamily("trial.cl", "try_operation")

// trialNumbers fill the samples. An operation need only be right on the user's data, so they are
// numbers that nearly any data could hold, and every member of a sample has the same.
var trialNumbers = [...]int{1, 2, 3, 7}

// The values that kernels/trial.cl writes for each three samples.
const (
	trialA = iota
	trialB
	trialC
	identityThenA
	aThenIdentity
	groupedLeft
	groupedRight
	trialValues

	trialTriples = len(trialNumbers) * len(trialNumbers) * len(trialNumbers)
)

// trials are the operations that have passed, each with its type and its values.
type trials struct {
	mu     sync.Mutex
	passed map[trialKey]bool
}

type trialKey struct {
	programKey
	values string
}

func (t *trials) hasPassed(key trialKey) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.passed[key]
}

func (t *trials) pass(key trialKey) {
	t.mu.Lock()
	defer t.mu.Unlock()
	const mostKept = 1024
	if t.passed == nil || len(t.passed) == mostKept {
		t.passed = map[trialKey]bool{}
	}
	t.passed[key] = true
}

// try returns an error if the device shows that a user's operation lacks its identity, or is not associative.
func (c *call) try(o operation, identity reflect.Value) error {
	if len(o.spans()) > 0 {
		return nil // a table may not have been written yet, nor be as long as a sample needs
	}
	r := o.recipe(trialFamily)
	key := trialKey{r.key(), fmt.Sprintf("%#v", o.appendArguments(nil))}
	if c.trials.hasPassed(key) {
		return nil
	}
	results, err := c.runTrial(r, o)
	if err != nil {
		return err
	}
	for first := 0; first < results.Len(); first += trialValues {
		at := func(n int) reflect.Value { return results.Index(first + n) }
		switch {
		case differs(at(identityThenA), at(trialA)):
			return library.Invalid("%v does not have the identity %v: with a = %[2]v and b = %v it gives %v, and not b", o.function, identity, at(trialA), at(identityThenA))
		case differs(at(aThenIdentity), at(trialA)):
			return library.Invalid("%v does not have the identity %v: with a = %v and b = %[2]v it gives %[4]v, and not a", o.function, identity, at(trialA), at(aThenIdentity))
		case differs(at(groupedLeft), at(groupedRight)):
			return library.Invalid("%v is not associative: on %v, %v and %v it gives %v from the left, and %v from the right; work on each element in a term instead",
				o.function, at(trialA), at(trialB), at(trialC), at(groupedLeft), at(groupedRight))
		}
	}
	c.trials.pass(key)
	return nil
}

// runTrial returns a slice of what kernels/trial.cl writes.
func (c *call) runTrial(r recipe, o operation) (results reflect.Value, err error) {
	r.items, r.keepsItems = len(trialNumbers), true
	p, err := c.program(r)
	if err != nil {
		return results, err
	}
	// The user's queue may be waiting for an event.
	q, err := compute.Once(c.dev, trialFamily, func() (*cl.Queue, error) {
		q, err := cl.NewQueue(c.dev.Context, c.dev.Handle, nil)
		c.dev.Keep(q)
		return q, err
	})
	if err != nil {
		return results, err
	}
	n := len(trialNumbers) + trialTriples*trialValues
	values := reflect.MakeSlice(reflect.SliceOf(o.typ.Go), n, n)
	for i, number := range trialNumbers {
		fill(values.Index(i), number)
	}
	bytes := unsafe.Slice((*byte)(values.UnsafePointer()), n*o.typ.Size)
	buffer, err := memory.NewBufferFrom(c.dev.Context, 0, bytes)
	if err != nil {
		return results, err
	}
	err = p.Kernels["try_operation"].Enqueue(q, kernel.Global(compute.RoundUp(trialTriples, p.group)).Local(p.group), o.appendArguments([]any{buffer})...)
	if err == nil {
		err = buffer.Read(q, 0, bytes)
	}
	return values.Slice(len(trialNumbers), n), errors.Join(err, buffer.Close())
}

// fill sets each number in v to n, but for padding and 16-bit floats.
func fill(v reflect.Value, n int) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // which may be a field that is not exported
	switch {
	case ctype.IsShortFloat(v.Type()):
	case v.CanComplex():
		v.SetComplex(complex(float64(n), float64(n)))
	case v.Kind() == reflect.Array || v.Kind() == reflect.Struct:
		for _, part := range partsOf(v) {
			fill(part, n)
		}
	default:
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
}

// differs reports whether a and b differ by more than rounding could explain.
func differs(a, b reflect.Value) bool {
	apart := func(x, y complex128) bool { // false if either is not finite
		return cmplx.Abs(x-y) > 1e-3*max(cmplx.Abs(x), cmplx.Abs(y), 1) && !math.IsInf(cmplx.Abs(x-y), 0)
	}
	switch {
	case ctype.IsShortFloat(a.Type()):
		return false
	case a.CanFloat():
		return apart(complex(a.Float(), 0), complex(b.Float(), 0))
	case a.CanComplex():
		return apart(a.Complex(), b.Complex())
	case a.Kind() == reflect.Array || a.Kind() == reflect.Struct:
		others := partsOf(b)
		for n, part := range partsOf(a) {
			if differs(part, others[n]) {
				return true
			}
		}
		return false
	}
	return !a.Equal(b)
}

// partsOf returns the elements of an array, or the fields of a struct that are not padding.
func partsOf(v reflect.Value) (parts []reflect.Value) {
	if v.Kind() == reflect.Array {
		for i := range v.Len() {
			parts = append(parts, v.Index(i))
		}
		return parts
	}
	for i := range v.NumField() {
		if v.Type().Field(i).Name != "_" {
			parts = append(parts, v.Field(i))
		}
	}
	return parts
}
