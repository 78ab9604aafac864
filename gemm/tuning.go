package gemm

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

const (
	tuningVersion = 1
	tunedFor      = "tuned for " // starts the reason of a plan from a Tuning
)

// Tuning is the result of [Multiplier.Tune]. Save and load it with encoding/json.
type Tuning struct {
	Version   int           `json:"version"` // of the format
	Device    string        `json:"device"`
	Input     string        `json:"input"`  // "float32", "float64", "float16" or "bfloat16"
	Output    string        `json:"output"` // likewise
	Precision Precision     `json:"precision"`
	Entries   []TuningEntry `json:"entries"`
}

// TuningEntry is a kernel's speed on a shape. In a [Tuning] it serves the shapes
// with the same transposes whose sizes are all within a quarter of its own.
type TuningEntry struct {
	Shape  Shape   `json:"shape"`
	Kernel string  `json:"kernel"`
	Splits int     `json:"splits"` // the pieces that k is cut into
	GFLOPS float64 `json:"gflops"`
}

func (e *engine) emptyTuning() *Tuning {
	return &Tuning{tuningVersion, e.dev.Name(), e.in.String(), e.out.String(), e.precision, []TuningEntry{}}
}

func (t *Tuning) subject() string {
	return fmt.Sprintf("%s to %s (%v) on %s", t.Input, t.Output, t.Precision, t.Device)
}

// entriesFor returns a copy of t's entries, if t was made for the like of e.
func (t *Tuning) entriesFor(e *engine) ([]TuningEntry, error) {
	switch own := e.emptyTuning(); {
	case t == nil:
		return nil, nil
	case t.Version != own.Version:
		return nil, invalid("Options.Tuning has version %d, not %d", t.Version, own.Version)
	case t.subject() != own.subject():
		return nil, invalid("Options.Tuning is for %s, not %s", t.subject(), own.subject())
	}
	for i, entry := range t.Entries {
		if err := cmp.Or(entry.Shape.check(), checkSize("Splits", entry.Splits)); err != nil {
			return nil, fmt.Errorf("entry %d of Options.Tuning: %w", i, err)
		}
	}
	return slices.Clone(t.Entries), nil
}

// tunedPlans returns the plan of the entry nearest to s, if one is near enough.
func (e *engine) tunedPlans(s shape) (plans []plan) {
	nearest := math.Log(1.25)
	for _, entry := range e.tuned {
		t := denseShape(entry.Shape)
		apart := func(a, b int) float64 { return math.Abs(math.Log(float64(a) / float64(b))) }
		distance := max(apart(s.m, t.m), apart(s.n, t.n), apart(s.k, t.k), apart(s.batch, t.batch))
		if t.transA != s.transA || t.transB != s.transB || distance > nearest {
			continue
		}
		p := plan{entry.Kernel, entry.Splits, tunedFor + entry.Shape.String()}
		if slices.Contains(e.kernelNames(), p.kernel) {
			// The best split follows from the exact number of tiles.
			if own := familyOf(p.kernel).plans(e, s, p.kernel); distance > 0 && len(own) > 0 {
				p.splits = own[0].splits
			}
			p = e.settle(s, p)
		}
		nearest, plans = distance, []plan{p}
	}
	return plans
}
