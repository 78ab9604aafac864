package safety

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

// footprint returns the resident KiB and the number of threads.
func footprint(b *testing.B) (resident, threads int) {
	debug.FreeOSMemory()
	for line := range strings.Lines(string(check.Get(os.ReadFile("/proc/self/status"))(b))) {
		_, _ = fmt.Sscanf(line, "VmRSS: %d", &resident) // other lines do not match
		_, _ = fmt.Sscanf(line, "Threads: %d", &threads)
	}
	return resident, threads
}

// BenchmarkSoak runs a random program in ten equal parts. `make soak` gives it a million
// steps. Memory and threads must stay flat from the second part on.
func BenchmarkSoak(b *testing.B) {
	check.OnLinux(b, "it reads /proc")
	d := cltest.Device(b)
	w := newWorld(b, d)
	a := &actor{world: w, random: rand.New(rand.NewPCG(1, 1)), q: check.Get(cl.NewQueue(w.c, d, nil))(b)}
	var resident, threads [10]int
	var elapsed [10]time.Duration
	for part := range resident {
		for range b.N / len(resident) {
			check.OK(b, a.step())
		}
		elapsed[part] = b.Elapsed()
		resident[part], threads[part] = footprint(b)
	}
	b.ReportMetric(float64(resident[9]-resident[1]), "KiB-grown")
	b.ReportMetric(float64(threads[9]-threads[1]), "threads-grown")
	b.ReportMetric(float64(elapsed[9])/float64(elapsed[0]), "all/first-tenth")
	if resident[9] > resident[1]+16<<10 || threads[9] > threads[1]+8 {
		b.Errorf("resident KiB %v and threads %v are not flat", resident, threads)
	}
}
