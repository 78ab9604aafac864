package algo

import (
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuScan = newFamily("cpu/scan.cl", "scan")
	gpuScan = newFamily("gpu/tile.cl gpu/group.cl gpu/scan.cl", "scan")
)

// EnqueueScan sets each element i of dst to the elements of src from 0 through i, combined
// with op. With [Add] those are the prefix sums. dst must be at least as long as src, and
// either start where src does or lie apart from it.
func EnqueueScan[T any](r *Runner, t cl.Target, op Op, dst, src View[T]) error {
	return enqueueScan(r, t, op, dst, src, inclusive)
}

// EnqueueExclusiveScan is [EnqueueScan] that leaves element i of src out of element i of dst,
// so that dst starts with op's identity.
func EnqueueExclusiveScan[T any](r *Runner, t cl.Target, op Op, dst, src View[T]) error {
	return enqueueScan(r, t, op, dst, src, exclusive)
}

type scanKind bool

const (
	inclusive scanKind = false
	exclusive scanKind = true
)

func enqueueScan[T any](r *Runner, t cl.Target, op Op, dstView, srcView View[T], kind scanKind) error {
	return r.run(t, func(c *call) error {
		o, err := operationOf[T](c, op)
		if err != nil {
			return err
		}
		src, err := c.spanOf("src", srcView.untyped(), o.typ, reads)
		if err != nil {
			return err
		}
		dst, err := c.destination(dstView.untyped(), o.typ, src.len)
		if err != nil {
			return err
		}
		inputs := o.spans()
		if !dst.sameAs(src) {
			inputs = append(inputs, src)
		}
		if err := dst.apartFrom(inputs...); err != nil {
			return err
		}
		return c.scan(o, dst, src, kind)
	})
}

// scan reads src twice, first for the total of each chunk, so that no group waits for another.
func (c *call) scan(o operation, dst, src span, kind scanKind) error {
	r := o.recipe(cpuScan)
	r.items = 1
	if !c.shape.cpu {
		r.family, r.items = gpuScan, itemsOf(o.typ.Size)
		r.localPerItem = scanSpace(o.typ.Size) + r.items*o.typ.Size
	}
	p, err := c.program(r)
	if err != nil {
		return err
	}
	s, carries := c.shape.splitForTwoPasses(src.len, p.tile()), c.noSpan()
	if s.groups > 1 {
		if carries, err = c.carries(o, src, s); err != nil {
			return err
		}
	}
	return c.launch(p, "scan", s.groups, src.len, s.chunk, int32(compute.Bit(kind == exclusive)), dst, src, carries, o)
}

// carries returns scratch memory whose element c combines the chunks of src through c.
func (c *call) carries(o operation, src span, s split) (span, error) {
	term := o.termOf(src)
	p, err := c.reduceProgram(o, term)
	if err != nil {
		return span{}, err
	}
	totals, err := c.reduceChunks(p, o, src.len, s, term)
	if err != nil {
		return span{}, err
	}
	return totals, c.scan(o, totals, totals, inclusive)
}
