package family

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
)

func TestClassFollowsVendorAndDriver(t *testing.T) {
	for _, test := range []struct {
		vendor uint32
		driver compute.Driver
		want   string
	}{
		{compute.NVIDIA, compute.NVIDIADriver, "NVIDIA GPU"},
		{compute.NVIDIA, compute.Mesa, "NVIDIA GPU under Mesa"},
		{compute.NVIDIA, compute.OtherDriver, "other device"},
		{compute.AMD, compute.Mesa, "AMD GPU under Mesa"},
		{compute.AMD, compute.OtherDriver, "other device"},
		{compute.Intel, compute.IntelDriver, "Intel GPU"},
		{compute.Intel, compute.Mesa, "other device"},
	} {
		if got := ClassOf(compute.Limits{Type: cl.GPU, VendorID: test.vendor, Driver: test.driver}); got.Name != test.want {
			t.Errorf("%+v gives %s", test, got.Name)
		}
	}
}
