package raw

import (
	"cmp"
	"fmt"
	"syscall"
)

var systemLibraries = []string{"OpenCL.dll"}

const libraryAdvice = "your GPU's driver or Intel's CPU Runtime for OpenCL"

// openLibrary opens path, or the system's library if path is empty.
func openLibrary(path string) (uintptr, error) {
	path = cmp.Or(path, systemLibraries[0])
	handle, err := syscall.LoadLibrary(path)
	if err != nil {
		return 0, fmt.Errorf("%s: %w", path, err)
	}
	return uintptr(handle), nil
}

func findSymbol(handle uintptr, name string) uintptr {
	addr, _ := syscall.GetProcAddress(syscall.Handle(handle), name) // 0 says all that the error does
	return addr
}
