// Package alarm sleeps for microseconds, which Go's timers alone do not on Linux.
package alarm

import "time"

// Alarm is a sleep, for one goroutine at a time, that others can cut short.
type Alarm struct {
	timer     *time.Timer
	sharpener sharpener
	rung      chan struct{}
}

// New returns an Alarm, which needs no closing.
func New() *Alarm {
	a := &Alarm{timer: time.NewTimer(time.Hour), rung: make(chan struct{}, 1)}
	a.timer.Stop()
	return a
}

// Sleep returns after d, or when a is rung.
func (a *Alarm) Sleep(d time.Duration) {
	a.timer.Reset(d)
	a.sharpener.set(d)
	select {
	case <-a.timer.C:
	case <-a.rung:
		a.timer.Stop()
	}
}

// Ring ends the current sleep, or else the next.
func (a *Alarm) Ring() {
	select {
	case a.rung <- struct{}{}:
	default:
	}
}
