package algo

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/testutil/check"
)

var everything = flag.Bool("everything", false, "run every case in every shape, however long the builds take")

// tier says how far a case is worth its builds, which take a CPU driver up to seconds each.
type tier int

const (
	core     tier = iota // each kernel once
	usual                // each branch of the kernels
	thorough             // more types
)

// kernelCase compares one program, or a few, with plain Go at one size.
type kernelCase struct {
	name string
	tier tier
	size int // of the elements, on which the tiles depend
	run  func(b bench, n int)
}

// rig is a shape of kernels, with the cases that it gets on this device.
type rig struct {
	name  string
	shape shape
	tier  tier
	only  string // a prefix of the cases' names
}

func rigsFor(r *Runner) []rig {
	limits := r.dev.Limits
	cpu := limits
	cpu.Type, cpu.FloatWidth = cl.CPU, 8
	native, gpu := rig{name: "native", shape: shapeFor(limits)}, rig{name: "gpu", shape: gpuShape(limits, 256)}
	switch {
	case limits.IsSimulator():
		rigs := []rig{{"narrow", narrow(r), thorough, ""}, {"cpu", shapeFor(cpu), core, ""}}
		rigs[1].shape.oneGroupUpTo = 200
		if !short() {
			rigs[1].tier = thorough
			rigs = append(rigs, gpu)
		}
		return rigs
	case short():
		return []rig{native}
	case limits.IsCPU():
		native.tier = usual
		// Groups that have started keep running here too.
		rigs := []rig{native, {"one-pass filter", nvidiaShape(limits), core, "filter"}, {"one-pass scan", nvidiaShape(limits), core, "fold/affine"}}
		if *everything { // otherwise the small GPUs and Oclgrind cover it
			rigs = append(rigs, gpu)
		}
		return rigs
	}
	native.tier = thorough
	return []rig{native}
}

// TestKernels runs each case at sizes round every boundary of its shape. On Oclgrind it also
// fails for any race or bad access.
func TestKernels(t *testing.T) {
	if watch(t, func(report string) bool { return report == "" }) {
		return
	}
	for _, rig := range rigsFor(shared) {
		t.Run(rig.name, func(t *testing.T) {
			r := shared
			if rig.shape != r.shape {
				r = newBench(t).alone(nil).r
				r.shape = rig.shape
			}
			for _, c := range slices.Concat(forCases, foldCases, filterCases, histogramCases, sortCases, segmentCases) {
				if (*everything || c.tier <= rig.tier && strings.HasPrefix(c.name, rig.only)) && (r.hasDoubles || !strings.Contains(c.name, "double")) {
					t.Run(c.name, func(t *testing.T) {
						b := newBench(t)
						b.r = r
						c.runAtBoundaries(b)
					})
				}
			}
		})
	}
}

// tiles returns the sizes of tile that c's kernels may have, the main one first.
func (c kernelCase) tiles(s shape) []int {
	items := []int{itemsOf(c.size)}
	switch kind, _, _ := strings.Cut(c.name, "/"); {
	case s.cpu:
		return []int{64}
	case kind == "for":
		items = []int{4}
	case kind == "sort" && s.sortsByVotes:
		return []int{s.group * votingSortItems(max(c.size, 4)), s.group * shortSortItems}
	case kind == "sort":
		items = []int{sortItems(max(c.size, 4)), shortSortItems}
	}
	for i := range items {
		items[i] = s.group * min(items[i], s.maxItems)
	}
	if s.onePassFrom > 0 && strings.HasPrefix(c.name, "f") {
		items = append(items, s.group*onePassScanItems(c.size), 2*s.group*onePassFilterItems)
	}
	return slices.Compact(items)
}

func (c kernelCase) runAtBoundaries(b bench) {
	s, tiles := b.r.shape, c.tiles(b.r.shape)
	tile, fine := tiles[0], b.finely(tiles[0])
	if b.r.dev.IsSimulator() || !check.Computes() { // each element takes long, or shows nothing
		c.run(fine, 2*tile+1+b.IntN(tile))
		if c.tier == core && s.group < 256 {
			for _, n := range []int{0, 1, tile - 1, tile, tile + 1} {
				c.run(fine, n)
			}
		} else {
			c.run(b, 1+b.IntN(tiles[len(tiles)-1]))
		}
		return
	}
	for _, edge := range append(tiles, 1, s.group, s.oneGroupUpTo, 3*s.minChunk) {
		for n := edge - 1; n <= edge+1; n++ {
			c.run(b, n)
		}
		c.run(b, b.IntN(2*edge))
	}
	for _, edge := range []int{2 * tile, 3 * tile, 4 * tile, (5 + b.IntN(20)) * tile} {
		for n := edge - 1; n <= edge+1; n++ {
			c.run(fine, n)
		}
	}
	// So many chunks that their results make several chunks too, if that is within reach.
	c.run(fine, min(5*tile*tile, 200_000)+b.IntN(tile))
	if (b.r.dev.Type&cl.GPU != 0 || s.onePassFrom > 0) && c.tier == core && !short() {
		c.run(b, 3<<20+b.IntN(1<<20))
	}
}

// watch runs t again, if the device is Oclgrind, in a process where that looks for races
// too. What Oclgrind reports, which no API tells, must be as expected.
func watch(t *testing.T, expected func(report string) bool) (watched bool) {
	if b := newBench(t); !b.r.dev.IsSimulator() || check.IsChild() {
		return false
	}
	log := filepath.Join(t.TempDir(), "log")
	defer func() { // also if the child fails
		if report, err := os.ReadFile(log); err != nil || !expected(string(report)) {
			t.Errorf("Oclgrind's report is not as expected (%v):\n%s", err, report)
		}
	}()
	t.Log(check.RunChild(t, "OCLGRIND_DATA_RACES=1", "OCLGRIND_UNIFORM_WRITES=1", "OCLGRIND_LOCAL_MEM_SIZE=49152",
		"OCLGRIND_MAX_ERRORS=5", "OCLGRIND_LOG="+log, shortVariable+"="+strconv.FormatBool(testing.Short())))
	return true
}

// shortVariable passes -short on to a child process.
const shortVariable = "ALGO_TEST_SHORT"

func short() bool { return testing.Short() || os.Getenv(shortVariable) == "true" }

// This shows that TestKernels's silence means something.
func TestOclgrindReportsFaults(t *testing.T) {
	b := newBench(t)
	if !b.r.dev.IsSimulator() {
		check.Skip(t, "the device is not Oclgrind")
	}
	if watch(t, func(report string) bool {
		return strings.Contains(report, "data race") && strings.Contains(report, "Invalid write")
	}) {
		return
	}
	b.ok(EnqueueFor(b.r, b.q, 2, "y[0] = i; y[1000] = 0", Named("y", guard(b, []int32{0}).View)))
	b.ok(b.q.Finish())
}
