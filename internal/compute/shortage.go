package compute

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/opencl/opencl/cl"
)

// ErrOverLimit is a want of resources that lasts, being one of the device's limits.
var ErrOverLimit = fmt.Errorf("%w", cl.ErrOutOfResources)

// shortageInLog finds a shortage that a compiler reports as a failed build.
var shortageInLog = regexp.MustCompile(`(?i)out of (host )?memory|cannot allocate memory|bad_alloc|no space left|too many open files`)

// IsShortage reports whether err comes of something that was lacking at the time. That
// says nothing of a kernel, and so must not be remembered.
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
