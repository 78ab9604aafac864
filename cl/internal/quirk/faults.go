// Package quirk is the one place that knows drivers by name. It tells which faults a
// device's driver has, and holds the workarounds that act on commands. docs/drivers.md
// describes the faults.
package quirk

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/opencl/opencl/cl/raw"
)

// Faults are those of one device's driver. The zero value is a sound driver.
type Faults struct {
	// Commands. See [For].
	FailsUnsafely        bool // PoCL 3.1 to 7.1: crashes as it passes on a user event's failure
	FreesFailedCommands  bool // PoCL before 7: while other events still point to them
	MarkersWaitForAll    bool // PoCL 3.1 to 7.1: in an out-of-order queue, even with a wait list
	FreesBusySubDevice   bool // PoCL 3.1 to 7.1
	BreaksOnSVMMap       bool // PoCL 6.0: asked for an event, the map leaks and the unmap crashes
	NotThreadSafe        bool // Oclgrind 21.10
	RunsOnlyInWaits      bool // Oclgrind 21.10: and in flushes, spinning behind a user event
	FencesOrderNothing   bool // Oclgrind 21.10: markers and barriers, in an out-of-order queue
	WaitComputes         bool // Intel CPU 2026.2: one core works only while a thread waits, and more waiters spin
	WedgesOnQueueRelease bool // Intel CPU 2026.2: of an out-of-order queue
	CompletesInBatches   bool // rusticl 22: no command of a flush shows as complete before the last has run
	SpinsAfterContention bool // NVIDIA 580: for ever, once two threads have used a queue at once
	KeepsFailing         bool // NVIDIA 580: new commands too, for a moment after a user event has failed
	HangsOnDestructor    bool // NVIDIA 580: now and then, in the release of a context that has a destructor callback
	UploadsEarly         bool // NVIDIA 580: a small write or unmap takes its data before a read ahead of it has stored that
	SVMAllocRaces        bool // NVIDIA 580: clSVMAlloc fails beside another, or beside clSVMFree
	SlowAsyncTransfers   bool // NVIDIA 580, Intel CPU 2026.2: a blocking call is quicker, but spins behind earlier commands

	// Launches.
	CountsGroupsIn32Bits bool // PoCL 3.1 to 6.0
	CountsItemsIn32Bits  bool // rusticl 22

	// Buffers.
	OverstatesAlignment bool // rusticl 22 to 26.1: aligns to 64 or 128 bytes, and reports 512
	JoinsRectRows       bool // rusticl 25 to 26.2: in a copy of as many rows as there are bytes in both pitches

	// Images.
	CrashesOnBufferImage    bool // PoCL 3.1 to 6.0: in a fill or a copy of an Image1DBuffer
	CrashesOnSubBufferCopy  bool // PoCL 3.1 to 6.0: between an image and a sub-buffer
	ImageIgnoresBuffer      bool // rusticl 22
	IgnoresHostSlicePitch   bool // NVIDIA 580: of an image with CL_MEM_USE_HOST_PTR
	IgnoresImagePitches     bool // Oclgrind 21.10: of the data that an image is made from
	MapsArrayFromFirstLayer bool // rusticl 22: of an Image1DArray
	CopiesOnlyFirstLayer    bool // NVIDIA 580: between an Image1DArray and a buffer
	DoublesCopyOffset       bool // rusticl 25 to 26.1: the buffer's, in a copy from an image
	DoublesSubBufferOrigin  bool // rusticl 25 to 26.2: in a copy to an image
	MiscopiesImageInBuffer  bool // rusticl 26.1 and 26.2: to or from an image that a buffer stores

	// Programs.
	ArgInfoNeedsParameters bool // NVIDIA 580: -cl-kernel-arg-info breaks a kernel that has none
	PrefixesBuiltinNames   bool // PoCL 3.1 to 7.1: a kernel named as a built-in function, such as step, becomes _cl_step
	LogIgnoresLine         bool // NVIDIA 580, Oclgrind 21.10, rusticl 26.2: #line changes no name or number in a log
	MisreadsQuotedPaths    bool // PoCL 3.1: turns the quotes of -I "a b" into spaces
	SplitsOptionsAtQuotes  bool // rusticl 22 to 26.2: makes two words of -DV="1", and crashes or refuses
	ListsBrokenKernels     bool // Oclgrind 21.10: clCreateKernelsInProgram returns kernels that it could not make
}

// Driver is what identifies a device's driver.
type Driver struct {
	Platform string // CL_PLATFORM_NAME
	Version  string // CL_DRIVER_VERSION
	Type     uint64 // CL_DEVICE_TYPE
}

var versionNumbers = regexp.MustCompile(`^(\d+)\.(\d+)`)

// before reports whether d may be older than a version, such as 7 or 26, 2. So a workaround
// is on for a version that cannot be read.
func (d Driver) before(version ...int) bool {
	numbers := versionNumbers.FindStringSubmatch(d.Version)
	if numbers == nil {
		return true
	}
	major, _ := strconv.Atoi(numbers[1]) // too many digits give the largest int
	minor, _ := strconv.Atoi(numbers[2])
	return slices.Compare([]int{major, minor}, version) < 0
}

func (d Driver) isCPU() bool { return d.Type&raw.DEVICE_TYPE_CPU != 0 }

// Faults returns the faults that d is known to have. A fault is taken to last, on all of a
// platform's devices, up to the first version that was seen to be free of it.
func (d Driver) Faults() (f Faults) {
	switch d.Platform {
	case "Portable Computing Language":
		f.FailsUnsafely = true
		f.FreesFailedCommands = d.before(7)
		f.MarkersWaitForAll = true
		f.FreesBusySubDevice = true
		f.BreaksOnSVMMap = d.before(7) && !d.before(6) && d.isCPU()
		f.CountsGroupsIn32Bits = d.before(7, 1)
		f.CrashesOnBufferImage = d.before(7, 1)
		f.CrashesOnSubBufferCopy = d.before(7, 1)
		f.PrefixesBuiltinNames = true
		f.MisreadsQuotedPaths = d.before(5)
	case "rusticl":
		f.OverstatesAlignment = true
		f.CompletesInBatches = d.before(23)
		f.SplitsOptionsAtQuotes = true
		f.LogIgnoresLine = !d.before(26, 2)
		f.JoinsRectRows = true
		f.DoublesCopyOffset = d.before(26, 2)
		f.DoublesSubBufferOrigin = true
		f.MiscopiesImageInBuffer = !d.before(25, 1)
	case "Oclgrind":
		f.NotThreadSafe = true
		f.RunsOnlyInWaits = true
		f.FencesOrderNothing = true
		f.IgnoresImagePitches = true
		f.LogIgnoresLine = true
		f.ListsBrokenKernels = true
	case "Intel(R) OpenCL":
		f.SlowAsyncTransfers = d.isCPU()
		f.WaitComputes = d.isCPU()
		f.WedgesOnQueueRelease = d.isCPU()
	case "NVIDIA CUDA":
		f.SpinsAfterContention = true
		f.KeepsFailing = true
		f.HangsOnDestructor = true
		f.UploadsEarly = true
		f.SVMAllocRaces = true
		f.SlowAsyncTransfers = true
		f.IgnoresHostSlicePitch = true
		f.CopiesOnlyFirstLayer = true
		f.ArgInfoNeedsParameters = true
		f.LogIgnoresLine = true
	}
	return f
}
