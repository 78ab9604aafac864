package safety

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"unsafe"
	"weak"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
	"github.com/opencl/opencl/internal/testutil/check"
)

// ledger stands between the binding and a real driver. It counts the references that
// the binding holds, and can make one call fail.
type ledger struct {
	t          *testing.T
	goroutines int
	// The binding keeps a few out-of-order queues of this driver on purpose.
	keepsQueues bool

	mu         sync.Mutex
	references map[uintptr]int
	origins    map[uintptr]string
	slices     []weak.Pointer[int32]
	untilFault int // calls; not positive if none is to fail
	failed     string
}

func newLedger(t *testing.T) *ledger {
	l := &ledger{t: t, goroutines: runtime.NumGoroutine(), references: map[uintptr]int{}, origins: map[uintptr]string{}}
	l.keepsQueues = cltest.Device(t).Platform().Name() == "Intel(R) OpenCL"
	t.Cleanup(hook.Install(l.call))
	return l
}

// at returns what a pointer argument points to.
func at[T any](arg *uintptr) *T { return *(**T)(unsafe.Pointer(arg)) }

// outOfOrder reads a list of queue properties from NewQueue, which begins with the bits.
func outOfOrder(list *uintptr) bool {
	return at[[2]uint64](list)[1]&raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE != 0
}

func (l *ledger) call(name string, args []uintptr, next func() uintptr) uintptr {
	l.mu.Lock()
	l.untilFault--
	fails := l.untilFault == 0
	if fails {
		l.failed = name
	}
	l.mu.Unlock()

	last := len(args) - 1
	makesList := name == "clCreateKernelsInProgram" || name == "clCreateSubDevices"
	makesOne := strings.HasPrefix(name, "clCreate") && !makesList || name == "clLinkProgram"
	maps := strings.HasPrefix(name, "clEnqueueMap")
	switch {
	case strings.HasPrefix(name, "clRelease") || name == "clSVMFree":
		// Nothing could follow a release that did not happen, so it only reports failure.
		l.count(name, args[last], -1)
		if result := next(); !fails {
			return result
		}
		return check.Result(cl.ErrOutOfHostMemory)
	case fails && (makesOne || maps):
		*at[cl.Code](&args[last]) = cl.ErrOutOfHostMemory
		return 0
	case fails && name == "clSVMAlloc":
		return 0
	case fails:
		return check.Result(cl.ErrOutOfHostMemory)
	}

	result := next()
	switch {
	case name == "clCreateCommandQueueWithProperties" && l.keepsQueues && outOfOrder(&args[2]):
		l.forget(result)
	case makesOne || name == "clSVMAlloc":
		l.count(name, result, +1)
	case maps && result != 0 && args[last-1] != 0:
		l.count(name, *at[uintptr](&args[last-1]), +1)
	case maps || int32(result) != 0:
	case strings.HasPrefix(name, "clRetain"):
		l.count(name, args[0], +1)
	case strings.HasPrefix(name, "clEnqueue") && args[last] != 0:
		l.count(name, *at[uintptr](&args[last]), +1)
	case makesList && args[last-1] != 0:
		for _, h := range unsafe.Slice(at[uintptr](&args[last-1]), uint32(args[last-2])) {
			l.count(name, h, +1)
		}
	}
	return result
}

func (l *ledger) count(name string, handle uintptr, change int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	// An object that is older than the ledger may be released while it runs.
	if _, known := l.origins[handle]; handle == 0 || !known && change < 0 {
		return
	}
	if change > 0 && l.references[handle] == 0 {
		l.origins[handle] = name
	}
	switch l.references[handle] += change; {
	case l.references[handle] < 0:
		l.t.Errorf("%s released the result of %s once too often", name, l.origins[handle])
	case l.references[handle] == 0:
		delete(l.references, handle)
	}
}

// forget lets a handle be released without having been counted.
func (l *ledger) forget(handle uintptr) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.origins, handle) // an earlier object had this address
}

// slice returns a copy of values, which must be let go in the end.
func (l *ledger) slice(values ...int32) []int32 {
	s := append(make([]int32, 0, max(len(values), 16)), values...) // too large to share its block
	l.mu.Lock()
	defer l.mu.Unlock()
	l.slices = append(l.slices, weak.Make(&s[0]))
	return s
}

// settle waits until no reference, slice or goroutine is left.
func (l *ledger) settle(when string) {
	l.t.Helper()
	check.Eventually(l.t, func() error {
		l.mu.Lock()
		defer l.mu.Unlock()
		for handle := range l.references {
			return fmt.Errorf("%s: the result of %s was not released", when, l.origins[handle])
		}
		for _, s := range l.slices {
			if s.Value() != nil {
				return fmt.Errorf("%s: a slice is still held", when)
			}
		}
		if n := runtime.NumGoroutine(); n > l.goroutines {
			return fmt.Errorf("%s: %d goroutines are left", when, n-l.goroutines)
		}
		l.slices = nil
		return nil
	})
}
