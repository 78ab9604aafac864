package main

import (
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

func TestRun(t *testing.T) {
	cltest.Device(t)
	cltest.CheckLeaks(t)
	if testing.Short() {
		t.Skip("too much work for -short")
	}
	var out strings.Builder
	if err := run(&out, settings{n: 2000}); err != nil {
		t.Fatal(err)
	}
	if lines := strings.Count(out.String(), "\n"); lines != 2+len(operations) {
		t.Errorf("the report has %d lines:\n%s", lines, &out)
	}
}

func TestWrongResultsAreCaught(t *testing.T) {
	b, err := newBench(cltest.Device(t), settings{n: short})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	for _, op := range operations {
		op.call = func(b *bench, n int) error { return b.y.EnqueueFill(b.q, 0, n, 7) }
		if _, err := b.measure(op, false); err == nil {
			t.Errorf("%s passed with a wrong result", op.name)
		}
	}
}
