package algo

import (
	"reflect"

	"github.com/opencl/opencl/cl"
)

// Key is a type that can be sorted. A float64 can be, even on a device without doubles.
type Key interface {
	~int32 | ~uint32 | ~float32 | ~int64 | ~uint64 | ~float64
}

// EnqueueSort sorts keys in place, in the order of [cmp.Compare]: NaNs come first, and -0
// equals 0. The sort is stable, and each key keeps its bits. It takes scratch memory of a
// little more than the keys' size.
func EnqueueSort[K Key](r *Runner, t cl.Target, keys View[K]) error {
	return r.run(t, func(c *call) error {
		k, err := c.bytesOf("keys", keys.untyped(), reads|writes)
		if err != nil {
			return err
		}
		s, err := c.newSort(reflect.TypeFor[K](), k, c.noSpan())
		if err != nil {
			return err
		}
		return c.sort(s)
	})
}

// EnqueueSortPairs is [EnqueueSort] that moves each element of values with its key. The two
// views must be of one length, and must not overlap.
func EnqueueSortPairs[K Key, V any](r *Runner, t cl.Target, keys View[K], values View[V]) error {
	return r.run(t, func(c *call) error {
		k, err := c.bytesOf("keys", keys.untyped(), reads|writes)
		if err != nil {
			return err
		}
		v, err := c.bytesOf("values", values.untyped(), reads|writes)
		if err != nil {
			return err
		}
		if v.len != k.len {
			return library.Invalid("keys has %d elements, and values has %d", k.len, v.len)
		}
		if err := v.apartFrom(k); err != nil {
			return err
		}
		if v.wordSize() != v.size {
			return c.sortByIndex(reflect.TypeFor[K](), k, v)
		}
		s, err := c.newSort(reflect.TypeFor[K](), k, v)
		if err != nil {
			return err
		}
		return c.sort(s)
	})
}
