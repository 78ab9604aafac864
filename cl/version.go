package cl

import (
	"fmt"

	"github.com/opencl/opencl/cl/internal/clversion"
)

// Version is a major, a minor and a patch number in one (cl_version). Versions compare
// with < and >.
type Version uint32

// MakeVersion returns the version major.minor.patch (CL_MAKE_VERSION).
func MakeVersion(major, minor, patch int) Version {
	return Version(clversion.Make(major, minor, patch))
}

// Major returns the first of v's numbers (CL_VERSION_MAJOR).
func (v Version) Major() int {
	major, _, _ := clversion.Version(v).Split()
	return major
}

// Minor returns the second of v's numbers (CL_VERSION_MINOR).
func (v Version) Minor() int {
	_, minor, _ := clversion.Version(v).Split()
	return minor
}

// Patch returns the third of v's numbers (CL_VERSION_PATCH).
func (v Version) Patch() int {
	_, _, patch := clversion.Version(v).Split()
	return patch
}

// String returns, for example, "3.0.0".
func (v Version) String() string { return fmt.Sprintf("%d.%d.%d", v.Major(), v.Minor(), v.Patch()) }
