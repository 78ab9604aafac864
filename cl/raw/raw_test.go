package raw_test

import (
	"errors"
	"reflect"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestEveryEntryPointIsBound(t *testing.T) {
	methods := reflect.TypeFor[*raw.Extensions]().NumMethod()
	check.Equal(t, []int{len(raw.CoreOrigins), len(raw.ExtensionOrigins), methods}, 115, 137, 137)
}

func TestErrorText(t *testing.T) {
	err := &raw.Error{Op: "clCreateBuffer", Err: raw.Code(raw.INVALID_BUFFER_SIZE)}
	check.Equal(t, []string{err.Error(), raw.Code(-1001).Error()},
		"clCreateBuffer: CL_INVALID_BUFFER_SIZE (-61)", "CL_PLATFORM_NOT_FOUND_KHR (-1001)")
}

func TestCallsAllocateNothing(t *testing.T) {
	d := cltest.Device(t)
	var units uint32
	check.OK(t, d.Control(func(id raw.DeviceID) (err error) {
		check.NoAllocations(t, d, func() {
			err = raw.GetDeviceInfo(id, raw.DEVICE_MAX_COMPUTE_UNITS, 4, unsafe.Pointer(&units), nil)
		})
		return err
	}))
	if units == 0 {
		t.Error("the call wrote nothing")
	}
}

func TestMissingExtensionFunction(t *testing.T) {
	check.OK(t, cltest.Device(t).Platform().Control(func(id raw.PlatformID) error {
		check.Fails(t, raw.NewExtensions(id).SetPerfHintQCOM(0, 0), errors.ErrUnsupported, "clSetPerfHintQCOM", "cl_qcom_perf_hint")
		return nil
	}))
	check.Fails(t, new(raw.Extensions).SetPerfHintQCOM(0, 0), raw.Code(raw.INVALID_PLATFORM))
}
