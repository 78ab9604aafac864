package algo

import (
	"cmp"
	"math/bits"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/hook"
)

var (
	cpuSegments = newFamily("cpu/team.cl segments.cl", "find_owners reduce_blocks reduce_segments")
	gpuSegments = newFamily("gpu/team.cl segments.cl", "find_owners reduce_blocks reduce_segments")
)

// Count is a type in which a kernel can count elements, or give their positions.
type Count interface {
	~int32 | ~uint32 | ~int64 | ~uint64
}

// Segments are ranges of indexes, such as the rows of a matrix. [Rows] and [Offsets] make them.
type Segments struct {
	length  int         // of the longest
	count   int         // for Rows
	offsets untypedView // for Offsets; otherwise its data is nil
	n       int         // for Offsets: the last offset
}

// Rows returns count segments of equal length, which lie end to end from index 0.
func Rows(count, length int) Segments { return Segments{count: count, length: length} }

// Offsets returns the segments that lie between offsets, as the rows of a sparse matrix in CSR format do. Segment s
// runs from offsets[s] up to, but not including, offsets[s+1], so there is one segment fewer than there are offsets.
//
// Offsets waits while the device checks that no offset is negative, or less than the one before. The result can be used
// in any number of calls, as long as the offsets do not change.
func Offsets[O Count](r *Runner, t cl.Target, offsets View[O]) (s Segments, err error) {
	err = r.run(t, func(c *call) error {
		// One reduction with Max finds three things. The first component is count - i at a bad offset and otherwise 0, so
		// its maximum locates the first bad one. The second gives the greatest offset, which is the last if none is
		// bad. The third gives the length of the longest segment.
		const survey = `long here = offsets[i], before = i > 0 ? offsets[i - 1] : 0;
			(T)(here < before || here > most ? count - i : 0, here, i > 0 ? here - before : 0, 0)`
		found, err := reduceAndRead[[4]int64](c, Max, terms{offsets.Len, survey, []Arg{{"offsets", offsets}, {"count", offsets.Len}, {"most", maxCount}}})
		if err != nil {
			return err
		}
		s = Segments{length: int(found[2]), offsets: offsets.untyped()}
		if offsets.Len == 0 {
			return nil
		}
		if s.n = int(found[1]); found[0] != 0 {
			return badOffset(c, offsets, offsets.Len-int(found[0]))
		}
		return nil
	})
	if err != nil {
		return Segments{}, err
	}
	return s, nil
}

// badOffset returns the error for offsets[i], which is the first bad one. It reads an offset by reducing a view of one
// element.
func badOffset[O Count](c *call, offsets View[O], i int) error {
	var before, bad O
	var err error
	if i > 0 {
		before, err = reduceAndRead[O](c, Max, elementsOf(View[O]{offsets.Data, offsets.Offset + i - 1, 1}))
	}
	if err == nil {
		bad, err = reduceAndRead[O](c, Max, elementsOf(View[O]{offsets.Data, offsets.Offset + i, 1}))
	}
	return cmp.Or(err, library.Invalid("offsets[%d] is %d, and must be from %d to %d; offsets start at 0 or above, and never fall", i, bad, before, maxCount))
}

// EnqueueReduceSegments reduces each segment to one element of dst. For segment s, it evaluates the expression term as
// a T at each index i of the segment, combines the values with op, and stores the result in dst[s]. An empty segment
// gives op's identity. The term can also use segment, which is s, and j, which is i less the segment's first index.
// This multiplies a sparse matrix by a vector:
//
//	rows, err := algo.Offsets(r, q, algo.All(starts))
//	err = algo.EnqueueReduceSegments(r, q, algo.Add, algo.All(y), rows,
//		"values[i] * x[columns[i]]", algo.Named("values", values), algo.Named("columns", columns), algo.Named("x", x))
//
// dst must have an element for each segment, and must not overlap the offsets, or a view or buffer in args.
func EnqueueReduceSegments[T any](r *Runner, t cl.Target, op Op, dst View[T], segments Segments, term string, args ...Arg) error {
	return r.run(t, func(c *call) error {
		s, err := c.checkSegments(segments)
		if err != nil {
			return err
		}
		o, err := operationOf[T](c, op)
		if err != nil {
			return err
		}
		f, err := c.newFunction(segmentTermRole, term, s.n, args)
		if err != nil {
			return err
		}
		out, err := c.destination(dst.untyped(), o.typ, s.count)
		if err != nil {
			return err
		}
		if err := out.checkNoOverlap(append(o.inputs(f), s.offsets)...); err != nil {
			return err
		}
		reduction, err := c.newSegmentReduction(o, s, f)
		if err != nil {
			return err
		}
		return c.reduceSegments(reduction, out)
	})
}

// segmentation is Segments that have been checked.
type segmentation struct {
	n             int // the end of the last segment
	count         int // the number of segments; for runs, how many there is room for
	length        int // no segment is longer
	offsets       span
	offsetType    *ctype.Type // nil for rows
	keys, dstKeys span        // for runs of equal keys; otherwise their size is 0
}

func (c *call) checkSegments(s Segments) (checked segmentation, err error) {
	checked = segmentation{length: s.length, offsets: c.noSpan(), keys: c.noSpan(), dstKeys: c.noSpan()}
	if s.offsets.data == nil {
		if s.count < 0 || s.length < 0 || s.count > maxCount/max(s.length, 1) {
			return checked, library.Invalid("there are %d rows of %d elements, and there must be from 0 to %d elements", s.count, s.length, maxCount)
		}
		checked.n, checked.count = s.count*s.length, s.count
		return checked, nil
	}
	checked.n, checked.count = s.n, max(s.offsets.len-1, 0)
	if checked.offsetType, err = c.typeOf("offsets", hook.ElementType(s.offsets.data)); err != nil {
		return checked, err
	}
	checked.offsets, err = c.spanOf("offsets", s.offsets, checked.offsetType, reads)
	return checked, err
}

// segmentReduction is a reduction over segments that is ready to launch. kernels/segments.cl explains teams and blocks.
type segmentReduction struct {
	*program
	segmentation
	op   operation
	term function

	blockShift     int32 // log₂ of a block's size, or 0 if there are no blocks
	totals, owners span  // for each block, its total and the segment that it lies within
}

func (c *call) newSegmentReduction(o operation, s segmentation, term function) (x segmentReduction, err error) {
	x = segmentReduction{segmentation: s, op: o, term: term, totals: c.noSpan(), owners: c.noSpan()}
	r := o.recipe(gpuSegments, term)
	r.items, r.localPerItem = max(min(32/o.typ.Size, 8), 1), o.typ.Size
	if c.shape.cpu {
		r.family, r.items = cpuSegments, max(min(64/o.typ.Size, 16), 1)
	}
	if s.offsetType != nil {
		r.definitions += "#define OFFSETS\n" + typedef(s.offsetType.Name, "offset_t")
	}
	if s.keys.size > 0 {
		r.definitions += "#define RUNS\n" + typedef(ctype.Unsigned(s.keys.size).Name, "bits_t")
	}
	if x.program, err = c.program(r); err != nil {
		return x, err
	}

	mean := s.n / max(s.count, 1)
	if s.keys.size > 0 {
		mean = 0 // it is not known yet
	}
	block := powerOfTwoUpTo(min(max(mean*c.shape.blockPerMean, c.shape.minBlock), c.shape.maxChunk))
	// Blocks cost launches. They gain nothing if the segments are short, or even and enough to keep the device busy.
	areEven := s.length <= 2*mean && s.count >= c.shape.groups/16
	if s.count == 0 || s.length <= 2*block || areEven && s.length <= 8*block {
		return x, nil
	}
	x.blockShift = int32(bits.TrailingZeros(uint(block)))
	if x.totals, err = c.scratch(s.n/block, o.typ.Size); err != nil {
		return x, err
	}
	x.owners, err = c.scratch(s.n/block, 8)
	return x, err
}

func (c *call) reduceSegments(x segmentReduction, dst span) error {
	args := []any{dst, x.dstKeys, x.keys, x.n, x.count, x.length, x.offsets, x.blockShift, x.totals.buffer, x.owners.buffer, x.op, x.term}
	shared := args[3:] // SEGMENTS_PARAMS
	if x.blockShift > 0 {
		if x.offsetType != nil {
			if err := c.launch(x.program, "find_owners", compute.CeilDiv(x.owners.len, x.group), shared...); err != nil {
				return err
			}
		}
		if err := c.launch(x.program, "reduce_blocks", x.totals.len, shared...); err != nil {
			return err
		}
	}
	// Give a group about as much work as a chunk of a plain reduction. Each segment counts as one more term, since even
	// an empty one takes time.
	groups := c.shape.split(x.n+x.count, 1).groups
	return c.launch(x.program, "reduce_segments", max(min(groups, x.count), 1), args...)
}
