package program_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// cacheTest builds through one cache, and tells when the compiler was given source.
type cacheTest struct {
	c        *cl.Context
	q        *cl.Queue
	options  program.Options
	compiles atomic.Int32
}

func newCacheTest(t *testing.T) *cacheTest {
	ct := &cacheTest{options: program.Options{CacheDir: filepath.Join(t.TempDir(), "new é", "cache")}}
	ct.c, ct.q = check.Queue(t, nil)
	check.Intercept(t, "clCreateProgramWithSource", func(_ []uintptr, next func() uintptr) uintptr {
		ct.compiles.Add(1)
		return next()
	})
	return ct
}

const hit, miss = 0, 1

func (ct *cacheTest) build(t *testing.T, src string, compiles, value int32) *program.Program {
	t.Helper()
	ct.compiles.Store(0)
	p := check.Get(program.Build(ct.c, src, &ct.options))(t)
	if got := ct.compiles.Load(); got != compiles {
		t.Errorf("compiled %d times, want %d", got, compiles)
	}
	stores(t, ct.c, ct.q, p, value)
	return p
}

func (ct *cacheTest) entries(t *testing.T) []string {
	return check.Get(filepath.Glob(filepath.Join(ct.options.CacheDir, "*")))(t)
}

func storing(value int) string { return fmt.Sprintf("#define VALUE %d\n%s", value, storeValue) }

func TestCacheKeepsChecksAndWarnings(t *testing.T) {
	ct := newCacheTest(t)
	src := "#warning careful\n" + storeValue
	ct.options.Flags = "-DVALUE=1"
	fresh, cached := ct.build(t, src, miss, 1), ct.build(t, src, hit, 1)
	check.Equal(t, []string{check.Get(cached.Log(ct.q.Device()))(t)}, check.Get(fresh.Log(ct.q.Device()))(t))
	err := check.Get(kernel.New(cached, "k"))(t).SetArg(0, check.Buffer[float32](t, ct.c, 0))
	check.Fails(t, err, cl.ErrInvalidArgValue, "global int* out")
	ct.options.Flags = "-DVALUE=2"
	ct.build(t, src, miss, 2)
}

// A binary of another device, or of an earlier driver, may load and yet be wrong.
func TestCacheTellsDriversApart(t *testing.T) {
	ct := newCacheTest(t)
	ct.build(t, storing(1), miss, 1)
	device := core.State(ct.q.Device())
	for part, name := range map[string]*string{"platform": &device.Platform.Name, "device": &device.Name} {
		t.Run(part, func(t *testing.T) {
			defer func(was string) { *name = was }(*name)
			*name += " II"
			ct.build(t, storing(1), miss, 1)
		})
	}
	for part, query := range map[string]struct {
		function string
		key      uint32
	}{
		"platform's version": {"clGetPlatformInfo", raw.PLATFORM_VERSION},
		"device's version":   {"clGetDeviceInfo", raw.DEVICE_VERSION},
		"driver's version":   {"clGetDeviceInfo", raw.DRIVER_VERSION},
	} {
		t.Run(part, func(t *testing.T) {
			check.Intercept(t, query.function, func(args []uintptr, next func() uintptr) uintptr {
				result := next()
				if text := hook.Pointer[byte](args[3]); uint32(args[1]) == query.key && text != nil {
					*text++
				}
				return result
			})
			ct.build(t, storing(1), miss, 1)
		})
	}
	ct.build(t, storing(1), hit, 1)
}

func TestCacheTellsEnvironmentsApart(t *testing.T) {
	ct := newCacheTest(t)
	ct.build(t, storing(1), miss, 1)
	for _, name := range []string{"AMD_OCL_BUILD_OPTIONS_APPEND", "CL_CONFIG_USE_FAST_RELAXED_MATH", "IGC_Unknown", "RUSTICL_FEATURES"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv(name, "")
			ct.build(t, storing(1), miss, 1)
			ct.build(t, storing(1), hit, 1)
		})
	}
	t.Setenv("POCL_CACHE_DIR", os.Getenv("POCL_CACHE_DIR"))
	ct.build(t, storing(1), hit, 1)

	t.Run("headers that the key cannot cover", func(t *testing.T) {
		t.Setenv("CLOVER_EXTRA_BUILD_OPTIONS", "-w -I inc")
		ct.build(t, storing(1), miss, 1)
		ct.build(t, storing(1), miss, 1)
	})
}

func TestCacheWithOptionsFromTheEnvironment(t *testing.T) {
	variable := map[string]string{"Portable Computing Language": "POCL_EXTRA_BUILD_FLAGS", "Oclgrind": "OCLGRIND_BUILD_OPTIONS"}
	ct := newCacheTest(t)
	name := variable[core.State(ct.q.Device()).Platform.Name]
	const src = "#ifdef HEADER\n#include HEADER\n#else\n#define VALUE 1\n#endif\n" + storeValue
	if check.IsChild() {
		ct.options.CacheDir, ct.options.Flags = os.Getenv("CACHE"), "-I "+os.Getenv("HEADERS")
		ct.build(t, src, miss, int32(check.Get(strconv.Atoi(os.Getenv("VALUE")))(t)))
		return
	}
	dir := t.TempDir()
	for value := 2; value <= 3 && name != ""; value++ { // other drivers have no such variable
		check.OK(t, os.WriteFile(filepath.Join(dir, "v.h"), fmt.Append(nil, "#define VALUE ", value), 0o600))
		check.RunChild(t, "CACHE="+ct.options.CacheDir, "HEADERS="+dir, fmt.Sprint("VALUE=", value), name+"=-DHEADER=<v.h>")
	}
	ct.options.Flags = "-I " + dir
	ct.build(t, src, miss, 1)
}

func TestCacheDirIsNotExpanded(t *testing.T) {
	c, _ := check.Queue(t, nil)
	t.Chdir(t.TempDir())
	for _, dir := range []string{"~", "~/.cache/app", `~me\app`, "$HOME/.cache", "${XDG_CACHE_HOME}/app", `%LOCALAPPDATA%\app`, "home/$USER/app", "app-${USER}"} {
		err := check.Err(program.Build(c, storing(1), &program.Options{CacheDir: dir}))
		check.Fails(t, err, cl.ErrInvalidValue, dir, "os.UserCacheDir")
	}
	check.Equal(t, check.Get(filepath.Glob("*"))(t))

	check.OK(t, os.MkdirAll("disk/$made", 0o700))
	for _, dir := range []string{"./~", "a~1/c$", "caf%C3%A9", "disk/$made/app"} {
		check.Get(program.Build(c, storing(1), &program.Options{CacheDir: dir}))(t)
		check.Equal(t, []int{len(check.Get(os.ReadDir(dir))(t))}, 1)
	}
}

func TestCacheRebuildsDamagedEntries(t *testing.T) {
	ct := newCacheTest(t)
	ct.build(t, storing(2), miss, 2)
	otherPath := ct.entries(t)[0]
	other := check.Get(os.ReadFile(otherPath))(t)
	check.OK(t, os.Remove(otherPath))
	ct.build(t, storing(1), miss, 1)
	path := ct.entries(t)[0]
	good := check.Get(os.ReadFile(path))(t)
	flipped := slices.Clone(good)
	flipped[len(flipped)-9] ^= 1
	for _, damaged := range [][]byte{nil, good[:len(good)/2], flipped, other} {
		check.OK(t, os.WriteFile(path, damaged, 0o600))
		ct.build(t, storing(1), miss, 1)
	}
	ct.build(t, storing(1), hit, 1)

	ct.options.CacheDir = path // a file, so no cache at all
	ct.build(t, storing(1), miss, 1)
}

func TestCacheNoticesChangedHeaders(t *testing.T) {
	ct := newCacheTest(t)
	src := "#include \"outer.h\"\n" + storeValue
	for value := range int32(2) {
		ct.options.Headers = files("outer.h", `#include "inner.h"`, "inner.h", fmt.Sprint("#define VALUE ", value))
		ct.build(t, src, miss, value)
		ct.build(t, src, hit, value)
	}

	dir := t.TempDir()
	ct.options.Headers, ct.options.Flags = nil, "-I "+dir
	check.OK(t, os.CopyFS(dir, files("outer.h", `#include "sub/inner.h"`, "sub/inner.h", "")))
	for value := range int32(2) {
		check.OK(t, os.WriteFile(filepath.Join(dir, "sub", "inner.h"), fmt.Append(nil, "#define VALUE ", value+5), 0o600))
		ct.build(t, src, miss, value+5)
		ct.build(t, src, hit, value+5)
	}

	// A macro can name the file, and a file that is missing can appear.
	src = "// #include \"gone.h\"\n#if __has_include(<late.h>)\n#include <late.h>\n#else\n#include NAME\n#endif\n" + storeValue
	ct.options.Headers, ct.options.Flags = files("v.h", "#define VALUE 7"), "-DNAME=<v.h> -I "+dir
	ct.build(t, src, miss, 7)
	ct.build(t, src, hit, 7)
	ct.options.Headers = files("v.h", "#define VALUE 8")
	ct.build(t, src, miss, 8)
	check.OK(t, os.WriteFile(filepath.Join(dir, "late.h"), []byte("#define VALUE 9"), 0o600))
	ct.build(t, src, miss, 9)
}

func TestCacheIsBounded(t *testing.T) {
	ct := newCacheTest(t)
	ct.build(t, storing(1), miss, 1)
	ct.options.CacheLimit = check.Get(os.Stat(ct.entries(t)[0]))(t).Size() * 5 / 2
	notes := filepath.Join(ct.options.CacheDir, "notes.clbin")
	check.OK(t, os.WriteFile(notes, make([]byte, 2*ct.options.CacheLimit), 0o600))
	ct.build(t, storing(2), miss, 2)
	ct.build(t, storing(1), hit, 1)
	ct.build(t, storing(3), miss, 3) // evicts 2, the least recently used
	if entries := ct.entries(t); len(entries) != 3 || !slices.Contains(entries, notes) {
		t.Errorf("the cache holds %q", entries)
	}
	ct.build(t, storing(1), hit, 1)
	ct.build(t, storing(2), miss, 2)
}

func TestCacheIsSharedBetweenProcesses(t *testing.T) {
	ct := newCacheTest(t)
	if check.IsChild() {
		ct.options.CacheDir = os.Getenv("CACHE")
		stores(t, ct.c, ct.q, check.Get(program.Build(ct.c, storing(7), &ct.options))(t), 7)
		return
	}
	var children sync.WaitGroup
	for range 3 {
		children.Go(func() { check.RunChild(t, "CACHE="+ct.options.CacheDir) })
	}
	children.Wait()
	ct.build(t, storing(7), hit, 7)
	check.Equal(t, []int{len(ct.entries(t))}, 1)
}

// BenchmarkBuild defeats the driver's own cache for "compile" by changing the source.
func BenchmarkBuild(b *testing.B) {
	c, _ := check.Queue(b, nil)
	build := func(src string, o *program.Options) { check.OK(b, check.Get(program.Build(c, src, o))(b).Close()) }
	b.Run("compile", func(b *testing.B) {
		for b.Loop() {
			build(storing(int(rand.Int32())), nil)
		}
	})
	b.Run("cached", func(b *testing.B) {
		options := &program.Options{CacheDir: b.TempDir()}
		build(storing(1), options)
		for b.Loop() {
			build(storing(1), options)
		}
	})
}

// BenchmarkLargeHeaders builds a kernel with 3 MB of headers.
func BenchmarkLargeHeaders(b *testing.B) {
	c, _ := check.Queue(b, nil)
	var header strings.Builder
	for i := 0; header.Len() < 3e6; i++ {
		fmt.Fprintf(&header, "// Helper %d.\n#define C%[1]d (%[1]d + 1)\nstatic int f%[1]d(int x) { return x * C%[1]d; }\n", i)
	}
	for _, cached := range []bool{false, true} {
		b.Run(fmt.Sprint("cached=", cached), func(b *testing.B) {
			options := &program.Options{Headers: files("large.h", header.String())}
			build := func(value int) {
				check.OK(b, check.Get(program.Build(c, "#include \"large.h\"\n"+storing(value), options))(b).Close())
			}
			value := func() int { return int(rand.Int32()) }
			if cached {
				options.CacheDir, value = b.TempDir(), func() int { return 1 }
				build(1)
			}
			for b.Loop() {
				build(value())
			}
		})
	}
}
