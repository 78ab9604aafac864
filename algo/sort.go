package algo

import (
	"math"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
)

// Key is a type that can be sorted: an integer or a float, including cl.Half and gemm.BFloat16. Keys of float64 can be
// sorted even on a device without doubles.
type Key interface {
	~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~float32 | ~int64 | ~uint64 | ~float64
}

// EnqueueSort sorts keys in place, in the order of [cmp.Compare]: NaNs come first, and -0 equals 0. The sort is stable,
// and preserves each key's bits, such as the sign of a zero. It takes scratch memory of a little more than the keys'
// size.
func EnqueueSort[K Key](r *Runner, t cl.Target, keys View[K]) error {
	return enqueueSort(r, t, order{key: reflect.TypeFor[K]()}, keys.untyped(), nil)
}

// EnqueueSortDescending is [EnqueueSort] with the greatest key first, and NaNs last. Equal keys still keep their order.
func EnqueueSortDescending[K Key](r *Runner, t cl.Target, keys View[K]) error {
	return enqueueSort(r, t, order{key: reflect.TypeFor[K](), isDescending: true}, keys.untyped(), nil)
}

// EnqueueSortPairs is like [EnqueueSort], and also moves each element of values with its key. The two views must have
// the same length, and must not overlap.
func EnqueueSortPairs[K Key, V any](r *Runner, t cl.Target, keys View[K], values View[V]) error {
	return enqueueSort(r, t, order{key: reflect.TypeFor[K]()}, keys.untyped(), values)
}

// EnqueueSortPairsDescending is [EnqueueSortPairs] in the order of [EnqueueSortDescending].
func EnqueueSortPairsDescending[K Key, V any](r *Runner, t cl.Target, keys View[K], values View[V]) error {
	return enqueueSort(r, t, order{key: reflect.TypeFor[K](), isDescending: true}, keys.untyped(), values)
}

// order is the type of a sort's keys, and its direction.
type order struct {
	key          reflect.Type
	isDescending bool
}

// enqueueSort sorts keys, with values unless that is nil.
func enqueueSort(r *Runner, t cl.Target, by order, keys untypedView, values anyView) error {
	return r.run(t, func(c *call) error {
		k, err := c.untypedSpanOf("keys", keys, reads|writes)
		if err != nil {
			return err
		}
		v := c.noSpan()
		if values != nil {
			if v, err = c.untypedSpanOf("values", values.untyped(), reads|writes); err != nil {
				return err
			}
			if v.len != k.len {
				return library.Invalid("keys has %d elements, and values has %d", k.len, v.len)
			}
			if err := v.checkNoOverlap(k); err != nil {
				return err
			}
			if v.wordSize() != v.size {
				return c.sortByIndex(by, k, v)
			}
		}
		s, err := c.newSort(by, k, v)
		if err != nil {
			return err
		}
		return c.sort(s)
	})
}

// infinityOf returns the bits of +Inf in a key of this type, or 0 if the type is an integer.
func infinityOf(key reflect.Type) (uint64, error) {
	switch {
	case key.Kind() == reflect.Float32:
		return uint64(math.Float32bits(float32(math.Inf(1)))), nil
	case key.Kind() == reflect.Float64:
		return math.Float64bits(math.Inf(1)), nil
	case !ctype.IsShortFloat(key):
		return 0, nil
	case ctype.FormatOf(key) == 0:
		return 0, library.Invalid("%v is a float of another format than cl.Half's or gemm.BFloat16's", key)
	}
	return uint64(ctype.FormatOf(key)), nil
}
