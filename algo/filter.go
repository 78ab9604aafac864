package algo

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuFilter = newFamily("cpu/filter.cl", "mark compact")
	gpuFilter = newFamily("gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/filter.cl", "mark compact filter_short")
)

// Filter copies to dst, in their order, the elements x of src for which the expression keep
// is true, and returns their number. The rest of dst is left alone. An x of cl.Half is a float.
//
//	n, err := algo.Filter(r, q, dst, src, "x > lo", algo.Named("lo", 10))
//
// dst must be at least as long as src, and must not overlap it or a view of args.
func Filter[T any](r *Runner, t cl.Target, dst, src View[T], keep string, args ...Arg) (n int, err error) {
	kept := new(uint64)
	err = r.run(t, func(c *call) error {
		in, err := sourceOf(c, src, keepRole, keep, args)
		if err != nil {
			return err
		}
		out, err := c.destination(dst.untyped(), in.typ, in.len)
		if err != nil {
			return err
		}
		if err := out.apartFrom(in.spans()...); err != nil {
			return err
		}
		ends, err := c.filter(out, in)
		if err != nil {
			return err
		}
		return c.read(ends, ends.len-1, bytesIn(kept))
	})
	if err != nil {
		return 0, err
	}
	return int(*kept), nil
}

// filter returns scratch memory whose element c counts what is kept through chunk c.
func (c *call) filter(dst span, src source) (ends span, err error) {
	r, maskSize := src.recipe(cpuFilter), 8
	r.items = 64
	if !c.shape.cpu {
		r.family, r.items, maskSize = gpuFilter, itemsOf(src.size), 2
		r.localPerItem = scanSpace(4) + 4*r.items
	}
	p, err := c.program(r)
	if err != nil {
		return ends, err
	}
	s := c.shape.splitForTwoPasses(src.len, p.tile())
	masks, err := c.scratch(compute.CeilDiv(src.len, p.tile())*p.group, maskSize)
	if err != nil {
		return ends, err
	}
	if ends, err = c.scratch(s.groups, 8); err != nil {
		return ends, err
	}
	if s.groups == 1 && !c.shape.cpu {
		return ends, c.launch(p, "filter_short", 1, src.len, masks, ends, src.span, dst, src.f)
	}
	if err := c.launch(p, "mark", s.groups, src.len, s.chunk, masks, ends, src.span, src.f); err != nil {
		return ends, err
	}
	if s.groups > 1 {
		add, err := operationOf[uint64](c, Add)
		if err != nil {
			return ends, err
		}
		if err := c.scan(add, ends, ends, inclusive); err != nil {
			return ends, err
		}
	}
	return ends, c.launch(p, "compact", s.groups, src.len, s.chunk, masks, ends, src.span, dst)
}
