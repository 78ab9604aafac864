package cltest_test

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
)

func ExampleEachDevice() {
	_ = func(t *testing.T) { // a test function
		cltest.EachDevice(t, func(t *testing.T, d *cl.Device) {
			ctx, err := cl.NewContext(d)
			if err != nil {
				t.Fatal(err)
			}
			defer ctx.Close() // or the test fails
		})
	}
}
