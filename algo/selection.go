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

// recipeFor returns s's recipe for the kernels of f, which are to write their count in the given type.
func (s selection) recipeFor(f *family, count *ctype.Type) recipe {
	r := s.recipe
	r.family, r.definitions = f, r.definitions+typedef(count.Name, "count_t")
	return r
}

// marks is what the first pass of a filter leaves for the second.
type marks struct {
	*program
	selection
	split
	masks span // a bit for each index, set if it is kept
	ends  span // element c is the number kept in chunks 0 through c
}

// newMarks builds the program for both passes, and takes the scratch memory for the marks.
func (c *call) newMarks(s selection, count *ctype.Type) (m marks, err error) {
	r, maskSize := s.recipeFor(cpuFilter, count), 8
	r.items = 64
	if !c.shape.cpu {
		r.family, r.items, maskSize = gpuFilter, itemsOf(s.element.Size), 2
		r.localPerItem = scanSpace(4) + 4*r.items
	}
	if m.program, err = c.program(r); err != nil {
		return m, err
	}
	m.selection, m.split = s, c.shape.splitForTwoPasses(s.n, m.tile())
	if m.masks, err = c.scratch(compute.CeilDiv(s.n, m.tile())*m.group, maskSize); err != nil {
		return m, err
	}
	m.ends, err = c.scratch(m.groups, 8)
	return m, err
}

// mark is the first pass, which writes only scratch memory.
func (c *call) mark(s selection, count *ctype.Type) (marks, error) {
	m, err := c.newMarks(s, count)
	if err != nil {
		return m, err
	}
	if err := c.launch(m.program, "mark", m.groups, s.n, m.chunk, m.masks, m.ends, s.src, s.keep); err != nil || m.groups == 1 {
		return m, err
	}
	add, err := operationOf[uint64](c, Add)
	if err != nil {
		return m, err
	}
	return m, c.scanInPlace(add, m.ends)
}

// compact is the second pass. It writes count, and dst if the marked values fit.
func (c *call) compact(m marks, dst, count span) error {
	return c.launch(m.program, "compact", m.groups, m.n, m.chunk, m.masks, m.ends, count, dst.len, dst, m.src, m.keep)
}

// filterShort runs both passes in one launch of a single group, on a GPU.
func (c *call) filterShort(s selection, dst, count span, countType *ctype.Type) error {
	m, err := c.newMarks(s, countType)
	if err != nil {
		return err
	}
	return c.launch(m.program, "filter_short", 1, s.n, m.masks, count, dst.len, dst, s.src, s.keep)
}

func (c *call) filterInOnePass(s selection, dst, count span, countType *ctype.Type) error {
	r := s.recipeFor(onePassFilter, countType)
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
