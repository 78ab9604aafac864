package gemm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// TuneOptions configure [Multiplier.Tune]. A nil *TuneOptions means the defaults.
type TuneOptions struct {
	// Budget is the time for all shapes together; 0 means 30 seconds. No trial
	// starts after it, except the first for each shape.
	Budget time.Duration
	// Progress, if set, is called after each trial.
	Progress func(Trial)
}

// Trial is one kernel's attempt at one shape.
type Trial struct {
	TuningEntry
	Err error // it did not build, gave a wrong result, or was too slow to let finish
}

func (e *engine) tune(ctx context.Context, shapes []Shape, o *TuneOptions) (*Tuning, error) {
	o = cmp.Or(o, new(TuneOptions))
	switch err := e.checkOpen(); {
	case err != nil:
		return nil, err
	case ctx == nil:
		return nil, invalid("the context is nil")
	case len(shapes) == 0:
		return nil, invalid("there is no shape to tune for")
	case o.Budget < 0:
		return nil, invalid("the budget is %v", o.Budget)
	}
	for _, s := range shapes {
		if err := s.check(); err != nil {
			return nil, err
		}
	}

	tuning := e.emptyTuning()
	end := time.Now().Add(cmp.Or(o.Budget, 30*time.Second))
	for i, s := range shapes {
		share := time.Until(end) / time.Duration(len(shapes)-i)
		best, err := e.tuneShape(ctx, s, time.Now().Add(share), o.Progress)
		if best.Kernel != "" {
			tuning.Entries = append(tuning.Entries, best)
		}
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return tuning, err
		}
	}
	return tuning, nil
}

// tuneShape tries each kernel with its own split, and then the fastest with others.
func (e *engine) tuneShape(ctx context.Context, public Shape, end time.Time, progress func(Trial)) (best TuningEntry, err error) {
	s := denseShape(public)
	x, err := e.newExam(s)
	if err != nil {
		return best, err
	}
	defer func() { err = errors.Join(err, x.Close()) }()

	var failures error
	try := func(p plan) {
		if ctx.Err() != nil || e.closed.Load() || best.Kernel != "" && time.Now().After(end) {
			return
		}
		trial := Trial{TuningEntry: TuningEntry{public, p.kernel, max(p.splits, 1), 0}}
		trial.GFLOPS, trial.Err = x.measure(p, best.GFLOPS)
		if isShortage(trial.Err) { // that says nothing of the kernel, and a tuning is kept
			trial.GFLOPS, trial.Err = x.measure(p, best.GFLOPS)
		}
		failures = errors.Join(failures, trial.Err)
		// A smaller gain than this over a likelier kernel is noise.
		if trial.Err == nil && trial.GFLOPS > 1.01*best.GFLOPS {
			best = trial.TuningEntry
		}
		if progress != nil {
			progress(trial)
		}
	}
	for _, p := range e.candidates(s) {
		try(p)
	}
	if best.Kernel == "" {
		return best, cmp.Or(e.checkOpen(), fmt.Errorf("gemm: no kernel gave a right result for %v: %w", public, failures))
	}
	first := best
	tried := []int{first.Splits}
	for _, splits := range []int{1, max(first.Splits/2, 1), first.Splits + 1, first.Splits * 2} {
		if p := e.settle(s, plan{kernel: first.Kernel, splits: splits}); !slices.Contains(tried, p.splits) {
			tried = append(tried, p.splits)
			try(p)
		}
	}
	return best, e.checkOpen()
}

// candidates returns a plan for each kernel that e may use, the likeliest first.
func (e *engine) candidates(s shape) (plans []plan) {
	all := e.plans(s)
	for _, f := range families {
		if e.named == "" || e.named == f.name() {
			for _, name := range f.variants(e) {
				all = append(all, f.plans(e, s, name)...)
			}
		}
	}
	for _, p := range all {
		if !slices.ContainsFunc(plans, func(seen plan) bool { return seen.kernel == p.kernel }) {
			plans = append(plans, p)
		}
	}
	return plans
}

// measure builds and checks p, and returns its GFLOP/s. It spends little time on a
// kernel that is far behind the best so far.
func (x *exam) measure(p plan, best float64) (gflops float64, err error) {
	if err := x.screen(p, best); err != nil {
		return 0, err
	}
	l, err := x.e.build(x.p.shape, p)
	if err != nil {
		return 0, err
	}
	if err := x.check(l); err != nil {
		return 0, err
	}
	const rounds, roundTime, maxTimes = 4, 5 * time.Millisecond, 200
	times := 1
	for round := range rounds {
		start := time.Now()
		if err := x.run(l, times); err != nil {
			return 0, err
		}
		each := max(time.Since(start)/time.Duration(times), 1)
		gflops = max(gflops, x.p.operations()/float64(each.Nanoseconds()))
		if gflops < best/2 && (round > 0 || each > roundTime) {
			break
		}
		times = min(int(roundTime/each)+1, maxTimes)
	}
	return gflops, nil
}

var errTooSlow = errors.New("it is many times slower than the best so far")

// screen tries p on the start of a long product. The whole could take an unsuitable
// kernel longer than the budget, and nothing can stop a kernel.
func (x *exam) screen(p plan, best float64) error {
	const fraction, leastDepth, slower = 64, 32, 8
	if x.p.k < 8*leastDepth || best == 0 || x.p.operations()/best < float64(time.Millisecond) {
		return nil
	}
	short, start := *x, *x.p
	short.p, start.k = &start, max(x.p.k/fraction, leastDepth)
	l, err := x.e.build(start.shape, p)
	if err == nil {
		err = short.run(l, 1) // a driver may finish compiling at the first launch
	}
	began := time.Now()
	if err == nil {
		err = short.run(l, 1)
	}
	if err == nil && start.operations()/float64(time.Since(began)) < best/slower {
		return errTooSlow
	}
	return err
}

func (s shape) operations() float64 {
	return 2 * float64(s.batch) * float64(s.m) * float64(s.n) * float64(s.k)
}
