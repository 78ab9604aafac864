package checker

import (
	"bytes"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// A buffer or SVM lies between two guards, which take the writes of a kernel that goes too far. The size
// of the first preserves the buffer's alignment, and the second has room for a work-group of vectors.
const (
	GuardBefore = 4 << 10
	GuardAfter  = 16 << 10
)

// fillOfGuard returns what the guard r is to hold: signalling NaNs of the scalars' size, which any
// arithmetic changes, even the adding of zero. They vary with salt, so that a copy from another guard shows.
func fillOfGuard(r run, scalarSize int, salt byte) []byte {
	nan := []byte{salt, 0xa5, 0xa5, 0xff}
	switch scalarSize {
	case 2:
		nan = []byte{salt, 0xfd}
	case 8:
		nan = append(nan, 0xa5, 0xa5, 0xf5, 0xff)
	}
	return bytes.Repeat(nan, r.size()/len(nan)+2)[r.from%len(nan):][:r.size()]
}

// HasGuards reports whether a new buffer or SVM of this size in c is to get guards.
func HasGuards(c *core.Context, size int) bool {
	return c.Checker != nil && !slices.ContainsFunc(c.Devices, func(d *core.Device) bool {
		// Oclgrind sees more without them.
		return d.Faults.FindingsOnlyInLog || d.Faults.LosesSubBufferWrites || d.BaseAlign > GuardBefore || uint64(size+GuardBefore+GuardAfter) > d.MaxAlloc
	})
}

// Contents says what new memory holds.
type Contents int

// The contents.
const (
	Zeros    Contents = iota
	Data              // its user's
	Poisoned          // see poison.go
	Scratch           // whatever gemm or algo left there, which only their own commands see
)

// allocation is a buffer, an image or SVM with all of its views. Offsets count from the start of its first guard.
type allocation struct {
	root    raw.Mem        // of a buffer
	pointer unsafe.Pointer // of SVM
	// all includes the guards, and inner does not.
	all, inner run
	isScratch  bool
	// isShared says that the host or C may write it at any time, so that a change proves nothing.
	isShared bool

	written    runs // includes every byte that has been written, and may include more
	isPoisoned bool
	mappings   []mapping // those that are open for writing
	lastWriter *command  // the last command that may write it or that inspects it; nil once that has ended
}

type mapping struct {
	identity any
	run
	by *command
}

// Track has the checker of m's context, if there is one, follow that new object.
func Track(m *object.Memory, contents Contents) {
	k, ok := m.Context.Checker.(*Checker)
	if !ok {
		return
	}
	size := max(m.Size, m.Extent[0]*m.Extent[1]*m.Extent[2]*m.PixelSize)
	a := &allocation{inner: run{m.Offset, m.Offset + size}, isScratch: contents == Scratch, isPoisoned: contents == Poisoned}
	if a.all = a.inner; m.Guard > 0 {
		a.all = run{0, a.inner.to + GuardAfter}
	}
	const hidden = raw.MEM_HOST_WRITE_ONLY | raw.MEM_HOST_NO_ACCESS
	switch {
	case m.Kind == core.SVMKind:
		a.pointer = unsafe.Add(m.Pointer, -m.Offset)
	case m.Kind == core.BufferKind && (m.Guard > 0 || m.Flags&hidden == 0):
		a.root = raw.Mem(m.Root)
	}
	if contents == Data {
		a.written = runs{a.inner}
	}
	if m.Flags&(raw.MEM_USE_HOST_PTR|raw.MEM_SVM_FINE_GRAIN_BUFFER) != 0 {
		a.share()
	}
	if a.isPoisoned {
		k.hasPoison.Store(true)
	}
	m.Checked = a
}

// allocationOf returns the allocation behind r, or nil unless r is a buffer, an image or SVM that the
// binding made.
func allocationOf(r *core.Ref) *allocation {
	if r.Kind != core.BufferKind && r.Kind != core.ImageKind && r.Kind != core.SVMKind {
		return nil
	}
	a, _ := object.MemoryOf(&core.Operand{Object: r}).Owner().Checked.(*allocation)
	return a
}

// The methods below need Checker.mu.

func (a *allocation) share() { a.isShared, a.written = true, runs{a.inner} }

func (a *allocation) noteWritten(more runs) {
	const mostRuns = 1024
	if a.written = union(a.written, more); len(a.written) > mostRuns {
		a.written = runs{{a.written[0].from, a.written[len(a.written)-1].to}}
	}
}

// refuseMapped refuses a launch on memory that the host may be writing.
func (x *command) refuseMapped() error {
	for _, a := range x.accesses {
		for _, m := range a.memory.mappings {
			if a.isArgument && m.overlaps(a.view) {
				return found("%v got %s while %v has it mapped for writing, from element %d; close that mapping first",
					x, a.name, m.by, a.element(max(m.from, a.view.from)))
			}
		}
	}
	return nil
}

// noteMapping updates the open mappings of a's allocation, if c is a map or an unmap.
func (x *command) noteMapping(c *core.Command, a *access) {
	m := a.memory
	switch c.Type {
	case raw.COMMAND_MAP_BUFFER, raw.COMMAND_MAP_IMAGE, raw.COMMAND_SVM_MAP:
		x.isMap = true
		if c.Flags == raw.MAP_READ || a.isFineGrained || len(a.reads) == 0 {
			return
		}
		m.mappings = append(m.mappings, mapping{c.Detail, run{a.reads[0].from, a.reads[len(a.reads)-1].to}, x})
		for _, in := range x.checker.inspections {
			in.distrust(m)
		}
	case raw.COMMAND_UNMAP_MEM_OBJECT, raw.COMMAND_SVM_UNMAP:
		m.mappings = slices.DeleteFunc(m.mappings, func(open mapping) bool { return open.identity == c.Detail })
	}
}
