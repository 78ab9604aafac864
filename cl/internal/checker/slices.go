package checker

import (
	"hash/maphash"
	"slices"
	"unsafe"
	"weak"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// ownedSlice is the host's side of a transfer. The transfer owns it until the program has seen its end,
// even if it ended long before. All here needs Checker.mu, and a nil one stands for no slice.
type ownedSlice struct {
	start     unsafe.Pointer // nil once it is the program's again
	rows      runs           // of addresses
	isWritten bool
	owners    []weak.Pointer[core.Ref] // if it is the driver's memory

	elementSize int
	sums        []uint64 // the hash that each piece should keep; nil if that is not known
	mayChange   bool     // by another command
}

// sumPiece returns how many bytes share one hash: few in a short slice, so that a finding can say where it
// changed.
func (s *ownedSlice) sumPiece() int {
	const mostSums = 4096
	return (s.rows.size()/s.elementSize/mostSums + 1) * s.elementSize
}

func (x *command) ownSlice(c *core.Command) {
	if c.Host.Size == 0 || len(c.Operands) == 0 || !c.Operation.CanBlock {
		return
	}
	m, at := object.MemoryOf(&c.Operands[0]), int(uintptr(c.Host.Start))
	s := &ownedSlice{
		start: c.Host.Start, rows: runs{{at, at + int(c.Host.Size)}}, isWritten: c.Host.Written,
		elementSize: m.Element.Size, mayChange: c.Mode == core.Blocking,
	}
	if host := c.Boxes[1]; c.IsRect() || m.Kind == core.ImageKind {
		s.rows = rowsOf(at, [3]int{int(c.Region[0]) * max(m.PixelSize, 1), int(c.Region[1]), int(c.Region[2])}, int(host.RowPitch), int(host.SlicePitch))
	}
	// Kernels may write SVM, and a map what it maps.
	for _, owner := range c.HostOwners() {
		s.owners, s.mayChange = append(s.owners, weak.Make(owner)), s.mayChange || owner.Kind == core.SVMKind
	}
	for _, y := range x.checker.unseen {
		if s.clashesWith(y.slice) {
			s.mayChange = true
			y.slice.mayChange = y.slice.mayChange || s.isWritten
		}
		s.mayChange = s.mayChange || y.isMap && len(s.owners) > 0
	}
	for download := range x.checker.downloads { // Lend, or a bound, may have taken it off the unseen
		s.mayChange = s.mayChange || s.clashesWith(download)
	}
	if x.slice = s; !s.isWritten && !s.mayChange {
		s.sums = s.sum()
	}
}

// racesWith reports whether two transfers would race if nothing ordered them. In the driver's memory they
// must also share an owner, since a driver may reuse one mapping's addresses for another.
func (s *ownedSlice) racesWith(o *ownedSlice) bool {
	return s.clashesWith(o) && (s.owners == nil && o.owners == nil ||
		slices.ContainsFunc(s.owners, func(owner weak.Pointer[core.Ref]) bool { return slices.Contains(o.owners, owner) }))
}

// clashesWith reports whether two transfers have an address in common, and one writes there.
func (s *ownedSlice) clashesWith(o *ownedSlice) bool {
	return s != nil && o != nil && (s.isWritten || o.isWritten) && intersection(s.rows, o.rows) != nil
}

func (s *ownedSlice) size() int {
	if s == nil {
		return 0
	}
	return s.rows.size()
}

var seed = maphash.MakeSeed()

// pieces yields the offset and the bytes of each piece of s.
func (s *ownedSlice) pieces(yield func(int, []byte) bool) {
	size := s.sumPiece()
	for _, row := range s.rows {
		for at := row.from; at < row.to; at += size {
			offset := at - s.rows[0].from
			if !yield(offset, unsafe.Slice((*byte)(unsafe.Add(s.start, offset)), min(size, row.to-at))) {
				return
			}
		}
	}
}

func (s *ownedSlice) sum() (sums []uint64) {
	for _, piece := range s.pieces {
		sums = append(sums, maphash.Bytes(seed, piece))
	}
	return sums
}

// expect records that s should hold data, which is what a download without gaps has stored there.
func (s *ownedSlice) expect(data []byte) {
	if s != nil {
		for piece := range slices.Chunk(data, s.sumPiece()) {
			s.sums = append(s.sums, maphash.Bytes(seed, piece))
		}
	}
}

// noteEnd hashes what a download has stored in s, unless expect has said what that should be.
func (s *ownedSlice) noteEnd() {
	if s != nil && s.start != nil && s.sums == nil && !s.mayChange {
		s.sums = s.sum()
	}
}

func (s *ownedSlice) disown() {
	if s != nil {
		s.start, s.sums = nil, nil
	}
}

// checkSlice returns a finding if x's slice has changed while x owned it. It is called when the program
// first learns that x has ended.
func (x *command) checkSlice() error {
	s := x.slice
	if s == nil || s.sums == nil || s.mayChange {
		return nil
	}
	for _, weakOwner := range s.owners {
		owner := weakOwner.Value()
		if !owner.TryHold() { // the memory may be gone
			return nil
		}
		defer owner.Drop()
	}
	i := 0
	for offset, piece := range s.pieces {
		if maphash.Bytes(seed, piece) != s.sums[i] {
			near := ""
			if len(piece) > s.elementSize {
				near = "or soon after "
			}
			return found("the slice of %v changed at %selement %d while that transfer had it; wait for the transfer first", x, near, offset/s.elementSize)
		}
		i++
	}
	return nil
}

// isDownload reports whether c has given the host some memory's contents to read.
func isDownload(c *core.Command) bool {
	return c.Type == raw.COMMAND_READ_BUFFER || c.Type == raw.COMMAND_SVM_MEMCPY && c.Host.Written || c.Type == raw.COMMAND_MAP_BUFFER && c.Flags == raw.MAP_READ
}
