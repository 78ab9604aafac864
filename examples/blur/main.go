// Blur applies a Gaussian blur to a PNG file on the default device, and checks the
// result against the same blur in Go.
//
//	go run examples/blur -in photo.png -out blurred.png -sigma 4
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"image"
	"log"
	"math"
	"os"
	"path/filepath"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/program"
)

//go:embed blur.cl
var source string

func main() {
	in := flag.String("in", "", "the PNG `file` to read (default a chessboard)")
	out := flag.String("out", filepath.Join(os.TempDir(), "blurred.png"), "the PNG `file` to write")
	sigma := flag.Float64("sigma", 3, "the standard deviation, in pixels")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*in, *out, *sigma); err != nil {
		log.Fatal("blur: ", err)
	}
}

func run(in, out string, sigma float64) error {
	if !(sigma >= 0.1 && sigma <= 100) {
		return fmt.Errorf("sigma is %v, and must be from 0.1 to 100", sigma)
	}
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	fmt.Println("device:", dev)

	src := chessboard(640, 480)
	if in != "" {
		if src, err = readPNG(in); err != nil {
			return err
		}
	}
	weights := gaussian(sigma)
	blurred, err := blur(dev, src, weights)
	if err != nil {
		return err
	}
	if err := check(src, blurred, weights); err != nil {
		return err
	}
	if err := writePNG(out, blurred); err != nil {
		return err
	}
	fmt.Printf("blur: %s is correct\n", out)
	return nil
}

// gaussian returns weights that reach three standard deviations and sum to 1.
func gaussian(sigma float64) []float32 {
	radius := int(math.Ceil(3 * sigma))
	weights := make([]float32, 2*radius+1)
	var total float32
	for i := range weights {
		x := float64(i-radius) / sigma
		weights[i] = float32(math.Exp(-x * x / 2))
		total += weights[i]
	}
	for i := range weights {
		weights[i] /= total
	}
	return weights
}

func blur(dev *cl.Device, src image.Image, weights []float32) (*image.RGBA, error) {
	ctx, err := cl.NewContext(dev)
	if err != nil {
		return nil, err
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		return nil, err
	}
	defer q.Close()
	prog, err := program.Build(ctx, source, nil)
	if err != nil {
		return nil, err
	}
	defer prog.Close()
	k, err := kernel.New(prog, "blur")
	if err != nil {
		return nil, err
	}
	defer k.Close()

	picture, err := memory.UploadImage(q, memory.ReadWrite, src)
	if err != nil {
		return nil, err
	}
	defer picture.Close()
	halfway, err := memory.NewImage[uint8](ctx, memory.ReadWrite, picture.Desc())
	if err != nil {
		return nil, err
	}
	defer halfway.Close()
	taps, err := memory.NewBufferFrom(ctx, memory.ReadOnly, weights)
	if err != nil {
		return nil, err
	}
	defer taps.Close()

	// A Gaussian is separable: blur the rows, then the columns of that.
	pixels, radius := kernel.Global(src.Bounds().Dx(), src.Bounds().Dy()), len(weights)/2
	if err := k.Enqueue(q, pixels, picture, halfway, taps, radius, [2]int32{1, 0}); err != nil {
		return nil, err
	}
	if err := k.Enqueue(q, pixels, halfway, picture, taps, radius, [2]int32{0, 1}); err != nil {
		return nil, err
	}
	return memory.DownloadImage(q, picture)
}
