//go:build linux || darwin

package cstdio

import (
	"runtime"
	"sync"
	"unsafe"

	"github.com/ebitengine/purego"
)

// libc returns the address of fflush and its argument, stdout, or zeros if either is missing. fflush(NULL)
// would not do: it waits for any thread that is reading from another stream.
var libc = sync.OnceValues(func() (fflush uintptr, args []uintptr) {
	name := "stdout"
	if runtime.GOOS == "darwin" {
		name = "__stdoutp"
	}
	fflush, fflushErr := purego.Dlsym(purego.RTLD_DEFAULT, "fflush")
	variable, variableErr := purego.Dlsym(purego.RTLD_DEFAULT, name)
	if fflushErr != nil || variableErr != nil {
		return 0, nil
	}
	return fflush, unsafe.Slice(*(**uintptr)(unsafe.Pointer(&variable)), 1)
})

// Flush writes out C's stdout.
func Flush() {
	if fflush, args := libc(); fflush != 0 {
		purego.SyscallN(fflush, args...)
	}
}
