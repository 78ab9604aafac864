package memory

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/object"
)

// picture is the pixels of one of package image's types, as they lie in memory.
type picture struct {
	format ImageFormat
	size   image.Point
	pix    []byte // with 16-bit channels in big-endian order
	stride int
	alpha  object.Alpha
}

var (
	gray8, gray16 = ImageFormat{R, UNormInt8}, ImageFormat{R, UNormInt16}
	rgba8, rgba16 = ImageFormat{RGBA, UNormInt8}, ImageFormat{RGBA, UNormInt16}
)

// pictureOf returns p's pixels. If no image format matches how p's type stores them, only the size is set.
func pictureOf(op string, p image.Image) (picture, error) {
	if v := reflect.ValueOf(p); p == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return picture{}, errs.Invalid(op, "the image.Image is nil")
	}
	x := picture{size: p.Bounds().Size()}
	switch p := p.(type) {
	case *image.Gray:
		x.format, x.pix, x.stride = gray8, p.Pix, p.Stride
	case *image.Alpha:
		x.format, x.pix, x.stride = gray8, p.Pix, p.Stride
	case *image.Gray16:
		x.format, x.pix, x.stride = gray16, p.Pix, p.Stride
	case *image.Alpha16:
		x.format, x.pix, x.stride = gray16, p.Pix, p.Stride
	case *image.RGBA:
		x.format, x.pix, x.stride, x.alpha = rgba8, p.Pix, p.Stride, object.Premultiplied
	case *image.NRGBA:
		x.format, x.pix, x.stride, x.alpha = rgba8, p.Pix, p.Stride, object.Straight
	case *image.RGBA64:
		x.format, x.pix, x.stride, x.alpha = rgba16, p.Pix, p.Stride, object.Premultiplied
	case *image.NRGBA64:
		x.format, x.pix, x.stride, x.alpha = rgba16, p.Pix, p.Stride, object.Straight
	default:
		return x, nil
	}
	if x.stride < x.rowBytes() || x.size.X < 0 || x.size.Y < 0 || x.size.Y > 0 && mulAdd(x.size.Y-1, x.stride, x.rowBytes()) > len(x.pix) {
		return x, errs.Invalid(op, "a %T of %d × %d does not fit its Pix of %d bytes, with a Stride of %d", p, x.size.X, x.size.Y, len(x.pix), x.stride)
	}
	return x, nil
}

// sourceOf is pictureOf for a picture that may need converting to 8-bit RGBA.
func sourceOf(op string, p image.Image) (x picture, err error) {
	if x, err = pictureOf(op, p); err != nil || x.format != (ImageFormat{}) {
		return x, err
	}
	switch p.(type) {
	case *image.YCbCr, *image.CMYK:
		x.format = rgba8
		return x, nil
	case *image.NYCbCrA, *image.Paletted:
		x.format, x.alpha = rgba8, object.Straight
		return x, checkFits8Bits(op, p, "draw it on an image.NRGBA64")
	}
	return x, errs.Invalid(op, "a %T is none of package image's types; draw it on one, such as image.NRGBA64", p)
}

func (p picture) rowBytes() int          { return mulAdd(max(p.size.X, 0), p.format.pixelSize(), 0) }
func (p picture) row(y int) []byte       { return p.pix[y*p.stride:][:p.rowBytes()] }
func (p picture) has16BitChannels() bool { return p.format.Type == UNormInt16 }

// isUsableInPlace reports whether a driver can take p's pixels where they are.
func (p picture) isUsableInPlace() bool {
	return p.pix != nil && !p.has16BitChannels() && p.stride%p.format.pixelSize() == 0
}

// hasTranslucentColour reports whether p, which has four channels, has a pixel whose colour depends on
// whether its alpha is premultiplied.
func (p picture) hasTranslucentColour() bool {
	channel := p.format.pixelSize() / 4
	for y := range p.size.Y {
		for pixel := range slices.Chunk(p.row(y), 4*channel) {
			if colour, alpha := pixel[:3*channel], pixel[3*channel:]; slices.Min(alpha) < 0xff && slices.Max(colour) > 0 {
				return true
			}
		}
	}
	return false
}

// copyPixels copies between pictures of one format and size, and exchanges the bytes of 16-bit channels.
func copyPixels(dst, src picture) {
	for y := range src.size.Y {
		to, from := dst.row(y), src.row(y)
		if !src.has16BitChannels() {
			copy(to, from)
			continue
		}
		for i := 0; i+1 < len(from); i += 2 {
			to[i], to[i+1] = from[i+1], from[i]
		}
	}
}

// spareFrames lets a stream of pictures be converted with no garbage.
var spareFrames = sync.Pool{New: func() any { return new(image.RGBA) }}

// spareLike returns a picture of p's format and size, without gaps, whose pixels are in frame. The caller
// gives frame back to spareFrames.
func spareLike(p picture) (_ picture, frame *image.RGBA) {
	frame, p.stride = spareFrames.Get().(*image.RGBA), p.rowBytes()
	p.pix = slices.Grow(frame.Pix[:0], p.stride*p.size.Y)[:p.stride*p.size.Y]
	*frame = image.RGBA{Pix: p.pix, Stride: p.stride, Rect: image.Rectangle{Max: p.size}}
	return p, frame
}

// drawUnpremultiplied fills frame from one of the types that sourceOf converts.
func drawUnpremultiplied(frame *image.RGBA, src image.Image) {
	corner := src.Bounds().Min
	each := func(at func(x, y int) color.NRGBA) {
		for y := range frame.Rect.Max.Y {
			for x := range frame.Rect.Max.X {
				frame.SetRGBA(x, y, color.RGBA(at(corner.X+x, corner.Y+y)))
			}
		}
	}
	switch src := src.(type) {
	case *image.Paletted:
		var palette [256]color.NRGBA
		for i, c := range src.Palette[:min(len(src.Palette), len(palette))] {
			palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
		}
		each(func(x, y int) color.NRGBA { return palette[src.ColorIndexAt(x, y)] })
	case *image.NYCbCrA:
		each(func(x, y int) color.NRGBA {
			c := src.NYCbCrAAt(x, y)
			r, g, b := color.YCbCrToRGB(c.Y, c.Cb, c.Cr)
			return color.NRGBA{r, g, b, c.A}
		})
	default: // it is opaque
		draw.Draw(frame, frame.Rect, src, corner, draw.Src)
	}
}

// UploadPicture makes an [Image2D] from src without losing precision, and waits. src's top left corner is
// at the origin. Kernels use read_imagef and write_imagef on it, with values from 0 to 1.
//
// Alpha stays premultiplied or not, as src has it, so read what a kernel makes of it into a picture of src's
// kind. png.Decode gives an NRGBA for a file with alpha, and [DownloadImage] an RGBA. Move 16-bit pictures only
// with [Image.WritePicture] and [Image.ReadPicture], since their Pix is big-endian and the image is not.
//
//	src's type, in package image          the format
//	Gray, Alpha                           R, UNormInt8
//	Gray16, Alpha16                       R, UNormInt16
//	RGBA, NRGBA                           RGBA, UNormInt8
//	RGBA64, NRGBA64                       RGBA, UNormInt16
//	Paletted, YCbCr, NYCbCrA, CMYK        that of NRGBA, to which it is converted
func UploadPicture(t cl.Target, f Flags, src image.Image) (*Image[uint8], error) {
	p, err := sourceOf(newImageOp, src)
	if err != nil {
		return nil, err
	}
	return upload(t, f, p, func(im *Image[uint8]) error { return im.WritePicture(t, src) })
}

// WritePicture sets all of an [Image2D] from src, and waits. The image must have src's size, and the
// format that [UploadPicture] would give it, or one with the same bits such as [SRGBA] or [UnsignedInt16].
// Repeated calls make no garbage.
func (im *Image[T]) WritePicture(t cl.Target, src image.Image) error {
	p, err := sourceOf(writeImage.Name, src)
	if err == nil {
		err = im.checkPicture(writeImage.Name, p, src)
	}
	switch {
	case err != nil:
		return err
	case p.isUsableInPlace():
		return im.transferPicture(t, toDevice, p)
	}
	spare, frame := spareLike(p)
	defer spareFrames.Put(frame)
	if p.pix == nil {
		drawUnpremultiplied(frame, src)
	} else {
		copyPixels(spare, p)
	}
	return im.transferPicture(t, toDevice, spare)
}

// ReadPicture is the reverse of [Image.WritePicture], for a dst of one of the first eight types that
// [UploadPicture] lists. It converts nothing: an RGBA takes the pixels as premultiplied, and an NRGBA as not.
// If the image's latest picture was of the other kind, a translucent colour is an error.
func (im *Image[T]) ReadPicture(t cl.Target, dst image.Image) error {
	p, err := pictureOf(readImage.Name, dst)
	if err == nil && p.format == (ImageFormat{}) {
		err = errs.Invalid(readImage.Name, "a %T cannot hold an image's pixels as they are; use an image.Gray, Alpha, RGBA or NRGBA, of 8 or 16 bits", dst)
	}
	if err == nil {
		err = im.checkPicture(readImage.Name, p, dst)
	}
	if err != nil {
		return err
	}
	written := object.Alpha(im.image.PictureAlpha.Load())
	isOtherKind := written != object.NoAlpha && written != p.alpha
	if p.isUsableInPlace() && !isOtherKind {
		return im.transferPicture(t, toHost, p)
	}
	spare, frame := spareLike(p)
	defer spareFrames.Put(frame)
	if err := im.transferPicture(t, toHost, spare); err != nil {
		return err
	}
	if isOtherKind && spare.hasTranslucentColour() {
		return errs.Refuse(readImage.Name, cl.ErrImageFormatMismatch, "the image's picture had %s, and in a %T its translucent colours would be wrong; "+
			"give ReadPicture a picture of that kind", alphaNames[written], dst)
	}
	copyPixels(p, spare)
	return nil
}

var alphaNames = map[object.Alpha]string{
	object.Premultiplied: "premultiplied alpha, as an image.RGBA or RGBA64 has",
	object.Straight:      "alpha that is not premultiplied, as an image.NRGBA or NRGBA64 has",
}

// These map an image's order and type to those of a picture that has the same bits.
var (
	sameOrder = map[ChannelOrder]ChannelOrder{R: R, A: R, Luminance: R, Intensity: R, RGBA: RGBA, SRGBA: RGBA}
	sameType  = map[ChannelType]ChannelType{UNormInt8: UNormInt8, UnsignedInt8: UNormInt8, UNormInt16: UNormInt16, UnsignedInt16: UNormInt16}
)

func (im *Image[T]) checkPicture(op string, p picture, given image.Image) error {
	switch d := im.Desc(); {
	case im.state() == nil:
		return errs.Closed(op, core.ImageKind)
	case d.Type != Image2D || (ImageFormat{sameOrder[d.Format.Order], sameType[d.Format.Type]}) != p.format:
		return errs.Refuse(op, cl.ErrImageFormatMismatch, "it is a %v of %v, and a %T needs a %v of %v", d.Type, d.Format, given, Image2D, p.format)
	case d.Width != p.size.X || d.Height != p.size.Y:
		return errs.Invalid(op, "the image has %d × %d pixels, and the picture %d × %d", d.Width, d.Height, p.size.X, p.size.Y)
	}
	return nil
}

// transferPicture moves p, whose stride is a whole number of pixels, and so of elements.
func (im *Image[T]) transferPicture(t cl.Target, d direction, p picture) error {
	size := im.image.Element.Size
	err := im.transfer(t, d, core.Blocking, Region{RowPitch: p.stride / size}, unsafe.Slice((*T)(unsafe.Pointer(&p.pix[0])), len(p.pix)/size))
	if err == nil && d == toDevice {
		im.image.PictureAlpha.Store(int32(p.alpha))
	}
	return err
}

// checkFits8Bits refuses a picture that has a colour which 8 bits for each channel cannot hold.
func checkFits8Bits(op string, p image.Image, cure string) error {
	refuse := func(where string) error {
		return errs.Refuse(op, cl.ErrImageFormatMismatch, "%s of the %T has more than 8 bits in a channel, which would be lost; %s", where, p, cure)
	}
	switch p := p.(type) {
	case *image.Gray, *image.Alpha, *image.RGBA, *image.NRGBA, *image.YCbCr, *image.NYCbCrA, *image.CMYK:
		return nil
	case *image.Paletted:
		if slices.ContainsFunc(p.Palette, needs16Bits) {
			return refuse("the palette")
		}
		return nil
	}
	bounds := p.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if needs16Bits(p.At(x, y)) {
				return refuse(fmt.Sprintf("pixel (%d, %d)", x, y))
			}
		}
	}
	return nil
}

// needs16Bits reports whether c has a 16-bit channel whose two bytes differ, and which 8 bits therefore
// cannot hold.
func needs16Bits(c color.Color) bool {
	var channels [4]uint16
	switch c := c.(type) {
	case color.Gray16:
		channels[0] = c.Y
	case color.Alpha16:
		channels[0] = c.A
	case color.RGBA64:
		channels = [4]uint16{c.R, c.G, c.B, c.A}
	case color.NRGBA64:
		channels = [4]uint16{c.R, c.G, c.B, c.A}
	}
	return slices.ContainsFunc(channels[:], func(v uint16) bool { return v%0x101 != 0 })
}
