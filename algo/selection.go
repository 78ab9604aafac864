package algo

import (
	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuFilter     = newFamily("selection.cl cpu/filter.cl", "mark compact")
	gpuFilter     = newFamily("selection.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/filter.cl", "mark compact filter_short")
	onePassFilter = newFamily("selection.cl gpu/counting.cl gpu/tile.cl gpu/group.cl nvidia/lookback.cl nvidia/filter.cl", "clear_board filter")
)

// selection says which of n indexes a filter keeps, and what it writes for each. Its recipe has the functions and the
// definitions that kernels/selection.cl expects, but no family yet.
type selection struct {
	recipe
	n    int
	src  span
	keep function
}

// selectionOf returns the selection for Filter, which writes the elements of src that it keeps.
func selectionOf(src source) selection {
	r := src.recipe()
	r.definitions += "#define HAS_SOURCE\n"
	return selection{r, src.len, src.span, src.f}
}

// newSelection returns a selection that writes the value of emit for each index that it keeps.
func (c *call) newSelection(element *ctype.Type, n int, keep, emit string, args []Arg) (s selection, err error) {
	s = selection{n: n, src: c.noSpan()}
	s.keep, err = c.newFunction(keepIndexRole, keep, n, args)
	s.recipe = recipe{
		element: element, definitions: typedef(storedAs(element).Name, "element_t"),
		functions: []function{s.keep, {role: emitRole, text: emit, params: s.keep.params}},
	}
	return s, err
}

// recipeFor returns s's recipe for the kernels of f, which are to write their count to count.
func (s selection) recipeFor(f *family, count span) recipe {
	r := s.recipe
	r.family, r.definitions = f, r.definitions+typedef(ctype.Unsigned(count.size).Name, "count_t")
	return r
}

// filterInTwoPasses first marks the indexes that s keeps, in scratch memory. Then it writes count, and dst if the marked
// values fit.
func (c *call) filterInTwoPasses(s selection, dst, count span) error {
	r, maskSize := s.recipeFor(cpuFilter, count), 8
	r.items = 64
	if !c.shape.cpu {
		r.family, r.items, maskSize = gpuFilter, itemsOf(s.element.Size), 2
		r.localPerItem = scanSpace(4) + 4*r.items
	}
	p, err := c.program(r)
	if err != nil {
		return err
	}
	masks, err := c.scratch(compute.CeilDiv(s.n, p.tile())*p.group, maskSize) // a bit for each index, set if it is kept
	if err != nil {
		return err
	}
	if !c.shape.cpu && s.n <= c.shape.oneGroupUpTo { // a single group runs both passes in one launch
		return c.launch(p, "filter_short", 1, s.n, masks, count, dst.len, dst, s.src, s.keep)
	}

	chunks := c.shape.splitForTwoPasses(s.n, p.tile())
	ends, err := c.scratch(chunks.groups, 8) // once scanned, element k is the number kept in chunks 0 through k
	if err != nil {
		return err
	}
	if err := c.launch(p, "mark", chunks.groups, s.n, chunks.chunk, masks, ends, s.src, s.keep); err != nil {
		return err
	}
	if chunks.groups > 1 {
		add, err := operationOf[uint64](c, Add)
		if err != nil {
			return err
		}
		if err := c.scanInPlace(add, ends); err != nil {
			return err
		}
	}
	return c.launch(p, "compact", chunks.groups, s.n, chunks.chunk, masks, ends, count, dst.len, dst, s.src, s.keep)
}

func (c *call) filterInOnePass(s selection, dst, count span) error {
	r := s.recipeFor(onePassFilter, count)
	r.items, r.ignoresMaxItems = onePassFilterItems, true
	r.localPerItem = scanSpace(4) + 16 + r.items*s.element.Size
	p, err := c.program(r)
	if err != nil {
		return err
	}
	tiles := compute.CeilDiv(s.n, p.tile())
	board, err := c.newBoard(p, tiles, 4)
	if err != nil {
		return err
	}
	return c.launch(p, "filter", tiles, s.n, board, count, dst, s.src, s.keep)
}
