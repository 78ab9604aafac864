package memory

import (
	"image"
	"image/draw"
	"reflect"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
)

// goFormat is the format of an [image.RGBA].
var goFormat = ImageFormat{RGBA, UNormInt8}

// UploadImage makes an [Image2D] of src's pixels, with its top left corner at the
// origin, and waits. The format is [RGBA] and [UNormInt8] with alpha
// premultiplied, as in an [image.RGBA]; src is converted if it is anything else.
func UploadImage(t cl.Target, f Flags, src image.Image) (*Image[uint8], error) {
	q, _, _, err := command.Parts(t, newImageOp)
	if err != nil {
		return nil, err
	}
	s, err := core.Hold(core.QueueOf(q), newImageOp, core.QueueKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	if v := reflect.ValueOf(src); src == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return nil, errs.Invalid(newImageOp, "the image.Image is nil")
	}
	bounds := src.Bounds()
	im, err := createImage[uint8](s.Context, f, ImageDesc{Type: Image2D, Format: goFormat, Width: bounds.Dx(), Height: bounds.Dy()}, nil)
	if err != nil {
		return nil, err
	}
	rgba, ok := src.(*image.RGBA)
	if !ok || rgba.Stride%goFormat.pixelSize() != 0 {
		rgba = image.NewRGBA(bounds)
		draw.Draw(rgba, bounds, src, bounds.Min, draw.Src)
	}
	if err := im.Write(t, Region{RowPitch: rgba.Stride}, rgba.Pix); err != nil {
		_ = im.Close()
		return nil, err
	}
	return im, nil
}

// DownloadImage reads an [Image2D] of the format that [UploadImage] makes, and waits.
func DownloadImage(t cl.Target, src *Image[uint8]) (*image.RGBA, error) {
	d := src.Desc()
	if src.state() != nil && (d.Type != Image2D || d.Format != goFormat) {
		return nil, errs.Refuse("clEnqueueReadImage", cl.ErrImageFormatMismatch, "it is a %v of %v, not a %v of %v", d.Type, d.Format, Image2D, goFormat)
	}
	dst := image.NewRGBA(image.Rect(0, 0, d.Width, d.Height))
	if err := src.Read(t, Region{}, dst.Pix); err != nil {
		return nil, err
	}
	return dst, nil
}
