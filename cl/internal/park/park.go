// Package park has the ways in which the binding waits for a device.
//
// None of them uses a timer, or a channel of the caller's. To package testing/synctest they are
// therefore like I/O: its clock stands still meanwhile, and a goroutine outside a bubble may
// wake one inside.
package park

import "sync"

// Latch parks one goroutine until another opens it.
type Latch struct{ mu sync.Mutex }

// Shut closes l. It must be called before the other goroutine can know of l.
func (l *Latch) Shut() { l.mu.Lock() }

// Open is called once for each Shut.
func (l *Latch) Open() { l.mu.Unlock() }

// Wait returns once l is open.
func (l *Latch) Wait() {
	l.Shut()
	l.Open()
}

// Bound limits how many goroutines do something at once. Make it as a package's variable, which
// is outside any bubble.
type Bound chan struct{}

// Enter waits for a place.
func (b Bound) Enter() { b <- struct{}{} }

// TryEnter takes a place if one is free.
func (b Bound) TryEnter() bool {
	select {
	case b <- struct{}{}:
		return true
	default:
		return false
	}
}

// Leave gives the place back.
func (b Bound) Leave() { <-b }
