package algo

import (
	"math"
	"reflect"
	"strconv"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/internal/compute"
)

var (
	cpuSort      = newFamily("keys.cl cpu/digits.cl cpu/sort.cl", "count accumulate scatter")
	cpuShortSort = newFamily("keys.cl cpu/digits.cl cpu/sort_short.cl", "sort_short")
	gpuSort      = newFamily("keys.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/sort.cl gpu/digits.cl gpu/scatter.cl", "count accumulate scatter")
	votingSort   = newFamily("keys.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/sort.cl nvidia/scatter.cl", "count accumulate scatter")
	gpuShortSort = newFamily("keys.cl gpu/counting.cl gpu/tile.cl gpu/group.cl gpu/digits.cl gpu/sort_short.cl", "sort_short")
)

// place is where a sort's keys and values lie, as PLACE in kernels/keys.cl. values.size is 0 if there are no values.
type place struct{ keys, values span }

func (p place) appendArguments(args []any) []any {
	return p.values.appendArguments(p.keys.appendArguments(args))
}

// sort is a radix sort that is ready to launch. Each pass moves the keys between home, which is the caller's memory,
// and spare, which is scratch.
type sort struct {
	*program
	home, spare place
	isShort     bool // all passes are one launch

	split
	table, tiles span   // the counts of digits: see kernels/gpu/sort.cl
	toSpare      []loop // copy home to spare first if there is only one pass, so that it ends at home
}

const (
	radix = 256
	// In the kernel accumulate, a GPU's group takes this many columns of the table: one 32-byte sector of each row.
	accumulatedColumns = 4
	// The keys that a GPU's work-item takes in a short sort, whose tile must hold a thousand.
	shortSortItems = 7
)

// These return the keys that a GPU's work-item takes in a long sort, for keys or values of 4 or 8 bytes. A tile is as
// large as 48 KiB of local memory allow, so that the keys with any one digit fill a few sectors.
func sortItems(size int) int       { return 128/size - 1 }
func votingSortItems(size int) int { return 144 / size }

// newSort prepares a sort. For keys alone, values is c.noSpan().
func (c *call) newSort(by order, keys, values span) (s sort, err error) {
	s.home, s.spare = place{keys, values}, place{c.noSpan(), c.noSpan()}
	if s.program, s.isShort, err = c.sortProgram(by, values.size, keys.len); err != nil {
		return s, err
	}
	if s.isShort && !c.shape.cpu { // a GPU's short sort works in place
		return s, nil
	}
	if s.spare.keys, err = c.scratch(keys.len, keys.size); err != nil {
		return s, err
	}
	if values.size > 0 {
		if s.spare.values, err = c.scratch(values.len, values.size); err != nil {
			return s, err
		}
	}
	if s.isShort {
		return s, nil
	}
	if keys.size == 1 {
		for _, pair := range [][2]span{{s.spare.keys, keys}, {s.spare.values, values}}[:1+compute.Bit(values.size > 0)] {
			l, err := c.newLoop(keys.len, "spare[i] = home[i]", Arg{"spare", pair[0]}, Arg{"home", pair[1]})
			if err != nil {
				return s, err
			}
			s.toSpare = append(s.toSpare, l)
		}
	}
	return s, c.planPasses(&s)
}

// sortProgram returns the program for n keys, and whether it is a short sort.
func (c *call) sortProgram(by order, valueSize, n int) (p *program, isShort bool, err error) {
	definitions, err := by.definitions(valueSize)
	if err != nil {
		return nil, false, err
	}
	const ticketSize = 4
	widest := max(int(by.key.Size()), valueSize, ticketSize)
	if c.shape.cpu {
		r := recipe{family: cpuSort, definitions: definitions, items: 1}
		if isShort = n <= c.shape.oneGroupUpTo; isShort {
			r.family = cpuShortSort
		}
		p, err = c.program(r)
		return p, isShort, err
	}

	inLocalMemory := func(f *family, more string, items int) recipe {
		const counterBytes = 9 * 4
		return recipe{family: f, definitions: definitions + more, items: items, localPerItem: scanSpace(4) + counterBytes + items*widest, localFixed: 8 * radix}
	}
	if n <= c.shape.group*min(shortSortItems, c.shape.maxItems) {
		// The build may have had to shrink the group, and then the keys may no longer fit one tile.
		if p, err = c.program(inLocalMemory(gpuShortSort, "#define IN_PLACE\n", shortSortItems)); err != nil || n <= p.tile() {
			return p, true, err
		}
	}
	r := inLocalMemory(gpuSort, "#define MOST_COLUMNS "+strconv.Itoa(accumulatedColumns)+"\n", sortItems(widest))
	if c.shape.sortsByVotes {
		const counterBytes = 8 * 4
		r.family, r.items, r.ignoresMaxItems = votingSort, votingSortItems(widest), true
		r.localPerItem = counterBytes + r.items*widest
	}
	p, err = c.program(r)
	return p, false, err
}

// definitions returns the typedefs and macros that kernels/keys.cl expects.
func (by order) definitions(valueSize int) (string, error) {
	key := by.key
	definitions := typedef(ctype.Unsigned(int(key.Size())).Name, "bits_t")
	switch infinity, err := infinityOf(key); {
	case err != nil:
		return "", err
	case infinity != 0:
		definitions += "#define FLOAT_KEYS 0x" + strconv.FormatUint(infinity, 16) + "\n"
	case reflect.Zero(key).CanInt():
		definitions += "#define SIGNED_KEYS\n"
	}
	if by.isDescending {
		definitions += "#define DESCENDING\n"
	}
	if key.Size() == 8 {
		definitions += "#define WIDE_KEYS\n"
	}
	if valueSize > 0 {
		definitions += "#define PAIRS\n" + typedef(ctype.Unsigned(valueSize).Name, "payload_t")
	}
	return definitions, nil
}

// planPasses cuts the keys into chunks, and takes scratch memory for the counts of their digits.
func (c *call) planPasses(s *sort) (err error) {
	n := s.home.keys.len
	if c.shape.cpu {
		// Each chunk starts a stream of writes for each digit, so long ones are best.
		s.split = splitBy(n, max(compute.CeilDiv(n, c.shape.groups), c.shape.minChunk), 1)
		s.tiles = c.noSpan()
	} else {
		s.split = splitBy(n, min(c.shape.split(n, s.tile()).chunk, math.MaxUint16/s.tile()*s.tile()), s.tile())
		if s.tiles, err = c.scratch(compute.CeilDiv(n, s.tile())*radix, 2); err != nil {
			return err
		}
	}
	s.table, err = c.scratch((s.groups+1)*radix, 8)
	return err
}

func (c *call) sort(s sort) error {
	n, src, dst := s.home.keys.len, s.home, s.spare
	if s.isShort {
		return c.launch(s.program, "sort_short", 1, n, src, dst)
	}
	accumulators, scatterers := 1, s.groups
	if !c.shape.cpu {
		accumulators, scatterers = radix/min(accumulatedColumns, s.group), compute.CeilDiv(n, s.tile())
	}
	for _, l := range s.toSpare {
		if err := c.loop(l); err != nil {
			return err
		}
		src, dst = s.spare, s.home
	}
	for shift := int32(0); int(shift) < 8*src.keys.size; shift += 8 {
		if err := c.launch(s.program, "count", s.groups, n, s.chunk, shift, s.table, s.tiles, src.keys); err != nil {
			return err
		}
		if err := c.launch(s.program, "accumulate", accumulators, s.groups, s.table); err != nil {
			return err
		}
		if err := c.launch(s.program, "scatter", scatterers, n, s.chunk, shift, s.table, s.tiles, dst, src); err != nil {
			return err
		}
		src, dst = dst, src
	}
	return nil
}
