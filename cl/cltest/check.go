package cltest

import (
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/checker"
	"github.com/opencl/opencl/cl/internal/core"
)

// It comes before any test, so that its goroutine is no test's leak, nor in a bubble of testing/synctest.
func init() {
	if testing.Testing() {
		checker.WatchForCrashes()
	}
}

func check(t testing.TB) {
	if _, ok := t.(*testing.B); !ok {
		checker.TestsWithChecks.Add(1)
		t.Cleanup(func() { checker.TestsWithChecks.Add(-1) })
	}
}

// NoCheck leaves the contexts that are made until t ends unchecked, whatever OPENCL_CHECK says. It is for a
// test that counts allocations or makes a mistake on purpose. It also reaches tests that run in parallel with t.
func NoCheck(t testing.TB) {
	checker.TestsWithoutChecks.Add(1)
	t.Cleanup(func() { checker.TestsWithoutChecks.Add(-1) })
}

// reportIgnoredFinding fails t at its end for a finding in c that no call has returned.
func reportIgnoredFinding(t testing.TB, c *cl.Context) {
	if k, ok := core.State(c).Context.Checker.(*checker.Checker); ok {
		t.Cleanup(func() {
			if err := k.IgnoredFinding(); err != nil {
				t.Error(err)
			}
		})
	}
}
