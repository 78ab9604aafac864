//go:build !linux

package core

import "time"

// sharpenTimer has nothing to add to Go's timers here.
func sharpenTimer(time.Duration) {}
