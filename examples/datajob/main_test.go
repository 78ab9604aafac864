package main

import (
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	if err := run(150); err != nil {
		t.Fatal(err)
	}
}
