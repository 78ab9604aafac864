// Package cl is an OpenCL binding without cgo. It finds devices and makes
// contexts, queues and events; packages memory, program, kernel and info hold
// the rest. The OpenCL library is loaded on first use.
//
// # Handles
//
// Every handle is an [io.Closer]. Close is idempotent, safe on nil and safe
// beside other calls, and objects may be closed in any order. A nil, zero or
// closed handle gives [ErrClosed]. A handle that is dropped open is released
// only after a garbage collection, so close what you make. All methods may be
// called concurrently.
//
// Each handle's Control method lends the driver's handle to package raw, and a
// FromRaw function makes a handle of one. Neither can check what it is given.
//
// # Commands
//
// A method named Enqueue… returns before its work is done; any other blocks.
// Each takes a [Target]: a [*Queue], or a [Step] that adds events to wait for or
// asks for the command's own event.
//
//	var sent, ran *cl.Event
//	x.EnqueueWrite(q.Record(&sent), 0, xs)
//	k.Enqueue(q.After(sent).Record(&ran), kernel.Global(n), x)
//
// # Errors
//
// A driver's [Code] matches through [errors.Is], as in
// errors.Is(err, cl.ErrOutOfResources). Input that the binding refuses has the
// code that the driver should have given. What a device lacks matches
// [errors.ErrUnsupported].
package cl
