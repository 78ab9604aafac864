package main

import (
	"errors"
	"slices"
	"time"
)

// rounds is the most times that a library is timed on one problem.
const rounds = 5

// A trial is a job being timed.
type trial struct {
	*job
	name    string
	err     error     // the first; it ends the trial
	first   float64   // seconds that the first call took
	latest  float64   // seconds a call, as last measured
	spent   float64   // seconds of the budget
	samples []float64 // seconds a call, in each round
}

// measure times and verifies the libraries that can do p.
func (b *bench) measure(p problem, names []string) []result {
	in := b.inputs(p)
	var trials []*trial
	for _, name := range names {
		l, _ := b.library(name)
		j, err := l.prepare(p, in)
		if errors.Is(err, errors.ErrUnsupported) {
			continue
		}
		t := &trial{job: j, name: name, err: err}
		trials = append(trials, t)
		if err == nil {
			defer j.Close()
			t.start(b.budget.Seconds())
		}
	}

	// A GPU's clock falls as it heats up, so the libraries take turns, in an order
	// that is reversed each round.
	order := slices.Clone(trials)
	for range rounds {
		for _, t := range order {
			t.round(b.budget.Seconds())
		}
		slices.Reverse(order)
	}

	right := newReference(p, in)
	var results []result
	for _, t := range trials {
		r := t.result(right)
		r.Kernel = b.kernelFor(t.name, p)
		results = append(results, r)
	}
	return results
}

// start makes the first call, which may build kernels. It then poisons C, so that
// the result to be verified comes from the later calls.
func (t *trial) start(budget float64) {
	t.err = t.wait()
	t.first = t.time(1)
	if t.err == nil {
		t.err = errors.Join(t.poison(), t.wait())
	}
	if t.time(1) > budget/rounds { // too slow to waste on an estimate
		t.samples, t.spent = []float64{t.latest}, t.latest
	}
}

func (t *trial) round(budget float64) {
	if t.err != nil || len(t.samples) == rounds || t.spent > budget && len(t.samples) > 0 {
		return
	}
	// The first call after another library's also pays for a GPU's change of context, about 0.2 ms.
	const contextChange = 200e-6
	if t.latest < 100*contextChange {
		t.err = errors.Join(t.multiply(), t.wait())
	}
	calls := max(1, int(budget/rounds/t.latest))
	t.samples = append(t.samples, t.time(calls))
	t.spent += t.latest * float64(calls)
}

// time returns the mean seconds of back-to-back calls.
func (t *trial) time(calls int) float64 {
	start := time.Now()
	for i := 0; i < calls && t.err == nil; i++ {
		t.err = t.multiply()
	}
	if t.err == nil {
		t.err = t.wait()
	}
	t.latest = max(time.Since(start), time.Microsecond).Seconds() / float64(calls) // a coarse clock may give 0
	time.Sleep(t.rest)
	return t.latest
}

func (t *trial) result(right *reference) result {
	r := result{Library: t.name}
	if t.err == nil && !t.movesOnly {
		r.Error, t.err = right.check(t.storage)
	}
	if t.err != nil {
		r.Failure = t.err.Error()
		return r
	}
	slices.Sort(t.samples)
	r.FirstSeconds, r.Seconds = t.first, t.samples[len(t.samples)/2]
	r.GFLOPS = 1e-9 * right.operations() / r.Seconds
	return r
}
