package raw

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/internal/hook"
)

// loader holds the process's one OpenCL library.
type loader struct {
	mu     sync.Mutex
	loaded atomic.Bool // set last; the fields below never change after it

	path   string // empty for the system's library
	handle uintptr
	addrs  [len(coreSymbols)]uintptr
}

var library loader

// Load loads the OpenCL library at path. An empty path means the one that the
// environment variable OPENCL_LIBRARY names, or else the system's.
//
// Calling Load is optional: the first call of any function does Load(""). A
// process has one library, so once it is loaded, Load of another path fails.
// A failure to load matches [ErrNoLibrary] and may be retried.
func Load(path string) error {
	l := &library
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.loaded.Load() {
		if path != "" && path != l.path {
			return fmt.Errorf("cannot load %q: %s is already in use", path, l.name())
		}
		return nil
	}

	advice := "check the path given to Load"
	if path == "" {
		path, advice = strings.TrimSpace(os.Getenv("OPENCL_LIBRARY")), "correct or unset OPENCL_LIBRARY"
	}
	if path == "" {
		advice = "install " + libraryAdvice + ", or name the library in OPENCL_LIBRARY"
	}
	if strings.ContainsRune(path, 0) {
		return fmt.Errorf("%w: the path %q contains a NUL byte", ErrNoLibrary, path)
	}
	handle, err := openLibrary(path)
	if err == nil && findSymbol(handle, "clGetPlatformIDs") == 0 {
		err = fmt.Errorf("%q does not export clGetPlatformIDs", path)
	}
	if err != nil {
		return fmt.Errorf("%w: %w; %s", ErrNoLibrary, err, advice)
	}
	l.path, l.handle = path, handle
	for i, s := range coreSymbols {
		if hook.Lacks == nil || !hook.Lacks(s.origin) {
			l.addrs[i] = findSymbol(handle, s.name)
		}
	}
	l.loaded.Store(true)
	return nil
}

func (l *loader) name() string {
	if l.path == "" {
		return systemLibraries[0]
	}
	return l.path
}

func (l *loader) entry(i int) entry {
	s := &coreSymbols[i]
	if !l.loaded.Load() {
		if err := Load(""); err != nil {
			return entry{symbol: s, err: err}
		}
	}
	if l.addrs[i] == 0 {
		return entry{symbol: s, err: fmt.Errorf("%w: %s lacks this function; install an ICD loader and a driver for %s",
			errors.ErrUnsupported, l.name(), s.origin)}
	}
	return entry{symbol: s, addr: l.addrs[i]}
}
