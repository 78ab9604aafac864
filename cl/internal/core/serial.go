package core

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl/raw"
	"github.com/opencl/opencl/internal/hook"
)

// Oclgrind is not thread-safe, and runs commands inside whichever call waits for
// them, spinning if a user event is in the way. Cleanups and the watcher call the
// driver from other goroutines even in a sequential program, so once Oclgrind has
// a context, all calls take turns. A call that would spin must then not be made:
// each event and queue has a gate, which opens when the user events ahead of it
// have ended.

var takingTurns atomic.Bool

var takeTurns = sync.OnceFunc(func() {
	takingTurns.Store(true)
	var turn sync.Mutex
	hook.Install(func(name string, _ []uintptr, next func() uintptr) uintptr {
		// This call only stores a word, and ends a spin that raw's user began.
		if name != "clSetUserEventStatus" {
			turn.Lock()
			defer turn.Unlock()
		}
		return next()
	})
})

// gate is open when it is nil or closed.
type gate chan struct{}

func (g gate) open() bool {
	select {
	case <-g:
		return true
	default:
		return g == nil
	}
}

func (g gate) pass() {
	if g != nil {
		<-g
	}
}

// join returns a gate that opens once all of gates have.
func join(gates ...gate) gate {
	gates = slices.Compact(slices.DeleteFunc(gates, gate.open))
	switch len(gates) {
	case 0:
		return nil
	case 1:
		return gates[0]
	}
	all := make(gate)
	go func() {
		for _, g := range gates {
			g.pass()
		}
		close(all)
	}()
	return all
}

// lane names the gate ahead of a queue's last command, which all handles of that queue
// share through Context.gates.
type lane struct {
	context *Context
	device  *Device
	queue   raw.CommandQueue
}

// add notes a command that has been enqueued, and returns its gate.
func (l *lane) add(c *Command) gate {
	var gates []gate
	for _, e := range c.after {
		gates = append(gates, e.gate)
	}
	own := join(gates...)
	last := join(l.context.gates[l.queue], own)
	l.context.gates[l.queue] = last
	if c.Queue.InOrder() {
		return last
	}
	if c.fence && last.open() {
		// Out of order, Oclgrind's markers and barriers order nothing, but a flush runs
		// the queue in sequence.
		_ = raw.Flush(c.ID())
	}
	return own
}

// try calls drain, which runs all of the queue's commands, unless the gate that
// it returns is in the way.
func (l *lane) try(drain func() error) (gate, error) {
	l.context.order.Lock()
	defer l.context.order.Unlock()
	if g := l.context.gates[l.queue]; !g.open() {
		return g, nil
	}
	delete(l.context.gates, l.queue)
	return nil, drain()
}

// await calls drain as soon as no gate is in the way.
func (l *lane) await(drain func() error) error {
	for {
		g, err := l.try(drain)
		if g == nil {
			return err
		}
		g.pass()
	}
}
