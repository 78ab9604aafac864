package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
)

func readPNG(file string) (image.Image, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	src, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	// The result has 8 bits in each channel, so a file with 16 may lose the others here.
	narrow := image.NewRGBA(src.Bounds())
	draw.Draw(narrow, narrow.Rect, src, narrow.Rect.Min, draw.Src)
	return narrow, nil
}

func writePNG(file string, im image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, im); err != nil {
		return err
	}
	return os.WriteFile(file, data.Bytes(), 0o666)
}

func chessboard(width, height int) image.Image {
	im := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			light := uint8((x*8/width + y*6/height) % 2)
			im.SetRGBA(x, y, color.RGBA{255 * light, uint8(255 * x / width), uint8(255 * y / height), 255})
		}
	}
	return im
}

// check compares got with a blur of src in Go. Each of the two passes may round
// the other way.
func check(src image.Image, got *image.RGBA, weights []float32) error {
	want := image.NewRGBA(got.Bounds())
	draw.Draw(want, want.Bounds(), src, src.Bounds().Min, draw.Src)
	want = pass(pass(want, weights, 1, 0), weights, 0, 1)
	for i := range want.Pix {
		if off := int(got.Pix[i]) - int(want.Pix[i]); off < -2 || off > 2 {
			x, y := i%want.Stride/4, i/want.Stride
			return fmt.Errorf("pixel (%d, %d) is %v, want %v", x, y, got.At(x, y), want.At(x, y))
		}
	}
	return nil
}

// pass is the kernel in Go.
func pass(src *image.RGBA, weights []float32, dx, dy int) *image.RGBA {
	dst, size := image.NewRGBA(src.Bounds()), src.Bounds().Size()
	for i := range dst.Pix {
		x, y, channel := i%dst.Stride/4, i/dst.Stride, i%4
		var sum float32
		for j, weight := range weights {
			step := j - len(weights)/2
			at := src.PixOffset(min(max(x+step*dx, 0), size.X-1), min(max(y+step*dy, 0), size.Y-1))
			sum += weight * float32(src.Pix[at+channel])
		}
		dst.Pix[i] = uint8(sum + 0.5)
	}
	return dst
}
