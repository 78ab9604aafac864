package cltest

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/core"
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

// reportIgnoredFinding fails t at its end if the checker made a finding in c that the test has ignored.
func reportIgnoredFinding(t testing.TB, c *cl.Context) {
	if k, ok := core.State(c).Context.Checker.(*checker.Checker); ok {
		t.Cleanup(func() {
			if err := k.IgnoredFinding(); err != nil {
				t.Error(err)
			}
		})
	}
}
