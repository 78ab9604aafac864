package tune

import (
	"errors"
	"math"
	"time"
)

var now = time.Now // tests replace it

// stopwatch times work with a clock that moves in steps. On Windows a step can be 16 ms,
// which is longer than most kernels.
type stopwatch struct{ step time.Duration }

func newStopwatch() (stopwatch, error) {
	// Measure a few steps and keep the shortest, as the thread may be interrupted during one.
	const samples, maxReadings = 3, 1 << 25
	w, last := stopwatch{math.MaxInt64}, now()
	for range samples {
		next := now()
		for readings := 0; !next.After(last); readings++ {
			if readings == maxReadings {
				return w, errors.New("gemm: kernels cannot be timed, as the clock stands still; call Tune outside a synctest bubble")
			}
			next = now()
		}
		w.step, last = min(w.step, next.Sub(last)), next
	}
	return w, nil
}

// time returns how long one call of run takes. It repeats run until the clock has made enough
// steps that one more or less matters little. With a fine clock, one call is enough.
func (w stopwatch) time(run func() error) (time.Duration, error) {
	const leastSteps = 16
	start := now()
	for calls := time.Duration(1); ; calls++ {
		if err := run(); err != nil {
			return 0, err
		}
		if elapsed := now().Sub(start); elapsed >= leastSteps*w.step {
			return elapsed / calls, nil
		}
	}
}
