package tune

import (
	"testing"
	"time"

	"github.com/opencl/opencl/gemm/internal/family"
	"github.com/opencl/opencl/gemm/internal/product"
	"github.com/opencl/opencl/gemm/internal/reference"
	"github.com/opencl/opencl/gemm/internal/verify"
	"github.com/opencl/opencl/internal/testutil/check"
)

// coarseClock has made-up time pass only in readings and launches, and shows it in steps of 16 ms,
// as Windows may.
type coarseClock struct{ elapsed time.Duration }

func useCoarseClock(t *testing.T) *coarseClock {
	c := new(coarseClock)
	now = func() time.Time {
		c.elapsed += time.Microsecond
		return time.Unix(0, int64(c.elapsed.Truncate(16*time.Millisecond)))
	}
	t.Cleanup(func() { now = time.Now })
	return c
}

// costly is a kernel whose launch takes a certain time on a coarseClock.
type costly struct {
	family.Variant
	clock *coarseClock
	cost  time.Duration
}

func (v costly) Splits(*family.Device, product.Shape, int) int { return 1 }

func (v costly) Build(d *family.Device, s product.Shape, splits int) (family.Launch, error) {
	launch, err := v.Variant.Build(d, s, splits)
	launched := false
	return func(r family.Run, p *product.Problem) error {
		v.clock.elapsed += v.cost
		if launched { // only the first result is checked
			return nil
		}
		launched = true
		return launch(r, p)
	}, err
}

func openCostly(t *testing.T) (d *family.Device, clock *coarseClock, planOf func(cost time.Duration) family.Plan) {
	c, q := check.Queue(t, nil)
	check.NeedResults(t)
	d = check.Get(family.Open(c, q.Device(), family.Types{}, ""))(t)
	t.Cleanup(func() { check.OK(t, d.Close()) })
	clock = useCoarseClock(t)
	variants := reference.Family.Variants(d)
	return d, clock, func(cost time.Duration) family.Plan {
		return family.Plan{Variant: costly{variants[len(variants)-1], clock, cost}, Splits: 1}
	}
}

func TestFastestWinsOnACoarseClock(t *testing.T) {
	d, _, planOf := openCostly(t)
	shape := product.Shape{M: 8, N: 8, K: 8, Batch: 1}.Dense()
	for _, unit := range []time.Duration{20 * time.Microsecond, 300 * time.Microsecond, 3 * time.Millisecond} {
		plans := []family.Plan{planOf(15 * unit), planOf(12 * unit), planOf(10 * unit), planOf(13 * unit), planOf(40 * unit)}
		best, err := Search(t.Context(), d, shape, plans, time.Now().Add(time.Hour), func(trial Trial) {
			check.OK(t, trial.Err)
			want := 2 * 8 * 8 * 8 / float64(trial.Variant.(costly).cost)
			if ratio := trial.GFLOPS / want; ratio < 0.93 || ratio > 1.07 {
				t.Errorf("a kernel of %.3g GFLOPS was timed at %.3g", want, trial.GFLOPS)
			}
		})
		check.OK(t, err)
		check.Equal(t, []time.Duration{best.Variant.(costly).cost}, 10*unit)
	}
}

func TestScreenOnACoarseClock(t *testing.T) {
	d, clock, planOf := openCostly(t)
	x := check.Get(verify.NewSample(d, product.Shape{M: 4, N: 4, K: 2048, Batch: 1}.Dense()))(t)
	w := check.Get(newStopwatch())(t)
	best := x.Problem.Operations() / float64(64*time.Millisecond) // and so 1 ms for the part that is screened
	for range 8 {
		clock.elapsed += 2 * time.Millisecond // so that the steps fall anywhere
		check.OK(t, screen(w, x, planOf(3*time.Millisecond), best))
		check.Fails(t, screen(w, x, planOf(10*time.Millisecond), best), errTooSlow)
	}
}

func TestClockThatStandsStillIsRefused(t *testing.T) {
	now = func() time.Time { return time.Time{} }
	defer func() { now = time.Now }()
	if _, err := newStopwatch(); err == nil {
		t.Error("there is no error, so a search would never end")
	}
}
