package core

import (
	"cmp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/internal/quirk"
	"github.com/opencl/opencl/cl/raw"
)

// Platform is the state of a cl.Platform. There is one for each cl_platform_id.
type Platform struct {
	Ref        // never closed
	Handle     Handle[Platform]
	ID         raw.PlatformID
	Name       string
	Vendor     string
	Version    clversion.Version
	Extensions *raw.Extensions
}

// Device is the state of a cl.Device, with the facts that the binding asks for
// often. There is one for each root device.
type Device struct {
	Ref
	Handle    Handle[Device]
	Platform  *Platform
	Ancestors []raw.DeviceID // none for a root device
	identity  *identity      // nil for a root device

	Name       string
	Type       uint64
	Version    clversion.Version
	Extensions []string
	MaxAlloc   uint64
	LocalMem   uint64
	BaseAlign  int // of a buffer that the driver allocates, in bytes
	Faults     quirk.Faults
}

var platforms, rootDevices sync.Map

// NewPlatform returns a platform of which nothing is known yet.
func NewPlatform(id raw.PlatformID) *Platform {
	p := &Platform{ID: id, Extensions: raw.NewExtensions(id)}
	p.Handle.state = p
	p.OwnPrivately(Resource{Kind: PlatformKind, Raw: uintptr(id)})
	return p
}

// PlatformOf returns the one Platform of id, which it describes on first use.
func PlatformOf(id raw.PlatformID) (*Platform, error) {
	if p, ok := platforms.Load(id); ok {
		return p.(*Platform), nil
	}
	name, nameErr := query.String(query.Of(raw.GetPlatformInfo, id, raw.PLATFORM_NAME))
	vendor, vendorErr := query.String(query.Of(raw.GetPlatformInfo, id, raw.PLATFORM_VENDOR))
	version, versionErr := query.String(query.Of(raw.GetPlatformInfo, id, raw.PLATFORM_VERSION))
	if err := cmp.Or(nameErr, vendorErr, versionErr); err != nil {
		return nil, err
	}
	p := NewPlatform(id)
	p.Name, p.Vendor, p.Version = name, vendor, clversion.Parse(version)
	interned, _ := platforms.LoadOrStore(id, p)
	return interned.(*Platform), nil
}

// DeviceOf returns the one Device of a root device, or retains a sub-device in a new handle. owned says
// that a user gets that handle, which then counts in leak reports.
func DeviceOf(id raw.DeviceID, owned bool) (*Device, error) {
	if d, ok := rootDevices.Load(id); ok {
		return d.(*Device), nil
	}
	d, err := describeDevice(id)
	if err != nil {
		return nil, err
	}
	res := Resource{Kind: DeviceKind, Raw: uintptr(id), Release: Releaser(releaseSubDevice)}
	if d.IsRoot() {
		d.OwnPrivately(res)
		interned, _ := rootDevices.LoadOrStore(id, d)
		return interned.(*Device), nil
	}
	if len(d.Ancestors) > 1 { // PoCL frees a sub-device that only its own parts refer to
		parent, err := DeviceOf(d.Ancestors[0], false)
		if err != nil {
			return nil, err
		}
		defer parent.Close()
		res.Parent = &parent.Ref
	}
	if d.identity, err = retainSubDevice(id); err != nil {
		return nil, err
	}
	if owned {
		d.Own(res)
	} else {
		d.OwnPrivately(res)
		d.cleanup = runtime.AddCleanup(d, Resource.releaseCollected, res)
	}
	return d, nil
}

func describeDevice(id raw.DeviceID) (*Device, error) {
	ask := func(key uint32) query.Func { return query.Of(raw.GetDeviceInfo, id, key) }
	platform, platformErr := query.Scalar[raw.PlatformID](ask(raw.DEVICE_PLATFORM))
	name, nameErr := query.String(ask(raw.DEVICE_NAME))
	version, versionErr := query.String(ask(raw.DEVICE_VERSION))
	extensions, extensionsErr := query.String(ask(raw.DEVICE_EXTENSIONS))
	kind, kindErr := query.Scalar[uint64](ask(raw.DEVICE_TYPE))
	maxAlloc, maxAllocErr := query.Scalar[uint64](ask(raw.DEVICE_MAX_MEM_ALLOC_SIZE))
	localMem, localMemErr := query.Scalar[uint64](ask(raw.DEVICE_LOCAL_MEM_SIZE))
	driver, driverErr := query.String(ask(raw.DRIVER_VERSION))
	err := cmp.Or(platformErr, nameErr, versionErr, driverErr, extensionsErr, kindErr, maxAllocErr, localMemErr)
	if err != nil {
		return nil, err
	}
	d := &Device{
		Name: strings.TrimSpace(name), Type: kind, Version: clversion.Parse(version),
		Extensions: strings.Fields(extensions), MaxAlloc: maxAlloc, LocalMem: localMem,
	}
	d.Handle.state = d
	for parent := id; d.Version >= clversion.V12; d.Ancestors = append(d.Ancestors, parent) {
		// A driver without sub-devices may not know this query, which is no reason to leave its device out.
		parent, err = query.Scalar[raw.DeviceID](query.Of(raw.GetDeviceInfo, parent, raw.DEVICE_PARENT_DEVICE))
		if err != nil && !errs.Is(err, raw.INVALID_VALUE) {
			return nil, err
		}
		if parent == 0 {
			break
		}
	}
	if d.Platform, err = PlatformOf(platform); err != nil {
		return nil, err
	}
	d.Faults = quirk.Driver{Platform: d.Platform.Name, Version: driver, DeviceVersion: version, Type: kind}.Faults()
	alignBits, _ := query.Scalar[int32](ask(raw.DEVICE_MEM_BASE_ADDR_ALIGN)) // an error gives 0, for which Alignment has a default
	d.BaseAlign = d.Faults.Alignment(int(alignBits / 8))
	return d, nil
}

// ID returns the driver's handle.
func (d *Device) ID() raw.DeviceID { return raw.DeviceID(d.Raw) }

// IsRoot reports whether d is no sub-device.
func (d *Device) IsRoot() bool { return len(d.Ancestors) == 0 }

// IndexIn finds d in a driver's list of devices, or returns -1. PoCL lists a
// sub-device's root in its place.
func (d *Device) IndexIn(ids []raw.DeviceID) int {
	if i := slices.Index(ids, d.ID()); i >= 0 {
		return i
	}
	return slices.IndexFunc(ids, func(id raw.DeviceID) bool { return slices.Contains(d.Ancestors, id) })
}

// Ask returns the clGetDeviceInfo query for key.
func (d *Device) Ask(key uint32) query.Func { return query.Of(raw.GetDeviceInfo, d.ID(), key) }

// Has reports whether d lists an extension.
func (d *Device) Has(extension string) bool { return slices.Contains(d.Extensions, extension) }

// Needs refuses op on a device older than v.
func (d *Device) Needs(op string, v clversion.Version) error {
	if d.Version < v {
		return errs.Unsupported(op, "it needs OpenCL %v, and %s has %v", v, d.Name, d.Version)
	}
	return nil
}

// Offers refuses op unless d supports a feature: it must be of version since or later, and its answer to
// key must have every bit of want or, if want is 0, be nonzero.
func Offers[T uint32 | uint64](d *Device, op, feature string, since clversion.Version, key uint32, want T) error {
	if d.Version >= since {
		got, err := query.Scalar[T](d.Ask(key))
		if err != nil || got != 0 && got&want == want {
			return err
		}
	}
	return errs.Unsupported(op, "%s does not offer %s", d.Name, feature)
}

// DeviceIDs returns the driver's handles of devices.
func DeviceIDs(devices []*Device) []raw.DeviceID {
	ids := make([]raw.DeviceID, len(devices))
	for i, d := range devices {
		ids[i] = d.ID()
	}
	return ids
}

// FindDevice returns the one of devices that is id, or nil.
func FindDevice(devices []*Device, id raw.DeviceID) *Device {
	for _, d := range devices {
		if d.ID() == id {
			return d
		}
	}
	return nil
}
