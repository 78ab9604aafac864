package raw

import (
	"runtime"
	"sync"
	"syscall"
	"unsafe"
)

// Drivers that embed LLVM replace the process's signal handlers, and the
// calling thread's alternate stack, when they start. After that a nil
// dereference in Go is fatal and signal.Notify loses signals. The calls in
// which that happens run between saveSignals and restoreSignals.

// sigaction is the kernel's struct, which starts with these two fields on every
// supported processor.
type sigaction struct {
	handler uintptr
	flags   uint64
	_       [2]uint64
}

// altStack is stack_t.
type altStack [3]uintptr

const (
	sigIgnore = 1          // SIG_IGN, after SIG_DFL
	onStack   = 0x08000000 // SA_ONSTACK
)

// handlers is shared by overlapping calls, so that a later one does not take
// the driver's handlers for the program's.
var handlers struct {
	sync.Mutex
	calls       int
	saved       [32]sigaction
	threadStack uintptr // the default size; see stack_linux.go
}

// swapAction ignores failure: only SIGKILL and SIGSTOP are refused, and they never change.
func swapAction(sig syscall.Signal, action *sigaction) (old sigaction) {
	const maskSize = 8
	_, _, _ = syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(sig),
		uintptr(unsafe.Pointer(action)), uintptr(unsafe.Pointer(&old)), maskSize, 0, 0)
	return old
}

func swapStack(stack *altStack) (old altStack) {
	_, _, _ = syscall.RawSyscall(syscall.SYS_SIGALTSTACK, uintptr(unsafe.Pointer(stack)), uintptr(unsafe.Pointer(&old)), 0)
	return old
}

func saveSignals() altStack {
	runtime.LockOSThread()
	handlers.Lock()
	defer handlers.Unlock()
	if handlers.calls++; handlers.calls == 1 {
		for sig := syscall.Signal(1); int(sig) < len(handlers.saved); sig++ {
			handlers.saved[sig] = swapAction(sig, nil)
		}
		changeThreadStacks(func(size uintptr) uintptr {
			handlers.threadStack = size
			return max(size, driverStackBytes)
		})
	}
	return swapStack(nil)
}

func restoreSignals(stack altStack) {
	defer runtime.UnlockOSThread()
	swapStack(&stack)
	handlers.Lock()
	defer handlers.Unlock()
	if handlers.calls--; handlers.calls == 0 {
		changeThreadStacks(func(uintptr) uintptr { return handlers.threadStack })
	}
	goHandler := handlers.saved[syscall.SIGSEGV].handler
	for sig := syscall.Signal(1); int(sig) < len(handlers.saved); sig++ {
		saved, now := &handlers.saved[sig], swapAction(sig, nil)
		switch {
		case now.handler == saved.handler:
		case now.handler <= sigIgnore || now.handler == goHandler:
			*saved = now // package os/signal did this meanwhile
		case sig == syscall.SIGFPE:
			// PoCL needs its handler to survive a kernel's division by zero.
			// Go tests divisors itself, and only asks for the alternate stack.
			now.flags |= onStack
			swapAction(sig, &now)
		default:
			swapAction(sig, saved)
		}
	}
}
