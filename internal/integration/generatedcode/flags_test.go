package generatedcode

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/program"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestFlagsThatChangeWhatGoAssumes(t *testing.T) {
	c, _ := check.Queue(t, nil)
	for flags, words := range map[string][]string{
		"-DWIDTH=4":     {"everything, member m: Go expects size 24 at offset 112", "run go generate"},
		"-DCOUNT=float": {"everything, member count: Go expects int of size 4 at offset 32"},
		"-DREAL=int":    {"real: Go expects float"},
		"-DRESULT=int":  {"results", "Go expects float"},
		"-DLAST=8":      {"SHADE_LAST: Go expects 7"},
		"-DCHARGED":     {"particle", "void"},
		"-DCHARGED -w":  {"particle", "void"},
		"-DINDEX=uint":  {"by_value"},
	} {
		t.Run(flags, func(t *testing.T) {
			check.Fails(t, check.Err(BuildLayouts(c, &program.Options{Flags: flags})), cl.ErrBuildProgramFailure, words...)
		})
	}
}

// FAST changes a private struct, and includes a header that clgen's own reading did not.
// The working folder has other files of the same names.
func TestFlagThatChangesOnlyTheKernels(t *testing.T) {
	c, q := check.Queue(t, nil)
	decoys := fstest.MapFS{}
	for _, file := range layoutsFiles {
		name := file.name
		decoys[name] = &fstest.MapFile{Data: []byte("#error not the embedded file\n")}
		decoys[name[strings.LastIndex(name, "/")+1:]] = decoys[name]
	}
	dir := t.TempDir()
	check.OK(t, os.CopyFS(dir, decoys))
	t.Chdir(dir)

	options := program.Options{Flags: "-DFAST"}
	p := check.Get(BuildLayouts(c, &options))(t)
	particles := check.Buffer(t, c, Particle{Pos: [4]float32{2}}, Particle{Pos: [4]float32{4}})
	check.OK(t, p.EnqueueStep(q, pair, particles, 0.5, twoVectors))
	check.Holds(t, q, particles, Particle{Pos: [4]float32{6}}, Particle{Pos: [4]float32{6}})
	if options.Flags != "-DFAST" || options.Headers != nil || options.SkipLayoutChecks {
		t.Errorf("the caller's options became %+v", options)
	}
}

func TestFlagThatExchangesParameters(t *testing.T) {
	c, _ := check.Queue(t, nil)
	_, err := BuildEdited(c, &program.Options{Flags: "-DBACKWARDS"})
	wantsGenerate(t, err, "takes [b a], and Go passes [a b]")
}

func TestBadBuilds(t *testing.T) {
	c, _ := check.Queue(t, nil)
	check.Fails(t, check.Err(BuildNames(nil, nil)), cl.ErrClosed)
	// The kernels made before it must be closed.
	check.Fails(t, check.Err(BuildNames(c, &program.Options{Flags: "-DdoIt=other"})), cl.ErrInvalidKernelName, `"doIt"`)
	if _, err := BuildNames(c, &program.Options{Headers: fstest.MapFS{}}); err == nil || !strings.Contains(err.Error(), "Headers must be nil") {
		t.Errorf("with Headers: %v", err)
	}
}
