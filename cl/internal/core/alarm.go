package core

import "time"

// alarm is a sleep, for one goroutine, that others can cut short.
type alarm struct {
	timer *time.Timer
	rung  chan struct{}
}

func newAlarm() alarm {
	a := alarm{time.NewTimer(time.Hour), make(chan struct{}, 1)}
	a.timer.Stop()
	return a
}

func (a alarm) sleep(d time.Duration) {
	a.timer.Reset(d)
	sharpenTimer(d)
	select {
	case <-a.timer.C:
	case <-a.rung:
		a.timer.Stop()
	}
}

// ring ends the current sleep, or else the next.
func (a alarm) ring() {
	select {
	case a.rung <- struct{}{}:
	default:
	}
}
