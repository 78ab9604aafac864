// Package tune finds the fastest of some plans for a shape, by timing them.
package tune

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/compute"
)

// Trial is one plan's attempt.
type Trial struct {
	family.Plan
	GFLOPS float64
	Err    error // set if the kernel did not build or run, gave a wrong result, or was too slow to time in full
}

// Search tries each of plans, and then the fastest with other splits of k. It calls report after
// each trial. No trial starts after end, unless none has succeeded yet. If no plan gives a
// correct result, best has no Variant and its Err joins the causes.
func Search(ctx context.Context, d *family.Device, s product.Shape, plans []family.Plan, end time.Time, report func(Trial)) (best Trial, err error) {
	w, err := newStopwatch()
	if err != nil {
		return best, err
	}
	x, err := verify.NewSample(d, s)
	if err != nil {
		return best, err
	}
	defer func() { err = errors.Join(err, x.Close()) }()

	var failures error
	try := func(p family.Plan) {
		if ctx.Err() != nil || d.CheckOpen() != nil || best.Variant != nil && time.Now().After(end) {
			return
		}
		trial := measure(w, x, p, best.GFLOPS)
		if compute.IsShortage(trial.Err) { // try once more: a passing shortage should not shape a tuning that is saved
			trial = measure(w, x, p, best.GFLOPS)
		}
		failures = errors.Join(failures, trial.Err)
		// A gain of under 1% is noise, so the earlier plan, which was expected to be faster, stays.
		if trial.Err == nil && trial.GFLOPS > 1.01*best.GFLOPS {
			best = trial
		}
		report(trial)
	}
	for _, p := range plans {
		try(p)
	}
	if best.Variant == nil {
		return Trial{Err: failures}, d.CheckOpen()
	}
	p := best.Plan
	tried := []int{p.Splits}
	for _, splits := range []int{1, max(p.Splits/2, 1), p.Splits + 1, p.Splits * 2} {
		if p.Splits = p.Variant.Splits(d, s, splits); !slices.Contains(tried, p.Splits) {
			tried = append(tried, p.Splits)
			try(p)
		}
	}
	return best, d.CheckOpen()
}

// measure builds, checks and times p. It spends little time on a kernel that is far
// behind best, the highest GFLOPS so far.
func measure(w stopwatch, x *verify.Sample, p family.Plan, best float64) Trial {
	var l family.Launch
	err := screen(w, x, p, best)
	if err == nil {
		l, err = p.Build(x.Device, x.Problem.Shape)
	}
	if err == nil {
		err = x.Check(l)
	}
	if err != nil {
		return Trial{p, 0, err}
	}
	const rounds, roundTime, maxTimes = 4, 5 * time.Millisecond, 200
	times, gflops := 1, 0.0
	for round := range rounds {
		all, err := w.time(func() error { return x.Run(l, times) })
		if err != nil {
			return Trial{p, 0, err}
		}
		each := max(all/time.Duration(times), 1)
		gflops = max(gflops, x.Problem.Operations()/float64(each.Nanoseconds()))
		if gflops < best/2 && (round > 0 || each > roundTime) {
			break
		}
		times = min(int(roundTime/each)+1, maxTimes)
	}
	return Trial{p, gflops, nil}
}

var errTooSlow = errors.New("it is many times slower than the best so far")

// screen times p on a small part of a long product's k, and returns errTooSlow if it is far behind
// best. On the whole product an unsuitable kernel could outlast the budget, and a running kernel
// cannot be stopped.
func screen(w stopwatch, x *verify.Sample, p family.Plan, best float64) error {
	const fraction, leastDepth, slower = 64, 32, 8
	if x.Problem.K < 8*leastDepth || best == 0 || x.Problem.Operations()/best < float64(time.Millisecond) {
		return nil
	}
	short := *x
	short.Problem.K = max(x.Problem.K/fraction, leastDepth)
	l, err := p.Build(x.Device, short.Problem.Shape)
	if err == nil {
		err = short.Run(l, 1) // a driver may finish compiling at the first launch
	}
	if err != nil {
		return err
	}
	took, err := w.time(func() error { return short.Run(l, 1) })
	if err == nil && short.Problem.Operations()/float64(took) < best/slower {
		return errTooSlow
	}
	return err
}
