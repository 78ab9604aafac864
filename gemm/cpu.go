package gemm

import (
	_ "embed" // for the kernel
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
)

//go:embed internal/cpu/cpu.cl
var cpuSource string

// cpuFamily is the kernel for CPUs.
type cpuFamily struct{}

// cpuTile is a variant of cpu.cl, which explains the parameters.
type cpuTile struct{ mr, nr, width, kc, nc int }

func (t cpuTile) String() string { return fmt.Sprintf("cpu-%dx%d", t.mr, t.nr) }

// cpuTiles returns the variants for the device's vectors: for most shapes, for few
// rows, and for few columns.
func cpuTiles(e *engine) []cpuTile {
	// A simulator claims to be of every type, and so can check this kernel too.
	if simulator := cl.CPU | cl.GPU; !e.class.cpu && e.dev.Type()&simulator != simulator {
		return nil
	}
	size, width := e.acc.size(), 4
	for width < 16 && 2*width <= e.vectorWidth {
		width *= 2
	}
	rows := 6 // with two vectors each, they fill 12 of 16 registers
	if width*size == 64 {
		rows = 12 // AVX-512 has 32
	}
	// B's panels take up to 256 KiB: half of a small second-level cache.
	panels := min(e.localMem, 256<<10) / size
	kc := min(256, panels/(8*width))
	if kc == 0 {
		return nil
	}
	nc := panels / kc / (8 * width) * (8 * width)
	return []cpuTile{{rows, 2 * width, width, kc, nc}, {2, 4 * width, width, kc, nc}, {12, width, width, kc, nc}}
}

func (cpuFamily) name() string { return "cpu" }

func (cpuFamily) variants(e *engine) []string { return namesOf(cpuTiles(e)) }

func (cpuFamily) plans(e *engine, s shape, named string) []plan {
	tiles := variantsNamed(cpuTiles(e), named)
	if len(tiles) == 0 || named == "" && !e.class.cpu {
		return nil
	}
	t, why := tiles[0], "the kernel for a CPU"
	switch {
	case len(tiles) == 1:
	case s.n <= t.width:
		t, why = tiles[2], why+" and few columns"
	case s.m <= 4 && s.n >= tiles[1].nr:
		t, why = tiles[1], why+" and few rows"
	}
	// Split k only if C is too small to keep every core busy, and k long enough to pay.
	const leastRows, leastDepth = 48, 4096
	blocks := s.batch * ceilDiv(s.m, leastRows) * ceilDiv(s.n, t.nc)
	return []plan{{t.String(), max(min(e.computeUnits/blocks, s.k/leastDepth), 1), why}}
}

// blocks returns the size of block that lets the busiest core finish first.
func (t cpuTile) blocks(e *engine, s shape, splits int) (rows, cols int) {
	const packCost = 24 // of a block's B, in rows of C; and of its A, in columns
	least := 0
	for across := ceilDiv(s.n, t.nc); across < ceilDiv(s.n, t.nc)+e.computeUnits; across++ {
		for down := 1; down <= e.computeUnits; down++ {
			r, c := roundUp(ceilDiv(s.m, down), t.mr), roundUp(ceilDiv(s.n, across), t.nr)
			count := splits * s.batch * ceilDiv(s.m, r) * ceilDiv(s.n, c)
			if cost := ceilDiv(count, e.computeUnits) * (r + packCost) * (c + packCost); least == 0 || cost < least {
				least, rows, cols = cost, r, c
			}
		}
	}
	return rows, cols
}

func (cpuFamily) splits(_ *engine, s shape, p plan) int {
	const maxSplits = 1024
	return ceilDiv(s.k, ceilDiv(s.k, min(max(p.splits, 1), maxSplits)))
}

func (f cpuFamily) build(e *engine, s shape, p plan) (launch, error) {
	t := variantsNamed(cpuTiles(e), p.kernel)[0]
	k, err := e.kernel(cpuSource, fmt.Sprintf("-DMR=%d -DNR=%d -DWIDTH=%d -DKC=%d -DNC=%d -DTRANS_A=%d -DTRANS_B=%d",
		t.mr, t.nr, t.width, t.kc, t.nc, bit(s.transA), bit(s.transB)), "cpu", 1)
	if err != nil {
		return nil, err
	}
	splits := f.splits(e, s, p)
	chunk := ceilDiv(s.k, splits)
	rows, cols := t.blocks(e, s, splits)
	multiply := func(r *run, p *problem) error {
		rng := kernel.Global(p.batch*ceilDiv(p.m, rows)*ceilDiv(p.n, cols), splits).Local(1, 1)
		return r.product(k, rng, p, int32(rows), int32(cols), int32(chunk), int64(p.batch*p.m*p.n))
	}
	if splits > 1 || e.out != e.acc {
		// The kernel adds to C once for each KC values of k. For a 16-bit C that would
		// round many times, so it goes through scratch memory as a split product does.
		_, err := e.reducer() // now, while a failure can lead to another kernel
		return throughScratch(multiply, splits), err
	}
	return func(r *run, p *problem) error {
		if p.beta != 0 || p.k <= t.kc {
			return multiply(r, p)
		}
		// Adding to C reads it, which its flags may forbid.
		switch flags, err := info.MemFlags.Get(p.c.buf.(memory.Object)); {
		case err != nil:
			return err
		case flags&memory.WriteOnly != 0:
			return throughScratch(multiply, 1)(r, p)
		}
		return multiply(r, p)
	}, nil
}

// throughScratch has multiply leave its pieces of sums in scratch memory, and finishes C from those.
func throughScratch(multiply launch, splits int) launch {
	return func(r *run, p *problem) error {
		e := r.e
		d, err := e.reducer()
		if err != nil {
			return err
		}
		elements := min(p.batch*p.m*p.n, e.maxScratch/(splits*e.acc.size()))
		sums, err := r.scratch(elements * splits * e.acc.size())
		if err != nil {
			return err
		}
		return p.inParts(elements, func(part *problem) error {
			plain := *part
			plain.alpha, plain.beta, plain.c = 1, 0, operand{sums, 0, part.n, part.m * part.n}
			if err := multiply(r, &plain); err != nil {
				return err
			}
			return d.dense(r, part, sums, 0, splits)
		})
	}
}
