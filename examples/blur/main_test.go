package main

import (
	"errors"
	"image"
	"path/filepath"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	in, out := filepath.Join(t.TempDir(), "in.png"), filepath.Join(t.TempDir(), "out.png")
	src := chessboard(37, 23)
	if err := writePNG(in, src); err != nil {
		t.Fatal(err)
	}
	if err := run(in, out, 1); errors.Is(err, errors.ErrUnsupported) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	written, err := readPNG(out)
	if err != nil {
		t.Fatal(err)
	}
	if err := check(src, written.(*image.RGBA), gaussian(1)); err != nil {
		t.Error("the file that was written:", err)
	}
	if check(src, src.(*image.RGBA), gaussian(1)) == nil {
		t.Error("the sharp image passed for the blurred one")
	}
}
