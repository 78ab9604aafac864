package algo

import (
	"math/bits"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

// shape says how work is divided on a device. The elements are cut into chunks, one for each work-group. A group goes
// through its chunk a tile at a time, and each of its work-items takes several items of the tile.
type shape struct {
	cpu      bool // the kernels are those of kernels/cpu, with one work-item a group
	group    int  // the most work-items in a group
	maxItems int  // on a GPU, the most elements that a work-item takes at a time
	groups   int  // the number of chunks to aim for: enough to keep the device busy to the end

	shortChunks bool // see splitForTwoPasses

	oneGroupUpTo       int // up to this many elements go to one group, which saves launches
	minChunk, maxChunk int

	// A block of a long segment is blockPerMean times as long as a segment of mean length, and at least minBlock.
	blockPerMean, minBlock int

	// These are for NVIDIA's driver, and otherwise zero: see kernels/nvidia.
	onePassFrom  int  // from this many elements, a scan or a filter is one pass
	sortsByVotes bool // a long sort uses the votes of warps
}

// isOnePass reports whether a scan or a filter of n elements of this size can use the one-pass kernels.
func (s shape) isOnePass(n, size int) bool {
	return s.onePassFrom > 0 && n >= s.onePassFrom && size <= 8
}

func shapeFor(l compute.Limits) shape {
	switch {
	case l.IsCPU():
		return shape{cpu: true, group: 1, groups: 8 * l.ComputeUnits, oneGroupUpTo: 1 << 15, minChunk: 1 << 14, maxChunk: 1 << 16, minBlock: 1 << 14}
	case l.Type&cl.GPU == 0 && l.Type&cl.CPU != 0:
		// llvmpipe takes seconds to compile a long tile.
		s := gpuShape(l, 32)
		s.maxItems = 7
		return s
	case l.Driver == compute.NVIDIADriver:
		return nvidiaShape(l)
	case l.Driver != compute.OtherDriver && (l.VendorID == compute.NVIDIA || l.VendorID == compute.AMD):
		return gpuShape(l, 256)
	}
	s := gpuShape(l, 256)
	s.maxItems = 23 // with more, the compilers for Intel's and Qualcomm's GPUs spill a sort's keys from registers to memory
	return s
}

func gpuShape(l compute.Limits, group int) shape {
	group = powerOfTwoUpTo(min(group, l.MaxGroup))
	return shape{
		group: group, maxItems: 31, groups: 32 * l.ComputeUnits, shortChunks: l.Driver != compute.Mesa,
		oneGroupUpTo: 32 * group, minChunk: min(1024, 16*group), maxChunk: 240 * group, blockPerMean: 32, minBlock: 16 * group,
	}
}

func nvidiaShape(l compute.Limits) shape {
	s := gpuShape(l, 256)
	s.onePassFrom = s.oneGroupUpTo + 1
	s.sortsByVotes = l.ComputeCapability >= 70
	return s
}

// In the one-pass kernels a group is idle while it waits for earlier groups. To wait less often, a tile is as large as
// 48 KiB of local memory allow.
const onePassFilterItems = 32

func onePassScanItems(size int) int { return (184/max(size, 4) - 1) | 1 }

// split says how elements are cut into chunks: chunk, a multiple of the tile, is the length of each, and groups is
// their number, which is at least 1.
type split struct{ chunk, groups int }

func (s shape) split(n, tile int) split {
	if n <= s.oneGroupUpTo {
		return splitBy(n, n, tile)
	}
	return splitBy(n, min(max(compute.CeilDiv(n, s.groups), s.minChunk), s.maxChunk), tile)
}

// splitForTwoPasses is split for work that reads its elements twice. On a GPU it makes shorter chunks, so that the
// second pass finds more of them in the cache. That takes more launches, and under Mesa those cost more than the cache
// saves.
func (s shape) splitForTwoPasses(n, tile int) split {
	if s.shortChunks {
		s.groups *= 8
	}
	return s.split(n, tile)
}

// splitBy cuts n into chunks of at least this size.
func splitBy(n, chunk, tile int) split {
	chunk = compute.RoundUp(max(chunk, 1), tile)
	return split{chunk, max(compute.CeilDiv(n, chunk), 1)}
}

// itemsOf returns how many elements of this size a GPU's work-item takes at a time: enough to keep memory busy, and few
// enough to fit its registers. The number is odd, for the reason in kernels/gpu/tile.cl.
func itemsOf(size int) int { return max(min(64/size, 16)-1, 0) | 1 }

func powerOfTwoUpTo(n int) int { return 1 << (bits.Len(uint(max(n, 1))) - 1) }
