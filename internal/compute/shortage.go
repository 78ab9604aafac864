package compute

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/opencl/opencl/cl"
)

// ErrOverLimit is a cl.ErrOutOfResources that is permanent: the request exceeds a fixed limit, so it is no shortage.
var ErrOverLimit = fmt.Errorf("%w", cl.ErrOutOfResources)

// shortageInLog finds a shortage that a compiler reports as a failed build.
var shortageInLog = regexp.MustCompile(`(?i)out of (host )?memory|cannot allocate memory|bad_alloc|no space left|too many open files`)

// IsShortage reports whether err comes from a temporary lack of something, such as memory. Such an error says nothing
// about the kernel, and so must not be cached.
func IsShortage(err error) bool {
	switch {
	case err == nil || errors.Is(err, ErrOverLimit):
		return false
	case errors.Is(err, cl.ErrBuildProgramFailure):
		return shortageInLog.MatchString(err.Error())
	}
	return errors.Is(err, cl.ErrOutOfHostMemory) || errors.Is(err, cl.ErrOutOfResources) ||
		errors.Is(err, cl.ErrMemObjectAllocationFailure) || errors.Is(err, cl.ErrCompilerNotAvailable)
}
