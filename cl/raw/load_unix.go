//go:build linux || darwin

package raw

import (
	"cmp"

	"github.com/ebitengine/purego"
)

// openLibrary opens path, or the system's library if path is empty.
func openLibrary(path string) (uintptr, error) {
	if path != "" {
		return purego.Dlopen(path, purego.RTLD_NOW|purego.RTLD_LOCAL)
	}
	// Symbols are looked up in the global scope, as a C program's would be, so
	// that a preloaded library (Oclgrind, a tracer) comes first.
	var failure error
	for _, name := range systemLibraries {
		_, err := purego.Dlopen(name, purego.RTLD_NOW|purego.RTLD_GLOBAL)
		if err == nil {
			break
		}
		failure = cmp.Or(failure, err)
	}
	if findSymbol(purego.RTLD_DEFAULT, "clGetPlatformIDs") != 0 {
		failure = nil
	}
	return purego.RTLD_DEFAULT, failure
}

func findSymbol(handle uintptr, name string) uintptr {
	addr, _ := purego.Dlsym(handle, name) // 0 says all that the error does
	return addr
}
