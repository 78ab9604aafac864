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
		checker.TestsFor.Add(1)
		t.Cleanup(func() { checker.TestsFor.Add(-1) })
	}
}

// NoCheck leaves the contexts that are made until t ends unchecked, whatever OPENCL_CHECK says. It is for a
// test that counts allocations or makes a mistake on purpose. It also reaches tests that run in parallel with t.
func NoCheck(t testing.TB) {
	checker.TestsAgainst.Add(1)
	t.Cleanup(func() { checker.TestsAgainst.Add(-1) })
}

// reportUnheard fails t at its end for a finding in c that no call has returned.
func reportUnheard(t testing.TB, c *cl.Context) {
	if k, ok := core.State(c).Context.Checker.(*checker.Checker); ok {
		t.Cleanup(func() {
			if err := k.Unheard(); err != nil {
				t.Error(err)
			}
		})
	}
}
