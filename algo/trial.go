package algo

import (
	"errors"
	"fmt"
	"math"
	"math/cmplx"
	"reflect"
	"unsafe"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/compute"
)

var trialFamily = newFamily("trial.cl", "try_operation")

// A trial tests a user's operation on the device. For each triple of samples, kernels/trial.cl writes trialValues
// values, in this order.
const (
	trialA = iota
	trialB
	trialC
	identityThenA
	aThenIdentity
	groupedLeft
	groupedRight
	trialValues

	trialSeeds   = 2
	trialSamples = 4
	trialTriples = trialSamples * trialSamples * trialSamples
)

// trialKey identifies a trial by its program, and by the operation's identity and arguments, as text.
type trialKey struct {
	programKey
	values string
}

// maxTrials is how many passed trials a Runner remembers.
const maxTrials = 1024

// checkOperation returns an error if the device shows that a user's operation lacks its identity, or is not associative.
func (c *call) checkOperation(o operation, identity reflect.Value) error {
	if len(o.spans()) > 0 {
		return nil // the buffer may not have been written yet, and a sample might index past its end
	}
	key := trialKey{o.recipe(trialFamily).key(), fmt.Sprintf("%#v", o.appendArguments(nil))}
	_, err := c.trials.Get(key, func() (struct{}, error) { return struct{}{}, c.findCounterexample(o, identity) })
	return err
}

func (c *call) findCounterexample(o operation, identity reflect.Value) error {
	// An operation need only be right on the user's data, so the seeds must be values that any data could hold. For a
	// single number those are 1 and 2. A part of a larger element may be a flag, so it only gets 1.
	seeds := [trialSeeds]reflect.Value{reflect.New(o.typ.Go).Elem(), reflect.New(o.typ.Go).Elem()}
	isNumber := o.typ.Width == 1
	fill(seeds[0], 1)
	fill(seeds[1], 1+compute.Bit(isNumber))
	results, err := c.runTrial(o, seeds)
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
	if !isNumber || !hasOnly(results, identity) {
		return nil
	}
	// Every result equals the identity. It may be a wrong one that absorbs any value, as 0 does in a * b. But 0 in
	// min(a, b) absorbs 1 and 2 too, and is right for data that is never positive. The type's extremes tell the two
	// apart.
	results, err = c.runTrial(o, [trialSeeds]reflect.Value{minOp.identity(o.typ), maxOp.identity(o.typ)})
	if err == nil && hasOnly(results, identity) {
		err = library.Invalid("%v does not have the identity %v: with a = %[2]v it gives that again, whatever b is", o.function, identity)
	}
	return err
}

// hasOnly reports whether each of results is the number x or a NaN.
func hasOnly(results, x reflect.Value) bool {
	for i := range results.Len() {
		if y := results.Index(i); !y.Equal(x) && y.Equal(y) {
			return false
		}
	}
	return true
}

// runTrial runs kernels/trial.cl and waits for it. It returns a slice of trialValues results for each triple.
func (c *call) runTrial(o operation, seeds [trialSeeds]reflect.Value) (results reflect.Value, err error) {
	r := o.recipe(trialFamily)
	r.items, r.ignoresMaxItems = trialSamples, true
	p, err := c.program(r)
	if err != nil {
		return results, err
	}
	// Trials have a queue of their own: the user's may be waiting for an event, and would block this call.
	q, err := compute.Once(c.dev, trialFamily, func() (*cl.Queue, error) {
		q, err := cl.NewQueue(c.dev.Context, c.dev.Handle, nil)
		c.dev.Keep(q)
		return q, err
	})
	if err != nil {
		return results, err
	}
	n := trialSeeds + trialTriples*trialValues
	values := reflect.MakeSlice(reflect.SliceOf(o.typ.Go), n, n)
	for i, seed := range seeds {
		values.Index(i).Set(seed)
	}
	for i := trialSeeds; i < n; i++ {
		fill(values.Index(i), 3) // results that pass, for a device that only pretends to run kernels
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
	return values.Slice(trialSeeds, n), errors.Join(err, buffer.Close())
}

// fill sets each number in v to n, except for padding and 16-bit floats.
func fill(v reflect.Value, n int) {
	v = reflect.NewAt(v.Type(), v.Addr().UnsafePointer()).Elem() // makes v settable even if it is an unexported field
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
