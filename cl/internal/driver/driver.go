// Package driver is the seam between package core and a driver's queues. [Plain] makes the calls
// that a C program would. Package quirk wraps it for the drivers that need something else.
package driver

import (
	"unsafe"

	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/park"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// Calls is what the core asks of one queue's driver. Delays, Submit and Flush are called with
// the queue's turn.
type Calls interface {
	// Delays reports whether a command must stay in Go until all that is ahead of it has ended.
	Delays(*Command) bool
	// Submit gives a command to the driver.
	Submit(*Command) error
	// Ended is called once a command no longer uses its host memory, even if it was never submitted.
	Ended(*Command)
	// Flush has the device start on the commands.
	Flush() error
	// Wait returns when a command has ended, with the result of clWaitForEvents.
	Wait(*Ticket, Urgency) error
	// Confirm is Wait for a command that is known to have ended, and so takes no thread.
	Confirm(*Ticket) error
	// Release gives up the reference of the queue's last handle.
	Release() error
}

// Command is the part of a command that a workaround may read or change.
type Command struct {
	Type     uint32 // a cl_command_type
	Host     HostMemory
	Mapped   MappedPart // of a map or an unmap
	WaitList []raw.Event
	Call     func() error // calls the C function, whose last arguments come from this type's methods

	Recorded bool      // its event is wanted
	Awaited  bool      // its end must be known, from its event unless it EndsInCall
	MayBlock bool      // its caller will wait for it, and the C function has a blocking argument
	Blocks   bool      // the C call is made with blocking set
	Event    raw.Event // after the call; 0 if none was asked for
}

// HostMemory is the host's side of a transfer. It is the zero value for other commands.
type HostMemory struct {
	Start    unsafe.Pointer
	Size     uintptr
	Written  bool // it is the destination
	OfDriver bool // it is part of a mapping or of SVM, and so not pageable
}

// MappedPart is where a mapping starts. An image's is always at 0.
type MappedPart struct {
	Object uintptr // of a sub-buffer, its root
	Offset uintptr
}

// Blocking is the blocking argument.
func (c *Command) Blocking() uint32 { return cval.Bool(c.Blocks) }

// EndsInCall reports whether c has ended when its call returns. A blocking write need not have ended:
// OpenCL 1.2 promises only that the host's memory is free again, and Intel's CPU driver does no more.
func (c *Command) EndsInCall() bool { return c.Blocks && (c.Host.Written || c.Host.Size == 0) }

// NumWait is the num_events_in_wait_list argument.
func (c *Command) NumWait() uint32 { return uint32(len(c.WaitList)) }

// Waits is the event_wait_list argument.
func (c *Command) Waits() *raw.Event { return cval.First(c.WaitList) }

// EventOut is the event argument: NULL unless someone needs the event.
func (c *Command) EventOut() *raw.Event {
	if c.Recorded || c.Awaited && !c.EndsInCall() {
		return &c.Event
	}
	return nil
}

// Ticket stands for a command that the driver has taken.
type Ticket struct {
	Event raw.Event
	Place uint64 // its number among the commands that its queue has taken, from 1; 0 if package raw enqueued it
}

// WaitForEvents calls clWaitForEvents.
func (t *Ticket) WaitForEvents() error { return raw.WaitForEvents(1, &t.Event) }

// Status asks for an event's execution status.
func Status(id raw.Event) (int32, error) {
	return query.Scalar[int32](query.Of(raw.GetEventInfo, id, raw.EVENT_COMMAND_EXECUTION_STATUS))
}

// Urgency says what a late end of a wait costs.
type Urgency bool

// The urgencies.
const (
	Urgent  Urgency = true  // a user is waiting
	Relaxed Urgency = false // memory is let go later
)

var (
	// Threads limits the calls that wait inside a driver, each of which takes an OS thread.
	Threads = make(park.Bound, 32)
	// relaxedThreads limits the Relaxed waits among those, to leave most threads to users.
	relaxedThreads = make(park.Bound, 8)
)

// Plain is the Calls of a driver that has no known fault.
type Plain struct{ Queue raw.CommandQueue }

// Delays implements [Calls].
func (Plain) Delays(*Command) bool { return false }

// Submit implements [Calls]. It never sets blocking, with which some drivers would wait for later commands too.
func (Plain) Submit(c *Command) error { return c.Call() }

// Ended implements [Calls].
func (Plain) Ended(*Command) {}

// Flush implements [Calls].
func (p Plain) Flush() error { return raw.Flush(p.Queue) }

// Wait implements [Calls]. clWaitForEvents also flushes the queue.
func (Plain) Wait(t *Ticket, u Urgency) error {
	if u == Relaxed {
		relaxedThreads.Enter()
		defer relaxedThreads.Leave()
	}
	Threads.Enter()
	defer Threads.Leave()
	return t.WaitForEvents()
}

// Confirm implements [Calls].
func (Plain) Confirm(t *Ticket) error { return t.WaitForEvents() }

// Release implements [Calls].
func (p Plain) Release() error { return raw.ReleaseCommandQueue(p.Queue) }
