// Package quirk is the one place that knows drivers by name. It tells which faults a
// device's driver has, and holds the workarounds that act on commands. docs/drivers.md
// describes the faults.
package quirk

import (
	"strconv"
	"strings"
)

// Faults are those of one device's driver. The zero value is a sound driver.
type Faults struct {
	// Commands.
	FailsUnsafely      bool // PoCL 3.1 to 7.1: crashes as it passes on a user event's failure
	FreesBusySubDevice bool // PoCL 3.1 to 7.1
	NotThreadSafe      bool // Oclgrind 21.10, which also runs commands only inside a wait
	BlocksTooBriefly   bool // rusticl 22: a blocking call returns early after a flush

	// Launches.
	CountsGroupsIn32Bits bool // PoCL before 7
	CountsItemsIn32Bits  bool // rusticl 22

	// Images.
	CrashesOnBufferImage    bool // PoCL before 7: in a fill or a copy of an Image1DBuffer
	ImageIgnoresBuffer      bool // rusticl 22
	MapsArrayFromFirstLayer bool // rusticl 22: of an Image1DArray
	CopiesOnlyFirstLayer    bool // NVIDIA 580: between an Image1DArray and a buffer

	// Programs.
	ArgInfoNeedsParameters bool // NVIDIA 580: -cl-kernel-arg-info breaks a kernel that has none
}

// Driver is what identifies a device's driver.
type Driver struct {
	Platform string // CL_PLATFORM_NAME
	Version  string // CL_DRIVER_VERSION
	Type     uint64 // CL_DEVICE_TYPE
}

// before reports whether d is known to be older than this major version.
func (d Driver) before(major int) bool {
	text, _, _ := strings.Cut(d.Version, ".")
	n, err := strconv.Atoi(text)
	return err == nil && n < major
}

// Faults returns the faults that d is known to have.
func (d Driver) Faults() (f Faults) {
	switch d.Platform {
	case "Portable Computing Language":
		f.FailsUnsafely = true
		f.FreesBusySubDevice = true
		f.CountsGroupsIn32Bits = d.before(7)
		f.CrashesOnBufferImage = d.before(7)
	case "rusticl":
		f.BlocksTooBriefly = d.before(23)
		f.CountsItemsIn32Bits = d.before(23)
		f.ImageIgnoresBuffer = d.before(23)
		f.MapsArrayFromFirstLayer = d.before(23)
	case "Oclgrind":
		f.NotThreadSafe = true
	case "NVIDIA CUDA":
		f.CopiesOnlyFirstLayer = true
		f.ArgInfoNeedsParameters = true
	}
	return f
}
