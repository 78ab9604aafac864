// Package quirk is the one place that recognises drivers. It tells which faults a
// device's driver has, and holds the workarounds that act on commands. docs/drivers.md
// describes the faults.
package quirk

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/opencl/opencl/cl/raw"
)

// Faults are those of one device's driver. The zero value is a sound driver.
type Faults struct {
	// Queues and contexts. See [ForQueue] and [ForContext].
	FreesBusySubDevice     bool // PoCL 3.1 to 7.1
	NotThreadSafe          bool // Oclgrind 21.10, PoCL 7.1 on CUDA
	FencesOrderNothing     bool // Oclgrind 21.10: in an out-of-order queue, markers and barriers order nothing
	WedgesOnQueueRelease   bool // Intel CPU 2026.2: releasing an out-of-order queue can hang a worker
	KeepsUnawaitedCommands bool // PoCL 7.1 on CUDA: frees a command, and all that it uses, only in a wait, not when its queue is released
	HangsOnDestructor      bool // NVIDIA 580: now and then, in the release of a context that has a destructor callback

	// Waits.
	SpinsInWaits           bool // NVIDIA 580: each waiter keeps a core busy
	WaitComputes           bool // Intel CPU 2026.2: one core works only while a thread waits, and more waiters spin
	WedgesInUnorderedWait  bool // Intel CPU 2026.2: a wait for a command of an out-of-order queue now and then never returns
	RunsOnlyInWaits        bool // Oclgrind 21.10: runs commands only in a wait or a flush, which spins behind a user event
	AbortsBehindUserEvents bool // PoCL 7.1 on CUDA

	// Transfers, fills and maps.
	UploadsEarly           bool // NVIDIA 580: a small write or unmap takes its data before a read ahead of it has stored that
	BlocksInLargeTransfers bool // NVIDIA 580: the call spins until the commands ahead have ended
	SlowAsyncTransfers     bool // NVIDIA 580: a blocking call is quicker, but spins behind earlier commands
	SlowPageableTransfers  bool // NVIDIA 580: copies ordinary memory through page-locked memory on one core
	LosesFills             bool // Apple, by report: loses a fill that returns no event
	ConfusesMappings       bool // PoCL 3.1 to 7.1: an unmap takes the first map of that address, even one that has yet to run
	RefusesSecondUnmap     bool // Intel CPU 2026.2: refuses an unmap while another of the same address has yet to run
	MapsWaitUnderLock      bool // Intel GPU 26.27: a map or an unmap waits for its wait list under a lock, which deadlocks with another queue
	AbortsOnWideFills      bool // PoCL 7.1 on CUDA: on a pattern of more than 4 bytes
	AbortsOnSVMMigration   bool // PoCL 7.1 on CUDA
	BreaksOnSVMMap         bool // PoCL 6.0: asked for an event, the map leaks and the unmap crashes

	// Launches.
	FindingsOnlyInLog     bool // Oclgrind 21.10: a kernel's bad access fails no command
	CountsGroupsIn32Bits  bool // PoCL 3.1 to 6.0
	RemembersSVMArguments bool // NVIDIA 580: refuses a launch with a buffer in the place of SVM

	// Buffers and SVM.
	AllocatesAtFirstUse         bool // PoCL 3.1 to 7.1, on a CPU: allocates memory at its first use, and ends the process if there is none
	SVMFillKeepsContext         bool // NVIDIA 580: never destroys a context in which clEnqueueSVMMemFill was called
	SVMAllocRaces               bool // NVIDIA 580: clSVMAlloc fails during another clSVMAlloc or a clSVMFree
	LosesSubBufferWrites        bool // PoCL 7.1 on CUDA: loses what a kernel writes to a sub-buffer
	CrashesOnSubBufferMigration bool // NVIDIA 580
	OverstatesAlignment         bool // rusticl 25 to 26.1: aligns to 64 or 128 bytes, and reports 512
	AbortsOnWrappedRects        bool // PoCL 7.1 on CUDA: on a box that runs past the end of the row or the slice in which it starts
	MisplacesSubBufferRects     bool // rusticl 26.1: in a copy
	JoinsRectRows               bool // rusticl 25 to 26.2: copies a rectangle as one run of bytes if both row pitches, in bytes, equal its height

	// Images.
	CrashesOnBufferImage   bool // PoCL 3.1 to 6.0: in a fill or a copy of an Image1DBuffer
	CrashesOnSubBufferCopy bool // PoCL 3.1 to 6.0: in a copy of a rectangle, or to or from an image
	RefusesSubBufferImage  bool // PoCL 3.1 to 7.1: an image that a sub-buffer stores
	IgnoresHostSlicePitch  bool // NVIDIA 580: of an image with CL_MEM_USE_HOST_PTR
	IgnoresImagePitches    bool // Oclgrind 21.10: of the data that an image is made from
	CopiesOnlyFirstLayer   bool // NVIDIA 580: between an Image1DArray and a buffer
	DoublesCopyOffset      bool // rusticl 25 to 26.1: a copy from an image goes to twice the offset in the buffer
	DoublesSubBufferOrigin bool // rusticl 25 to 26.2: in a copy to an image
	MiscopiesImageInBuffer bool // rusticl 26.1 and 26.2: to or from an image that a buffer stores

	// Programs.
	ArgInfoNeedsParameters   bool // NVIDIA 580: -cl-kernel-arg-info breaks a kernel that has none
	PrefixesBuiltinNames     bool // PoCL 3.1 to 7.1: a kernel named as a built-in function, such as step, becomes _cl_step
	LogIgnoresLine           bool // NVIDIA 580, Oclgrind 21.10, rusticl 26.2: #line changes no name or number in a log
	MisreadsQuotedPaths      bool // PoCL 3.1: turns the quotes of -I "a b" into spaces
	SplitsOptionsAtQuotes    bool // rusticl 25 to 26.2: makes two words of -DV="1", and crashes or refuses
	ListsBrokenKernels       bool // Oclgrind 21.10: clCreateKernelsInProgram returns kernels that it could not make
	SearchesWorkingDirFirst  bool // PoCL 3.1 to 7.1, NVIDIA 580: looks for a header there before any folder of -I
	MisreadsTypedefHandles   bool // PoCL 3.1 to 7.1: crashes on a sampler whose type is a typedef, and misreads such an image
	FailsOnGapsInConstants   bool // PoCL 7.1 on CUDA: claims all constant memory but the sum of the constants' sizes, so padding fails the build
	BreaksOnPointerConstants bool // Oclgrind 21.10, rusticl 25 to 26.1: on a constant that makes a pointer of a number
}

// Driver is what identifies a device's driver.
type Driver struct {
	Platform      string // CL_PLATFORM_NAME
	Version       string // CL_DRIVER_VERSION
	DeviceVersion string // CL_DEVICE_VERSION
	Type          uint64 // CL_DEVICE_TYPE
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
	// The specification allows an early upload, so it is assumed of every device but a CPU, unless its
	// driver is known to be free of it.
	f.UploadsEarly = !d.isCPU()
	switch d.Platform {
	case "Portable Computing Language":
		isCUDA := strings.Contains(d.DeviceVersion, "CUDA")
		f.NotThreadSafe = isCUDA
		f.KeepsUnawaitedCommands = isCUDA
		f.AbortsBehindUserEvents = isCUDA
		f.FailsOnGapsInConstants = isCUDA
		f.AbortsOnWideFills = isCUDA
		f.AbortsOnWrappedRects = isCUDA
		f.AbortsOnSVMMigration = isCUDA
		f.LosesSubBufferWrites = isCUDA
		f.AllocatesAtFirstUse = d.isCPU()
		f.RefusesSubBufferImage = d.isCPU()
		f.ConfusesMappings = true
		f.FreesBusySubDevice = true
		f.BreaksOnSVMMap = d.before(7) && !d.before(6) && d.isCPU()
		f.CountsGroupsIn32Bits = d.before(7, 1)
		f.CrashesOnBufferImage = d.before(7, 1)
		f.CrashesOnSubBufferCopy = d.before(7, 1)
		f.PrefixesBuiltinNames = true
		f.SearchesWorkingDirFirst = true
		f.MisreadsTypedefHandles = true
		f.MisreadsQuotedPaths = d.before(5)
	case "rusticl":
		f.OverstatesAlignment = true
		f.UploadsEarly = false
		f.SplitsOptionsAtQuotes = true
		f.BreaksOnPointerConstants = true
		f.LogIgnoresLine = !d.before(26, 2)
		f.JoinsRectRows = true
		f.MisplacesSubBufferRects = !d.before(25, 1)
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
		f.FindingsOnlyInLog = true
		f.BreaksOnPointerConstants = true
	case "Intel(R) OpenCL", "Intel(R) OpenCL Graphics":
		f.WaitComputes = d.isCPU()
		f.WedgesInUnorderedWait = d.isCPU()
		f.RefusesSecondUnmap = d.isCPU()
		f.WedgesOnQueueRelease = d.isCPU()
		f.MapsWaitUnderLock = !d.isCPU()
	case "Apple":
		f.LosesFills = true
	case "NVIDIA CUDA":
		f.SpinsInWaits = true
		f.BlocksInLargeTransfers = true
		f.RemembersSVMArguments = true
		f.HangsOnDestructor = true
		f.SVMAllocRaces = true
		f.CrashesOnSubBufferMigration = true
		f.SVMFillKeepsContext = true
		f.SlowAsyncTransfers = true
		f.SlowPageableTransfers = true
		f.IgnoresHostSlicePitch = true
		f.CopiesOnlyFirstLayer = true
		f.ArgInfoNeedsParameters = true
		f.SearchesWorkingDirFirst = true
		f.LogIgnoresLine = true
	}
	return f
}
