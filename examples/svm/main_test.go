package main

import (
	"errors"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	if err := run(50, 10); errors.Is(err, errors.ErrUnsupported) {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
}
