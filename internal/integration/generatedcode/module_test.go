package generatedcode

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

// module is a user's module, in a workspace with the library and clgen.
type module struct {
	t   *testing.T
	dir string
}

func newModule(t *testing.T) module {
	check.NeedGo(t)
	if testing.Short() {
		check.Skip(t, "too much work for -short")
	}
	root := check.Get(filepath.Abs("../../.."))(t)
	if _, err := os.Stat(filepath.Join(root, "cmd/clgen")); err != nil {
		t.Skip("this is no checkout of the whole repository")
	}
	m := module{t, t.TempDir()}
	m.write("go.mod", "module user\n\ngo 1.25.0\n\ntool github.com/opencl/opencl/cmd/clgen\n")
	m.write("go.work", fmt.Sprintf("go 1.25.0\n\nuse (\n.\n%q\n%q\n)\n", root, filepath.Join(root, "cmd/clgen")))
	return m
}

func (m module) write(name, text string) {
	check.OK(m.t, os.MkdirAll(filepath.Dir(filepath.Join(m.dir, name)), 0o755))
	check.OK(m.t, os.WriteFile(filepath.Join(m.dir, name), []byte(text), 0o644))
}

// try runs the go command.
func (m module) try(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = m.dir, append(os.Environ(), "GOWORK="+filepath.Join(m.dir, "go.work"))
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// run is try for a command that must succeed.
func (m module) run(args ...string) string {
	m.t.Helper()
	out, err := m.try(args...)
	if err != nil {
		m.t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return out
}

func (m module) clgen(args ...string) {
	m.t.Helper()
	m.run(append([]string{"tool", "clgen"}, args...)...)
}

func TestWrongCallsDoNotCompile(t *testing.T) {
	m := newModule(t)
	m.write("particles.cl", `typedef float real;
		typedef struct { float mass; float4 pos; } particle;
		enum mode { FAST }; enum other { SLOW };
		kernel void step(global particle *p, real dt, local float4 *tmp, enum mode m) {}`)
	m.clgen("particles.cl")
	program := func(calls ...string) string {
		text := `package main; import ("github.com/opencl/opencl/cl/kernel"; "github.com/opencl/opencl/cl/memory")
			var (p *Particles; buffer *memory.Buffer[Particle]; r kernel.Range; n int); func main() {`
		for _, args := range calls {
			text += "\n_ = p.EnqueueStep(nil, r, " + args + ")"
		}
		return text + "\n}"
	}
	m.write("main.go", program("buffer, 0.5, 16, Fast", "new(memory.SVM[Particle]), float32(1), 16, Fast", "memory.Null[Particle]{}, 1, 16, Fast"))
	m.run("vet", ".")

	wrong := []string{
		"new(memory.Buffer[float32]), 0.5, 16, Fast", "new(memory.SVM[[32]byte]), 0.5, 16, Fast", "new(memory.Image[Particle]), 0.5, 16, Fast",
		"memory.Null[byte]{}, 0.5, 16, Fast", "[]Particle{}, 0.5, 16, Fast", "buffer, float64(n), 16, Fast", "buffer, 0.5, n, Fast",
		"buffer, 0.5, kernel.LocalMem(16), Fast", "buffer, 0.5, kernel.Local[float32](16), Fast", "buffer, 0.5, 16, Slow", "buffer, 0.5, 16",
	}
	m.write("main.go", program(wrong...))
	out, _ := m.try("build", "-gcflags=-e", ".") // all errors, not the first ten
	for i, args := range wrong {
		if !strings.Contains(out, fmt.Sprintf("main.go:%d:", 3+i)) {
			t.Errorf("%s compiles:\n%s", args, out)
		}
	}
}
