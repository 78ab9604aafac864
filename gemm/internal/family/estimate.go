package family

import (
	"github.com/opencl/opencl/gemm/internal/product"
)

// On a GPU the families compete by their estimates of time, in cycles of a core. The figures
// here and in each family were fitted to an H200's times for all variants on 850 shapes.
const (
	bytesPerCycle = 15.5  // of global memory, for each core
	enqueueCycles = 12000 // of the host, for each kernel
)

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
// A, B and C once.
func (d *Device) KernelCycles(s product.Shape, busy float64) float64 {
	return Overlap(busy, d.MemoryCycles(s.Batch*((s.M+s.N)*s.K*d.In.Size()+s.M*s.N*d.Out.Size())))
}

// CallCycles returns the time of a call, given that of its kernels and their number.
func CallCycles(s product.Shape, kernels float64, launches int) float64 {
	// Products of a few rows come in long chains, between which the host has other work. So
	// there a second launch must gain something.
	const fewRows, leastGain = 8, 1.06
	if launches > 1 && min(s.M, s.N) <= fewRows {
		kernels *= leastGain
	}
	return Overlap(kernels, float64(launches*enqueueCycles))
}
