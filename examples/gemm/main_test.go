package main

import (
	"math"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/gemm"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	for _, kernel := range []string{"", "reference"} {
		if err := run("", kernel, gemm.Shape{M: 19, N: 33, K: 21}); err != nil {
			t.Errorf("kernel %q: %v", kernel, err)
		}
	}
	if run("", "", gemm.Shape{M: 1, N: -1, K: 1}) == nil {
		t.Error("a negative size was accepted")
	}
}

func TestCheckRejectsWrongResults(t *testing.T) {
	for _, last := range []float32{50.001, float32(math.NaN()), float32(math.Inf(1))} {
		c := []float32{19, 22, 43, last}
		if _, err := check(gemm.Shape{M: 2, N: 2, K: 2}, []float32{1, 2, 3, 4}, []float32{5, 6, 7, 8}, c); err == nil {
			t.Errorf("%v was accepted", c)
		}
	}
}
