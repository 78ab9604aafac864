//go:build linux || darwin

package park

import (
	"syscall"
	"time"
)

// Sleep blocks the thread for about d. Go's own timers count whole milliseconds in an idle process.
func Sleep(d time.Duration) {
	timeout := syscall.NsecToTimeval(int64(d))
	syscall.Select(0, nil, nil, nil, &timeout) //nolint:errcheck // a signal only makes it shorter
}
