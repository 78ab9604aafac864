package program_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

func corpus(t *testing.T, folder string) fs.FS {
	root := os.Getenv("OPENCL_TEST_CORPUS")
	if root == "" {
		t.Skip("needs Debian's darktable and hashcat-data; see make test-corpus")
	}
	return os.DirFS(filepath.Join(root, folder))
}

// edited is an fs.FS in which one file has gained a comment.
type edited struct {
	fs.FS
	name string
}

func (e edited) Open(name string) (fs.File, error) {
	if name != e.name {
		return e.FS.Open(name)
	}
	data, err := fs.ReadFile(e.FS, name)
	if err != nil {
		return nil, err
	}
	return fstest.MapFS{name: {Data: append(data, "\n// edited\n"...)}}.Open(name)
}

// cachesFile checks that a file builds, then hits the cache, and misses it once header changes.
func cachesFile(t *testing.T, fsys fs.FS, name, header, flags string) {
	t.Run(name, func(t *testing.T) {
		ct := newCacheTest(t)
		ct.options.Flags = flags
		var compiles []int32
		for _, fsys := range []fs.FS{fsys, fsys, edited{fsys, header}} {
			p := check.Get(program.BuildFS(ct.c, fsys, name, &ct.options))(t)
			check.OK(t, kernel.CloseAll(check.Get(kernel.All(p))(t)))
			compiles = append(compiles, ct.compiles.Swap(0))
		}
		check.Equal(t, compiles, miss, hit, miss)
	})
}

func TestCorpusDarktable(t *testing.T) {
	fsys := corpus(t, "darktable/usr/share/darktable/kernels")
	names := check.Get(fs.Glob(fsys, "*.cl"))(t)
	if len(names) == 0 {
		t.Fatal("there are no kernels")
	}
	for _, name := range names {
		header := "common.h"
		if !strings.Contains(string(check.Get(fs.ReadFile(fsys, name))(t)), "#include") {
			header = name
		}
		cachesFile(t, fsys, name, header, "-w")
	}
}

func TestCorpusHashcat(t *testing.T) {
	// What hashcat's host defines for a CPU.
	const flags = `-w -DKERNEL_STATIC -DINCLUDE_PATH=OpenCL -DXM2S(x)=#x -DM2S(x)=XM2S(x) -DVECT_SIZE=1 -DDEVICE_TYPE=2
		-DVENDOR_ID=64 -DLOCAL_MEM_TYPE=2 -DDGST_R0=0 -DDGST_R1=3 -DDGST_R2=2 -DDGST_R3=1 -DDGST_ELEM=4 -DKERN_TYPE=0
		-DATTACK_EXEC=11 -DATTACK_KERN=0 -DATTACK_MODE=0`
	fsys := corpus(t, "hashcat-data/usr/share/hashcat")
	for sample := range slices.Chunk([]string{
		"m00000_a0-pure.cl", "inc_hash_md5.h",
		"m01400_a3-optimized.cl", "inc_simd.h",
		"m00500-pure.cl", "inc_comp_multi.cl",
	}, 2) {
		cachesFile(t, fsys, "OpenCL/"+sample[0], "OpenCL/"+sample[1], flags)
	}
}
