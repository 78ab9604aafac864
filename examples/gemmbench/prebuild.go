package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
)

// Building kernels can take longer than timing them, and a driver may build only one
// at a time in a process. So copies of the command each build a share first, which
// leaves the results in the driver's cache.

// shareFlag makes the command such a copy. Its value is "i/n".
const shareFlag = "build-share"

// A build is a problem whose kernel one of package gemm's libraries needs.
type build struct {
	library string
	problem problem
}

func buildsOf(experiments []experiment) (builds []build) {
	for _, e := range experiments {
		for _, name := range e.libraries {
			if e.cold || !isGemm(name) {
				continue
			}
			for _, p := range e.problems {
				builds = append(builds, build{name, p})
			}
		}
	}
	return builds
}

// copiesFor returns how many copies are worth starting.
func copiesFor(experiments []experiment) int {
	const buildsForEach, fewest = 6, 3
	if n := min(runtime.NumCPU(), len(buildsOf(experiments))/buildsForEach); n >= fewest {
		return n
	}
	return 0
}

// prebuild runs n copies of the command, whose arguments were args.
func prebuild(args []string, n int) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	errs := make([]error, n)
	inParallel(n, func(i int) {
		share := fmt.Sprintf("-%s=%d/%d", shareFlag, i, n)
		if output, err := exec.Command(self, slices.Concat([]string{share}, args)...).CombinedOutput(); err != nil {
			errs[i] = fmt.Errorf("%s: %w: %s", share, err, output)
		}
	})
	return errors.Join(errs...)
}

// buildShare is the work of one copy. A kernel that fails here fails again, and is
// reported, when it is timed.
func (b *bench) buildShare(experiments []experiment, share string) error {
	var i, n int
	if _, err := fmt.Sscanf(share, "%d/%d", &i, &n); err != nil || i < 0 || i >= n || n > 1<<16 {
		return fmt.Errorf("-%s is %q, not i/n with i below n", shareFlag, share)
	}
	builds := buildsOf(experiments)
	for _, x := range builds[i*len(builds)/n : (i+1)*len(builds)/n] {
		b.kernelFor(x.library, x.problem)
	}
	return nil
}

// emptyDriverCaches gives NVIDIA's, Intel's and Mesa's drivers and PoCL a new
// directory for their caches of built kernels. It must come before the first OpenCL call.
func emptyDriverCaches() (dir string, err error) {
	if dir, err = os.MkdirTemp("", "gemmbench"); err != nil {
		return "", err
	}
	for _, name := range []string{"CUDA_CACHE_PATH", "NEO_CACHE_DIR", "MESA_SHADER_CACHE_DIR", "POCL_CACHE_DIR"} {
		err = errors.Join(err, os.Setenv(name, dir))
	}
	return dir, err
}
