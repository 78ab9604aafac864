package check

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
)

// The suite tests what programs get by default, which cltest would change. make test-checked runs it
// under the checker.
func init() {
	if os.Getenv("OPENCL_CHECK") == "" {
		_ = os.Setenv("OPENCL_CHECK", "0") // the name is valid
	}
}

// Main runs the tests. Without a device it leaves out the examples, which cannot skip
// themselves, and unless the device [Computes], those that are named as printing results.
func Main(m *testing.M, printResults ...string) {
	flag.Parse()
	switch {
	case IsChild(): // it must be the first to touch the library
	case Err(cl.DefaultDevice()) != nil:
		leaveOut("^Example")
	case !Computes():
		for _, example := range printResults {
			leaveOut("^" + example + "$")
		}
	default:
		// While any context is open, PoCL keeps its compiler's library, which takes most of a second to load.
		if d, _ := cl.DefaultDevice(); d.Platform().Name() == "Portable Computing Language" || Disguised() {
			c, _ := cl.NewContext(d) // if that fails, so will the tests
			defer c.Close()
		}
	}
	m.Run()
}

func leaveOut(pattern string) {
	skip := flag.Lookup("test.skip").Value
	_ = skip.Set(strings.TrimSuffix(pattern+"|"+skip.String(), "|")) // any string is valid
}

const childVariable = "OPENCL_TEST_CHILD"

// IsChild reports whether this process was started by RunChild.
func IsChild() bool { return os.Getenv(childVariable) != "" }

// RunChild runs the calling test again in a new process, with more variables in its
// environment, takes over its outcome and returns its output. It is for what a process does only once,
// such as loading a library.
func RunChild(t *testing.T, env ...string) string {
	t.Helper()
	pattern := "^" + strings.ReplaceAll(t.Name(), "/", "$/^") + "$"
	deadline, _ := t.Deadline() // a child that hangs should end first, and say where
	timeout := max(time.Until(deadline)/3, 3*time.Minute)
	cmd := exec.Command(os.Args[0], "-test.run="+pattern, "-test.v", "-test.timeout="+timeout.String())
	cmd.Env = append(append(os.Environ(), childVariable+"=1"), env...)
	out, err := cmd.CombinedOutput()
	// Indented, so that tools do not take its lines for this process's.
	text := "| " + strings.ReplaceAll(string(out), "\n", "\n| ")
	switch {
	case err == nil && strings.Contains(text, "--- SKIP: "+t.Name()+" "):
		t.Skip(text)
	case err != nil || !strings.Contains(text, "--- PASS: "+t.Name()+" "):
		t.Fatalf("child process: %v\n%s", err, text)
	}
	return text
}

// OnLinux skips the test elsewhere.
func OnLinux(t testing.TB, because string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("needs Linux:", because)
	}
}

// CompileC builds C source into a file of this name, a shared library if it has ".so"
// in it, in a new directory.
func CompileC(t testing.TB, name, source string, flags ...string) string {
	t.Helper()
	OnLinux(t, "it compiles C")
	if _, err := exec.LookPath("cc"); err != nil {
		t.Skip("needs a C compiler: apt install gcc libc6-dev")
	}
	path := filepath.Join(t.TempDir(), name)
	if strings.Contains(name, ".so") {
		flags = append(flags, "-shared", "-fPIC")
	}
	cmd := exec.Command("cc", append([]string{"-O2", "-o", path, "-xc", "-"}, flags...)...)
	cmd.Stdin = strings.NewReader(source)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("cc: %v\n%s", err, out)
	}
	return path
}

// NeedHeaders skips the test unless the Khronos C headers are installed.
func NeedHeaders(t testing.TB) {
	t.Helper()
	if _, err := os.Stat("/usr/include/CL/cl.h"); err != nil {
		t.Skip("needs the C headers: apt install opencl-c-headers")
	}
}

// NeedGo skips the test unless the go command is installed.
func NeedGo(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("needs the go command")
	}
}
