// Package stream is the kernel for a CPU and a C of few rows or few columns.
package stream

import (
	_ "embed" // for the kernel
	"fmt"
	"slices"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/gemm/internal/cpu"
	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

//go:embed stream.cl
var source string

// Family is the streaming kernel.
var Family family.Family = stream{}

type stream struct{}

func (stream) Name() string { return "stream" }

func (stream) Variants(d *family.Device) (tiles []family.Variant) {
	width, registers := cpu.Vectors(d)
	for rows := 1; width > 0 && rows <= registers/4; rows *= 2 {
		// The sums and the packed x each take up to 64 KiB, of the second-level cache.
		length := min(d.LocalMem/2, 64<<10) / d.Acc().Size() / rows / width * width
		if length > margin {
			tiles = append(tiles, tile{rows, width, registers, length})
		}
	}
	return tiles
}

func (stream) Suits(d *family.Device, s product.Shape) bool {
	_, registers := cpu.Vectors(d)
	return d.Class.CPU && min(s.M, s.N) <= registers/4
}

func (stream) Rank(d *family.Device, s product.Shape, among []family.Variant) []family.Plan {
	if len(among) == 0 {
		return nil
	}
	narrow := s.Narrow()
	t := among[len(among)-1].(tile)
	if i := slices.IndexFunc(among, func(v family.Variant) bool { return v.(tile).rows >= narrow.M }); i >= 0 {
		t = among[i].(tile)
	}
	// Cores share out the columns. Where those would give each only short runs of w, they
	// share out k, if there is enough work to pay for a second launch.
	const shortRun, leastWork = 1024, 1 << 19
	cols := shortRun
	if narrow.TransB {
		cols = 16
	}
	splits := max(min(d.ComputeUnits/narrow.Tiles(t.rows, cols), s.K*narrow.N/leastWork, s.K/shortRun), 1)
	return []family.Plan{{Variant: t, Splits: splits, Reason: "the kernel for a CPU and few rows or columns"}}
}

// tile is a variant of stream.cl, which explains the parameters. length is both KC and NC.
type tile struct{ rows, width, registers, length int }

// margin is the number of columns of sums that a block leaves spare. The kernel works in whole
// vectors and whole sets of LINES, and so writes sums past the block's last column.
const margin = 32

func (t tile) String() string { return fmt.Sprintf("stream-%d", t.rows) }

func (t tile) Extent() (m, n, k int) { return t.rows, t.length - margin, t.length }

func (tile) Splits(_ *family.Device, s product.Shape, asked int) int { return cpu.Splits(s, asked) }

// loop returns stream.cl's WIDTH and LINES for a shape that is not tall. It shortens the vectors,
// down to 4 elements, if a line of w would not fill one.
func (t tile) loop(narrow product.Shape) (width, lines int) {
	length, _ := product.Transposed(narrow.TransB, narrow.N, narrow.K)
	for width = t.width; width > 4 && width > length; {
		width /= 2
	}
	if lines = 8; narrow.TransB { // each line has a vector of sums for each row
		lines = min(lines, width, t.registers/2/t.rows, narrow.N)
	}
	return width, lines
}

func (t tile) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	splits = t.Splits(d, s, splits)
	types, narrow := d.Types, s.Narrow()
	if splits > 1 {
		types = types.WithSumsOut()
	}
	width, lines := t.loop(narrow)
	flags := fmt.Sprintf("-DROWS=%d -DWIDTH=%d -DKC=%d -DNC=%[3]d -DLINES=%d -DW_ALONG_K=%d",
		t.rows, width, t.length, lines, compute.Bit(narrow.TransB))
	k, err := d.KernelForGroups(1, types.Source(flags, cpu.VectorSource, source), "stream")
	if err != nil {
		return nil, err
	}
	// Cut the columns into as few blocks as fit in the sums, rounded up so that the cores share them evenly.
	others := splits * narrow.Tiles(t.rows, narrow.N)
	across := compute.RoundUp(compute.CeilDiv(narrow.N, t.length-margin), compute.CeilDiv(d.ComputeUnits, others))
	cols, chunk := compute.RoundUp(compute.CeilDiv(narrow.N, across), t.width), compute.CeilDiv(s.K, splits)
	multiply := func(r family.Run, p *product.Problem) error {
		if s.IsTall() {
			p = p.Exchanged()
		}
		return r.EnqueueProduct(k, kernel.Global(p.Tiles(t.rows, cols), splits).Local(1, 1), p,
			int32(compute.Bit(!p.TransA)), int32(compute.Bit(s.IsTall())), int32(cols), int32(chunk), int64(p.Batch*p.M*p.N))
	}
	if splits == 1 {
		return multiply, nil
	}
	reducer, err := d.Reducer()
	return reducer.ViaScratch(multiply, splits), err
}
