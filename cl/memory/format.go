package memory

import (
	"cmp"
	"fmt"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/elem"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// ChannelOrder says which channels a pixel has (cl_channel_order).
type ChannelOrder uint32

// The channel orders.
const (
	R         ChannelOrder = raw.R         // CL_R
	A         ChannelOrder = raw.A         // CL_A
	RG        ChannelOrder = raw.RG        // CL_RG
	RA        ChannelOrder = raw.RA        // CL_RA
	RGB       ChannelOrder = raw.RGB       // CL_RGB
	RGBA      ChannelOrder = raw.RGBA      // CL_RGBA
	BGRA      ChannelOrder = raw.BGRA      // CL_BGRA
	ARGB      ChannelOrder = raw.ARGB      // CL_ARGB
	ABGR      ChannelOrder = raw.ABGR      // CL_ABGR
	Intensity ChannelOrder = raw.INTENSITY // CL_INTENSITY
	Luminance ChannelOrder = raw.LUMINANCE // CL_LUMINANCE
	Depth     ChannelOrder = raw.DEPTH     // CL_DEPTH
	Rx        ChannelOrder = raw.Rx        // CL_Rx
	RGx       ChannelOrder = raw.RGx       // CL_RGx
	RGBx      ChannelOrder = raw.RGBx      // CL_RGBx
	SRGB      ChannelOrder = raw.SRGB      // CL_sRGB
	SRGBx     ChannelOrder = raw.SRGBx     // CL_sRGBx
	SRGBA     ChannelOrder = raw.SRGBA     // CL_sRGBA
	SBGRA     ChannelOrder = raw.SBGRA     // CL_sBGRA
)

var channelOrders = map[ChannelOrder]struct {
	name     string
	channels int
}{
	R:         {"CL_R", 1},
	A:         {"CL_A", 1},
	RG:        {"CL_RG", 2},
	RA:        {"CL_RA", 2},
	RGB:       {"CL_RGB", 3},
	RGBA:      {"CL_RGBA", 4},
	BGRA:      {"CL_BGRA", 4},
	ARGB:      {"CL_ARGB", 4},
	ABGR:      {"CL_ABGR", 4},
	Intensity: {"CL_INTENSITY", 1},
	Luminance: {"CL_LUMINANCE", 1},
	Depth:     {"CL_DEPTH", 1},
	Rx:        {"CL_Rx", 2},
	RGx:       {"CL_RGx", 3},
	RGBx:      {"CL_RGBx", 4},
	SRGB:      {"CL_sRGB", 3},
	SRGBx:     {"CL_sRGBx", 4},
	SRGBA:     {"CL_sRGBA", 4},
	SBGRA:     {"CL_sBGRA", 4},
}

// String returns the C name of o.
func (o ChannelOrder) String() string {
	return cmp.Or(channelOrders[o].name, fmt.Sprintf("%#x", uint32(o)))
}

// ChannelType says how a channel is stored (cl_channel_type).
type ChannelType uint32

// The channel types.
const (
	SNormInt8        ChannelType = raw.SNORM_INT8         // CL_SNORM_INT8
	SNormInt16       ChannelType = raw.SNORM_INT16        // CL_SNORM_INT16
	UNormInt8        ChannelType = raw.UNORM_INT8         // CL_UNORM_INT8
	UNormInt16       ChannelType = raw.UNORM_INT16        // CL_UNORM_INT16
	UNormShort565    ChannelType = raw.UNORM_SHORT_565    // CL_UNORM_SHORT_565
	UNormShort555    ChannelType = raw.UNORM_SHORT_555    // CL_UNORM_SHORT_555
	UNormInt101010   ChannelType = raw.UNORM_INT_101010   // CL_UNORM_INT_101010
	UNormInt101010_2 ChannelType = raw.UNORM_INT_101010_2 // CL_UNORM_INT_101010_2
	SignedInt8       ChannelType = raw.SIGNED_INT8        // CL_SIGNED_INT8
	SignedInt16      ChannelType = raw.SIGNED_INT16       // CL_SIGNED_INT16
	SignedInt32      ChannelType = raw.SIGNED_INT32       // CL_SIGNED_INT32
	UnsignedInt8     ChannelType = raw.UNSIGNED_INT8      // CL_UNSIGNED_INT8
	UnsignedInt16    ChannelType = raw.UNSIGNED_INT16     // CL_UNSIGNED_INT16
	UnsignedInt32    ChannelType = raw.UNSIGNED_INT32     // CL_UNSIGNED_INT32
	HalfFloat        ChannelType = raw.HALF_FLOAT         // CL_HALF_FLOAT
	Float            ChannelType = raw.FLOAT              // CL_FLOAT
)

var channelTypes = map[ChannelType]struct {
	name   string
	scalar string // the OpenCL C type that stores a channel
	size   int
	packed bool // size is that of all channels together
}{
	SNormInt8:        {"CL_SNORM_INT8", "char", 1, false},
	SNormInt16:       {"CL_SNORM_INT16", "short", 2, false},
	UNormInt8:        {"CL_UNORM_INT8", "uchar", 1, false},
	UNormInt16:       {"CL_UNORM_INT16", "ushort", 2, false},
	UNormShort565:    {"CL_UNORM_SHORT_565", "ushort", 2, true},
	UNormShort555:    {"CL_UNORM_SHORT_555", "ushort", 2, true},
	UNormInt101010:   {"CL_UNORM_INT_101010", "uint", 4, true},
	UNormInt101010_2: {"CL_UNORM_INT_101010_2", "uint", 4, true},
	SignedInt8:       {"CL_SIGNED_INT8", "char", 1, false},
	SignedInt16:      {"CL_SIGNED_INT16", "short", 2, false},
	SignedInt32:      {"CL_SIGNED_INT32", "int", 4, false},
	UnsignedInt8:     {"CL_UNSIGNED_INT8", "uchar", 1, false},
	UnsignedInt16:    {"CL_UNSIGNED_INT16", "ushort", 2, false},
	UnsignedInt32:    {"CL_UNSIGNED_INT32", "uint", 4, false},
	HalfFloat:        {"CL_HALF_FLOAT", "half", 2, false},
	Float:            {"CL_FLOAT", "float", 4, false},
}

// String returns the C name of t.
func (t ChannelType) String() string {
	return cmp.Or(channelTypes[t].name, fmt.Sprintf("%#x", uint32(t)))
}

// ImageFormat is the layout of a pixel (cl_image_format).
type ImageFormat struct {
	Order ChannelOrder
	Type  ChannelType
}

// String returns, for example, "CL_RGBA/CL_UNORM_INT8".
func (f ImageFormat) String() string { return f.Order.String() + "/" + f.Type.String() }

func (f ImageFormat) c() raw.ImageFormat {
	return raw.ImageFormat{ImageChannelOrder: uint32(f.Order), ImageChannelDataType: uint32(f.Type)}
}

// pixelSize returns the bytes in a pixel, or 0 for a format of an extension.
func (f ImageFormat) pixelSize() int {
	t := channelTypes[f.Type]
	if t.packed {
		return t.size
	}
	return t.size * channelOrders[f.Order].channels
}

// ImageFormats lists the formats that images of this type and these flags can have in c
// (clGetSupportedImageFormats).
func ImageFormats(c *cl.Context, f Flags, t ObjectType) ([]ImageFormat, error) {
	const op = "clGetSupportedImageFormats"
	s, err := core.Hold(core.State(c), op, core.ContextKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return imageFormats(op, s.Context, f, t)
}

func imageFormats(op string, c *core.Context, f Flags, t ObjectType) ([]ImageFormat, error) {
	if _, ok := imageLimits[t]; !ok {
		return nil, errs.Invalid(op, "%v is not a type of image, such as memory.Image2D", t)
	}
	if err := cmp.Or(f.check(op, svmOnly), needImages(op, c)); err != nil {
		return nil, err
	}
	access := cmp.Or(f&(kernelAccess|raw.MEM_KERNEL_READ_AND_WRITE), ReadWrite)
	list, err := query.List(func(n uint32, list *raw.ImageFormat, count *uint32) error {
		return raw.GetSupportedImageFormats(c.ID, uint64(access), uint32(t), n, list, count)
	})
	var formats []ImageFormat
	for _, format := range list {
		formats = append(formats, formatOf(format))
	}
	return formats, err
}

func formatOf(f raw.ImageFormat) ImageFormat {
	return ImageFormat{ChannelOrder(f.ImageChannelOrder), ChannelType(f.ImageChannelDataType)}
}

func needImages(op string, c *core.Context) error {
	return c.AnyDevice(func(d *core.Device) error {
		return core.Offers[uint32](d, op, "images", clversion.V12, raw.DEVICE_IMAGE_SUPPORT, 0)
	})
}

// checkElements refuses a transfer if the image m's element type does not match its channels, since
// nothing converts between them.
func checkElements(op string, m *object.Memory) error {
	format, scalar := formatOf(m.Format), elem.Builtin{Scalar: m.Element.Scalar, Width: 1}
	channel := channelTypes[format.Type]
	want := elem.Builtin{Scalar: channel.scalar, Width: 1}
	isInteger := func(b elem.Builtin) bool { return b.Scalar != "half" && b.Scalar != "float" && b.Scalar != "double" }
	switch size := scalar.Size(); {
	case scalar == want, size <= 1, channel.scalar == "": // bytes, a struct of several types, or an extension's format
		return nil
	case isInteger(scalar) && (isInteger(want) || scalar.Scalar[0] == 'u') && (size == want.Size() || size == m.PixelSize):
		return nil
	}
	return errs.Refuse(op, cl.ErrImageFormatMismatch, "the image's elements are %v, and nothing converts those to or from %v; make it an Image[%s]",
		m.Element.Type, format, want.GoType())
}
