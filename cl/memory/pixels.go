package memory

import (
	"cmp"
	"encoding/binary"
	"math"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// Region is a box of pixels, in the dimensions of [ImageDesc] (the origin and region
// arguments of the commands on images). The zero Region is the whole image.
type Region struct {
	X, Y, Z              int
	Width, Height, Depth int // 0 means up to the image's edge

	// For reads and writes, the distance in elements from one row to the next, and from one slice to the
	// next, in the host's memory; 0 if there are no gaps.
	RowPitch, SlicePitch int
}

// within checks that r lies within the image m, and that c's device supports images.
func (r Region) within(c *core.Command, m *object.Memory) (origin, size box, err error) {
	if r.RowPitch < 0 || r.SlicePitch < 0 {
		return origin, size, errs.Invalid(c.Op, "the region %+v has a negative pitch", r)
	}
	origin, size = box{r.X, r.Y, r.Z}, box{r.Width, r.Height, r.Depth}
	for i, extent := range m.Extent {
		size[i] = cmp.Or(size[i], extent-origin[i])
		if origin[i] < 0 || size[i] < 1 || size[i] > extent-origin[i] {
			return origin, size, errs.Invalid(c.Op, "the region %+v is outside the image of %d × %d × %d", r, m.Extent[0], m.Extent[1], m.Extent[2])
		}
	}
	return origin, size, core.Offers[uint32](c.Queue.Device, c.Op, "images", clversion.V12, raw.DEVICE_IMAGE_SUPPORT, 0)
}

// useRegion makes the pixels of r in m c's next operand and box.
func useRegion(c *core.Command, m *object.Memory, access core.Access, r Region) (origin, size box, err error) {
	if err := c.Use(core.RefOf(m), core.ImageKind, access); err != nil {
		return origin, size, err
	}
	origin, size, err = r.within(c, m)
	c.Region, c.Boxes[len(c.Operands)-1] = size.sizes(1), core.Box{Origin: origin.sizes(1)}
	if err == nil {
		c.Covers(uintptr(size.volume() * m.PixelSize))
	}
	return origin, size, err
}

// useOnDevice is useRegion for a copy or a fill.
func useOnDevice(c *core.Command, m *object.Memory, access core.Access, r Region) (origin, size box, err error) {
	origin, size, err = useRegion(c, m, access, r)
	if err == nil && ObjectType(m.Type) == Image1DBuffer && c.Queue.Device.Faults.CrashesOnBufferImage {
		err = errs.Unsupported(c.Op, "this version of PoCL crashes on a %v; use its buffer", Image1DBuffer)
	}
	return origin, size, err
}

// useInCopy is useOnDevice for a copy.
func useInCopy(c *core.Command, m *object.Memory, access core.Access, r Region) (origin, size box, err error) {
	origin, size, err = useOnDevice(c, m, access, r)
	if err == nil && c.Queue.Device.Faults.MiscopiesImageInBuffer && (m.Parent != nil || ObjectType(m.Type) == Image1DBuffer) {
		err = errs.Unsupported(c.Op, "rusticl miscopies an image that a buffer stores; copy that buffer")
	}
	return origin, size, err
}

// placePixels checks that a box of m's pixels fits the length elements of what.
func placePixels(op, what string, m *object.Memory, size box, rowPitch, slicePitch, length int) (placement, error) {
	perPixel := m.PixelSize / m.Element.Size
	if rowPitch%perPixel != 0 {
		return placement{}, errs.Invalid(op, "a row pitch of %d is not a whole number of pixels of %d elements", rowPitch, perPixel)
	}
	size[0] *= perPixel
	return Layout{RowPitch: rowPitch, SlicePitch: slicePitch}.place(op, what, size, length)
}

// imagePitches returns p's pitches in bytes, as C wants them for the type of m.
func (p placement) imagePitches(m *object.Memory) (row, slice uintptr) {
	row = uintptr(p.rowPitch * m.Element.Size)
	switch ObjectType(m.Type) {
	case Image1DArray: // its layers are rows here and slices in C
		return row, row
	case Image2DArray, Image3D:
		return row, uintptr(p.slicePitch * m.Element.Size)
	}
	return row, 0
}

// Read stores the pixels of r in dst, and waits (clEnqueueReadImage).
func (im *Image[T]) Read(t cl.Target, r Region, dst []T) error {
	return im.transfer(t, toHost, core.Blocking, r, dst)
}

// EnqueueRead is [Image.Read] without the wait. It owns dst until it has ended.
func (im *Image[T]) EnqueueRead(t cl.Target, r Region, dst []T) error {
	return im.transfer(t, toHost, core.Async, r, dst)
}

// Write sets the pixels of r from src, and waits (clEnqueueWriteImage).
func (im *Image[T]) Write(t cl.Target, r Region, src []T) error {
	return im.transfer(t, toDevice, core.Blocking, r, src)
}

// EnqueueWrite is [Image.Write] without the wait. It owns src until it has ended.
func (im *Image[T]) EnqueueWrite(t cl.Target, r Region, src []T) error {
	return im.transfer(t, toDevice, core.Async, r, src)
}

func (im *Image[T]) transfer(t cl.Target, d direction, mode core.Mode, r Region, host []T) error {
	return command.Run(t, pick(d, readImage, writeImage), mode, func(c *core.Command) error {
		m := im.state()
		_, size, err := useRegion(c, m, d.onObject(), r)
		if err != nil {
			return err
		}
		inHost, err := placePixels(c.Op, "slice", m, size, r.RowPitch, r.SlicePitch, len(host))
		if err = cmp.Or(checkElements(c.Op, m), err); err != nil {
			return err
		}
		useSlice(c, d, host[:inHost.end])
		c.Boxes[1].RowPitch, c.Boxes[1].SlicePitch = inHost.imagePitches(m)
		return nil
	})
}

// EnqueueCopy copies the region from of src to the region to of im (clEnqueueCopyImage). A size of 0 in to
// means the same as in from. The formats must be the same, and the regions must not overlap.
func (im *Image[T]) EnqueueCopy(t cl.Target, to Region, src *Image[T], from Region) error {
	return command.Run(t, copyImage, core.Async, func(c *core.Command) error {
		srcOrigin, size, err := useInCopy(c, src.state(), core.Reads, from)
		if err != nil {
			return err
		}
		to.Width, to.Height, to.Depth = cmp.Or(to.Width, size[0]), cmp.Or(to.Height, size[1]), cmp.Or(to.Depth, size[2])
		dstOrigin, dstSize, err := useInCopy(c, im.state(), core.Writes, to)
		if err != nil {
			return err
		}
		overlaps := src.image.Raw == im.image.Raw
		for i := range size {
			gap := dstOrigin[i] - srcOrigin[i]
			overlaps = overlaps && max(gap, -gap) < size[i]
		}
		switch {
		case dstSize != size:
			return errs.Invalid(c.Op, "the regions have the sizes %v and %v", size, dstSize)
		case src.image.Format != im.image.Format:
			return errs.Refuse(c.Op, cl.ErrImageFormatMismatch, "the formats are %v and %v", src.Desc().Format, im.Desc().Format)
		case overlaps:
			return errs.Refuse(c.Op, cl.ErrMemCopyOverlap, "the regions at %v and %v overlap", srcOrigin, dstOrigin)
		}
		return nil
	})
}

// EnqueueCopyToBuffer stores the pixels of r, without gaps, at off in dst
// (clEnqueueCopyImageToBuffer).
func (im *Image[T]) EnqueueCopyToBuffer(t cl.Target, r Region, dst *Buffer[T], off int) error {
	return im.copyWithBuffer(t, copyImageToBuffer, r, core.Reads, dst, off, core.Writes)
}

// EnqueueCopyFromBuffer sets the pixels of r from src, where they start at off and have no gaps
// (clEnqueueCopyBufferToImage).
func (im *Image[T]) EnqueueCopyFromBuffer(t cl.Target, r Region, src *Buffer[T], off int) error {
	return im.copyWithBuffer(t, copyBufferToImage, r, core.Writes, src, off, core.Reads)
}

func (im *Image[T]) copyWithBuffer(t cl.Target, op *core.Operation, r Region, onImage core.Access, b *Buffer[T], off int, onBuffer core.Access) error {
	return command.Run(t, op, core.Async, func(c *core.Command) error {
		m := im.state()
		_, size, err := useInCopy(c, m, onImage, r)
		if err != nil {
			return err
		}
		if err := checkElements(c.Op, m); err != nil {
			return err
		}
		if r.RowPitch != 0 || r.SlicePitch != 0 {
			return errs.Invalid(c.Op, "a copy with a buffer has no pitches")
		}
		if err := useSpan(c, b.state(), core.BufferKind, onBuffer, off, size.volume()*m.PixelSize/m.Element.Size); err != nil {
			return err
		}
		if off != 0 && op == copyImageToBuffer && c.Queue.Device.Faults.DoublesCopyOffset {
			return errs.Unsupported(c.Op, "this version of rusticl misplaces a copy at an offset in a buffer; copy to the start of one, or of a Sub")
		}
		return nil
	})
}

// EnqueueFill sets the pixels of r to a colour, given as red, green, blue and alpha
// (clEnqueueFillImage). Normalised channels run from 0, or −1, to 1; integer channels take
// whole numbers that they can hold.
func (im *Image[T]) EnqueueFill(t cl.Target, r Region, color [4]float64) error {
	return command.Run(t, fillImage, core.Async, func(c *core.Command) error {
		if _, _, err := useOnDevice(c, im.state(), core.Writes, r); err != nil {
			return err
		}
		channel := im.Desc().Format.Type
		c.Pattern = c.Pattern[:0]
		for _, v := range color {
			bits, ok := channel.fillValue(v)
			if !ok {
				return errs.Invalid(c.Op, "a channel of %v cannot hold %v", channel, v)
			}
			c.Pattern = binary.NativeEndian.AppendUint32(c.Pattern, bits)
		}
		return nil
	})
}

// fillValue returns the bits of v as the float, int or uint that t is filled from.
func (t ChannelType) fillValue(v float64) (bits uint32, ok bool) {
	values := float64(int(1) << (8 * channelTypes[t].size))
	switch t {
	case SignedInt8, SignedInt16, SignedInt32:
		return uint32(int32(v)), v == math.Trunc(v) && -values/2 <= v && v < values/2
	case UnsignedInt8, UnsignedInt16, UnsignedInt32:
		return uint32(v), v == math.Trunc(v) && 0 <= v && v < values
	}
	return math.Float32bits(float32(v)), true
}

// Map makes the pixels of r available as a slice, and waits (clEnqueueMapImage).
// [Mapping.Pitches] tells how they are laid out.
func (im *Image[T]) Map(t cl.Target, access Access, r Region) (*Mapping[T], error) {
	return im.mapRegion(t, core.Blocking, access, r)
}

// EnqueueMap is [Image.Map] without the wait.
func (im *Image[T]) EnqueueMap(t cl.Target, access Access, r Region) (*Mapping[T], error) {
	return im.mapRegion(t, core.Async, access, r)
}

func (im *Image[T]) mapRegion(t cl.Target, mode core.Mode, access Access, r Region) (*Mapping[T], error) {
	m := im.state()
	return newMapping[T](t, mapImage, mode, m, core.ImageKind, access, func(c *core.Command, s *mapping) (err error) {
		s.origin, s.pixels, err = r.within(c, m)
		return cmp.Or(checkElements(c.Op, m), err)
	})
}
