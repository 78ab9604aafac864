package algo

import (
	"math"
	"reflect"

	"github.com/opencl/opencl/cl"
)

// Filter copies to dst, in their order, the elements x of src for which the expression keep
// is true, and returns their number. The rest of dst is left alone.
//
//	n, err := algo.Filter(r, q, dst, src, "x > lo", algo.Named("lo", 10))
//
// dst must be at least as long as src, and must not overlap src, or a view or buffer in args.
func Filter[T any](r *Runner, t cl.Target, dst, src View[T], keep string, args ...Arg) (n int, err error) {
	err = r.run(t, func(c *call) error {
		in, err := sourceOf(c, src, keepRole, keep, args)
		if err != nil {
			return err
		}
		out, err := c.destination(dst.untyped(), in.typ, in.len)
		if err != nil {
			return err
		}
		if err := out.checkNoOverlap(in.spans()...); err != nil {
			return err
		}
		n, err = c.filterToHost(selectionOf(in), out)
		return err
	})
	return n, err
}

// FilterOf tests the expression keep for each i from 0 to n-1. Where it is true, FilterOf evaluates the expression emit
// as a T, and stores the value in the next element of dst. It returns the number of values. Both texts can use args,
// and emit is evaluated only where keep is true. This finds the positions of the negative elements:
//
//	count, err := algo.FilterOf(r, q, positions, x.Len(), "x[i] < 0", "i", algo.Named("x", x))
//
// dst may be shorter than n. If more values are kept than it holds, nothing is written, and their number is returned
// with an error. dst must not overlap a view or buffer in args.
func FilterOf[T any](r *Runner, t cl.Target, dst View[T], n int, keep, emit string, args ...Arg) (count int, err error) {
	err = r.run(t, func(c *call) error {
		s, out, err := checkFilterOf(c, dst, n, keep, emit, args)
		if err != nil {
			return err
		}
		count, err = c.filterToHost(s, out)
		return err
	})
	return count, err
}

// EnqueueFilterOf is like [FilterOf], but does not wait: it stores the number of values in the first element of count,
// whose type must be able to hold n. If that number is greater than dst.Len, nothing was written to dst.
func EnqueueFilterOf[T any, C Count](r *Runner, t cl.Target, dst View[T], count View[C], n int, keep, emit string, args ...Arg) error {
	return r.run(t, func(c *call) error {
		s, out, err := checkFilterOf(c, dst, n, keep, emit, args)
		if err != nil {
			return err
		}
		number, err := c.untypedSpanOf("count", count.untyped(), writes)
		switch {
		case err != nil:
			return err
		case number.len == 0:
			return number.tooShort(1)
		case int(C(n)) != n:
			return library.Invalid("n is %d, which a count of %v may not hold; use uint64", n, reflect.TypeFor[C]())
		}
		number.len = 1
		if err := number.checkNoOverlap(append(s.keep.spans(), out)...); err != nil {
			return err
		}
		return c.filter(s, out, number)
	})
}

func checkFilterOf[T any](c *call, dst View[T], n int, keep, emit string, args []Arg) (s selection, out span, err error) {
	if err := checkCount(n); err != nil {
		return s, out, err
	}
	typ, err := elementOf[T](c)
	if err != nil {
		return s, out, err
	}
	if s, err = c.newSelection(typ, n, keep, emit, args); err != nil {
		return s, out, err
	}
	if out, err = c.spanOf("dst", dst.untyped(), typ, writes); err != nil {
		return s, out, err
	}
	out.len = min(out.len, n)
	return s, out, out.checkNoOverlap(s.keep.spans()...)
}

func (c *call) filterToHost(s selection, dst span) (int, error) {
	count, err := c.scratch(1, 8)
	if err != nil {
		return 0, err
	}
	if err := c.filter(s, dst, count); err != nil {
		return 0, err
	}
	var kept uint64
	switch err := c.read(count, 0, bytesIn(&kept)); {
	case err != nil:
		return 0, err
	case dst.len < s.n && int(kept) > dst.len:
		return int(kept), dst.tooShort(int(kept))
	}
	return int(kept), nil
}

// filter writes the values that s keeps to dst, unless there are too many for it, and their number to count.
func (c *call) filter(s selection, dst, count span) error {
	// A single pass writes before it knows the count, so it needs a dst with room for every index.
	if c.shape.isOnePass(s.n, s.element.Size) && s.n <= math.MaxUint32 && dst.len == s.n {
		return c.filterInOnePass(s, dst, count)
	}
	return c.filterInTwoPasses(s, dst, count)
}
