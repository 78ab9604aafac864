package main

import (
	"errors"
	"testing"

	"gonum.org/v1/gonum/blas/testblas"

	"github.com/opencl/opencl/cl/cltest"
)

func blasOrSkip(t *testing.T) deviceBLAS {
	cltest.Device(t)
	b, err := newDeviceBLAS()
	if errors.Is(err, errors.ErrUnsupported) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestGonumsOwnTests(t *testing.T) { testblas.TestDgemm(t, blasOrSkip(t)) }

func TestRun(t *testing.T) {
	blasOrSkip(t)
	if err := run(20); err != nil {
		t.Fatal(err)
	}
}
