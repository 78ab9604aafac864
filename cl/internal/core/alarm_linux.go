package core

import (
	"os"
	"sync"
	"syscall"
	"time"
	"unsafe"
)

// An idle Go process sleeps in epoll, whose time-out counts whole milliseconds. A timerfd
// among the polled files ends that sleep on time, and the runtime then runs its timers.
var timerFD = sync.OnceValues(func() (uintptr, *os.File) {
	const clockMonotonic = 1
	fd, _, errno := syscall.RawSyscall(syscall.SYS_TIMERFD_CREATE, clockMonotonic, syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
	if errno != 0 {
		return 0, nil
	}
	return fd, os.NewFile(fd, "timerfd") // which hands it to the runtime's poller
})

// sharpenTimer makes a timer that has just been set to d fire within microseconds of that.
func sharpenTimer(d time.Duration) {
	if fd, file := timerFD(); file != nil {
		setting := struct{ interval, value syscall.Timespec }{value: syscall.NsecToTimespec(int64(d))}
		// If this fails, the timer is only late.
		_, _, _ = syscall.RawSyscall6(syscall.SYS_TIMERFD_SETTIME, fd, 0, uintptr(unsafe.Pointer(&setting)), 0, 0, 0)
	}
}
