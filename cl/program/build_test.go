package program_test

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

const storeValue = "kernel void k(global int *out) {\n  *out = VALUE;\n}\n"

// stores checks what p's kernel k stores.
func stores(t *testing.T, c *cl.Context, q *cl.Queue, p *program.Program, want int32) {
	t.Helper()
	out := check.Buffer[int32](t, c, 0)
	check.OK(t, check.Get(kernel.New(p, "k"))(t).Enqueue(q, kernel.Global(1), out))
	check.Holds(t, q, out, want)
}

func files(nameAndText ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(nameAndText); i += 2 {
		fsys[nameAndText[i]] = &fstest.MapFile{Data: []byte(nameAndText[i+1])}
	}
	return fsys
}

func TestSourceAsPeopleSaveIt(t *testing.T) {
	c, q := check.Queue(t, nil)
	const clean = "#define VALUE \\\n  3\n" + storeValue
	for _, src := range []string{
		"\ufeff// déjà vu, 日本語\r\n" + strings.ReplaceAll(clean, "\n", "\r\n") + "// no last newline",
		("junk " + clean + " more junk")[5 : 5+len(clean)],
	} {
		stores(t, c, q, check.Get(program.Build(c, src, nil))(t), 3)
	}
	stores(t, c, q, check.Get(program.Build(c, storeValue, &program.Options{Flags: "\n\t-DA=4\r\n\t-DVALUE=A\n"}))(t), 4)
	stores(t, c, q, check.Get(program.Build(c, storeValue, &program.Options{Flags: "-DA=5 \f -DVALUE=A \u00a0"}))(t), 5)
	check.Fails(t, check.Err(program.Build(c, "\xff\xfek\x00e\x00", nil)), cl.ErrInvalidValue, "UTF-16")
	check.Fails(t, check.Err(program.Build(c, clean, &program.Options{Flags: "-DA\x00"})), cl.ErrInvalidValue, "Flags")
	for _, flags := range []string{"-DA -I ", "-D", `-DA="b`, "-I  -DV=7", `-I "" -DV=7`, "-D -DV", "-U\n-w", "-I my files", "DV=7", "-w V"} {
		check.Fails(t, check.Err(program.Build(c, clean, &program.Options{Flags: flags})), cl.ErrInvalidBuildOptions, "Flags")
	}
}

func TestBuildErrorShowsTheLog(t *testing.T) {
	c, q := check.Queue(t, nil)
	err := check.Err(program.Build(c, "\n\n"+strings.Replace(storeValue, "VALUE", "nope", 1), nil))
	check.Fails(t, err, cl.ErrBuildProgramFailure, "clBuildProgram", "nope", ":4:")
	var e *program.BuildError
	if !errors.As(err, &e) || len(e.Logs) != 1 || e.Logs[0].Device != q.Device() {
		t.Errorf("got %#v", err)
	}
}

func TestWarnings(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, "#warning careful now\n"+storeValue, &program.Options{Flags: "-DVALUE=1"}))(t)
	log := check.Get(p.Log(q.Device()))(t)
	if log == "" && q.Device().Platform().Name() == "rusticl" {
		t.Skip("rusticl keeps no log of a build that succeeded")
	}
	if !strings.Contains(log, "careful now") {
		t.Errorf("the log is %q", log)
	}
}

func TestQuotedDefinitions(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, storeValue, &program.Options{Flags: `-DA="3 + 4" -D B="10" -DVALUE=A+B`}))(t)
	stores(t, c, q, p, 17)
	if core.State(q.Device()).Faults.SplitsOptionsAtQuotes {
		for _, flags := range []string{`-DS=\"a\"`, "-DV='3 + 4'"} {
			check.Fails(t, check.Err(program.Build(c, "", &program.Options{Flags: flags})), cl.ErrInvalidBuildOptions, flags, "#define")
		}
	}
}

func TestFlagsAsAppleTakesThem(t *testing.T) {
	if !check.Imitating(t, "apple") {
		return
	}
	c, q := check.Queue(t, nil)
	t.Chdir(t.TempDir())
	check.OK(t, os.CopyFS(".", files("inc/a.h", "#define A 3")))
	const src = "#include \"a.h\"\n" + storeValue
	for _, flags := range []string{" -I inc -DVALUE=A+4", "-I. -Iinc -DVALUE=A+4", "\n\t-I  inc\r\n\t-D\t VALUE=\"A  +  4\"  -w\n"} {
		options := &program.Options{Flags: flags}
		stores(t, c, q, check.Get(program.Build(c, src, options))(t), 7)
		check.Get(program.Compile(c, src, options))(t)
	}
}

// Oclgrind cannot make a kernel that the compiler has turned into a rotation.
func TestKernelsBesideOneThatTheDriverCannotMake(t *testing.T) {
	c, q := check.Queue(t, nil)
	src := "kernel void spin(global uint *x) { *x = *x << 11 | *x >> 21; }\n" + storeValue
	options := &program.Options{Flags: "-DVALUE=6", CacheDir: t.TempDir()}
	for range 2 {
		p := check.Get(program.Build(c, src, options))(t)
		kernels, out := check.Get(kernel.All(p))(t), check.Buffer[int32](t, c, 0)
		check.OK(t, kernels["k"].Enqueue(q, kernel.Global(1), out))
		check.Holds(t, q, out, 6)
		if kernels["spin"] == nil {
			check.Fails(t, check.Err(kernel.New(p, "spin")), cl.ErrInvalidKernelName, "cannot make it")
		}
		check.OK(t, kernel.CloseAll(kernels))
		check.Fails(t, kernels["k"].Enqueue(q, kernel.Global(1)), cl.ErrClosed)
	}
}

func TestCompileAndLink(t *testing.T) {
	c, q := check.Queue(t, nil)
	options := &program.Options{Headers: files("f.h", "int f(void);\n#define VALUE f()\n")}
	main := check.Get(program.Compile(c, "#include \"f.h\"\n"+storeValue, options))(t)
	helper := check.Get(program.Compile(c, "int f(void) { return 6; }", nil))(t)
	check.Fails(t, check.Err(kernel.New(main, "k")), cl.ErrInvalidProgramExecutable, "linked")
	linked := check.Get(program.Link(c, []*program.Program{main, helper}, nil))(t)
	stores(t, c, q, linked, 6)

	library := check.Get(program.Link(c, []*program.Program{helper}, &program.Options{Flags: "-create-library"}))(t)
	stores(t, c, q, check.Get(program.Link(c, []*program.Program{main, library}, nil))(t), 6)

	check.Fails(t, check.Err(program.Link(c, []*program.Program{linked}, nil)), cl.ErrInvalidOperation)
	var e *program.BuildError
	if err := check.Err(program.Compile(c, "int f(void) { return nope; }", nil)); !errors.As(err, &e) || !strings.Contains(err.Error(), "nope") {
		t.Errorf("a failed compile gave %v", err)
	}
}

func TestBinaries(t *testing.T) {
	c, q := check.Queue(t, nil)
	p := check.Get(program.Build(c, storeValue, &program.Options{Flags: "-DVALUE=8"}))(t)
	binaries := check.Get(p.Binaries())(t)
	stores(t, c, q, check.Get(program.FromBinaries(c, binaries, nil))(t), 8)
	check.Fails(t, check.Err(program.FromBinaries(c, append(binaries, binaries...), nil)), cl.ErrInvalidValue)
	check.Fails(t, check.Err(program.FromBinaries(c, nil, nil)), cl.ErrInvalidValue)
	check.OK(t, p.Control(func(id raw.Program) error {
		stores(t, c, q, check.Get(program.FromRaw(id))(t), 8)
		return nil
	}))
}

func TestBuildForTheSecondDevice(t *testing.T) {
	if !check.IsChild() {
		// PoCL builds for a sub-device's parent, so it is given two root devices.
		second := "basic"
		if d := cltest.Device(t); strings.HasPrefix(d.Name(), "cpu") {
			second = "cpu-minimal cpu"
		} else if strings.HasPrefix(d.Name(), "pthread") {
			second = "basic pthread"
		}
		check.RunChild(t, "POCL_DEVICES="+second)
		return
	}
	d := cltest.Device(t)
	devices := check.Get(d.Platform().Devices(cl.AllDevices))(t)
	if len(devices) < 2 {
		t.Skip("needs a platform with two devices")
	}
	c := check.Get(cl.NewContext(devices[:2]...))(t)
	p := check.Get(program.Build(c, storeValue, &program.Options{Flags: "-DVALUE=2", Devices: devices[1:2]}))(t)
	binaries := check.Get(p.Binaries())(t)
	if len(binaries) != 2 || len(binaries[0].Data) != 0 || len(binaries[1].Data) == 0 || binaries[1].Device != devices[1] {
		t.Fatalf("got %d binaries", len(binaries))
	}
	stores(t, c, check.Get(cl.NewQueue(c, devices[1], nil))(t), check.Get(program.FromBinaries(c, binaries, nil))(t), 2)
	err := check.Get(kernel.New(p, "k"))(t).Enqueue(check.Get(cl.NewQueue(c, devices[0], nil))(t), kernel.Global(1), check.Buffer[int32](t, c, 0))
	check.Fails(t, err, cl.ErrInvalidProgramExecutable, "not built for")
}

func TestBinariesOfSubDevices(t *testing.T) {
	halves := check.TwoDevices(t, cltest.Device(t))
	c := check.Get(cl.NewContext(halves...))(t)
	binaries := check.Get(check.Get(program.Build(c, storeValue, &program.Options{Flags: "-DVALUE=8"}))(t).Binaries())(t)
	p := check.Get(program.FromBinaries(c, binaries, nil))(t)
	for _, half := range halves {
		stores(t, c, check.Get(cl.NewQueue(c, half, nil))(t), p, 8)
	}
}

func TestUnknownBuiltInKernel(t *testing.T) {
	c, _ := check.Queue(t, nil)
	check.Fails(t, check.Err(program.BuiltIn(c, []string{"no.such"}, nil)), errors.ErrUnsupported, "no.such")
}

func TestBuiltInKernels(t *testing.T) {
	c, q := check.Queue(t, nil)
	if names := check.Get(query.String(core.State(q.Device()).Ask(raw.DEVICE_BUILT_IN_KERNELS)))(t); !strings.Contains(names, "pocl.add.i8") {
		t.Skip("needs PoCL's built-in kernel pocl.add.i8")
	}
	p, err := program.BuiltIn(c, []string{"pocl.add.i8"}, nil)
	if errors.Is(err, cl.ErrBuildProgramFailure) {
		t.Skip("this PoCL is packaged without the source of its built-in kernels")
	}
	sum := check.Buffer[int8](t, c, 0, 0)
	k := check.Get(kernel.New(check.Get(p, err)(t), "pocl.add.i8"))(t)
	check.OK(t, k.Enqueue(q, kernel.Global(2), check.Buffer[int8](t, c, 1, 2), check.Buffer[int8](t, c, 10, 20), sum))
	check.Holds(t, q, sum, 11, 22)
}
