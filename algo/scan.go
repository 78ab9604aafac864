package algo

import (
	"reflect"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuScan     = newFamily("cpu/scan.cl", "scan")
	gpuScan     = newFamily("gpu/tile.cl gpu/group.cl gpu/scan_tile.cl gpu/scan.cl", "scan")
	onePassScan = newFamily("gpu/tile.cl gpu/group.cl gpu/scan_tile.cl nvidia/lookback.cl nvidia/scan.cl", "clear_board scan")
)

// EnqueueScan sets each element i of dst to the elements of src from 0 through i, combined with op. With [Add] those
// are the prefix sums. dst must be at least as long as src. It may start at the same element as src, for a scan in
// place, but must not overlap src otherwise.
//
// The sums of floats are not all added in the same order. So a sum may be less than the one before by a rounding error,
// even if no element is negative. If they must never fall, scan them again with [Max].
func EnqueueScan[T any](r *Runner, t cl.Target, op Op, dst, src View[T]) error {
	return enqueueScan(r, t, op, dst, src, inclusive)
}

// EnqueueExclusiveScan is like [EnqueueScan], but element i of dst combines only the elements of src before i. So dst
// starts with op's identity.
func EnqueueExclusiveScan[T any](r *Runner, t cl.Target, op Op, dst, src View[T]) error {
	return enqueueScan(r, t, op, dst, src, exclusive)
}

// EnqueueScanOf scans the values of the expression term, evaluated as a T for each i from 0 to n-1. It sets element i
// of dst to start and the values for 0 through i, combined with op. dst must not overlap a view or buffer in args. This
// computes an account's running balance:
//
//	algo.EnqueueScanOf(r, q, algo.Add, balances, opening, n, "paid[i] - spent[i]", algo.Named("paid", paid), algo.Named("spent", spent))
func EnqueueScanOf[T any](r *Runner, t cl.Target, op Op, dst View[T], start T, n int, term string, args ...Arg) error {
	return enqueueScanOf(r, t, op, dst, start, terms{n, term, args}, inclusive)
}

// EnqueueExclusiveScanOf is like [EnqueueScanOf], but element i of dst combines start with only the values before i. So
// the first element of dst is start.
func EnqueueExclusiveScanOf[T any](r *Runner, t cl.Target, op Op, dst View[T], start T, n int, term string, args ...Arg) error {
	return enqueueScanOf(r, t, op, dst, start, terms{n, term, args}, exclusive)
}

// scanKind is the value of the kernels' parameter named exclusive.
type scanKind int32

const (
	inclusive scanKind = iota
	exclusive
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
		if !dst.hasSameStart(src) {
			inputs = append(inputs, src)
		}
		if err := dst.checkNoOverlap(inputs...); err != nil {
			return err
		}
		return c.scanElements(o, dst, src, kind)
	})
}

func enqueueScanOf[T any](r *Runner, t cl.Target, op Op, dstView View[T], start T, x terms, kind scanKind) error {
	return r.run(t, func(c *call) error {
		o, term, err := checkTerms[T](c, op, x)
		if err != nil {
			return err
		}
		dst, err := c.destination(dstView.untyped(), o.typ, x.n)
		if err != nil {
			return err
		}
		if err := dst.checkNoOverlap(o.inputs(term)...); err != nil {
			return err
		}
		return c.scan(o, dst, asArgument(reflect.ValueOf(start)), term, kind)
	})
}

func (c *call) scanInPlace(o operation, x span) error { return c.scanElements(o, x, x, inclusive) }

// scanElements scans src into dst. It always allows for dst being src, so that one program serves both cases.
func (c *call) scanElements(o operation, dst, src span, kind scanKind) error {
	term := o.termOf(src)
	term.readsOutput = true
	return c.scan(o, dst, o.identity, term, kind)
}

// scan fills dst with the running totals of term. Unless the shape allows one pass, it evaluates the terms twice: first
// for the total of each chunk, and then to scan each chunk.
func (c *call) scan(o operation, dst span, start any, term function, kind scanKind) error {
	if c.shape.isOnePass(dst.len, o.typ.Size) {
		return c.scanInOnePass(o, dst, start, term, kind)
	}
	r := o.recipe(cpuScan, term)
	r.items = 1
	if !c.shape.cpu {
		r.family, r.items = gpuScan, itemsOf(o.typ.Size)
		r.localPerItem = scanSpace(o.typ.Size) + r.items*o.typ.Size
	}
	p, err := c.program(r)
	if err != nil {
		return err
	}
	s, carries := c.shape.splitForTwoPasses(dst.len, p.tile()), c.noSpan()
	if s.groups > 1 {
		if carries, err = c.carries(o, dst.len, s, term); err != nil {
			return err
		}
	}
	return c.launch(p, "scan", s.groups, dst.len, s.chunk, int32(kind), start, dst, carries, o, term)
}

// carries returns scratch memory whose element k is the total of the terms in chunks 0 through k.
func (c *call) carries(o operation, n int, s split, term function) (span, error) {
	term.readsOutput = false // this pass writes only scratch, and can share a reduction's program
	p, err := c.reduceProgram(o, term)
	if err != nil {
		return span{}, err
	}
	totals, err := c.reduceChunks(p, o, n, s, term)
	if err != nil {
		return span{}, err
	}
	return totals, c.scanInPlace(o, totals)
}

func (c *call) scanInOnePass(o operation, dst span, start any, term function, kind scanKind) error {
	r := o.recipe(onePassScan, term)
	r.items, r.ignoresMaxItems = onePassScanItems(o.typ.Size), true
	r.localPerItem = scanSpace(o.typ.Size) + r.items*o.typ.Size
	p, err := c.program(r)
	if err != nil {
		return err
	}
	tiles := compute.CeilDiv(dst.len, p.tile())
	board, err := c.newBoard(p, tiles, o.typ.Size)
	if err != nil {
		return err
	}
	return c.launch(p, "scan", tiles, dst.len, int32(kind), start, dst, board, o, term)
}

// newBoard returns the zeroed scratch memory in which each tile posts a value of size bytes: see
// kernels/nvidia/lookback.cl.
func (c *call) newBoard(p *program, tiles, size int) (span, error) {
	board, err := c.scratch(tiles*compute.CeilDiv(size, 4), 8)
	if err != nil {
		return board, err
	}
	return board, c.launch(p, "clear_board", compute.CeilDiv(board.len, p.group), board.len, board)
}
