package skips

import "testing"

func TestExpected(t *testing.T) {
	const noSVM = "clSVMAlloc: unsupported operation: the device does not offer SVM"
	for driver, want := range map[string]bool{"oclgrind": true, "pocl-3.1": false, "intel": false, "": false} {
		if Expected(driver, noSVM) != want {
			t.Errorf("for %q, got %v", driver, !want)
		}
	}
	// A line with no reason would excuse everything.
	for _, driver := range []string{"pocl-3.1", "pocl-5.0", "pocl-6.0", "pocl-7.1", "intel", "intel-gpu", "mesa-25", "mesa-26", "radeonsi", "oclgrind", "nvidia", "apple", "lazy"} {
		if Expected(driver, "unsupported operation") {
			t.Errorf("%s may skip for any reason", driver)
		}
	}
}
