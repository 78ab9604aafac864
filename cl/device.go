package cl

import (
	"time"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// DeviceType tells CPUs, GPUs and others apart, as a set of bits (cl_device_type).
type DeviceType uint64

// The types of device.
const (
	DefaultType DeviceType = raw.DEVICE_TYPE_DEFAULT     // CL_DEVICE_TYPE_DEFAULT
	CPU         DeviceType = raw.DEVICE_TYPE_CPU         // CL_DEVICE_TYPE_CPU
	GPU         DeviceType = raw.DEVICE_TYPE_GPU         // CL_DEVICE_TYPE_GPU
	Accelerator DeviceType = raw.DEVICE_TYPE_ACCELERATOR // CL_DEVICE_TYPE_ACCELERATOR
	Custom      DeviceType = raw.DEVICE_TYPE_CUSTOM      // CL_DEVICE_TYPE_CUSTOM
	AllDevices  DeviceType = raw.DEVICE_TYPE_ALL         // CL_DEVICE_TYPE_ALL
)

var deviceTypeNames = map[DeviceType]string{
	DefaultType: "CL_DEVICE_TYPE_DEFAULT", CPU: "CL_DEVICE_TYPE_CPU", GPU: "CL_DEVICE_TYPE_GPU",
	Accelerator: "CL_DEVICE_TYPE_ACCELERATOR", Custom: "CL_DEVICE_TYPE_CUSTOM", AllDevices: "CL_DEVICE_TYPE_ALL",
}

// String returns the C names of t's bits.
func (t DeviceType) String() string { return cval.BitNames(t, deviceTypeNames) }

func (t DeviceType) check() error {
	if t != AllDevices && (t == 0 || t&^(DefaultType|CPU|GPU|Accelerator|Custom) != 0) {
		return errs.Refuse("clGetDeviceIDs", ErrInvalidDeviceType, "%v is not a set of device types", t)
	}
	return nil
}

// Device is a GPU, a CPU or the like, on which kernels run (cl_device_id). Each root device has one
// *Device, so == compares them. A sub-device needs closing, and may have several handles: see
// [Device.Equal]. Package info has all of its properties.
type Device core.Handle[core.Device]

func wrapDevice(d *core.Device) *Device { return (*Device)(&d.Handle) }

// DeviceFromRaw returns the Device of a cl_device_id. For a sub-device it calls
// clRetainDevice, and the result is the caller's to close.
func DeviceFromRaw(id raw.DeviceID) (*Device, error) {
	if id == 0 {
		return nil, errs.Closed("FromRaw", core.DeviceKind)
	}
	d, err := core.DeviceOf(id, true)
	if err != nil {
		return nil, err
	}
	return wrapDevice(d), nil
}

func devicesFromRaw(ids []raw.DeviceID) (devices []*Device, err error) {
	devices = make([]*Device, len(ids))
	for i, id := range ids {
		if devices[i], err = DeviceFromRaw(id); err != nil {
			for _, d := range devices[:i] {
				_ = d.Close()
			}
			return nil, err
		}
	}
	return devices, nil
}

// Clone returns a second handle of a sub-device, which must be closed separately (clRetainDevice). It
// stays usable after d is closed. For a root device, Clone returns d.
func (d *Device) Clone() (*Device, error) {
	s, err := core.Hold(core.State(d), "clRetainDevice", core.DeviceKind)
	if err != nil {
		return nil, err
	}
	defer s.Drop()
	return DeviceFromRaw(s.ID())
}

// Equal reports whether d and other are handles of one device, even if they have been
// closed. A nil handle equals none.
func (d *Device) Equal(other *Device) bool {
	a, b := core.State(d), core.State(other)
	return a != nil && b != nil && a.Is(b)
}

// stateOrEmpty returns d's state, or an empty one for a nil or zero handle.
func (d *Device) stateOrEmpty() *core.Device {
	if s := core.State(d); s != nil {
		return s
	}
	return new(core.Device)
}

// Name returns the device's name, without the spaces that some drivers pad it with
// (CL_DEVICE_NAME).
func (d *Device) Name() string { return d.stateOrEmpty().Name }

// String returns the name.
func (d *Device) String() string { return d.Name() }

// Type returns the kind of device (CL_DEVICE_TYPE). It may have several bits, so test
// it with &.
func (d *Device) Type() DeviceType { return DeviceType(d.stateOrEmpty().Type) }

// Version returns the version of OpenCL that d supports (CL_DEVICE_VERSION).
func (d *Device) Version() Version { return Version(d.stateOrEmpty().Version) }

// HasExtension reports whether d has an extension, such as "cl_khr_fp64"
// (CL_DEVICE_EXTENSIONS).
func (d *Device) HasExtension(name string) bool { return d.stateOrEmpty().Has(name) }

// Platform returns the driver that d belongs to (CL_DEVICE_PLATFORM).
func (d *Device) Platform() *Platform {
	if p := d.stateOrEmpty().Platform; p != nil {
		return (*Platform)(&p.Handle)
	}
	return nil
}

// Timers reads two clocks at the same moment: the device's, which profiling times use, and that of
// [Device.HostTimer] (clGetDeviceAndHostTimer).
func (d *Device) Timers() (device, host time.Duration, err error) {
	var deviceTime, hostTime uint64
	err = d.withTimers("clGetDeviceAndHostTimer", func(id raw.DeviceID) error {
		return raw.GetDeviceAndHostTimer(id, &deviceTime, &hostTime)
	})
	return time.Duration(deviceTime), time.Duration(hostTime), err
}

// HostTimer reads the host's clock as the device sees it (clGetHostTimer).
func (d *Device) HostTimer() (time.Duration, error) {
	var hostTime uint64
	err := d.withTimers("clGetHostTimer", func(id raw.DeviceID) error { return raw.GetHostTimer(id, &hostTime) })
	return time.Duration(hostTime), err
}

func (d *Device) withTimers(op string, f func(raw.DeviceID) error) error {
	s, err := core.Hold(core.State(d), op, core.DeviceKind)
	if err != nil {
		return err
	}
	defer s.Drop()
	if err := s.Needs(op, clversion.V21); err != nil {
		return err
	}
	resolution, err := query.Scalar[uint64](query.Of(raw.GetPlatformInfo, s.Platform.ID, raw.PLATFORM_HOST_TIMER_RESOLUTION))
	if err != nil {
		return err
	}
	if resolution == 0 {
		return errs.Unsupported(op, "%s does not offer timers", s.Platform.Name)
	}
	if err = f(s.ID()); errs.Is(err, ErrInvalidOperation) { // a platform's resolution need not hold for all its devices
		return errs.Unsupported(op, "%s does not offer timers", s.Name)
	}
	return err
}

// Control lends the driver's handle to f, for package raw or a C library (cl_device_id).
// It is valid until f returns.
func (d *Device) Control(f func(raw.DeviceID) error) error {
	return core.Control(core.RefOf(core.State(d)), core.DeviceKind, f)
}

// Close releases a sub-device (clReleaseDevice), and does nothing to a root device.
func (d *Device) Close() error {
	if s := core.State(d); s != nil && !s.IsRoot() {
		return s.Close()
	}
	return nil
}
