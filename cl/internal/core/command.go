package core

import (
	"context"
	"runtime"
	"sync"

	"github.com/opencl/opencl/cl/internal/driver"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/raw"
)

// Operation is a kind of command.
type Operation struct {
	Name     string // of the C function
	Type     uint32 // a cl_command_type
	CanBlock bool   // the C function has a blocking argument

	// Call gives a command that has been checked to the driver. It may run long after the
	// check, on any goroutine, or never.
	Call func(*Command) error
}

// The operations that do no work. Without a wait list, either waits for all earlier commands.
var (
	Marker = &Operation{Name: "clEnqueueMarkerWithWaitList", Type: raw.COMMAND_MARKER, Call: func(c *Command) error {
		return raw.EnqueueMarkerWithWaitList(c.ID(), c.NumWait(), c.Waits(), c.EventOut())
	}}
	Barrier = &Operation{Name: "clEnqueueBarrierWithWaitList", Type: raw.COMMAND_BARRIER, Call: func(c *Command) error {
		return raw.EnqueueBarrierWithWaitList(c.ID(), c.NumWait(), c.Waits(), c.EventOut())
	}}
)

// Mode says whether a command's caller waits for it.
type Mode bool

// The modes.
const (
	Async    Mode = false
	Blocking Mode = true
)

// Request is what must be known of a command before its operands are.
type Request struct {
	Operation *Operation
	Mode      Mode
	Cancel    context.Context // lets a Blocking caller give up; may be nil

	// Bypasses marks a command of the binding's own that must run whatever becomes of the others. It is
	// submitted at once, ahead of those that are blocked and in spite of any failure.
	Bypasses bool
}

// Access is what a command does with an operand.
type Access uint8

// The accesses. An operand without any, such as a kernel or a sampler, is only held.
const (
	Reads Access = 1 << iota
	Writes
)

// Operand is an object that a command uses.
type Operand struct {
	Object *Ref
	Access Access
	// The bytes of a buffer or of SVM, from the first that is touched to the last. A Size of 0
	// stands for the whole object.
	Offset, Size uintptr
	// Overwritten counts the bytes that are sure to get new values, whatever their old ones.
	Overwritten uintptr

	// Of a kernel's argument, for the checker. An ElementSize of 0 stands for the object's own.
	Name        string
	ElementSize int
}

// Mem returns the driver's handle of a memory object.
func (o *Operand) Mem() raw.Mem { return raw.Mem(o.Object.Raw) }

// Box places a command's Region in an object or in host memory, in the C function's units.
type Box struct {
	Origin               [3]uintptr
	RowPitch, SlicePitch uintptr
}

// Sizes is one number for each of N dimensions. N may exceed 3 until the launch is checked; Values has the
// first three.
type Sizes struct {
	N      int
	Values [3]int
}

// Grid is the work-items of a launch. A Local or an Offset may have no numbers.
type Grid struct{ Global, Local, Offset Sizes }

// Command is all that the driver needs to know of one command. Checking fills it in, and holds what
// it names; see [Enqueue]. It is pooled, so its fields are also heap space for the C function's
// arguments. Those that an operation does not use may have any value.
type Command struct {
	Request
	driver.Command // with the host memory

	Op       string // for errors
	Queue    *Queue
	Operands []Operand
	Region   [3]uintptr
	Boxes    [2]Box
	Grid     Grid
	Kernel   string // the name of a launch's kernel
	Pattern  []byte // of a fill
	Flags    uint64 // of a map or a migration
	Detail   any    // the rest: a launch's arguments, or a mapping

	// NeedsHandover says that the command depends on state which only the driver has, so that it
	// cannot wait in Go.
	NeedsHandover bool
	// RanInCall says that the Operation did all the work before it returned, as MayRunInCall allows. Its
	// event's times then mean nothing.
	RanInCall bool

	order
	watchers
	place     uint64   // its driver.Ticket.Place, once it is submitted
	after     []*Event // held
	fills     []*Event // that zero its operands; held
	owners    []*Ref   // the mappings or SVM in which its host memory lies; held
	pinner    runtime.Pinner
	transfers []*Transfers // of the mappings that it uses

	holdsToEnd bool // it is pending once submitted: it uses memory that the driver does not keep, or has watchers
	usesSVM    bool // unless holdsToEnd is set, its queue holds that SVM; see svm.go
	skipped    bool
	delayed    bool // it has waited for all that is ahead of it
}

var commands = sync.Pool{New: func() any {
	c := new(Command)
	c.Call = func() error { return c.Operation.Call(c) }
	return c
}}

// newCommand takes over a hold of q.
func newCommand(q *Queue, r Request) *Command {
	c := commands.Get().(*Command)
	c.Request, c.Op, c.Queue = r, r.Operation.Name, q
	return c
}

// discard drops all that c holds, and returns it to the pool.
func (c *Command) discard() {
	sq := c.Queue.shared
	if c.holdsToEnd {
		sq.Calls.Ended(&c.Command)
		c.pinner.Unpin()
		for _, r := range c.owners {
			sq.drop(r)
		}
		c.owners, c.transfers, c.Host = emptied(c.owners), emptied(c.transfers), driver.HostMemory{}
	}
	for i := range c.Operands {
		sq.drop(c.Operands[i].Object)
	}
	dropAll(c.after)
	dropAll(c.fills)
	c.fills = emptied(c.fills)
	c.Queue.Drop()
	c.Operands, c.after, c.Cancel, c.Queue, c.Detail = emptied(c.Operands), emptied(c.after), nil, nil, nil
	c.Recorded, c.NeedsHandover, c.holdsToEnd, c.usesSVM, c.skipped, c.delayed = false, false, false, false, false, false
	c.watchers, c.RanInCall = watchers{}, false
	commands.Put(c)
}

func emptied[T any](s []T) []T {
	clear(s)
	return s[:0]
}

// The methods below are for the function that checks c.

// Use holds an operand, which must be open and of c's context.
func (c *Command) Use(r *Ref, kind Kind, access Access) error {
	if !r.TryHold() {
		return errs.Closed(c.Op, kind)
	}
	c.addOperand(r, access)
	return c.Queue.Context.Owns(c.Op, r)
}

// UseHeld is Use for an object of c's context that the caller holds.
func (c *Command) UseHeld(r *Ref, access Access) {
	r.Hold()
	c.addOperand(r, access)
}

func (c *Command) addOperand(r *Ref, access Access) {
	c.Operands = append(c.Operands, Operand{Object: r, Access: access})
	if r.Kind == SVMKind { // clSVMFree, unlike a release, does not wait for commands
		c.usesSVM = true
	}
}

// Narrow says which bytes of the latest operand c touches.
func (c *Command) Narrow(offset, size uintptr) {
	o := &c.Operands[len(c.Operands)-1]
	o.Offset, o.Size = offset, size
}

// Covers says how many distinct bytes of the latest operand c touches. If c only writes that operand, they
// count as Overwritten, which can make zeroing needless.
func (c *Command) Covers(bytes uintptr) {
	if o := &c.Operands[len(c.Operands)-1]; o.Access == Writes {
		o.Overwritten = bytes
	}
}

// Skip says that c has no work to do. A marker stands in for it if it has a wait list or an event.
func (c *Command) Skip() { c.Operation, c.skipped = Marker, true }

// ID is the command_queue argument.
func (c *Command) ID() raw.CommandQueue { return c.Queue.ID() }

// MayRunInCall reports whether c's Operation may do all of the work before it returns, by enqueueing other
// commands and waiting for them. That is so if its caller waits, nothing is ahead of it, and nobody can
// ask for its times.
func (c *Command) MayRunInCall() bool {
	sq := c.Queue.shared
	isNext := c.Blocks || sq.IsIdleFor(&c.Command) || c.delayed && len(c.WaitList) == 0
	return isNext && c.Mode == Blocking && (!c.Recorded || c.Queue.Properties&raw.QUEUE_PROFILING_ENABLE == 0)
}
