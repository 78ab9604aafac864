package family

import (
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/internal/compute"
)

// On a GPU the families compete by their estimates of time, in cycles of a core. The figures
// here and in each family were fitted to an H200's times for all variants on 1400 shapes.
const (
	bytesPerCycle = 18.2  // the bandwidth of global memory, for each core
	enqueueCycles = 12000 // the host's time to enqueue one kernel
)

// CacheLineBytes is the length of a GPU's cache line.
const CacheLineBytes = 128

// Overlap returns the time of two activities that run at once: the longer one's, plus a
// penalty that grows as the shorter one nears it.
func Overlap(x, y float64) float64 {
	const loss = 0.3 // the penalty, as a share of either, if both are equally long
	longer, shorter := max(x, y), min(x, y)
	return longer + loss*shorter*shorter/max(longer, 1)
}

// MemoryCycles returns the time to read or write some bytes.
func (d *Device) MemoryCycles(bytes int) float64 {
	return float64(bytes) / (bytesPerCycle * float64(d.Cores()))
}

// KernelCycles returns the time of a kernel that computes for busy cycles while it moves A, B
// and C once. It reads runA adjacent elements of A at a time, and runB of B.
func (d *Device) KernelCycles(s product.Shape, busy float64, runA, runB int) float64 {
	// Each run costs as much as runBytes extra bytes, and straddlingBytes more if it may straddle cache lines.
	const runBytes, straddlingBytes = 18, 14
	size := d.In.Size()
	read := func(lines, run, align int) int {
		waste := runBytes + straddlingBytes*compute.Bit(align < min(run, d.CacheLineElements()))
		return lines*s.K*size + lines*s.K/run*waste
	}
	bytes := read(s.Batch*s.M, runA, s.AlignA) + read(s.Batch*s.N, runB, s.AlignB) + s.Batch*s.M*s.N*d.Out.Size()
	return Overlap(busy, d.MemoryCycles(bytes))
}

// CacheLineElements returns how many elements of A or B fill a cache line.
func (d *Device) CacheLineElements() int { return CacheLineBytes / d.In.Size() }

// CallCycles returns the time of a call, given its kernels' total time and the number of launches.
func CallCycles(s product.Shape, kernels float64, launches int) float64 {
	// Products with few rows or columns tend to come in long sequences, with other work for the
	// host between them. So for those, a second launch must save a tenth of the time.
	const fewRows, leastGain = 8, 1.1
	if launches > 1 && min(s.M, s.N) <= fewRows {
		kernels *= leastGain
	}
	return Overlap(kernels, float64(launches*enqueueCycles))
}
