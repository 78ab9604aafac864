package memory

import (
	"cmp"
	"fmt"
	"slices"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Image is a grid of pixels that kernels read through a sampler, or write (cl_mem). On the host, a pixel
// is one or more elements of type T. For example, a pixel with the order RGBA and the type Float is four
// float32, or one [4]float32. Nothing is converted, so for a transfer the elements must be of the
// channels' own type, or integers that hold their bits, or bytes.
type Image[T any] struct {
	_     [0]*T
	image *object.Memory
}

// AnyImage is an [*Image] of any element type.
type AnyImage interface {
	Object

	isImage()
}

func (*Image[T]) isImage() {}

func (im *Image[T]) state() *object.Memory {
	if im == nil {
		return nil
	}
	return im.image
}

// ImageDesc is the type, the format and the size of an image (cl_image_desc and
// cl_image_format).
type ImageDesc struct {
	Type   ObjectType
	Format ImageFormat
	// The size in pixels. The layers of an array are its last dimension: Height
	// for Image1DArray and Depth for Image2DArray. A dimension that the type
	// lacks is 0 or 1.
	Width, Height, Depth int
	// The distance in elements from one row to the next, and from one slice to the next, in the data of
	// NewImageFrom or in Buffer; 0 if there are no gaps. In a Buffer, a row takes a multiple of
	// CL_DEVICE_IMAGE_PITCH_ALIGNMENT pixels.
	RowPitch, SlicePitch int
	// Buffer is the storage of an Image1DBuffer, or of an Image2D if the device has
	// cl_khr_image2d_from_buffer.
	Buffer Object
}

// imageLimits holds the query for the largest size of each dimension of each type.
var imageLimits = map[ObjectType][]uint32{
	Image1D:       {raw.DEVICE_IMAGE2D_MAX_WIDTH},
	Image1DBuffer: {raw.DEVICE_IMAGE_MAX_BUFFER_SIZE},
	Image1DArray:  {raw.DEVICE_IMAGE2D_MAX_WIDTH, raw.DEVICE_IMAGE_MAX_ARRAY_SIZE},
	Image2D:       {raw.DEVICE_IMAGE2D_MAX_WIDTH, raw.DEVICE_IMAGE2D_MAX_HEIGHT},
	Image2DArray:  {raw.DEVICE_IMAGE2D_MAX_WIDTH, raw.DEVICE_IMAGE2D_MAX_HEIGHT, raw.DEVICE_IMAGE_MAX_ARRAY_SIZE},
	Image3D:       {raw.DEVICE_IMAGE3D_MAX_WIDTH, raw.DEVICE_IMAGE3D_MAX_HEIGHT, raw.DEVICE_IMAGE3D_MAX_DEPTH},
}

const newImageOp = "clCreateImage"

// NewImage makes the image that d describes (clCreateImage). Its pixels start as zeros, as with
// [NewBuffer], unless d.Buffer stores them. A format that [ImageFormats] does not list is
// [errors.ErrUnsupported].
func NewImage[T any](c *cl.Context, f Flags, d ImageDesc) (*Image[T], error) {
	return newImage[T](c, f, d, nil)
}

// NewImageFrom makes an image that holds a copy of data or, with [UseHostPtr], uses data itself as its
// storage (clCreateImage). data must include the gap after the last row.
func NewImageFrom[T any](c *cl.Context, f Flags, d ImageDesc, data []T) (*Image[T], error) {
	if len(data) == 0 || d.Buffer != nil {
		return nil, errs.Invalid(newImageOp, "it needs data, and no Buffer")
	}
	return newImage(c, f, d, data)
}

func newImage[T any](c *cl.Context, f Flags, d ImageDesc, data []T) (*Image[T], error) {
	s, err := core.Hold(core.State(c), newImageOp, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return createImage(s.Context, f, d, data)
}

func createImage[T any](c *core.Context, f Flags, d ImageDesc, data []T) (_ *Image[T], err error) {
	m := &object.Memory{Type: uint32(d.Type), Format: d.Format.c(), PixelSize: d.Format.pixelSize()}
	if m.Element, err = elementDividing[T](newImageOp, "pixel", m.PixelSize); err != nil {
		return nil, err
	}

	var desc raw.ImageDesc
	length := len(data)
	if d.Buffer != nil {
		b, err := core.Hold(d.Buffer.state(), newImageOp, core.BufferKind)
		if err != nil {
			return nil, err
		}
		defer b.Drop()
		if err := checkImageBuffer(c, d.Type, b); err != nil {
			return nil, err
		}
		length, desc.MemObject = b.Size/m.Element.Size, b.ID()
		if owner := b.Owner(); owner.Guard > 0 && owner.Raw == b.Raw && c.Devices[0].Faults.RefusesSubBufferImage {
			if desc.MemObject, err = aliasOf(owner); err != nil {
				return nil, err
			}
			defer raw.ReleaseMemObject(desc.MemObject) //nolint:errcheck // the image has it by then
		}
		f |= cmp.Or(f&kernelAccess, Flags(b.Flags)&kernelAccess)
	} else if d.Type == Image1DBuffer {
		return nil, errs.Refuse(newImageOp, cl.ErrInvalidImageDescriptor, "%v needs a Buffer", d.Type)
	}
	if m.Extent, err = d.check(c, f); err != nil {
		return nil, err
	}
	var p placement
	switch {
	case d.Buffer != nil:
		p, err = d.placeInBuffer(c, m, length)
	case data != nil:
		p, err = d.place(m, "data", length)
		err = cmp.Or(checkElements(newImageOp, m), err)
		switch faults := &c.Devices[0].Faults; {
		case err != nil:
		case faults.IgnoresImagePitches:
			data, p, err = withoutGaps(m, f, data, p)
		case faults.IgnoresHostSlicePitch && f&UseHostPtr != 0 && p.slicePitch != m.Extent[1]*p.rowPitch:
			err = errs.Unsupported(newImageOp, "with UseHostPtr, this driver ignores the slice pitch; leave no gap between slices")
		}
	case d.RowPitch != 0 || d.SlicePitch != 0:
		err = errs.Refuse(newImageOp, cl.ErrInvalidImageDescriptor, "pitches need data or a Buffer")
	}
	if err != nil {
		return nil, err
	}
	if d.Type != Image1DBuffer {
		desc.ImageRowPitch, desc.ImageSlicePitch = p.imagePitches(m)
	}

	desc.ImageType = m.Type
	for i, field := range extentFields(&desc) {
		*field = uintptr(m.Extent[i])
	}
	host := unsafe.Pointer(cval.First(data))
	id, f, err := create(newImageOp, c, f, host, d.Buffer != nil, func(flags uint64) (raw.Mem, error) {
		id, err := raw.CreateImage(c.ID, flags, &m.Format, &desc, host)
		if err != nil && d.Buffer != nil && d.Type == Image2D {
			err = p.explainPitch(c, m, err)
		}
		return id, err
	})
	if err != nil {
		return nil, err
	}
	m.Flags = uint64(f)
	if own(m, core.ImageKind, c, id, stateOf(d.Buffer)); d.Buffer == nil {
		checker.Track(m, contentsOf(f&^Uninitialized, host, false))
	}
	return &Image[T]{image: m}, nil
}

// extentFields returns the fields of d that hold its type's dimensions.
func extentFields(d *raw.ImageDesc) []*uintptr {
	t := ObjectType(d.ImageType)
	fields := []*uintptr{&d.ImageWidth, &d.ImageHeight, &d.ImageDepth}[:len(imageLimits[t])]
	if t == Image1DArray || t == Image2DArray {
		fields[len(fields)-1] = &d.ImageArraySize
	}
	return fields
}

// check refuses a format or a size that c does not support. It returns the size, with 1 for unused dimensions.
func (d ImageDesc) check(c *core.Context, f Flags) (box, error) {
	formats, err := imageFormats(newImageOp, c, f, d.Type)
	if err != nil {
		return box{}, err
	}
	if !slices.Contains(formats, d.Format) || d.Format.pixelSize() == 0 {
		err := errs.Unsupported(newImageOp, "the format %v for %v", d.Format, d.Type)
		return box{}, fmt.Errorf("%w: %w", err, cl.ErrImageFormatNotSupported)
	}
	size := box{d.Width, d.Height, d.Depth}
	limits := imageLimits[d.Type]
	for i, n := range size {
		if i >= len(limits) && n == 0 {
			size[i] = 1
		} else if n < 1 || i >= len(limits) && n > 1 {
			return size, errs.Refuse(newImageOp, cl.ErrInvalidImageSize, "%d × %d × %d is no size for %v", d.Width, d.Height, d.Depth, d.Type)
		}
	}
	err = c.AnyDevice(func(device *core.Device) error {
		for i, key := range limits {
			limit, err := query.Scalar[int](device.Ask(key))
			if err == nil && size[i] > limit {
				err = errs.Refuse(newImageOp, cl.ErrInvalidImageSize, "a dimension of %d pixels exceeds the %d of %s", size[i], limit, device.Name)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return size, cmp.Or(err, c.CheckSize(newImageOp, size.volume(), d.Format.pixelSize()))
}

func (b box) volume() int { return mulAdd(mulAdd(b[0], b[1], 0), b[2], 0) }

func checkImageBuffer(c *core.Context, t ObjectType, b *object.Memory) error {
	if err := c.Owns(newImageOp, &b.Ref); err != nil {
		return err
	}
	if b.Kind != core.BufferKind || t != Image1DBuffer && t != Image2D {
		return errs.Refuse(newImageOp, cl.ErrInvalidImageDescriptor, "a %v cannot be stored in a %s", t, b.Kind)
	}
	return c.AnyDevice(func(d *core.Device) error {
		// Only in OpenCL 2.x is this a core feature, which needs no extension.
		if t == Image2D && !d.Has("cl_khr_image2d_from_buffer") && (d.Version < clversion.V20 || d.Version >= clversion.V30) {
			return errs.Unsupported(newImageOp, "%s does not offer cl_khr_image2d_from_buffer", d.Name)
		}
		return nil
	})
}

// ImageFromRaw returns a handle of an image that C or package raw made, for the caller to close
// (clRetainMemObject). A pixel must be a whole number of elements.
func ImageFromRaw[T any](id raw.Mem) (*Image[T], error) {
	ask := func(key uint32) query.Func { return query.Of(raw.GetImageInfo, id, key) }
	m, err := ownRaw(id, core.ImageKind, func(m *object.Memory) error {
		desc := raw.ImageDesc{ImageType: m.Type}
		var errs [7]error
		desc.ImageWidth, errs[0] = query.Scalar[uintptr](ask(raw.IMAGE_WIDTH))
		desc.ImageHeight, errs[1] = query.Scalar[uintptr](ask(raw.IMAGE_HEIGHT))
		desc.ImageDepth, errs[2] = query.Scalar[uintptr](ask(raw.IMAGE_DEPTH))
		desc.ImageArraySize, errs[3] = query.Scalar[uintptr](ask(raw.IMAGE_ARRAY_SIZE))
		m.Format, errs[4] = query.Scalar[raw.ImageFormat](ask(raw.IMAGE_FORMAT))
		m.PixelSize, errs[5] = query.Scalar[int](ask(raw.IMAGE_ELEMENT_SIZE))
		m.Element, errs[6] = elementDividing[T]("FromRaw", "pixel", m.PixelSize)
		m.Extent = box{1, 1, 1}
		for i, field := range extentFields(&desc) {
			m.Extent[i] = int(*field)
		}
		return cmp.Or(errs[:]...)
	})
	if err != nil {
		return nil, err
	}
	return &Image[T]{image: m}, nil
}

// Desc returns the type, format and size, with 1 for dimensions that the type lacks.
func (im *Image[T]) Desc() ImageDesc {
	m := im.state()
	if m == nil {
		return ImageDesc{}
	}
	return ImageDesc{Type: ObjectType(m.Type), Format: formatOf(m.Format), Width: m.Extent[0], Height: m.Extent[1], Depth: m.Extent[2]}
}

// Control lends the driver's handle to f, for package raw or a C library (cl_mem). It is
// valid until f returns.
func (im *Image[T]) Control(f func(raw.Mem) error) error {
	return core.Control(core.RefOf(im.state()), core.ImageKind, f)
}

// Close releases the image (clReleaseMemObject). Commands that use it still run.
func (im *Image[T]) Close() error { return core.RefOf(im.state()).Close() }
