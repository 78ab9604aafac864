package memory

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// mapping is the state of a Mapping, and the Detail of its map and its unmap.
//
// Only the driver can tell where a mapping lies, and a map that is blocked has not reached it. If
// the slice is asked for that early, the mapping becomes a copy in Go's memory: its map is then a
// read, and its unmap a write.
type mapping struct {
	core.Ref
	object *object.Memory // held until the release
	queue  *core.Queue    // the Parent
	access Access

	// The part: bytes of a buffer or SVM, or pixels of an image.
	offset, size   uintptr
	origin, pixels box

	transfers core.Transfers // the commands that use its memory, including the map itself

	mu       sync.Mutex
	place    mappedPlace
	isCopy   bool
	isMapped bool           // the driver has the map, and not yet the unmap
	pinner   runtime.Pinner // of a copy

	isEnding atomic.Bool // an unmap has passed its check, so others are refused
	unmapper *core.Queue // the queue of the last such unmap; held until the release
}

// mappedPlace is where a mapping's elements lie. It is the zero value until that is known.
type mappedPlace struct {
	pointer                      unsafe.Pointer
	length, rowPitch, slicePitch int
}

var (
	mapBuffer   = blockable("clEnqueueMapBuffer", raw.COMMAND_MAP_BUFFER, callMap)
	mapImage    = blockable("clEnqueueMapImage", raw.COMMAND_MAP_IMAGE, callMap)
	mapSVM      = blockable("clEnqueueSVMMap", raw.COMMAND_SVM_MAP, callMap)
	unmapObject = operation("clEnqueueUnmapMemObject", raw.COMMAND_UNMAP_MEM_OBJECT, callUnmap)
	unmapSVM    = operation("clEnqueueSVMUnmap", raw.COMMAND_SVM_UNMAP, callUnmap)
)

// describe fills in c, which is a map or an unmap of s, and has its object as the only operand.
func (s *mapping) describe(c *core.Command) {
	c.Narrow(s.offset, s.size)
	c.Detail, c.Flags = s, uint64(s.access)
	c.Mapped = driver.MappedPart{Object: cmp.Or(s.object.Root, s.object.Raw), Offset: uintptr(s.object.Offset) + s.offset}
	c.Region, c.Boxes = s.pixels.sizes(1), [2]core.Box{{Origin: s.origin.sizes(1)}}
}

// The methods below need s.mu.

// setPlace records where s lies, and registers that memory for transfers. An image's pitches are in elements.
func (s *mapping) setPlace(p unsafe.Pointer, rowPitch, slicePitch int) {
	m := s.object
	length := int(s.size) / m.Element.Size
	if m.Kind == core.ImageKind {
		length = (s.pixels[2]-1)*slicePitch + (s.pixels[1]-1)*rowPitch + s.pixels[0]*m.PixelSize/m.Element.Size
	}
	s.place = mappedPlace{p, length, rowPitch, slicePitch}
	core.RegisterHost(p, length*m.Element.Size, &s.Ref, &s.transfers)
}

// becomeCopy gives s memory in Go, for a slice that is asked for before the driver has the map.
func (s *mapping) becomeCopy() {
	m := s.object
	size, rowPitch, slicePitch := int(s.size), 0, 0
	if m.Kind == core.ImageKind {
		size, rowPitch = s.pixels.volume()*m.PixelSize, s.pixels[0]*m.PixelSize/m.Element.Size
		if t := ObjectType(m.Type); t == Image2DArray || t == Image3D {
			slicePitch = s.pixels[1] * rowPitch
		}
	}
	if s.isCopy = true; m.Host != 0 { // a map of a UseHostPtr buffer brings the user's slice up to date
		s.setPlace(unsafe.Add(*(*unsafe.Pointer)(unsafe.Pointer(&m.Host)), s.offset), 0, 0)
		return
	}
	words := make([]uint64, size/8+1)
	s.pinner.Pin(&words[0])
	s.setPlace(unsafe.Pointer(&words[0]), rowPitch, slicePitch)
}

func (s *mapping) bytes() uintptr { return uintptr(s.place.length * s.object.Element.Size) }

// transferCopy stands in for the map or the unmap of a copy.
func (s *mapping) transferCopy(c *core.Command, d direction) error {
	if s.access == pick(d, MapOverwrite, MapRead) {
		return core.Marker.Call(c)
	}
	c.Host = driver.HostMemory{Start: s.place.pointer, Size: s.bytes(), Written: d == toHost}
	if s.object.Kind == core.ImageKind {
		return transferImage(c)
	}
	return transferBuffer(c)
}

func callMap(c *core.Command) (err error) {
	s := c.Detail.(*mapping)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isCopy {
		err = s.transferCopy(c, toHost)
	} else {
		err = s.mapInDriver(c)
	}
	s.isMapped = err == nil
	return err
}

func (s *mapping) mapInDriver(c *core.Command) (err error) {
	m, p := s.object, s.place.pointer
	row, slice := &c.Boxes[1].RowPitch, &c.Boxes[1].SlicePitch
	switch {
	case m.Kind == core.SVMKind && c.Queue.Device.Faults.BreaksOnSVMMap: // that device is a CPU, where a map has nothing to do
		err = core.Marker.Call(c)
	case m.Kind == core.SVMKind:
		err = raw.EnqueueSVMMap(c.ID(), c.Blocking(), c.Flags, p, s.size, c.NumWait(), c.Waits(), c.EventOut())
	case m.Kind == core.BufferKind:
		p, err = raw.EnqueueMapBuffer(c.ID(), m.ID(), c.Blocking(), c.Flags, s.offset, s.size, c.NumWait(), c.Waits(), c.EventOut())
	default:
		p, err = raw.EnqueueMapImage(c.ID(), m.ID(), c.Blocking(), c.Flags, &c.Boxes[0].Origin[0], &c.Region[0], row, slice,
			c.NumWait(), c.Waits(), c.EventOut())
		if ObjectType(m.Type) == Image1DArray { // its layers are rows here and slices in C
			*row, *slice = cmp.Or(*slice, *row), 0
		}
	}
	if err != nil {
		return err
	}
	if s.place.pointer == nil {
		s.setPlace(p, int(*row)/m.Element.Size, int(*slice)/m.Element.Size)
	}
	c.Host = driver.HostMemory{Start: p, Size: s.bytes(), Written: true, OfDriver: true}
	return nil
}

func callUnmap(c *core.Command) (err error) {
	s := c.Detail.(*mapping)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case !s.isMapped: // the map has failed
		err = core.Marker.Call(c)
	case s.object.Kind == core.SVMKind && c.Queue.Device.Faults.BreaksOnSVMMap:
		err = core.Marker.Call(c)
	case s.isCopy:
		err = s.transferCopy(c, toDevice)
	case s.object.Kind == core.SVMKind:
		err = raw.EnqueueSVMUnmap(c.ID(), s.place.pointer, c.NumWait(), c.Waits(), c.EventOut())
	default:
		err = raw.EnqueueUnmapMemObject(c.ID(), s.object.ID(), s.place.pointer, c.NumWait(), c.Waits(), c.EventOut())
	}
	s.isMapped = s.isMapped && err != nil
	return err
}
