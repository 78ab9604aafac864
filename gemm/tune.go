package gemm

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/mma"
	"github.com/opencl/opencl/gemm/internal/tensor"
	"github.com/opencl/opencl/gemm/internal/tune"
	"github.com/opencl/opencl/gemm/internal/wgmma"
)

// TuneOptions configure [Multiplier.Tune]. A nil *TuneOptions means the defaults.
type TuneOptions struct {
	// Budget is the time for all shapes together; 0 means 30 seconds. Once it is spent,
	// a trial starts only for a shape that has no working kernel yet.
	Budget time.Duration
	// Progress, if set, is called after each trial.
	Progress func(Trial)
}

// Trial is one kernel's attempt at one shape.
type Trial struct {
	TuningEntry
	Err error // set if the kernel did not build or run, gave a wrong result, or was too slow to time in full
}

func (e *engine) tune(ctx context.Context, shapes []Shape, o *TuneOptions) (*Tuning, error) {
	o = cmp.Or(o, new(TuneOptions))
	switch err := e.checkShapes(shapes...); {
	case err != nil:
		return nil, err
	case ctx == nil:
		return nil, invalid("the context is nil")
	case len(shapes) == 0:
		return nil, invalid("there is no shape to tune for")
	case o.Budget < 0:
		return nil, invalid("the budget is %v", o.Budget)
	}

	tuning := e.emptyTuning()
	end := time.Now().Add(cmp.Or(o.Budget, 30*time.Second))
	for i, shape := range shapes {
		if e.isComplex && e.prefersDirect(shape) {
			continue
		}
		entry := func(t tune.Trial) TuningEntry {
			return TuningEntry{shape, t.Variant.String(), max(t.Splits, 1), t.GFLOPS}
		}
		r, share := e.dense(shape), time.Until(end)/time.Duration(len(shapes)-i)
		best, err := tune.Search(ctx, e.dev, r.shape, e.candidates(r), time.Now().Add(share), func(t tune.Trial) {
			if o.Progress != nil {
				o.Progress(Trial{entry(t), t.Err})
			}
		})
		if best.Variant != nil {
			tuning.Entries = append(tuning.Entries, entry(best))
		} else if err == nil {
			err = fmt.Errorf("gemm: no kernel gave a right result for %v: %w", shape, best.Err)
		}
		if err = cmp.Or(context.Cause(ctx), err); err != nil {
			return tuning, err
		}
	}
	return tuning, nil
}

// candidates returns one plan for each variant that Tune may try on r: first those that e would
// choose from, in its order, and then the rest.
func (e *engine) candidates(r request) (plans []family.Plan) {
	all := e.plans(r)
	for _, k := range e.allowed() {
		if e.named == nil && !tensor.IsAccurate(e.dev, r.shape) && (k.family == mma.Family || k.family == wgmma.Family) {
			continue
		}
		for _, v := range k.variants {
			all = append(all, k.family.Rank(e.dev, r.shape, []family.Variant{v})...)
		}
	}
	for _, p := range all {
		if !slices.ContainsFunc(plans, func(seen family.Plan) bool { return seen.Variant.String() == p.Variant.String() }) {
			plans = append(plans, p)
		}
	}
	return plans
}
