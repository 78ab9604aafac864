package algo

import (
	"math"
	"reflect"
	"strconv"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuSort      = newFamily("keys.cl cpu/digits.cl cpu/sort.cl", "count accumulate scatter")
	cpuShortSort = newFamily("keys.cl cpu/digits.cl cpu/sort_short.cl", "sort_short")
	gpuSort      = newFamily("keys.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/digits.cl gpu/sort.cl", "count accumulate scatter")
	gpuShortSort = newFamily("keys.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/digits.cl gpu/sort_short.cl", "sort_short")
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
		s, err := c.newSort(reflect.TypeFor[K](), k, span{buffer: c.nothing})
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

// place is keys with their values, whose size is 0 if there are none.
type place struct{ keys, values span }

func (p place) arguments() []any {
	return []any{p.keys.buffer, int64(p.keys.offset), p.values.buffer, int64(p.values.offset)}
}

// sort is a radix sort that is ready to launch. Each pass moves the keys between home and spare.
type sort struct {
	*program
	home, spare place
	isShort     bool // it is one launch

	split
	table, tiles span // the counts of digits, as the kernels describe
}

const (
	radix = 256
	// A GPU's group accumulates this many columns of the table, which fill a sector of memory.
	accumulatedColumns = 4
	// A GPU's work-item takes this many keys: enough for a thousand in a short sort, and
	// otherwise so many that those of one digit fill a few sectors.
	shortSortItems, sortItems, wideSortItems = 7, 23, 15
)

func (c *call) newSort(key reflect.Type, keys, values span) (s sort, err error) {
	s.home, s.spare = place{keys, values}, place{span{buffer: c.nothing}, span{buffer: c.nothing}}
	r := c.sortRecipe(key, values.size)
	if c.shape.cpu {
		s.isShort = keys.len <= c.shape.solo
	} else {
		s.isShort = keys.len <= c.shape.group*min(shortSortItems, c.shape.maxItems)
	}
	if s.isShort {
		if s.program, err = c.program(c.shortened(r)); err != nil {
			return s, err
		}
		// A GPU's is in place, but may have been built for a smaller group.
		if s.isShort = c.shape.cpu || keys.len <= s.tile(); s.isShort && !c.shape.cpu {
			return s, nil
		}
	}
	if s.spare.keys, err = c.scratch(keys.len, keys.size); err != nil {
		return s, err
	}
	if values.size > 0 {
		if s.spare.values, err = c.scratch(values.len, values.size); err != nil {
			return s, err
		}
	}
	if s.isShort {
		return s, nil
	}
	if s.program, err = c.program(r); err != nil {
		return s, err
	}
	return s, c.planPasses(&s)
}

func (c *call) sortRecipe(key reflect.Type, valueSize int) recipe {
	keySize := int(key.Size())
	r := recipe{family: cpuSort, items: 1}
	r.definitions = typedef(ctype.Unsigned(keySize).Name, "bits_t")
	switch zero := reflect.Zero(key); {
	case zero.CanFloat():
		r.definitions += "#define FLOAT_KEYS\n"
	case zero.CanInt():
		r.definitions += "#define SIGNED_KEYS\n"
	}
	if keySize == 8 {
		r.definitions += "#define WIDE_KEYS\n"
	}
	if valueSize > 0 {
		r.definitions += "#define PAIRS\n" + typedef(ctype.Unsigned(valueSize).Name, "payload_t")
	}
	if c.shape.cpu {
		return r
	}
	r.family, r.items = gpuSort, sortItems
	if max(keySize, valueSize) == 8 {
		r.items = wideSortItems
	}
	r.definitions += "#define MOST_COLUMNS " + strconv.Itoa(accumulatedColumns) + "\n"
	const counterBytes = 9 * 4
	r.localPerItem, r.localFixed = scanSpace(4)+counterBytes+r.items*max(keySize, valueSize), 8*radix
	return r
}

// shortened turns the recipe of a sort into that of a short one.
func (c *call) shortened(r recipe) recipe {
	if c.shape.cpu {
		r.family = cpuShortSort
		return r
	}
	r.family, r.items = gpuShortSort, shortSortItems
	r.definitions += "#define IN_PLACE\n"
	return r
}

// planPasses cuts up the keys, and takes scratch memory for their counts.
func (c *call) planPasses(s *sort) (err error) {
	n := s.home.keys.len
	if c.shape.cpu {
		// Each chunk starts a stream of writes for each digit, so long ones are best.
		s.split = splitBy(n, max(compute.CeilDiv(n, c.shape.groups), c.shape.minChunk), 1)
		s.tiles = span{buffer: c.nothing}
	} else {
		s.split = splitBy(n, min(c.shape.split(n, s.tile()).chunk, math.MaxUint16/s.tile()*s.tile()), s.tile())
		if s.tiles, err = c.scratch(compute.CeilDiv(n, s.tile())*radix, 2); err != nil {
			return err
		}
	}
	s.table, err = c.scratch((s.groups+1)*radix, 8)
	return err
}

func (c *call) sort(s sort) error {
	n, src, dst := s.home.keys.len, s.home, s.spare
	if s.isShort {
		return c.launch(s.program, "sort_short", 1, n, src.arguments(), dst.arguments())
	}
	accumulators, scatterers := 1, s.groups
	if !c.shape.cpu {
		accumulators, scatterers = radix/min(accumulatedColumns, s.group), compute.CeilDiv(n, s.tile())
	}
	// The number of passes is even, so the keys end where they began.
	for shift := int32(0); int(shift) < 8*src.keys.size; shift += 8 {
		if err := c.launch(s.program, "count", s.groups, n, s.chunk, shift, s.table, s.tiles, src.keys); err != nil {
			return err
		}
		if err := c.launch(s.program, "accumulate", accumulators, s.groups, s.table); err != nil {
			return err
		}
		if err := c.launch(s.program, "scatter", scatterers, n, s.chunk, shift, s.table, s.tiles, dst.arguments(), src.arguments()); err != nil {
			return err
		}
		src, dst = dst, src
	}
	return nil
}
