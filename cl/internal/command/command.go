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
		err = errs.NoTarget(op, reflect.TypeOf(t))
	}
	return q, after, done, err
}

// Run enqueues a command on t, once check has filled it in.
func Run(t cl.Target, op *core.Operation, mode core.Mode, check func(*core.Command) error) error {
	return RunRequest(t, core.Request{Operation: op, Mode: mode}, check)
}

// RunRequest is Run with all that a request can say.
func RunRequest(t cl.Target, r core.Request, check func(*core.Command) error) error {
	q, after, done, err := Parts(t, r.Operation.Name)
	if err != nil {
		return err
	}
	return core.Enqueue(core.QueueOf(q), after, done, r, check)
}
