package memory_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

type pixel = [4]float32

var floats = memory.ImageFormat{Order: memory.RGBA, Type: memory.Float}

// imageCases has each type of image, with a kernel's type and last coordinate for it.
var imageCases = []struct {
	memory.ImageDesc
	cType, corner string
}{
	{memory.ImageDesc{Type: memory.Image1D, Width: 4, Height: 1, Depth: 1}, "image1d_t", "3"},
	{memory.ImageDesc{Type: memory.Image1DBuffer, Width: 4, Height: 1, Depth: 1}, "image1d_buffer_t", "3"},
	{memory.ImageDesc{Type: memory.Image1DArray, Width: 4, Height: 3, Depth: 1}, "image1d_array_t", "(int2)(3,2)"},
	{memory.ImageDesc{Type: memory.Image2D, Width: 4, Height: 3, Depth: 1}, "image2d_t", "(int2)(3,2)"},
	{memory.ImageDesc{Type: memory.Image2DArray, Width: 4, Height: 3, Depth: 3}, "image2d_array_t", "(int4)(3,2,2,0)"},
	{memory.ImageDesc{Type: memory.Image3D, Width: 4, Height: 3, Depth: 3}, "image3d_t", "(int4)(3,2,2,0)"},
}

// imageTest is an image of numbered pixels, and the part of it that lies past the
// first column, row and slice.
type imageTest struct {
	c      *cl.Context
	q      *cl.Queue
	im     *memory.Image[pixel]
	pixels []pixel
	part   memory.Region
	inPart []int // indexes in pixels
	cType  string
	corner string
}

func newImage(t *testing.T, c *cl.Context, d memory.ImageDesc, pixels []pixel) *memory.Image[pixel] {
	t.Helper()
	if d.Type == memory.Image1DBuffer {
		d.Buffer = check.Buffer(t, c, pixels...)
		return check.Get(memory.NewImage[pixel](c, 0, d))(t)
	}
	return check.Get(memory.NewImageFrom(c, 0, d, pixels))(t)
}

func eachImage(t *testing.T, f func(*testing.T, *imageTest)) {
	for _, tc := range imageCases {
		t.Run(tc.cType, func(t *testing.T) {
			it := &imageTest{cType: tc.cType, corner: tc.corner, part: memory.Region{X: 1, Y: min(1, tc.Height-1), Z: min(1, tc.Depth-1)}}
			it.c, it.q = check.Queue(t, nil)
			for i := range 4 * tc.Height * tc.Depth {
				it.pixels = append(it.pixels, pixel{float32(i), 1, 2, 3})
				if i%4 >= it.part.X && i/4%tc.Height >= it.part.Y && i/4/tc.Height >= it.part.Z {
					it.inPart = append(it.inPart, i)
				}
			}
			tc.Format = floats
			it.im = newImage(t, it.c, tc.ImageDesc, it.pixels)
			check.Equal(t, []memory.ImageDesc{it.im.Desc()}, tc.ImageDesc)
			f(t, it)
		})
	}
}

func (it *imageTest) partPixels() (part []pixel) {
	for _, i := range it.inPart {
		part = append(part, it.pixels[i])
	}
	return part
}

// holds checks the whole image once its part has been set to the pixels given.
func (it *imageTest) holds(t *testing.T, part []pixel) {
	t.Helper()
	want, got := slices.Clone(it.pixels), make([]pixel, len(it.pixels))
	for j, i := range it.inPart {
		want[i] = part[j]
	}
	check.OK(t, it.im.Read(it.q, memory.Region{}, got))
	check.Computed(t, got, want...)
}

func TestImageReadAndWrite(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		part := make([]pixel, len(it.inPart))
		check.Fails(t, it.im.Read(it.q, it.part, part[1:]), cl.ErrInvalidValue, "outside the slice")
		check.Fails(t, it.im.Read(it.q, memory.Region{X: 1, Width: 4}, part), cl.ErrInvalidValue, "outside the image")
		check.OK(t, errors.Join(it.im.EnqueueRead(it.q, it.part, part), it.q.Finish()))
		check.Computed(t, part, it.partPixels()...)

		// Write the part from where it lies in a whole image.
		changed := slices.Clone(it.pixels)
		for j, i := range it.inPart {
			part[j][1] = -1
			changed[i] = part[j]
		}
		pitched := it.part
		pitched.RowPitch, pitched.SlicePitch = 4, 4*it.im.Desc().Height
		check.OK(t, it.im.EnqueueWrite(it.q, pitched, changed[it.inPart[0]:]))
		it.holds(t, part)
	})
}

func TestImageFill(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		check.OK(t, it.im.EnqueueFill(it.q, it.part, [4]float64{0.5, 6, 7, 8}))
		it.holds(t, slices.Repeat([]pixel{{0.5, 6, 7, 8}}, len(it.inPart)))
	})
}

func TestImageCopy(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		blank := newImage(t, it.c, it.im.Desc(), make([]pixel, len(it.pixels)))
		check.OK(t, it.im.EnqueueCopy(it.q, it.part, blank, it.part))
		check.Fails(t, it.im.EnqueueCopy(it.q, memory.Region{}, it.im, it.part), cl.ErrMemCopyOverlap)
		it.holds(t, make([]pixel, len(it.inPart)))
	})
}

func TestImageCopyWithBuffer(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		b := check.Buffer(t, it.c, make([]pixel, len(it.inPart)+1)...)
		check.OK(t, it.im.EnqueueCopyToBuffer(it.q, it.part, b, 1))
		check.Fails(t, it.im.EnqueueCopyToBuffer(it.q, it.part, b, 2), cl.ErrInvalidValue)
		shifted := append([]pixel{{}}, it.partPixels()...)
		check.Holds(t, it.q, b, shifted...)
		check.OK(t, it.im.EnqueueCopyFromBuffer(it.q, it.part, b, 0))
		it.holds(t, shifted)
	})
}

func TestImageMap(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		m := check.Get(it.im.Map(it.q, memory.MapReadWrite, it.part))(t)
		row, slice := m.Pitches()
		rows, want := it.im.Desc().Height-it.part.Y, it.partPixels()
		for j := range want {
			p := &m.Slice()[j%3+j/3%rows*row+j/3/rows*slice]
			check.Computed(t, []pixel{*p}, want[j])
			p[3], want[j][3] = 9, 9
		}
		check.OK(t, m.Close())
		it.holds(t, want)
	})
}

func TestImageAsArgument(t *testing.T) {
	eachImage(t, func(t *testing.T, it *imageTest) {
		k := check.Kernel(t, it.c, `kernel void k(read_only `+it.cType+` im, global float4 *out) { *out = read_imagef(im, `+it.corner+`); }`)
		out := check.Buffer(t, it.c, pixel{})
		var adopted *memory.Image[float32]
		check.OK(t, it.im.Control(func(id raw.Mem) error {
			adopted = check.Get(memory.ImageFromRaw[float32](id))(t)
			return nil
		}))
		check.Equal(t, []memory.ImageDesc{adopted.Desc()}, it.im.Desc())
		check.OK(t, k.Enqueue(it.q, kernel.Global(1), adopted, out))
		check.Holds(t, it.q, out, it.pixels[len(it.pixels)-1])

		other := memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1, Height: 1}
		if it.im.Desc().Type == other.Type {
			other.Type = memory.Image1D
		}
		check.Fails(t, k.SetArg(0, check.Get(memory.NewImage[pixel](it.c, 0, other))(t)), cl.ErrInvalidArgValue, it.cType, other.Type.String())
		check.Fails(t, k.SetArg(0, out), cl.ErrInvalidArgValue)
	})
}

func TestImageFromBuffer2D(t *testing.T) {
	c, q := check.Queue(t, nil)
	const pitch = 1024
	b := check.Buffer(t, c, check.Count[float32](2*pitch)...)
	im := check.Get(memory.NewImage[float32](c, 0, memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1, Height: 2, RowPitch: pitch, Buffer: b}))(t)
	check.OK(t, b.Close())
	got := make([]float32, 8)
	check.OK(t, im.Read(q, memory.Region{}, got))
	check.Computed(t, got, 0, 1, 2, 3, pitch, pitch+1, pitch+2, pitch+3)

	// A device may take any pitch. One that does not has its rule named.
	odd, err := memory.NewImage[float32](c, 0, memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 3, Height: 2, Buffer: check.Buffer(t, c, make([]float32, 24)...)})
	if check.OK(t, odd.Close()); err != nil && !strings.Contains(err.Error(), "RowPitch must be a multiple of") {
		t.Error(err)
	}
}

func TestBadImages(t *testing.T) {
	c, _ := check.Queue(t, nil)
	if formats := check.Get(memory.ImageFormats(c, memory.ReadOnly, memory.Image2D))(t); !slices.Contains(formats, floats) {
		t.Errorf("%v is not among %v", floats, formats)
	}
	for _, tc := range []struct {
		d    memory.ImageDesc
		want error
	}{
		{memory.ImageDesc{Type: memory.TypeBuffer, Format: floats, Width: 1}, cl.ErrInvalidValue},
		{memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1}, cl.ErrInvalidImageSize},
		{memory.ImageDesc{Type: memory.Image1D, Format: floats, Width: 1, Height: 2}, cl.ErrInvalidImageSize},
		{memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1 << 32, Height: 1 << 32}, cl.ErrInvalidImageSize},
		{memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 2, Height: 2}, cl.ErrInvalidValue},
		{memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1, Height: 2, RowPitch: 8}, cl.ErrInvalidValue},
		{memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 1, Height: 2, RowPitch: 5}, cl.ErrInvalidValue},
		{memory.ImageDesc{Type: memory.Image1DBuffer, Format: floats, Width: 1}, cl.ErrInvalidImageDescriptor},
		{memory.ImageDesc{Type: memory.Image1D, Format: memory.ImageFormat{Order: memory.SRGB, Type: memory.Float}, Width: 1}, errors.ErrUnsupported},
		{memory.ImageDesc{Type: memory.Image1D, Width: 1}, cl.ErrImageFormatNotSupported},
	} {
		check.Fails(t, check.Err(memory.NewImageFrom(c, 0, tc.d, make([]float32, 12))), tc.want)
	}
}

func TestFillIntegerChannels(t *testing.T) {
	c, q := check.Queue(t, nil)
	format := memory.ImageFormat{Order: memory.RGBA, Type: memory.SignedInt8}
	im := check.Get(memory.NewImage[int8](c, 0, memory.ImageDesc{Type: memory.Image2D, Format: format, Width: 1, Height: 1}))(t)
	check.OK(t, im.EnqueueFill(q, memory.Region{}, [4]float64{-128, 127, 0, 5}))
	check.Fails(t, im.EnqueueFill(q, memory.Region{}, [4]float64{128}), cl.ErrInvalidValue, "CL_SIGNED_INT8", "128")
	got := make([]int8, 4)
	check.OK(t, im.Read(q, memory.Region{}, got))
	check.Computed(t, got, -128, 127, 0, 5)
}

func TestSampler(t *testing.T) {
	c, q := check.Queue(t, nil)
	im := newImage(t, c, memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: 2, Height: 1}, []pixel{{2}, {4}})
	k := check.Kernel(t, c, `kernel void k(read_only image2d_t im, sampler_t s, float x, global float *out) {
		*out = read_imagef(im, s, (float2)(x, 0.5f)).x;
	}`)
	out := check.Buffer[float32](t, c, 0)
	for _, tc := range []struct {
		o       *memory.SamplerOptions
		x, want float32
	}{
		{nil, 7, 0},
		{&memory.SamplerOptions{Addressing: memory.AddressClampToEdge}, 7, 4},
		{&memory.SamplerOptions{Addressing: memory.AddressClampToEdge, Filter: memory.FilterLinear}, 1, 3},
		{&memory.SamplerOptions{NormalizedCoords: true, Addressing: memory.AddressRepeat}, 1.25, 2},
	} {
		check.OK(t, check.Get(memory.NewSampler(c, tc.o))(t).Control(func(id raw.Sampler) error {
			return k.Enqueue(q, kernel.Global(1), im, check.Get(memory.SamplerFromRaw(id))(t), tc.x, out)
		}))
		check.Holds(t, q, out, tc.want)
	}
	check.Fails(t, check.Err(memory.NewSampler(c, &memory.SamplerOptions{Addressing: memory.AddressRepeat})), cl.ErrInvalidValue, "NormalizedCoords")
}

func TestGoImages(t *testing.T) {
	_, q := check.Queue(t, nil)
	bounds, part := image.Rect(-2, 3, 6, 10), image.Rect(1, 5, 6, 10)
	rgba, nrgba, gray := image.NewRGBA(bounds), image.NewNRGBA(bounds), image.NewGray(bounds)
	for _, pix := range [][]byte{rgba.Pix, nrgba.Pix, gray.Pix} {
		copy(pix, check.Count[byte](len(pix)))
	}
	for _, src := range []image.Image{rgba, rgba.SubImage(part), nrgba.SubImage(part), gray.SubImage(part)} {
		got := check.Get(memory.DownloadImage(q, check.Get(memory.UploadImage(q, memory.ReadOnly, src))(t)))(t)
		check.Equal(t, []image.Rectangle{got.Rect}, src.Bounds().Sub(src.Bounds().Min))
		for i := range got.Rect.Dx() * got.Rect.Dy() {
			p := image.Pt(i%got.Rect.Dx(), i/got.Rect.Dx())
			from := p.Add(src.Bounds().Min)
			if want := color.RGBAModel.Convert(src.At(from.X, from.Y)); got.At(p.X, p.Y) != want && check.Computes() {
				t.Fatalf("%T at %v: got %v, want %v", src, p, got.At(p.X, p.Y), want)
			}
		}
	}
	for _, src := range []image.Image{rgba.SubImage(image.Rectangle{}), image.White} {
		check.Fails(t, check.Err(memory.UploadImage(q, 0, src)), cl.ErrInvalidImageSize)
	}
}

// Gaps between rows and slices are respected, also where there is only one of them.
func TestImagePitches(t *testing.T) {
	const width, row = 3, 256 // a multiple of any device's pitch alignment
	for _, storage := range []string{"copy", "host", "buffer"} {
		for _, d := range []memory.ImageDesc{
			{Type: memory.Image1D, Height: 1, Depth: 1}, {Type: memory.Image1DArray, Height: 1, Depth: 1}, {Type: memory.Image1DArray, Height: 2, Depth: 1},
			{Type: memory.Image2D, Height: 1, Depth: 1}, {Type: memory.Image2D, Height: 2, Depth: 1},
			{Type: memory.Image2DArray, Height: 1, Depth: 1}, {Type: memory.Image2DArray, Height: 2, Depth: 1}, {Type: memory.Image2DArray, Height: 1, Depth: 2},
			{Type: memory.Image3D, Height: 1, Depth: 2}, {Type: memory.Image3D, Height: 2, Depth: 2},
		} {
			if storage == "buffer" && d.Type != memory.Image2D {
				continue
			}
			t.Run(fmt.Sprintf("%s/%v/%dx%d", storage, d.Type, d.Height, d.Depth), func(t *testing.T) {
				c, q := check.Queue(t, nil)
				d.Format, d.Width, d.RowPitch, d.SlicePitch = floats, width, row, row*(d.Height+1)
				if d.Type != memory.Image2DArray && d.Type != memory.Image3D {
					d.SlicePitch = 0
				}
				data := make([]pixel, row*(d.Height+1)*d.Depth)
				var want []pixel
				for i := range data {
					data[i][0] = float32(i)
					if i%row < width && i/row%(d.Height+1) < d.Height {
						want = append(want, data[i])
					}
				}
				var im *memory.Image[pixel]
				switch storage {
				case "copy":
					im = check.Get(memory.NewImageFrom(c, 0, d, data))(t)
				case "host":
					im = check.Get(memory.NewImageFrom(c, memory.UseHostPtr, d, data))(t)
				case "buffer":
					d.Buffer = check.Buffer(t, c, data...)
					im = check.Get(memory.NewImage[pixel](c, 0, d))(t)
				}
				got := make([]pixel, len(want))
				check.OK(t, im.Read(q, memory.Region{}, got))
				check.Computed(t, got, want...)

				// And those of a transfer.
				gaps, back := memory.Region{RowPitch: d.RowPitch, SlicePitch: d.SlicePitch}, make([]pixel, len(data))
				check.OK(t, im.Read(q, gaps, back))
				for _, p := range want {
					check.Computed(t, back[int(p[0]):][:1], p)
				}
			})
		}
	}
}
