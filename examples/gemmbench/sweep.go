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

// withRandomShapes returns e with count problems of its mode and data, in random shapes.
func (e experiment) withRandomShapes(count int, seed uint64, onCPU bool) experiment {
	leastWork := 0x1p26 // about 20 µs on a large GPU
	if onCPU {
		leastWork = 0x1p22 // 200 µs on two cores
	}
	listed := e.problems
	random := rand.New(rand.NewPCG(seed, uint64(slices.Index(modes, listed[0].mode))))
	e.sweep, e.problems = true, nil
	for len(e.problems) < count {
		p := listed[random.IntN(len(listed))]
		p.Shape = randomShape(random)
		if work := p.work(onCPU); leastWork <= work && work <= 16*leastWork {
			e.problems = append(e.problems, p)
		}
	}
	return e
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
func (p problem) work(onCPU bool) float64 {
	operationsPerByte := 12.0
	if !onCPU && (p.mode.in.size == 2 || p.mode.precision == gemm.TF32) { // on tensor cores
		operationsPerByte = 320 / float64(p.mode.in.size)
	}
	sizes := p.bytes()
	return max(float64(sizes[0]+sizes[1]+sizes[2]), p.operations()/operationsPerByte)
}

// goodRatio is the share of a peer's speed that no shape should fall below.
const goodRatio = 0.9

// A standing is how a table's first library did beside its second. Calls that take the second
// under 30 µs mostly measure the host, and are left out.
type standing struct {
	rows   []row // the worst first
	behind int   // of them are below goodRatio
	mean   float64
}

func (t table) standing() (s standing) {
	const leastSeconds = 30e-6
	names := t.libraries()
	ratio := func(r row) float64 { return r.speed(names[0]) / r.speed(names[1]) }
	s.rows = slices.DeleteFunc(slices.Clone(t.Rows), func(r row) bool {
		return math.IsNaN(r.speed(names[1])) || r.result(names[1]).Seconds < leastSeconds
	})
	slices.SortStableFunc(s.rows, func(a, b row) int { return cmp.Compare(ratio(a), ratio(b)) })
	for _, r := range s.rows {
		if !(ratio(r) >= goodRatio) {
			s.behind++
		}
	}
	s.mean = geometricMean(s.rows, ratio)
	return s
}

// worst prints t's standing, and returns t with only its worst rows.
func (t table) worst(out io.Writer) table {
	const shown = 20
	names := t.libraries()
	if len(names) < 2 {
		return t
	}
	s := t.standing()
	if len(s.rows) == 0 {
		return t
	}
	fmt.Fprintf(out, "%s: of %d products that take %s 30 µs or more, %d are below %v. The geometric mean is %s. The worst:\n\n",
		strings.Join(names[:2], " ÷ "), len(s.rows), names[1], s.behind, goodRatio, threeDigits(s.mean))
	t.Rows = s.rows[:min(shown, len(s.rows))]
	return t
}
