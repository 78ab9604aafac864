package core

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
	Version12 Version = 1<<majorShift | 2<<minorShift
	Version20 Version = 2 << majorShift
	Version21 Version = 2<<majorShift | 1<<minorShift
	Version22 Version = 2<<majorShift | 2<<minorShift
	Version30 Version = 3 << majorShift
	Version31 Version = 3<<majorShift | 1<<minorShift
)

// MakeVersion is CL_MAKE_VERSION.
func MakeVersion(major, minor, patch int) Version {
	return Version(major&raw.VERSION_MAJOR_MASK<<majorShift | minor&raw.VERSION_MINOR_MASK<<minorShift | patch&raw.VERSION_PATCH_MASK)
}

// Split is the inverse of MakeVersion.
func (v Version) Split() (major, minor, patch int) {
	return int(v >> majorShift), int(v >> minorShift & raw.VERSION_MINOR_MASK), int(v & raw.VERSION_PATCH_MASK)
}

func (v Version) String() string {
	major, minor, _ := v.Split()
	return fmt.Sprintf("%d.%d", major, minor)
}

// ParseVersion reads "OpenCL <major>.<minor> <anything>". It gives 0, which
// supports nothing, for text of another form.
func ParseVersion(s string) Version {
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
	return MakeVersion(int(major), int(minor), 0)
}
