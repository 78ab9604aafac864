package raw

import (
	"bytes"
	"errors"
	"fmt"
	"sync/atomic"
	"unsafe"
)

// Extensions holds one platform's extension functions. Each is resolved on
// first use by clGetExtensionFunctionAddressForPlatform; one that the platform
// lacks fails with [errors.ErrUnsupported]. Its methods are safe to call
// concurrently, as far as the C functions are.
//
// A provisional extension may change its prototypes between revisions. The doc
// comment of each such method names the revision that it was generated for.
type Extensions struct {
	platform PlatformID
	addrs    [len(extensionSymbols)]atomic.Uintptr
}

// NewExtensions returns the extension functions of platform.
func NewExtensions(platform PlatformID) *Extensions { return &Extensions{platform: platform} }

func (x *Extensions) entry(i int) entry {
	s := &extensionSymbols[i]
	if x == nil || x.platform == 0 {
		return entry{symbol: s, err: Code(INVALID_PLATFORM)}
	}
	if addr := x.addrs[i].Load(); addr != 0 {
		return entry{symbol: s, addr: addr}
	}
	p, err := GetExtensionFunctionAddressForPlatform(x.platform, &[]byte(s.name + "\x00")[0])
	addr := uintptr(p)
	if err == nil && addr == 0 && s.origin == "cl_khr_gl_sharing" && x.sharesWithGL() {
		// These are exports of the library, which a platform need not list.
		addr = findSymbol(library.handle, s.name)
	}
	if err == nil && addr == 0 {
		err = fmt.Errorf("%w: the platform lacks this function of %s", errors.ErrUnsupported, s.origin)
	}
	x.addrs[i].Store(addr)
	return entry{s, addr, err}
}

// sharesWithGL reports whether the platform's default device has the Khronos
// or the Apple extension.
func (x *Extensions) sharesWithGL() bool {
	var device DeviceID
	var size uintptr
	if GetDeviceIDs(x.platform, DEVICE_TYPE_DEFAULT, 1, &device, nil) != nil ||
		GetDeviceInfo(device, DEVICE_EXTENSIONS, 0, nil, &size) != nil {
		return false
	}
	list := make([]byte, size+1)
	err := GetDeviceInfo(device, DEVICE_EXTENSIONS, size, unsafe.Pointer(&list[0]), nil)
	return err == nil && bytes.Contains(list, []byte("_gl_sharing"))
}
