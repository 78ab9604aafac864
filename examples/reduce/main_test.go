package main

import (
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	sizes := []int{1, 1000}
	if !testing.Short() {
		sizes = append(sizes, 300_001) // more values than work-items
	}
	for _, n := range sizes {
		if err := run(n); err != nil {
			t.Errorf("%d values: %v", n, err)
		}
	}
}
