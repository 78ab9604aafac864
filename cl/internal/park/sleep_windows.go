package park

import (
	"syscall"
	"time"
	"unsafe"
)

var (
	kernel32    = syscall.NewLazyDLL("kernel32.dll")
	createTimer = kernel32.NewProc("CreateWaitableTimerExW")
	setTimer    = kernel32.NewProc("SetWaitableTimer")
)

// Sleep blocks the thread for about d. Windows' own Sleep counts in steps of 16 ms. Where there
// are no finer timers, this is no better.
func Sleep(d time.Duration) {
	const highResolution, allAccess = 0x2, 0x1f0003
	timeout := uint32(d.Milliseconds() + 1)
	timer, _, _ := createTimer.Call(0, 0, highResolution, allAccess)
	if timer == 0 {
		self, _ := syscall.GetCurrentProcess() // which cannot fail, and is never signalled
		_, _ = syscall.WaitForSingleObject(self, timeout)
		return
	}
	defer syscall.CloseHandle(syscall.Handle(timer)) //nolint:errcheck // it is valid
	due := -int64(d/100) - 1                         // from now, in units of 100 ns
	_, _, _ = setTimer.Call(timer, uintptr(unsafe.Pointer(&due)), 0, 0, 0, 0)
	_, _ = syscall.WaitForSingleObject(syscall.Handle(timer), timeout)
}
