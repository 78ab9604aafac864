package generatedcode

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

// buildAll builds each program in builders, and so has a device check its assertions.
const buildAll = `package main

import (
	"fmt"; "io"; "log"

	"github.com/opencl/opencl/cl"; "github.com/opencl/opencl/cl/program"
)

func builder[P io.Closer](name string, build func(*cl.Context, *program.Options) (P, error)) func(*cl.Context) {
	return func(c *cl.Context) {
		if p, err := build(c, &program.Options{Flags: "-cl-std=CL1.2"}); err != nil {
			fmt.Println("failed", name, err)
		} else {
			fmt.Println("built", name, p.Close())
		}
	}
}

func main() {
	d, err := cl.DefaultDevice()
	if err != nil { log.Fatal(err) }
	c, err := cl.NewContext(d)
	if err != nil { log.Fatal(err) }
	for _, build := range builders { build(c) }
}
`

// hashcatMacros are what hashcat's host gives a CPU.
var hashcatMacros = strings.Fields(`-DKERNEL_STATIC -DINCLUDE_PATH=. -DXM2S(x)=#x -DM2S(x)=XM2S(x) -DVECT_SIZE=4 -DDEVICE_TYPE=2
	-DVENDOR_ID=64 -DLOCAL_MEM_TYPE=2 -DDGST_R0=0 -DDGST_R1=3 -DDGST_R2=2 -DDGST_R3=1 -DDGST_ELEM=4 -DKERN_TYPE=0
	-DATTACK_EXEC=11 -DATTACK_KERN=0 -DATTACK_MODE=0 -DFIXED_LOCAL_SIZE=1`)

func corpus(t *testing.T, folder string) string {
	root := os.Getenv("OPENCL_TEST_CORPUS")
	if root == "" {
		t.Skip("needs Debian's darktable and hashcat-data; see make test-corpus")
	}
	cltest.Device(t)
	return check.Get(filepath.Abs(filepath.Join(root, folder)))(t)
}

// Each file has a run of its own, in one package, so they share their headers' types.
func TestCorpusDarktable(t *testing.T) {
	files := check.Get(filepath.Glob(corpus(t, "darktable/usr/share/darktable/kernels") + "/*.cl"))(t)
	if len(files) < 36 {
		t.Fatalf("found only %d files", len(files))
	}
	m := newModule(t)
	for _, file := range files {
		m.clgen(file)
	}
	m.buildAll(len(files))
}

// One run takes all the files.
func TestCorpusHashcat(t *testing.T) {
	dir, args := corpus(t, "hashcat-data/usr/share/hashcat/OpenCL"), hashcatMacros
	names := strings.Fields("m00000_a0-pure m00000_a3-optimized m00100_a1-pure m03200-pure m22000-pure markov_le")
	for _, name := range names {
		args = append(args, filepath.Join(dir, name+".cl"))
	}
	m := newModule(t)
	m.clgen(args...)
	m.buildAll(len(names))
}

func (m module) buildAll(programs int) {
	builders, kernels := "var builders = []func(*cl.Context){\n", 0
	for _, path := range check.Get(filepath.Glob(filepath.Join(m.dir, "*_cl.go")))(m.t) {
		code := string(check.Get(os.ReadFile(path))(m.t))
		for _, match := range regexp.MustCompile(`(?m)^func (Build\w+)\(c \*cl`).FindAllStringSubmatch(code, -1) {
			builders += fmt.Sprintf("builder(%q, %[1]s),\n", match[1])
		}
		kernels += strings.Count(code, " launches the kernel ")
	}
	m.write("main.go", buildAll+builders+"}\n")
	m.run("vet", ".")
	if out := m.run("run", "."); strings.Count(out, "built Build") != programs {
		m.t.Fatalf("want %d programs to build:\n%s", programs, out)
	}
	m.t.Logf("%d programs with %d kernels", programs, kernels)
}
