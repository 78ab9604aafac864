package checker

import (
	"os"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// These count the tests under way that have asked for checks, and for none.
var (
	TestsWithChecks    atomic.Int32
	TestsWithoutChecks atomic.Int32
)

func init() {
	if on, _ := isWanted(); on {
		WatchForCrashes()
	}
}

// isWanted reports whether a context that is made now is to be checked.
func isWanted() (bool, error) {
	setting := strings.TrimSpace(os.Getenv("OPENCL_CHECK"))
	on, err := strconv.ParseBool(setting)
	switch {
	case setting == "":
		on = TestsWithChecks.Load() > 0 && core.Recording.Load() == nil // it would spoil the times
	case err != nil:
		return false, errs.Invalid("clCreateContext", "OPENCL_CHECK is %q, and must be 1 or 0", setting)
	}
	return on && TestsWithoutChecks.Load() == 0, nil
}

// CreateContext calls create for a context of d, and returns its checker too, or nil if it is to have none.
func CreateContext(d *core.Device, create func() (raw.Context, error)) (raw.Context, core.Checker, error) {
	on, err := isWanted()
	if err != nil {
		return 0, nil, err
	}
	if !on {
		id, err := create()
		return id, nil, err
	}
	WatchForCrashes()
	k := &Checker{downloads: map[*ownedSlice]bool{}}
	if d.Faults.FindingsOnlyInLog {
		create = k.withLog(create)
	}
	id, err := create()
	return id, k, err
}
