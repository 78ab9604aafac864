package checker

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
)

var (
	// poison fills memory that need not be zeroed. As a float or a double it is so large that adding an
	// ordinary number leaves it unchanged. A NaN would lose its bits on NVIDIA's GPUs.
	poison     = []byte{0xa5, 0xa5, 0xfd, 0xfd}
	muchPoison = bytes.Repeat(poison, 4096)
)

// Poisoning is the Detail of a command that fills memory with poison.
var Poisoning any = new(int)

// FillWithPoison fills memory that starts at a multiple of four bytes.
func FillWithPoison(memory []byte) {
	for piece := range slices.Chunk(memory, len(muchPoison)) {
		copy(piece, muchPoison)
	}
}

// The methods below need Checker.mu.

// refuseUnwritten refuses a launch that can only read an argument, of which nothing has been written.
func (x *command) refuseUnwritten() error {
	for _, a := range x.accesses {
		m := a.memory
		mayBeWritten := func(b *access) bool { return b.memory == m && b.mayWrite }
		if a.isArgument && m.isPoisoned && (m.lastWriter == nil || m.lastWriter.isPoisoning) && intersection(m.written, runs{a.view}) == nil &&
			!slices.ContainsFunc(x.accesses, mayBeWritten) {
			return found("%v may read %s, which was not zeroed, and of which no element from 0 to %d has been written", x, a.name, a.element(a.view.to-1))
		}
	}
	return nil
}

// findPoison returns a finding if c is a download that has brought poison to the host.
func (x *command) findPoison(c *core.Command) error {
	if !x.checker.hasPoison.Load() || !isDownload(c) || len(x.accesses) == 0 || c.Host.Size == 0 {
		return nil
	}
	a, element := x.accesses[0], object.MemoryOf(&c.Operands[0]).Element
	isFloat := element.Scalar == "float" || element.Scalar == "double"
	if !a.memory.isPoisoned && !a.memory.isScratch && !isFloat || len(a.reads) != 1 {
		return nil
	}
	// All of an element must be poison, since a kernel need not write its padding.
	data, start, length := unsafe.Slice((*byte)(c.Host.Start), c.Host.Size), a.reads[0].from, max(element.Size, len(poison))
	if element.Scalar != "float" && len(data) > 16<<10 { // so much data could contain four such bytes by chance
		length = max(length, 2*len(poison))
	}
	wanted := muchPoison[:min(length, len(muchPoison))]
	for at := 0; ; at++ {
		i := bytes.Index(data[at:], wanted)
		if i < 0 {
			return nil
		}
		if at += i; (start+at)%len(poison) == 0 && at%element.Size == 0 {
			return found("%v read element %d of %s, which comes from memory that was not zeroed and never written", x, a.element(start+at), a.name)
		}
	}
}
