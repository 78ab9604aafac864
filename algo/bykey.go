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

// reduceByKey finds the ends of the runs with a filter, and uses them as the offsets of a reduction over segments. The
// number of runs stays on the device until the end, so that the host waits only once.
func (c *call) reduceByKey(o operation, dstKeys, dst span, key reflect.Type, keys span, term function) (runs int, err error) {
	s := segmentation{n: keys.len, length: keys.len, offsetType: ctype.Unsigned(4), keys: keys, dstKeys: dstKeys}
	if s.n > math.MaxUint32 {
		s.offsetType = ctype.Unsigned(8)
	}
	endsRun, err := keysDifferText(key)
	if err != nil {
		return 0, err
	}
	tests := terms{max(s.n-1, 0), endsRun, []Arg{{"keys", keys}}}
	if s.count = min(dstKeys.len, dst.len); s.count*s.offsetType.Size > c.keptScratch {
		// Offsets for that many runs would take much memory, anew in each call. So count the runs first.
		changes, err := reduceAndRead[uint64](c, Add, tests)
		if err != nil {
			return 0, err
		}
		s.count = min(s.count, int(changes)+1)
	}
	ends, err := c.newSelection(s.offsetType, tests.n, tests.text, "i + 1", tests.args)
	if err != nil {
		return 0, err
	}
	if s.offsets, err = c.scratch(max(s.count, 1), s.offsetType.Size); err != nil {
		return 0, err
	}
	reduction, err := c.newSegmentReduction(o, s, term)
	if err != nil {
		return 0, err
	}

	boundaries := s.offsets // their number goes before them
	boundaries.offset, boundaries.len = 1, s.offsets.len-1
	if err := c.filter(ends, boundaries, s.offsets); err != nil {
		return 0, err
	}
	if err := c.reduceSegments(reduction, dst); err != nil {
		return 0, err
	}
	var changes uint64
	if err := c.read(s.offsets, 0, bytesIn(&changes)[:s.offsetType.Size]); err != nil {
		return 0, err
	}
	switch runs = min(int(changes)+1, s.n); {
	case runs > dstKeys.len:
		return runs, dstKeys.tooShort(runs)
	case runs > dst.len:
		return runs, dst.tooShort(runs)
	case runs > s.count:
		return runs, library.Invalid("keys changed during the call")
	}
	return runs, nil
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
