//go:build !linux

package alarm

import "time"

// sharpener has nothing to add to Go's timers here.
type sharpener struct{}

func (sharpener) set(time.Duration) {}
