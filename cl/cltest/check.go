package cltest

import (
	"testing"

	"github.com/opencl/opencl/cl/internal/checker"
)

// Start the crash watcher before any test, so that its goroutine is neither taken for a test's leak nor in
// a bubble of testing/synctest.
func init() {
	if testing.Testing() {
		checker.WatchForCrashes()
	}
}

// check turns the checker on for the contexts that are made until t ends, unless t is a benchmark.
func check(t testing.TB) {
	if _, ok := t.(*testing.B); !ok {
		checker.TestsWithChecks.Add(1)
		t.Cleanup(func() { checker.TestsWithChecks.Add(-1) })
	}
}

// NoCheck leaves the contexts that are made until t ends unchecked, whatever OPENCL_CHECK says. It is for
// a test that counts allocations or makes a mistake on purpose. It also affects tests that run in parallel
// with t.
func NoCheck(t testing.TB) {
	checker.TestsWithoutChecks.Add(1)
	t.Cleanup(func() { checker.TestsWithoutChecks.Add(-1) })
}
