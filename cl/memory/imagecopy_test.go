package memory_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

// copyCase is a region of an image, and a place in a buffer, that differ in one way from the
// whole of each. Mesa gets some of these wrong, and PoCL crashes on one.
type copyCase struct {
	name   string
	region memory.Region
	offset int  // in the buffer, in pixels
	sub    bool // the buffer is a part of another
}

// eachCopy calls f for each case and type of image, whose part is the case's region.
func eachCopy(t *testing.T, f func(t *testing.T, it *imageTest, tc copyCase)) {
	for _, tc := range []copyCase{
		{name: "whole"},
		{name: "narrow", region: memory.Region{Width: 2}},
		{name: "origin", region: memory.Region{X: 1}},
		{name: "offset", offset: 1},
		{name: "sub-buffer", sub: true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if tc.sub && check.Disguised() {
				check.Skip(t, "under another name, PoCL gets no workaround for its crash")
			}
			eachImage(t, func(t *testing.T, it *imageTest) {
				it.part, it.inPart = tc.region, nil
				for i := range it.pixels {
					if x := i % 4; x >= tc.region.X && (tc.region.Width == 0 || x < tc.region.Width) {
						it.inPart = append(it.inPart, i)
					}
				}
				f(t, it, tc)
			})
		})
	}
}

// buffer returns one that holds pixels at tc's offset, and its parent, which has guards round them.
// all tells what the parent holds with other pixels in their place.
func (tc copyCase) buffer(t *testing.T, it *imageTest, pixels []pixel) (b, parent *memory.Buffer[pixel], all func([]pixel) []pixel) {
	start := 0
	if tc.sub {
		start = 256 // aligned for any device
	}
	guards := func(n int) []pixel { return slices.Repeat([]pixel{{-1, -1, -1, -1}}, n) }
	all = func(pixels []pixel) []pixel { return slices.Concat(guards(start+tc.offset), pixels, guards(512)) }
	b = check.Buffer(t, it.c, all(pixels)...)
	if parent = b; tc.sub {
		b = check.Get(parent.Sub(0, start, parent.Len()-start))(t)
	}
	return b, parent, all
}

func otherPixels(n int) (pixels []pixel) {
	for i := range n {
		pixels = append(pixels, pixel{float32(100 + i), 7, 8, 9})
	}
	return pixels
}

func TestCopyImageToBufferInEachWay(t *testing.T) {
	eachCopy(t, func(t *testing.T, it *imageTest, tc copyCase) {
		b, parent, all := tc.buffer(t, it, otherPixels(len(it.inPart)))
		check.OK(t, it.im.EnqueueCopyToBuffer(it.q, it.part, b, tc.offset))
		check.Holds(t, it.q, parent, all(it.partPixels())...)
	})
}

func TestCopyBufferToImageInEachWay(t *testing.T) {
	eachCopy(t, func(t *testing.T, it *imageTest, tc copyCase) {
		pixels := otherPixels(len(it.inPart))
		b, _, _ := tc.buffer(t, it, pixels)
		check.OK(t, it.im.EnqueueCopyFromBuffer(it.q, it.part, b, tc.offset))
		it.holds(t, pixels)
	})
}

// An image that lies in a buffer takes other paths through a driver.
func TestCopiesOfImagesInBuffers(t *testing.T) {
	const width, pitch = 4, 256 // a multiple of any device's pitch alignment
	for _, d := range []memory.ImageDesc{{Type: memory.Image1DBuffer, Height: 1}, {Type: memory.Image2D, Height: 2, RowPitch: pitch}} {
		for _, way := range []string{"to a buffer", "from a buffer", "to an image", "from an image"} {
			t.Run(fmt.Sprint(d.Type, "/", way), func(t *testing.T) {
				c, q := check.Queue(t, nil)
				stored, others := otherPixels(2*pitch), make([]pixel, (width-1)*d.Height)
				storage, b := check.Buffer(t, c, stored...), check.Buffer(t, c, others...)
				d.Format, d.Width, d.Buffer = floats, width, storage
				im := check.Get(memory.NewImage[pixel](c, 0, d))(t)
				plain := newImage(t, c, memory.ImageDesc{Type: memory.Image2D, Format: floats, Width: width - 1, Height: d.Height}, others)
				part := memory.Region{X: 1}
				switch way {
				case "to a buffer":
					check.OK(t, errors.Join(im.EnqueueCopyToBuffer(q, part, b, 0), b.Read(q, 0, others)))
				case "from a buffer":
					check.OK(t, im.EnqueueCopyFromBuffer(q, part, b, 0))
				case "to an image":
					check.OK(t, errors.Join(plain.EnqueueCopy(q, memory.Region{}, im, part), plain.Read(q, memory.Region{}, others)))
				case "from an image":
					check.OK(t, im.EnqueueCopy(q, part, plain, memory.Region{}))
				}
				got := make([]pixel, len(others))
				check.OK(t, im.Read(q, part, got))
				check.Computed(t, got, others...)
			})
		}
	}
}

// Mesa takes rows for one run of bytes if there are as many of them as bytes in their pitch.
func TestCopyRectAsHighAsItsPitch(t *testing.T) {
	c, q := check.Queue(t, nil)
	src, dst := check.Buffer(t, c, check.Count[uint8](20)...), check.Buffer(t, c, make([]uint8, 16)...)
	r := memory.Rect{Width: 2, Height: 4, Src: memory.Layout{X: 1, Y: 1, RowPitch: 4}, Dst: memory.Layout{RowPitch: 4}}
	check.OK(t, dst.EnqueueCopyRect(q, r, src))
	check.Holds(t, q, dst, 5, 6, 0, 0, 9, 10, 0, 0, 13, 14, 0, 0, 17, 18, 0, 0)
}
