// Gemmbench times package gemm beside cuBLAS, CLBlast, OpenBLAS and gonum, and
// verifies every result that it times.
//
//	go run examples/gemmbench                    float32 on the usual shapes
//	go run examples/gemmbench -targets           every table in the documentation
//	go run examples/gemmbench -ladder            from three loops in Go to a tuned kernel
//	go run examples/gemmbench -sweep 200         the worst of some random shapes
//	go run examples/gemmbench -modes f16,split -shapes 4096,16x4096x4096 -trans NN,NT
//	go run examples/gemmbench -libs gemm,gemm:blocked -json run.json
//	go run examples/gemmbench -from run.json -svg run.svg
//
// Matrices are row-major, random and already in the library's own memory. A time
// is wall-clock time over back-to-back calls after a warm-up: the median of up to
// five rounds, in which the libraries take turns. An error is the root-mean-square
// distance of sampled results from their exact values, relative to those. The C
// libraries are loaded from the system's search path, and left out if not there.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/opencl/opencl/cl"
)

// settings are the command's flags.
type settings struct {
	device                         string
	lists                          lists
	targets, drivers, ladder, cold bool
	sweep                          int
	seed                           uint64
	budget, limit                  time.Duration
	json, svg, from                string
	share                          string
	args                           []string // all of them, as given
}

func main() {
	log.SetFlags(0)
	if err := run(os.Stdout, parseFlags(os.Args[1:])); err != nil {
		log.Fatal("gemmbench: ", err)
	}
}

func parseFlags(args []string) settings {
	s := settings{args: args}
	f := flag.NewFlagSet("gemmbench", flag.ExitOnError)
	f.StringVar(&s.device, "device", "", "the device, as for OPENCL_DEVICE")
	f.StringVar(&s.lists.shapes, "shapes", "", "`list` of N, MxNxK, COUNT@MxNxK for a batch, or nine for the nine standard shapes (default nine, or 1000 to 2048 on a CPU)")
	f.StringVar(&s.lists.transposes, "trans", "NN", "`list` of NN, NT, TN and TT")
	f.StringVar(&s.lists.modes, "modes", "f32", "`list` of "+strings.Join(modeNames(), ", ")+", or all")
	f.StringVar(&s.lists.data, "data", "uniform", "`list` of uniform (-1 to 1), positive (0 to 1) and spread (widely spread exponents)")
	f.StringVar(&s.lists.libraries, "libs", "", "`list` of gemm:KERNEL, "+strings.Join(libraryNames(), ", ")+
		"; ratios are the first's speed over each other's (default gemm and its peers on the device)")
	f.BoolVar(&s.targets, "targets", false, "run a fixed set of tables for the type of device, whatever the lists")
	f.BoolVar(&s.drivers, "drivers", false, "run the tables that compare the drivers of one GPU, whatever the lists")
	f.BoolVar(&s.ladder, "ladder", false, "run ever better algorithms on sizes that double")
	f.IntVar(&s.sweep, "sweep", 0, "in place of -shapes and -trans, time this `number` of random shapes and show the worst")
	f.Uint64Var(&s.seed, "seed", 1, "of -sweep's shapes")
	f.BoolVar(&s.cold, "cold", false, "start with empty driver caches, and show how long first calls take")
	f.DurationVar(&s.budget, "time", 0, "how long to time one library on one case (default 100ms, or 1s on a CPU)")
	f.DurationVar(&s.limit, "limit", time.Second, "with -ladder, an algorithm drops out before a call would take this long")
	f.StringVar(&s.json, "json", "", "write the results to this `file`")
	f.StringVar(&s.svg, "svg", "", "draw the results in this `file`")
	f.StringVar(&s.from, "from", "", "measure nothing: take the results from this JSON `file`")
	f.StringVar(&s.share, shareFlag, "", "only build kernels: part `i/n` of those needed (gemmbench starts such copies of itself)")
	_ = f.Parse(args) // it exits on an error
	if f.NArg() > 0 {
		log.Fatalf("gemmbench: unexpected argument %q", f.Arg(0))
	}
	return s
}

func run(out io.Writer, s settings) error {
	var r *report
	var err error
	if s.from == "" {
		r, err = benchmark(out, s)
	} else if r, err = readReport(s.from); err == nil {
		r.print(out)
	}
	if err != nil || s.share != "" {
		return err
	}
	if s.json != "" {
		err = r.write(s.json)
	}
	if s.svg != "" {
		err = errors.Join(err, r.plot(s.svg))
	}
	return errors.Join(err, r.failures())
}

// benchmark runs what s asks for, and prints each table as soon as it is complete.
func benchmark(out io.Writer, s settings) (*report, error) {
	if (s.cold || s.targets) && s.share == "" {
		dir, err := emptyDriverCaches()
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(dir) }() // it is temporary anyway
	}
	dev, err := cl.SelectDevice(s.device)
	if err != nil {
		return nil, err
	}
	onCPU := dev.Type()&cl.GPU == 0
	experiments, err := s.experiments(onCPU)
	if err != nil {
		return nil, err
	}
	budget := 100 * time.Millisecond
	if onCPU && !s.ladder {
		budget = time.Second // other processes disturb a CPU more
	}
	b, err := newBench(dev, cmp.Or(s.budget, budget))
	if err != nil {
		return nil, err
	}
	defer b.Close()
	if s.share != "" {
		return nil, b.buildShare(experiments, s.share)
	}

	r := &report{Version: reportVersion, Device: dev.Name(), Platform: dev.Platform().Name(), OnCPU: onCPU, Drivers: s.drivers}
	r.print(out)
	start := time.Now()
	warm := func() {
		if n := copiesFor(experiments); n > 0 {
			start := time.Now()
			if err := prebuild(s.args, n); err != nil {
				log.Print("building ahead: ", err) // it only costs time
			}
			fmt.Fprintf(out, "\nbuilt kernels in %d processes in %.1f s\n", n, time.Since(start).Seconds())
		}
	}
	if r.Tables, err = b.runAll(experiments, sync.OnceFunc(warm), func(t table) { t.print(out) }); err != nil {
		return nil, err
	}
	fmt.Fprintf(out, "\nmeasured in %.1f s\n", time.Since(start).Seconds())
	return r, nil
}
