package compute_test

import (
	"errors"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/internal/compute"
	"github.com/opencl/opencl/internal/testutil/check"
)

// counted is a value that counts how many of its kind are open.
type counted struct {
	open   *atomic.Int32
	closed atomic.Bool
}

func (c *counted) Close() error {
	if c.closed.Swap(true) {
		return errors.New("closed twice")
	}
	c.open.Add(-1)
	return nil
}

func maker(open *atomic.Int32) func() (*counted, error) {
	return func() (*counted, error) {
		open.Add(1)
		return &counted{open: open}, nil
	}
}

func TestCacheClosesTheLeastRecentlyUsed(t *testing.T) {
	var open atomic.Int32
	r := compute.NewCache[string, *counted](2)
	use := func(key string) *counted {
		h, err := r.Hold(key, maker(&open))
		check.OK(t, err)
		check.OK(t, h.Release())
		return h.Value
	}
	a, b := use("a"), use("b")
	_, err := r.Hold("c", func() (*counted, error) { return nil, cl.ErrBuildProgramFailure })
	check.Fails(t, err, cl.ErrBuildProgramFailure)
	if use("b") != b || use("a") != a {
		t.Error("a failure pushed out a value")
	}
	if use("c"); a.closed.Load() || !b.closed.Load() {
		t.Errorf("closed: a %v, b %v", a.closed.Load(), b.closed.Load())
	}

	h, err := r.Hold("a", nil)
	check.OK(t, errors.Join(err, r.Close()))
	if a.closed.Load() || open.Load() != 1 {
		t.Errorf("with one value held, %d are open", open.Load())
	}
	if check.OK(t, h.Release()); open.Load() != 0 {
		t.Error("the last value stayed open")
	}
	_, err = r.Get("a", nil)
	check.Fails(t, err, cl.ErrClosed)
}

func TestCacheNeverClosesWhatIsHeld(t *testing.T) {
	var (
		open    atomic.Int32
		callers sync.WaitGroup
	)
	r := compute.NewCache[int, *counted](2)
	for seed := range uint64(8) {
		callers.Go(func() {
			random := rand.New(rand.NewPCG(seed, 0))
			for range 2000 {
				h, err := r.Hold(random.IntN(5), maker(&open))
				if err != nil || h.Value.closed.Load() || h.Release() != nil {
					t.Errorf("got a closed value, or %v", err)
					return
				}
			}
		})
	}
	callers.Wait()
	if open.Load() != 2 {
		t.Errorf("%d values are open", open.Load())
	}
}
