package algo

import (
	"fmt"
	"math"
	"reflect"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
)

// ReduceByKey reduces each run of adjacent, equal keys, and returns the number of runs. For run s, it stores the run's
// first key in dstKeys[s]. It evaluates the expression term as a T at each index i of the run, combines the values with
// op, and stores the result in dst[s]. The term can also use segment and j, as in [EnqueueReduceSegments].
//
// Keys are compared as [EnqueueSort] compares them, so a sort followed by this call is a group-by:
//
//	n, err := algo.ReduceByKey(r, q, algo.Add, shops, totals, keys, "amounts[i]", algo.Named("amounts", amounts))
//
// dstKeys and dst may be shorter than keys. If there are more runs than one of them holds, nothing is written, and the
// number of runs is returned with an error. They must not overlap each other, keys, or a view or buffer in args.
func ReduceByKey[K Key, T any](r *Runner, t cl.Target, op Op, dstKeys View[K], dst View[T], keys View[K], term string, args ...Arg) (runs int, err error) {
	err = r.run(t, func(c *call) error {
		o, err := operationOf[T](c, op)
		if err != nil {
			return err
		}
		f, err := c.newFunction(segmentTermRole, term, keys.Len, args)
		if err != nil {
			return err
		}
		in, err := c.untypedSpanOf("keys", keys.untyped(), reads)
		if err != nil {
			return err
		}
		outKeys, err := c.untypedSpanOf("dstKeys", dstKeys.untyped(), writes)
		if err != nil {
			return err
		}
		out, err := c.spanOf("dst", dst.untyped(), o.typ, writes)
		if err != nil {
			return err
		}
		out.len, outKeys.len = min(out.len, in.len), min(outKeys.len, in.len)
		inputs := append(o.inputs(f), in)
		if err := outKeys.checkNoOverlap(inputs...); err != nil {
			return err
		}
		if err := out.checkNoOverlap(append(inputs, outKeys)...); err != nil {
			return err
		}
		runs, err = c.reduceByKey(o, outKeys, out, reflect.TypeFor[K](), in, f)
		return err
	})
	return runs, err
}

// reduceByKey finds the ends of the runs with a filter, and uses them as the offsets of a reduction over segments.
func (c *call) reduceByKey(o operation, dstKeys, dst span, key reflect.Type, keys span, term function) (runs int, err error) {
	s := segmentation{n: keys.len, offsetType: ctype.Unsigned(4)}
	if s.n > math.MaxUint32 {
		s.offsetType = ctype.Unsigned(8)
	}
	endsRun, err := keysDifferText(key)
	if err != nil {
		return 0, err
	}
	ends, err := c.newSelection(s.offsetType, max(s.n-1, 0), endsRun, "i + 1", []Arg{{"keys", keys}})
	if err != nil {
		return 0, err
	}
	marks, err := c.mark(ends, ctype.Unsigned(8))
	if err != nil {
		return 0, err
	}
	var changes uint64
	if err := c.read(marks.ends, marks.ends.len-1, bytesIn(&changes)); err != nil {
		return 0, err
	}
	s.count = min(int(changes)+1, s.n)
	for _, out := range []span{dstKeys, dst} {
		if s.count > out.len {
			return s.count, out.tooShort(s.count)
		}
	}

	if s.offsets, err = c.scratch(s.count+1, s.offsetType.Size); err != nil {
		return 0, err
	}
	count, err := c.scratch(1, 8)
	if err != nil {
		return 0, err
	}
	reduction, err := c.newSegmentReduction(o, s, term)
	if err != nil {
		return 0, err
	}
	copyKeys, err := c.newLoop(s.count, "if (i == 0) { offsets[0] = 0; offsets[runs] = n; } dst[i] = keys[offsets[i]]",
		Arg{"dst", dstKeys}, Arg{"keys", keys}, Arg{"offsets", s.offsets}, Arg{"runs", s.count}, Arg{"n", s.n})
	if err != nil {
		return 0, err
	}
	// The filter writes the boundaries between runs, and copyKeys adds the first offset and the last.
	inner := s.offsets
	inner.offset, inner.len = 1, max(s.count-1, 0)
	if err := c.compact(marks, inner, count); err != nil {
		return 0, err
	}
	if err := c.loop(copyKeys); err != nil {
		return 0, err
	}
	if err := c.reduceSegments(reduction, dst); err != nil {
		return 0, err
	}
	if err := c.read(count, 0, bytesIn(&changes)); err != nil { // only to wait, as ReduceByKey blocks
		return 0, err
	}
	return s.count, nil
}

// keysDifferText returns a text that tests whether the keys at i and i+1 differ. It sees each key's bits as an unsigned
// integer.
func keysDifferText(key reflect.Type) (string, error) {
	infinity, err := infinityOf(key)
	if infinity == 0 {
		return "keys[i] != keys[i + 1]", err
	}
	// Floats with different bits are still equal if both are zeros, or both are NaNs. a and b are the magnitudes.
	return fmt.Sprintf(`ulong a = keys[i] & %#[1]x, b = keys[i + 1] & %#[1]x;
		(keys[i] != keys[i + 1]) & ((a | b) != 0) & (min(a, b) <= %#[2]x)`, uint64(1)<<(8*key.Size()-1)-1, infinity), nil
}
