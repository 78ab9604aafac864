// Algobench times package algo on the default device, and checks each result. On a CPU it
// compares with plain Go. On an NVIDIA GPU it compares with CUB, given the program in cub:
//
//	nvcc -O3 -arch=native -o /tmp/cub examples/algobench/cub/cub.cu
//	go run examples/algobench -cub /tmp/cub
package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/opencl/opencl/cl"
)

type settings struct {
	n        int
	budget   time.Duration
	only     string
	alone    bool
	cub      string
	benchfmt bool
	cacheDir string
}

func main() {
	log.SetFlags(0)
	var s settings
	flag.IntVar(&s.n, "n", 0, "the number of elements (default 2²⁶, or 2²³ on a CPU)")
	flag.DurationVar(&s.budget, "time", 500*time.Millisecond, "how long to repeat each measurement")
	flag.StringVar(&s.only, "only", "", "a part of the names of the rows to measure, beside the copy")
	flag.BoolVar(&s.alone, "alone", false, "on a CPU, do not time plain Go")
	flag.StringVar(&s.cub, "cub", "", "the program built from cub/cub.cu")
	flag.StringVar(&s.cacheDir, "cache", "", "a directory for built programs")
	flag.BoolVar(&s.benchfmt, "benchfmt", false, "print the results as go test -bench does, for benchstat and the like")
	flag.Parse()
	if err := run(os.Stdout, s); err != nil {
		log.Fatal("algobench: ", err)
	}
}

// short is the length at which a call costs little more than its launches.
const short = 1000

func run(out io.Writer, s settings) error {
	dev, err := cl.DefaultDevice()
	if err != nil {
		return err
	}
	onCPU := dev.Type()&cl.GPU == 0
	if onCPU {
		s.n = cmp.Or(s.n, 1<<23)
	}
	if s.n = cmp.Or(s.n, 1<<26); s.n < short || s.n > 1<<30 {
		return fmt.Errorf("-n is %d, and must be from %d to 2³⁰", s.n, short)
	}
	rivals, err := timeCUB(s)
	if err != nil {
		return err
	}
	b, err := newBench(dev, s)
	if err != nil {
		return err
	}
	defer b.Close()

	rival := "CUB"
	if onCPU {
		rival = "Go"
	}
	fmt.Fprintf(out, "%v: %d uint32, times in µs.\n", dev, s.n)
	table, lines := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight), io.Discard
	if s.benchfmt {
		table, lines = table.Init(io.Discard, 0, 0, 0, ' ', 0), out
	}
	fmt.Fprintf(table, "\talgo\t%[1]s\t%[1]s ÷ algo\tbandwidth ÷ copy's\ttime ÷ that of n/10\t%d elements\tin launches\t\n", rival, short)
	var copyTime time.Duration
	for i, op := range operations {
		if i > 0 && !strings.Contains(op.name, s.only) {
			continue
		}
		m, err := b.measure(op, onCPU && !s.alone)
		if err != nil {
			return fmt.Errorf("%s: %w", op.name, err)
		}
		copyTime, m.rival = cmp.Or(copyTime, m.whole), cmp.Or(m.rival, rivals[op.name])
		fmt.Fprintf(lines, "BenchmarkAlgo/%s 1 %.1f algo-µs %.1f rival-µs %.1f short-µs %.1f launch-µs\n",
			strings.ReplaceAll(op.name, " ", "_"), micros(m.whole), micros(m.rival), micros(m.short), micros(m.launch))
		fmt.Fprintf(table, "%s\t%.0f\t%s\t%s\t%s\t%.1f\t%.0f\t%.1f\t\n", op.name, micros(m.whole),
			unlessZero("%.0f", micros(m.rival)), unlessZero("%.2f", ratio(m.rival, m.whole)),
			unlessZero("%.2f", op.copies*ratio(copyTime, m.whole)), ratio(m.whole, m.tenth), micros(m.short), ratio(m.short, m.launch))
	}
	return table.Flush()
}

// timeCUB runs the CUDA program, which prints microseconds and a name on each line.
func timeCUB(s settings) (map[string]time.Duration, error) {
	if s.cub == "" {
		return nil, nil
	}
	cmd := exec.Command(s.cub, strconv.Itoa(s.n))
	cmd.Stderr = os.Stderr
	text, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.cub, err)
	}
	times := map[string]time.Duration{}
	for line := range strings.Lines(string(text)) {
		number, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if times[name], err = time.ParseDuration(number + "µs"); err != nil {
			return nil, fmt.Errorf("%s: %w", s.cub, err)
		}
	}
	return times, nil
}

func micros(d time.Duration) float64 { return d.Seconds() * 1e6 }

func ratio(a, b time.Duration) float64 { return float64(a) / float64(b) }

func unlessZero(format string, x float64) string {
	if x == 0 {
		return "-"
	}
	return fmt.Sprintf(format, x)
}
