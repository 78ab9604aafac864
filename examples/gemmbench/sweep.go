package main

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/opencl/opencl/gemm"
)

// sweepExperiments returns an experiment of random problems for each mode.
func (s settings) sweepExperiments(onCPU bool) ([]experiment, error) {
	const mostProblems = 100_000
	if s.sweep < 0 || s.sweep > mostProblems {
		return nil, fmt.Errorf("-sweep is %d, outside 1 to %d", s.sweep, mostProblems)
	}
	// The least work takes about 20 µs on a large GPU, and 200 µs on two cores.
	libraries, leastWork := "gemm,cublas", 0x1p26
	if onCPU {
		libraries, leastWork = "gemm,openblas", 0x1p22
	}
	l := s.lists
	l.shapes, l.transposes, l.libraries = "1", "NN", cmp.Or(l.libraries, libraries)
	all, err := part{title: fmt.Sprintf("%d random shapes from seed %d", s.sweep, s.seed), lists: l}.experiments(0)
	for i, e := range all {
		random := rand.New(rand.NewPCG(s.seed, uint64(slices.Index(modes, e.problems[0].mode))))
		all[i].sweep, all[i].problems = true, nil
		for len(all[i].problems) < s.sweep {
			p := e.problems[random.IntN(len(e.problems))]
			if p.Shape = randomShape(random); leastWork <= p.work() && p.work() <= 16*leastWork {
				all[i].problems = append(all[i].problems, p)
			}
		}
	}
	return all, err
}

// randomShape has log-uniform sizes. Half of the shapes have round ones, as most real work
// does, and one in eight is a batch.
func randomShape(random *rand.Rand) gemm.Shape {
	upTo := func(limit float64) int { return int(math.Pow(limit, random.Float64())) }
	size := func() int { return upTo(1 << 15) }
	s := gemm.Shape{M: size(), N: size(), K: size(), TransA: gemm.Transpose(random.IntN(2)), TransB: gemm.Transpose(random.IntN(2))}
	if random.IntN(2) == 0 {
		for _, n := range []*int{&s.M, &s.N, &s.K} {
			if *n > 8 {
				*n = (*n + 7) / 8 * 8
			}
		}
	}
	if random.IntN(8) == 0 {
		s.Batch = upTo(1 << 17)
	}
	return s
}

// work is p's bytes, or as many as would move in the time of its arithmetic if that is more.
func (p problem) work() float64 {
	const operationsPerByte = 12
	sizes := p.bytes()
	return max(float64(sizes[0]+sizes[1]+sizes[2]), p.operations()/operationsPerByte)
}

// worst returns t with only the rows in which the first library is furthest behind the second,
// and prints how it did in all. Calls under 30 µs mostly measure the host, and are left out.
func (t table) worst(out io.Writer) table {
	const shown, leastSeconds, good = 20, 30e-6, 0.9
	names := t.libraries()
	if len(names) < 2 {
		return t
	}
	ratio := func(r row) float64 { return r.speed(names[0]) / r.speed(names[1]) }
	t.Rows = slices.DeleteFunc(slices.Clone(t.Rows), func(r row) bool {
		return math.IsNaN(r.speed(names[1])) || r.result(names[1]).Seconds < leastSeconds
	})
	slices.SortStableFunc(t.Rows, func(a, b row) int { return cmp.Compare(ratio(a), ratio(b)) })
	logs, behind := 0.0, 0
	for _, r := range t.Rows {
		if logs += math.Log(ratio(r)); !(ratio(r) >= good) {
			behind++
		}
	}
	fmt.Fprintf(out, "%s: of %d products that take %s 30 µs or more, %d are below %v. The geometric mean is %s. The worst:\n\n",
		strings.Join(names[:2], " ÷ "), len(t.Rows), names[1], behind, good, threeDigits(math.Exp(logs/float64(len(t.Rows)))))
	t.Rows = t.Rows[:min(shown, len(t.Rows))]
	return t
}
