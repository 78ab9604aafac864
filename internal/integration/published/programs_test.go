package published

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

// TestFirstPrograms runs the programs that a new user pastes. Each says what it prints.
func TestFirstPrograms(t *testing.T) {
	cltest.Device(t)
	check.NeedResults(t)
	programs := map[string]string{openingExample(t, "cl"): "package cl"}
	programs[goBlocks(t, "README.md")[0]] = "README.md" // one run, while the two are the same
	for src, where := range programs {
		promise := regexp.MustCompile(`// prints (.*)`).FindStringSubmatch(src)
		if promise == nil {
			t.Fatalf("the first Go of %s does not say what it prints", where)
		}
		path := filepath.Join(t.TempDir(), "main.go")
		check.OK(t, os.WriteFile(path, []byte(src), 0o644))
		if got := goCommand(t, "run", path); got != promise[1] {
			t.Errorf("the program of %s prints %s, want %s", where, got, promise[1])
		}
	}
}
