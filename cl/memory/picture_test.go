package memory_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// picture is any of package image's types that has Pix.
type picture interface {
	draw.Image
	SubImage(image.Rectangle) image.Image
}

func pixOf(p image.Image) []byte { return reflect.ValueOf(p).Elem().FieldByName("Pix").Bytes() }

func picturesOfEachType(r image.Rectangle) []picture {
	return []picture{
		image.NewGray(r), image.NewAlpha(r), image.NewGray16(r), image.NewAlpha16(r),
		image.NewRGBA(r), image.NewNRGBA(r), image.NewRGBA64(r), image.NewNRGBA64(r),
	}
}

func TestPicturesKeepTheirBits(t *testing.T) {
	_, q := check.Queue(t, nil)
	whole, part := image.Rect(-2, 1, 9, 8), image.Rect(0, 2, 5, 5)
	results, random := picturesOfEachType(whole), rand.NewChaCha8([32]byte{})
	for i, src := range picturesOfEachType(whole) {
		t.Run(fmt.Sprintf("%T", src), func(t *testing.T) {
			_, _ = random.Read(pixOf(src))
			from, to := src.SubImage(part), results[i].SubImage(part)
			im := check.Get(memory.UploadPicture(q, 0, from))(t)
			check.OK(t, im.ReadPicture(q, to))
			check.NeedResults(t)
			blank := picturesOfEachType(whole)[i].At(whole.Min.X, whole.Min.Y)
			for y := whole.Min.Y; y < whole.Max.Y; y++ {
				for x := whole.Min.X; x < whole.Max.X; x++ {
					want := blank
					if image.Pt(x, y).In(part) {
						want = src.At(x, y)
					}
					if got := results[i].At(x, y); got != want {
						t.Fatalf("pixel (%d, %d) is %v, want %v", x, y, got, want)
					}
				}
			}
		})
	}
}

func TestKernelSeesSixteenBits(t *testing.T) {
	c, q := check.Queue(t, nil)
	src := image.NewGray16(image.Rect(0, 0, 2, 1))
	src.SetGray16(0, 0, color.Gray16{1000})
	src.SetGray16(1, 0, color.Gray16{1023})
	im, out := check.Get(memory.UploadPicture(q, 0, src))(t), check.Buffer[int32](t, c, 0, 0)
	check.Fails(t, check.Err(memory.UploadImage(q, 0, src)), cl.ErrImageFormatMismatch, "pixel (0, 0)", "UploadPicture")
	k := check.Kernel(t, c, `kernel void k(read_only image2d_t im, global int *out) {
		int x = get_global_id(0);
		out[x] = round(65535 * read_imagef(im, (int2)(x, 0)).x);
	}`)
	check.OK(t, k.Enqueue(q, kernel.Global(2), im, out))
	check.Holds(t, q, out, 1000, 1023)

	// An image of the user's own may have other elements.
	own := check.Get(memory.NewImage[uint16](c, 0, memory.ImageDesc{
		Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.R, Type: memory.UnsignedInt16}, Width: 2, Height: 1,
	}))(t)
	got := make([]uint16, 2)
	check.OK(t, own.WritePicture(q, src))
	check.OK(t, own.Read(q, memory.Region{}, got))
	check.Computed(t, got, 1000, 1023)

	src.SetGray16(0, 0, color.Gray16{0x0303}) // these lose nothing
	src.SetGray16(1, 0, color.Gray16{0xffff})
	narrow := check.Get(memory.DownloadImage(q, check.Get(memory.UploadImage(q, 0, src))(t)))(t)
	check.Computed(t, narrow.Pix, 3, 3, 3, 255, 255, 255, 255, 255)
}

func TestConvertedPictures(t *testing.T) {
	_, q := check.Queue(t, nil)
	r := image.Rect(3, 3, 5, 4)
	paletted, withAlpha, cmyk := image.NewPaletted(r, color.Palette{color.NRGBA{9, 8, 7, 1}, color.White}), image.NewNYCbCrA(r, 0), image.NewCMYK(r)
	paletted.Pix[1], cmyk.Pix[4] = 1, 255
	withAlpha.Y, withAlpha.Cb, withAlpha.Cr, withAlpha.A = []byte{50, 200}, []byte{128, 128}, []byte{128, 128}, []byte{1, 0}
	for src, want := range map[image.Image][]byte{
		paletted: {9, 8, 7, 1, 255, 255, 255, 255}, cmyk: {255, 255, 255, 255, 0, 255, 255, 255},
		withAlpha: {50, 50, 50, 1, 200, 200, 200, 0}, &withAlpha.YCbCr: {50, 50, 50, 255, 200, 200, 200, 255},
	} {
		got := image.NewNRGBA(r)
		check.OK(t, check.Get(memory.UploadPicture(q, 0, src))(t).ReadPicture(q, got))
		check.Computed(t, got.Pix, want...)
	}
}

func TestAlphaKeepsItsKind(t *testing.T) {
	_, q := check.Queue(t, nil)
	check.NeedResults(t)
	r := image.Rect(0, 0, 2, 1)
	for _, pair := range [][2]draw.Image{
		{image.NewNRGBA(r), image.NewRGBA(r)}, {image.NewRGBA(r), image.NewNRGBA(r)},
		{image.NewNRGBA64(r), image.NewRGBA64(r)}, {image.NewRGBA64(r), image.NewNRGBA64(r)},
		{image.NewPaletted(r, color.Palette{color.Transparent, color.White, color.NRGBA{200, 100, 50, 128}}), image.NewRGBA(r)},
	} {
		src, dst := pair[0], pair[1]
		src.Set(0, 0, color.White) // this and the clear pixel are the same in both kinds
		im := check.Get(memory.UploadPicture(q, 0, src))(t)
		check.OK(t, im.ReadPicture(q, dst))
		src.Set(1, 0, color.NRGBA{200, 100, 50, 128})
		check.OK(t, im.WritePicture(q, src))
		check.Fails(t, im.ReadPicture(q, dst), cl.ErrImageFormatMismatch, "premultiplied", fmt.Sprintf("in a %T", dst))
		got := []color.Color{color.RGBA64Model.Convert(dst.At(0, 0)), color.RGBA64Model.Convert(dst.At(1, 0))}
		check.Equal[color.Color](t, got, color.RGBA64{0xffff, 0xffff, 0xffff, 0xffff}, color.RGBA64{})
	}

	straight := &image.NRGBA{Pix: []byte{200, 100, 50, 128, 0, 0, 0, 0}, Stride: 8, Rect: r}
	im := check.Get(memory.UploadImage(q, 0, straight))(t)
	check.Fails(t, im.ReadPicture(q, straight), cl.ErrImageFormatMismatch, "had premultiplied alpha")
	check.OK(t, im.WritePicture(q, straight))
	check.Fails(t, check.Err(memory.DownloadImage(q, im)), cl.ErrImageFormatMismatch, "not premultiplied")
}

func TestBadPictures(t *testing.T) {
	_, q := check.Queue(t, nil)
	r := image.Rect(0, 0, 2, 2)
	im := check.Get(memory.UploadPicture(q, 0, image.NewGray(r)))(t)
	check.Fails(t, im.WritePicture(q, image.NewGray16(r)), cl.ErrImageFormatMismatch, "*image.Gray16", "CL_UNORM_INT16")
	check.Fails(t, im.ReadPicture(q, image.NewRGBA(r)), cl.ErrImageFormatMismatch, "*image.RGBA")
	check.Fails(t, im.ReadPicture(q, image.NewGray(r.Inset(-1))), cl.ErrInvalidValue, "4 × 4")
	check.Fails(t, im.ReadPicture(q, image.NewCMYK(r)), cl.ErrInvalidValue, "*image.CMYK")
	check.Fails(t, im.WritePicture(q, &image.Gray{Pix: make([]byte, 3), Stride: 2, Rect: r}), cl.ErrInvalidValue, "3 bytes")
	check.Fails(t, im.WritePicture(q, (*image.Gray)(nil)), cl.ErrInvalidValue, "nil")
	check.Fails(t, im.WritePicture(q, image.White), cl.ErrInvalidValue, "*image.Uniform")
	check.Fails(t, check.Err(memory.UploadPicture(q, 0, image.NewPaletted(r, color.Palette{color.Gray16{1000}}))), cl.ErrImageFormatMismatch, "palette")
}

func TestFramesMakeNoGarbage(t *testing.T) {
	if check.Driver() == "intel" {
		check.Skip(t, "its waiters stay out of clWaitForEvents, for which each wait allocates")
	}
	_, q := check.Queue(t, nil)
	r := image.Rect(0, 0, 16, 16)
	for src, dst := range map[image.Image]image.Image{
		image.NewGray16(r): image.NewGray16(r), image.NewNRGBA(r): image.NewNRGBA(r), image.NewYCbCr(r, 0): image.NewRGBA(r),
	} {
		im := check.Get(memory.UploadPicture(q, 0, src))(t)
		check.NoAllocations(t, q.Device(), func() {
			check.OK(t, im.WritePicture(q, src))
			check.OK(t, im.ReadPicture(q, dst))
		})
	}
}

// takes reports whether the host may see an RGBA image of this type as elements of type T.
func takes[T any](t *testing.T, c *cl.Context, q *cl.Queue, channel memory.ChannelType) bool {
	d := memory.ImageDesc{Type: memory.Image2D, Format: memory.ImageFormat{Order: memory.RGBA, Type: channel}, Width: 1, Height: 1}
	im, data := check.Get(memory.NewImage[T](c, 0, d))(t), make([]T, 16) // for kernels alone, any T will do
	if im.Write(q, memory.Region{}, data) == nil {
		return true
	}
	for _, err := range []error{
		im.Write(q, memory.Region{}, data), im.Read(q, memory.Region{}, data), check.Err(im.Map(q, memory.MapRead, memory.Region{})),
		im.EnqueueCopyFromBuffer(q, memory.Region{}, check.Buffer(t, c, data...), 0), check.Err(memory.NewImageFrom(c, 0, d, data)),
	} {
		check.Fails(t, err, cl.ErrImageFormatMismatch, channel.String(), "make it an Image[")
	}
	return false
}

func TestElementsMustSuitTheFormat(t *testing.T) {
	c, q := check.Queue(t, nil)
	check.Equal(t, []bool{
		takes[float32](t, c, q, memory.HalfFloat), takes[float32](t, c, q, memory.UNormInt8), takes[[4]float32](t, c, q, memory.SignedInt32),
		takes[float64](t, c, q, memory.Float), takes[int32](t, c, q, memory.Float), takes[cl.Half](t, c, q, memory.UNormInt16),
	}, false, false, false, false, false, false)
	check.Equal(t, []bool{
		takes[cl.Half](t, c, q, memory.HalfFloat), takes[uint16](t, c, q, memory.HalfFloat), takes[byte](t, c, q, memory.Float),
		takes[uint32](t, c, q, memory.UNormInt8), takes[[4]float32](t, c, q, memory.Float), takes[uint32](t, c, q, memory.SignedInt32),
	}, true, true, true, true, true, true)
}
