package main

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	suite "github.com/opencl/opencl/internal/testutil/check"
)

var everything = flag.Bool("everything", false, "test every check, which takes half a minute of builds")

// sample returns a few checks, since each costs builds. scripts/test-module.sh runs them all.
func sample() []check {
	names := []string{"cl/transfers", "cl/launch"}
	if !testing.Short() {
		names = append(names, "algo/reduce", "gemm/thin")
	}
	return slices.DeleteFunc(allChecks(), func(c check) bool { return !*everything && !slices.Contains(names, c.name) })
}

// expectReport runs checks, whose report must match each of patterns.
func expectReport(t *testing.T, checks []check, timeout time.Duration, pass bool, patterns ...string) {
	t.Helper()
	var report strings.Builder
	if got := runChecks(&report, cltest.Device(t), checks, timeout); got != pass {
		t.Errorf("passed is %v, want %v, with:\n%s", got, pass, &report)
	}
	expectMatches(t, report.String(), patterns...)
}

func expectMatches(t *testing.T, report string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(report) {
			t.Errorf("nothing matches %s in:\n%s", pattern, report)
		}
	}
}

func TestASoundDevicePasses(t *testing.T) {
	cltest.Device(t)
	suite.NeedResults(t)
	cltest.CheckLeaks(t)
	expectReport(t, sample(), time.Hour, true, `^cl/launch +ok`, ` 0 failed$`)
}

// TestWrongResultsFail has the driver cut reads short and drop launches, and report success.
func TestWrongResultsFail(t *testing.T) {
	cltest.NoCheck(t) // it spoils the checker's reads too
	cltest.CheckLeaks(t)
	const size, event = 4, 8 // among the C functions' arguments
	for _, read := range []string{"clEnqueueReadBuffer", "clEnqueueSVMMemcpy"} {
		suite.Intercept(t, read, func(args []uintptr, next func() uintptr) uintptr {
			args[size] = 1
			return next()
		})
	}
	suite.Intercept(t, "clEnqueueNDRangeKernel", func(args []uintptr, next func() uintptr) uintptr {
		if args[event] == 0 {
			return 0
		}
		return next()
	})
	expectReport(t, sample(), time.Hour, false, `^cl/launch +FAIL .* results are wrong: at 0, got 0, want`, `^0 passed`, `^FAIL: cl/transfers, cl/launch`)
}

func TestOnlyAnOptionalCheckIsSkipped(t *testing.T) {
	lacking := func(*trial) { try(errors.ErrUnsupported) }
	broken := func(*trial) { try(cl.ErrOutOfResources) }
	expectReport(t, []check{{"a", lacking, true}}, time.Hour, true, `^a +skip .*unsupported`)
	expectReport(t, []check{{"a", lacking, false}, {"b", broken, true}}, time.Hour, false, `^b +FAIL .*CL_OUT_OF_RESOURCES`, `^FAIL: a, b$`)
}

func TestAHangFails(t *testing.T) {
	hang := func(*trial) { select {} }
	expectReport(t, []check{{name: "a", run: hang}}, 100*time.Millisecond, false, `^a +FAIL +no result after 100ms`)
}

// TestCommand runs main in a child process, whose driver refuses every write.
func TestCommand(t *testing.T) {
	const variable = "CLCHECK_TEST_ARGUMENTS"
	if args := os.Getenv(variable); args != "" {
		suite.Intercept(t, "clEnqueueWriteBuffer", func([]uintptr, func() uintptr) uintptr { return suite.Result(cl.ErrOutOfResources) })
		os.Args = strings.Fields("clcheck " + args)
		main()
		return
	}
	d := cltest.Device(t)
	for args, patterns := range map[string][]string{
		"-run transfers": {`^library: +\S+/opencl \S`, `^driver: +[^( ]`, `^device: +` + regexp.QuoteMeta(d.Name()), `clEnqueueWriteBuffer: CL_OUT_OF_RESOURCES`, `^FAIL: cl/transfers$`},
		"-run nothing":   {`"nothing" matches no check`},
		"-run (":         {`-run: .*missing closing \)`},
		"-device abacus": {`^go: +go1`, `no OpenCL device.*abacus`},
		"-timeout 0":     {`must be positive`},
		"gpu":            {`use -device`},
	} {
		cmd := exec.Command(os.Args[0], "-test.run=^TestCommand$")
		cmd.Env = append(os.Environ(), variable+"="+args)
		out, _ := cmd.CombinedOutput()
		if status := cmd.ProcessState.ExitCode(); status != 1 {
			t.Errorf("%s: exit status %d, want 1, with:\n%s", args, status, out)
		}
		expectMatches(t, string(out), patterns...)
	}
}
