package family

import (
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// On a GPU the families compete by their estimates of time, in cycles of a core. The figures
// here and in each family were fitted to an H200's times for all variants on 1400 shapes.
const (
	bytesPerCycle = 18.2  // of global memory, for each core
	enqueueCycles = 12000 // of the host, for each kernel
)

// CacheLineBytes is the length of a line of the cache.
const CacheLineBytes = 128

// Overlap returns the time of two things that run together, though never perfectly.
func Overlap(x, y float64) float64 {
	const loss = 0.3 // if both are equally long
	longer, shorter := max(x, y), min(x, y)
	return longer + loss*shorter*shorter/max(longer, 1)
}

// MemoryCycles returns the time to read or write some bytes.
func (d *Device) MemoryCycles(bytes int) float64 {
	return float64(bytes) / (bytesPerCycle * float64(d.Cores()))
}

// KernelCycles returns the time of a kernel that keeps the cores busy for so long, and moves
// A, B and C once. It reads A and B in runs of so many adjacent elements.
func (d *Device) KernelCycles(s product.Shape, busy float64, runA, runB int) float64 {
	// Each run costs as much as some more bytes, and more again if it straddles lines.
	const runBytes, straddlingBytes = 18, 14
	size := d.In.Size()
	read := func(lines, run, align int) int {
		waste := runBytes + straddlingBytes*compute.Bit(align < min(run, d.CacheLineElements()))
		return lines*s.K*size + lines*s.K/run*waste
	}
	bytes := read(s.Batch*s.M, runA, s.AlignA) + read(s.Batch*s.N, runB, s.AlignB) + s.Batch*s.M*s.N*d.Out.Size()
	return Overlap(busy, d.MemoryCycles(bytes))
}

// CacheLineElements returns the elements of A or B in a line of the cache.
func (d *Device) CacheLineElements() int { return CacheLineBytes / d.In.Size() }

// CallCycles returns the time of a call, given that of its kernels and their number.
func CallCycles(s product.Shape, kernels float64, launches int) float64 {
	// Products of a few rows come in long chains, between which the host has other work. So
	// there a second launch must gain something.
	const fewRows, leastGain = 8, 1.1
	if launches > 1 && min(s.M, s.N) <= fewRows {
		kernels *= leastGain
	}
	return Overlap(kernels, float64(launches*enqueueCycles))
}
