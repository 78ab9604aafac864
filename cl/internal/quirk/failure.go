package quirk

import (
	"slices"
	"sync"
	"time"

	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// orderlyFailure is the workaround for FailsUnsafely and FreesFailedCommands. As PoCL passes a
// failure from an event to the commands that wait for it:
//
//  1. It recurses, and a long chain overflows the stack.
//  2. It lets go of a command between crossing off the failed event and failing the command. If
//     the last other predecessor completes just then, the command runs as well, and PoCL aborts.
//  3. It forgets the queue's last command, so later ones overtake those that still run.
//  4. Before version 7 it frees the command, though other predecessors still point to it.
//
// So each blocked command also waits for a latch, a user event of its own, which completes once
// nothing can fail the command. A failure is made through the latches, newest first. Then no
// command has dependents left to fail (1), and each still waits for an older one or for the user
// event itself (2). Wait lists spell out the queue's order (3).
//
// An event tells its dependents newest first, and only after it shows as complete. A witness is
// a command that began to wait for one predecessor before the command did: once it has ended, that
// predecessor is done with the command. A failed command is kept until all its witnesses have (4).
type orderlyFailure struct {
	Workarounds
	needsWitnesses bool

	// Guarded by the context's lock.
	latches   map[raw.Event]*latch // by command
	enqueuing *latch
	sideQueue raw.CommandQueue // out of order, for witnesses; 0 while there are no latches

	mu       sync.Mutex // held also while a user event tells its dependents
	kept     []keptEvents
	sweeping bool
}

type latch struct {
	id        raw.Event
	isSet     bool
	witnesses keptEvents
}

// keptEvents are released together, once all have ended. A witness can fail too, and PoCL needs
// a reference to it then.
type keptEvents []raw.Event

func newOrderlyFailure(w Workarounds, needsWitnesses bool) *orderlyFailure {
	return &orderlyFailure{Workarounds: w, needsWitnesses: needsWitnesses, latches: map[raw.Event]*latch{}}
}

func (o *orderlyFailure) BeforeEnqueue(c *Command) (err error) {
	c.spellOutOrder()
	if !c.Blocked {
		return nil
	}
	l := new(latch)
	if l.id, err = raw.CreateUserEvent(c.Queue.Context); err != nil {
		return err
	}
	for _, predecessor := range c.WaitList {
		if err := o.addWitness(l, c.Queue, predecessor); err != nil {
			o.keep(l)
			o.discard(l)
			return err
		}
	}
	c.WaitList, o.enqueuing = append(c.WaitList, l.id), l
	return nil
}

func (o *orderlyFailure) addWitness(l *latch, q *Queue, predecessor raw.Event) error {
	if !o.needsWitnesses {
		return nil
	}
	kind, err := query.Scalar[uint32](query.Of(raw.GetEventInfo, predecessor, raw.EVENT_COMMAND_TYPE))
	if err == nil && kind != raw.COMMAND_USER && o.sideQueue == 0 {
		o.sideQueue, err = raw.CreateCommandQueue(q.Context, q.Device, raw.QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
	}
	witness := predecessor
	switch {
	case err != nil:
	case kind == raw.COMMAND_USER: // it tells its dependents under o.mu, so it is its own witness
		err = raw.RetainEvent(witness)
	default:
		// Unlike a marker, a barrier waits for nothing but its list there.
		err = raw.EnqueueBarrierWithWaitList(o.sideQueue, 1, &predecessor, &witness)
	}
	if err == nil {
		l.witnesses = append(l.witnesses, witness)
	}
	return err
}

func (o *orderlyFailure) AfterEnqueue(c *Command) {
	if !c.Blocked {
		return
	}
	if c.Event == 0 {
		o.keep(o.enqueuing)
		o.discard(o.enqueuing)
	} else {
		o.latches[c.Event] = o.enqueuing
	}
	o.enqueuing = nil
}

func (o *orderlyFailure) EndUserEvent(id raw.Event, status int32, failing []raw.Event) error {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, command := range slices.Backward(failing) {
		if err := o.latches[command].set(status); err != nil {
			return err
		}
	}
	return o.Workarounds.EndUserEvent(id, status, failing)
}

func (l *latch) set(status int32) (err error) {
	if !l.isSet {
		// A command would wait for ever for a latch that is not set, so one refusal is not final.
		if err = raw.SetUserEventStatus(l.id, status); errs.Is(err, raw.OUT_OF_HOST_MEMORY) {
			err = raw.SetUserEventStatus(l.id, status)
		}
		l.isSet = err == nil
	}
	return err
}

func (o *orderlyFailure) Unblock(command raw.Event) {
	l := o.latches[command]
	delete(o.latches, command)
	if o.needsWitnesses && statusOf(command) < 0 && raw.RetainEvent(command) == nil {
		l.witnesses = append(l.witnesses, command)
		o.keep(l)
	}
	o.discard(l)
}

// discard completes l unless it has failed, and releases what it has.
func (o *orderlyFailure) discard(l *latch) {
	o.mu.Lock()
	defer o.mu.Unlock()
	_ = l.set(raw.COMPLETE) // nobody is left to tell
	release(l.id)
	release(l.witnesses...)
	if len(o.latches) == 0 && o.sideQueue != 0 {
		_ = raw.ReleaseCommandQueue(o.sideQueue) // its commands keep it
		o.sideQueue = 0
	}
}

// keep takes over l's witnesses.
func (o *orderlyFailure) keep(l *latch) {
	if len(l.witnesses) == 0 {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.kept, l.witnesses = append(o.kept, l.witnesses), nil
	if !o.sweeping {
		o.sweeping = true
		go o.sweepAll()
	}
}

// sweepAll runs until nothing is kept. Its pauses only bound its cost.
func (o *orderlyFailure) sweepAll() {
	const minPause, pauseFactor = 10 * time.Millisecond, 50
	for pause, more := minPause, true; more; {
		time.Sleep(pause)
		start := time.Now()
		more = o.sweep()
		pause = max(minPause, pauseFactor*time.Since(start))
	}
}

func (o *orderlyFailure) sweep() (more bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.kept = slices.DeleteFunc(o.kept, func(events keptEvents) bool {
		if slices.ContainsFunc(events, func(id raw.Event) bool { return statusOf(id) > raw.COMPLETE }) {
			return false
		}
		release(events...)
		return true
	})
	o.sweeping = len(o.kept) > 0
	return o.sweeping
}
