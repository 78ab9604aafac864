// Package cpu is the kernel for CPUs, which packs panels of A and B for the caches.
package cpu

import (
	_ "embed" // for the kernel
	"fmt"

	"github.com/opencl/opencl/cl/info"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

var (
	//go:embed cpu.cl
	source string
	// VectorSource goes before the source of a kernel for CPUs. The build must define WIDTH.
	//
	//go:embed vector.cl
	VectorSource string
)

// Vectors returns vector.cl's WIDTH for d, and how many registers of that width d is likely to
// have. Both are 0 unless d is a CPU or a simulator.
func Vectors(d *family.Device) (width, registers int) {
	if !d.Class.CPU && !d.IsSimulator() {
		return 0, 0
	}
	for width = 4; width < 16 && 2*width <= d.VectorWidth(); {
		width *= 2
	}
	if width*d.Acc().Size() == 64 {
		return width, 32 // AVX-512
	}
	return width, 16
}

// Family is the kernel for CPUs.
var Family family.Family = cpu{}

type cpu struct{}

func (cpu) Name() string { return "cpu" }

// Variants returns three tiles, in the order that Rank relies on: for most shapes, for few rows,
// and for few columns.
func (cpu) Variants(d *family.Device) []family.Variant {
	width, registers := Vectors(d)
	if width == 0 {
		return nil
	}
	size, rows := d.Acc().Size(), registers*3/8 // at two vectors a row, the sums fill three quarters of the registers
	// B's panels take up to 256 KiB: half of a small second-level cache.
	panels := min(d.LocalMem, 256<<10) / size
	kc := min(256, panels/(8*width))
	if kc == 0 {
		return nil
	}
	nc := panels / kc / (8 * width) * (8 * width)
	return []family.Variant{tile{rows, 2 * width, width, kc, nc}, tile{2, 4 * width, width, kc, nc}, tile{12, width, width, kc, nc}}
}

func (cpu) Suits(d *family.Device, _ product.Shape) bool { return d.Class.CPU }

func (cpu) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		return nil
	}
	t, reason := among[0].(tile), "the kernel for a CPU"
	switch {
	case len(among) == 1:
	case s.N <= t.width:
		t, reason = among[2].(tile), reason+" and few columns"
	case s.M <= 4 && s.N >= among[1].(tile).nr:
		t, reason = among[1].(tile), reason+" and few rows"
	}
	// Split k only if C is too small to keep every core busy, and k long enough to pay.
	const leastRows, leastDepth = 48, 4096
	splits := max(min(d.ComputeUnits/s.Tiles(leastRows, t.nc), s.K/leastDepth), 1)
	return []family.Plan{{Variant: t, Splits: splits, Reason: reason}}
}

// tile is a variant of cpu.cl, which explains the parameters.
type tile struct{ mr, nr, width, kc, nc int }

func (t tile) String() string { return fmt.Sprintf("cpu-%dx%d", t.mr, t.nr) }

func (t tile) Extent() (m, n, k int) { return 8 * t.mr, t.nc, t.kc }

// blocks returns the size of block that lets the busiest core finish first.
func (t tile) blocks(d *family.Device, s product.Shape, splits int) (rows, cols int) {
	// Packing a block's B costs as much as this many more rows of C, and packing its A as many more columns.
	const packCost = 24
	least := 0
	for across := compute.CeilDiv(s.N, t.nc); across < compute.CeilDiv(s.N, t.nc)+d.ComputeUnits; across++ {
		for down := 1; down <= d.ComputeUnits; down++ {
			r, c := compute.RoundUp(compute.CeilDiv(s.M, down), t.mr), compute.RoundUp(compute.CeilDiv(s.N, across), t.nr)
			count := splits * s.Tiles(r, c)
			if cost := compute.CeilDiv(count, d.ComputeUnits) * (r + packCost) * (c + packCost); least == 0 || cost < least {
				least, rows, cols = cost, r, c
			}
		}
	}
	return rows, cols
}

func (tile) Splits(_ *family.Device, s product.Shape, asked int) int { return Splits(s, asked) }

// Splits returns a number of pieces of k that is as near to asked as it can be, given that all
// but the last are equally long.
func Splits(s product.Shape, asked int) int {
	const maxSplits = 1024
	return compute.CeilDiv(s.K, compute.CeilDiv(s.K, min(max(asked, 1), maxSplits)))
}

func (t tile) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	flags := fmt.Sprintf("-DMR=%d -DNR=%d -DWIDTH=%d -DKC=%d -DNC=%d -DTRANS_A=%d -DTRANS_B=%d",
		t.mr, t.nr, t.width, t.kc, t.nc, compute.Bit(s.TransA), compute.Bit(s.TransB))
	k, err := d.KernelForGroups(1, d.WithSumsOut().Source(flags, VectorSource, source), "cpu")
	if err != nil {
		return nil, err
	}
	splits = t.Splits(d, s, splits)
	chunk := compute.CeilDiv(s.K, splits)
	rows, cols := t.blocks(d, s, splits)
	multiply := func(r family.Run, p *product.Problem) error {
		rng := kernel.Global(p.Tiles(rows, cols), splits).Local(1, 1)
		return r.EnqueueProduct(k, rng, p, int32(rows), int32(cols), int32(chunk), int64(p.Batch*p.M*p.N))
	}
	if splits > 1 || d.Out != d.Acc() {
		// The kernel adds to C once for each KC values of k. For a 16-bit C that would
		// round many times, so it goes through scratch memory as a split product does.
		reducer, err := d.Reducer()
		return reducer.ViaScratch(multiply, splits), err
	}
	return func(r family.Run, p *product.Problem) error {
		if p.Beta != 0 || p.K <= t.kc {
			return multiply(r, p)
		}
		// With more than KC values of k the kernel reads back what it wrote to C, so a write-only C
		// must go through scratch memory.
		switch flags, err := info.MemFlags.Get(p.C.Buffer.(memory.Object)); {
		case err != nil:
			return err
		case flags&memory.WriteOnly == 0:
			return multiply(r, p)
		}
		reducer, err := d.Reducer()
		if err != nil {
			return err
		}
		return reducer.ViaScratch(multiply, 1)(r, p)
	}, nil
}
