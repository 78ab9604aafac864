package main

import (
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	if err := run(100, 4); err != nil { // more than a work-group, and no multiple of one
		t.Error(err)
	}
}

func TestCheckSeesParticlesThatStayed(t *testing.T) {
	if start := cloud(100); check(start, start, 4) == nil {
		t.Error("no error")
	}
}
