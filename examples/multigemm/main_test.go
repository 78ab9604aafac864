package main

import (
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	// A blank is the default device: alone, for its sub-devices, and as if there were two.
	for _, specs := range []string{" ", " , "} {
		if err := run(specs, 35); err != nil {
			t.Errorf("devices %q: %v", specs, err)
		}
	}
}

func TestCheckRejectsAWrongElement(t *testing.T) {
	p := product{n: 2, a: []float32{1, 2, 3, 4}, b: []float32{5, 6, 7, 8}, c: []float32{19, 22, 43, 51}}
	if p.check() == nil {
		t.Error("51 passed for 50")
	}
}
