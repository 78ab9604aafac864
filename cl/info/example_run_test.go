package info_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
)

// These examples have no Output comment, since they need a device and cannot skip.
func TestExamples(t *testing.T) {
	d := cltest.Device(t)
	cltest.CheckLeaks(t)
	out := check(os.Create(filepath.Join(t.TempDir(), "out")))
	defer out.Close()
	defer func(stdout *os.File) { os.Stdout = stdout }(os.Stdout)
	os.Stdout = out
	Example()
	ExampleDeviceKey()
	ExampleArgKey_Get()
	ExampleValue()

	vendor := "not one of NVIDIA's"
	if d.HasExtension("cl_nv_device_attribute_query") {
		vendor = "on bus"
	}
	got := string(check(os.ReadFile(out.Name())))
	for _, want := range []string{d.Name(), vendor, "float a\nfloat* x\n", "CL_DEVICE_MAX_WORK_GROUP_SIZE "} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}
