package core

import (
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// counted returns a resource that counts its releases.
func counted() (Resource, *atomic.Int32) {
	releases := new(atomic.Int32)
	return Resource{Kind: BufferKind, Release: func(uintptr) error { releases.Add(1); return nil }}, releases
}

// TestRefInEveryOrder plays all sequences of up to eight steps against the protocol's model.
func TestRefInEveryOrder(t *testing.T) {
	const steps, length = "thdc", 8 // TryHold, Hold, Drop, Close
sequences:
	for code := range 1 << (2 * length) {
		res, releases := counted()
		r, holds, closed, history := new(Ref), 0, false, ""
		r.OwnPrivately(res)
		for i := range length {
			step := steps[code>>(2*i)&3]
			history += string(step)
			switch {
			case step == 't':
				if r.TryHold() == closed {
					t.Fatalf("%s: TryHold gave %v", history, closed)
				}
				if !closed {
					holds++
				}
			case step == 'c':
				_, closed = r.Close(), true
			case holds == 0:
				continue sequences // the caller needs a hold
			case step == 'h':
				r.Hold()
				holds++
			default:
				r.Drop()
				holds--
			}
			if got, want := releases.Load(), closed && holds == 0; got > 1 || (got == 1) != want {
				t.Fatalf("%s: %d releases", history, got)
			}
		}
	}
}

func TestRefIsReleasedOnceAndNeverUnderAHold(t *testing.T) {
	for seed := range uint64(2000) {
		res, releases := counted()
		r := new(Ref)
		r.Own(res)
		var users sync.WaitGroup
		for i := range uint64(4) {
			users.Go(func() {
				random := rand.New(rand.NewPCG(seed, i))
				for r.TryHold() {
					if random.IntN(8) == 0 {
						_ = r.Close()
					}
					if runtime.Gosched(); releases.Load() != 0 {
						t.Error("released under a hold")
					}
					r.Drop()
				}
			})
		}
		if users.Wait(); releases.Load() != 1 {
			t.Fatalf("seed %d: %d releases", seed, releases.Load())
		}
	}
}

func TestRefOutlastsItsChildren(t *testing.T) {
	res, releases := counted()
	parent, child, refused := new(Ref), new(Ref), errors.New("refused")
	parent.OwnPrivately(res)
	child.OwnPrivately(Resource{Parent: parent, Release: func(uintptr) error { return refused }})
	if err := parent.Close(); err != nil || releases.Load() != 0 {
		t.Errorf("closing the parent gave %v and %d releases", err, releases.Load())
	}
	if err := child.Close(); !errors.Is(err, refused) || releases.Load() != 1 {
		t.Errorf("closing the child gave %v and %d releases", err, releases.Load())
	}
}

func TestCollectedRefIsReleasedUnlessItWasClosed(t *testing.T) {
	open, openReleases := counted()
	closed, closedReleases := counted()
	r := new(Ref)
	r.Own(closed)
	_ = r.Close()
	new(Ref).Own(open)
	eventually(t, "the release", func() bool { runtime.GC(); return openReleases.Load() == 1 })
	if runtime.GC(); closedReleases.Load() != 1 {
		t.Errorf("the closed one had %d releases", closedReleases.Load())
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for start := time.Now(); !done(); time.Sleep(100 * time.Microsecond) {
		if time.Since(start) > 30*time.Second {
			t.Fatal("hang:", what)
		}
	}
}
