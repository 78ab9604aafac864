package alarm

import (
	"os"
	"runtime"
	"syscall"
	"time"
	"unsafe"
)

// sharpener is a timerfd. An idle Go process sleeps in epoll, whose time-out counts whole
// milliseconds. A timerfd among the polled files ends that sleep on time, and the runtime then
// runs its timers.
type sharpener struct {
	fd   uintptr
	file *os.File // closes fd when it is collected
}

// set makes a timer that has just been set to d fire within microseconds of that. If a call
// fails, the timer is only late.
func (s *sharpener) set(d time.Duration) {
	if s.file == nil {
		const clockMonotonic = 1
		fd, _, errno := syscall.RawSyscall(syscall.SYS_TIMERFD_CREATE, clockMonotonic, syscall.O_NONBLOCK|syscall.O_CLOEXEC, 0)
		if errno != 0 {
			return
		}
		s.fd, s.file = fd, os.NewFile(fd, "timerfd") // which hands it to the runtime's poller
	}
	setting := struct{ interval, value syscall.Timespec }{value: syscall.NsecToTimespec(int64(d))}
	_, _, _ = syscall.RawSyscall6(syscall.SYS_TIMERFD_SETTIME, s.fd, 0, uintptr(unsafe.Pointer(&setting)), 0, 0, 0)
	runtime.KeepAlive(s.file)
}
