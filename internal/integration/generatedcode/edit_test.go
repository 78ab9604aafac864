package generatedcode

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

// edit changes the embedded text of edited.cl and its header, as the next go build would.
func edit(t *testing.T, oldNew ...string) {
	saved := slices.Clone(editedFiles)
	t.Cleanup(func() { editedFiles = saved })
	for i := range editedFiles {
		editedFiles[i].text = strings.NewReplacer(oldNew...).Replace(strings.ReplaceAll(editedFiles[i].text, "\r\n", "\n"))
	}
}

func wantsGenerate(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "run go generate") {
		t.Errorf("want an error with %q and the cure, got %v", cause, err)
	}
}

func TestEditsThatNeedGoGenerate(t *testing.T) {
	c, _ := check.Queue(t, nil)
	// A compiler would find other.h here.
	t.Chdir(t.TempDir())
	check.OK(t, os.WriteFile("other.h", []byte(editedFiles[1].text), 0o644))
	options := &program.Options{Flags: "-w", CacheDir: t.TempDir()}
	for name, e := range map[string]struct{ old, edited, cause string }{
		"members exchanged":            {"low, high", "high, low", "member low"},
		"a member renamed":             {"high", "top", "high"},
		"a member's type":              {"char tag", "uchar tag", "member tag"},
		"a member in padding":          {"char tag;", "char tag, more;", "void"},
		"a member in the last padding": {"char last;", "char last; int more;", "void"},
		"a member in a union's struct": {"float x, y;", "float x, y, z;", "void"},
		"a member in a named one":      {"char r;", "char r, more;", "void"},
		"parameters exchanged":         {"float factor, float length", "float length, float factor", "takes [items length factor mode]"},
		"a parameter renamed":          {"factor", "divisor", "takes [items divisor length mode]"},
		"a parameter's type":           {"float factor", "int factor", "scale"},
		"a parameter added":            {"mode mode)", "mode mode, int n)", "scale"},
		"a first parameter":            {"idle(void)", "idle(int n)", "takes [n]"},
		"a kernel removed":             {"kernel void idle(void) {}", "", "idle"},
		"a kernel made a function":     {"kernel void idle", "void idle", "idle"},
		"an enum's order":              {"PLAIN, FANCY", "FANCY, PLAIN", "PLAIN: Go expects 0"},
		"an integer macro":             {"GAIN 2", "GAIN 1 + 2", "GAIN: Go expects 2"},
		"a macro's sign":               {"NONE -1", "NONE 0xffffffff", "NONE: Go expects -1"},
		"a macro removed":              {"#define GAIN 2", "", "GAIN"},
		"a float macro":                {"0.5f", "0.50000006f", "BIAS: Go expects 0.5f"},
		"a double macro":               {"TENTH 0.1", "TENTH 0.1001", "TENTH: Go expects 0.1"},
		"a new header":                 {"#include SETTINGS", ` # include "other.h" // new`, `new #include "other.h"`},
		"a new header by a macro":      {`"edited.h"`, `"other.h"`, `new #define SETTINGS "other.h"`},
	} {
		t.Run(name, func(t *testing.T) {
			edit(t, e.old, e.edited)
			for range 2 { // the second might come from the cache
				wantsGenerate(t, check.Err(BuildEdited(c, options)), e.cause)
			}
		})
	}
}

func TestEditsThatTakeEffect(t *testing.T) {
	c, q := check.Queue(t, nil)
	edit(t,
		"// edit_test.go", "\ufeff// caf\xe9", "\n", "\r\n",
		"factor + length", "twice(factor) - length",
		"// PoCL", "struct own { int a; };\nfloat twice(float x) { return 2 * x; }\nkernel void more(int n) {}\n//",
	)
	items := check.Buffer(t, c, Item{Low: 5})
	check.OK(t, check.Get(BuildEdited(c, nil))(t).EnqueueScale(q, one, items, 3, 1, Plain))
	check.Holds(t, q, items, Item{Low: 29})
}

const printsResult = `package main

import (
	"fmt"; "log"

	"github.com/opencl/opencl/cl"; "github.com/opencl/opencl/cl/kernel"; "github.com/opencl/opencl/cl/memory"
)

func must[T any](v T, err error) T {
	if err != nil { log.Fatal(err) }
	return v
}

func main() {
	d := must(cl.DefaultDevice())
	c := must(cl.NewContext(d))
	q, out, got := must(cl.NewQueue(c, d, nil)), must(memory.NewBuffer[int32](c, 0, 1)), []int32{0}
	must(0, must(BuildK(c, nil)).EnqueueK(q, kernel.Global(1), out))
	must(0, out.Read(q, 0, got))
	fmt.Println("result", got)
}
`

func TestTheDailyLoop(t *testing.T) {
	cltest.Device(t)
	check.NeedResults(t)
	m := newModule(t)
	expect := func(want string) {
		t.Helper()
		if out, _ := m.try("run", "./app"); !strings.Contains(out, want) {
			t.Fatalf("want %q, got:\n%s", want, out)
		}
	}
	const k = "#include \"../outside.h\"\nkernel void k(global int *out) { *out = inside() + outside(); }\n"
	m.write("app/main.go", printsResult)
	m.write("app/generate.go", "package main\n\n//go:generate go tool clgen k.cl\n")
	m.write("app/k.cl", "#include \"inside.h\"\n"+k)
	m.write("app/inside.h", "int inside(void) { return 1; }")
	m.write("outside.h", "int outside(void) { return 10; }")
	m.run("generate", "./app")

	m.write("app/inside.h", "\ufeff// caf\xe9\r\nint inside(void) { return 2; }\r\n")
	m.write("outside.h", "\ufeffint outside(void) { return 10; }\r\n")
	expect("result [12]")

	m.write("outside.h", "int outside(void) { return 20; }")
	expect("../outside.h has changed since clgen copied it; run go generate")

	// The package does not compile without the old header, which must not stop go generate.
	check.OK(t, os.Rename(filepath.Join(m.dir, "app/inside.h"), filepath.Join(m.dir, "app/renamed.h")))
	m.write("app/k.cl", "#include \"renamed.h\"\n"+k)
	m.run("generate", "./app")
	check.OK(t, os.Remove(filepath.Join(m.dir, "outside.h"))) // as on a user's machine
	expect("result [22]")
}

// The go command is the judge of what go:embed takes.
func TestFilesThatEmbedRefuses(t *testing.T) {
	m := newModule(t)
	taken := []string{"plain.h", "a b/c d.h", "x[1].h", ".hidden/_h.h", "größe.h", "testdata/t.h"}
	refused := []string{"it's.h", "-dash.h", "@at.h", "a;b.h", "€.h", "module/m.h", ".git/g.h", "vendor/v.h"}
	m.write("h/module/go.mod", "module other\n")
	if runtime.GOOS == "linux" {
		refused = append(refused, "aux.h", "star*.h", "dot./d.h", "plain.H", "link.h", "linked/t.h")
		check.OK(t, errors.Join(os.Symlink("plain.h", filepath.Join(m.dir, "h/link.h")), os.Symlink("testdata", filepath.Join(m.dir, "h/linked"))))
	}
	source := "kernel void k(int n) {}\n"
	for _, name := range slices.Concat(taken, refused) {
		m.write("h/"+name, "// a header\n")
		source += "#include \"h/" + name + "\"\n"
	}
	m.write("k.cl", source)
	m.write("main.go", "package main\n\nfunc main() {}\n")
	if out := m.run("tool", "clgen", "k.cl"); !strings.Contains(out, "is copied, as go:embed refuses") {
		t.Errorf("clgen printed %q", out)
	}
	m.run("vet", ".")
	if got := m.run("list", "-f", "{{len .EmbedFiles}} {{.EmbedFiles}}"); !strings.HasPrefix(got, fmt.Sprint(len(taken)+1, " ")) {
		t.Errorf("embedded %s, want k.cl and %q", got, taken)
	}
}
