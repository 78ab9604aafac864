package cl

import (
	"sync"

	"github.com/opencl/opencl/cl/internal/clversion"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Load loads the OpenCL library at path. It is optional: first use loads the one
// that the environment variable OPENCL_LIBRARY names, or else the system's, as
// does an empty path. A process has one library, so call Load before anything
// else. A failure to load matches [ErrNoLibrary].
func Load(path string) error { return raw.Load(path) }

// Platform is a cl_platform_id: one installed driver. Each has one *Platform,
// so == compares them, and none needs closing.
type Platform core.Handle[core.Platform]

// discovery keeps two goroutines from starting a driver at once.
var discovery sync.Mutex

// Platforms calls clGetPlatformIDs. With no driver installed, the list is empty.
func Platforms() ([]*Platform, error) {
	discovery.Lock()
	defer discovery.Unlock()
	ids, err := query.List(raw.GetPlatformIDs)
	if err != nil && !errs.Is(err, raw.PLATFORM_NOT_FOUND_KHR) {
		return nil, err
	}
	platforms := make([]*Platform, len(ids))
	for i, id := range ids {
		if platforms[i], err = PlatformFromRaw(id); err != nil {
			return nil, err
		}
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

// Devices calls clGetDeviceIDs. If no device has a type in t, the list is empty.
func (p *Platform) Devices(t DeviceType) ([]*Device, error) {
	const op = "clGetDeviceIDs"
	s := core.State(p)
	if s == nil {
		return nil, errs.Closed(op, core.PlatformKind)
	}
	if err := t.check(); err != nil {
		return nil, err
	}
	discovery.Lock()
	defer discovery.Unlock()
	ids, err := query.List(func(n uint32, list *raw.DeviceID, count *uint32) error {
		return raw.GetDeviceIDs(s.ID, uint64(t), n, list, count)
	})
	if err != nil && !errs.Is(err, ErrDeviceNotFound) {
		return nil, err
	}
	return devicesFromRaw(ids)
}

// facts returns p's state, or an empty one for a nil or zero handle.
func (p *Platform) facts() *core.Platform {
	if s := core.State(p); s != nil {
		return s
	}
	return new(core.Platform)
}

// Name returns CL_PLATFORM_NAME.
func (p *Platform) Name() string { return p.facts().Name }

// String returns the name.
func (p *Platform) String() string { return p.Name() }

// Version returns the OpenCL version in CL_PLATFORM_VERSION.
func (p *Platform) Version() Version { return Version(p.facts().Version) }

// UnloadCompiler calls clUnloadPlatformCompiler, a hint that the compiler's
// memory is not needed for now.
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

// Control calls f with the cl_platform_id.
func (p *Platform) Control(f func(raw.PlatformID) error) error {
	return core.Control(core.RefOf(core.State(p)), core.PlatformKind, f)
}

// Close does nothing: a platform lasts as long as the process.
func (p *Platform) Close() error { return nil }
