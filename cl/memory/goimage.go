package memory

import (
	"errors"
	"image"
	"image/draw"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/command"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/object"
)

// UploadImage is like [UploadPicture], but always makes the same format: [RGBA] and [UNormInt8] with
// premultiplied alpha, as in an [image.RGBA]. Any other src is converted, or refused if it has 16-bit
// colours that 8 bits cannot hold.
func UploadImage(t cl.Target, f Flags, src image.Image) (*Image[uint8], error) {
	p, err := pictureOf(newImageOp, src)
	if err != nil {
		return nil, err
	}
	p.format, p.alpha = rgba8, object.Premultiplied
	return upload(t, f, p, func(im *Image[uint8]) error {
		if rgba, ok := src.(*image.RGBA); ok {
			return im.WritePicture(t, rgba)
		}
		if err := checkFits8Bits(newImageOp, src, "use UploadPicture, or first draw it on an image.RGBA"); err != nil {
			return err
		}
		spare, frame := spareLike(p)
		defer spareFrames.Put(frame)
		draw.Draw(frame, frame.Rect, src, src.Bounds().Min, draw.Src)
		return im.transferPicture(t, toDevice, spare)
	})
}

// upload makes an image of p's format and size for t's queue, and has write set its pixels.
func upload(t cl.Target, f Flags, p picture, write func(*Image[uint8]) error) (*Image[uint8], error) {
	q, _, _, err := command.Parts(t, newImageOp)
	if err != nil {
		return nil, err
	}
	s, err := core.Hold(core.QueueOf(q), newImageOp, core.QueueKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	im, err := createImage[uint8](s.Context, f, ImageDesc{Type: Image2D, Format: p.format, Width: p.size.X, Height: p.size.Y}, nil)
	if err != nil {
		return nil, err
	}
	if err := write(im); err != nil {
		return nil, errors.Join(err, im.Close())
	}
	return im, nil
}

// DownloadImage reads an [Image2D] of the format that [UploadImage] makes, with premultiplied alpha, and
// waits. [Image.ReadPicture] reads other formats, and into an existing image.Image.
func DownloadImage(t cl.Target, src *Image[uint8]) (*image.RGBA, error) {
	d := src.Desc()
	dst := image.NewRGBA(image.Rect(0, 0, d.Width, d.Height))
	if err := src.ReadPicture(t, dst); err != nil {
		return nil, err
	}
	return dst, nil
}
