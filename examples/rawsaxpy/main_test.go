package main

import (
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	if err := cltest.Device(t).Control(run); err != nil {
		t.Fatal(err)
	}
}

func TestFirstDevice(t *testing.T) {
	cltest.Device(t)
	if dev, err := firstDevice(); dev == 0 || err != nil {
		t.Errorf("firstDevice() = %v, %v", dev, err)
	}
}
