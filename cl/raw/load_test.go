package raw_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/testutil/check"
)

// decoy is a library that can be told from any real one.
const decoy = `int clGetPlatformIDs(unsigned n, void *list, unsigned *count) { return -4242; }`

func TestMissingLibrary(t *testing.T) {
	if !check.IsChild() {
		check.RunChild(t, "OPENCL_LIBRARY= no such library ")
		return
	}
	check.Fails(t, check.Err(cl.DefaultDevice()), cl.ErrNoLibrary, "no such library", "OPENCL_LIBRARY")
	check.Fails(t, raw.Flush(0), cl.ErrNoLibrary, "clFlush")
	check.Fails(t, cl.Load("other\x00"), cl.ErrNoLibrary, "NUL")

	t.Setenv("OPENCL_LIBRARY", "")
	cltest.Device(t) // the failures were not final
}

func TestMissingSystemLibrarySaysWhatToInstall(t *testing.T) {
	if !check.IsChild() {
		check.OnLinux(t, "it hides the library through LD_LIBRARY_PATH")
		dir := t.TempDir()
		for _, name := range []string{"libOpenCL.so.1", "libOpenCL.so"} {
			check.OK(t, os.WriteFile(filepath.Join(dir, name), []byte("damaged"), 0o644))
		}
		check.RunChild(t, "LD_LIBRARY_PATH="+dir, "OPENCL_LIBRARY=")
		return
	}
	check.Fails(t, check.Err(cl.Platforms()), cl.ErrNoLibrary, "libOpenCL.so.1", "apt install ocl-icd-libopencl1")
}

func TestLoadOnce(t *testing.T) {
	if !check.IsChild() {
		check.RunChild(t, "DECOY="+check.CompileC(t, "decoy é.so", decoy), "OPENCL_LIBRARY=overridden")
		return
	}
	check.Fails(t, cl.Load("libm.so.6"), cl.ErrNoLibrary, "does not export clGetPlatformIDs")
	for _, path := range []string{os.Getenv("DECOY"), os.Getenv("DECOY"), ""} {
		check.OK(t, cl.Load(path))
	}
	check.Fails(t, check.Err(cl.Platforms()), cl.Code(-4242))
	check.Fails(t, raw.Flush(0), errors.ErrUnsupported, "clFlush", "install", "OpenCL 1.0")
	if err := cl.Load("libOpenCL.so.1"); err == nil || !strings.Contains(err.Error(), "already in use") {
		t.Errorf("loading a second library: got %v", err)
	}
}

func TestPreloadedLibraryComesFirst(t *testing.T) {
	if !check.IsChild() {
		check.RunChild(t, "LD_PRELOAD="+check.CompileC(t, "decoy.so", decoy), "OPENCL_LIBRARY=")
		return
	}
	check.Fails(t, check.Err(cl.Platforms()), cl.Code(-4242))
}

func TestVersionedNameSuffices(t *testing.T) {
	if !check.IsChild() {
		dir := filepath.Dir(check.CompileC(t, "libOpenCL.so.1", decoy))
		check.OK(t, os.WriteFile(filepath.Join(dir, "libOpenCL.so"), []byte("damaged"), 0o644))
		check.RunChild(t, "LD_LIBRARY_PATH="+dir, "OPENCL_LIBRARY=")
		return
	}
	check.Fails(t, check.Err(cl.Platforms()), cl.Code(-4242))
}

func TestLibraryOfVersion12(t *testing.T) {
	if !check.IsChild() {
		cltest.Device(t)
		source := `#include <dlfcn.h>
			#define ARGS(t) t a, t b, t c, t d, t e, t f, t g, t h, t i, t j, t k, t l, t m, t n
			#define FORWARD(name) long name(ARGS(long)) { \
				return ((long (*)(ARGS(long)))dlsym(dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_DEEPBIND), #name))(ARGS()); }` + "\n"
		for name, origin := range raw.CoreOrigins {
			if origin <= "OpenCL 1.2" {
				source += fmt.Sprintf("FORWARD(%s)\n", name)
			}
		}
		check.RunChild(t, "OPENCL_LIBRARY="+check.CompileC(t, "old.so", source, "-D_GNU_SOURCE", "-ldl"))
		return
	}
	// An unsupported call must fail this test, not skip it.
	d := cltest.Device(t)
	c := check.Get(cl.NewContext(d))(t)
	q, queueErr := cl.NewQueue(c, d, &cl.QueueOptions{Profiling: true})
	sampler, samplerErr := memory.NewSampler(c, nil)
	if err := errors.Join(queueErr, samplerErr, sampler.Close()); err != nil {
		t.Fatal(err)
	}
	defer q.Close()
	check.Holds(t, q, check.Buffer[int32](t, c, 1, 2), 1, 2)
	check.Fails(t, check.Err(memory.NewSVM[int32](c, 0, 4)), errors.ErrUnsupported)
}
