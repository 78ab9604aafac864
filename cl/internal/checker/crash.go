package checker

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/raw"
)

// On a CPU, a kernel's bad address is a signal on one of the driver's threads, and Go ends the process
// with no message. After signal.Notify, Go passes it on instead. The thread then faults again and again,
// which leaves time to say which kernel it was.

// WatchForCrashes starts a goroutine that, on such a signal, names the kernels that were running and
// exits. It lasts as long as the process.
var WatchForCrashes = sync.OnceFunc(func() {
	faults := make(chan os.Signal, 1)
	signal.Notify(faults, syscall.SIGSEGV, syscall.SIGBUS, syscall.SIGILL)
	go func() {
		fault := <-faults
		for _, x := range running.suspects() {
			fmt.Fprintf(os.Stderr, "OPENCL_CHECK: %v was running when the process crashed: %v\n", x, fault)
		}
		os.Exit(128 + int(fault.(syscall.Signal))) // the status that a shell gives a process killed by the signal
	}()
})

// launches are those that the drivers have, each with its event, or 0 while it is being submitted.
type launches struct {
	mu     sync.Mutex
	events map[*command]raw.Event
}

var running = launches{events: map[*command]raw.Event{}}

func (all *launches) begin(x *command) { all.submitted(x, new(core.Command), nil) }

func (all *launches) submitted(x *command, c *core.Command, err error) {
	if err != nil {
		all.end(x)
	} else if x.kernel != "" {
		all.mu.Lock()
		defer all.mu.Unlock()
		all.events[x] = c.Event
	}
}

func (all *launches) end(x *command) {
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.events, x)
}

// blame adds to the cause of x's failure the names of the launches that may be behind it: the oldest
// unfinished ones among x and those that it follows. After one kernel's bad address, a GPU's driver fails
// them all alike.
func (all *launches) blame(x *command, cause error) error {
	all.mu.Lock()
	defer all.mu.Unlock()
	const mostNamed = 5
	var names []string
	for _, y := range all.inOrder() {
		if y.checker == x.checker && (y == x || x.follows(y)) && len(names) < mostNamed && !slices.Contains(names, y.String()) {
			names = append(names, y.String())
		}
	}
	if names == nil {
		return cause
	}
	return fmt.Errorf("%w; OPENCL_CHECK: it failed before the end of %s", cause, strings.Join(names, ", "))
}

// inOrder returns the launches, oldest first. It needs mu.
func (all *launches) inOrder() []*command {
	return slices.SortedFunc(maps.Keys(all.events), func(a, b *command) int { return cmp.Compare(a.serial, b.serial) })
}

// suspects returns the launches that have not completed, and that wait for none of the others. It keeps
// the lock, so that no event is released.
func (all *launches) suspects() (suspects []*command) {
	all.mu.Lock()
	for _, x := range all.inOrder() {
		isBehind := func(y *command) bool { return y.checker == x.checker && x.follows(y) }
		if !slices.ContainsFunc(suspects, isBehind) && !hasCompleted(all.events[x]) {
			suspects = append(suspects, x)
		}
	}
	return suspects
}

// hasCompleted gives up after a second, since a driver's answer may wait for the command itself.
func hasCompleted(id raw.Event) bool {
	if id == 0 {
		return false
	}
	answer := make(chan bool, 1)
	go func() {
		status, err := driver.Status(id)
		answer <- err == nil && status == raw.COMPLETE
	}()
	select {
	case completed := <-answer:
		return completed
	case <-time.After(time.Second):
		return false
	}
}
