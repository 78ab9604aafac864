package raw

import (
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// PoCL keeps the private memory of a whole work-group, up to 4096 work-items, on the stack of a thread
// that it starts with the default size. At the usual 8 MiB, a private array of 2 KiB crashes it. So the
// default is larger during the calls in which a driver may start threads. That costs address space, not
// memory.
const driverStackBytes = 72 << 20

type threadDefaults struct{ get, set, getSize, setSize, destroy uintptr }

var pthread = sync.OnceValue(func() threadDefaults {
	find := func(name string) uintptr { return findSymbol(purego.RTLD_DEFAULT, "pthread_"+name) }
	return threadDefaults{
		find("getattr_default_np"), find("setattr_default_np"), find("attr_getstacksize"), find("attr_setstacksize"), find("attr_destroy"),
	}
})

// attributes is a pthread_attr_t, and its stack's size. The caller of changeThreadStacks guards it.
var attributes struct {
	opaque [16]uint64
	size   uintptr
}

// changeThreadStacks replaces the size of new threads' stacks by what f makes of it, if the C library can.
func changeThreadStacks(f func(size uintptr) uintptr) {
	p, attr := pthread(), uintptr(unsafe.Pointer(&attributes.opaque))
	if p.get == 0 || p.set == 0 {
		return
	}
	if code, _, _ := purego.SyscallN(p.get, attr); int32(code) != 0 {
		return
	}
	purego.SyscallN(p.getSize, attr, uintptr(unsafe.Pointer(&attributes.size)))
	purego.SyscallN(p.setSize, attr, f(attributes.size))
	purego.SyscallN(p.set, attr)
	purego.SyscallN(p.destroy, attr)
}
