package cl

import (
	"errors"
	"sync"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Load loads the OpenCL library at path. An empty path means the library that the environment variable
// OPENCL_LIBRARY names, or else the system's. Calling Load is optional, since first use does Load(""). A
// process has one library, so call Load before anything else. A failure to load matches [ErrNoLibrary].
func Load(path string) error { return raw.Load(path) }

// Platform is one installed driver (cl_platform_id). Each has one *Platform, so ==
// compares them, and none needs closing.
type Platform core.Handle[core.Platform]

// discovery keeps two goroutines from starting a driver at once.
var discovery sync.Mutex

// Platforms lists the installed drivers (clGetPlatformIDs). With none, the list is empty.
// One that fails to describe itself keeps its place, with no name, and its error comes
// from [Platform.Devices]; Platforms returns that error only if all of them fail.
func Platforms() ([]*Platform, error) {
	discovery.Lock()
	defer discovery.Unlock()
	ids, err := query.List(raw.GetPlatformIDs)
	if err != nil && !errs.Is(err, raw.PLATFORM_NOT_FOUND_KHR) {
		return nil, err
	}
	platforms := make([]*Platform, len(ids))
	var failures []error
	for i, id := range ids {
		if platforms[i], err = PlatformFromRaw(id); err != nil {
			platforms[i], failures = (*Platform)(&core.NewPlatform(id).Handle), append(failures, err)
		}
	}
	if len(failures) > 0 && len(failures) == len(ids) {
		return nil, errors.Join(failures...)
	}
	return platforms, nil
}

// PlatformFromRaw returns the Platform of a cl_platform_id.
func PlatformFromRaw(id raw.PlatformID) (*Platform, error) {
	if id == 0 {
		return nil, errs.Closed("FromRaw", core.PlatformKind)
	}
	p, err := core.PlatformOf(id)
	if err != nil {
		return nil, err
	}
	return (*Platform)(&p.Handle), nil
}

// Devices lists p's devices that have a type in t (clGetDeviceIDs). There may be none.
func (p *Platform) Devices(t DeviceType) ([]*Device, error) {
	devices, err := p.devices(t)
	if err != nil {
		return nil, err
	}
	return devices, nil
}

// devices is Devices, except that it returns the list even with an error. A device that fails a query is
// nil there.
func (p *Platform) devices(t DeviceType) ([]*Device, error) {
	s := core.State(p)
	if s == nil {
		return nil, errs.Closed("clGetDeviceIDs", core.PlatformKind)
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	discovery.Lock()
	defer discovery.Unlock()
	ids, err := deviceIDs(s.ID, t)
	// A driver may refuse a type that it has no devices of.
	refused := t != AllDevices && (errs.Is(err, ErrInvalidValue) || errs.Is(err, ErrInvalidDeviceType))
	if refused {
		ids, err = deviceIDs(s.ID, AllDevices)
	}
	devices := make([]*Device, 0, len(ids))
	for _, id := range ids {
		d, deviceErr := DeviceFromRaw(id)
		if err = errors.Join(err, deviceErr); !refused || d.Type()&t != 0 {
			devices = append(devices, d)
		}
	}
	return devices, err
}

func deviceIDs(p raw.PlatformID, t DeviceType) ([]raw.DeviceID, error) {
	ids, err := query.List(func(n uint32, list *raw.DeviceID, count *uint32) error {
		return raw.GetDeviceIDs(p, uint64(t), n, list, count)
	})
	if errs.Is(err, ErrDeviceNotFound) {
		return nil, nil
	}
	return ids, err
}

// stateOrEmpty returns p's state, or an empty one for a nil or zero handle.
func (p *Platform) stateOrEmpty() *core.Platform {
	if s := core.State(p); s != nil {
		return s
	}
	return new(core.Platform)
}

// Name returns the platform's name (CL_PLATFORM_NAME).
func (p *Platform) Name() string { return p.stateOrEmpty().Name }

// String returns the name.
func (p *Platform) String() string { return p.Name() }

// Version returns the version of OpenCL that p supports (CL_PLATFORM_VERSION).
func (p *Platform) Version() Version { return Version(p.stateOrEmpty().Version) }

// UnloadCompiler hints that the compiler's memory is not needed for now
// (clUnloadPlatformCompiler).
func (p *Platform) UnloadCompiler() error {
	const op = "clUnloadPlatformCompiler"
	s := core.State(p)
	if s == nil {
		return errs.Closed(op, core.PlatformKind)
	}
	if s.Version < clversion.V12 {
		return errs.Unsupported(op, "it needs OpenCL 1.2, and %s has %v", s.Name, s.Version)
	}
	return raw.UnloadPlatformCompiler(s.ID)
}

// Control lends the driver's handle to f, for package raw or a C library (cl_platform_id).
func (p *Platform) Control(f func(raw.PlatformID) error) error {
	return core.Control(core.RefOf(core.State(p)), core.PlatformKind, f)
}

// Close does nothing: a platform lasts as long as the process.
func (p *Platform) Close() error { return nil }
