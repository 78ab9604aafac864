// Package clversion holds versions of OpenCL.
package clversion

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/opencl/opencl/cl/raw"
)

// Version is a cl_version.
type Version uint32

const (
	minorShift = raw.VERSION_PATCH_BITS
	majorShift = minorShift + raw.VERSION_MINOR_BITS
)

// The versions that bring functions which the binding calls.
const (
	V12 Version = 1<<majorShift | 2<<minorShift
	V20 Version = 2 << majorShift
	V21 Version = 2<<majorShift | 1<<minorShift
	V22 Version = 2<<majorShift | 2<<minorShift
	V30 Version = 3 << majorShift
	V31 Version = 3<<majorShift | 1<<minorShift
)

// Make is CL_MAKE_VERSION.
func Make(major, minor, patch int) Version {
	return Version(major&raw.VERSION_MAJOR_MASK<<majorShift | minor&raw.VERSION_MINOR_MASK<<minorShift | patch&raw.VERSION_PATCH_MASK)
}

// Split is the inverse of Make.
func (v Version) Split() (major, minor, patch int) {
	return int(v >> majorShift), int(v >> minorShift & raw.VERSION_MINOR_MASK), int(v & raw.VERSION_PATCH_MASK)
}

func (v Version) String() string {
	major, minor, _ := v.Split()
	return fmt.Sprintf("%d.%d", major, minor)
}

// Parse reads "OpenCL <major>.<minor> <anything>". It gives 0, which
// supports nothing, for text of another form.
func Parse(s string) Version {
	words := strings.Fields(s)
	if len(words) < 2 || words[0] != "OpenCL" {
		return 0
	}
	parts := append(strings.Split(words[1], "."), "")
	major, majorErr := strconv.ParseUint(parts[0], 10, raw.VERSION_MAJOR_BITS)
	minor, minorErr := strconv.ParseUint(parts[1], 10, raw.VERSION_MINOR_BITS)
	if majorErr != nil || minorErr != nil {
		return 0
	}
	return Make(int(major), int(minor), 0)
}
