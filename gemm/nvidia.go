package gemm

// The files named nvidia* hold the tensor-core kernels, which reach NVIDIA's instructions
// through inline PTX. This one says which of them a device can run.

import (
	"cmp"
	_ "embed" // for the kernels
	"fmt"

	"github.com/opencl/opencl/cl/info"
)

var (
	//go:embed internal/tensor/tensor.cl
	tensorSource string
	//go:embed internal/mma/mma.cl
	mmaSource string
	//go:embed internal/wgmma/wgmma.cl
	wgmmaSource string
	//go:embed internal/tensor/pack.cl
	packSource string
)

// tensorFamily is the kernel built on one kind of tensor-core instruction.
type tensorFamily struct {
	instruction string
	source      *string
	tiles       []tensorTile
}

// The cycles were measured on an H200.
var (
	mmaFamily = &tensorFamily{"mma", &mmaSource, []tensorTile{
		{bm: 128, bn: 256, wm: 64, wn: 64, steps: 4, cycles: byMode{2650, 3200, 0, 0}},
		{bm: 128, bn: 128, wm: 64, wn: 32, steps: 4, cycles: byMode{1650, 1900, 4900, 0}},
		{bm: 128, bn: 128, wm: 64, wn: 32, steps: 8, cycles: byMode{0, 0, 0, 4250}},
		{bm: 64, bn: 128, wm: 32, wn: 32, steps: 8, cycles: byMode{0, 0, 0, 2300}},
		{bm: 64, bn: 64, wm: 32, wn: 32, steps: 4, cycles: byMode{660, 680, 1300, 610}},
		{bm: 32, bn: 32, wm: 16, wn: 32, steps: 4, cycles: byMode{320, 360, 460, 240}},
		{bm: 16, bn: 128, wm: 16, wn: 32, steps: 4, cycles: byMode{600, 550, 900, 560}},
	}}
	wgmmaFamily = &tensorFamily{"wgmma", &wgmmaSource, []tensorTile{
		{bm: 128, bn: 256, steps: 4, cycles: byMode{1130, 1130, 0, 0}},
		{bm: 128, bn: 128, steps: 4, cycles: byMode{660, 670, 1850, 0}},
		{bm: 64, bn: 128, steps: 4, cycles: byMode{420, 450, 1100, 0}},
	}}
)

// tensorMode is the arithmetic asked of the tensor cores.
type tensorMode int

const (
	mode16 tensorMode = iota // float16 or bfloat16
	modeTF32
	modeSplit
	mode64
	modeNone // IEEE float32, which they do not have
)

type byMode [modeNone]int

func (e *engine) tensorMode() tensorMode {
	switch {
	case e.in == f64:
		return mode64
	case e.in != f32:
		return mode16
	case e.precision == TF32:
		return modeTF32
	case e.precision == Split:
		return modeSplit
	}
	return modeNone
}

// capability is a compute capability without its point, such as 90, or 0 for a
// device that is not NVIDIA's.
type capability int

type capabilityKey struct{}

func (e *engine) capability() capability {
	c, _ := e.readCapability() // after an error, 0
	return c
}

func (e *engine) readCapability() (capability, error) {
	return once(e, capabilityKey{}, func() (capability, error) {
		if !e.dev.HasExtension("cl_nv_device_attribute_query") {
			return 0, nil
		}
		major, majorErr := info.DeviceComputeCapabilityMajorNV.Get(e.dev)
		minor, minorErr := info.DeviceComputeCapabilityMinorNV.Get(e.dev)
		if err := cmp.Or(majorErr, minorErr); err != nil {
			return 0, err
		}
		return capability(10*major + minor), nil
	})
}

// multiprocessor is what OpenCL does not tell of a compute unit.
type multiprocessor struct {
	localMem int    // for a static array, in spite of the 48 KiB that the driver reports
	lanes    int    // float32 multiply-adds a cycle, outside the tensor cores
	rate     byMode // multiply-adds a cycle; 0 where the tensor cores gain nothing
}

// multiprocessor returns NVIDIA's figures for c, or for an unknown c the smallest of them.
func (c capability) multiprocessor() multiprocessor {
	switch {
	case c < 80:
		return multiprocessor{}
	case c == 80:
		return multiprocessor{163 << 10, 64, byMode{1024, 512, 512 / 3, 64}}
	case c == 90, c == 100:
		return multiprocessor{227 << 10, 128, byMode{2048, 1024, 1024 / 3, 128}}
	}
	return multiprocessor{99 << 10, 128, byMode{256, 128, 128 / 3, 0}}
}

// tensorTile is a variant of a tensorFamily. The kernels explain the parameters.
type tensorTile struct {
	bm, bn, wm, wn, steps int
	cycles                byMode // that one stage keeps a multiprocessor busy; 0 if not for that mode

	// These depend on the device and the type.
	family     *tensorFamily
	bk, stages int
}

func (t tensorTile) String() string {
	return fmt.Sprintf("%s-%dx%dx%d", t.family.instruction, t.bm, t.bn, t.bk)
}

func (f *tensorFamily) name() string { return f.instruction }

func (f *tensorFamily) variants(e *engine) []string { return namesOf(f.tilesFor(e)) }

// tilesFor returns the tiles that e can use, each with as many stages as fit.
func (f *tensorFamily) tilesFor(e *engine) (tiles []tensorTile) {
	mode, sm := e.tensorMode(), e.capability().multiprocessor()
	// No later architecture has wgmma.
	if mode == modeNone || sm.rate[mode] == 0 || f == wgmmaFamily && e.capability() != 90 {
		return nil
	}
	for _, t := range f.tiles {
		t.family, t.bk = f, 32*t.steps/e.in.size()
		if f == wgmmaFamily {
			const patches = 21 << 10 // and the barriers
			t.stages = (sm.localMem - patches) / ((t.bm + t.bn) * t.bk * e.packedSize())
		} else {
			const padding = 32 // at most, in each row of 32·steps bytes
			t.stages = min(sm.localMem/((t.bm+t.bn)*(32*t.steps+padding)), 4)
		}
		if t.cycles[mode] > 0 && t.stages >= 2 {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

// packedSize returns the bytes of one element of a packed operand.
func (e *engine) packedSize() int { return e.in.size() << bit(e.precision == Split) }

func (t tensorTile) groupSize() int {
	if t.family == wgmmaFamily {
		return t.bm/64*128 + 32
	}
	return t.bm / t.wm * (t.bn / t.wn) * 32
}

// count returns the tiles in all of s's Cs.
func (t tensorTile) count(s shape) int { return s.batch * ceilDiv(s.m, t.bm) * ceilDiv(s.n, t.bn) }
