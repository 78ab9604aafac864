// Package command runs a command on a cl.Target, for the packages beside cl.
package command

import (
	"reflect"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
)

// Parts is t.Parts. Calling that through the interface would move every Step to the heap.
func Parts(t cl.Target, op string) (q *cl.Queue, after []*cl.Event, done **cl.Event, err error) {
	switch t := t.(type) {
	case nil:
	case *cl.Queue:
		q = t
	case cl.Step:
		q, after, done = t.Parts()
	default:
		err = errs.Invalid(op, "the target is a %v; pass a *cl.Queue or a cl.Step itself", reflect.TypeOf(t))
	}
	return q, after, done, err
}

// Run enqueues a command on t; enqueue checks its operands and calls the driver.
func Run(t cl.Target, op string, mode core.Mode, enqueue func(*core.Command) error) error {
	return RunRequest(t, core.Request{Op: op, Mode: mode}, enqueue)
}

// RunRequest is Run with all that a request can say.
func RunRequest(t cl.Target, r core.Request, enqueue func(*core.Command) error) error {
	q, after, done, err := Parts(t, r.Op)
	if err != nil {
		return err
	}
	return core.Enqueue(core.QueueOf(q), after, done, r, enqueue)
}
