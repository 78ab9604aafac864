package algo

import (
	"cmp"

	"github.com/opencl/opencl/cl"
)

var (
	cpuReduce = newFamily("cpu/reduce.cl", "reduce")
	gpuReduce = newFamily("gpu/tile.cl gpu/group.cl gpu/scan_tile.cl gpu/reduce.cl", "reduce")
)

// Reduce combines the elements of x with op. For an empty view it returns op's identity. The result has the element
// type, so a sum of bytes wraps round. For a wider result, use [ReduceOf] with the term "x[i]".
func Reduce[T any](r *Runner, t cl.Target, op Op, x View[T]) (T, error) {
	return reduceToHost[T](r, t, op, elementsOf(x))
}

// ReduceOf evaluates the expression term as a T for each i from 0 to n-1, and combines the values with op. They are not
// stored, so a dot product takes one pass. The term can refer to its type as T, as in (T){x[i], i}.
//
//	dot, err := algo.ReduceOf[float32](r, q, algo.Add, n, "x[i] * y[i]", algo.Named("x", x), algo.Named("y", y))
func ReduceOf[T any](r *Runner, t cl.Target, op Op, n int, term string, args ...Arg) (T, error) {
	return reduceToHost[T](r, t, op, terms{n, term, args})
}

// EnqueueReduce is like [Reduce], but does not wait: it stores the result in the first element of dst. That element
// must not lie within x.
func EnqueueReduce[T any](r *Runner, t cl.Target, op Op, dst, x View[T]) error {
	return reduceToView(r, t, op, dst, elementsOf(x))
}

// EnqueueReduceOf is like [ReduceOf], but does not wait: it stores the result in the first element of dst. That element
// must not lie within a view or buffer in args.
func EnqueueReduceOf[T any](r *Runner, t cl.Target, op Op, dst View[T], n int, term string, args ...Arg) error {
	return reduceToView(r, t, op, dst, terms{n, term, args})
}

// terms are the values that a reduction or a scan combines: those of text, for each i below n.
type terms struct {
	n    int
	text string
	args []Arg
}

const elementTerm = "x[i]"

func elementsOf[T any](x View[T]) terms { return terms{x.Len, elementTerm, []Arg{{"x", x}}} }

func checkTerms[T any](c *call, op Op, x terms) (o operation, term function, err error) {
	if o, err = operationOf[T](c, op); err != nil {
		return o, term, err
	}
	term, err = c.newFunction(termRole, x.text, x.n, x.args)
	return o, term, cmp.Or(err, checkCount(x.n))
}

func reduceToHost[T any](r *Runner, t cl.Target, op Op, x terms) (result T, err error) {
	err = r.run(t, func(c *call) (err error) {
		result, err = reduceAndRead[T](c, op, x)
		return err
	})
	if err != nil {
		return *new(T), err
	}
	return result, nil
}

func reduceAndRead[T any](c *call, op Op, x terms) (result T, err error) {
	o, term, err := checkTerms[T](c, op, x)
	if err != nil {
		return result, err
	}
	dst, err := c.scratch(1, o.typ.Size)
	if err != nil {
		return result, err
	}
	if err := c.reduce(o, dst, x.n, term); err != nil {
		return result, err
	}
	err = c.read(dst, 0, bytesIn(&result))
	return result, err
}

func reduceToView[T any](r *Runner, t cl.Target, op Op, view View[T], x terms) error {
	return r.run(t, func(c *call) error {
		o, term, err := checkTerms[T](c, op, x)
		if err != nil {
			return err
		}
		dst, err := c.destination(view.untyped(), o.typ, 1)
		if err != nil {
			return err
		}
		if err := dst.checkNoOverlap(o.inputs(term)...); err != nil {
			return err
		}
		return c.reduce(o, dst, x.n, term)
	})
}

// reduce reduces each chunk to one value, and repeats that on those values until a single chunk is left.
func (c *call) reduce(o operation, dst span, n int, term function) error {
	for {
		p, err := c.reduceProgram(o, term)
		if err != nil {
			return err
		}
		s := c.shape.split(n, p.tile())
		if s.groups == 1 {
			return c.launch(p, "reduce", 1, n, s.chunk, dst, o, term)
		}
		partials, err := c.reduceChunks(p, o, n, s, term)
		if err != nil {
			return err
		}
		n, term = partials.len, o.termOf(partials)
	}
}

// reduceChunks returns scratch memory with the result of each chunk.
func (c *call) reduceChunks(p *program, o operation, n int, s split, term function) (span, error) {
	partials, err := c.scratch(s.groups, o.typ.Size)
	if err != nil {
		return partials, err
	}
	return partials, c.launch(p, "reduce", s.groups, n, s.chunk, partials, o, term)
}

// termOf returns the term that gives the elements of x.
func (o operation) termOf(x span) function {
	return function{role: termRole, text: elementTerm, params: []param{pointerParam("x", o.typ, x)}}
}

func (c *call) reduceProgram(o operation, term function) (*program, error) {
	if c.shape.cpu {
		r := o.recipe(cpuReduce, term)
		r.items = min(256/o.typ.Size, 64) // enough separate sums to fill four 512-bit vectors
		return c.program(r)
	}
	r := o.recipe(gpuReduce, term)
	r.items, r.localPerItem = itemsOf(o.typ.Size), scanSpace(o.typ.Size)
	if !o.commutes {
		r.localPerItem += r.items * o.typ.Size
	}
	return c.program(r)
}
