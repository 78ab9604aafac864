package gemm

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/internal/compute"
)

const watchSetting = "OCLGRIND_DATA_RACES"

func watched() bool { return os.Getenv(watchSetting) != "" }

// ranWatched reports whether the device is Oclgrind, and t has been run under watch.
func ranWatched(t *testing.T) bool {
	if !onOclgrind(cltest.Device(t)) || watched() {
		return false
	}
	if report := watch(t); report != "" {
		t.Errorf("Oclgrind reports:\n%s", report)
	}
	return true
}

// watch runs t in a process of its own, in which Oclgrind looks for races too and has
// a GPU's local memory. It returns what Oclgrind printed, which no API tells.
func watch(t *testing.T) string {
	t.Helper()
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), watchSetting+"=1", "OCLGRIND_UNIFORM_WRITES=1", "OCLGRIND_LOCAL_MEM_SIZE=49152",
		"OCLGRIND_MAX_ERRORS=5", "OCLGRIND_LOG=/dev/stderr")
	var report bytes.Buffer
	child.Stderr = &report
	out, err := child.Output()
	if err != nil || !bytes.Contains(out, []byte("--- PASS: "+t.Name())) {
		t.Fatalf("%v\n%s\n%s", err, out, &report)
	}
	t.Logf("%s", out)
	return report.String()
}

// This shows that TestEveryKernel's silence means something.
func TestOclgrindReportsFaults(t *testing.T) {
	b := newBench[float32, float32](t, nil)
	if !onOclgrind(b.e.dev.Handle) {
		t.Skip("the device is not Oclgrind")
	}
	if !watched() {
		if report := watch(t); !strings.Contains(report, "data race") || !strings.Contains(report, "Invalid write") {
			t.Errorf("Oclgrind missed a planted race or bad access:\n%s", report)
		}
		return
	}
	k, err := b.e.dev.Kernel(compute.Source{Text: `kernel void faulty(global float *x) { x[0] = get_global_id(0); x[9] = 0; }`}, "faulty")
	must(t, err)
	must(t, k.Enqueue(b.q, kernel.Global(2).Local(2), upload(t, b.ctx, filled[float32](2, 0))))
	must(t, b.q.Finish())
}
