package check

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"sync"
	"testing"
	"unsafe"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/disguise"
	"github.com/opencl/opencl/internal/testutil/skips"
)

// disguised is the GPU that scripts/with-driver.sh has asked the driver to pass for, or "".
var disguised = func() string {
	gpu, ok := disguise.Named(os.Getenv("OPENCL_TEST_DRIVER"))
	if !ok || os.Getenv("OPENCL_LIBRARY") != "" { // a test's stand-in for a library must be seen as it is
		return ""
	}
	gpu.Wear()
	return gpu.Name
}()

// Disguised reports whether the device is a CPU that passes for a GPU, and so is slow to build
// and to run a GPU's kernels.
func Disguised() bool { return disguised != "" }

// Imitating reports whether the driver wears the disguise of this name, such as "apple" or
// "lazy". If not, it runs the calling test in a child process where it does, and the caller returns:
//
//	if !check.Imitating(t, "apple") {
//		return
//	}
func Imitating(t *testing.T, name string) bool {
	t.Helper()
	if disguised == name {
		return true
	}
	if _, ok := disguise.Named(name); !ok {
		t.Fatalf("there is no disguise named %q", name)
	}
	// Another driver's own faults need the workarounds that its name turns on.
	isPoCL := Disguised() || cltest.Device(t).Platform().Name() == "Portable Computing Language"
	if !isPoCL || os.Getenv("OPENCL_LIBRARY") != "" {
		Skip(t, "only PoCL can imitate another driver")
	}
	RunChild(t, "OPENCL_TEST_DRIVER="+name)
	return false
}

// pinnedDrivers matches "platform|driver version|device" of those that package skips knows.
var pinnedDrivers = map[string]string{
	"pocl-3.1":  `^Portable Computing Language\|3\.1\b.*\|pthread-`,
	"pocl-5.0":  `^Portable Computing Language\|5\.0\b.*\|cpu-`,
	"pocl-6.0":  `^Portable Computing Language\|6\.0\b.*\|cpu-`,
	"pocl-7.1":  `^Portable Computing Language\|7\.1\b.*\|cpu-`,
	"intel":     `^Intel\(R\) OpenCL\|2026\.`,
	"intel-gpu": `^Intel\(R\) OpenCL Graphics\|26\.27\.`,
	"mesa-25":   `^rusticl\|25\.0\..*\|llvmpipe`,
	"mesa-26":   `^rusticl\|26\.1\..*\|llvmpipe`,
	"radeonsi":  `^rusticl\|26\.1\..*\(radeonsi, `,
	"oclgrind":  `^Oclgrind\|Oclgrind 21\.10\|`,
	"nvidia":    `^NVIDIA CUDA\|580\..*\|NVIDIA H[12]00`,
}

// pinnedDriver returns the name of the default device's driver, or "" if it is not pinned.
var pinnedDriver = sync.OnceValue(func() string {
	d, err := cl.DefaultDevice()
	if err != nil || runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return ""
	}
	if Disguised() {
		return disguised
	}
	// Package info cannot be used, since its own tests import this one.
	var version [256]byte
	var size uintptr
	if d.Control(func(id raw.DeviceID) error {
		return raw.GetDeviceInfo(id, raw.DRIVER_VERSION, uintptr(len(version)), unsafe.Pointer(&version), &size)
	}) != nil || size == 0 {
		return ""
	}
	identity := fmt.Sprintf("%v|%s|%v", d.Platform(), version[:size-1], d)
	for name, pattern := range pinnedDrivers {
		if regexp.MustCompile(pattern).MatchString(identity) {
			return name
		}
	}
	return ""
})

// Driver returns the name that scripts/with-driver.sh has for the default device's driver,
// or "" if that is not of a pinned version.
func Driver() string { return pinnedDriver() }

// Skip skips the test for something that the device lacks. It fails the test instead if
// the driver is a pinned one, and should have it.
func Skip(t testing.TB, reason any) {
	t.Helper()
	if driver := pinnedDriver(); driver != "" && !skips.Expected(driver, fmt.Sprint(reason)) {
		t.Fatalf("%v\n%s does not let %s skip for this reason", reason, skips.File, driver)
	}
	t.Skip(reason)
}

const computesNothing = "the device computes nothing"

var computes = sync.OnceValue(func() bool {
	// Anywhere else, a probe that fails means a fault, which the tests must be left to find.
	// The variable is for a version that is not pinned.
	driver := cmp.Or(pinnedDriver(), os.Getenv("OPENCL_TEST_DRIVER"))
	return !skips.Expected(driver, computesNothing) || !dropsCommands()
})

// dropsCommands reports whether a fill succeeds on the default device, and has no effect.
func dropsCommands() bool {
	d, _ := cl.DefaultDevice() // a failure shows in the calls that follow
	c, _ := cl.NewContext(d)
	q, _ := cl.NewQueue(c, d, nil)
	got := []int32{0}
	b, _ := memory.NewBufferFrom(c, memory.ReadWrite, got)
	return errors.Join(b.EnqueueFill(q, 0, 1, 1), b.Read(q, 0, got), b.Close(), q.Close(), c.Close()) == nil && got[0] == 0
}

// Computes reports whether the default device carries out its commands. The drivers for
// AMD's and Intel's GPUs, run without one, do everything else. The first call uses the driver.
func Computes() bool { return computes() }

// NeedResults skips the rest of a test unless the device [Computes].
func NeedResults(t testing.TB) {
	t.Helper()
	if !Computes() {
		t.Skip(computesNothing)
	}
}

// Computed is [Equal] for what the device worked out or moved. Unless it [Computes], the
// test goes on without the comparison.
func Computed[T comparable](t testing.TB, got []T, want ...T) {
	t.Helper()
	if !Computes() {
		t.Log("not compared:", computesNothing)
		return
	}
	Equal(t, got, want...)
}

// NeedSmallAllocations skips a test that fills the device's largest allocation, unless that
// takes mere seconds and the run is not short.
func NeedSmallAllocations(t testing.TB, maxAlloc int) {
	t.Helper()
	if maxAlloc > 32<<20 {
		Skip(t, "needs a small largest allocation")
	}
	if testing.Short() {
		Skip(t, "too much work for -short")
	}
}
